//! Files of puzzles: starts, pairs of words, whole ladders, a table of them, or the command's own output.

pub(crate) mod bare;

use self::bare::{bare_puzzle, rungs};
use crate::files::bytes::source::Source;
use crate::files::options::ListOptions;
use crate::files::report::{Report, quote};
use crate::files::shapes::row::{ITEM, Row};
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::{
    KnownHeadings, WORD_HEADINGS, count_known, count_word_headings,
};
use crate::output::csv::split_clues;
use crate::{ClueSource, PuzzlePair, Result};

/// The headings of each field, in the order of [`FORM`]. A pattern is read only for its ends.
const FIELDS: KnownHeadings = &[
    &["from", "start", "source"],
    &["to", "end", "target"],
    &["title"],
    &["ladder", "solution"],
    &["clues"],
    &["theme"],
    &["clue_source"],
    &["date"],
    &["steps"],
    &["chain"],
    &["word_bank"],
    &["pattern"],
];
const FORM: &str = "FROM,TO,TITLE,LADDER,CLUES,THEME";

/// The other headings that the command writes.
const UNUSED: KnownHeadings =
    &[&["count", "rarest_rank", "detour", "everyday_count", "difficulty", "moves", "tasks"]];

const PUZZLES: Expected = Expected { beside: Beside::Words, is_header, trusts_capitals: false };

/// A row that could be a pair, such as `ladder,latter`, is not a header.
fn is_header(row: &Row) -> bool {
    let known = count_known(row, FIELDS) + count_known(row, UNUSED);
    known >= 2 || row.filled().count() == 1 && known + count_word_headings(row, WORD_HEADINGS) > 0
}

/// Reads starts, pairs or ladders, a table with the columns `from` and `to` or `ladder` and perhaps `title`,
/// `clues` and `theme`, or anything that `ladder-index puzzles` writes.
pub fn read_puzzles(source: Source, options: &ListOptions) -> Result<(Vec<PuzzlePair>, Report)> {
    let mut table = FileTable::open(source, options, &PUZZLES)?;
    // A file of one column, such as `ladder`, looks like a plain list. But a list of
    // single words has no header, even if it begins with `start`.
    let has_ladders = table.sample.iter().any(|row| rungs(row.cell(0), options).len() > 1);
    if table.is_list && has_ladders && table.sample.front().is_some_and(is_header) {
        (table.headings, table.is_list) = (table.sample.pop_front().unwrap_or_default(), false);
    }
    let columns = (table.headings.width() > 0 || !table.named.is_empty())
        .then(|| field_columns(&mut table))
        .transpose()?;
    table.hold_rows()?;
    let (mut row, mut puzzles) = (Row::default(), Vec::new());
    while table.read(&mut row)? {
        table.check_width(&row)?;
        let puzzle = match columns {
            Some(columns) => {
                columns[..2].iter().flatten().try_for_each(|&end| table.check_word(&row, end))?;
                headed_puzzle(&row, columns, options)
            }
            None => {
                bare_puzzle(&row, options).ok_or_else(|| table.error(row.line, unclear(&row)))?
            }
        };
        table.report.keep("", false);
        puzzles.push(PuzzlePair { line: row.line, ..puzzle });
    }
    Ok((puzzles, table.report))
}

fn unclear(row: &Row) -> String {
    format!(
        "it is not clear which words of {} are the puzzle\n  \
         Put a line of headings at the top, such as from,to,title. For just the first word of each row, add ::1 to the file's name",
        quote(&row.joined())
    )
}

