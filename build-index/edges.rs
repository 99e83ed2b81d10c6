//! Finds the pairs of words one step apart.
//!
//! The words that fit a wildcard such as `h*t` share the letters before the `*`, so in sorted
//! order they lie in one run: the words that start with `h`. A run whose words go on in more
//! than one way is a *fork*. At each fork, words with the same *tail* after the next letter fill
//! one bucket, and a bucket's words are all neighbours.
//!
//! ```text
//! fork "h":   h|a|t   h|i|p   h|o|p   h|o|t     buckets "t": hat hot    "p": hip hop
//! ```
//!
//! Compared with one bucket for every position of every word, this skips the positions at which
//! a word has no rival, and most forks are small enough to stay in the cache.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::words::Words;
use crate::adjacency::Adjacency;
use crate::format::Ordinal;
use crate::{Error, Moves, Result};

const MAX_EDGES: u64 = 200_000_000;

/// Runs longer than this are shared out between threads fork by fork.
const LONG_RUN: usize = 8192;

const NONE: u32 = u32::MAX;

/// Each word's neighbours, ascending, by ordinal.
pub(super) fn find(words: &Words, moves: Moves) -> Result<Adjacency> {
    let edges = AtomicU64::new(0);
    let finder = || Finder {
        words,
        moves,
        edges: &edges,
        chains: Chains::default(),
        buckets: Adjacency::default(),
    };

    let mut runs = Vec::new();
    if moves.contains(Moves::CHANGE) || moves.contains(Moves::ADD_REMOVE) {
        each_fork(words, 0..words.len() as Ordinal, &mut |run, _| {
            runs.push(run.clone());
            run.len() > LONG_RUN
        });
    }
    let search = |mut finder: Finder<'_>, run: Range<Ordinal>| {
        let deep = run.len() <= LONG_RUN;
        each_fork(words, run, &mut |run, shared| finder.search_fork(run, shared) && deep);
        finder.buckets
    };
    let mut found: Vec<Adjacency> = runs.into_par_iter().map(|run| search(finder(), run)).collect();
    if moves.contains(Moves::ANAGRAM) {
        found.push(finder().anagrams());
    }
    match edges.into_inner() {
        ..=MAX_EDGES => Ok(link(words.len(), found)),
        _ => Err(Error::TooLarge { limit: "200 million edges" }),
    }
}

/// Visits the fork of `run`, with the number of bytes that its words share, and then, if `visit`
/// says so, the forks below it.
fn each_fork(
    words: &Words,
    run: Range<Ordinal>,
    visit: &mut impl FnMut(Range<Ordinal>, usize) -> bool,
) {
    if run.len() < 2 {
        return;
    }
    let (first, last) = (words.get(run.start), words.get(run.end - 1));
    let alike = first.bytes().zip(last.bytes()).take_while(|(one, other)| one == other).count();
    let shared = first.floor_char_boundary(alike);
    if !visit(run.clone(), shared) {
        return;
    }
    let (mut start, mut letter) = (run.start, next_letter(words.get(run.start), shared));
    for word in run.start + 1..run.end {
        let next = next_letter(words.get(word), shared);
        if next != letter {
            each_fork(words, start..word, visit);
            (start, letter) = (word, next);
        }
    }
    each_fork(words, start..run.end, visit);
}

#[inline]
fn next_letter(word: &str, at: usize) -> Option<char> {
    word[at..].chars().next()
}

/// What follows the letter that starts at byte `at`, if the word is that long.
#[inline]
fn tail(word: &[u8], at: usize) -> Option<&[u8]> {
    let letter_len = word.get(at)?.leading_ones().max(1) as usize;
    word.get(at + letter_len..)
}

/// One thread's work.
struct Finder<'a> {
    words: &'a Words,
    moves: Moves,
    /// The total over all threads. Buckets give it before any edge takes up memory.
    edges: &'a AtomicU64,
    chains: Chains,
    /// Lists of words that are all one step from each other.
    buckets: Adjacency,
}

