//! Which row of a table is its header, and which columns hold the words and the counts.

use super::row::{Row, is_number};
use super::table::Header;
use super::{Column, Purpose, Reading};
use crate::compiler::report::quote;
use crate::compiler::sieve::is_word;
use crate::normalize;

/// Titles and notes can stand above a header, but not more rows of them than this.
const MAX_TITLES: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum CountColumn {
    Counts(usize),
    Ranks(usize),
    /// No column is named, so a count can only be in the cell after the word.
    AfterWord,
}

pub(super) struct Columns {
    /// The header's position in the sample.
    pub header: Option<usize>,
    /// Empty if the columns have no names.
    pub headings: Row,
    /// A row above the header that looks like one of the words.
    pub word_above_header: Option<String>,
    pub word: usize,
    /// Whether neither the user nor a heading said where the words are.
    pub is_word_guessed: bool,
    pub count: CountColumn,
}

fn is_word_heading(heading: &str) -> bool {
    ["word", "words", "term", "lemma"].contains(&heading)
}

fn is_rank_heading(heading: &str) -> bool {
    heading.contains("rank") || heading == "rang"
}

pub(super) fn is_count_heading(heading: &str) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| heading.contains(part));
    has(&["count", "freq", "fréq", "frec", "frek", "häufig", "occurren"])
        && !has(&["rank", "country", "letter", "syllable"])
}

/// The first column whose heading, normalised, passes `test`.
fn find(headings: &Row, test: impl Fn(&str) -> bool) -> Option<usize> {
    headings.cells().position(|cell| test(&normalize(cell)))
}

impl Columns {
    /// Fails, with a line and a message, if the user names a column that is not there.
    pub fn choose(
        sample: &[Row],
        known: &Header,
        reading: &Reading,
    ) -> Result<Columns, (Option<u64>, String)> {
        let header = match known {
            Header::None | Header::Known(_) => None,
            Header::PossibleInPlainList if reading.header && !sample.is_empty() => Some(0),
            Header::Possible | Header::PossibleInPlainList => find_header(sample, reading),
        };
        let headings = match (known, header) {
            (Header::Known(headings), _) => headings.clone(),
            (_, Some(header)) => sample[header].clone(),
            _ => Row::default(),
        };
        let locate = |column: &Column| match column {
            Column::Number(number) => Ok(number.get() - 1),
            Column::Name(_) if sample.is_empty() => Ok(0),
            Column::Name(name) => {
                find(&headings, |heading| heading == normalize(name)).ok_or_else(|| {
                    (
                        headings.line,
                        format!(
                            "no column is named {}\n  The header is {}",
                            quote(name),
                            headings.quoted()
                        ),
                    )
                })
            }
        };
        let named =
            reading.column.as_ref().map(locate).transpose()?.or(find(&headings, is_word_heading));
        let word = named.unwrap_or_else(|| first_other_than_numbers(&headings));
        let other = |test: fn(&str) -> bool| {
            headings
                .cells()
                .enumerate()
                .position(|(column, cell)| column != word && test(&normalize(cell)))
        };
        let count = match reading
            .count_column
            .as_ref()
            .map(locate)
            .transpose()?
            .or(other(is_count_heading))
        {
            Some(column) if !is_rank_heading(&normalize(headings.cell(column))) => {
                CountColumn::Counts(column)
            }
            column => {
                column.or(other(is_rank_heading)).map_or(CountColumn::AfterWord, CountColumn::Ranks)
            }
        };
        let word_above_header =
            header.and_then(|header| word_above(sample, header)).map(Into::into);
        Ok(Columns {
            header,
            headings,
            word_above_header,
            word,
            is_word_guessed: named.is_none(),
            count,
        })
    }