/// The column of each of [`FIELDS`], where the table has one.
fn field_columns(table: &mut FileTable) -> Result<[Option<usize>; FIELDS.len()]> {
    table.check_named(FORM)?;
    let mut columns = [None; FIELDS.len()];
    for (field, headed) in
        table.headed(FIELDS, |column| !table.named.contains(&column)).into_iter().enumerate()
    {
        columns[field] = match table.named.get(field) {
            Some(&named) => Some(named),
            // `source` and `target` serve only where the usual headings are missing.
            None => table.only_one(
                vec![
                    headed
                        .iter()
                        .copied()
                        .filter(|&column| !matches!(&*table.heading(column), "source" | "target"))
                        .collect(),
                    headed,
                ],
                &format!("field \"{}\"", FIELDS[field][0]),
                "FROM,TO",
            )?,
        };
    }
    let [from, to, _, ladder, .., pattern] = &mut columns;
    let are_starts = table.named.len() == 1
        || table.width() == 1
            && (from.is_some() || count_word_headings(&table.headings, WORD_HEADINGS) > 0);
    if from.and(*to).or(*ladder).is_some() {
        *pattern = None;
    } else if are_starts {
        (*from, *pattern) = (from.or(Some(0)), None);
    } else if pattern.is_none() {
        return Err(table.error(None, table.doubt("no columns are headed from and to", "FROM,TO")));
    }
    let unused = table.columns(|column| {
        !columns.contains(&Some(column)) && table.filled(column).next().is_some()
    });
    if !unused.is_empty() {
        let name = |&column: &usize| match table.headings.cell(column) {
            "" => format!("column {}", column + 1),
            heading => quote(heading),
        };
        table.note(format!(
            "columns not used: {}",
            Vec::from_iter(unused.iter().map(name)).join(", ")
        ));
    }
    Ok(columns)
}

fn headed_puzzle(
    row: &Row,
    columns: [Option<usize>; FIELDS.len()],
    options: &ListOptions,
) -> PuzzlePair {
    // No row is that wide, so a missing column gives empty cells.
    let [
        from,
        to,
        title,
        ladder,
        clues,
        theme,
        clue_source,
        date,
        steps,
        chain,
        word_bank,
        pattern,
    ] = columns.map(|column| column.unwrap_or(usize::MAX));
    let filled = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let mut clues: Vec<_> = if row.cell(clues).starts_with(ITEM) {
        row.items(clues).map(filled).collect()
    } else {
        split_clues(row.cell(clues))
    };
    if clues.iter().all(Option::is_none) {
        clues.clear();
    }
    let words = |column| match row.cell(column) {
        cell if cell.starts_with(ITEM) => row.items(column).flat_map(filled).collect(),
        cell => rungs(cell, options),
    };
    let (from, to) = ends_of_pattern(row.cell(pattern)).unwrap_or((row.cell(from), row.cell(to)));
    let [from, to] = [from, to].map(|end| options.verbatim().entry(end));
    PuzzlePair {
        title: filled(row.cell(title)),
        theme: filled(row.cell(theme)),
        date: filled(row.cell(date)),
        steps: row.cell(steps).parse().ok(),
        ladder: words(ladder),
        chain: row.cell(chain).eq_ignore_ascii_case("true"),
        word_bank: words(word_bank),
        clues,
        clue_source: (row.cell(clue_source) == "dictionary").then_some(ClueSource::Dictionary),
        ..PuzzlePair::new(from, to)
    }
}

fn ends_of_pattern(pattern: &str) -> Option<(&str, &str)> {
    Some((pattern.split_once(',')?.0, pattern.rsplit_once(',')?.1))
}

/// A row's line number, start and target. Either word may be empty.
#[cfg(feature = "cli")]
pub(crate) type NumberedPair = (u64, String, String);

/// The pairs of a batch that is a table. They are in two named columns, or under `from` and `to`,
/// or else are all that the table has.
#[cfg(feature = "cli")]
pub(crate) fn read_pair_columns(source: Source) -> Result<Vec<NumberedPair>> {
    let mut table = FileTable::open(source, &ListOptions::for_lookup(None), &PUZZLES)?;
    let filled = table.columns(|column| table.filled(column).next().is_some());
    let (from, to) = match (&table.named[..], &table.headed(FIELDS, |_| true)[..2], &filled[..]) {
        (&[from, to], ..) => (from, to),
        ([], [from, to], _) if from.len() == 1 && to.len() == 1 => (from[0], to[0]),
        ([], _, &[from, to]) => (from, to),
        (.., []) => return Ok(Vec::new()),
        _ => return Err(table.error(None, table.doubt("a batch needs two columns", "FROM,TO"))),
    };
    table.hold_rows()?;
    let (mut row, mut pairs) = (Row::default(), Vec::new());
    while table.read(&mut row)? {
        pairs.push((
            row.line.unwrap_or(pairs.len() as u64 + 1),
            row.cell(from).into(),
            row.cell(to).into(),
        ));
    }
    Ok(pairs)
}
