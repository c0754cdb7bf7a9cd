//! How values become the bytes of a section: little-endian, in the order of each `saved!` list.
//!
//! A list may only grow at its end, and no field in it may change its type. In a state from before
//! a field was added, that field reads as zeros. Values that follow from the saved ones are left
//! out: each device's `restore` works them out, and says whether the saved ones are possible.

/// A value that a section can hold.
pub(in crate::machine) trait Saved {
    /// Returns how many bytes [`Self::save`] writes.
    fn size(&self) -> usize;
    /// Writes at the front of `to`, and leaves `to` as the room that is left.
    fn save(&self, to: &mut &mut [u8]);
    /// Reads from the front of `from`. Returns `None` if the bytes are not a value of this type.
    fn load(&mut self, from: &mut &[u8]) -> Option<()>;
}

/// Saves a struct as the listed fields.
macro_rules! saved {
    ($type:ty: $($($field:ident).+),+ $(,)?) => {
        impl $crate::machine::state::Saved for $type {
            fn size(&self) -> usize {
                0 $(+ $crate::machine::state::Saved::size(&self.$($field).+))+
            }

            fn save(&self, to: &mut &mut [u8]) {
                $($crate::machine::state::Saved::save(&self.$($field).+, to);)+
            }

            fn load(&mut self, from: &mut &[u8]) -> Option<()> {
                $($crate::machine::state::Saved::load(&mut self.$($field).+, from)?;)+
                Some(())
            }
        }
    };
}

/// Saves a type as an array of bytes, given the conversion each way.
macro_rules! saved_as {
    ($type:ty, $size:expr, $to_bytes:expr, $from_bytes:expr) => {
        impl $crate::machine::state::Saved for $type {
            fn size(&self) -> usize {
                $size
            }

            fn save(&self, to: &mut &mut [u8]) {
                let to_bytes: fn(&Self) -> [u8; $size] = $to_bytes;
                $crate::machine::state::Saved::save(&to_bytes(self), to);
            }

            fn load(&mut self, from: &mut &[u8]) -> Option<()> {
                let from_bytes: fn([u8; $size]) -> Option<Self> = $from_bytes;
                let mut bytes = [0; $size];
                $crate::machine::state::Saved::load(&mut bytes, from)?;
                *self = from_bytes(bytes)?;
                Some(())
            }
        }
    };
    (flags $($type:ty),+) => {
        $($crate::machine::state::saved_as!(
            $type, 1, |flags| [flags.bits()], |[bits]| Self::from_bits(bits)
        );)+
    };
    (numbers $($type:ty),+) => {
        $(saved_as!(
            $type,
            size_of::<$type>(),
            |number| number.to_le_bytes(),
            |bytes| Some(Self::from_le_bytes(bytes))
        );)+
    };
}

pub(in crate::machine) use {saved, saved_as};

saved_as!(numbers u8, u16, u32, i32, u64, i64);
saved_as!(bool, 1, |&bit| [bit.into()], |[byte]| (byte < 2)
    .then_some(byte == 1));

impl Saved for [u8] {
    fn size(&self) -> usize {
        self.len()
    }

    #[inline]
    fn save(&self, to: &mut &mut [u8]) {
        let place = to.split_off_mut(..self.len());
        place
            .expect("there is room for a state")
            .copy_from_slice(self);
    }

    #[inline]
    fn load(&mut self, from: &mut &[u8]) -> Option<()> {
        match from.split_off(..self.len()) {
            Some(bytes) => self.copy_from_slice(bytes),
            None if from.is_empty() => self.fill(0),
            None => return None,
        }
        Some(())
    }
}

impl<const N: usize> Saved for [u8; N] {
    fn size(&self) -> usize {
        N
    }

    fn save(&self, to: &mut &mut [u8]) {
        self[..].save(to);
    }

    fn load(&mut self, from: &mut &[u8]) -> Option<()> {
        self[..].load(from)
    }
}

#[cfg(test)]
mod tests {
    use super::Saved;

    #[derive(Debug, PartialEq)]
    struct Grown {
        first: u16,
        added: u16,
    }

    saved!(Grown: first, added);

    fn load(mut bytes: &[u8]) -> Option<(u16, u16)> {
        let mut value = Grown { first: 7, added: 7 };
        value.load(&mut bytes).map(|()| (value.first, value.added))
    }

    #[test]
    fn a_field_that_an_older_state_lacks_is_zero_and_half_a_field_is_refused() {
        assert_eq!(load(&[1, 2, 3, 4]), Some((0x0201, 0x0403)));
        assert_eq!(load(&[1, 2]), Some((0x0201, 0)));
        assert_eq!(load(&[1, 2, 3]), None);
    }
}
