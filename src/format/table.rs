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

/// The bytes in one row of a component of `words` words.
#[inline]
pub(crate) fn row_len(words: usize) -> usize {
    words.div_ceil(4)
}

/// The bytes in the whole table.
#[inline]
pub(crate) fn table_len(words: usize) -> u64 {
    words as u64 * row_len(words) as u64
}

/// What giving a component a table takes from the budget: the table, and its words' shortcuts.
pub(crate) fn cost(words: usize) -> u64 {
    table_len(words) + super::shortcuts::shortcuts_len(words) as u64
}

/// The residues of every node's distance to one target.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// Runs on to the end of the file.
    pub(super) bytes: &'a [u8],
    pub(super) len: usize,
}

impl Row<'_> {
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

    /// Asks memory for the whole row at once, so that a walk does not wait for it line by line.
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

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline]
fn prefetch(byte: &u8) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: the instruction needs only SSE, which every x86-64 CPU has.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(byte).cast()) }
}

/// A load does the same, but holds up the instructions behind it.
#[cfg(not(target_arch = "x86_64"))]
#[inline]
fn prefetch(byte: &u8) {
    std::hint::black_box(*byte);
}

/// The row bytes for 64 nodes, given which of them have residue 1 and which have residue 2.
#[cfg(feature = "compiler")]
#[inline]
pub(crate) fn pack_residues(ones: u64, twos: u64) -> [u8; 16] {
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
