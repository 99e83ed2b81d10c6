//! Pairs of words in two named columns of a table.

use std::path::Path;

use super::advice::Audience;
use super::run::{Advised, FileOptions, run_for_option};
use crate::Result;
use crate::compiler::read::{Head, Job, Reading, Row, Sink, Source};

/// A row's line number, start and target. Either word may be empty.
type NumberedPair = (u64, String, String);

/// The pairs of a table whose name ends in their two columns. `-` is standard input.
pub(crate) fn read_named_pairs(path: &Path) -> Result<Vec<NumberedPair>> {
    let (source, mut job) = (Source::open_or_stdin(path)?, Pairs::default());
    let reading = Reading { headings: &["from", "start"], ..Reading::default() };
    run_for_option(source, &reading, &FileOptions::default(), &mut job)?;
    Ok(job.pairs)
}

#[derive(Default)]
struct Pairs {
    columns: [usize; 2],
    pairs: Vec<NumberedPair>,
}

const WANTED: &str = "the start's column and the target's";

impl Job for Pairs {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        head.check_named(2, WANTED, sink)?;
        match head.named[..] {
            [from, to] => self.columns = [from, to],
            [_] => return Err(sink.error(None, format!("only one column is named; name {WANTED}"))),
            _ => {}
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        let row = row.reaching(self.columns[0].max(self.columns[1]));
        let [from, to] = self.columns.map(|column| row.cell(column).to_owned());
        sink.keep(&from);
        self.pairs.push((row.line.unwrap_or(self.pairs.len() as u64 + 1), from, to));
        Ok(())
    }
}

impl Advised for Pairs {
    fn audience(&self) -> Audience {
        Audience {
            takes_flags: false,
            shapes: "Pairs are a table with a start and a target in each row",
        }
    }
}
