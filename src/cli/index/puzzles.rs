//! `ladder-index puzzles`.

use std::collections::HashSet;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::compiler::read_clues;
use crate::pairs::read_puzzle_ends;
use crate::{Index, Puzzle, PuzzleOptions};

use super::worksheet_file::WorksheetFile;
use super::{IndexArg, parse_range};
use crate::cli::progress::with_progress;
use crate::cli::reports::{announce, options_for, read_word_files};
use crate::cli::{
    Failure, FilterArgs, Outcome, Status, counted, open_input, print, say, shown, write_json,
};

const OUTPUT: &str = "What to write";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    /// Set what an editor would: pleasant ends, everyday words, and varied steps
    #[arg(long)]
    natural: bool,
    /// The letters in both ends, such as 4 or 4-5 [default: any]
    #[arg(long, value_name = "N|N-M", value_parser = parse_range)]
    letters: Option<RangeInclusive<usize>>,
    /// The fewest steps between the ends, such as 5 or 4-7
    #[arg(long, value_name = "N|N-M", value_parser = parse_range)]
    #[arg(default_value = PuzzleOptions::default().steps.to_string())]
    steps: RangeInclusive<usize>,
    /// How many puzzles; a larger number extends the same sequence
    #[arg(long, value_name = "N", default_value_t = 1)]
    number: usize,
    /// Chooses the sequence
    #[arg(long, value_name = "N", default_value_t = PuzzleOptions::default().seed)]
    seed: u64,
    /// End every puzzle at WORD
    #[arg(long, value_name = "WORD")]
    to: Option<String>,
    /// Take the ends only from the words in FILE
    #[arg(long, value_name = "FILE")]
    ends: Vec<PathBuf>,
    /// Only puzzles that have exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// Leave out the puzzles in FILE, which is earlier output
    #[arg(long, value_name = "FILE")]
    skip: Vec<PathBuf>,

    /// Date the puzzles from DATE, such as 2027-01-04, each week from easiest to hardest
    #[arg(long, value_name = "DATE", help_heading = OUTPUT)]
    start: Option<String>,
    /// Add a pattern that shows few letters, and has just one filling
    #[arg(long, help_heading = OUTPUT)]
    blanks: bool,
    /// Answer in JSON, an object a line
    #[arg(long, help_heading = OUTPUT)]
    json: bool,
    /// Answer in CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = OUTPUT)]
    csv: bool,
    /// Also write the puzzles and their key as a web page to print
    #[arg(long, value_name = "FILE", help_heading = OUTPUT)]
    worksheet: Option<PathBuf>,
    /// Put the clues in FILE, a table of word and clue, on the worksheet
    #[arg(long, value_name = "FILE", requires = "worksheet", help_heading = OUTPUT)]
    clues: Option<PathBuf>,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = arguments.index.open()?;
    let (options, clues) = (arguments.options(&index)?, arguments.clues(&index)?);
    let sheet = arguments.worksheet.as_deref().map(WorksheetFile::open).transpose()?;
    arguments.filter.warn_if_natural(arguments.natural);

    let (mut drawn, mut for_worksheet) = (0, Vec::new());
    with_progress("finding the possible ends", |meter| -> Outcome<()> {
        let mut puzzles = index.puzzles(&options)?;
        let found =
            std::iter::from_fn(|| puzzles.next_with_progress(|progress| meter.report(progress)));
        for puzzle in found.take(arguments.number) {
            let puzzle = puzzle?;
            // The next may be minutes away, so each goes out as soon as it is found.
            match meter.make_way(|| print(|out| Ok(arguments.write(&puzzle, drawn == 0, out)?))) {
                Err(Failure::ClosedPipe) if arguments.worksheet.is_some() => {}
                written => written?,
            }
            if arguments.blanks && puzzle.pattern.is_none() {
                meter.make_way(|| note_missing_pattern(&puzzle));
            }
            for_worksheet.extend(arguments.worksheet.as_ref().map(|_| puzzle));
            drawn += 1;
        }
        Ok(())
    })?;
    if let Some((path, sheet)) = arguments.worksheet.as_ref().zip(sheet).filter(|_| drawn > 0) {
        sheet.write(&index.worksheet(&for_worksheet, &clues))?;
        say(format_args!("wrote {}: {}", shown(path), counted(drawn, "puzzle")));
        note_missing_clues(&index, &for_worksheet, &clues);
    }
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

impl Arguments {
    fn options(&self, index: &Index) -> Outcome<PuzzleOptions> {
        let mut options = PuzzleOptions::new(*self.steps.start(), self.seed);
        options.most_steps = Some(*self.steps.end());
        options.letters = self.letters.clone().unwrap_or(options.letters);
        (options.natural, options.unique, options.blanks) =
            (self.natural, self.unique, self.blanks);
        (options.to, options.start) = (self.to.clone(), self.start.clone());
        options.filter = self.filter.to_filter(index)?;
        if !self.ends.is_empty() {
            options.ends = Some(read_word_files(&self.ends, &options_for(index))?);
        }
        for path in &self.skip {
            options.skip.extend(read_puzzle_ends(&shown(path), open_input(path)?)?);
        }
        Ok(options)
    }

    fn clues(&self, index: &Index) -> Outcome<Vec<(String, String)>> {
        let Some(path) = &self.clues else { return Ok(Vec::new()) };
        let (clues, report) = read_clues(path, &options_for(index))?;
        announce(path, HashSet::<_>::from_iter(clues.iter().map(|(word, _)| word)).len(), &report);
        Ok(clues)
    }

    fn write(&self, puzzle: &Puzzle, is_first: bool, out: &mut impl Write) -> std::io::Result<()> {
        if self.json {
            write_json(out, puzzle)
        } else if self.csv {
            // Under --blanks every row has the column, even a row that has no pattern.
            let mut puzzle = puzzle.clone();
            if self.blanks {
                puzzle.pattern.get_or_insert_default();
            }
            let header = is_first.then(|| puzzle.csv_header());
            header.into_iter().chain([puzzle.to_csv()]).try_for_each(|line| writeln!(out, "{line}"))
        } else {
            let fields =
                [puzzle.date.clone(), Some(puzzle.ladder.join(" ")), puzzle.pattern.clone()];
            writeln!(out, "{}", Vec::from_iter(fields.into_iter().flatten()).join("\t"))
        }
    }
}

fn note_missing_pattern(puzzle: &Puzzle) {
    say(format_args!(
        "note: no pattern from \"{}\" to \"{}\": a pattern has at most 32 rungs, and cannot show , ? or *",
        puzzle.from, puzzle.to
    ));
}

fn note_missing_clues(index: &Index, puzzles: &[Puzzle], clues: &[(String, String)]) {
    let mut seen: HashSet<_> = clues.iter().map(|(word, _)| index.spell(word)).collect();
    let rungs = puzzles.iter().flat_map(|puzzle| puzzle.ladder.iter().take(puzzle.steps).skip(1));
    let missing =
        Vec::from_iter(rungs.filter(|word| seen.insert(index.spell(word))).map(String::as_str));
    if !clues.is_empty() && !missing.is_empty() {
        say(format_args!("  no clue for: {}", missing.join(" ")));
    }
}
