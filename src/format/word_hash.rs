//! A hash table of every short word, which is several times faster to ask than the word map.
//!
//! A slot holds the word itself and its place in the graph, so a hit needs no confirming and a miss
//! is final. The budget decides how long a word may be and still be in the table. Each length has
//! buckets of its own, so the queries of one game touch only a small part of the file.
//!
//! ```text
//! bucket:  | c o l d 0 0 0 0 0 0 0 0  place | w a r m 0 0 0 0 0 0 0 0  place | empty | empty |
//! ```
//!
//! A bucket is one cache line. A word whose bucket is full goes in the next that has room.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::word_map::WordMap;
use super::{Node, Place, Reader};
use crate::Damage;
use crate::cpu::prefetch;

/// The most bytes of a word that a slot can hold.
const WORD_LEN: usize = 12;
const SLOT_LEN: usize = 16;
const BUCKET_LEN: usize = 4 * SLOT_LEN;
const WORD_MASK: u128 = (1 << (8 * WORD_LEN)) - 1;

/// Stands in a slot for a place that does not fit in four bytes.
const ELSEWHERE: u32 = u32::MAX;

/// Which buckets hold the words of each length in bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct HashShape {
    /// At `len`, the number of buckets for all the words of up to `len` bytes.
    ends: [u32; WORD_LEN + 1],
}

impl HashShape {
    /// Reads the section that describes a hash of `hash_len` bytes.
    pub(super) fn read(bytes: &[u8], hash_len: usize) -> Result<HashShape, Damage> {
        let mut shape = HashShape::default();
        for (end, bytes) in shape.ends[1..].iter_mut().zip(bytes.as_chunks().0) {
            *end = u32::from_le_bytes(*bytes);
        }
        if shape.ends.is_sorted() && shape.bytes() == hash_len as u64 {
            Ok(shape)
        } else {
            Err(Damage::Inconsistent("word hash"))
        }
    }

    /// The size of the hash.
    pub fn bytes(&self) -> u64 {
        u64::from(self.ends[WORD_LEN]) * BUCKET_LEN as u64
    }

    /// Empty if words of that length are not in the hash.
    #[inline(always)]
    fn buckets(&self, len: usize) -> Range<usize> {
        match len {
            1..=WORD_LEN => self.ends[len - 1] as usize..self.ends[len] as usize,
            _ => 0..0,
        }
    }
}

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

/// Where in the hash to look for one word.
struct Probe {
    packed: u128,
    /// The word's own bucket.
    home: usize,
    /// All the buckets for its length.
    buckets: Range<usize>,
}

impl Probe {
    /// `None` if the hash has no place for such a word.
    #[inline(always)]
    fn new(shape: &HashShape, word: &[u8]) -> Option<Probe> {
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let buckets = shape.buckets(word.len());
        // A word of NULs could not be told from an empty slot.
        if buckets.is_empty() || word[0] == 0 {
            return None;
        }
        let packed = pack(word);
        let mixed = (packed as u64).wrapping_mul(MULTIPLIER);
        let hash = (mixed ^ mixed >> 32 ^ (packed >> 64) as u64).wrapping_mul(MULTIPLIER);
        let home = buckets.start + (((hash >> 32) * buckets.len() as u64) >> 32) as usize;
        Some(Probe { packed, home, buckets })
    }

    /// The buckets in the order in which they are tried.
    #[inline(always)]
    fn order(&self) -> impl Iterator<Item = usize> {
        (self.home..self.buckets.end).chain(self.buckets.start..self.home)
    }
}