impl Finder<'_> {
    /// Finds the steps made at byte `shared` of the words of `run`. Returns whether to go on.
    fn search_fork(&mut self, run: Range<Ordinal>, shared: usize) -> bool {
        let Finder { words, chains, buckets, .. } = self;
        let known = buckets.len();
        let tail_of = |member: u32| tail(words.bytes(run.start + member), shared);
        chains.group(run.len(), tail_of);

        if self.moves.contains(Moves::CHANGE) {
            chains.collect_buckets(run.start, buckets);
        }
        if self.moves.contains(Moves::ADD_REMOVE) {
            for shorter in run.clone() {
                let rest = &words.bytes(shorter)[shared..];
                for longer in chains.with_key(rest, tail_of).map(|member| run.start + member) {
                    // Either `o` of `good` gives `god`. Only the last of such a run counts.
                    let [added, after] =
                        [longer, shorter].map(|w| next_letter(words.get(w), shared));
                    if added != after {
                        buckets.push([shorter, longer]);
                    }
                }
            }
        }
        self.count_edges(known) <= MAX_EDGES
    }

    /// Words with the same letters. No other move keeps the letters, so no edge is found twice.
    fn anagrams(mut self) -> Adjacency {
        let (mut sorted, mut letters, mut key) = (Words::default(), Vec::new(), String::new());
        for word in self.words.iter() {
            letters.extend(word.chars());
            letters.sort_unstable();
            key.clear();
            key.extend(letters.drain(..));
            sorted.push(&key);
        }
        self.chains.group(sorted.len(), |member| Some(sorted.bytes(member)));
        self.chains.collect_buckets(0, &mut self.buckets);
        self.count_edges(0);
        self.buckets
    }

    /// Adds the edges of the buckets after the first `known` to the total, and returns it.
    fn count_edges(&self, known: usize) -> u64 {
        let sizes = (known..self.buckets.len()).map(|new| self.buckets.of(new as u32).len() as u64);
        match sizes.map(|size| size * (size - 1) / 2).sum() {
            0 => 0,
            new => self.edges.fetch_add(new, Relaxed) + new,
        }
    }
}

/// Groups the numbers below some count by key. It stores no key, and asks for one only when
/// two hashes agree.
#[derive(Default)]
struct Chains {
    /// An open hash table: part of a key's hash, and the last member with that key.
    slots: Vec<(u32, u32)>,
    /// For each member, the one before it with the same key.
    earlier: Vec<u32>,
    /// The slots that have two or more members.
    shared_slots: Vec<u32>,
}

impl Chains {
    #[inline]
    fn group<'k>(&mut self, members: usize, key_of: impl Fn(u32) -> Option<&'k [u8]> + Copy) {
        self.slots.clear();
        self.slots.resize(2 * members, (0, NONE));
        self.earlier.clear();
        self.earlier.resize(members, NONE);
        self.shared_slots.clear();
        for member in 0..members as u32 {
            let Some(key) = key_of(member) else { continue };
            let (slot, check) = self.slot_of(key, key_of);
            let (_, last) = std::mem::replace(&mut self.slots[slot], (check, member));
            if last != NONE {
                self.earlier[member as usize] = last;
                if self.earlier[last as usize] == NONE {
                    self.shared_slots.push(slot as u32);
                }
            }
        }
    }

    /// The slot that has `key`, or else the empty one where it would go.
    #[inline]
    fn slot_of<'k>(&self, key: &[u8], key_of: impl Fn(u32) -> Option<&'k [u8]>) -> (usize, u32) {
        let hash = FxBuildHasher.hash_one(key);
        let check = (hash >> 32) as u32;
        let mut slot = ((u64::from(hash as u32) * self.slots.len() as u64) >> 32) as usize;
        loop {
            let (found, last) = self.slots[slot];
            if last == NONE || (found == check && key_of(last) == Some(key)) {
                return (slot, check);
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
    }

    fn in_slot(&self, slot: usize) -> impl Iterator<Item = u32> + use<'_> {
        let present = |member: u32| (member != NONE).then_some(member);
        let last = present(self.slots[slot].1);
        std::iter::successors(last, move |&member| present(self.earlier[member as usize]))
    }

    fn with_key<'k>(
        &self,
        key: &[u8],
        key_of: impl Fn(u32) -> Option<&'k [u8]>,
    ) -> impl Iterator<Item = u32> {
        self.in_slot(self.slot_of(key, key_of).0)
    }

    /// Adds each group of two or more to `buckets`. Member 0 is the word `first`.
    fn collect_buckets(&self, first: Ordinal, buckets: &mut Adjacency) {
        for &slot in &self.shared_slots {
            buckets.push(self.in_slot(slot as usize).map(|member| first + member));
        }
    }
}

/// Turns buckets into each word's sorted list of neighbours.
fn link(words: usize, found: Vec<Adjacency>) -> Adjacency {
    let mut starts = vec![0u32; words + 1];
    for bucket in found.iter().flat_map(Adjacency::lists) {
        bucket.iter().for_each(|&word| starts[word as usize] += bucket.len() as u32 - 1);
    }
    // Each entry becomes the end of its list, and falls to the start as the list is filled.
    let mut total = 0;
    for entry in &mut starts {
        total += *entry;
        *entry = total;
    }
    let mut arcs = vec![0; total as usize];
    for buckets in found {
        for bucket in buckets.lists() {
            for &word in bucket {
                for &other in bucket.iter().filter(|&&other| other != word) {
                    starts[word as usize] -= 1;
                    arcs[starts[word as usize] as usize] = other;
                }
            }
        }
    }
    starts.windows(2).for_each(|list| arcs[list[0] as usize..list[1] as usize].sort_unstable());
    Adjacency { starts, arcs }
}
