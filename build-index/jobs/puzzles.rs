//! A setter's own puzzles: pairs of words, whole ladders, or a table of them with titles and clues.

use std::path::Path;

use super::advice::Audience;
use super::run::{Advised, FileOptions, run_for_option};
use crate::compiler::Report;
use crate::compiler::read::{Beside, Head, Job, Reading, Row, Sink, Source, is_number};
use crate::compiler::sieve::is_word;
use crate::input::cells::{Cells, Dialect};
use crate::output::csv::split_clues;
use crate::{Error, PuzzlePair, Result};

/// The headings of each field, in the order in which their columns are named after `::`.
const FIELDS: [&[&str]; 6] =
    [&["from", "start"], &["to", "end", "target"], &["title"], &["ladder"], &["clues"], &["theme"]];

/// Reads pairs, or a table with the columns `from`, `to` and optionally `title`, `ladder`, `clues`
/// and `theme`, or the output of `ladder-index puzzles`. `-` is standard input.
pub fn read_puzzle_pairs(path: impl AsRef<Path>) -> Result<(Vec<PuzzlePair>, Report)> {
    let (source, mut job) =
        (Source::open_or_stdin(path.as_ref())?.allowing_json(), Puzzles::default());
    let name = source.name.clone();
    let reading = Reading {
        beside: Beside::Text,
        headings: &["from", "start", "ladder"],
        ..Reading::default()
    };
    let report = run_for_option(source, &reading, &FileOptions::default(), &mut job)?;
    if job.pairs.is_empty() {
        return Err(Error::bad_input(&name, None, format!("it has no pair\n  {SHAPES}")));
    }
    Ok((job.pairs, report))
}

const SHAPES: &str = "Puzzles are two words on each line, or a table with the headings from and to";

#[derive(Default)]
struct Puzzles {
    /// The column of each of [`FIELDS`].
    columns: [Option<usize>; 6],
    /// Whether the file has no known headings, so that each row is read for what it holds.
    is_bare: bool,
    pairs: Vec<PuzzlePair>,
}

/// The words of a cell, which spaces separate.
fn words(cell: &str) -> impl Iterator<Item = String> {
    Cells::new(cell, Dialect::Loose).map(|word| word.text.into_owned())
}

/// A row with no header is two words, perhaps with a title, or else a whole ladder.
fn bare_pair(row: &Row) -> PuzzlePair {
    // Plain output puts a date before the ladder, and a pattern after it.
    let cells = row.cells().filter(|cell| {
        !(cell.is_empty()
            || is_number(cell)
            || cell.matches(',').count() > 1 && !cell.contains(' '))
    });
    let (mut ladder, mut title) = (Vec::new(), None);
    for cell in cells {
        if ladder.len() >= 2 && (cell.contains(' ') || row.filled() == 3) {
            title.get_or_insert_with(|| cell.to_owned());
        } else {
            ladder.extend(words(cell));
        }
    }
    let pair = match &ladder[..] {
        [from] => PuzzlePair::new(from, ""),
        [from, to] => PuzzlePair::new(from, to),
        _ => PuzzlePair { ladder, ..PuzzlePair::default() },
    };
    PuzzlePair { title, ..pair }
}

impl Job for Puzzles {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        head.check_named(
            FIELDS.len(),
            "from, to, title, ladder, clues and theme, in that order",
            sink,
        )?;
        self.columns = std::array::from_fn(|field| {
            let by_heading = head
                .headed_as(FIELDS[field])
                .into_iter()
                .find(|column| !head.named.contains(column));
            head.named.get(field).copied().or(by_heading)
        });
        let [from, to, _, ladder, ..] = self.columns;
        self.is_bare = from.and(to).or(ladder).is_none();
        if !self.is_bare {
            head.note_layout(&Vec::from_iter([from, to, ladder].into_iter().flatten()), "", sink);
        } else if head.headings.width() == 2
            && head.headings.line.is_some()
            && head.headings.cells().all(is_word)
        {
            // A first pair such as `word,game` only looks like a header.
            self.pairs.push(PuzzlePair { line: head.headings.line, ..bare_pair(&head.headings) });
        } else if head.headings.width() > 0 {
            let problem = format!(
                "no columns are headed from and to\n  Name them, as in {}",
                head.naming(sink.name, &[0, 1])
            );
            return Err(sink.error(head.headings.line, problem));
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        sink.keep("");
        if self.is_bare {
            self.pairs.push(PuzzlePair { line: row.line, ..bare_pair(row) });
            return Ok(());
        }
        // No row is that wide, so a missing column gives empty cells.
        let [from, to, title, ladder, clues, theme] =
            self.columns.map(|column| column.unwrap_or(usize::MAX));
        let filled = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let mut clues: Vec<_> = if row.has_items(clues) {
            row.items(clues).map(filled).collect()
        } else {
            split_clues(row.cell(clues))
        };
        if clues.iter().all(Option::is_none) {
            clues.clear();
        }
        self.pairs.push(PuzzlePair {
            title: filled(row.cell(title)),
            theme: filled(row.cell(theme)),
            ladder: row.items(ladder).flat_map(str::split_whitespace).map(String::from).collect(),
            clues,
            line: row.line,
            ..PuzzlePair::new(row.cell(from), row.cell(to))
        });
        Ok(())
    }
}

impl Advised for Puzzles {
    fn audience(&self) -> Audience {
        Audience { takes_flags: false, shapes: SHAPES }
    }
}
