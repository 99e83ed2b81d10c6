//! Files of frequencies: words with counts, Zipf values, ranks or logarithms, or just words in order.

pub(crate) mod column;
pub(crate) mod doubts;

use num_bigint::BigUint;

use self::column::{COUNT_FORM, Unit, corpus_size, number_column};
use self::doubts::{DecimalMark, RankWatch};
use super::distinct::DistinctWords;
use super::sieve::Sieve;
use crate::Result;
use crate::files::bytes::source::Source;
use crate::files::cells::decimal;
use crate::files::cells::{is_missing, is_number, is_total};
use crate::files::options::ListOptions;
use crate::files::report::{Cause, Report, quote};
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::{WORD_HEADINGS, count_known, count_word_headings};

const COUNTS: Expected = Expected {
    beside: Beside::Number,
    is_header: |row| count_word_headings(row, WORD_HEADINGS) + count_known(row, &[&["zipf"]]) > 0,
    trusts_capitals: true,
};

/// A number for each of some words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Numbers {
    /// They may not be normalised yet, since the normal form depends on the index's alphabet.
    pub words: DistinctWords,
    /// Each word's count, or its position in the order, in the units of [`decimal::ONE`].
    pub values: Vec<u128>,
    /// Whether they are positions in an order, so that a smaller number means a commoner word.
    pub is_order: bool,
    /// The size of the corpus. Unless that is given, it is the sum of all the counts, those of
    /// entries that are no words included.
    pub total: BigUint,
    /// Whether the file's heading says that its counts are estimates.
    pub are_estimates: bool,
}

impl Numbers {
    /// Merges `number` with any that `word` has already.
    pub fn record(&mut self, word: &str, number: u128) -> Result<()> {
        let position = self.words.insert(word)?;
        self.merge(position, number);
        Ok(())
    }

    /// Merges `number` into the value at `position`, which may be the next. Returns the result.
    fn merge(&mut self, position: usize, number: u128) -> u128 {
        let merged = self.combine(self.values.get(position).copied(), number);
        self.values.resize(self.values.len().max(position + 1), 0);
        self.values[position] = merged;
        merged
    }

    /// Merges two numbers for the same word. Counts are added, and of two positions the earlier is kept.
    pub fn combine(&self, known: Option<u128>, number: u128) -> u128 {
        match known {
            None => number,
            Some(known) if self.is_order => known.min(number),
            Some(known) => known.saturating_add(number),
        }
    }

    /// Replaces numbers that only sort the words with positions from 1. Equal numbers tie.
    fn renumber(&mut self) {
        let mut sorted = self.values.clone();
        sorted.sort_unstable();
        for number in &mut self.values {
            *number = (sorted.partition_point(|other| other < number) as u128 + 1) * decimal::ONE;
        }
    }
}

pub(crate) fn read_counts(source: Source, options: &ListOptions) -> Result<(Numbers, Report)> {
    let mut table = FileTable::open(source, options, &COUNTS)?;
    table.check_named(COUNT_FORM)?;
    let word = table.word_column(WORD_HEADINGS, &[], COUNT_FORM)?;
    let mut sieve = Sieve::new(options);
    let numbers = match number_column(&table, word)? {
        Some(number) => read_numbers(&mut table, word, number, &mut sieve)?,
        None => read_order(&mut table, word, &mut sieve)?,
    };
    table.report.forget_capitals();
    if numbers.values.is_empty() && table.report.entries() > 0 {
        return Err(
            table.error(None, table.report.explain_nothing_left("it gives no word a count"))
        );
    }
    Ok((numbers, table.report))
}

/// In a file with no numbers, earlier is commoner.
fn read_order(table: &mut FileTable, column: usize, sieve: &mut Sieve) -> Result<Numbers> {
    table.note_columns(&[("words", &[column])]);
    table.note("it has no counts, so earlier is commoner");
    let (mut row, mut numbers) = (Row::default(), Numbers { is_order: true, ..Numbers::default() });
    while table.read(&mut row)? {
        table.check_word(&row, column)?;
        let Some(word) = sieve.sift_cell(&row, column, &mut table.report) else { continue };
        if table.headings.width() == 0 && row.cells().any(is_number) && !is_number(word) {
            let problem = format!("{} has a number, and most words have none", quote(word));
            return Err(
                table.error(row.line, problem + "\n  Give each word its count, or give none")
            );
        }
        numbers.record(word, (numbers.values.len() as u128 + 1) * decimal::ONE)?;
    }
    Ok(numbers)
}

