//! `--measures` and `--matrix`: tables about a file of probes.

use std::io::Write;
use std::path::Path;

use crate::analysis::measure_columns::Cell;
use crate::cli::progress::with_progress;
use crate::cli::reports::{list_notes, warn};
use crate::cli::{Outcome, Status, print, say, write_json};
use crate::files::{ListOptions, Source, read_probes};
use crate::output::csv::tab_separated_cell;
use crate::{Index, MeasureOptions, Measures};

/// A whole file may be in another notation, and a few probes are enough to show that.
const MOST_NOTES: usize = 10;

fn probes_in(path: &Path, index: &Index) -> Outcome<Vec<String>> {
    let check = |probe: &str| index.probe_key(&index.lettering().normalize(probe)).map(drop);
    let (probes, report) =
        read_probes(Source::open_or_stdin(path)?, &ListOptions::for_lookup(Some(index)), check)?;
    list_notes(&report);
    warn(&report);
    let problems = probes.iter().filter_map(|probe| index.describe_unknown_sounds(probe));
    problems.take(MOST_NOTES).for_each(|problem| say(format_args!("note: {problem}")));
    Ok(probes)
}

pub fn table(
    index: &Index,
    path: &Path,
    options: MeasureOptions,
    threads: Option<usize>,
    json: bool,
) -> Outcome {
    let probes = probes_in(path, index)?;
    let rows = with_progress("arranging the words", |_, job| {
        index.measure_all(&probes, &options, &mut job.threads(threads))
    })?;
    print(|out| {
        if json {
            return Ok(rows.iter().try_for_each(|row| write_json(out, row))?);
        }
        let blank = Measures {
            has_network_columns: options.network,
            neighbors: options.neighbors.then(Vec::new),
            ..Measures::default()
        };
        writeln!(
            out,
            "{}",
            Vec::from_iter(blank.columns().iter().map(|&(heading, _)| heading)).join("\t")
        )?;
        for row in &rows {
            writeln!(
                out,
                "{}",
                Vec::from_iter(row.columns().iter().map(|(_, cell)| to_text(cell))).join("\t")
            )?;
        }
        Ok(())
    })?;
    Ok(Status::Answered)
}

/// A value that does not exist is empty.
fn to_text(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) => tab_separated_cell(text),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Whole(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        Cell::Fraction(number) => number.map(|number| format!("{number:.4}")).unwrap_or_default(),
        Cell::Words(words) => tab_separated_cell(&words.join(" ")),
    }
}

pub fn matrix(index: &Index, path: &Path, threads: Option<usize>, json: bool) -> Outcome {
    let probes = probes_in(path, index)?;
    let matrix = with_progress("finding the words", |_, job| {
        index.distance_matrix(&probes, &mut job.threads(threads))
    })?;
    print(|out| {
        if json {
            return Ok(write_json(out, &matrix)?);
        }
        let names = Vec::from_iter(matrix.words().iter().map(|word| tab_separated_cell(word)));
        writeln!(out, "word{}", String::from_iter(names.iter().map(|name| format!("\t{name}"))))?;
        for (name, row) in names.iter().zip(matrix.rows()) {
            write!(out, "{name}")?;
            for steps in row {
                match steps {
                    Some(steps) => write!(out, "\t{steps}")?,
                    None => out.write_all(b"\t")?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    })?;
    Ok(Status::Answered)
}
