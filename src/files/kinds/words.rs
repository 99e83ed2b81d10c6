//! Files that are read for their words alone: lists, ban lists and probes.

use super::distinct::DistinctWords;
use super::sieve::Sieve;
use crate::files::bytes::source::{Shape, Source};
use crate::files::cells::letters::is_normal_word;
use crate::files::cells::{BETWEEN_ENTRIES, is_number, is_total};
use crate::files::options::{ListOptions, Purpose, Verbatim};
use crate::files::report::{Cause, IF_SPLIT, Report};
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::{
    KnownHeadings, WORD_HEADINGS, count_known, count_word_headings,
};
use crate::files::table::header::are_ragged_words;
use crate::words::typed;
use crate::{Advice, Error, Result, Setting};

const FORM: &str = "COLUMN[,COLUMN]";

pub(crate) const LIST: Expected = Expected {
    beside: Beside::Nothing,
    is_header: |row| count_word_headings(row, WORD_HEADINGS) > 0,
    trusts_capitals: true,
};

/// Gives `keep` each word of a list that passes `sieve`, which was made from `options`.
pub(crate) fn read_list(
    source: Source,
    options: &ListOptions,
    sieve: &mut Sieve,
    mut keep: impl FnMut(&str) -> Result<()>,
) -> Result<Report> {
    const WORDS_OF_AN_OPTION: Expected = Expected { trusts_capitals: false, ..LIST };
    let expected = if options.purpose == Purpose::List { &LIST } else { &WORDS_OF_AN_OPTION };
    let mut table = FileTable::open(source, options, expected)?;
    let columns = word_columns(&mut table, WORD_HEADINGS)?;
    let empty = if table.named.is_empty() { Cause::EmptyCell } else { Cause::EmptyNamedCell };
    let (verbatim, mut sums) = (options.verbatim(), Vec::new());
    let mut take =
        |entry: &str, report: &mut Report| sieve.sift(entry, report).map_or(Ok(()), &mut keep);
    let mut row = Row::default();
    loop {
        if columns.first() == 0 {
            table.read_bare_entries(&mut take)?;
        }
        if !table.read(&mut row)? {
            break;
        }
        if row.width() == 1 && columns.first() == 0 && is_normal_word(row.cell(0)) {
            take(row.cell(0), &mut table.report)?;
            continue;
        } else if add_to_sums(&mut sums, &row, &columns) && table.is_at_end()? {
            table.report.skip(Cause::Total, &row.joined());
            break;
        }
        let entries = columns.entries(&table, &row, &verbatim)?;
        if entries.is_empty() {
            table.report.skip(empty, &row.joined());
        }
        for entry in entries {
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

/// Adds the numbers of `row` to the `sums` of their columns. Returns whether it looks like their total.
fn add_to_sums(sums: &mut Vec<f64>, row: &Row, columns: &WordColumns) -> bool {
    let (name, mut is_their_total) = (row.cell(columns.first()), false);
    sums.resize(sums.len().max(row.width()), 0.0);
    for (cell, sum) in row.cells().zip(sums).filter(|(cell, _)| is_number(cell)) {
        let number =
            cell.parse().or_else(|_| cell.replace([',', '.', ' '], "").parse()).unwrap_or(0.0);
        is_their_total |= is_total(name, number, *sum);
        *sum += number;
    }
    is_their_total
}

/// Where the words of a table are.
pub(crate) enum WordColumns {
    These(Vec<usize>),
    /// In every cell that is no number.
    All,
}

/// The columns that are named; or every cell, if the file has no real columns; or else the one column of words.
pub(crate) fn word_columns(table: &mut FileTable, known: KnownHeadings) -> Result<WordColumns> {
    let has_no_header = table.named.is_empty() && table.headings.width() == 0 && !table.is_list;
    if has_no_header && table.sample.len() == 1 && !table.sample[0].filled().all(is_number) {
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
        return Ok(WordColumns::All);
    } else if has_no_header && table.shape == Shape::Text && are_ragged_words(&table.sample) {
        return Ok(WordColumns::All);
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
    let has_one_heading =
        table.headings.filled().count() == 1 && !table.headings.cell(0).is_empty();
    Ok(if has_one_heading && table.named.is_empty() {
        WordColumns::All
    } else {
        WordColumns::These(columns)
    })
}

impl WordColumns {
    pub fn first(&self) -> usize {
        match self {
            WordColumns::These(columns) => columns[0],
            WordColumns::All => 0,
        }
    }

    /// The entries in these columns of `row`. A cell may hold several.
    pub fn entries<'r>(
        &self,
        table: &FileTable,
        row: &'r Row,
        verbatim: &Verbatim,
    ) -> Result<Vec<&'r str>> {
        let is_wanted = |&column: &usize| !is_number(row.cell(column)) || row.filled().count() == 1;
        let columns = match self {
            WordColumns::All => &Vec::from_iter((0..row.width()).filter(is_wanted)),
            WordColumns::These(columns) => columns,
        };
        // A delimiter too many cannot move the first column, so a user who names that is safe.
        if matches!(self, WordColumns::These(_)) && table.named != [0] {
            table.check_width(row)?;
        }
        let mut entries = Vec::new();
        for &column in columns {
            table.check_no_date(row, column)?;
            for cell in row.items(column) {
                // Cutting `const W = ["cat", "cot"]` would lose just its first word, which is easy to miss.
                let is_code = || {
                    cell.split_once('=')
                        .is_some_and(|(_, value)| value.trim_start().starts_with('['))
                };
                if cell.contains(BETWEEN_ENTRIES) && !verbatim.includes(cell) && !is_code() {
                    let parts = typed::without_brackets(cell).split(BETWEEN_ENTRIES);
                    entries.extend(parts.map(|part| verbatim.entry(part.trim())));
                } else {
                    entries.push(verbatim.entry(cell));
                }
            }
        }
        entries.retain(|entry| !entry.is_empty());
        Ok(entries)
    }
}
