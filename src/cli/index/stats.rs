//! `ladder-index stats`.

use std::io::{self, Write};

use crate::{GraphStats, Stats, printable};

use super::IndexArg;
use crate::cli::progress::with_progress;
use crate::cli::{Outcome, Status, print, write_json};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = arguments.index.open()?;
    let stats = with_progress("counting words", |_, job| index.stats(job))?;
    print(
        |out| {
            if arguments.json { Ok(write_json(out, &stats)?) } else { Ok(describe(out, &stats)?) }
        },
    )?;
    Ok(Status::Answered)
}

fn describe(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let headings = ["letters", "words", "edges", "components", "isolated", "largest"];
    let headings = (headings.map(String::from), "best connected".into(), "longest ladder".into());
    let rows: Vec<_> = [headings]
        .into_iter()
        .chain(stats.by_length.iter().chain([&stats.overall]).map(row))
        .collect();
    let best_width = rows.iter().map(|(_, best, _)| best.chars().count()).max().unwrap_or(0);
    for ([letters, words, edges, components, isolated, largest], best, longest) in rows {
        let numbers = format!(
            "{letters:>7} {words:>8} {edges:>9} {components:>10} {isolated:>8} {largest:>8}"
        );
        writeln!(
            out,
            "{}",
            printable(format!("{numbers}  {best:best_width$}  {longest}").trim_end())
        )?;
    }

    let GraphStats { best_connected, longest_ladder, .. } = &stats.overall;
    if !best_connected.is_empty() {
        let best: Vec<_> =
            best_connected.iter().map(|b| format!("{} ({})", b.word, b.neighbors)).collect();
        writeln!(out, "\nbest connected: {}", printable(&best.join(", ")))?;
        writeln!(out, "longest shortest ladder: {}", printable(&longest_ladder.join(" ")))?;
    }
    Ok(())
}

fn row(stats: &GraphStats) -> ([String; 6], String, String) {
    let numbers = [
        stats.letters.map_or("all".into(), |letters| letters.to_string()),
        stats.words.to_string(),
        stats.edges.to_string(),
        stats.components.to_string(),
        stats.isolated_words.to_string(),
        stats.largest_component.to_string(),
    ];
    let best =
        stats.best_connected.first().map(|best| format!("{} ({})", best.word, best.neighbors));
    let longest = match &stats.longest_ladder[..] {
        [from, .., to] => format!("{} words, {from} to {to}", stats.longest_ladder.len()),
        _ => String::new(),
    };
    (numbers, best.unwrap_or_default(), longest)
}
