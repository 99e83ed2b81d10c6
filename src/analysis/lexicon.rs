//! The words of an index, arranged for finding those nearest to a probe by edit distance.
//!
//! A fixed radius would not do: the twentieth nearest word can be one edit away or eleven. Instead
//! a cheap lower bound puts the words in order, and only those that could still matter are measured.
//!
//! Each letter of the probe that a word lacks needs an edit, and so does each letter by which the
//! word is longer. `trial` to `trolls` lacks `i` and `a` and is one longer, so is at least 3 away.
//! For each letter there is a bitmap of the words that have it, so adding up the probe's few
//! bitmaps finds that bound for 64 words in an instruction or two.

use std::collections::{BinaryHeap, HashMap};

use super::edit_distance::{self, BitPattern, LANES};
use crate::Damage;
use crate::cpu::with_widest_vectors;
use crate::format::word_map::{MALFORMED, WordMap};
use crate::format::{Ordinal, Reader};

/// The letters get a byte each, as they are first met, and any beyond the first 255 share this one.
const OTHER: u8 = u8::MAX;

/// There are bitmaps for having a letter once, twice and three times. Letters beyond the first 64
/// share those of earlier ones, which only weakens the bound.
const REPEATS: usize = 3;
const DISTINCT: usize = 64;

/// The bits in a word's count of missing letters. No more of the probe's letters are used than fit.
const COUNT_BITS: usize = 4;

pub(crate) struct Lexicon {
    codes: HashMap<char, u8>,
    /// Every key, end to end, and where each starts.
    text: String,
    starts: Vec<usize>,
    /// By number of letters.
    groups: Vec<Group>,
}

/// The words of one length.
#[derive(Clone, Default)]
struct Group {
    ordinals: Vec<Ordinal>,
    /// Their letters' codes, end to end.
    letters: Vec<u8>,
    /// By feature, a bit for each word. One is cut short where no later word has the feature.
    bitmaps: Vec<Vec<u64>>,
}

/// A number for each of a word's letters: which letter it is, and which time it occurs.
fn features(codes: &[u8]) -> impl Iterator<Item = usize> {
    let mut seen = [0u8; DISTINCT];
    codes.iter().filter_map(move |&code| {
        let letter = usize::from(code) % DISTINCT;
        let earlier = usize::from(seen[letter]);
        (earlier < REPEATS).then(|| {
            seen[letter] += 1;
            letter * REPEATS + earlier
        })
    })
}

/// How much of the answer must be exact.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ties {
    /// Of equally near words, the first in order are wanted.
    InOrder,
    /// Any of them will do, since only the distances are wanted.
    Any,
}

/// The result of a search.
pub(super) struct Nearest {
    /// Distance and ordinal, ascending.
    pub best: Vec<(u32, Ordinal)>,
    /// Every word one edit away, and every one two away that has all the probe's letters.
    pub close: Vec<(u32, Ordinal)>,
}

impl Lexicon {
    pub fn new(file: Reader) -> Result<Lexicon, Damage> {
        let mut lexicon = Lexicon {
            codes: HashMap::new(),
            text: String::new(),
            starts: vec![0],
            groups: Vec::new(),
        };
        // Nearly every letter of a key is below this, and an array is quicker than the map.
        let (mut quick, mut codes) = ([OTHER; 0x800], Vec::new());
        WordMap::new(file)?.for_each_key(|key, place| {
            codes.clear();
            codes.extend(key.chars().map(|letter| match quick.get_mut(letter as usize) {
                Some(&mut code) if code != OTHER => code,
                slot => {
                    let next = u8::try_from(lexicon.codes.len()).unwrap_or(OTHER);
                    let code = *lexicon.codes.entry(letter).or_insert(next);
                    slot.into_iter().for_each(|slot| *slot = code);
                    code
                }
            }));
            if !(1..=usize::from(u8::MAX)).contains(&codes.len()) {
                return Err(MALFORMED);
            }
            lexicon.add(key, &codes, place.ordinal);
            Ok(())
        })?;
        Ok(lexicon)
    }

    fn add(&mut self, key: &str, codes: &[u8], ordinal: Ordinal) {
        self.text.push_str(key);
        self.starts.push(self.text.len());
        self.groups.resize_with(self.groups.len().max(codes.len() + 1), Group::default);
        let Group { ordinals, letters, bitmaps } = &mut self.groups[codes.len()];
        bitmaps.resize_with(DISTINCT * REPEATS, Vec::new);
        for feature in features(codes) {
            bitmaps[feature].resize(ordinals.len() / 64 + 1, 0);
            bitmaps[feature][ordinals.len() / 64] |= 1 << (ordinals.len() % 64);
        }
        ordinals.push(ordinal);
        letters.extend_from_slice(codes);
    }

    pub fn key(&self, ordinal: Ordinal) -> &str {
        &self.text[self.starts[ordinal as usize]..self.starts[ordinal as usize + 1]]
    }

