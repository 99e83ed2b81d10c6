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
//! The usual method makes a bucket for every position of every word. This skips each position at
//! which no other word has the same prefix, and most forks are small enough to fit in the cache.

mod forks;
mod groups;
mod prefilter;
mod two_letters;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::words::Words;
use crate::format::Ordinal;
use crate::graph::adjacency::Adjacency;
use crate::{Limit, Moves, Result};
use forks::Forks;
use groups::Groups;
use prefilter::Prefilter;

const MAX_EDGES: u64 = 200_000_000;

/// A run longer than this is split into its forks, which go to different threads.
const LONG_RUN: usize = 8192;

/// Each word's neighbours, ascending, by ordinal.
pub(super) fn find(words: &Words, moves: Moves) -> Result<Adjacency> {
    let edges = AtomicU64::new(0);
    let finder = || Finder {
        words,
        moves,
        edges: &edges,
        prefilter: Prefilter::default(),
        candidates: Vec::new(),
        groups: Groups::default(),
        buckets: Adjacency::default(),
    };

    let (forks, mut runs) = (Forks::new(words), Vec::new());
    if moves != Moves::ANAGRAM {
        forks.visit(0..words.len() as Ordinal, &mut |run, _| {
            runs.push(run.clone());
            run.len() > LONG_RUN
        });
    }
    let search = |mut finder: Finder<'_>, run: Range<Ordinal>| {
        let deep = run.len() <= LONG_RUN;
        forks.visit(run, &mut |run, shared| {
            finder.search_fork(run.clone(), shared)
                && finder.search_two_letters(run, shared)
                && deep
        });
        finder.buckets
    };
    let mut found: Vec<Adjacency> = runs.into_par_iter().map(|run| search(finder(), run)).collect();
    if moves.contains(Moves::ANAGRAM) {
        found.push(finder().anagrams());
    }
    match edges.into_inner() {
        ..=MAX_EDGES => Ok(link(words.len(), found)),
        _ => Err(Limit::Edges.into()),
    }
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
    /// The number of edges that all threads have found. It is counted from the buckets' sizes, so
    /// the limit is checked before any edge is stored.
    edges: &'a AtomicU64,
    prefilter: Prefilter,
    candidates: Vec<Ordinal>,
    groups: Groups,
    /// Lists of words that are all one step from each other.
    buckets: Adjacency,
}

impl Finder<'_> {
    /// Finds the pairs of words in `run` that differ at byte `shared`. Returns false once there are
    /// too many edges.
    fn search_fork(&mut self, run: Range<Ordinal>, shared: usize) -> bool {
        let Finder { words, prefilter, candidates, groups, buckets, .. } = self;
        let known = buckets.len();
        if self.moves.contains(Moves::ADD_REMOVE) {
            // The prefilter cannot be used here: a unique tail may still equal the rest of a
            // shorter word.
            candidates.clear();
            candidates.extend(run.clone());
        } else {
            prefilter.candidates(words, run.clone(), shared, candidates);
        }
        if candidates.is_empty() {
            return true;
        }
        let word = |member: u32| candidates[member as usize];
        let tail_of = |member| tail(words.bytes(word(member)), shared);
        groups.group(candidates.len(), tail_of);

        if self.moves.contains(Moves::CHANGE) {
            groups.collect_buckets(word, buckets);
        }
        if self.moves.contains(Moves::ADD_REMOVE) {
            for shorter in run {
                let rest = &words.bytes(shorter)[shared..];
                for longer in groups.with_key(rest, tail_of).map(word) {
                    // Removing either `o` of `good` gives `god`. To count that edge once, only the
                    // last of a run of equal letters is removed.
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
        self.groups.group(sorted.len(), |member| Some(sorted.bytes(member)));
        self.groups.collect_buckets(|member| member, &mut self.buckets);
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

/// Turns buckets into each word's sorted list of neighbours.
fn link(words: usize, found: Vec<Adjacency>) -> Adjacency {
    let mut starts = vec![0u32; words + 1];
    for bucket in found.iter().flat_map(Adjacency::lists) {
        bucket.iter().for_each(|&word| starts[word as usize] += bucket.len() as u32 - 1);
    }
    // Prefix sums make each entry the end offset of its list. Filling the list backward then leaves
    // the start offset.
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
