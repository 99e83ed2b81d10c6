//! A quick first pass that rules out most of a fork's words before any goes into a hash table.
//!
//! Most tails are unique. Finding that out with a hash table would cost a cache miss and a
//! mispredicted branch for each. This is a Bloom filter with one hash and two bits for each slot,
//! and it has no branch.

use std::ops::Range;

use crate::compiler::words::Words;
use crate::format::Ordinal;

#[derive(Default)]
pub(super) struct Prefilter {
    /// Each word's slot.
    slots: Vec<u32>,
    /// For each 32 slots, which have been hit once, and which again.
    hits: Vec<(u32, u32)>,
}

impl Prefilter {
    /// Fills `candidates` with every word of `run` whose tail another has too, and a few more.
    pub fn candidates(
        &mut self,
        words: &Words,
        run: Range<Ordinal>,
        shared: usize,
        candidates: &mut Vec<Ordinal>,
    ) {
        let Prefilter { slots, hits } = self;
        // With 16 slots a word, about one in 16 becomes a candidate by chance.
        hits.clear();
        hits.resize(run.len() / 2 + 1, (0, 0));
        let slot_count = 32 * hits.len() as u64;
        slots.clear();
        slots.extend(run.clone().map(|word| {
            let (text, len) = words.text_from(word, shared);
            ((u64::from(sketch_of_tail(text, len)) * slot_count) >> 32) as u32
        }));
        for &slot in slots.iter() {
            let (once, again) = &mut hits[slot as usize / 32];
            *again |= *once & 1 << (slot % 32);
            *once |= 1 << (slot % 32);
        }

        candidates.resize(run.len(), 0);
        let mut count = 0;
        for (word, &slot) in run.zip(slots.iter()) {
            candidates[count] = word;
            count += (hits[slot as usize / 32].1 >> (slot % 32) & 1) as usize;
        }
        candidates.truncate(count);
    }
}

/// A hash of the tail, which is `text[..len]` without its first letter. It uses the tail's length,
/// its first 8 bytes and its last 8. At least 12 bytes of `text` must be readable.
#[inline]
fn sketch_of_tail(text: &[u8], len: usize) -> u32 {
    let start = text[0].leading_ones().max(1) as usize;
    let tail_len = len.saturating_sub(start);
    let eight = |at: usize| text[at..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
    let within = ((1u128 << (8 * tail_len.min(8))) - 1) as u64;
    let (front, back) = (eight(start) & within, eight(start + tail_len.saturating_sub(8)) & within);
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(front).wrapping_add(back) ^ tail_len as u64) >> 32) as u32
}
