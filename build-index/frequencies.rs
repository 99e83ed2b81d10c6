//! How common each word is, and the ranks that follow.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::vocabulary::Vocabulary;
use crate::files::{ListOptions, Numbers, Report, Source, decimal, quote, read_counts};
use crate::format::usage::Counts;
use crate::format::{Ordinal, Rank};
use crate::{Alphabet, Error, Limit, Result};

/// How common each of some words is: their counts, or just their order.
#[derive(Clone, Debug)]
pub struct Frequencies {
    name: String,
    numbers: Numbers,
    origin: Origin,
    /// Whether a program gave more words than the limit allows. Compiling then fails.
    is_too_large: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    /// It is a mistake unless some listed word has a count above 0.
    File,
    /// It is a mistake unless some listed word has a count.
    Program,
    /// It is no mistake if they fit no word.
    Index,
}

/// The counts of an index's words.
pub(super) struct WordCounts {
    pub total: f64,
    pub are_estimates: bool,
    /// Each is above 0.
    pub counts: Vec<(Ordinal, f64)>,
}

impl Frequencies {
    /// Reads a word list with counts, Zipf values or ranks. With none, earlier is commoner.
    ///
    /// # Errors
    /// If the file cannot be read with certainty, or is past a [`Limit`](crate::Limit).
    pub fn read(source: Source, options: &ListOptions) -> Result<(Frequencies, Report)> {
        let name = source.name.clone();
        let (numbers, report) = read_counts(source, options)?;
        Ok((Frequencies { numbers, origin: Origin::File, ..Frequencies::new(&name) }, report))
    }

    /// Gives the size of the corpus, for counts that cover only part of it. For counts per million
    /// it is a million. By default it is the sum of the counts.
    ///
    /// # Errors
    /// If `size` cannot be the total of these counts.
    pub fn with_corpus_size(mut self, size: f64) -> Result<Frequencies> {
        // Rounded counts can add up to a little more than the whole.
        const MOST_EXCESS: f64 = 1.1;
        let bad = |problem: String| Error::bad_input(&self.name, None, problem);
        if self.numbers.is_order {
            return Err(bad("it gives an order and no counts, so it has no corpus size".into()));
        }
        let sum: f64 = self.numbers.values.iter().map(decimal::to_float).sum();
        let total = decimal::from_float(size).filter(|total| (1..decimal::LIMIT).contains(total));
        match total {
            None => {
                return Err(Error::bad_option("the corpus size must be above 0 and below 10²⁰"));
            }
            Some(_) if sum > size * MOST_EXCESS => {
                return Err(bad(format!(
                    "its counts add up to {sum:.0}, which is more than the corpus size of {size}"
                )));
            }
            Some(total) => self.numbers.total = total.into(),
        }
        Ok(self)
    }

    /// Takes counts that the program already has. Repeats add up.
    pub fn from_counts(counts: impl IntoIterator<Item = (impl AsRef<str>, u64)>) -> Frequencies {
        let mut frequencies = Frequencies::new("the frequencies");
        counts.into_iter().for_each(|(word, count)| {
            frequencies.add(word.as_ref(), u128::from(count) * decimal::ONE)
        });
        frequencies
    }

