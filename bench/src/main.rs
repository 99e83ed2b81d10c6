//! The benchmark. Run it through `bench/run`. It prints Markdown, and fails on a wrong answer.

mod builds;
mod chart;
mod contender;
mod dictionary;
mod game;
mod natural;
mod peers;
mod processes;
mod queries;
mod setting;
mod sounds;
mod summary;
mod textbook;
mod timing;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use word_ladder::{Index, Moves};

use dictionary::Dictionary;
use processes::Commands;

#[derive(Parser)]
struct Arguments {
    /// Plain UTF-8 word lists, read as with --skip-capitalized. The summary also has the first with add-remove
    lists: Vec<PathBuf>,
    /// The folder that holds ladder-index and ladder-query
    #[arg(long, default_value = "target/release")]
    commands: PathBuf,
    /// A folder that holds another release's commands, whose batch is timed too
    #[arg(long, value_name = "FOLDER")]
    baseline: Option<PathBuf>,
    /// Run only these parts
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// The seconds that a slow contender may spend on one kind of pair
    #[arg(long, default_value_t = 3.0)]
    seconds: f64,
    /// An index with counts, on which natural ladders are timed too
    #[arg(long, value_name = "INDEX")]
    natural: Vec<PathBuf>,
    /// Draw the summary as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Run this command, and print its peak memory
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    peak_memory_of: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Summary,
    Builds,
    Processes,
    Queries,
    Textbook,
    Scaling,
    Natural,
    Game,
    Setting,
    Sounds,
    Hypercube,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if !arguments.peak_memory_of.is_empty() {
        return processes::print_peak_memory(&arguments.peak_memory_of);
    }
    let wants = |part| arguments.only.is_empty() || arguments.only.contains(&part);
    let commands = Commands::new(&arguments.commands)?;
    let baseline = arguments.baseline.as_deref().map(Commands::new).transpose()?;
    let mut lines = Vec::new();
    for (position, path) in arguments.lists.iter().enumerate() {
        println!("\n### {}\n", path.file_name().unwrap_or_default().display());
        if wants(Part::Builds) {
            builds::run(path, &commands)?;
        }
        if wants(Part::Game) && position + 1 == arguments.lists.len() {
            ensure!(commands.build(path, "32").output()?.status.success(), "the build failed");
            game::run(&Index::open(commands.index())?, &[])?;
        }
        if arguments.only == [Part::Builds] || arguments.only == [Part::Game] {
            continue;
        }
        let dictionary = Dictionary::read(path, Moves::CHANGE)?;
        let pairs = dictionary.connected_pairs()?;
        if wants(Part::Summary) {
            lines.push(summary::run(path, Moves::CHANGE, &dictionary, &pairs, arguments.seconds)?);
        }
        if wants(Part::Summary) && position == 0 {
            let one_letter = Moves::CHANGE | Moves::ADD_REMOVE;
            for moves in [one_letter, one_letter | Moves::TWO_LETTERS] {
                let wider = Dictionary::read(path, moves)?;
                lines.push(summary::run(
                    path,
                    moves,
                    &wider,
                    &wider.connected_pairs()?,
                    arguments.seconds,
                )?);
            }
        }
        if wants(Part::Processes) {
            processes::run(path, &pairs, &commands, baseline.as_ref())?;
        }
        if wants(Part::Queries) {
            queries::run(path, &dictionary, &pairs, arguments.seconds, wants(Part::Textbook))?;
        }
        if wants(Part::Sounds) && position == 0 {
            sounds::run(&dictionary, &pairs, arguments.seconds)?;
        }
        if wants(Part::Scaling) && position + 1 == arguments.lists.len() {
            builds::scaling(&dictionary, &commands)?;
        }
    }
    if !lines.is_empty() {
        println!("\n{}", summary::HEADER);
        lines.iter().for_each(|line| println!("{}", line.text));
        let means = Vec::from_iter(lines.into_iter().map(|line| (line.name, line.means)));
        arguments
            .chart
            .as_ref()
            .map_or(Ok(()), |chart| std::fs::write(chart, chart::draw(&means)))?;
    }
    if wants(Part::Game) {
        game::run(&Index::english(), &[4, 5])?;
    }
    if wants(Part::Natural) {
        natural::run("built-in English", &Index::english())?;
        for path in &arguments.natural {
            natural::run(&path.display().to_string(), &Index::open(path)?)?;
        }
    }
    if wants(Part::Hypercube) {
        builds::hypercube()?;
    }
    if wants(Part::Setting) {
        setting::run(&commands)?;
    }
    Ok(())
}
