//! All that is inferred of a file's layout: how its lines are cut, and which row is its header.
//! Both are pure functions of how the file starts.

use super::cells::{is_comment, is_missing, is_number, without_comment};
use super::row::Row;
use super::sieve::is_word;
use super::source::Shape;
use super::table::{Beside, Reading, SAMPLE_ROWS};
use super::text::word_and_number;
use super::{Column, Delimiter};
use crate::normalize;

/// How to cut lines into cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cutting {
    /// A word on each line, which spaces and a number may follow.
    Plain { has_counts: bool },
    /// At each delimiter, as in CSV. Without `quoting`, a quote does not hide a delimiter or a line end.
    Delimited { delimiter: u8, quoting: bool },
    /// At each run of white space.
    Spaces,
    /// Each word of a line is a row of its own.
    Split,
}

/// How to cut a text file that begins with `start`.
pub(super) fn cutting(start: &str, shape: Shape, reading: &Reading) -> Cutting {
    let is_entry = |line: &&str| !line.trim().is_empty() && !is_comment(line);
    let lines = Vec::from_iter(start.lines().filter(is_entry).take(SAMPLE_ROWS));
    let share = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let most = |test: &dyn Fn(&str) -> bool| 2 * share(test) > lines.len();
    let is_counted = |line: &str| word_and_number(without_comment(line)).is_some();

    let delimiter = match reading.delimiter {
        Some(Delimiter::Space) => None,
        Some(Delimiter::Tab) => Some(b'\t'),
        Some(Delimiter::Comma) => Some(b','),
        Some(Delimiter::Semicolon) => Some(b';'),
        None => find_delimiter(&lines, shape, reading),
    };
    let wants_counts = reading.expected.beside == Beside::Number;
    let has_number_first = |line: &str| {
        let cells = Vec::from_iter(without_comment(line).split_whitespace());
        !is_counted(line) && cells.len() > 1 && cells.iter().any(|cell| is_number(cell))
    };
    let is_spaced = reading.delimiter.is_some()
        || reading.columns.len() > 1
        || matches!(reading.columns[..], [Column::Number(number)] if number.get() > 1)
        || wants_counts && most(&has_number_first);
    match delimiter {
        Some(b'\t') => Cutting::Delimited { delimiter: b'\t', quoting: tabs_need_quoting(&lines) },
        Some(delimiter) => Cutting::Delimited { delimiter, quoting: true },
        // R's `write.table` puts one space between quoted cells.
        None if most(&|line| line.starts_with('"') && line.contains("\" \"")) => {
            Cutting::Delimited { delimiter: b' ', quoting: true }
        }
        None if is_spaced => Cutting::Spaces,
        None if shape != Shape::Text => Cutting::Delimited { delimiter: b',', quoting: true },
        None => Cutting::Plain { has_counts: wants_counts && share(&is_counted) > 0 },
    }
}

fn records(text: &str, delimiter: u8, quoting: bool) -> Vec<csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(quoting);
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok).collect()
}

/// A tab if most rows have one, or else the commoner of a semicolon and a comma if most rows have
/// that. In a file that is known to be a table, any number of rows is enough.
fn find_delimiter(lines: &[&str], shape: Shape, reading: &Reading) -> Option<u8> {
    let is_table = shape != Shape::Text || !reading.columns.is_empty();
    let has_text = reading.expected.beside == Beside::Text;
    // In a plain list, a tab that indents, the comma of `the 1,200` and a comment's are no delimiters.
    let telling_part = |&line: &&str| {
        let line = if is_table || has_text { line } else { without_comment(line) };
        let is_counted = !line.contains('\t') && word_and_number(line).is_some();
        if shape == Shape::Text && is_counted { "counted".to_owned() } else { line.to_owned() }
    };
    let text = Vec::from_iter(lines.iter().map(telling_part)).join("\n");

    // Cutting `cat,"a; b"` at semicolons leaves a cell with a quote just after another delimiter.
    let is_cut_in_quotes = |cell: &str| {
        cell.split_once('"')
            .is_some_and(|(before, _)| before.trim_end_matches(' ').ends_with([',', ';']))
    };
    let [tabs, semicolons, commas] = [b'\t', b';', b','].map(|delimiter| {
        let is_tab = delimiter == b'\t';
        let rows = records(&text, delimiter, !is_tab || tabs_need_quoting(lines));
        let is_cut = |row: &&csv::StringRecord| {
            row.len() > 1 && (is_tab || !row.iter().any(is_cut_in_quotes))
        };
        let cut = rows.iter().filter(is_cut).count();
        (2 * cut > rows.len(), cut, delimiter)
    });
    let expects_tabs = shape == Shape::Tsv || shape == Shape::Text && has_text;
    if tabs.0 || expects_tabs && tabs.1 > 0 {
        return Some(b'\t');
    }
    let (is_usual, cut, delimiter) =
        [commas, semicolons, tabs].into_iter().max_by_key(|found| (found.0, found.1))?;
    (is_usual || is_table && cut > 0).then_some(delimiter)
}

/// A file with tabs often has no quoting at all, and a lone `"` among its words. So quotes count only if
/// some cell needs them, and none would swallow a tab on its way to another line.
fn tabs_need_quoting(lines: &[&str]) -> bool {
    let text = lines.join("\n");
    let rows = if text.contains('"') { records(&text, b'\t', true) } else { Vec::new() };
    let special = Vec::from_iter(rows.iter().flatten().filter(|cell| cell.contains(['\t', '\n'])));
    let is_sound = |cell: &&str| {
        !(cell.contains('\t') && cell.contains('\n')) && super::text::is_quoted_in(&text, cell)
    };
    !special.is_empty() && special.iter().all(is_sound)
}

/// Titles and notes can stand above a header, but not more rows of them than this.
const MAX_TITLES: usize = 20;

pub(super) enum Header<'a> {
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
pub(super) fn header<'a>(rows: &'a [Row], reading: &Reading) -> Header<'a> {
    let Some((first, rest)) = rows.split_first() else { return Header::None };
    if heads_unnamed_columns(first, rest) {
        return Header::At(0);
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
        None => Header::None,
    }
}

/// How many titles, such as `Pets, defined`, stand above a table of words that has no header.
pub(super) fn titles_without_header(rows: &[Row], reading: &Reading) -> usize {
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
