//! Which row of a table is its header, and where the columns are that the user named.

use super::options::{Column, Reading};
use super::row::{Row, is_number};
use crate::compiler::report::quote;
use crate::compiler::sieve::is_word;
use crate::normalize;

/// Titles and notes can stand above a header, but not more rows of them than this.
const MAX_TITLES: usize = 20;

/// The headings of a column of words in any table, the most telling first.
pub(in crate::compiler) const WORD_HEADINGS: &[&str] = &["word", "words", "term", "lemma"];

/// The first column whose heading, normalised, passes `test`.
fn find(headings: &Row, test: impl Fn(&str) -> bool) -> Option<usize> {
    headings.cells().position(|cell| test(&normalize(cell)))
}

fn is_word_heading(heading: &str) -> bool {
    WORD_HEADINGS.contains(&heading)
}

/// The position of a column that the user named, or what is wrong.
pub(super) fn locate(column: &Column, headings: &Row) -> Result<usize, String> {
    match column {
        Column::Number(number) => Ok(number.get() - 1),
        Column::Name(name) => {
            find(headings, |heading| heading == normalize(name)).ok_or_else(|| {
                format!("no column is named {}\n  The header is {}", quote(name), headings.quoted())
            })
        }
    }
}

/// The row at `position` as a header. In `trial #,item` the `#` starts no comment.
fn as_header(sample: &[Row], position: usize) -> &Row {
    let width_below = sample.get(position + 1).map_or(0, |row| row.reaching(row.width()).width());
    sample[position].reaching(width_below.saturating_sub(1))
}

/// The headings in the row at `position`. R's `write.table` puts none over its row numbers.
pub(super) fn headings_at(sample: &[Row], position: usize) -> Row {
    let (header, below) = (as_header(sample, position), &sample[position + 1..]);
    let is_numbered = |row: &Row| row.width() == header.width() + 1 && is_number(row.cell(0));
    let mut headings = Row::default();
    headings.restart(header.line);
    if !below.is_empty() && below.iter().all(is_numbered) {
        headings.push("");
    }
    for cell in header.cells() {
        headings.push(cell);
    }
    headings
}

/// The position of the header, if there is one.
///
/// The first row of two filled cells is the likeliest. Another can be the header only if the rows
/// above it look like titles and not like words.
pub(super) fn find_header(sample: &[Row], reading: &Reading) -> Option<usize> {
    if sample.is_empty() {
        return None;
    } else if heads_unnamed_columns(&sample[0], &sample[1..]) {
        return Some(0);
    }
    let likeliest =
        (0..sample.len()).find(|&row| as_header(sample, row).filled() >= 2).unwrap_or(0);
    let has_only_titles_above = |&row: &usize| word_above(sample, row).is_none();
    let others = (0..sample.len().min(MAX_TITLES)).filter(has_only_titles_above);
    let mut candidates = [likeliest].into_iter().chain(others);

    if let Some(name) = reading.columns.iter().find(|column| matches!(column, Column::Name(_))) {
        // Nothing is guessed here, so the row after a title gets a chance whatever the title is.
        let mut candidates = candidates.chain(likeliest + 1..sample.len().min(likeliest + 2));
        let found = candidates.find(|&row| locate(name, as_header(sample, row)).is_ok());
        return found.or(Some(likeliest));
    }
    let declared = Some(likeliest).filter(has_only_titles_above).unwrap_or(0);
    let guessed =
        candidates.find(|&row| looks_like_header(as_header(sample, row), &sample[row + 1..]));
    let is_declared = reading.header || has_own_heading(as_header(sample, declared), reading);
    guessed.or(is_declared.then_some(declared))
}

/// Whether `row` is the header that a data frame gets when its columns have no names. pandas numbers
/// them, as `,0,1`. R's `write.table` puts a lone `x` over rows that it numbers from 1.
fn heads_unnamed_columns(row: &Row, below: &[Row]) -> bool {
    let is_numbered = |(number, cell): (usize, &str)| cell.parse() == Ok(number);
    match (row.cell(0), row.width()) {
        ("", _) => (0..).zip(row.cells().skip(1)).all(is_numbered),
        ("x", 1) if !below.is_empty() => {
            (1..).zip(below.iter().map(|row| row.cell(0))).all(is_numbered)
        }
        _ => false,
    }
}

/// Whether `row` has one of the job's headings, and is not data such as `answer,What you reply`.
fn has_own_heading(row: &Row, reading: &Reading) -> bool {
    let is_data = |cell: &str| is_number(cell) || cell.split_whitespace().count() > 2;
    find(row, |heading| reading.headings.contains(&heading)).is_some() && !row.cells().any(is_data)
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
pub(super) fn word_above(sample: &[Row], header: usize) -> Option<&str> {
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
