//! Gives each word its rank, the class of its count, and its marks.

use super::CompileOptions;
use super::vocabulary::Vocabulary;
use crate::format::Rank;
use crate::format::usage::Usage;
use crate::format::writer::Writer;
use crate::graph::adjacency::Adjacency;
use crate::{Error, Result};

pub(super) struct Annotations {
    /// By ordinal, or empty.
    pub ranks: Vec<Rank>,
    /// By ordinal, or empty.
    usage: Vec<Usage>,
    /// The total, whether they are estimates, and the distinct counts, descending.
    counts: Option<(f64, bool, Vec<f64>)>,
}

impl Annotations {
    pub fn new(vocabulary: &Vocabulary, options: &CompileOptions) -> Result<Annotations> {
        // Ranking by the counts also validates them, so it is done even if a separate source of
        // ranks then replaces the result.
        let mut ranks = Vec::new();
        for source in options.frequencies.iter().chain(&options.ranks) {
            ranks = source.ranks(vocabulary)?;
        }
        let found =
            options.frequencies.as_ref().and_then(|frequencies| frequencies.counts(vocabulary));
        if found.is_none() && options.ends.is_empty() && options.accept_only.is_empty() {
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
        let (ends, accept_only) =
            (mark(vocabulary, &options.ends), mark(vocabulary, &options.accept_only));
        if !options.ends.is_empty() && !ends.contains(&true) {
            return Err(Error::bad_option("none of the ends is a word of the index"));
        }
        let usage =
            (0..classes.len()).map(|word| Usage::new(classes[word], ends[word], accept_only[word]));
        Ok(Annotations { ranks, usage: usage.collect(), counts })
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
    words
        .iter()
        .filter_map(|word| vocabulary.find(word))
        .for_each(|word| is_marked[word as usize] = true);
    is_marked
}
