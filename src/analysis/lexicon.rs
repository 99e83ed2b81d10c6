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
use std::ops::RangeInclusive;

use once_cell::race::OnceBox;

use super::edit_distance::{self, BitPattern, LANES};
use crate::cpu::with_widest_vectors;
use crate::format::word_map::{MALFORMED, WordMap};
use crate::format::{Ordinal, Reader};
use crate::words::lettering::Lettering;
use crate::{Damage, Job};

/// Each letter gets a one-byte code, in the order in which they are first met. Any after the first
/// 255 share this code.
const OTHER: u8 = u8::MAX;

/// There are bitmaps for having a letter once, twice and three times. Letters beyond the first 64
/// share those of earlier ones, which only weakens the bound.
const REPEATS: usize = 3;
const DISTINCT: usize = 64;

/// The width of a word's count of missing letters. Only as many of the probe's letters are used as
/// that can count.
const COUNT_BITS: usize = 4;

pub(crate) struct Lexicon {
    codes: HashMap<char, u8>,
    /// Every key, end to end, and where each starts.
    text: String,
    starts: Vec<usize>,
    /// By number of letters.
    groups: Vec<Group>,
    /// By key, the spellings of an index by sound. It is made when first needed.
    spellings: OnceBox<HashMap<String, Vec<String>>>,
}

/// The words of one length.
#[derive(Clone, Default)]
struct Group {
    ordinals: Vec<Ordinal>,
    /// Their letters' codes, end to end.
    letters: Vec<u8>,
    /// By feature, a bitmap of the words that have it. A bitmap ends at the last such word.
    bitmaps: Vec<Vec<u64>>,
}

/// A word's features. Each says that the word has some letter at least once, twice or three times.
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
            spellings: OnceBox::new(),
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

    /// Every spelling of a word, in order, or none if the index is not by sound.
    pub(super) fn homophones(&self, lettering: &Lettering, ordinal: Ordinal) -> &[String] {
        let spellings = self.spellings.get_or_init(|| {
            let mut by_key = HashMap::<_, Vec<_>>::new();
            for (spelling, key) in lettering.sounds().iter().flat_map(|sounds| sounds.spellings()) {
                by_key.entry(key.to_owned()).or_default().push(spelling.to_owned());
            }
            Box::new(by_key)
        });
        spellings.get(self.key(ordinal)).map_or(&[], Vec::as_slice)
    }

    /// The `wanted` words nearest to the key `probe`, which is never one of them. If the budget
    /// runs out, the result is incomplete.
    pub(super) fn nearest(
        &self,
        probe: &[char],
        wanted: usize,
        ties: Ties,
        job: &mut Job,
    ) -> Nearest {
        let mut found = Found { wanted, ties, best: BinaryHeap::new(), close: Vec::new() };
        with_widest_vectors(
            #[inline(always)]
            || self.search(&Probe::new(self, probe), &mut found, job),
        );
        Nearest { best: found.best.into_sorted_vec(), close: found.close }
    }

    /// Measures the words whose lower bound is 0, then those whose bound is 1, and so on.
    #[inline(always)]
    fn search(&self, probe: &Probe, found: &mut Found, job: &mut Job) {
        let (mut missing, mut candidates) = (vec![None; self.groups.len()], Vec::new());
        for bound in 0..=probe.letters.len() + self.groups.len() {
            for (len, group) in self.groups.iter().enumerate() {
                if len.abs_diff(probe.letters.len()) > bound {
                    continue;
                }
                if found.is_complete(bound) {
                    return;
                }
                let counts = match &mut missing[len] {
                    Some(counts) => counts,
                    unknown => unknown.insert(group.count_missing(&probe.features)),
                };
                candidates.clear();
                for count in probe.missing_counts(len, bound) {
                    group.select(counts, count, &mut candidates);
                }
                job.spend(group.ordinals.len() / 8 + candidates.len() * probe.work_for(len));
                for batch in candidates.chunks(LANES) {
                    if found.is_complete(bound) || job.is_spent() {
                        return;
                    }
                    for (&word, distance) in
                        batch.iter().zip(self.measure(group, len, batch, probe))
                    {
                        found.offer(group.ordinals[word], distance, bound);
                    }
                }
            }
        }
    }

    /// The Levenshtein distances to up to [`LANES`] words, given by their positions in `group`.
    #[inline(always)]
    fn measure(&self, group: &Group, len: usize, batch: &[usize], probe: &Probe) -> [u32; LANES] {
        let word = |lane: usize| batch[lane.min(batch.len() - 1)];
        match &probe.pattern {
            Some(pattern) => pattern.distances(
                std::array::from_fn(|lane| &group.letters[word(lane) * len..][..len]),
                len,
            ),
            None => std::array::from_fn(|lane| {
                edit_distance::by_table(probe.letters, self.key(group.ordinals[word(lane)]))
            }),
        }
    }
}