    /// The `wanted` words nearest to the key `probe`, which is never one of them.
    pub(super) fn nearest(&self, probe: &[char], wanted: usize, ties: Ties) -> Nearest {
        with_widest_vectors(
            #[inline(always)]
            || self.search(probe, wanted, ties),
        )
    }

    #[inline(always)]
    fn search(&self, probe: &[char], wanted: usize, ties: Ties) -> Nearest {
        let codes = Vec::from_iter(
            probe.iter().map(|letter| self.codes.get(letter).copied().unwrap_or(OTHER)),
        );
        let pattern = BitPattern::new(&codes)
            .filter(|_| !codes.contains(&OTHER) || self.codes.len() <= OTHER.into());
        let features = Vec::from_iter(features(&codes).take((1 << COUNT_BITS) - 1));
        let mut missing = vec![None; self.groups.len()];
        let (mut best, mut close, mut candidates) = (BinaryHeap::new(), Vec::new(), Vec::new());

        for bound in 0..=probe.len() + self.groups.len() {
            for (len, group) in
                self.groups.iter().enumerate().filter(|(len, _)| len.abs_diff(probe.len()) <= bound)
            {
                // Whatever is left is at least `bound` away.
                let is_done = |best: &BinaryHeap<(u32, Ordinal)>| {
                    let worst = best.peek().map_or(0, |&(distance, _)| distance as usize);
                    bound >= 2
                        && best.len() == wanted
                        && worst < bound + usize::from(ties == Ties::Any)
                };
                if is_done(&best) {
                    return Nearest { best: best.into_sorted_vec(), close };
                }
                // A shorter word's bound is its shortfall or its missing letters, whichever is more.
                let most = bound - len.saturating_sub(probe.len());
                let least = if probe.len() == len + bound { 0 } else { most };
                let counts = match &mut missing[len] {
                    Some(counts) => counts,
                    unknown => unknown.insert(group.count_missing(&features)),
                };
                candidates.clear();
                for count in least..=most.min(features.len()) {
                    group.select(counts, count, &mut candidates);
                }
                for batch in candidates.chunks(LANES) {
                    if is_done(&best) {
                        break;
                    }
                    let distances = self.measure(group, len, batch, probe, pattern.as_ref());
                    for (&word, distance) in
                        batch.iter().zip(distances).filter(|&(_, distance)| distance > 0)
                    {
                        let found = (distance, group.ordinals[word]);
                        close.extend(
                            (distance == 1 || (distance, bound) == (2, 0)).then_some(found),
                        );
                        if best.len() < wanted {
                            best.push(found);
                        } else if let Some(mut worst) =
                            best.peek_mut().filter(|worst| found < **worst)
                        {
                            *worst = found;
                        }
                    }
                }
            }
        }
        Nearest { best: best.into_sorted_vec(), close }
    }

    /// The distances to up to [`LANES`] words, given by their positions in `group`.
    #[inline(always)]
    fn measure(
        &self,
        group: &Group,
        len: usize,
        batch: &[usize],
        probe: &[char],
        pattern: Option<&BitPattern>,
    ) -> [u32; LANES] {
        let word = |lane: usize| batch[lane.min(batch.len() - 1)];
        match pattern {
            Some(pattern) => pattern.distances(
                std::array::from_fn(|lane| &group.letters[word(lane) * len..][..len]),
                len,
            ),
            None => std::array::from_fn(|lane| {
                edit_distance::by_table(probe, self.key(group.ordinals[word(lane)]))
            }),
        }
    }
}

/// A small number for each word, written across bitmaps: the first has every number's lowest bit.
type Counts = [Vec<u64>; COUNT_BITS];

impl Group {
    /// For each word, how many of `features` it lacks.
    #[inline(always)]
    fn count_missing(&self, features: &[usize]) -> Counts {
        let blocks = self.ordinals.len().div_ceil(64);
        let (mut counts, mut carries): (Counts, _) =
            (std::array::from_fn(|_| vec![0; blocks]), Vec::new());
        for has in features.iter().filter_map(|&feature| self.bitmaps.get(feature)) {
            carries.clear();
            carries.extend(has.iter().map(|bits| !bits));
            carries.resize(blocks, u64::MAX);
            for bits in &mut counts {
                bits.iter_mut()
                    .zip(&mut carries)
                    .for_each(|(bit, carry)| (*bit, *carry) = (*bit ^ *carry, *bit & *carry));
            }
        }
        counts
    }

    /// Appends the positions of the words whose count is `count`.
    #[inline(always)]
    fn select(&self, counts: &Counts, count: usize, positions: &mut Vec<usize>) {
        let flips: [u64; COUNT_BITS] =
            std::array::from_fn(|bit| if count >> bit & 1 == 1 { 0 } else { u64::MAX });
        for block in 0..counts[0].len() {
            let mut equal = counts
                .iter()
                .zip(flips)
                .fold(u64::MAX, |equal, (bits, flip)| equal & (bits[block] ^ flip));
            while equal != 0 {
                let position = 64 * block + equal.trailing_zeros() as usize;
                positions.extend((position < self.ordinals.len()).then_some(position));
                equal &= equal - 1;
            }
        }
    }
}
