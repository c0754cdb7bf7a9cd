//! How the machine's parts become bytes: little-endian, in the order of each `saved!` list.
//!
//! Old states must always load, so those lists may not change. What follows from them is left out,
//! and worked out again by each part's `restore`, which says whether the values are possible.

/// The bytes that come before work RAM and cartridge RAM.
pub(super) const SIZE_WITHOUT_RAM: usize = 14_731;

/// Why a state cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateError {
    #[error("the state has {found} bytes, and this cartridge's has {expected}")]
    WrongSize { found: usize, expected: usize },
    #[error("the state is damaged: no Game Boy could be in it")]
    Impossible,
}

pub(super) trait Saved {
    fn save(&self, put: &mut impl FnMut(&[u8]));
    /// Takes its bytes from the front of `from`. Gives nothing if they are not a value.
    fn load(&mut self, from: &mut &[u8]) -> Option<()>;
}

/// Saves a struct as the listed fields.
macro_rules! saved {
    ($type:ty: $($field:tt)+) => {
        impl $crate::machine::state::Saved for $type {
            fn save(&self, put: &mut impl FnMut(&[u8])) {
                $($crate::machine::state::Saved::save(&self.$field, put);)+
            }

            fn load(&mut self, from: &mut &[u8]) -> Option<()> {
                $($crate::machine::state::Saved::load(&mut self.$field, from)?;)+
                Some(())
            }
        }
    };
}

/// Saves a type as some bytes, given the way to them and the way back.
macro_rules! saved_as {
    ($type:ty: $to_bytes:expr, $from_bytes:expr) => {
        impl $crate::machine::state::Saved for $type {
            fn save(&self, put: &mut impl FnMut(&[u8])) {
                let to_bytes: fn(&Self) -> _ = $to_bytes;
                put(&to_bytes(self));
            }

            fn load(&mut self, from: &mut &[u8]) -> Option<()> {
                let (bytes, rest) = from.split_first_chunk()?;
                (*self, *from) = ($from_bytes(*bytes)?, rest);
                Some(())
            }
        }
    };
    (flags $($type:ty),+) => {
        $($crate::machine::state::saved_as!($type: |flags| [flags.bits()], |[bits]: [u8; 1]| Self::from_bits(bits));)+
    };
    (numbers $($type:ty),+) => {
        $(saved_as!($type: |number| number.to_le_bytes(), |bytes| Some(Self::from_le_bytes(bytes)));)+
    };
}

pub(super) use {saved, saved_as};

saved_as!(numbers u8, u16, i32, u64, i64);
saved_as!(bool: |&bit| [u8::from(bit)], |[byte]: [u8; 1]| (byte < 2).then_some(byte == 1));

impl<const N: usize> Saved for [u8; N] {
    fn save(&self, put: &mut impl FnMut(&[u8])) {
        put(self);
    }

    fn load(&mut self, from: &mut &[u8]) -> Option<()> {
        self.copy_from_slice(from.split_off(..N)?);
        Some(())
    }
}
