//! `ladder-index build`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use same_file::Handle;

use super::size;
use crate::cli::progress::with_progress;
use crate::cli::reports::{account, announce, list_notes, warn};
use crate::cli::{Failure, Outcome, Status, counted, print, say, shown};
use crate::compiler::{
    Input, ListOptions, Original, Overwrite, Recipe, Report, check_destination, save,
};
use crate::files::{FileName, affix_file_of};
use crate::format::word_map::WordMap;
use crate::{Error, Index, Info, Moves};

const LETTERS: &str = "What a letter is";
const CONTENTS: &str = "What the index holds";

#[derive(clap::Args)]
#[command(
    after_long_help = "Any table's name may end in :: and its columns, by heading or number: counts.tsv::word,3\nA workbook's sheet comes first: book.xlsx::Week5::word\nAny FILE may be an index, such as english, which gives that part of itself"
)]
pub struct Arguments {
    /// Word lists to merge. One may be an index, such as english
    ///
    /// A list is plain text, CSV, TSV, JSON, a workbook or Hunspell, and - is standard input. An index brings all that it holds.
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// Where to write the index; - is standard output
    #[arg(short, long, value_name = "PATH", default_value = "idx.bin")]
    output: PathBuf,
    /// Replace the output even if it is not an index
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    reading: ListOptions,
    /// Drop the words listed in FILE
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    /// Count letters as this language does, such as fr, tr or ko; none counts characters
    #[arg(long, value_name = "CODE", help_heading = LETTERS)]
    language: Option<String>,
    /// Count letters as FILE says; export --format alphabet gives one to start from
    #[arg(long, value_name = "FILE", conflicts_with = "language", help_heading = LETTERS)]
    alphabet: Option<PathBuf>,

    /// Build an index by sound, from a table of word and pronunciation or from CMUdict
    #[arg(long, value_name = "FILE", conflicts_with = "language", help_heading = LETTERS)]
    pronunciations: Option<PathBuf>,
    /// Tell sounds apart by their stress
    #[arg(long, requires = "pronunciations", help_heading = LETTERS)]
    keep_stress: bool,

    /// What counts as a step: any of change, add-remove, anagram and two-letters, with commas, or all for the first three [default: change]
    #[arg(long, help_heading = CONTENTS)]
    moves: Option<Moves>,
    /// Take counts and ranks from FILE: words with their counts, or just words, commonest first
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    frequencies: Option<PathBuf>,
    /// The number of words in the corpus, if the counts cover only part of it
    #[arg(long, value_name = "N", requires = "frequencies", help_heading = CONTENTS)]
    corpus_size: Option<f64>,
    /// Mark the words in FILE as suitable for a puzzle's start or target
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    ends: Vec<PathBuf>,
    /// Also mark the words in FILE as ones to accept from a player, but never to propose
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    accept_only: Vec<PathBuf>,
    /// Add the clues in FILE, a table of word and clue
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    clues: Option<PathBuf>,
    /// Add the related pairs in FILE, a table of from, to, title and theme, for puzzles --related
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    pairs: Option<PathBuf>,
    /// The most MiB to spend on distance tables and hub labels, which make queries faster; 0 gives the smallest file [default: 32]
    #[arg(long, value_name = "MIB", allow_negative_numbers = true, help_heading = CONTENTS)]
    table_budget: Option<f64>,
    /// A title to store in the index
    #[arg(long, help_heading = CONTENTS)]
    name: Option<String>,
    /// Add the licence notice in FILE
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    notice: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Outcome {
    let started = Instant::now();
    let overwrite = if arguments.force { Overwrite::AnyFile } else { Overwrite::OnlyIndex };
    let to_stdout = arguments.output.as_os_str() == "-";
    if !to_stdout {
        arguments.protect_inputs()?;
        check_destination(&arguments.output, overwrite)?;
    } else if std::io::stdout().is_terminal() {
        return Err(Failure::Message(
            "an index is not text, so redirect the output or name a file".into(),
        ));
    }
    let is_edit = !to_stdout && arguments.lists.iter().any(|list| arguments.is_output(list));
    let original = is_edit.then(|| Original::note(&arguments.output)).transpose()?;
    let old = Index::open(&arguments.output).and_then(|old| old.info()).ok().filter(|_| !to_stdout);
    let recipe = arguments.recipe();
    let (index, report) = with_progress("reading words", |meter, job| -> Outcome<_> {
        let on_file = &mut |name: &str, words, report: &Report| {
            meter.make_way(|| announce(name.as_ref(), words, report));
        };
        let (index, report) = recipe.build(on_file, job)?;
        if to_stdout {
            print(|out| Ok(out.write_all(index.as_bytes())?))?;
        } else if let Some(original) = original {
            original.replace_with(&index, overwrite)?;
        } else {
            save(&index, &arguments.output, overwrite)?;
        }
        Ok((index, report))
    })?;

    say(format_args!(
        "wrote {}: {}, {}, {} skipped, {}, {:.2} s",
        if to_stdout { "standard output".into() } else { shown(&arguments.output) },
        counted(index.word_count(), "word"),
        counted(index.edge_count(), "edge"),
        report.skipped(),
        size(index.as_bytes().len() as u64),
        started.elapsed().as_secs_f64(),
    ));
    let info = index.info()?;
    if let spellings @ 1.. = info.pronunciations {
        say(format_args!("  {}", account(spellings, &report)));
        say(format_args!(
            "  merged {} with words that sound the same",
            counted(spellings - index.word_count(), "homophone")
        ));
    } else {
        say(format_args!("  {}", account(index.word_count(), &report)));
    }
    list_notes(&report);
    if info.ranked_words > 0 {
        say(format_args!("  {}", describe_ranks(&index)?));
    }
    if info.counts_are_estimates {
        say("  the counts are estimated from the words' order");
    }
    if info.ends + info.accept_only_words + arguments.ends.len() + arguments.accept_only.len() > 0 {
        say(format_args!(
            "  marked {} as ends, and {} as accept-only",
            info.ends, info.accept_only_words
        ));
    }
    if info.clues + info.pairs > 0 || arguments.clues.is_some() || arguments.pairs.is_some() {
        let (clues, pairs) = (counted(info.clues, "clue"), counted(info.pairs, "pair"));
        say(format_args!("  stored {clues} and {pairs}: those whose words are in the index"));
    }
    let has = parts_of(&info);
    let lost = Vec::from_iter(old.iter().flat_map(parts_of).filter(|part| !has.contains(part)));
    if !lost.is_empty() {
        say(format_args!(
            "  the index that this replaced had {}, which this one lacks",
            lost.join(", ")
        ));
    }
    warn(&report);
    Ok(Status::Answered)
}

/// What an index holds besides its words.
fn parts_of(info: &Info) -> Vec<&'static str> {
    let parts = [
        ("counts", info.ranked_words > 0),
        ("marked ends", info.ends > 0),
        ("accept-only marks", info.accept_only_words > 0),
        ("clues", info.clues > 0),
        ("pairs", info.pairs > 0),
        ("an alphabet", info.alphabet.is_some()),
        ("pronunciations", info.pronunciations > 0),
        ("a notice", !info.notice.is_empty()),
    ];
    parts.into_iter().filter(|&(_, has)| has).map(|(name, _)| name).collect()
}

