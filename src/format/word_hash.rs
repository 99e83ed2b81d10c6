//! A hash table from word to node, for the words that most queries name.
//!
//! Two FST lookups cost more than walking a distance table. So the words of large components that
//! have a table also get a slot here. A slot is only a guess, which is confirmed against the
//! component's own text. A word whose bucket is full gets no slot, and is found in the FST.

use super::Node;

/// A smaller component holds too few of all pairs to be worth its slots.
const LEAST_WORDS: usize = 64;

const SLOTS: usize = 4;
pub(super) const BUCKET_LEN: usize = 8 * SLOTS;

/// Which of `buckets` buckets `word` belongs in, and the tag that marks its slot there.
#[inline]
pub(super) fn hash(word: &str, buckets: usize) -> (usize, u16) {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = word.bytes().fold(0, mix);
    (((hash >> 32).wrapping_mul(buckets as u64) >> 32) as usize, (hash >> 16) as u16)
}

/// The component and node in the first slot that has `tag`. With no such slot, both are 0.
#[inline]
pub(super) fn guess(bucket: &[u8; BUCKET_LEN], tag: u16) -> (u32, Node) {
    let slots = bucket.as_chunks().0.iter().map(|&slot| u64::from_le_bytes(slot));
    let pick = |found, slot| std::hint::select_unpredictable(slot as u16 == tag, slot, found);
    unpack(slots.rev().fold(0, pick))
}

/// The component and node in every slot of `section` that is not empty.
#[cfg(feature = "compiler")]
pub(super) fn all_guesses(section: &[u8]) -> impl Iterator<Item = (u32, Node)> {
    let slots = section.as_chunks().0.iter().map(|&slot| u64::from_le_bytes(slot));
    slots.filter(|&slot| slot != 0).map(unpack)
}

#[inline]
fn unpack(slot: u64) -> (u32, Node) {
    ((slot >> 32) as u32, (slot >> 16) as u16 as Node)
}

/// The bytes that the slots of a component of `words` words take, if it has a table.
pub(crate) fn slots_len(words: usize) -> usize {
    // At one and a half words a bucket, fewer than 2 in 100 find theirs full.
    if (LEAST_WORDS..=1 << 16).contains(&words) { 2 * words / 3 * BUCKET_LEN } else { 0 }
}

/// Gives `word` a slot in `section`, if its bucket has room.
#[cfg(feature = "compiler")]
pub(super) fn insert(section: &mut [u8], word: &str, component: u32, node: Node) {
    let (bucket, tag) = hash(word, section.len() / BUCKET_LEN);
    let slots = section[bucket * BUCKET_LEN..][..BUCKET_LEN].as_chunks_mut().0;
    if let Some(slot) = slots.iter_mut().find(|slot| **slot == [0; 8]) {
        *slot = (u64::from(component) << 32 | u64::from(node) << 16 | u64::from(tag)).to_le_bytes();
    }
}
