//! Files that are read for their words alone: lists, ban lists and probes.

use super::distinct::DistinctWords;
use super::sieve::Sieve;
use crate::files::bytes::source::{Shape, Source};
use crate::files::cells::letters::is_normal_word;
use crate::files::cells::{is_number, several_words};
use crate::files::options::{ListOptions, Purpose};
use crate::files::report::{Cause, IF_SPLIT, Report};
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::{KnownHeadings, WORD_HEADINGS, count_known};
use crate::{Advice, Error, Result, Setting};

const FORM: &str = "COLUMN[,COLUMN]";

pub(crate) const LIST: Expected = Expected {
    beside: Beside::Nothing,
    is_header: |row| count_known(row, WORD_HEADINGS) > 0,
    has_lone_objects: false,
};

/// Gives `keep` each word of a list that passes `sieve`, which was made from `options`.
pub(crate) fn read_list(
    source: Source,
    options: &ListOptions,
    sieve: &mut Sieve,
    mut keep: impl FnMut(&str) -> Result<()>,
) -> Result<Report> {
    let mut table = FileTable::open(source, options, &LIST)?;
    let columns = word_columns(&mut table, WORD_HEADINGS)?;
    let empty = if table.named.is_empty() { Cause::EmptyCell } else { Cause::EmptyNamedCell };
    // In a build that keeps symbols, `a,b` is a word.
    let may_be_one_word = options.keep_symbols && options.purpose != Purpose::Lookup;
    let mut take =
        |entry: &str, report: &mut Report| sieve.sift(entry, report).map_or(Ok(()), &mut keep);
    let mut row = Row::default();
    loop {
        if columns == [0] {
            table.read_bare_entries(&mut take)?;
        }
        if !table.read(&mut row)? {
            break;
        }
        let word = row.cell(columns[0]);
        if columns.len() == 1 && !word.is_empty() && is_normal_word(word) {
            take(word, &mut table.report)?;
            continue;
        }
        let entries = entries(&row, &columns, may_be_one_word);
        if entries.is_empty() {
            table.report.skip(empty, &row.joined());
        }
        for entry in entries {
            table.check_one_line(&row, entry)?;
            take(entry, &mut table.report)?;
        }
    }
    if let Some((encoding, examples)) =
        options.encoding.as_ref().zip(table.report.non_ascii_examples())
    {
        table.note(format!("read as {encoding}, it has words such as {examples}"));
    }
    sieve.judge(&table.name, options, &mut table.report)?;
    Ok(table.report)
}

/// The distinct words of a list that serves an option, such as words to exclude or to avoid, sorted.
pub fn read_words(source: Source, options: &ListOptions) -> Result<(Vec<String>, Report)> {
    let mut distinct = DistinctWords::default();
    let keep = |word: &str| distinct.insert(word).map(drop);
    let mut report = read_list(source, options, &mut Sieve::new(options), keep)?;
    report.forget_capitals();
    let mut words = Vec::from_iter(distinct.iter().map(String::from));
    words.sort_unstable();
    Ok((words, report))
}

/// All the columns that are named; or in a file of one row, every cell; or else the one column of words.
pub(crate) fn word_columns(table: &mut FileTable, known: KnownHeadings) -> Result<Vec<usize>> {
    let is_one_row = table.sample.len() == 1 && table.headings.width() == 0 && !table.is_list;
    if table.named.is_empty() && is_one_row && table.sample[0].filled().any(|cell| !is_number(cell))
    {
        let row = &table.sample[0];
        if row.filled().count() > 1 && row.cells().any(|cell| cell.contains(['[', ']'])) {
            return Err(
                table.error(row.line, "it looks like source code\n  Keep just its array, as JSON")
            );
        }
        if table.shape != Shape::Text && count_known(row, &[&["word", "words"]]) > 0 {
            let problem = "its only row could be a header, or a list of words";
            return Err(table.error(None, table.doubt(problem, FORM)));
        }
        return Ok((0..row.width()).filter(|&column| !is_number(row.cell(column))).collect());
    }
    let columns = match table.word_column(known, &[], FORM) {
        _ if !table.named.is_empty() => table.named.clone(),
        Err(Error::BadInput { detail, .. })
            if table.purpose == Purpose::List && table.shape.is_text() =>
        {
            return Err(table.error(None, detail.advise(IF_SPLIT, Advice::Enable(Setting::Split))));
        }
        column => vec![column?],
    };
    table.note_columns(&[("words", &columns)]);
    Ok(columns)
}

/// The entries in those columns of `row`. A cell may hold several.
pub(crate) fn entries<'r>(row: &'r Row, columns: &[usize], may_be_one_word: bool) -> Vec<&'r str> {
    let mut entries = Vec::new();
    for cell in columns.iter().flat_map(|&column| row.items(column)).filter(|cell| !cell.is_empty())
    {
        match several_words(cell).filter(|_| !may_be_one_word || cell.contains(' ')) {
            Some(words) => entries.extend(words),
            None => entries.push(cell),
        }
    }
    entries
}
