//! How common each word is, and the ranks that follow.

use std::io::Read;
use std::path::Path;

use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::count::{self, Doubts};
use super::read::{Entry, Purpose, Source, Value};
use super::report::quote;
use super::vocabulary::Vocabulary;
use super::words::{MAX_WORDS, TOO_MANY_WORDS};
use super::{FileOptions, Report, side_file};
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
    is_order: bool,
    /// The sum of all the counts, those of entries that are no words included.
    total: BigUint,
    /// Whether the file's heading says that its counts are estimates.
    are_estimates: bool,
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

    /// Reads a word list with counts or ranks. With neither, earlier is commoner.
    pub fn read_with(
        path: impl AsRef<Path>,
        options: &FileOptions,
    ) -> Result<(Frequencies, Report)> {
        Frequencies::read_source(Source::open(path.as_ref())?, options)
    }

    /// [`Frequencies::read_with`] from `reader`. `name` is used in messages, and for its extension.
    #[doc(hidden)]
    pub fn from_reader(
        name: &str,
        reader: impl Read,
        options: &FileOptions,
    ) -> Result<(Frequencies, Report)> {
        Frequencies::read_source(Source::new(name, reader)?, options)
    }

    fn read_source(source: Source, options: &FileOptions) -> Result<(Frequencies, Report)> {
        let mut gathering = Gathering {
            frequencies: Frequencies::new(&source.name),
            has_numbers: false,
            is_total_declared: false,
            first_without: None,
            doubts: Doubts::default(),
        };
        let mut report = side_file::read(source, Purpose::Counts, options, &mut |word, entry| {
            gathering.add(word, entry)
        })?;
        if let Some(warning) = gathering.doubts.warning().filter(|_| !gathering.is_total_declared) {
            report.warn(&gathering.frequencies.name, warning);
        }
        Ok((gathering.frequencies, report))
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

    fn new(name: &str) -> Frequencies {
        Frequencies {
            name: name.into(),
            numbers: FxHashMap::default(),
            is_order: false,
            total: BigUint::ZERO,
            are_estimates: false,
        }
    }

    fn add(&mut self, word: &str, count: u128) {
        let known = self.numbers.entry(word.into()).or_default();
        *known = known.saturating_add(count);
        self.total += count;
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
    pub(super) fn rarity_of_spellings(&self, alphabet: &Alphabet) -> impl Fn(&str) -> u128 {
        let (mut numbers, mut spelling) = (FxHashMap::<String, u128>::default(), String::new());
        for (text, &number) in &self.numbers {
            alphabet.normalize_into(text, &mut spelling);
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

/// Accumulates frequencies as a file is read.
struct Gathering {
    frequencies: Frequencies,
    has_numbers: bool,
    is_total_declared: bool,
    /// The error for the first word that has no number. It is reported only if some other word does
    /// have one.
    first_without: Option<Error>,
    doubts: Doubts,
}

impl Gathering {
    /// An export has the counts of only the listed words, so its heading gives the total, as in
    /// `estimated count out of 1000000000`.
    fn add_to_total(&mut self, text: &str, heading: &str) {
        let Frequencies { total, are_estimates, .. } = &mut self.frequencies;
        if !self.has_numbers
            && let Some((kind, declared)) = heading.split_once("count out of ")
            && let Some(declared) = count::parse(declared).filter(|&declared| declared > 0)
        {
            (*total, *are_estimates, self.is_total_declared) =
                (declared.into(), kind == "estimated ", true);
        }
        if !self.is_total_declared {
            *total += count::parse(text).unwrap_or(0);
        }
    }

    fn add(&mut self, word: Option<&str>, entry: Entry) -> Result<()> {
        if let Value::Count(text, heading) = entry.value {
            self.add_to_total(text, heading);
        }
        let Frequencies { name, numbers, is_order, .. } = &mut self.frequencies;
        let Some(word) = word else { return Ok(()) };
        let bad = |problem: String| Error::bad_input(name, entry.line, problem);
        let number = match entry.value {
            Value::Count(text, _) | Value::Rank(text) => {
                self.has_numbers = true;
                count::parse(text).ok_or_else(|| bad(unreadable(word, text)))?
            }
            Value::Other(found) => {
                self.first_without.get_or_insert_with(|| bad(unreadable(word, found)));
                (numbers.len() as u128 + 1) * count::ONE
            }
        };
        if let Some(error) = self.first_without.take_if(|_| self.has_numbers) {
            return Err(error);
        }

        *is_order = !matches!(entry.value, Value::Count(..));
        let known = numbers.entry(word.into()).or_insert(if *is_order { number } else { 0 });
        *known = if *is_order { number.min(*known) } else { number.saturating_add(*known) };
        if *known >= count::LIMIT {
            let limit = "it must be below 10²⁰, repeats added up";
            return Err(bad(format!("the count of {} is past the limit: {limit}", quote(word))));
        }
        if let Value::Count(text, _) = entry.value {
            self.doubts.see(text, number);
        }
        if numbers.len() > MAX_WORDS { Err(TOO_MANY_WORDS) } else { Ok(()) }
    }
}

fn unreadable(word: &str, found: &str) -> String {
    let problem = match found {
        "" => format!("{} has no count, though the file has numbers", quote(word)),
        _ => format!("cannot read {} as the count of {}", quote(found), quote(word)),
    };
    problem
        + "\n  A count is written as 1200, 0.5 or 1.2e3, with no sign and nothing between the thousands"
}
