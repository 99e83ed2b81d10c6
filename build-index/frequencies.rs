//! How common each word is, and the ranks that follow.

use std::cmp::Reverse;
use std::io::Read;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::Report;
use super::read::{CountText, Source};
use super::report::quote;
use super::word_list::read_side_file;
use super::words::{MAX_WORDS, TOO_MANY_WORDS, Words};
use crate::format::Rank;
use crate::{Error, Result, normalize};

/// Counts are kept as whole numbers of this many decimal places. Their sums are then exact, and
/// do not depend on the order of the lines.
const DECIMALS: usize = 18;

/// 10²⁰, in those units.
const COUNT_LIMIT: u128 = 10u128.pow(20 + DECIMALS as u32);

/// A count for each of some words. The greater the count, the commoner the word.
#[derive(Clone, Debug)]
pub struct Frequencies {
    name: String,
    counts: FxHashMap<String, u128>,
}

impl Frequencies {
    /// Reads a word list whose counts follow its words. With no counts, earlier is commoner.
    pub fn read(path: impl AsRef<Path>, keep_symbols: bool) -> Result<(Frequencies, Report)> {
        Frequencies::read_source(Source::open(path.as_ref())?, keep_symbols)
    }

    /// [`Frequencies::read`] from `reader`. `name` is used in messages, and for its extension.
    pub fn from_reader(
        name: &str,
        reader: impl Read,
        keep_symbols: bool,
    ) -> Result<(Frequencies, Report)> {
        Frequencies::read_source(Source::new(name, reader), keep_symbols)
    }

    fn read_source(source: Source, keep_symbols: bool) -> Result<(Frequencies, Report)> {
        let name = source.name.clone();
        let unreadable = |line, word: &str, found: &str| {
            let problem = match found {
                "" => format!("{} has no count after it, though the file has numbers", quote(word)),
                _ => format!("cannot read {} as the count of {}", quote(found), quote(word)),
            };
            let problem = problem
                + "\n  A count is digits, with or without a decimal point, right after its word";
            Error::bad_input(&name, line, problem)
        };

        let mut counts = FxHashMap::<String, u128>::default();
        let (mut has_numbers, mut first_without) = (false, None);
        let mut points = Points::default();
        let mut report = read_side_file(source, keep_symbols, true, &mut |word, entry| {
            match entry.count {
                CountText::Number(text) => {
                    let count =
                        parse_count(text).ok_or_else(|| unreadable(entry.line, word, text))?;
                    points.see(text);
                    let total = counts.entry(word.into()).or_default();
                    (*total, has_numbers) = (total.saturating_add(count), true);
                    if *total >= COUNT_LIMIT {
                        let problem = format!(
                            "the count of {} is past the limit: it must be below 10²⁰, repeats added up",
                            quote(word)
                        );
                        return Err(Error::bad_input(&name, entry.line, problem));
                    }
                }
                CountText::Absent(found) => {
                    first_without.get_or_insert_with(|| unreadable(entry.line, word, found));
                    let earlier_is_more = u128::MAX - counts.len() as u128;
                    counts.entry(word.into()).or_insert(earlier_is_more);
                }
            }
            if let Some(error) = first_without.take_if(|_| has_numbers) {
                return Err(error);
            }
            if counts.len() > MAX_WORDS { Err(TOO_MANY_WORDS) } else { Ok(()) }
        })?;
        if let Some(example) = points.may_mark_thousands() {
            let advice = "If its points mark thousands, remove them";
            report.warn(&name, format!("read {example} as a decimal number\n  {advice}"));
        }
        Ok((Frequencies { name, counts }, report))
    }

    /// Takes counts that the program already has. Repeats add up.
    pub fn from_counts(counts: impl IntoIterator<Item = (impl AsRef<str>, u64)>) -> Frequencies {
        let mut totals = FxHashMap::default();
        for (word, count) in counts {
            *totals.entry(normalize(word.as_ref())).or_default() += u128::from(count);
        }
        Frequencies { name: "the frequencies".into(), counts: totals }
    }

    /// Each word's rank, by ordinal.
    pub(super) fn ranks(&self, words: &Words) -> Result<Vec<Rank>> {
        let counted = |(ordinal, word)| Some((Reverse(*self.counts.get(word)?), ordinal));
        let mut by_count: Vec<_> = words.iter().enumerate().filter_map(counted).collect();
        if by_count.is_empty() {
            let problem = "it ranks no word of the index\n  \
                           It should have a word a line, each followed by its count";
            return Err(Error::bad_input(&self.name, None, problem));
        }
        by_count.sort_unstable();
        let (mut ranks, mut commoner) = (vec![0; words.len()], 0);
        for tied in by_count.chunk_by(|one, other| one.0 == other.0) {
            tied.iter().for_each(|&(_, ordinal)| ranks[ordinal] = commoner + 1);
            commoner += tied.len() as Rank;
        }
        Ok(ranks)
    }
}

/// Watches for counts such as `1.200` among ones such as `85`, as much of Europe writes 1200.
#[derive(Default)]
struct Points {
    example: Option<String>,
    any_whole: bool,
    ruled_out: bool,
}

impl Points {
    fn see(&mut self, count: &str) {
        let (whole, fraction) = count.split_once('.').map_or((count, None), |(w, f)| (w, Some(f)));
        self.ruled_out |= whole.len() > 3;
        match fraction {
            None => self.any_whole = true,
            Some(fraction) => {
                self.ruled_out |= fraction.len() != 3 || whole.trim_matches('0').is_empty();
                self.example.get_or_insert_with(|| count.into());
            }
        }
    }

    fn may_mark_thousands(self) -> Option<String> {
        self.example.filter(|_| self.any_whole && !self.ruled_out)
    }
}

fn parse_count(text: &str) -> Option<u128> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(format!("{whole}{fraction:0<DECIMALS$.DECIMALS$}").parse().unwrap_or(COUNT_LIMIT))
}