impl Reader<'_> {
    /// Looks up a word by its printed spelling. Where words have several, a miss says nothing.
    #[inline(always)]
    pub fn hashed(&self, word: &[u8]) -> Result<Hashed, Damage> {
        self.resolve(Probe::new(&self.outline.hash_shape, word))
    }

    /// Whether a normalised word is listed.
    pub fn is_listed(&self, word: &str) -> Result<bool, Damage> {
        Ok(match self.hashed(word.as_bytes())? {
            Hashed::Unknown => WordMap::new(*self)?.find(word)?.is_some(),
            known => known != Hashed::Unlisted,
        })
    }

    /// Looks up two words, and overlaps their cache misses.
    #[inline(always)]
    pub fn hashed_pair(&self, one: &[u8], other: &[u8]) -> Result<(Hashed, Hashed), Damage> {
        let other = self.prefetch_bucket(other);
        Ok((self.hashed(one)?, self.resolve(other)?))
    }

    /// Starts the cache miss that looking up `word` would take.
    #[cfg(feature = "cli")]
    #[inline(always)]
    pub fn prefetch_word(&self, word: &str) {
        self.prefetch_bucket(word.as_bytes());
    }

    #[inline(always)]
    fn prefetch_bucket(&self, word: &[u8]) -> Option<Probe> {
        let probe = Probe::new(&self.outline.hash_shape, word)?;
        prefetch(&self.bytes[self.outline.word_hash.start + probe.home * BUCKET_LEN]);
        Some(probe)
    }

    #[inline(always)]
    fn resolve(&self, probe: Option<Probe>) -> Result<Hashed, Damage> {
        let Some(probe) = probe else { return Ok(Hashed::Unknown) };
        let (outline, wanted) = (self.outline, probe.packed);
        for bucket in probe.order() {
            let start = outline.word_hash.start + bucket * BUCKET_LEN;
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
                        Place::unpack(0, place, outline.manifest.node_bits);
                    return Ok(Hashed::Listed { component, node });
                }
                None if slots[3] != 0 => {}
                None if outline.lettering.has_keys() => break,
                None => return Ok(Hashed::Unlisted),
            }
        }
        Ok(Hashed::Unknown)
    }

    /// The bytes that the hash takes from the budget.
    pub fn hash_len(&self) -> u64 {
        self.outline.word_hash.len() as u64
    }

    /// How many slots hold a word.
    #[cfg(feature = "compiler")]
    pub fn hashed_words(&self) -> Result<usize, Damage> {
        let slots = self.checked(self.outline.word_hash.clone())?.as_chunks::<SLOT_LEN>().0;
        Ok(slots.iter().filter(|&&slot| slot != [0; SLOT_LEN]).count())
    }

    /// Whether the hash is meant to hold a word of that many bytes.
    #[cfg(feature = "compiler")]
    pub fn is_hashed(&self, len: usize) -> bool {
        !self.outline.hash_shape.buckets(len).is_empty()
    }
}

#[cfg(feature = "compiler")]
impl HashShape {
    /// The largest hash that fits in `most_bytes`, for words of those lengths. Short words come first.
    pub fn within(most_bytes: u64, lengths: impl Iterator<Item = usize>) -> HashShape {
        /// With fewer words than this, the word map is quick enough.
        const LEAST_WORDS: u32 = 64;
        let mut of_length = [0u32; WORD_LEN + 1];
        lengths.filter(|&len| len <= WORD_LEN).for_each(|len| of_length[len] += 1);
        let (mut words, mut shape, mut best) = (0, HashShape::default(), HashShape::default());
        for (len, more) in of_length.into_iter().enumerate().skip(1) {
            words += more;
            // At 2.25 words a bucket, about 19 in 20 are in their own.
            let end = shape.ends[len - 1] + (more * 4).div_ceil(9);
            shape.ends[len..].fill(end);
            if words >= LEAST_WORDS && shape.bytes() <= most_bytes {
                best = shape;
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
        shape: HashShape,
        words: impl Iterator<Item = (&'a [u8], Place)>,
    ) {
        let (len, node_bits) = (shape.bytes() as usize, self.node_bits());
        if len == 0 {
            return;
        }
        self.align(BUCKET_LEN);
        self.section(super::manifest::WORD_HASH, |out| {
            let start = out.len();
            out.resize(start + len, 0);
            let slots = out[start..].as_chunks_mut::<SLOT_LEN>().0;
            let mut used = vec![0u8; len / BUCKET_LEN];
            for (word, place) in words {
                let Some(probe) = Probe::new(&shape, word) else { continue };
                let bucket = probe
                    .order()
                    .find(|&bucket| used[bucket] < 4)
                    .expect("there are more slots than words");
                let place = u32::try_from(place.pack(node_bits)).unwrap_or(ELSEWHERE);
                slots[4 * bucket + usize::from(used[bucket])] =
                    (probe.packed | u128::from(place) << (8 * WORD_LEN)).to_le_bytes();
                used[bucket] += 1;
            }
        });
        self.section(super::manifest::HASH_SHAPE, |out| {
            out.extend(shape.ends[1..].iter().flat_map(|end| end.to_le_bytes()));
        });
    }
}
