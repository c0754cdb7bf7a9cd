//! The macros by which `abi.rs` states a thing once, for both Rust and assembly.

use std::fmt::{self, Display, Write};

/// Lines of `db` and `dw`.
#[derive(Clone, Default)]
pub(crate) struct Data {
    text: String,
    /// The directive of the last line, which more items of its size can join.
    open: &'static str,
}

impl Data {
    pub(crate) fn of(field: &impl Field) -> Self {
        let mut data = Self::default();
        field.write(&mut data);
        data
    }

    fn item(&mut self, directive: &'static str, value: impl Display) {
        if self.open == directive {
            write!(self.text, ", {value}")
        } else {
            write!(self.text, "\n\t{directive} {value}")
        }
        .expect("a String takes any text");
        self.open = directive;
    }
}

impl Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text.trim_start_matches('\n'))
    }
}

/// What a record can hold.
pub(crate) trait Field {
    const BYTES: usize;

    fn write(&self, data: &mut Data);
}

/// A byte that the assembler or the linker works out from an expression.
#[derive(Clone)]
pub(crate) struct Byte(pub String);

impl Byte {
    pub(crate) fn bank_of(label: &str) -> Self {
        Self(format!("BANK({label})"))
    }

    pub(crate) fn page_of(label: &str) -> Self {
        Self(format!("HIGH({label})"))
    }
}

/// A word that the assembler or the linker works out from an expression.
#[derive(Clone)]
pub(crate) struct Word(pub String);

/// Any one record of up to `N` bytes, and zeros after it.
#[derive(Clone)]
pub(crate) struct Padded<const N: usize>(Data);

impl<const N: usize> Padded<N> {
    pub(crate) fn new<F: Field>(field: &F) -> Self {
        const { assert!(F::BYTES <= N) };
        let mut data = Data::of(field);
        (F::BYTES..N).for_each(|_| 0_u8.write(&mut data));
        Self(data)
    }
}

impl<const N: usize> Field for Padded<N> {
    const BYTES: usize = N;

    fn write(&self, data: &mut Data) {
        data.text += &self.0.text;
        data.open = self.0.open;
    }
}

impl<F: Field, const N: usize> Field for [F; N] {
    const BYTES: usize = N * F::BYTES;

    fn write(&self, data: &mut Data) {
        self.iter().for_each(|field| field.write(data));
    }
}

macro_rules! scalar_fields {
    ($($kind:ty: $directive:literal, $bytes:literal, $value:expr;)*) => {
        $(impl Field for $kind {
            const BYTES: usize = $bytes;

            fn write(&self, data: &mut Data) {
                data.item($directive, $value(self));
            }
        })*
    };
}

scalar_fields! {
    bool: "db", 1, |flag: &bool| u8::from(*flag);
    u8: "db", 1, u8::clone;
    i8: "db", 1, i8::clone;
    u16: "dw", 2, u16::clone;
    Byte: "db", 1, |byte: &Byte| byte.0.clone();
    Word: "dw", 2, |word: &Word| word.0.clone();
}

/// Defines constants for Rust, and `constants()`, which lists them for the assembler.
macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $value:expr;)*) => {
        $($(#[$doc])* pub(crate) const $name: $kind = $value;)*

        fn constants() -> Vec<(String, i64)> {
            vec![$((stringify!($name).to_owned(), $name as i64)),*]
        }
    };
}

/// Defines a struct for each record, and `offsets()`, which lists `PREFIX_FIELD` for each field and
/// `PREFIX_BYTES` for the whole. The packer cannot write a record without giving every field.
macro_rules! records {
    ($($(#[$doc:meta])* $name:ident as $prefix:ident {
        $($(#[$field_doc:meta])* $field:ident: $kind:ty,)*
    })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone)]
            pub(crate) struct $name {
                $($(#[$field_doc])* pub $field: $kind,)*
            }

            impl Field for $name {
                const BYTES: usize = 0 $(+ <$kind>::BYTES)*;

                fn write(&self, data: &mut Data) {
                    $(self.$field.write(data);)*
                }
            }
        )*

        fn offsets() -> Vec<(String, i64)> {
            let mut offsets = Vec::new();
            $(
                let mut offset = 0;
                for (field, bytes) in [$((stringify!($field), <$kind>::BYTES),)* ("bytes", 0)] {
                    let name = format!("{}_{}", stringify!($prefix), field.to_uppercase());
                    offsets.push((name, offset));
                    offset += bytes as i64;
                }
            )*
            offsets
        }
    };
}

/// Defines `Addresses`, which has a field for each label that the host reads.
macro_rules! addresses {
    ($($(#[$doc:meta])* $field:ident = $label:literal,)*) => {
        /// Where the engine keeps what the host reads. An address is 0 if the game lacks its feature.
        #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub(crate) struct Addresses {
            $($(#[$doc])* pub $field: u16,)*
        }

        impl Addresses {
            pub(crate) fn of(address_of: impl Fn(&str) -> Option<u16>) -> Self {
                Self {
                    $($field: address_of($label).unwrap_or(0),)*
                }
            }
        }
    };
}

pub(super) use {addresses, constants, records};
