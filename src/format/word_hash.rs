//! A hash table of every short word, which is several times faster to ask than the word map.
//!
//! A slot holds the word itself and its place in the graph, so a hit needs no confirming and a miss
//! is final. The budget decides how long a word may be and still be in the table.
//!
//! ```text
//! bucket:  | c o l d 0 0 0 0 0 0 0 0  place | w a r m 0 0 0 0 0 0 0 0  place | empty | empty |
//! ```
//!
//! A bucket is one cache line. A word whose bucket is full goes in the next that has room.

use std::hint::select_unpredictable;

use super::{Node, Place, Reader};
use crate::Damage;

/// The most bytes of a word that a slot can hold.
const WORD_LEN: usize = 12;
const SLOT_LEN: usize = 16;
const BUCKET_LEN: usize = 4 * SLOT_LEN;
const WORD_MASK: u128 = (1 << (8 * WORD_LEN)) - 1;

/// Stands in a slot for a place that does not fit in four bytes.
const ELSEWHERE: u32 = u32::MAX;

/// What the hash knows of a word.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hashed {
    Listed {
        component: u32,
        node: Node,
    },
    Unlisted,
    /// Only the word map can tell.
    Unknown,
}

/// A word's bytes as one integer. The word has at most [`WORD_LEN`] bytes.
#[inline(always)]
fn pack(word: &[u8]) -> u128 {
    let eight = |bytes: &[u8]| match bytes.first_chunk::<4>().zip(bytes.last_chunk::<4>()) {
        // Two reads that may overlap are quicker than a loop of unpredictable length.
        Some((&first, &last)) => {
            u64::from(u32::from_le_bytes(first))
                | u64::from(u32::from_le_bytes(last)) << (8 * (bytes.len() - 4))
        }
        None => bytes.iter().rev().fold(0, |packed, &byte| packed << 8 | u64::from(byte)),
    };
    let (low, high) = word.split_at(word.len().min(8));
    u128::from(eight(low)) | u128::from(eight(high)) << 64
}

#[inline(always)]
fn home_bucket(packed: u128, buckets: usize) -> usize {
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (packed as u64).wrapping_mul(MULTIPLIER);
    let hash = (mixed ^ mixed >> 32 ^ (packed >> 64) as u64).wrapping_mul(MULTIPLIER);
    (((hash >> 32) * (buckets as u32 as u64)) >> 32) as usize
}

impl Reader<'_> {
    /// Looks up a word by its printed spelling. Where words have several, a miss says nothing.
    #[inline(always)]
    pub fn hashed(&self, word: &[u8]) -> Result<Hashed, Damage> {
        let layout = self.layout;
        // A NUL at the end could not be told from a slot's padding.
        if word.len() > layout.longest_hashed.min(WORD_LEN)
            || word.last().is_none_or(|&last| last == 0)
        {
            return Ok(Hashed::Unknown);
        }
        let (wanted, buckets) = (pack(word), layout.word_hash.len() / BUCKET_LEN);
        let mut bucket = home_bucket(wanted, buckets);
        for _ in 0..buckets {
            let start = layout.word_hash.start + bucket * BUCKET_LEN;
            let bytes = self.checked(start..start + BUCKET_LEN)?;
            let slots: [u128; 4] =
                std::array::from_fn(|slot| u128::from_le_bytes(bytes.as_chunks().0[slot]));
            // No branch depends on which slot matches. Adding 1 leaves 0 to mean that none does.
            let pick = |found, slot: u128| {
                select_unpredictable(
                    slot & WORD_MASK == wanted,
                    (slot >> (8 * WORD_LEN)) as u64 + 1,
                    found,
                )
            };
            match slots.into_iter().fold(0, pick).checked_sub(1) {
                Some(place) if place == u64::from(ELSEWHERE) => break,
                Some(place) => {
                    let Place { component, node, .. } =
                        Place::unpack(0, place, layout.manifest.node_bits);
                    return Ok(Hashed::Listed { component, node });
                }
                None if slots[3] != 0 => bucket = (bucket + 1) % buckets,
                None if layout.lettering.has_keys() => break,
                None => return Ok(Hashed::Unlisted),
            }
        }
        Ok(Hashed::Unknown)
    }

    /// The bytes that the hash takes from the budget. In earlier releases that was a hash of guesses.
    pub fn hash_len(&self) -> u64 {
        (self.layout.word_hash.len() + self.layout.guesses.len()) as u64
    }

    /// How many slots hold a word.
    #[cfg(feature = "compiler")]
    pub fn hashed_words(&self) -> Result<usize, Damage> {
        let slots = self.checked(self.layout.word_hash.clone())?.as_chunks::<SLOT_LEN>().0;
        Ok(slots.iter().filter(|&&slot| slot != [0; SLOT_LEN]).count())
    }

    /// Whether the hash is meant to hold a word of that many bytes.
    #[cfg(feature = "compiler")]
    pub fn is_hashed(&self, len: usize) -> bool {
        len <= self.layout.longest_hashed.min(WORD_LEN)
    }

    /// The component and node in each slot of an earlier release's hash of guesses. Queries no longer
    /// read it, but that release does, so `verify` checks it.
    #[cfg(feature = "compiler")]
    pub fn guesses(&self) -> Result<impl Iterator<Item = (u32, Node)>, Damage> {
        let slots = self.checked(self.layout.guesses.clone())?.as_chunks().0.iter();
        let slots = slots.map(|&slot| u64::from_le_bytes(slot)).filter(|&slot| slot != 0);
        Ok(slots.map(|slot| ((slot >> 32) as u32, Node::from((slot >> 16) as u16))))
    }
}

