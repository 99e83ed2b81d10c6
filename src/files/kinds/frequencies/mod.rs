//! Files of frequencies: words with counts, Zipf values, ranks or logarithms, or just words in order.

pub(crate) mod column;
pub(crate) mod doubts;

use num_bigint::BigUint;

use self::column::{COUNT_FORM, Unit, corpus_size, number_column};
use self::doubts::Doubts;
use super::distinct::DistinctWords;
use super::sieve::Sieve;
use crate::Result;
use crate::files::bytes::source::Source;
use crate::files::cells::decimal;
use crate::files::cells::{is_missing, is_number};
use crate::files::options::ListOptions;
use crate::files::report::{Cause, Report, quote};
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::{WORD_HEADINGS, count_known};

const COUNTS: Expected = Expected {
    beside: Beside::Number,
    is_header: |row| count_known(row, WORD_HEADINGS) + count_known(row, &[&["zipf"]]) > 0,
    has_lone_objects: false,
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
    /// Merges `number` with any that `word` has already, and returns the result.
    pub fn record(&mut self, word: &str, number: u128) -> Result<u128> {
        let position = self.words.insert(word)?;
        let merged = self.combine(self.values.get(position).copied(), number);
        self.values.resize(self.values.len().max(position + 1), 0);
        self.values[position] = merged;
        Ok(merged)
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
        table.check_one_line(&row, row.cell(column))?;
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
    let (what, parse): (_, fn(&str) -> Option<u128>) = match unit {
        Unit::Counts | Unit::Unlabelled => ("counts", decimal::parse_as_written),
        Unit::Zipf => ("Zipf values", decimal::from_zipf),
        Unit::Ranks => ("the order", decimal::parse_as_written),
        Unit::Logarithms => ("only the order", decimal::order_of_logarithm),
    };
    table.note_columns(&[("words", &[word_column]), (what, &[column])]);
    let is_order = matches!(unit, Unit::Ranks | Unit::Logarithms);
    let mut numbers = Numbers {
        is_order,
        are_estimates: heading.starts_with("estimated count"),
        ..Numbers::default()
    };
    // An export's marks are certain, and so are those of JSON and workbooks.
    let has_doubtful_marks = table.shape.is_text()
        && !matches!(unit, Unit::Zipf | Unit::Logarithms)
        && !heading.contains("out of");

    let (mut row, mut next, mut doubts) = (Row::default(), Row::default(), Doubts::default());
    let mut has_next = table.read(&mut next)?;
    while has_next {
        std::mem::swap(&mut row, &mut next);
        has_next = table.read(&mut next)?;
        let (text, written) = (row.cell(word_column), row.cell(column));
        table.check_one_line(&row, text)?;
        table.check_width(&row)?;
        let number = parse(written);
        if is_missing(written) {
            table.report.skip(Cause::NoValue, &row.joined());
            continue;
        } else if !has_next && number.is_some_and(|number| is_total(text, number, &numbers.total)) {
            table.report.skip(Cause::Total, &row.joined());
            break;
        } else if let Some(number) = number {
            numbers.total += number;
            doubts.see(written, number, row.line);
        }
        let Some(word) = sieve.sift_cell(&row, word_column, &mut table.report) else { continue };
        let number = number.ok_or_else(|| table.error(row.line, unreadable(word, written)))?;
        if numbers.record(word, number)? >= decimal::LIMIT {
            let limit = "it must be below 10²⁰, repeats added up";
            return Err(table.error(
                row.line,
                format!("the count of {} is past the limit: {limit}", quote(word)),
            ));
        }
    }

    if let Some((line, problem)) = doubts.about_marks().filter(|_| has_doubtful_marks) {
        return Err(table.error(line, problem));
    } else if unit == Unit::Unlabelled && doubts.could_be_ranks(column < word_column) {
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

/// Whether a last row is the total of those above it. A spreadsheet's sum of fractions is a little off.
fn is_total(name: &str, number: u128, sum: &BigUint) -> bool {
    ["total", "grand total", "sum"]
        .iter()
        .any(|total| name.trim_end_matches(':').eq_ignore_ascii_case(total))
        && (decimal::to_float(number) / decimal::to_float(sum) - 1.0).abs() < 1e-12
}

fn unreadable(word: &str, found: &str) -> String {
    format!(
        "cannot read {} as the count of {}\n  \
         A count is written as 1200, 0.5, 0,5 or 1.2e3, with no sign and no mark between the thousands",
        quote(found),
        quote(word)
    )
}
