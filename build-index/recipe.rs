//! A whole build, from the files that it names to its index. Every front end uses it.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::compile::compile_in;
use super::input::{Input, Opened};
use super::option_files::{OnFile, OptionFiles};
use super::{CompileOptions, Frequencies, WordList, parts};
use crate::files::{
    ListOptions, Pronunciations, Purpose, Report, read_clues, read_notice, read_puzzles,
};
use crate::puzzles::clues::Dictionary;
use crate::{Alphabet, Error, Index, Job, Moves, PuzzlePair, Result};

/// Everything that a build is made from. Each field is the option of `ladder-index build` of that name.
///
/// One of the lists may be an index, which is called the base. The accept-only marks, clues, pairs and
/// notice here are added to the base's. Any other part here replaces the base's. This serves the front ends in this repository, and is not promised.
#[derive(Debug, Default)]
#[allow(missing_docs)]
pub struct Recipe {
    pub lists: Vec<Input<Vec<String>>>,
    pub language: Option<String>,
    pub alphabet: Option<Input<Alphabet>>,
    pub pronunciations: Option<Input<Vec<(String, String)>>>,
    pub keep_stress: bool,
    pub exclude: Vec<Input<Vec<String>>>,
    pub ends: Vec<Input<Vec<String>>>,
    pub accept_only: Vec<Input<Vec<String>>>,
    pub frequencies: Option<Input<Frequencies>>,
    pub corpus_size: Option<f64>,
    pub clues: Option<Input<Vec<(String, String)>>>,
    pub pairs: Option<Input<Vec<PuzzlePair>>>,
    pub moves: Option<Moves>,
    /// In MiB.
    pub table_budget: Option<f64>,
    pub name: Option<String>,
    pub notice: Option<Input<String>>,
    /// How to read the lists. The build fills in the alphabet and the words to exclude.
    pub reading: ListOptions,
}

/// One of a build's lists.
pub(crate) struct List {
    pub file: Option<PathBuf>,
    pub opened: Opened<Vec<String>>,
}

fn base_of(lists: &[List]) -> Result<Option<Index>> {
    let mut indexes = lists.iter().filter_map(|list| list.opened.index());
    match (indexes.next(), indexes.next()) {
        (base, None) => Ok(base.cloned()),
        _ => Err(Error::bad_option(
            "only one of a build's lists may be an index\n  Export the words of the others",
        )),
    }
}

impl Recipe {
    /// Reads every file and compiles. Returns the index, and the report on the lists.
    pub fn build(mut self, on_file: OnFile, job: &Job) -> Result<(Index, Report)> {
        let open = |input: Input<_>| Ok(List { file: input.file(), opened: input.open()? });
        let lists = self.lists.drain(..).map(open).collect::<Result<_>>()?;
        self.build_from(lists, on_file, job)
    }

    /// [`Recipe::build`], with `lists` in place of the recipe's.
    pub(crate) fn build_from(
        mut self,
        lists: Vec<List>,
        on_file: OnFile,
        job: &Job,
    ) -> Result<(Index, Report)> {
        let base = base_of(&lists)?;
        let mut files = OptionFiles {
            options: ListOptions {
                keep_symbols: self.reading.keep_symbols,
                index: base.clone(),
                allow_skipped: self.reading.allow_skipped,
                stems: self.reading.stems,
                purpose: Purpose::OptionOfBuild,
                ..ListOptions::default()
            },
            encoding: self.reading.encoding.clone(),
            lists: lists.iter().filter_map(|list| list.file.clone()).collect(),
            on_file,
            lenders: Vec::new(),
        };
        let replaced = base.as_ref().map(|base| self.inherit(base)).transpose()?;
        files.options.alphabet = self.read_alphabet(&mut files)?;
        let list = self.read_lists(lists, &mut files)?;
        let (options, mut report) = (self.read_contents(files)?, list.report());
        let index = compile_in(list, &options, job)?;
        if let Some(replaced) = replaced.filter(|parts| !parts.is_empty()) {
            report.remark(format!("replaced the index's {}", replaced.join(", ")));
        }
        if let dropped @ 1.. = ladders_dropped(&options.pairs, &index)? {
            report.remark(format!(
                "kept only the ends of {dropped} of the pairs, since the index lacks a word of their ladders"
            ));
        }
        Ok((index, report))
    }

