//! `ladder-index puzzles`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use word_ladder::PuzzleOptions;
use word_ladder::pairs::read_puzzle_ends;

use super::{IndexArg, parse_letters};
use crate::common::{
    FilterArgs, Outcome, Status, counted, open_input, print, say, shown, write_json,
};
use crate::progress::with_progress;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    /// The letters in both ends, such as 4 or 4-5 [default: any]
    #[arg(long, value_name = "N|N-M", value_parser = parse_letters)]
    letters: Option<RangeInclusive<usize>>,
    /// The fewest steps between the ends
    #[arg(long, value_name = "N", default_value_t = PuzzleOptions::default().steps)]
    steps: usize,
    /// How many puzzles; a larger number extends the same sequence
    #[arg(long, value_name = "N", default_value_t = 1)]
    number: usize,
    /// Chooses the sequence
    #[arg(long, value_name = "N", default_value_t = PuzzleOptions::default().seed)]
    seed: u64,
    /// Only puzzles that have exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// Leave out the puzzles in FILE, which is earlier output
    #[arg(long, value_name = "FILE")]
    skip: Vec<PathBuf>,
    /// Answer in JSON, an object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = arguments.index.open()?;
    let mut options = PuzzleOptions::new(arguments.steps, arguments.seed);
    options.letters = arguments.letters.unwrap_or(options.letters);
    options.unique = arguments.unique;
    options.filter = arguments.filter.to_filter(&index)?;
    for path in &arguments.skip {
        options.skip.extend(read_puzzle_ends(&shown(path), open_input(path)?)?);
    }

    let mut drawn = 0;
    with_progress("finding the possible ends", |meter| -> Outcome<()> {
        let mut puzzles = index.puzzles(&options)?;
        let found =
            std::iter::from_fn(|| puzzles.next_with_progress(|progress| meter.report(progress)));
        for puzzle in found.take(arguments.number) {
            let puzzle = puzzle?;
            // The next may be minutes away, so each goes out as soon as it is found.
            meter.make_way(|| {
                print(|out| match arguments.json {
                    true => Ok(write_json(out, &puzzle)?),
                    false => Ok(writeln!(out, "{}", puzzle.ladder.join(" "))?),
                })
            })?;
            drawn += 1;
        }
        Ok(())
    })?;
    if drawn < arguments.number {
        say(format_args!(
            "found only {} of the {} asked for",
            counted(drawn, "puzzle"),
            arguments.number
        ));
        return Ok(Status::Negative);
    }
    Ok(Status::Answered)
}
