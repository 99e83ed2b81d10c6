//! `--measures` and `--nearest`: a word's neighbourhood by edit distance.

use std::io::Write;
use std::path::Path;

use crate::compiler::read_probes;
use crate::{Index, Measures};

use crate::cli::progress::with_progress;
use crate::cli::reports::{list_notes, warn};
use crate::cli::{Outcome, Status, open_input, print, shown, write_json};

pub fn table(index: &Index, path: &Path, threads: Option<u16>, json: bool) -> Outcome {
    let (probes, report) = read_probes(&shown(path), open_input(path)?, index)?;
    list_notes(&report);
    warn(&report);
    with_progress("arranging the words", |meter| {
        let rows = index
            .measure_all(&probes, threads.map(usize::from), |progress| meter.report(progress))?;
        meter.make_way(|| {
            print(|out| {
                if json {
                    return Ok(rows.iter().try_for_each(|row| write_json(out, row))?);
                }
                writeln!(out, "{}", Measures::TSV_HEADER)?;
                Ok(rows.iter().try_for_each(|row| writeln!(out, "{}", row.to_tsv()))?)
            })
        })
    })?;
    Ok(Status::Answered)
}

pub fn nearest(index: &Index, word: &str, limit: usize, json: bool) -> Outcome {
    let nearest = index.nearest(word, limit)?;
    print(|out| if json { Ok(nearest.iter().try_for_each(|near| write_json(out, near))?) } else { Ok(nearest
    .iter()
    .try_for_each(|near| writeln!(out, "{}\t{}", near.word, near.distance))?) })?;
    Ok(Status::Answered)
}
