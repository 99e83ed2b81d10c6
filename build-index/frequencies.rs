//! How common each word is, and the ranks that follow.

use std::io::Read;
use std::path::Path;

use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::read::Source;
use super::report::quote;
use super::vocabulary::Vocabulary;
use super::{FileOptions, Report, count, jobs};
use crate::format::{Ordinal, Rank};
use crate::{Alphabet, Error, Result};

/// How common each of some words is: their counts, or just their order.
#[derive(Clone, Debug)]
pub struct Frequencies {
    name: String,
    /// Each word's count, or its position in the order, in the units of [`count::ONE`]. The words
    /// may not be normalised yet, since the normal form depends on the index's alphabet.
    numbers: FxHashMap<String, u128>,
    /// Whether the numbers are positions in an order, so that a smaller number means a commoner
    /// word.
    pub(super) is_order: bool,
    /// The sum of all the counts, those of entries that are no words included.
    pub(super) total: BigUint,
    /// Whether the file's heading says that its counts are estimates.
    pub(super) are_estimates: bool,
}

/// The counts of an index's words.
pub(super) struct WordCounts {
    pub total: f64,
    pub are_estimates: bool,
    /// Each is above 0.
    pub counts: Vec<(Ordinal, f64)>,
}

impl Frequencies {
    /// [`Frequencies::read_with`], with every option at its default except `keep_symbols`.
    pub fn read(path: impl AsRef<Path>, keep_symbols: bool) -> Result<(Frequencies, Report)> {
        Frequencies::read_with(path, &FileOptions { keep_symbols, ..FileOptions::default() })
    }

    /// Reads a word list with counts or ranks. With neither, earlier is commoner. The path may end
    /// in `::` and the columns of the words and the counts.
    pub fn read_with(
        path: impl AsRef<Path>,
        options: &FileOptions,
    ) -> Result<(Frequencies, Report)> {
        jobs::read_counts(Source::open(path.as_ref())?, options)
    }

    /// [`Frequencies::read_with`] from `reader`. `name` is used in messages, and for its extension.
    #[doc(hidden)]
    pub fn from_reader(
        name: &str,
        reader: impl Read,
        options: &FileOptions,
    ) -> Result<(Frequencies, Report)> {
        jobs::read_counts(Source::new(name, reader)?, options)
    }

    /// Gives the size of the corpus, for counts that cover only part of it. For counts per million
    /// it is a million. By default it is the sum of the counts.
    pub fn with_corpus_size(mut self, size: f64) -> Result<Frequencies> {
        // Rounded counts can add up to a little more than the whole.
        const MOST_EXCESS: f64 = 1.1;
        let bad = |problem: String| Error::bad_input(&self.name, None, problem);
        if self.is_order {
            return Err(bad("it gives an order and no counts, so it has no corpus size".into()));
        }
        let sum: f64 = self.numbers.values().map(count::to_float).sum();
        let total =
            count::parse(&format!("{size:e}")).filter(|total| (1..count::LIMIT).contains(total));
        match total {
            None => {
                return Err(Error::bad_option("the corpus size must be above 0 and below 10²⁰"));
            }
            Some(_) if sum > size * MOST_EXCESS => {
                return Err(bad(format!(
                    "its counts add up to {sum:.0}, which is more than the corpus size of {size}"
                )));
            }
            Some(total) => self.total = total.into(),
        }
        Ok(self)
    }

    /// Takes counts that the program already has. Repeats add up.
    pub fn from_counts(counts: impl IntoIterator<Item = (impl AsRef<str>, u64)>) -> Frequencies {
        let mut frequencies = Frequencies::new("the frequencies");
        counts.into_iter().for_each(|(word, count)| {
            frequencies.add(word.as_ref(), u128::from(count) * count::ONE)
        });
        frequencies
    }

    /// [`Frequencies::from_counts`] for counts that need not be whole, such as counts per million.
    /// Each must be at least 0 and below 10²⁰.
    pub fn from_fractional_counts(
        counts: impl IntoIterator<Item = (impl AsRef<str>, f64)>,
    ) -> Result<Frequencies> {
        let mut frequencies = Frequencies::new("the frequencies");
        for (word, given) in counts {
            let count =
                count::parse(&format!("{:e}", given + 0.0)).filter(|&count| count < count::LIMIT);
            let problem = || {
                format!(
                    "the count of {} is {given}, and must be at least 0 and below 10²⁰",
                    quote(word.as_ref())
                )
            };
            frequencies.add(word.as_ref(), count.ok_or_else(|| Error::bad_option(problem()))?);
        }
        Ok(frequencies)
    }

