//! Which of a table's first rows is its header.

use crate::files::bytes::source::Shape;
use crate::files::cells::letters::is_word;
use crate::files::cells::{holds_words, is_missing, is_number, resembles_word};
use crate::files::options::Column;
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Reading};
use crate::normalize;

/// Titles and notes can stand above a header, but not more rows of them than this.
const MAX_TITLES: usize = 20;

pub(crate) enum Header<'a> {
    None,
    /// Its position among the rows.
    At(usize),
    /// The row at this position looks like a header, but this word stands above it.
    Doubtful(usize, &'a str),
}

/// Which of the first rows is the header. None of them is empty.
///
/// The first row of two filled cells is the likeliest. Another can be the header only if the rows
/// above it look like titles and not like words.
pub(crate) fn find<'a>(rows: &'a [Row], shape: Shape, reading: &Reading) -> Header<'a> {
    let Some((first, rest)) = rows.split_first() else { return Header::None };
    if heads_unnamed_columns(first, rest) {
        return Header::At(0);
    }
    // The first of some typed words may well be `form` or `Rain`.
    let is_untold = reading.columns.is_empty() && !reading.header;
    let is_plain_list =
        is_untold && shape == Shape::Text && reading.expected.beside == Beside::Nothing;
    let has_heading = |cell: &str| matches!(&*normalize(cell), "word" | "words");
    if is_plain_list
        && first.filled().count() > 1
        && !first.cells().any(has_heading)
        && are_ragged_words(rows)
    {
        return Header::None;
    }
    let likeliest = rows.iter().position(|row| row.filled().count() >= 2).unwrap_or(0);
    let is_below_titles = |&row: &usize| word_above(rows, row).is_none();
    let mut candidates =
        [likeliest].into_iter().chain((0..rows.len().min(MAX_TITLES)).filter(is_below_titles));

    // If the user has named a heading, its row is the header, whatever is above it.
    for column in &reading.columns {
        let Column::Name(name) = column else { continue };
        let has_name =
            |&row: &usize| rows[row].cells().any(|cell| normalize(cell) == normalize(name));
        let mut candidates = candidates.chain(likeliest + 1..rows.len().min(likeliest + 2));
        return Header::At(candidates.find(has_name).unwrap_or(likeliest));
    }
    match candidates.find(|&row| looks_like_header(&rows[row], &rows[row + 1..], reading)) {
        Some(row) if is_below_titles(&row) => Header::At(row),
        _ if reading.header => {
            let could_be = is_below_titles(&likeliest) && !rows[likeliest].cells().any(is_number);
            Header::At(if could_be { likeliest } else { 0 })
        }
        Some(row) => Header::Doubtful(row, word_above(rows, row).unwrap_or_default()),
        None if reading.expected.trusts_capitals && stands_out_by_capitals(first, rest) => {
            Header::At(0)
        }
        None => Header::None,
    }
}

/// Whether `rows` differ in length and have only words, so that they have no columns.
pub(crate) fn are_ragged_words<'a>(rows: impl IntoIterator<Item = &'a Row> + Copy) -> bool {
    let mut lengths = rows.into_iter().map(|row| row.filled().count());
    let first = lengths.next();
    lengths.any(|length| Some(length) != first)
        && rows.into_iter().flat_map(Row::filled).all(resembles_word)
}

/// Whether `row` is several capitalised words, such as `Vocab` or `Week 5`, and the words in the columns below have no capital.
fn stands_out_by_capitals(row: &Row, below: &[Row]) -> bool {
    let column = |column: usize| {
        below.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    };
    let is_of_words =
        |&at: &usize| 2 * column(at).filter(|cell| holds_words(cell)).count() > column(at).count();
    let has_no_capital = |at: usize| !column(at).any(|cell| cell.contains(char::is_uppercase));
    let is_heading = |cell: &str| {
        let name = cell.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit());
        is_word(name) && name.starts_with(char::is_uppercase)
    };
    row.filled().count() >= 2
        && row.filled().all(is_heading)
        && (0..row.width()).find(is_of_words).is_some_and(has_no_capital)
}

/// How many titles, such as `Pets, defined`, stand above a table of words that has no header.
pub(crate) fn titles_without_header(rows: &[Row], reading: &Reading) -> usize {
    let is_title = |row: &&Row| row.filled().count() == 1 && row.cell(0).contains(' ');
    let titles = rows.iter().take_while(is_title).count();
    if reading.expected.beside == Beside::Nothing
        && titles < rows.len().min(MAX_TITLES)
        && rows[titles].filled().count() > 1
    {
        titles
    } else {
        0
    }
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

/// Whether `row` has no number, and either has known headings or stands over numbers.
fn looks_like_header(row: &Row, below: &[Row], reading: &Reading) -> bool {
    let is_wide = |row: &Row| row.filled().count() >= 2;
    // A list may be just one row, such as `rain, word, snow`.
    if row.cells().any(is_number)
        || below.is_empty() && is_wide(row) && reading.expected.beside == Beside::Nothing
    {
        return false;
    }
    let stands_over_numbers = |column: usize| {
        let filled = below
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| cell.is_empty() || !is_missing(cell));
        filled.clone().next().is_some_and(is_number)
            && 2 * filled.clone().filter(|cell| is_number(cell)).count() > filled.count()
    };
    // Above row numbers, a header may have an empty first cell.
    let is_named =
        |column: usize| !is_missing(row.cell(column)) || column == 0 && row.cell(0).is_empty();
    let spans_table = is_wide(row) || row.cell(0).is_empty() || !below.first().is_some_and(is_wide);
    spans_table && (reading.expected.is_header)(row)
        || row.width() >= 2
            && (0..row.width()).any(|column| is_named(column) && stands_over_numbers(column))
}

/// A word in the rows above `header`, unless all that is there could be titles.
///
/// A title can be a single word, but then it has a capital, and the words of the list have none.
fn word_above(rows: &[Row], header: usize) -> Option<&str> {
    fn first_word(row: &Row) -> Option<&str> {
        row.filled().find(|cell| !is_number(cell)).filter(|cell| is_word(cell))
    }
    let has_capital = |word: &str| word.contains(char::is_uppercase);
    let mut above = rows[..header].iter().filter_map(first_word);
    let word = above.next()?;
    let listed = rows[header + 1..].iter().find_map(first_word);
    let is_title = above.next().is_none() && has_capital(word) && !listed.is_some_and(has_capital);
    (!is_title).then_some(word)
}
