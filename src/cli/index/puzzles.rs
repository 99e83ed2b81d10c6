//! `ladder-index puzzles`.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use crate::compiler::read_clues;
use crate::pairs::read_puzzle_ends;
use crate::{Index, Puzzle, PuzzleOptions};

use super::IndexArg;
use super::worksheet_file::WorksheetFile;
use crate::cli::progress::with_progress;
use crate::cli::reports::{announce, options_for, read_word_files};
use crate::cli::{
    Failure, FilterArgs, Outcome, Status, counted, open_pairs, print, say, shown, write_json,
};
use crate::questions::PuzzleQuestion;

const OUTPUT: &str = "What to write";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    #[command(flatten)]
    question: PuzzleQuestion,
    /// Take the ends only from the words in FILE
    #[arg(long, value_name = "FILE")]
    ends: Vec<PathBuf>,
    /// Leave out the puzzles in FILE, which is earlier output
    #[arg(long, value_name = "FILE")]
    skip: Vec<PathBuf>,

    /// Answer in JSON, one object on each line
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

    let number = arguments.question.number();
    let (mut drawn, mut for_worksheet) = (0, Vec::new());
    with_progress("finding the possible ends", |meter| -> Outcome<()> {
        let mut puzzles = index.puzzles(&options)?;
        let found =
            std::iter::from_fn(|| puzzles.next_with_progress(|progress| meter.report(progress)));
        for puzzle in found.take(number) {
            let puzzle = puzzle?;
            // The next may be minutes away, so each goes out as soon as it is found.
            match meter.make_way(|| print(|out| arguments.write(&puzzle, drawn == 0, out))) {
                Err(Failure::ClosedPipe) if arguments.worksheet.is_some() => {}
                written => written?,
            }
            if options.blanks && puzzle.pattern.is_none() {
                meter.make_way(|| note_missing_pattern(&puzzle));
            }
            if sheet.is_some() {
                for_worksheet.push(puzzle);
            }
            drawn += 1;
        }
        Ok(())
    })?;
    if let Some((path, sheet)) = arguments.worksheet.as_ref().zip(sheet).filter(|_| drawn > 0) {
        sheet.write(&index.worksheet(&for_worksheet, &clues))?;
        say(format_args!("wrote {}: {}", shown(path), counted(drawn, "puzzle")));
        note_missing_clues(&index, &for_worksheet, &clues);
    }
    if drawn < number {
        say(format_args!("found only {} of the {} asked for", counted(drawn, "puzzle"), number));
        return Ok(Status::Negative);
    }
    Ok(Status::Answered)
}

impl Arguments {
    fn options(&self, index: &Index) -> Outcome<PuzzleOptions> {
        let mut options = self.question.options();
        options.filter = self.filter.to_filter(index, options.natural)?;
        if !self.ends.is_empty() {
            options.ends = Some(read_word_files(&self.ends, &options_for(index))?);
        }
        for path in &self.skip {
            options.skip.extend(read_puzzle_ends(&shown(path), open_pairs(path)?)?);
        }
        Ok(options)
    }

    fn clues(&self, index: &Index) -> Outcome<Vec<(String, String)>> {
        let Some(path) = &self.clues else { return Ok(Vec::new()) };
        let (clues, report) = read_clues(path, &options_for(index))?;
        announce(path, HashSet::<_>::from_iter(clues.iter().map(|(word, _)| word)).len(), &report);
        Ok(clues)
    }

    fn write(&self, puzzle: &Puzzle, is_first: bool, out: &mut impl Write) -> Outcome<()> {
        if self.json {
            write_json(out, puzzle)?;
        } else if self.csv {
            // Under --blanks every row has the column, even a row that has no pattern.
            let mut puzzle = puzzle.clone();
            if self.question.options().blanks {
                puzzle.pattern.get_or_insert_default();
            }
            if is_first {
                writeln!(out, "{}", puzzle.csv_header())?;
            }
            writeln!(out, "{}", puzzle.to_csv())?;
        } else {
            let fields =
                [puzzle.date.clone(), Some(puzzle.ladder.join(" ")), puzzle.pattern.clone()];
            writeln!(out, "{}", Vec::from_iter(fields.into_iter().flatten()).join("\t"))?;
        }
        Ok(())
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