    pub(super) fn new(name: &str) -> Frequencies {
        Frequencies {
            name: name.into(),
            numbers: FxHashMap::default(),
            is_order: false,
            total: BigUint::ZERO,
            are_estimates: false,
        }
    }

    fn add(&mut self, word: &str, count: u128) {
        self.record(word, count);
        self.total += count;
    }

    /// Merges `number` with any that `word` has already, and returns the result.
    pub(super) fn record(&mut self, word: &str, number: u128) -> u128 {
        let merged = self.combine(self.numbers.get(word).copied(), number);
        self.numbers.insert(word.into(), merged);
        merged
    }

    /// The number of distinct spellings.
    pub fn word_count(&self) -> usize {
        self.numbers.len()
    }

    /// Merges two numbers for the same word. Counts are added, and of two positions the earlier is
    /// kept.
    fn combine(&self, known: Option<u128>, number: u128) -> u128 {
        match known {
            None => number,
            Some(known) if self.is_order => known.min(number),
            Some(known) => known.saturating_add(number),
        }
    }

    /// A sort key that puts the commonest words first, and words that have no number last.
    fn rarity(&self, number: Option<u128>) -> u128 {
        number.map_or(u128::MAX, |number| {
            if self.is_order { number } else { (u128::MAX - 1).saturating_sub(number) }
        })
    }

    /// Returns a function that gives the rarity of one normalised spelling, without adding in the
    /// other spellings that have the same letters.
    pub(super) fn rarity_of_spellings(&self, alphabet: Option<&Alphabet>) -> impl Fn(&str) -> u128 {
        let (mut numbers, mut spelling) = (FxHashMap::<String, u128>::default(), String::new());
        for (text, &number) in &self.numbers {
            match alphabet {
                Some(alphabet) => alphabet.normalize_into(text, &mut spelling),
                None => spelling = crate::normalize(text),
            }
            numbers.insert(spelling.clone(), self.combine(numbers.get(&spelling).copied(), number));
        }
        move |spelling| self.rarity(numbers.get(spelling).copied())
    }

    /// The listed words that have a number, each once with all its spellings combined.
    fn by_ordinal(&self, vocabulary: &Vocabulary) -> Vec<(Ordinal, u128)> {
        let listed = |(text, &number): (&String, &u128)| Some((vocabulary.find(text)?, number));
        let mut numbers: Vec<_> = self.numbers.par_iter().filter_map(listed).collect();
        numbers.sort_unstable();
        numbers.dedup_by(|later, kept| {
            later.0 == kept.0 && {
                kept.1 = self.combine(Some(kept.1), later.1);
                true
            }
        });
        numbers
    }

    /// `None` if no listed word has a count above 0.
    pub(super) fn counts(&self, vocabulary: &Vocabulary) -> Option<WordCounts> {
        let to_count = |number| {
            if self.is_order {
                count::estimate(count::to_float(number))
            } else {
                count::to_float(number)
            }
        };
        let counts = self
            .by_ordinal(vocabulary)
            .into_iter()
            .map(|(ordinal, number)| (ordinal, to_count(number)));
        let counts = Vec::from_iter(counts.filter(|&(_, count)| count > 0.0));
        let total = if self.is_order { 1e9 } else { count::to_float(&self.total) };
        (!counts.is_empty()).then_some(WordCounts {
            total,
            are_estimates: self.is_order || self.are_estimates,
            counts,
        })
    }

    /// Each word's rank, by ordinal.
    pub(super) fn ranks(&self, vocabulary: &Vocabulary) -> Result<Vec<Rank>> {
        let by_rarity = |(ordinal, number)| (self.rarity(Some(number)), ordinal as usize);
        let mut commonest_first: Vec<_> =
            self.by_ordinal(vocabulary).into_iter().map(by_rarity).collect();
        if commonest_first.is_empty() {
            let problem = "it ranks no word of the index\n  \
                           It should have a word a line, each followed by its count";
            return Err(Error::bad_input(&self.name, None, problem));
        }
        commonest_first.sort_unstable();
        // The readers of files have checked each spelling, but not the sums of several.
        if !self.is_order && commonest_first[0].0 < self.rarity(Some(count::LIMIT - 1)) {
            return Err(Error::TooLarge { limit: "10²⁰ for the count of one word" });
        }
        let (mut ranks, mut commoner) = (vec![0; vocabulary.keys.len()], 0);
        for tied in commonest_first.chunk_by(|one, other| one.0 == other.0) {
            tied.iter().for_each(|&(_, ordinal)| ranks[ordinal] = commoner + 1);
            commoner += tied.len() as Rank;
        }
        Ok(ranks)
    }
}
