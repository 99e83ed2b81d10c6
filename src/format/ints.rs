//! Arrays of little-endian integers, each array only as wide as its largest value needs.

/// Bytes that must be readable after any array. A read takes eight bytes and masks off the rest.
pub(super) const SLACK: usize = 8;

/// An array read in place.
#[derive(Clone, Copy)]
pub(super) struct Ints<'a> {
    /// From the array's first byte to at least [`SLACK`] past its last.
    bytes: &'a [u8],
    width: usize,
    mask: u64,
}

impl<'a> Ints<'a> {
    /// `width` is from 1 to 8.
    #[inline]
    pub const fn new(bytes: &'a [u8], width: usize) -> Self {
        Ints { bytes, width, mask: u64::MAX >> (64 - 8 * width) }
    }

    /// The integer at `position`. Only a forged file leads outside the bytes, and gets 0.
    #[inline]
    pub fn get(&self, position: usize) -> u64 {
        let bytes = self.bytes_from(position).first_chunk();
        bytes.map_or(0, |bytes| u64::from_le_bytes(*bytes) & self.mask)
    }

    #[inline]
    pub fn bytes_from(&self, position: usize) -> &'a [u8] {
        self.bytes.get(position.wrapping_mul(self.width)..).unwrap_or_default()
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }
}

/// The fewest bytes that hold `largest`, and at least one.
#[inline]
pub(super) fn width_for(largest: u64) -> usize {
    (largest | 1).ilog2() as usize / 8 + 1
}

/// Appends `values`, `width` bytes each.
#[cfg(feature = "compiler")]
pub(super) fn put(out: &mut Vec<u8>, width: usize, values: impl IntoIterator<Item = u64>) {
    for value in values {
        // Eight bytes and a truncation beat a copy of unknown length.
        out.extend_from_slice(&value.to_le_bytes());
        out.truncate(out.len() - (8 - width));
    }
}