impl Arguments {
    fn is_output(&self, input: &Path) -> bool {
        input
            .canonicalize()
            .is_ok_and(|input| self.output.canonicalize().is_ok_and(|it| it == input))
    }

    /// Not even `--force` replaces a file that the build reads, unless that is an index that it brings whole.
    fn protect_inputs(&self) -> Outcome<()> {
        let Ok(output) = self.output.canonicalize() else { return Ok(()) };
        let named = self
            .lists
            .iter()
            .chain(&self.exclude)
            .chain(&self.frequencies)
            .chain(&self.notice)
            .chain(&self.alphabet)
            .chain(&self.pronunciations)
            .chain(&self.clues)
            .chain(&self.pairs)
            .chain(&self.ends)
            .chain(&self.accept_only);
        let named = Vec::from_iter(named.map(|name| FileName::parse(name).path));
        let affix_files = Vec::from_iter(named.iter().filter_map(|list| affix_file_of(list)));
        let is_stdin = || {
            output.is_file()
                && Handle::stdin()
                    .is_ok_and(|stdin| Handle::from_path(&output).is_ok_and(|file| file == stdin))
        };
        let is_output = |input: &PathBuf| (input == "-" && is_stdin()) || self.is_output(input);
        let is_base = self.lists.iter().any(is_output)
            && !matches!(Index::open(&output), Err(Error::NotAnIndex { .. } | Error::Io { .. }));
        if named.iter().chain(&affix_files).any(is_output) && !is_base {
            let problem = "it is an input of this build, and not even --force replaces one\n  \
                           Name another output with -o";
            return Err(Failure::about(&self.output, problem));
        }
        Ok(())
    }

    fn recipe(&self) -> Recipe {
        let files = |paths: &[PathBuf]| paths.iter().cloned().map(Input::File).collect();
        Recipe {
            lists: files(&self.lists),
            language: self.language.clone(),
            alphabet: self.alphabet.clone().map(Input::File),
            exclude: files(&self.exclude),
            ends: files(&self.ends),
            accept_only: files(&self.accept_only),
            frequencies: self.frequencies.clone().map(Input::File),
            clues: self.clues.clone().map(Input::File),
            pairs: self.pairs.clone().map(Input::File),
            pronunciations: self.pronunciations.clone().map(Input::File),
            keep_stress: self.keep_stress,
            corpus_size: self.corpus_size,
            reading: self.reading.clone(),
            moves: self.moves,
            table_budget: self.table_budget,
            name: self.name.clone(),
            notice: self.notice.clone().map(Input::File),
        }
    }
}

/// The commonest words show at a glance whether the counts were read the right way round.
fn describe_ranks(index: &Index) -> Outcome<String> {
    let mut ranked = Vec::new();
    index.read(|file| {
        for ordinal in 0..index.word_count() as u32 {
            ranked.extend(Some((file.rank(ordinal)?, ordinal)).filter(|&(rank, _)| rank > 0));
        }
        Ok(())
    })?;
    ranked.sort_unstable();
    let word = |&(_, ordinal): &(u32, u32)| index.read(|file| WordMap::new(file)?.word(ordinal));
    let commonest: Vec<String> = ranked.iter().take(3).map(word).collect::<Result<_, _>>()?;
    Ok(format!(
        "ranked {}; the commonest are {}",
        counted(ranked.len(), "word"),
        commonest.join(", ")
    ))
}
