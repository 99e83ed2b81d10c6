//! How else a file might be read, when it was not read well.
//!
//! Advice must be true. So an option is named only after it has been tried on the file's first
//! rows, and has given words and nothing else. Otherwise the user is shown a line of the file and
//! the shapes that can be read.

use rustc_hash::FxHashSet;

use super::columns::is_count_heading;
use crate::compiler::read::{Head, Reading, Row, Sample, Seen, Stop};
use crate::compiler::report::quote;
use crate::compiler::sieve::is_word;
use crate::input::cells::Dialect;
use crate::input::lines::Fault;
use crate::{Advice, Error, Message, Setting};

const ENCODINGS: &[&str] = &["latin1", "windows-1250", "windows-1251", "iso-8859-7", "shift_jis"];

/// What advice may tell the owner of a file.
#[derive(Clone, Copy)]
pub(in crate::compiler) struct Audience {
    /// Whether options such as `--split` and `--encoding` apply to the file.
    pub takes_flags: bool,
    /// A sentence on what the file should look like.
    pub shapes: &'static str,
}

/// The advice when there is no other.
pub(super) fn show_a_line(seen: &Seen, audience: Audience) -> Option<Message> {
    // A title may come first, so a line further in is more like the rest.
    let middle = seen.head.sample.get(seen.head.sample.len() / 2).and_then(|row| row.line);
    let mut lines = seen.lines.as_ref()?.lines();
    let shown = lines.clone().find(|&(number, _)| Some(number) == middle).or(lines.next());
    let (line, text) = shown.unwrap_or_default();
    Some(Message::from(format!("Line {line} is {}", quote(text))).line(audience.shapes))
}

pub(super) fn split_for_lines(sample: &Sample) -> Option<Message> {
    split_for_rows(&sample.rows(Dialect::Loose))
}

pub(super) fn split_for_table(head: &Head) -> Option<Message> {
    // Splitting would take the words of a header too, and JSON cannot be split.
    let is_text = head.sample.first()?.line.is_some() && !head.headings.cells().any(is_word);
    split_for_rows(&head.sample).filter(|_| is_text)
}

/// Advises splitting if the text is nothing but words, as prose and definitions never are for long.
fn split_for_rows(rows: &[Row]) -> Option<Message> {
    let words: Vec<&str> =
        rows.iter().flat_map(Row::cells).filter(|cell| !cell.is_empty()).collect();
    let is_wordlike = |word: &&str| word.split(['\'', '’', '-']).all(is_word);
    let are_alike = words.is_sorted()
        || have_one_length(words.iter().copied())
        || rows
            .iter()
            .rev()
            .skip(1)
            .all(|row| row.width() >= 5 && row.delimiters.trim() == row.delimiters);
    let is_header = matches!(words[..], [_, second] if is_count_heading(&second.to_lowercase()));
    let is_list = words.len() > rows.len()
        && !is_header
        && words.iter().all(is_wordlike)
        && (rows.len() == 1 || (are_alike && mostly_distinct(words.iter().copied())));
    (is_list || is_grid(rows)).then(|| {
        Message::from("To take every word of a line, ").then(Advice::Enable(Setting::Split))
    })
}

/// Whether each column's words have one length, as under the headings `3_letter,4_letter`.
fn is_grid(rows: &[Row]) -> bool {
    let has_headings = rows.first().is_some_and(|first| !first.cells().any(is_word));
    let rows = &rows[usize::from(has_headings)..];
    let filled =
        |column| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let is_words_of_one_length = |column| {
        filled(column).all(is_word)
            && have_one_length(filled(column))
            && mostly_distinct(filled(column))
    };
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    (2..=64).contains(&width) && filled(1).count() >= 2 && (0..width).all(is_words_of_one_length)
}

fn have_one_length<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    words.map(|word| word.chars().count()).collect::<FxHashSet<_>>().len() <= 1
}

fn mostly_distinct<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells = Vec::from_iter(cells);
    10 * FxHashSet::from_iter(&cells).len() > 8 * cells.len()
}

/// The one column that could be the list, if the `chosen` one has no words.
pub(super) fn other_column(head: &Head, chosen: usize) -> Option<usize> {
    let mut columns = head.holding(is_word);
    if head.sample.len() < 2 || columns.contains(&chosen) {
        return None;
    }
    columns.retain(|&column| mostly_distinct(head.sample.iter().map(|row| row.cell(column))));
    if let [column] = columns[..] { Some(column) } else { None }
}

