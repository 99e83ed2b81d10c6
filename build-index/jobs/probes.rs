//! Files of probes to measure, in which every entry is wanted, word or not.

use std::path::Path;

use super::advice::Audience;
use super::columns::{ITEM_HEADINGS, require_one_line};
use super::run::{Advised, FileOptions, run_for_option};
use super::words::SHAPES;
use crate::compiler::Report;
use crate::compiler::read::{Head, Job, Reading, Row, Sink, Source};
use crate::compiler::report::quote;
use crate::compiler::words::{MAX_WORDS, TOO_MANY_WORDS};
use crate::{Index, Result};

/// Every entry of a list of probes, in order, repeats too. `-` is standard input.
pub(crate) fn read_probes(path: &Path, index: &Index) -> Result<(Vec<String>, Report)> {
    let mut job = Probes { index, columns: Vec::new(), probes: Vec::new() };
    let reading = Reading { headings: ITEM_HEADINGS, ..Reading::default() };
    let report =
        run_for_option(Source::open_or_stdin(path)?, &reading, &FileOptions::default(), &mut job)?;
    Ok((job.probes, report))
}

struct Probes<'a> {
    index: &'a Index,
    columns: Vec<usize>,
    probes: Vec<String>,
}

impl Job for Probes<'_> {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        head.check_named(usize::MAX, "", sink)?;
        self.columns.clone_from(&head.named);
        if self.columns.is_empty() {
            let choice = head.column_of_items(&[]);
            head.warn_of_doubts(&[(&choice, "probes")], sink);
            self.columns.push(choice.column);
        }
        head.note_layout(&self.columns, "", sink);
        Ok(())
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        let cells = self.columns.iter().flat_map(|&column| row.reaching(column).items(column));
        // With one column, an empty probe keeps the output in step with the input's rows.
        for probe in cells.filter(|probe| self.columns.len() == 1 || !probe.is_empty()) {
            require_one_line(row, probe, sink)?;
            if let Err(error) = self.index.probe_key(&self.index.lettering().normalize(probe)) {
                return Err(
                    sink.error(row.line, format!("{error}\n  The probe is {}", quote(probe)))
                );
            }
            sink.keep(probe);
            self.probes.push(probe.to_owned());
        }
        if self.probes.len() > MAX_WORDS { Err(TOO_MANY_WORDS) } else { Ok(()) }
    }
}

impl Advised for Probes<'_> {
    fn audience(&self) -> Audience {
        Audience { takes_flags: false, shapes: SHAPES }
    }
}
