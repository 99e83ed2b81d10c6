//! `--measures`: a table of neighbourhood measures for a file of probes.

use std::io::Write;
use std::path::Path;

use crate::compiler::read_probes;
use crate::output::csv::tab_separated_cell;
use crate::{Index, Measures};

use crate::cli::progress::with_progress;
use crate::cli::reports::{list_notes, warn};
use crate::cli::{Outcome, Status, print, write_json};

pub fn table(index: &Index, path: &Path, threads: Option<u16>, json: bool) -> Outcome {
    let (probes, report) = read_probes(path, index)?;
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
                Ok(rows.iter().try_for_each(|row| writeln!(out, "{}", to_tsv(row)))?)
            })
        })
    })?;
    Ok(Status::Answered)
}

/// The fields with tabs between them. A value that does not exist is empty.
fn to_tsv(row: &Measures) -> String {
    let fraction =
        |value: Option<f64>| value.map(|value| format!("{value:.4}")).unwrap_or_default();
    let Measures {
        letters,
        listed,
        substitutions,
        additions,
        deletions,
        transpositions,
        density,
        ..
    } = row;
    let [zipf, old20, neighbor_zipf, clustering] =
        [row.zipf, row.old20, row.neighbor_zipf, Some(row.clustering)].map(fraction);
    let commoner = row.commoner_neighbors.map(|count| count.to_string()).unwrap_or_default();
    format!(
        "{}\t{letters}\t{listed}\t{zipf}\t{substitutions}\t{additions}\t{deletions}\t{transpositions}\t\
             {density}\t{old20}\t{neighbor_zipf}\t{commoner}\t{clustering}",
        tab_separated_cell(&row.word)
    )
}