/// Advises a column between spaces for lines such as `1. cat`, `CAT a small pet` or `cat K AE1 T`,
/// but not for a list of phrases.
pub(super) fn spaced_column(sample: &Sample) -> Option<Message> {
    let rows = sample.rows(Dialect::Spaces);
    let most = |test: &dyn Fn(&Row) -> bool| {
        10 * rows.iter().filter(|row| test(row)).count() > 8 * rows.len()
    };
    let is_lower = |cell: &str| cell.contains(char::is_lowercase);
    let is_numbered = |row: &Row| {
        !row.cell(0).contains(char::is_alphabetic) && is_word(row.cell(1)) && !is_word(row.cell(2))
    };
    let is_defined = |row: &Row| {
        let stands_out = !is_lower(row.cell(0)) && row.cells().any(is_lower);
        is_word(row.cell(0))
            && (stands_out || row.cell(1).starts_with(|c: char| !c.is_alphabetic()))
    };
    let is_code = |cell: &str| {
        let letters = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        (1..=2).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_uppercase())
    };
    let has_codes = |row: &Row| row.width() > 1 && row.cells().skip(1).all(is_code);
    let column = if most(&is_numbered) {
        2
    } else {
        (most(&is_defined) || most(&has_codes)).then_some(1)?
    };
    let advice = Advice::Set(vec![
        (Setting::Delimiter, "space".into()),
        (Setting::Column, column.to_string()),
    ]);
    Some(Message::from("To take one word from each line, ").then(advice))
}

/// For a file of frequencies with its words in column `word`, and unexplained numbers in `number`.
pub(super) fn for_stray_number(word: usize, number: usize) -> Message {
    let problem = if number < word {
        "the number comes before the word, so it could be a rank or a count".into()
    } else {
        format!(
            "the words are in column {}, and no heading says what the numbers in column {} are",
            word + 1,
            number + 1
        )
    };
    let columns = format!("{},{}", word + 1, number + 1);
    Message::from(problem)
        .advise("If it is a count", Advice::set(Setting::FrequencyColumns, columns))
}

/// The error for a file whose reading stopped.
pub(in crate::compiler) fn explain(stop: Stop, name: &str, audience: Audience) -> Error {
    match stop {
        Stop::Failed(error) => error,
        Stop::NotText { line, fault, raw, long_lines } => {
            Error::bad_input(name, Some(line), for_fault(fault, &raw, long_lines, audience))
        }
    }
}

/// For a line that is not text, whose bytes are `raw`.
fn for_fault(fault: Fault, raw: &[u8], long_lines: bool, audience: Audience) -> Message {
    let problem = Message::from(fault.to_string());
    let choose = |examples| Advice::Choose(Setting::Encoding, examples);
    match fault {
        Fault::TooLong if long_lines => {
            problem.line("Nothing in that much text separates one word from the next")
        }
        Fault::TooLong => {
            let start = raw.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let whole_words = start.rsplit_once(|c| Dialect::Loose.is_delimiter(c));
            let mut sample = Sample::default();
            sample.push(1, whole_words.map_or("", |(whole, _)| whole), &Reading::default());
            let shown =
                || Message::from(format!("It starts with {}", quote(start))).line(audience.shapes);
            problem.line(
                split_for_lines(&sample).filter(|_| audience.takes_flags).unwrap_or_else(shown),
            )
        }
        Fault::Nul if !could_be_utf16(raw) => {
            Message::from("holds a NUL, so this is not text").line(audience.shapes)
        }
        _ if !audience.takes_flags => problem.line("Save it as UTF-8"),
        Fault::Nul => problem
            .line("If it is UTF-16, say which kind: ")
            .then(choose(&["utf-16le", "utf-16be"])),
        Fault::NotUtf8 => {
            problem.line("Name the list's own encoding, such as ").then(choose(ENCODINGS))
        }
    }
}

/// In most scripts every other byte of UTF-16 is a small number, or else the line's end is all
/// that has a NUL.
fn could_be_utf16(line: &[u8]) -> bool {
    let is_small =
        |start| line.iter().skip(start).step_by(2).all(|&byte| byte < 0x21 || byte == 0xfe);
    is_small(0) || is_small(1) || !line[1..line.len().max(2) - 1].contains(&0)
}
