//! How `puzzles` and `chains` write what they find: as lines, JSON, CSV or a worksheet.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use super::puzzle_csv::{self, Columns};
use super::worksheet_file::WorksheetFile;
use crate::cli::reports::announce;
use crate::cli::{Failure, Outcome, Status, counted, print, say, shown, write_json};
use crate::compiler::{Input, parts};
use crate::files::{ListOptions, NO_CLUE_FITS, Source, read_clues};
use crate::{Index, Layout, Paper, Puzzle, WorksheetOptions, printable};

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "What to write")]
pub struct OutputArgs {
    /// Answer in JSON, one object on each line
    #[arg(long)]
    json: bool,
    /// Answer in CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write a web page to print, with a key; - writes only that page, to standard output
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// How the worksheet shows each ladder [default: grid, or for chains classroom]
    #[arg(long, value_enum, requires = "worksheet")]
    layout: Option<Layout>,
    /// The size of its paper [default: 6x9 for a book, and otherwise it fits A4 and Letter]
    #[arg(long, value_enum, value_name = "SIZE", requires = "worksheet", ignore_case = true)]
    paper: Option<Paper>,
    /// The worksheet's heading
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    title: Option<String>,
    /// The worksheet's instructions
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    instructions: Option<String>,
    /// Use the clues in FILE, a table of word and clue, in place of the index's for those words
    #[arg(long, value_name = "FILE")]
    clues: Option<PathBuf>,
}

/// Prints puzzles as they come, and keeps them for any worksheet.
pub struct Output<'a> {
    arguments: &'a OutputArgs,
    columns: Columns,
    sheet: Option<(WorksheetFile, Vec<Puzzle>)>,
    pub written: usize,
}

impl OutputArgs {
    /// Fails, before any puzzle is drawn, if the output could not be written.
    pub fn open(&self, columns: Columns) -> Outcome<Output<'_>> {
        if self.prints_worksheet() && (self.json || self.csv) {
            let problem =
                "--worksheet - takes standard output, so it cannot go with --json or --csv";
            return Err(Failure::Message(problem.into()));
        }
        let file = self.worksheet.as_deref().map(WorksheetFile::open).transpose()?;
        Ok(Output {
            arguments: self,
            columns,
            sheet: file.map(|file| (file, Vec::new())),
            written: 0,
        })
    }

    fn prints_worksheet(&self) -> bool {
        self.worksheet.as_ref().is_some_and(|path| path == "-")
    }

    pub fn clues(&self, index: &Index) -> Outcome<Vec<(String, String)>> {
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
}

impl Output<'_> {
    pub fn add(&mut self, puzzle: Puzzle) -> Outcome<()> {
        match print(|out| self.write(&puzzle, out)) {
            Err(Failure::ClosedPipe) if self.sheet.is_some() => {}
            written => written?,
        }
        self.written += 1;
        if let Some((_, puzzles)) = &mut self.sheet {
            puzzles.push(puzzle);
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, out: &mut impl Write) -> Outcome<()> {
        if self.arguments.prints_worksheet() {
            return Ok(());
        } else if self.arguments.json {
            write_json(out, puzzle)?;
        } else if self.arguments.csv {
            let (headings, cells): (Vec<_>, Vec<_>) =
                puzzle_csv::cells(puzzle, self.columns).into_iter().unzip();
            if self.written == 0 {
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

    /// Lets a grid put ladders of one height side by side. It is for puzzles whose order means nothing.
    pub fn sort_grid(&mut self) {
        if let (Some((_, puzzles)), None | Some(Layout::Grid)) =
            (&mut self.sheet, self.arguments.layout)
        {
            puzzles.sort_by_key(|puzzle| puzzle.ladder.len());
        }
    }

    /// Writes any worksheet. `clued` is whether the filter asks for clues. It is negative if a puzzle is left out.
    pub fn finish(self, index: &Index, clues: &[(String, String)], clued: bool) -> Outcome {
        let OutputArgs { worksheet, layout, paper, title, instructions, .. } = self.arguments;
        let Some((path, (file, puzzles))) = worksheet.as_ref().zip(self.sheet) else {
            return Ok(Status::Answered);
        };
        let are_chains = puzzles.iter().all(|puzzle| puzzle.chain);
        let look = WorksheetOptions {
            layout: layout.unwrap_or(if are_chains { Layout::Classroom } else { Layout::Grid }),
            paper: *paper,
            title: title.clone(),
            instructions: instructions.clone(),
            clues: clues.into(),
            clued,
        };
        let printed = puzzles.iter().filter(|puzzle| puzzle.is_printable()).count();
        if printed > 0 {
            file.write(&index.worksheet(&puzzles, &look)?)?;
            let place = if path == "-" { "standard output".into() } else { shown(path) };
            say(format_args!(
                "wrote {place}: {}",
                counted(printed, if are_chains { "chain" } else { "puzzle" })
            ));
            note_words("  no clue for", &index.rungs_without_clues(&puzzles, &look)?);
        }
        for Puzzle { from, to, .. } in puzzles.iter().filter(|puzzle| !puzzle.is_printable()) {
            say(format_args!(
                "the worksheet leaves out \"{}\" to \"{to}\": it has no box to fill",
                printable(from)
            ));
        }
        Ok(if printed == puzzles.len() { Status::Answered } else { Status::Negative })
    }
}

pub fn note_words(what: &str, words: &[impl std::borrow::Borrow<str>]) {
    const MOST_SHOWN: usize = 200;
    if !words.is_empty() {
        let more =
            words.len().checked_sub(MOST_SHOWN + 1).map(|more| format!(", and {} more", more + 1));
        let shown = printable(&words[..words.len().min(MOST_SHOWN)].join(" "));
        say(format_args!("{what}: {shown}{}", more.unwrap_or_default()));
    }
}