    /// Takes from `base` each part that an option could replace and does not. Returns the names of
    /// the parts that it has, and that are replaced.
    fn inherit(&mut self, base: &Index) -> Result<Vec<&'static str>> {
        let (info, mut replaced) = (base.info()?, Vec::new());
        if self.language.is_none() && self.alphabet.is_none() && self.pronunciations.is_none() {
            self.alphabet = base.alphabet().map(|_| Input::Index(base.clone()));
            self.pronunciations = base.lettering().sounds().map(|_| Input::Index(base.clone()));
        } else if base.lettering().has_keys() {
            replaced.push("letters");
        }
        match self.frequencies {
            _ if info.ranked_words == 0 => {}
            None => self.frequencies = Some(Input::Index(base.clone())),
            Some(_) => replaced.push("counts"),
        }
        match self.ends[..] {
            _ if info.ends == 0 => {}
            [] => self.ends.push(Input::Index(base.clone())),
            _ => replaced.push("ends"),
        }
        if *self.moves.get_or_insert(base.moves()) != base.moves() {
            replaced.push("moves");
        }
        self.name.get_or_insert(info.name);
        Ok(replaced)
    }

    fn counts_characters(&self) -> bool {
        self.language.as_ref().is_some_and(|language| language.eq_ignore_ascii_case("none"))
    }

    fn read_alphabet(&mut self, files: &mut OptionFiles) -> Result<Option<Alphabet>> {
        let alphabet = self.alphabet.take().map(|input| files.open(input)).transpose()?;
        match (&self.language, alphabet) {
            (Some(_), Some(_)) => {
                Err(Error::bad_option("give a language or an alphabet, not both"))
            }
            (Some(_), None) if self.counts_characters() => Ok(None),
            (Some(_), None) if self.pronunciations.is_some() => Err(Error::bad_option(
                "an index by sound has no language, since its letters are sounds",
            )),
            (Some(language), None) => Alphabet::for_language(language).map(Some),
            (None, None) => Ok(None),
            (None, Some(opened)) => {
                opened.into_value(Alphabet::from_source, parts::alphabet).map(Some)
            }
        }
    }

    fn read_lists(&mut self, lists: Vec<List>, files: &mut OptionFiles) -> Result<WordList> {
        let pronunciations_file = self.pronunciations.as_ref().and_then(Input::file);
        let said = self.pronunciations.take().map(|it| files.pronunciations(it, self.keep_stress));
        let pronunciations = said.transpose()?;
        let mut list = WordList::new(ListOptions {
            pronunciations: pronunciations.clone(),
            alphabet: files.options.alphabet.clone(),
            count_characters: self.counts_characters(),
            exclude: files.words(std::mem::take(&mut self.exclude), parts::words)?.concat(),
            ..self.reading.clone()
        })?;
        for List { file, opened } in lists {
            // The list may be the file of pronunciations, which has been read already.
            let is_pronunciations = file.is_some() && file == pronunciations_file;
            match opened {
                Opened::Index(index) => list.add_listed(&parts::words(&index)?)?,
                Opened::Source(source) if is_pronunciations && source.part.is_empty() => {
                    list.add_words(pronunciations.iter().flat_map(Pronunciations::words))?;
                }
                Opened::Source(source) => list.read_source(source)?,
                Opened::Given(words) => list.add_words(words)?,
            }
        }
        Ok(list)
    }

    /// All that the index holds besides its words.
    fn read_contents(self, mut files: OptionFiles) -> Result<CompileOptions> {
        let mut options = CompileOptions::default();
        if let Some(input) = self.frequencies {
            // A count is what gets a word proposed, so the word's mark must come with it.
            let opened = files.open(input)?;
            if let Some(lender) = opened.index() {
                options.accept_only = parts::accept_only(lender)?;
            }
            let counts = files.load(
                opened,
                Frequencies::read,
                Frequencies::word_count,
                parts::frequencies,
            )?;
            options.frequencies = Some(match self.corpus_size {
                Some(size) => counts.with_corpus_size(size)?,
                None => counts,
            });
        } else if self.corpus_size.is_some() {
            return Err(Error::bad_option("a corpus size needs frequencies"));
        }
        [options.ends, options.borrowed_ends] = files.words(self.ends, parts::ends)?;
        options.accept_only.extend(files.words(self.accept_only, parts::accept_only)?.concat());
        if let Some(input) = self.clues {
            let words = |clues: &Vec<(String, String)>| {
                HashSet::<_>::from_iter(clues.iter().map(|(word, _)| word)).len()
            };
            let opened = files.open(input)?;
            let name =
                if let Opened::Source(source) = &opened { Some(source.name.clone()) } else { None };
            options.clues = files.load(opened, read_clues, words, parts::required_clues)?;
            options.clues_file = name.map(|name| (name, options.clues.len()));
        }
        if let Some(input) = self.pairs {
            let opened = files.open(input)?;
            options.pairs = files.load(opened, read_puzzles, Vec::len, Index::pairs)?;
        }
        options.moves = self.moves.unwrap_or_default();
        options.table_budget = self.table_budget.map_or(Ok(options.table_budget), bytes_in)?;
        options.name = self.name.unwrap_or_default();
        let read =
            |input: Input<_>| input.open()?.into_value(read_notice, |it| Ok(it.notice()?.into()));
        let notice = self.notice.map(read).transpose()?.unwrap_or_default();

        for earlier in files.options.index.iter().chain(&files.lenders) {
            let mut dictionary = Dictionary::new(earlier, &options.clues);
            for pair in options.pairs.iter_mut().filter(|pair| !pair.ladder.is_empty()) {
                // A pair with the wrong number of clues is stored as it is, and is never drawn.
                _ = dictionary.fit(pair)?;
            }
        }
        if let Some(base) = &files.options.index {
            add_to_base(&mut options, base)?;
        }
        add_notice(&mut options.notice, &notice);
        for lender in files.lenders {
            add_notice(&mut options.notice, lender.notice()?);
        }
        Ok(options)
    }
}

