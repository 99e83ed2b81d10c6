//! How the lines of a text file are cut into cells. It is inferred from how the file starts.

use super::row::Row;
use super::{Beside, Reading};
use crate::files::bytes::source::Shape;
use crate::files::cells::{
    after_first_word, is_number, is_quoted_in, without_comment, word_and_number,
};
use crate::files::options::{Column, Delimiter};

/// How to cut lines into cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cutting {
    /// A word on each line, which spaces and a number may follow.
    Plain { has_counts: bool },
    /// At each delimiter, as in CSV. Without `quoting`, a quote does not hide a delimiter or a line end.
    Delimited { delimiter: u8, quoting: bool },
    /// Once, at the separator that follows the first word, as in `cat: A pet`.
    AfterFirstWord,
    /// At each run of white space.
    Spaces,
    /// Each word of a line is a row of its own.
    Split,
}

/// How to cut a text file whose first entries are `lines`.
pub(crate) fn cutting(lines: &[&str], shape: Shape, reading: &Reading) -> Cutting {
    let is_untold = reading.delimiter.is_none() && reading.columns.is_empty();
    if is_untold
        && reading.expected.beside == Beside::Text
        && are_words_with_text(lines, shape, reading)
    {
        return Cutting::AfterFirstWord;
    }
    let share = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let most = |test: &dyn Fn(&str) -> bool| 2 * share(test) > lines.len();
    let is_counted = |line: &str| word_and_number(without_comment(line)).is_some();

    let delimiter = match reading.delimiter {
        Some(Delimiter::Space) => None,
        Some(Delimiter::Tab) => Some(b'\t'),
        Some(Delimiter::Comma) => Some(b','),
        Some(Delimiter::Semicolon) => Some(b';'),
        None => find_delimiter(lines, shape, reading),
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
        Some(b'\t') => Cutting::Delimited { delimiter: b'\t', quoting: tabs_need_quoting(lines) },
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

/// Whether most lines are a word, a separator and one piece of text, which may hold separators of its own.
fn are_words_with_text(lines: &[&str], shape: Shape, reading: &Reading) -> bool {
    let mut first = Row::default();
    first.set(None, lines.iter().take(1).flat_map(|line| line.split([',', ';', '\t'])));
    let has_columns = first.width() > 2 && (reading.expected.is_header)(&first);
    let is_typed = |line: &&&str| match after_first_word(line) {
        None | Some((_, '\t', _)) => false,
        // A person types a space after a comma, and a program that writes columns does not.
        Some((_, mark @ (',' | ';'), text)) => {
            shape == Shape::Text && text.split(mark).skip(1).all(|rest| rest.starts_with(' '))
        }
        Some(_) => true,
    };
    let has_quoted_cell = |line: &&str| matches!(after_first_word(line), Some((_, ',' | ';', text)) if text.starts_with('"'));
    !has_columns
        && !lines.iter().any(has_quoted_cell)
        && 2 * lines.iter().filter(is_typed).count() > lines.len()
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
    let has_text = matches!(reading.expected.beside, Beside::Text | Beside::Words);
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
    let is_sound =
        |cell: &&str| !(cell.contains('\t') && cell.contains('\n')) && is_quoted_in(&text, cell);
    !special.is_empty() && special.iter().all(is_sound)
}
