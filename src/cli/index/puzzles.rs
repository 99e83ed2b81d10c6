//! `ladder-index puzzles`.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::compiler::{Input, parts};
use crate::files::{ListOptions, NO_CLUE_FITS, Source, read_clues, read_puzzles};
use crate::{
    Index, Job, Layout, Puzzle, PuzzleOptions, PuzzlePair, Redrawn, RefusedPair, Shortage,
    WorksheetOptions, printable,
};

use super::worksheet_file::WorksheetFile;
use super::{IndexArg, puzzle_csv};
use crate::cli::progress::with_progress;
use crate::cli::reports::{announce, list_notes, read_word_files, warn};
use crate::cli::{
    Failure, FilterArgs, Outcome, Status, counted, open_index, print, say, shown, write_json,
};
use crate::questions::PuzzleQuestion;

const OUTPUT: &str = "What to write";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    #[command(flatten)]
    question: PuzzleQuestion,
    /// Draw from all the words, even rare and accept-only ones
    #[arg(long, overrides_with = "natural")]
    no_natural: bool,
    /// Give every puzzle as it is drawn, however like a recent one it is
    #[arg(long, overrides_with = "varied")]
    no_varied: bool,
    /// Set your own puzzles, in order: words to start from, pairs of words, or a table of from, to, title, ladder and clues
    #[arg(long, value_name = "FILE", conflicts_with_all = ["related", "theme"])]
    pairs: Option<PathBuf>,
    /// Take the ends only from the words in FILE
    #[arg(long, value_name = "FILE")]
    ends: Vec<PathBuf>,
    /// Mend the calendar in FILE: keep each puzzle on its day while its words are allowed and its par holds, and draw the other days
    #[arg(long, value_name = "FILE", conflicts_with = "pairs")]
    keep: Option<PathBuf>,
    /// Leave out the puzzles in FILE, which is earlier output
    #[arg(long, value_name = "FILE")]
    skip: Vec<PathBuf>,

    /// Answer in JSON, one object on each line
    #[arg(long, help_heading = OUTPUT)]
    json: bool,
    /// Answer in CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = OUTPUT)]
    csv: bool,
    /// Also write the puzzles and their key as a web page to print; - writes only that page, to standard output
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
    let index = open_index(arguments.index.index.as_deref(), arguments.filter.moves)?;
    let options = arguments.options(&index)?;
    let sheet = arguments.worksheet.as_deref().map(WorksheetFile::open).transpose()?;

    note_words("note: these words of --ends can end no puzzle", &index.unusable_ends(&options)?);

    let number = arguments.question.number(&options);
    let (mut drawn, mut last_day, mut for_worksheet) = (0, None, Vec::new());
    let puzzles = with_progress("finding the possible ends", |meter, job| -> Outcome<_> {
        let mut puzzles = index.puzzles(&options)?;
        let found = std::iter::from_fn(|| puzzles.next_in(job));
        for puzzle in found.take(number.unwrap_or(usize::MAX)) {
            let puzzle = puzzle?;
            // The next may be minutes away, so each goes out as soon as it is found.
            match meter
                .make_way(|| print(|out| arguments.write(&puzzle, &options, drawn == 0, out)))
            {
                Err(Failure::ClosedPipe) if arguments.worksheet.is_some() => {}
                written => written?,
            }
            if options.blanks && puzzle.pattern.is_none() {
                meter.make_way(|| note_missing_pattern(&puzzle));
            }
            last_day.clone_from(&puzzle.date);
            if sheet.is_some() {
                for_worksheet.push(puzzle);
            }
            drawn += 1;
        }
        Ok(puzzles)
    })?;
    if let Some((path, sheet)) = arguments.worksheet.as_ref().zip(sheet).filter(|_| drawn > 0) {
        let look = WorksheetOptions {
            layout: arguments.layout.unwrap_or_default(),
            title: arguments.title.clone(),
            instructions: arguments.instructions.clone(),
            clues: options.clues.clone(),
            clued: options.filter.is_clued(),
        };
        sheet.write(&index.worksheet(&for_worksheet, &look)?)?;
        let place =
            if arguments.prints_worksheet() { "standard output".into() } else { shown(path) };
        say(format_args!("wrote {place}: {}", counted(drawn, "puzzle")));
        note_words("  no clue for", &index.rungs_without_clues(&for_worksheet, &look)?);
    }
    for Redrawn { date, reason } in puzzles.redrawn_among(last_day.as_deref()) {
        let why = reason.map_or("it had none".into(), |reason| reason.to_string());
        say(format_args!("{date} has a new puzzle: {why}"));
    }
    let refused = puzzles.refused();
    refused.iter().for_each(|pair| note_refusal(pair, &arguments, &options));
    if let Some(number) = number.filter(|&number| drawn < number) {
        say(format_args!("found only {} of the {} asked for", counted(drawn, "puzzle"), number));
        explain_shortage(&index, &options, &puzzles.shortage(&Job::new())?)?;
        return Ok(Status::Negative);
    }
    Ok(if refused.is_empty() { Status::Answered } else { Status::Negative })
}