/// Adds the parts of `base` that an option never replaces. A new clue or pair wins over an old one.
fn add_to_base(options: &mut CompileOptions, base: &Index) -> Result<()> {
    options.accept_only.extend(parts::accept_only(base)?);
    options.clues.extend(parts::clues(base)?);
    let ends = |pair: &PuzzlePair| pair.end_keys(base.lettering());
    let new = HashMap::<_, _>::from_iter(options.pairs.iter().rev().map(|pair| (ends(pair), pair)));
    // The old pairs keep their places, since a seeded draw goes by those.
    let old =
        base.pairs()?.into_iter().map(|old| new.get(&ends(&old)).map_or(old, |&new| new.clone()));
    options.pairs = old.chain(options.pairs.iter().cloned()).collect();
    options.notice = base.notice()?.into();
    Ok(())
}

fn bytes_in(mebibytes: f64) -> Result<u64> {
    if mebibytes >= 0.0 {
        return Ok((mebibytes * f64::from(1 << 20)) as u64);
    }
    Err(Error::bad_option(format!(
        "a table budget of {mebibytes} is out of range; give MiB, such as 32 or 0.5"
    )))
}

fn add_notice(notice: &mut String, more: &str) {
    if !notice.contains(more) {
        notice.extend([if notice.is_empty() { "" } else { "\n\n" }, more]);
    }
}

/// How many of `pairs` had a ladder, and are in `index` without one.
fn ladders_dropped(pairs: &[PuzzlePair], index: &Index) -> Result<usize> {
    let ends = |pair: &PuzzlePair| pair.end_keys(index.lettering());
    let had =
        HashMap::<_, _>::from_iter(pairs.iter().rev().map(|it| (ends(it), !it.ladder.is_empty())));
    let has_lost =
        |pair: &&PuzzlePair| pair.ladder.is_empty() && had.get(&ends(pair)) == Some(&true);
    Ok(index.pairs()?.iter().filter(has_lost).count())
}