fn read_numbers(
    table: &mut FileTable,
    word_column: usize,
    column: usize,
    sieve: &mut Sieve,
) -> Result<Numbers> {
    let heading = table.heading(column);
    let unit = Unit::of(&heading);
    let what = match unit {
        Unit::Counts | Unit::Unlabelled => "counts",
        Unit::Zipf => "Zipf values",
        Unit::Ranks => "the order",
        Unit::Logarithms => "only the order",
    };
    table.note_columns(&[("words", &[word_column]), (what, &[column])]);
    let is_order = matches!(unit, Unit::Ranks | Unit::Logarithms);
    let mut numbers = Numbers {
        is_order,
        are_estimates: heading.starts_with("estimated count"),
        ..Numbers::default()
    };
    // The values and the total under a decimal comma. Those in `numbers` are under a point.
    let mut with_comma = Numbers { is_order, ..Numbers::default() };

    let (mut row, mut mark, mut ranks) =
        (Row::default(), DecimalMark::default(), RankWatch::default());
    while table.read(&mut row)? {
        let (text, written) = (row.cell(word_column), row.cell(column));
        table.check_word(&row, word_column)?;
        table.check_no_date(&row, column)?;
        table.check_width(&row)?;
        if is_missing(written) {
            table.report.skip(Cause::NoValue, &row.joined());
            continue;
        }
        let number = match unit {
            Unit::Zipf => decimal::from_zipf(written).map(|number| [number; 2]),
            Unit::Logarithms => decimal::order_of_logarithm(written).map(|number| [number; 2]),
            _ => mark.read(written, row.line).map_err(|problem| table.error(row.line, problem))?,
        };
        if let Some([by_point, by_comma]) = number {
            let is_sum =
                |number, sum| is_total(text, decimal::to_float(number), decimal::to_float(sum));
            if table.is_at_end()?
                && (is_sum(by_point, &numbers.total) || is_sum(by_comma, &with_comma.total))
            {
                table.report.skip(Cause::Total, &row.joined());
                break;
            }
            numbers.total += by_point;
            with_comma.total += by_comma;
            ranks.see(by_point);
        }
        let Some(word) = sieve.sift_cell(&row, word_column, &mut table.report) else { continue };
        let [by_point, by_comma] =
            number.ok_or_else(|| table.error(row.line, unreadable(word, written)))?;
        let position = numbers.words.insert(word)?;
        if numbers.merge(position, by_point).min(with_comma.merge(position, by_comma))
            >= decimal::LIMIT
        {
            let limit = "it must be below 10²⁰, repeats added up";
            return Err(table.error(
                row.line,
                format!("the count of {} is past the limit: {limit}", quote(word)),
            ));
        }
    }

    match mark.is_comma() {
        Ok(true) => (numbers.values, numbers.total) = (with_comma.values, with_comma.total),
        // An export has a decimal point.
        Err((line, problem)) if !heading.contains("out of") => {
            return Err(table.error(line, problem));
        }
        _ => {}
    }
    if unit == Unit::Unlabelled && ranks.could_be_ranks(column < word_column) {
        let problem = "its numbers run 1, 2, 3 and so on, so they could be ranks or counts\n  \
                       Put a line of headings at the top, with \"rank\" or \"count\" over them";
        return Err(table.error(None, problem));
    }
    match unit {
        Unit::Logarithms => numbers.renumber(),
        Unit::Zipf => numbers.total = (1_000_000_000 * decimal::ONE).into(),
        _ => numbers.total = corpus_size(&heading).map_or(numbers.total, BigUint::from),
    }
    Ok(numbers)
}

fn unreadable(word: &str, found: &str) -> String {
    format!(
        "cannot read {} as the count of {}\n  \
         A count is written as 1200, 0.5, 0,5 or 1.2e3, with no sign",
        quote(found),
        quote(word)
    )
}
