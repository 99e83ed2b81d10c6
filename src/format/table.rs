//! Distance tables: for every pair of words in a component, their distance mod 3.
//!
//! A row is a breadth-first search from its target, done ahead of time. In the row of `cog`:
//!
//! ```text
//! word      hot  dot  lot  dog  log  cog
//! distance   3    2    2    1    1    0
//! residue    0    2    2    1    1    0
//! ```
//!
//! From `dot`, with residue 2, the neighbours are `dog`, `hot` and `lot`. Neighbours' distances
//! differ by at most one, so their residues tell them apart: 1 is closer, 2 is level, 0 is
//! farther. Two bits a pair are enough however long the ladder is.

use super::Node;
use crate::cpu::prefetch;

/// The bytes in one row of a component of `words` words.
#[inline]
pub(super) fn row_len(words: usize) -> usize {
    words.div_ceil(4)
}

/// The bytes in the whole table.
#[inline]
pub(crate) fn table_len(words: usize) -> u64 {
    words as u64 * row_len(words) as u64
}

/// The residues of every node's distance to one target.
#[derive(Clone, Copy)]
pub(crate) struct DistanceRow<'a> {
    /// The slice extends past the row, to the end of the file.
    pub(super) bytes: &'a [u8],
    pub(super) len: usize,
}

/// A [`DistanceRow`] with as many bytes as any two-byte node can address, which spares a
/// bounds check.
#[derive(Clone, Copy)]
pub(crate) struct TwoByteRow<'a>(&'a [u8; (u16::MAX as usize + 1) / 4]);

impl TwoByteRow<'_> {
    #[inline(always)]
    pub fn has_residue(self, node: u16, residue: u32) -> bool {
        let in_all_four = residue as u8 * 0b0101_0101;
        (self.0[usize::from(node) / 4] ^ in_all_four).rotate_right(2 * u32::from(node)) & 3 == 0
    }
}

impl<'a> DistanceRow<'a> {
    /// `None` near the end of the file, where too few bytes follow the row.
    #[inline]
    pub fn for_two_byte_nodes(&self) -> Option<TwoByteRow<'a>> {
        self.bytes.first_chunk().map(TwoByteRow)
    }

    #[inline]
    pub fn residue(&self, node: Node) -> u32 {
        let byte = self.bytes.get(node as usize / 4).copied().unwrap_or_default();
        u32::from(byte) >> (node % 4 * 2) & 3
    }

    /// The residue of a word one step closer than a word whose residue is `here`.
    #[inline]
    pub fn closer_than(here: u32) -> u32 {
        if here == 0 { 2 } else { here - 1 }
    }

    /// Prefetches the whole row, so that a walk does not take a cache miss at each step.
    #[inline]
    pub fn prefetch(&self) {
        const CACHE_LINE: usize = 64;
        // Past this, a walk would touch only a small part of what was fetched.
        const WORTH_FETCHING: usize = 32 * CACHE_LINE;
        if self.len <= WORTH_FETCHING {
            let lines =
                self.bytes.as_chunks::<CACHE_LINE>().0.iter().take(self.len / CACHE_LINE + 2);
            lines.for_each(|line| prefetch(&line[0]));
        }
    }
}

/// Writes the residues of the nodes from `first` on, a multiple of 64, into every row of `table`.
///
/// `rows` gives two sets of those nodes for each row, as bits: those whose residue is 1, and
/// those whose residue is 2.
#[cfg(feature = "compiler")]
pub(crate) fn write_columns<const N: usize>(
    table: &mut [u8],
    first: usize,
    rows: impl ExactSizeIterator<Item = ([u64; N], [u64; N])>,
) {
    for (row, (ones, twos)) in table.chunks_exact_mut(row_len(rows.len())).zip(rows) {
        let mut packed = (0..N).map(|part| pack_residues(ones[part], twos[part]));
        // Whole chunks have a fixed size, so copying one is a single instruction and not a call.
        let (chunks, rest) = row[row_len(first)..].as_chunks_mut();
        chunks.iter_mut().zip(&mut packed).for_each(|(chunk, bytes)| *chunk = bytes);
        if let Some(bytes) = packed.next() {
            rest.copy_from_slice(&bytes[..rest.len()]);
        }
    }
}

/// The row bytes for 64 nodes, given which of them have residue 1 and which have residue 2.
#[cfg(feature = "compiler")]
#[inline]
fn pack_residues(ones: u64, twos: u64) -> [u8; 16] {
    /// Moves bit `i` of the low half to bit `2 * i`.
    fn spread(bits: u64) -> u64 {
        let mut bits = bits & 0xffff_ffff;
        bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
        bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
        bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
        bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
        (bits | bits << 1) & 0x5555_5555_5555_5555
    }
    let half = |shift: u32| u128::from(spread(ones >> shift) | spread(twos >> shift) << 1);
    (half(0) | half(32) << 64).to_le_bytes()
}