/// The size of a hash.
#[cfg(feature = "compiler")]
#[derive(Clone, Copy, Default)]
pub(crate) struct HashSize {
    /// It holds every word of up to this many bytes.
    longest: usize,
    pub bytes: u64,
}

#[cfg(feature = "compiler")]
impl HashSize {
    /// The largest hash that fits in `most_bytes`, for words of those lengths.
    pub fn within(most_bytes: u64, lengths: impl Iterator<Item = usize>) -> HashSize {
        /// With fewer words than this, the word map is quick enough.
        const LEAST_WORDS: u64 = 64;
        let mut of_length = [0u64; WORD_LEN + 1];
        lengths.filter(|&len| len <= WORD_LEN).for_each(|len| of_length[len] += 1);
        let (mut words, mut best) = (0, HashSize::default());
        for (longest, more) in of_length.into_iter().enumerate() {
            words += more;
            // At 2.25 words a bucket, about 19 in 20 are in their own.
            let bytes = words * 4 / 9 * BUCKET_LEN as u64;
            if words >= LEAST_WORDS && bytes <= most_bytes {
                best = HashSize { longest, bytes };
            }
        }
        best
    }
}

#[cfg(feature = "compiler")]
impl super::writer::Writer {
    /// Takes every word with its place. It must be called after [`Self::words`].
    pub fn word_hash<'a>(
        &mut self,
        size: HashSize,
        words: impl Iterator<Item = (&'a [u8], Place)>,
    ) {
        if size.bytes == 0 {
            return;
        }
        let (buckets, node_bits) = (size.bytes as usize / BUCKET_LEN, self.node_bits());
        self.align(BUCKET_LEN);
        self.section(super::manifest::WORD_HASH, |out| {
            let start = out.len();
            out.resize(start + size.bytes as usize, 0);
            let (slots, mut used) =
                (out[start..].as_chunks_mut::<SLOT_LEN>().0, vec![0u8; buckets]);
            for (word, place) in words.filter(|(word, _)| word.len() <= size.longest) {
                let mut bucket = home_bucket(pack(word), buckets);
                while used[bucket] == 4 {
                    bucket = (bucket + 1) % buckets;
                }
                let place = u32::try_from(place.pack(node_bits)).unwrap_or(ELSEWHERE);
                slots[4 * bucket + usize::from(used[bucket])] =
                    (pack(word) | u128::from(place) << (8 * WORD_LEN)).to_le_bytes();
                used[bucket] += 1;
            }
        });
        self.section(super::manifest::LONGEST_HASHED, |out| out.push(size.longest as u8));
    }
}
