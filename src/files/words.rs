//! Files that are read for their words alone: lists, ban lists and probes.

use super::cells::{is_number, several_words};
use super::columns::{KnownHeadings, WORD_HEADINGS, count_known};
use super::distinct::DistinctWords;
use super::report::Cause;
use super::row::Row;
use super::sieve::is_normal_word;
use super::source::Shape;
use super::table::{Beside, Expected, Table};
use super::{ListOptions, Report, Role, Sieve, Source};
use crate::{Advice, Error, Result, Setting};

pub(super) const IF_SPLIT: &str = "If every word on a line is an entry";

const FORM: &str = "COLUMN[,COLUMN]";

const LIST: Expected = Expected {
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
    let mut table = Table::open(source, options, &LIST)?;
    let columns = word_columns(&mut table, WORD_HEADINGS)?;
    let empty = if table.named.is_empty() { Cause::EmptyCell } else { Cause::EmptyNamedCell };
    // In a build that keeps symbols, `a,b` is a word.
    let may_be_one_word = options.keep_symbols && options.role != Role::Lookup;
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

/// Every entry of a file of probes, in order, be it a repeat or no word. `check` may refuse one.
#[cfg(feature = "cli")]
pub(crate) fn read_probes(
    source: Source,
    check: impl Fn(&str) -> Result<()>,
) -> Result<(Vec<String>, Report)> {
    use super::columns::ITEM_HEADINGS;

    const PROBES: Expected =
        Expected { is_header: |row| count_known(row, ITEM_HEADINGS) > 0, ..LIST };
    let mut table = Table::open(source, &ListOptions::for_lookup(None), &PROBES)?;
    let columns = word_columns(&mut table, ITEM_HEADINGS)?;
    table.hold_rows()?;
    let (mut row, mut probes) = (Row::default(), Vec::new());
    while table.read(&mut row)? {
        let mut entries = entries(&row, &columns, false);
        // With one column, an empty probe keeps the output in step with the input's rows.
        entries.extend((entries.is_empty() && columns.len() == 1).then_some(""));
        for probe in entries {
            table.check_one_line(&row, probe)?;
            let refusal = |error| format!("{error}\n  The probe is {}", super::quote(probe));
            check(probe).map_err(|error| table.error(row.line, refusal(error)))?;
            table.report.keep(probe, false);
            probes.push(probe.to_owned());
        }
        if probes.len() > super::MAX_WORDS {
            return Err(crate::Limit::Words.into());
        }
    }
    Ok((probes, table.report))
}

/// All the columns that are named; or in a file of one row, every cell; or else the one column of words.
fn word_columns(table: &mut Table, known: KnownHeadings) -> Result<Vec<usize>> {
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
            if table.role == Role::List && table.shape.is_text() =>
        {
            return Err(table.error(None, detail.advise(IF_SPLIT, Advice::Enable(Setting::Split))));
        }
        column => vec![column?],
    };
    table.note_columns(&[("words", &columns)]);
    Ok(columns)
}

/// The entries in those columns of `row`. A cell may hold several.
fn entries<'r>(row: &'r Row, columns: &[usize], may_be_one_word: bool) -> Vec<&'r str> {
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