impl Arguments {
    fn options(&self, index: &Index) -> Outcome<PuzzleOptions> {
        if self.prints_worksheet() && (self.json || self.csv) {
            let problem =
                "--worksheet - takes standard output, so it cannot go with --json or --csv";
            return Err(Failure::Message(problem.into()));
        }
        let mut options = self.question.options.clone();
        options.natural = self.no_natural.then_some(false).or(options.natural);
        options.varied = self.no_varied.then_some(false).or(options.varied);
        options.filter = self.filter.to_filter(index, options.is_natural_on(index))?;
        if !self.ends.is_empty() {
            options.ends = Some(read_word_files(&self.ends, index, parts::ends)?);
        }
        for path in &self.skip {
            options.skip.extend(ends_to_skip(path, index)?);
        }
        if let Some(path) = &self.pairs {
            let pairs = puzzles_in(path, index)?;
            if pairs.is_empty() {
                let problem = "it has no pair\n  Puzzles are two words on each line, or a table with the headings from and to";
                return Err(Failure::about(path, problem));
            }
            options.pairs = Some(pairs);
        }
        options.keep = self.keep.as_deref().map(|path| puzzles_in(path, index)).transpose()?;
        options.clues = self.clues(index)?;
        Ok(options)
    }

    fn prints_worksheet(&self) -> bool {
        self.worksheet.as_ref().is_some_and(|path| path == "-")
    }

    fn clues(&self, index: &Index) -> Outcome<Vec<(String, String)>> {
        let Some(path) = &self.clues else { return Ok(Vec::new()) };
        let read = |source: Source| {
            let (clues, report) = read_clues(source, &ListOptions::for_lookup(Some(index)))?;
            let words = HashSet::<_>::from_iter(clues.iter().map(|(word, _)| word));
            announce(path, words.len(), &report);
            for word in words {
                if index.contains(word)? {
                    return Ok(clues);
                }
            }
            Err(crate::Error::bad_input(&shown(path), None, NO_CLUE_FITS))
        };
        Ok(Input::File(path.into()).open()?.into_value(read, parts::required_clues)?)
    }

    fn write(
        &self,
        puzzle: &Puzzle,
        options: &PuzzleOptions,
        is_first: bool,
        out: &mut impl Write,
    ) -> Outcome<()> {
        if self.prints_worksheet() {
            return Ok(());
        } else if self.json {
            write_json(out, puzzle)?;
        } else if self.csv {
            let (headings, cells): (Vec<_>, Vec<_>) =
                puzzle_csv::cells(puzzle, options).into_iter().unzip();
            if is_first {
                writeln!(out, "{}", headings.join(","))?;
            }
            writeln!(out, "{}", cells.join(","))?;
        } else {
            let fields = [
                puzzle.date.as_deref().map(printable),
                Some(puzzle.ladder.join(" ")),
                puzzle.pattern.clone(),
            ];
            writeln!(out, "{}", Vec::from_iter(fields.into_iter().flatten()).join("\t"))?;
        }
        Ok(())
    }
}

fn puzzles_in(path: &Path, index: &Index) -> Outcome<Vec<PuzzlePair>> {
    let read = |source: Source| {
        let (puzzles, report) = read_puzzles(source, &ListOptions::for_lookup(Some(index)))?;
        say(format_args!("{}: read {}", shown(path), counted(puzzles.len(), "puzzle")));
        list_notes(&report);
        warn(&report);
        Ok(puzzles)
    };
    Ok(Input::File(path.into()).open()?.into_value(read, Index::pairs)?)
}

/// A row that lacks an end would skip nothing, so it is an error.
fn ends_to_skip(path: &Path, index: &Index) -> Outcome<Vec<(String, String)>> {
    let ends = |puzzle: &PuzzlePair| match puzzle.ends() {
        ["", _] | [_, ""] => {
            let problem = "expected a puzzle, with a start and a target";
            Err(crate::Error::bad_input(&shown(path), puzzle.line, problem).into())
        }
        [from, to] => Ok((from.into(), to.into())),
    };
    puzzles_in(path, index)?.iter().map(ends).collect()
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
    let to = if to.is_empty() { to } else { format!(" to \"{to}\"") };
    say(format_args!("{file}, {place}: no puzzle from \"{from}\"{to}: {}", pair.reason));
}

fn explain_shortage(index: &Index, options: &PuzzleOptions, shortage: &Shortage) -> Outcome<()> {
    if options.on.is_some() {
        say(format_args!("  The calendar ends after {}", counted(shortage.found, "day")));
    }
    if let Some(pairs) = &options.pairs {
        say(format_args!("  The file has {}", counted(pairs.len(), "pair")));
    } else if options.is_related() && shortage.demands.is_empty() {
        say(format_args!("  The index has {}", counted(index.pairs()?.len(), "related pair")));
    } else {
        say(format_args!("  {}", shortage.advice(|name| format!("--{name}"), "--no-natural")));
    }
    Ok(())
}
