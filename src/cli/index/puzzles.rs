//! `ladder-index puzzles`.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use crate::compiler::{read_clues, read_puzzle_pairs};
use crate::pairs::read_puzzle_ends;
use crate::{Index, Layout, Puzzle, PuzzleOptions, RefusedPair, WorksheetOptions, printable};

use super::IndexArg;
use super::worksheet_file::WorksheetFile;
use crate::cli::progress::with_progress;
use crate::cli::reports::{announce, options_for, read_word_files, warn};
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
    /// Set your own puzzles, in order: pairs of words, or a table of from, to, title, ladder and clues
    #[arg(long, value_name = "FILE", conflicts_with_all = ["related", "theme"])]
    pairs: Option<PathBuf>,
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
    /// How the worksheet shows each puzzle [default: grid]
    #[arg(long, value_enum, requires = "worksheet", help_heading = OUTPUT)]
    layout: Option<Layout>,
    /// The worksheet's heading
    #[arg(long, value_name = "TEXT", requires = "worksheet", help_heading = OUTPUT)]
    title: Option<String>,
    /// The worksheet's instructions
    #[arg(long, value_name = "TEXT", requires = "worksheet", help_heading = OUTPUT)]
    instructions: Option<String>,
    /// Use the clues in FILE, a table of word and clue, in place of the index's for those words
    #[arg(long, value_name = "FILE", help_heading = OUTPUT)]
    clues: Option<PathBuf>,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = arguments.index.open()?;
    let options = arguments.options(&index)?;
    let sheet = arguments.worksheet.as_deref().map(WorksheetFile::open).transpose()?;

    note_words("note: these words of --ends can end no puzzle", &index.unusable_ends(&options)?);

    let number = arguments.question.number(&options);
    let (mut drawn, mut for_worksheet) = (0, Vec::new());
    let refused = with_progress("finding the possible ends", |meter| -> Outcome<_> {
        let mut puzzles = index.puzzles(&options)?;
        let found =
            std::iter::from_fn(|| puzzles.next_with_progress(|progress| meter.report(progress)));
        for puzzle in found.take(number.unwrap_or(usize::MAX)) {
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
        Ok(puzzles.refused().to_vec())
    })?;
    if let Some((path, sheet)) = arguments.worksheet.as_ref().zip(sheet).filter(|_| drawn > 0) {
        let look = WorksheetOptions {
            layout: arguments.layout.unwrap_or_default(),
            title: arguments.title.clone(),
            instructions: arguments.instructions.clone(),
            clues: options.clues.clone(),
            clued: options.filter.is_clued(),
        };
        sheet.write(&index.worksheet_with(&for_worksheet, &look))?;
        say(format_args!("wrote {}: {}", shown(path), counted(drawn, "puzzle")));
        note_words("  no clue for", &index.rungs_without_clues(&for_worksheet, &look));
    }
    refused.iter().for_each(|pair| note_refusal(pair, &arguments, &options));
    if let Some(number) = number.filter(|&number| drawn < number) {
        say(format_args!("found only {} of the {} asked for", counted(drawn, "puzzle"), number));
        if options.on.is_none() {
            explain_shortage(&index, &options, drawn)?;
        }
        return Ok(Status::Negative);
    }
    Ok(if refused.is_empty() { Status::Answered } else { Status::Negative })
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
        if let Some(path) = &self.pairs {
            let (pairs, report) = read_puzzle_pairs(path)?;
            warn(&report);
            options.pairs = Some(pairs);
        }
        options.clues = self.clues(index)?;
        if self.clues.is_some()
            && self.worksheet.is_none()
            && !options.is_set()
            && !options.filter.is_clued()
        {
            return Err(Failure::Message(
                "--clues needs --worksheet, --clued, --pairs, --related or --rungs".into(),
            ));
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
    let why = if puzzle.ladder.len() > puzzle.steps + 1 {
        "its ladder is longer than par"
    } else {
        "a pattern has at most 32 rungs, and cannot show , ? or *"
    };
    say(format_args!(
        "note: no pattern from \"{}\" to \"{}\": {why}",
        printable(&puzzle.from),
        puzzle.to
    ));
}

fn note_words(what: &str, words: &[&str]) {
    const MOST_SHOWN: usize = 200;
    if !words.is_empty() {
        let more =
            words.len().checked_sub(MOST_SHOWN + 1).map(|more| format!(", and {} more", more + 1));
        let shown = printable(&words[..words.len().min(MOST_SHOWN)].join(" "));
        say(format_args!("{what}: {shown}{}", more.unwrap_or_default()));
    }
}

fn note_refusal(pair: &RefusedPair, arguments: &Arguments, options: &PuzzleOptions) {
    let line = options.pairs.as_ref().and_then(|pairs| pairs[pair.row - 1].line);
    let place = line.map_or_else(|| format!("row {}", pair.row), |line| format!("line {line}"));
    let file = arguments.pairs.as_deref().map(shown).unwrap_or_default();
    let [from, to] = [&pair.from, &pair.to].map(|end| printable(end));
    say(format_args!("{file}, {place}: no puzzle from \"{from}\" to \"{to}\": {}", pair.reason));
}

fn explain_shortage(index: &Index, options: &PuzzleOptions, found: usize) -> Outcome<()> {
    let demands = index.scarce_demands(options, found);
    if let Some(pairs) = &options.pairs {
        say(format_args!("  The file has {}", counted(pairs.len(), "pair")));
    } else if !demands.is_empty() {
        say(format_args!("  There would be more with a looser demand: {}", demands.join(", or ")));
    } else if options.is_related() {
        say(format_args!("  The index has {}", counted(index.pairs()?.len(), "related pair")));
    } else {
        say("  Loosening any one option gives no more: the words have too few ladders");
    }
    Ok(())
}