    /// How the table was understood, for the summary.
    pub fn describe(&self, sample: &[Row], reading: &Reading) -> String {
        let name = |column: usize| match self.headings.cell(column) {
            "" => format!("column {}", column.saturating_add(1)),
            heading => format!("column {}, {}", column + 1, quote(heading)),
        };
        let header = match (self.headings.width(), self.headings.line) {
            (0, _) => "a table with no header".into(),
            (_, Some(line)) => format!("header {} on line {line}", self.headings.quoted()),
            (_, None) => format!("objects with the keys {}", self.headings.quoted()),
        };
        let next = self.word.saturating_add(1);
        let counts = match self.count {
            _ if reading.purpose != Purpose::Counts => String::new(),
            CountColumn::Counts(column) => format!("; counts from {}", name(column)),
            CountColumn::Ranks(column) => {
                format!("; the order from {}, smallest first", name(column))
            }
            _ if sample.iter().any(|row| is_number(row.cell(next))) => {
                format!("; counts from {}", name(next))
            }
            _ => "; no counts, so earlier is commoner".into(),
        };
        format!("{header}; words from {}{counts}", name(self.word))
    }
}

fn first_other_than_numbers(headings: &Row) -> usize {
    find(headings, |heading| !is_count_heading(heading) && !is_rank_heading(heading)).unwrap_or(0)
}

/// The position of the header, if there is one.
///
/// The first row of two filled cells is the likeliest. Another can be the header only if the rows
/// above it look like titles and not like words.
fn find_header(sample: &[Row], reading: &Reading) -> Option<usize> {
    let likeliest = sample.iter().position(|row| row.filled() >= 2).unwrap_or(0);
    let has_only_titles_above = |&row: &usize| word_above(sample, row).is_none();
    let others = (0..sample.len().min(MAX_TITLES)).filter(has_only_titles_above);
    let mut candidates = (likeliest..sample.len()).take(1).chain(others);

    let name =
        [&reading.column, &reading.count_column].into_iter().find_map(|column| match column {
            Some(Column::Name(name)) => Some(normalize(name)),
            _ => None,
        });
    if let Some(name) = name {
        // Nothing is guessed here, so the row after a title gets a chance whatever the title is.
        let mut candidates = candidates.chain(likeliest + 1..sample.len().min(likeliest + 2));
        let found = candidates.find(|&row| find(&sample[row], |heading| heading == name).is_some());
        return found.or((likeliest < sample.len()).then_some(likeliest));
    }
    let declared = Some(likeliest).filter(has_only_titles_above).unwrap_or(0);
    let guessed = candidates.find(|&row| looks_like_header(&sample[row], &sample[row + 1..]));
    guessed.or((reading.header && !sample.is_empty()).then_some(declared))
}

/// Whether `row` has no number, and either names the words' column or stands over numbers.
fn looks_like_header(row: &Row, below: &[Row]) -> bool {
    let is_heading = |cell: &str| {
        !["", "-", "?", "na", "n/a", "#n/a", "nan", "null"].contains(&&*normalize(cell))
    };
    let stands_over_numbers = |column: usize| {
        below.first().is_some_and(|next| is_number(next.cell(column)))
            && 2 * below.iter().filter(|row| is_number(row.cell(column))).count() > below.len()
    };
    // Above row numbers, a header may have an empty first cell.
    let is_named =
        |column: usize| is_heading(row.cell(column)) || (column == 0 && row.cell(0).is_empty());
    let spans_table = row.filled() >= 2
        || row.cell(0).is_empty()
        || below.first().is_none_or(|next| next.filled() < 2);
    !row.cells().any(is_number)
        && (spans_table && find(row, is_word_heading).is_some()
            || row.width() >= 2
                && (0..row.width()).any(|column| is_named(column) && stands_over_numbers(column)))
}

/// A word in the rows above `header`, unless all that is there could be titles.
///
/// A title can be a single word, but then it has a capital, and the words of the list have none.
fn word_above(sample: &[Row], header: usize) -> Option<&str> {
    fn first_word(row: &Row) -> Option<&str> {
        row.cells().find(|cell| !cell.is_empty() && !is_number(cell)).filter(|cell| is_word(cell))
    }
    let has_capital = |word: &str| word.contains(char::is_uppercase);
    let mut above = sample[..header].iter().filter_map(first_word);
    let word = above.next()?;
    let listed = sample[header + 1..].iter().find_map(first_word);
    let is_title = above.next().is_none()
        && has_capital(word)
        && listed.is_some_and(|word| !has_capital(word));
    (!is_title).then_some(word)
}