/// A probe, prepared for a search.
struct Probe<'a> {
    letters: &'a [char],
    features: Vec<usize>,
    /// `None` if the probe is too long for the bit-parallel method, or its letters share a code.
    pattern: Option<BitPattern>,
}

impl<'a> Probe<'a> {
    fn new(lexicon: &Lexicon, letters: &'a [char]) -> Probe<'a> {
        let code = |letter| lexicon.codes.get(letter).copied().unwrap_or(OTHER);
        let codes = Vec::from_iter(letters.iter().map(code));
        let codes_are_exact = !codes.contains(&OTHER) || lexicon.codes.len() <= OTHER.into();
        Probe {
            letters,
            features: features(&codes).take((1 << COUNT_BITS) - 1).collect(),
            pattern: BitPattern::new(&codes).filter(|_| codes_are_exact),
        }
    }

    /// How many of the probe's letters a word of `len` letters may lack, for its bound to be `bound`.
    #[inline(always)]
    fn missing_counts(&self, len: usize, bound: usize) -> RangeInclusive<usize> {
        // A longer word's bound is its extra length plus its missing letters. A shorter word's is
        // its shortfall or its missing letters, whichever is more.
        let most = bound - len.saturating_sub(self.letters.len());
        let least = if self.letters.len() == len + bound { 0 } else { most };
        least..=most.min(self.features.len())
    }

    /// What it takes to measure one word of `len` letters, in the units of a [`Job`]'s work.
    #[inline(always)]
    fn work_for(&self, len: usize) -> usize {
        2 * len * if self.pattern.is_some() { 1 } else { self.letters.len() }
    }
}

/// A search's results so far.
struct Found {
    wanted: usize,
    ties: Ties,
    /// Distance and ordinal, with the farthest on top.
    best: BinaryHeap<(u32, Ordinal)>,
    close: Vec<(u32, Ordinal)>,
}

impl Found {
    /// Whether no word that is at least `bound` away could change the results.
    #[inline(always)]
    fn is_complete(&self, bound: usize) -> bool {
        let worst = self.best.peek().map_or(0, |&(distance, _)| distance as usize);
        bound >= 2
            && self.best.len() == self.wanted
            && worst < bound + usize::from(self.ties == Ties::Any)
    }

    #[inline(always)]
    fn offer(&mut self, word: Ordinal, distance: u32, bound: usize) {
        if distance == 0 {
            return;
        }
        if distance == 1 || (distance == 2 && bound == 0) {
            self.close.push((distance, word));
        }
        if self.best.len() < self.wanted {
            self.best.push((distance, word));
        } else if let Some(mut worst) = self.best.peek_mut()
            && (distance, word) < *worst
        {
            *worst = (distance, word);
        }
    }
}

/// A small number for each word, bit-sliced: the first bitmap has the lowest bit of every number,
/// and so on.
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
                if position < self.ordinals.len() {
                    positions.push(position);
                }
                equal &= equal - 1;
            }
        }
    }
}
