//! The way on, when a list was not read well.
//!
//! Advice must be true. So an option is named only after it has been tried on the list's first
//! rows, and has given words and nothing else. Otherwise the user is shown a line of the file and
//! the shapes that can be read.

use rustc_hash::FxHashSet;

use super::columns::is_count_heading;
use super::row::{Row, is_number};
use super::table::{Finished, columns_of_words};
use super::text::Sample;
use super::{Purpose, Reading};
use crate::compiler::report::quote;
use crate::compiler::sieve::is_word;
use crate::input::cells::Dialect;
use crate::input::lines::Fault;
use crate::{Advice, Message, Setting};

const ENCODINGS: &[&str] = &["latin1", "windows-1250", "windows-1251", "iso-8859-7", "shift_jis"];

fn shapes(reading: &Reading) -> &'static str {
    match reading.purpose {
        Purpose::Clues => {
            "Clues are a table with a word and then its clue in each row, or JSON in a .json file"
        }
        Purpose::Counts => {
            "Frequencies are a word and its count on each line, a table with a header, or JSON in a .json file"
        }
        _ => {
            "A list is a word a line, a table with its words in one column, JSON in a .json file, or a Hunspell .dic"
        }
    }
}

/// For a plain list or a table in text.
pub(super) fn for_text(
    sample: &Sample,
    is_plain: bool,
    table: &Finished,
    reading: &Reading,
) -> Message {
    let by_columns = || {
        if is_plain {
            by_spaced_columns(&sample.rows(Dialect::Spaces), reading)
        } else {
            by_other_column(table, reading)
        }
    };
    by_splitting(sample, reading).or_else(by_columns).unwrap_or_else(|| {
        // A title may come first, so a line further in is more like the rest.
        let line = table.sample.get(table.sample.len() / 2).and_then(|row| row.line);
        let mut lines = sample.lines();
        let shown = lines.clone().find(|&(number, _)| Some(number) == line).or(lines.next());
        let (line, text) = shown.unwrap_or_default();
        Message::from(format!("Line {line} is {}", quote(text))).line(shapes(reading))
    })
}

/// Advises splitting if the text is nothing but words, as prose and definitions never are for long.
fn by_splitting(sample: &Sample, reading: &Reading) -> Option<Message> {
    let rows = sample.rows(Dialect::Loose);
    let words: Vec<&str> = rows.iter().flat_map(Row::cells).collect();
    let is_wordlike = |word: &&str| word.split(['\'', '’', '-']).all(is_word);
    let are_alike = words.is_sorted()
        || words.iter().all(|word| word.chars().count() == words[0].chars().count())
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
    (is_list && reading.purpose == Purpose::List && !reading.wants_table()).then(|| {
        Message::from("To take every word of a line, ").then(Advice::Enable(Setting::Split))
    })
}

fn mostly_distinct<'a>(cells: impl ExactSizeIterator<Item = &'a str>) -> bool {
    let all = cells.len();
    10 * cells.collect::<FxHashSet<_>>().len() > 8 * all
}

/// The columns that could be the list: they hold words, and not a few over and over, as one of
/// parts of speech does.
fn likely_columns(rows: &[Row]) -> Vec<usize> {
    let mut columns = columns_of_words(rows);
    // A row or two with a great many cells is no table.
    columns.truncate(if rows.len() < 2 { 0 } else { 64 });
    columns.retain(|&column| mostly_distinct(rows.iter().map(|row| row.cell(column))));
    columns
}

/// Advises another column if the chosen one has no words and just one other could be the list.
pub(super) fn by_other_column(table: &Finished, reading: &Reading) -> Option<Message> {
    let Finished { sample, columns } = table;
    let [word] = likely_columns(sample)[..] else { return None };
    if columns_of_words(sample).contains(&columns.word) {
        return None;
    }
    match reading.purpose {
        Purpose::List => Some(
            Message::from(format!("The words are in column {}. To read it, ", word + 1))
                .then(Advice::set(Setting::Column, word + 1)),
        ),
        Purpose::Words | Purpose::Probes | Purpose::Clues => Some(
            format!(
                "The words are in column {}. Put them first, or under the heading \"word\"",
                word + 1
            )
            .into(),
        ),
        Purpose::Counts => {
            let row = &sample[sample.len() / 2];
            let count =
                (word + 1..row.width()).chain(0..word).find(|&at| is_number(row.cell(at)))?;
            Some(for_stray_number(word, count))
        }
    }
}

/// Advises a column between spaces for lines such as `1. cat` or `CAT a small pet`, but not for a
/// list of phrases.
fn by_spaced_columns(rows: &[Row], reading: &Reading) -> Option<Message> {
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
    let column = if most(&is_numbered) { 2 } else { most(&is_defined).then_some(1)? };
    let advice = Advice::Set(vec![
        (Setting::Delimiter, "space".into()),
        (Setting::Column, column.to_string()),
    ]);
    (reading.purpose == Purpose::List)
        .then(|| Message::from("To take one word from each line, ").then(advice))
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

/// For a line that is not text, whose bytes are `raw`.
pub(super) fn for_fault(fault: Fault, raw: &[u8], reading: &Reading, long_lines: bool) -> Message {
    let problem = Message::from(fault.to_string());
    let choose = |examples| Advice::Choose(Setting::Encoding, examples);
    match fault {
        Fault::TooLong if long_lines => {
            problem.line("Nothing in that much text separates one word from the next")
        }
        Fault::TooLong => {
            let start = raw.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let mut sample = Sample::default();
            sample.push(
                1,
                start
                    .rsplit_once(|c| Dialect::Loose.is_delimiter(c))
                    .map_or("", |(whole, _)| whole),
            );
            let shown =
                || Message::from(format!("It starts with {}", quote(start))).line(shapes(reading));
            problem.line(by_splitting(&sample, reading).unwrap_or_else(shown))
        }
        Fault::Nul if !could_be_utf16(raw) => {
            Message::from("holds a NUL, so this is not text").line(shapes(reading))
        }
        _ if reading.purpose != Purpose::List => problem.line("Save it as UTF-8"),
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
