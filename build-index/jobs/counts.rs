//! Files of frequencies: words with counts, Zipf values or ranks, or just words in order.

use super::advice::{self, Audience};
use super::columns::{Choice, is_count_heading, is_rank_heading, word_cell};
use super::run::{Advised, FileOptions, run_for_option};
use crate::compiler::count::{self, Doubts};
use crate::compiler::read::{Beside, Head, Job, Reading, Row, Seen, Sink, Source, is_number};
use crate::compiler::report::{Cause, quote};
use crate::compiler::sieve::is_word;
use crate::compiler::words::{MAX_WORDS, TOO_MANY_WORDS};
use crate::compiler::{Frequencies, Report};
use crate::{Error, Message, Result};

/// A heading that is one of these settles which of several columns of counts is meant.
const PLAIN_HEADINGS: &[&str] =
    &["count", "counts", "freq", "frequency", "freqcount", "fréquence", "frecuencia", "häufigkeit"];

pub(in crate::compiler) fn read_counts(
    source: Source,
    options: &FileOptions,
) -> Result<(Frequencies, Report)> {
    let named = options.frequency_columns.iter().flat_map(|named| [&named.word, &named.count]);
    let reading = Reading {
        columns: named.cloned().collect(),
        beside: Beside::Number,
        headings: &["zipf"],
        ..Reading::default()
    };
    let mut job = Counts {
        frequencies: Frequencies::new(&source.name),
        word: 0,
        number: 1,
        unit: Unit::Unknown,
        declared_total: None,
        has_numbers: false,
        first_without: None,
        possible_total: None,
        doubts: Doubts::default(),
    };
    let report = run_for_option(source, &reading, options, &mut job)?;
    Ok((job.frequencies, report))
}

/// What the numbers beside the words are.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Counts,
    Zipf,
    Ranks,
    /// No heading says. They are counts, or if there are none, earlier words are commoner.
    Unknown,
}

fn unit_of(heading: &str) -> Unit {
    if is_rank_heading(heading) {
        Unit::Ranks
    } else if heading.contains("zipf") {
        Unit::Zipf
    } else {
        Unit::Counts
    }
}

/// Whether a heading is one such as `Log_Freq` or `Lg10WF`, and not `BlogFreq`.
fn is_logarithm_heading(heading: &str) -> bool {
    let mut parts = heading.split(|c: char| !c.is_alphanumeric());
    parts.any(|part| part.starts_with("log") || part.starts_with("lg10"))
}

/// The column of the numbers: by its heading, or else the one after the words.
fn column_of_numbers(head: &Head, word: usize) -> (Choice, Unit) {
    let kinds: [&dyn Fn(&str) -> bool; 4] = [
        &|heading| PLAIN_HEADINGS.contains(&heading),
        &|heading| is_count_heading(heading) && unit_of(heading) == Unit::Counts,
        &|heading| unit_of(heading) == Unit::Zipf,
        &is_rank_heading,
    ];
    for is_of_kind in kinds {
        let mut columns = head.headed(is_of_kind);
        columns.retain(|&column| column != word);
        if let Some(mut choice) = Choice::first_of(&columns) {
            choice.rivals.retain(|&rival| head.holds(rival, is_number));
            return (choice, unit_of(&head.heading(columns[0])));
        }
    }
    let mut rivals = head.holding(is_number);
    rivals.retain(|&rival| rival > word + 1 && head.holds(word + 1, is_number));
    (Choice { column: word.saturating_add(1), rivals }, Unit::Unknown)
}

struct Counts {
    frequencies: Frequencies,
    /// The two columns.
    word: usize,
    number: usize,
    unit: Unit,
    /// The size of the corpus, if it is not the sum of the counts.
    declared_total: Option<u128>,
    has_numbers: bool,
    /// The error for the first word that has no number. It is reported only if another word has one.
    first_without: Option<Error>,
    /// A row named "total" that holds the sum so far. It is a word's row if another follows it.
    possible_total: Option<Row>,
    doubts: Doubts,
}

impl Job for Counts {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        head.check_named(2, "the word's column and the count's", sink)?;
        let word = head
            .named
            .first()
            .map_or_else(|| head.column_of_words(), |&column| Choice::certain(column));
        let (number, unit) = match head.named.get(1) {
            Some(&column) => (Choice::certain(column), unit_of(&head.heading(column))),
            None => column_of_numbers(head, word.column),
        };
        (self.word, self.number, self.unit) = (word.column, number.column, unit);
        self.read_total_from(head.headings.cell(self.number));