    /// [`Frequencies::from_counts`] for counts that need not be whole, such as counts per million.
    /// Each must be at least 0 and below 10²⁰.
    ///
    /// # Errors
    /// If a count is negative, is no number, or is too large.
    pub fn from_fractional_counts(
        counts: impl IntoIterator<Item = (impl AsRef<str>, f64)>,
    ) -> Result<Frequencies> {
        let mut frequencies = Frequencies::new("the frequencies");
        for (word, given) in counts {
            let count = decimal::from_float(given + 0.0).filter(|&count| count < decimal::LIMIT);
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

    /// Takes each word's count in an index that has `counts`, or else its rank. `None` if one is no count.
    pub(super) fn of_an_index(
        numbers: Vec<(String, f64)>,
        counts: Option<Counts>,
    ) -> Option<Frequencies> {
        let mut all = Numbers {
            is_order: counts.is_none(),
            total: decimal::from_float(counts.map_or(0.0, |counts| counts.total))?.into(),
            are_estimates: counts.is_some_and(|counts| counts.are_estimates),
            ..Numbers::default()
        };
        for (word, number) in numbers {
            all.record(&word, decimal::from_float(number)?).ok()?;
        }
        Some(Frequencies { numbers: all, origin: Origin::Index, ..Frequencies::new("the index") })
    }

    fn new(name: &str) -> Frequencies {
        Frequencies {
            name: name.into(),
            numbers: Numbers::default(),
            origin: Origin::Program,
            is_too_large: false,
        }
    }

    fn add(&mut self, word: &str, count: u128) {
        self.is_too_large |= self.numbers.record(word, count).is_err();
        self.numbers.total += count;
    }

    /// The number of distinct spellings.
    pub(crate) fn word_count(&self) -> usize {
        self.numbers.values.len()
    }

    /// A sort key that puts the commonest words first, and words that have no number last.
    fn rarity(&self, number: Option<u128>) -> u128 {
        number.map_or(u128::MAX, |number| {
            if self.numbers.is_order { number } else { (u128::MAX - 1).saturating_sub(number) }
        })
    }

    /// Returns a function that gives the rarity of one normalised spelling, without adding in the
    /// other spellings that have the same letters.
    pub(super) fn rarity_of_spellings(&self, alphabet: Option<&Alphabet>) -> impl Fn(&str) -> u128 {
        let (mut numbers, mut spelling) = (FxHashMap::<String, u128>::default(), String::new());
        for (text, &number) in self.numbers.words.iter().zip(&self.numbers.values) {
            match alphabet {
                Some(alphabet) => alphabet.normalize_into(text, &mut spelling),
                None => spelling = crate::normalize(text),
            }
            numbers.insert(
                spelling.clone(),
                self.numbers.combine(numbers.get(&spelling).copied(), number),
            );
        }
        move |spelling| self.rarity(numbers.get(spelling).copied())
    }

    /// Each word's rank, by ordinal, and the counts unless no listed word has one above 0.
    pub(super) fn ranks_and_counts(
        &self,
        vocabulary: &Vocabulary,
    ) -> Result<(Vec<Rank>, Option<WordCounts>)> {
        if self.is_too_large {
            return Err(Limit::Words.into());
        }
        let listed = self.by_ordinal(vocabulary);
        let (ranks, counts) = (self.ranks(&listed, vocabulary.keys.len())?, self.counts(&listed));
        if counts.is_none() && self.origin == Origin::File {
            return Err(Error::bad_input(
                &self.name,
                None,
                "it gives no word of the index a count above 0",
            ));
        }
        Ok((ranks, counts))
    }

    /// The listed words that have a number, each once with all its spellings combined.
    fn by_ordinal(&self, vocabulary: &Vocabulary) -> Vec<(Ordinal, u128)> {
        let listed = |(position, &number): (usize, &u128)| {
            Some((vocabulary.find(self.numbers.words.get(position))?, number))
        };
        let mut numbers: Vec<_> =
            self.numbers.values.par_iter().enumerate().filter_map(listed).collect();
        numbers.sort_unstable();
        numbers.dedup_by(|later, kept| {
            later.0 == kept.0 && {
                kept.1 = self.numbers.combine(Some(kept.1), later.1);
                true
            }
        });
        numbers
    }

    fn counts(&self, listed: &[(Ordinal, u128)]) -> Option<WordCounts> {
        let to_count = |number| {
            if self.numbers.is_order {
                decimal::estimate(decimal::to_float(number))
            } else {
                decimal::to_float(number)
            }
        };
        let counts = listed.iter().map(|&(ordinal, number)| (ordinal, to_count(number)));
        let counts = Vec::from_iter(counts.filter(|&(_, count)| count > 0.0));
        let total =
            if self.numbers.is_order { 1e9 } else { decimal::to_float(&self.numbers.total) };
        (!counts.is_empty()).then_some(WordCounts {
            total,
            are_estimates: self.numbers.is_order || self.numbers.are_estimates,
            counts,
        })
    }

    fn ranks(&self, listed: &[(Ordinal, u128)], words: usize) -> Result<Vec<Rank>> {
        let by_rarity = |&(ordinal, number)| (self.rarity(Some(number)), ordinal as usize);
        let mut commonest_first: Vec<_> = listed.iter().map(by_rarity).collect();
        if commonest_first.is_empty() && self.origin == Origin::Index {
            return Ok(Vec::new());
        } else if commonest_first.is_empty() {
            let problem = "it ranks no word of the index\n  \
                           It should have a word a line, each followed by its count";
            return Err(Error::bad_input(&self.name, None, problem));
        }
        commonest_first.sort_unstable();
        // The readers of files have checked each spelling, but not the sums of several.
        if !self.numbers.is_order && commonest_first[0].0 < self.rarity(Some(decimal::LIMIT - 1)) {
            return Err(Limit::Count.into());
        }
        let (mut ranks, mut commoner) = (vec![0; words], 0);
        for tied in commonest_first.chunk_by(|one, other| one.0 == other.0) {
            tied.iter().for_each(|&(_, ordinal)| ranks[ordinal] = commoner + 1);
            commoner += tied.len() as Rank;
        }
        Ok(ranks)
    }
}
