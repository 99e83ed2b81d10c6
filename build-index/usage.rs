//! Gives each word its rank, the class of its count, and its marks.

use super::CompileOptions;
use super::vocabulary::Vocabulary;
use crate::format::usage::{Usage, zipf};
use crate::format::writer::Writer;
use crate::format::{Ordinal, Rank};
use crate::graph::adjacency::Adjacency;
use crate::search::cost::cost_of;
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Annotations {
    /// By ordinal, or empty.
    pub ranks: Vec<Rank>,
    /// By ordinal, or empty.
    usage: Vec<Usage>,
    /// The total, whether they are estimates, and the distinct counts, descending.
    counts: Option<(f64, bool, Vec<f64>)>,
}

impl Annotations {
    /// `marked` are the words that the lists themselves make accept-only.
    pub fn new(
        vocabulary: &Vocabulary,
        options: &CompileOptions,
        marked: &[String],
    ) -> Result<Annotations> {
        let ends = [&options.ends[..], &options.borrowed_ends].concat();
        let accept_only = [&options.accept_only, marked].concat();
        let (ranks, found) = match &options.frequencies {
            Some(frequencies) => frequencies.ranks_and_counts(vocabulary)?,
            None => (Vec::new(), None),
        };
        if found.is_none() && ends.is_empty() && accept_only.is_empty() {
            return Ok(Annotations { ranks, usage: Vec::new(), counts: None });
        }

        let mut classes = vec![0; vocabulary.keys.len()];
        let counts = found.map(|mut found| {
            found.counts.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
            let mut distinct = Vec::new();
            for tied in found.counts.chunk_by(|one, other| one.1 == other.1) {
                distinct.push(tied[0].1);
                tied.iter()
                    .for_each(|&(ordinal, _)| classes[ordinal as usize] = distinct.len() as u32);
            }
            (found.total, found.are_estimates, distinct)
        });
        let (ends, accept_only) = (mark(vocabulary, &ends), mark(vocabulary, &accept_only));
        if !options.ends.is_empty() && !ends.contains(&true) {
            return Err(Error::bad_option("none of the ends is a word of the index"));
        }
        let usage =
            (0..classes.len()).map(|word| Usage::new(classes[word], ends[word], accept_only[word]));
        Ok(Annotations { ranks, usage: usage.collect(), counts })
    }

    /// How likely a word is to be asked about. Any word of Zipf 4 or more has 1, as do all words if
    /// there are no counts. A rarer word has less, in step with its count.
    pub fn popularity(&self, word: Ordinal) -> f64 {
        const COMMON_SHARE: f64 = 1e-5;
        const LEAST: f64 = 0.01;
        let Some((total, _, distinct)) = &self.counts else { return 1.0 };
        let class = self.usage[word as usize].class() as usize;
        let count = class.checked_sub(1).map_or(0.0, |position| distinct[position]);
        (count / total / COMMON_SHARE).clamp(LEAST, 1.0)
    }

    pub fn has_counts(&self) -> bool {
        self.counts.is_some()
    }

    /// What a word costs in a natural ladder, unless it is accept-only or there are no counts.
    pub fn cost(&self, word: Ordinal) -> Option<u32> {
        let (total, _, distinct) = self.counts.as_ref()?;
        let usage = self.usage[word as usize];
        let zipf =
            usage.class().checked_sub(1).map(|position| zipf(distinct[position as usize], *total));
        (!usage.is_accept_only()).then(|| cost_of(zipf).into())
    }

    /// Writes all but the ranks. `members` has the ordinals in each component.
    pub fn write(&self, writer: &mut Writer, members: &Adjacency) {
        if let Some((total, are_estimates, distinct)) = &self.counts {
            writer.counts(*total, *are_estimates, distinct);
        }
        if self.usage.iter().any(|&usage| usage != Usage::default()) {
            writer.usage(&self.usage, &members.arcs, &members.starts);
        }
    }
}

/// By ordinal, whether the word is among `words`.
fn mark(vocabulary: &Vocabulary, words: &[String]) -> Vec<bool> {
    let mut is_marked = vec![false; vocabulary.keys.len()];
    for ordinal in words.iter().filter_map(|word| vocabulary.find_printed(word)) {
        is_marked[ordinal as usize] = true;
    }
    is_marked
}