        head.warn_of_doubts(&[(&word, "words"), (&number, "counts")], sink);
        let column = head.describe(self.number);
        if matches!(unit, Unit::Counts | Unit::Unknown)
            && is_logarithm_heading(&head.heading(self.number))
        {
            sink.warn(format!(
                "took {column}, for counts, but its heading says logarithms\n  \
                 The ranks are right, but not the Zipf values. Use plain counts, or a column headed zipf"
            ));
        }
        let source = match unit {
            Unit::Ranks => format!("; the order from {column}, smallest first"),
            Unit::Zipf => format!("; Zipf values from {column}"),
            Unit::Unknown if !head.filled(self.number).any(is_number) => {
                "; no counts, so earlier is commoner".into()
            }
            Unit::Counts | Unit::Unknown => format!("; counts from {column}"),
        };
        head.note_layout(&[self.word], &source, sink);
        Ok(())
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        if let Some(earlier) = self.possible_total.take() {
            self.add(&earlier, sink)?;
        }
        // A list with no numbers may have a comment where its number would be.
        let last = if self.unit == Unit::Unknown
            && !is_number(row.reaching(self.number).cell(self.number))
        {
            self.word
        } else {
            self.word.max(self.number)
        };
        let row = row.reaching(last);
        if self.could_be_total(row) {
            self.possible_total = Some(row.clone());
            return Ok(());
        }
        self.add(row, sink)
    }

    fn finish(&mut self, sink: &mut Sink) -> Result<()> {
        if let Some(row) = &self.possible_total {
            sink.skip(Cause::Total, &row.joined());
        }
        if let Some((line, problem)) = self.doubts.refusal() {
            return Err(sink.error(line, problem));
        }
        if let Some(total) = self.declared_total {
            self.frequencies.total = total.into();
        } else if let Some(warning) = self.doubts.warning() {
            sink.warn(warning);
        }
        Ok(())
    }
}

impl Counts {
    /// An export has the counts of only the listed words, so its heading gives the total, as in
    /// `estimated count out of 1000000000`. Zipf values are always per billion.
    fn read_total_from(&mut self, heading: &str) {
        if self.unit == Unit::Zipf {
            self.declared_total = Some(1_000_000_000 * count::ONE);
        } else if let Some((kind, total)) = heading.split_once("count out of ") {
            self.declared_total = count::parse(total).filter(|&total| total > 0);
            self.frequencies.are_estimates = kind == "estimated ";
        }
    }

    fn could_be_total(&self, row: &Row) -> bool {
        let name = row.cell(self.word).trim_end_matches(':');
        // A spreadsheet's sum of fractions is a little off.
        let is_sum = |count| {
            let sum = count::to_float(&self.frequencies.total);
            sum > 0.0 && (count::to_float(count) / sum - 1.0).abs() < 1e-12
        };
        ["total", "grand total"].iter().any(|total| name.eq_ignore_ascii_case(total))
            && self.declared_total.is_none()
            && count::parse_either_mark(row.cell(self.number)).is_some_and(is_sum)
    }

    fn add(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        let Some(text) = word_cell(row, self.word, sink)? else { return Ok(()) };
        let written = row.cell(self.number);
        let has_number = self.unit != Unit::Unknown || is_number(written);
        if !has_number
            && is_word(text)
            && let Some(stray) = row.cells().position(is_number)
        {
            return Err(sink.error(row.line, advice::for_stray_number(self.word, stray)));
        }
        let is_order = !has_number || self.unit == Unit::Ranks;
        let number = match self.unit {
            Unit::Zipf => count::from_zipf(written),
            _ if has_number => count::parse_either_mark(written),
            _ => Some((self.frequencies.word_count() as u128 + 1) * count::ONE),
        };
        // The total includes the entries that are no words.
        if !is_order {
            self.frequencies.total += number.unwrap_or(0);
        }
        let name = sink.name;
        let Some(word) = sink.sieve.sift(text) else { return Ok(()) };
        let bad = |problem: String| Error::bad_input(name, row.line, problem);
        let number = number.ok_or_else(|| bad(unreadable(word, written)))?;
        self.has_numbers |= has_number;
        if !has_number {
            self.first_without.get_or_insert_with(|| bad(unreadable(word, written)));
        }
        if let Some(error) = self.first_without.take_if(|_| self.has_numbers) {
            return Err(error);
        }
        self.frequencies.is_order = is_order;
        if self.frequencies.record(word, number) >= count::LIMIT {
            let limit = "it must be below 10²⁰, repeats added up";
            return Err(bad(format!("the count of {} is past the limit: {limit}", quote(word))));
        }
        if has_number && self.unit != Unit::Zipf {
            self.doubts.see_marks(written, row.line);
        }
        if !is_order {
            self.doubts.see(written, number);
        }
        if self.frequencies.word_count() > MAX_WORDS { Err(TOO_MANY_WORDS) } else { Ok(()) }
    }
}

impl Advised for Counts {
    fn audience(&self) -> Audience {
        let shapes = "Frequencies are a word and its count on each line, a table with a header, or JSON in a .json file";
        Audience { takes_flags: false, shapes }
    }

    fn other_reading(&self, seen: &Seen, _name: &str) -> Option<Message> {
        let word = advice::other_column(&seen.head, self.word)?;
        let numbers = seen.head.holding(is_number);
        let number = numbers.iter().find(|&&column| column > word).or(numbers.first())?;
        Some(advice::for_stray_number(word, *number))
    }
}

fn unreadable(word: &str, found: &str) -> String {
    let problem = match found {
        "" => format!("{} has no count, though the file has numbers", quote(word)),
        _ => format!("cannot read {} as the count of {}", quote(found), quote(word)),
    };
    problem
        + "\n  A count is written as 1200, 0.5, 0,5 or 1.2e3, with no sign and nothing between the thousands"
}
