//! A whole build, from the files that it names to its index. The command and Python both use it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::read::{Source, TableName};
use super::{
    CompileOptions, FileOptions, Frequencies, FrequencyColumns, ListOptions, Pronunciations,
    Report, WordList, compile_with_progress, read_clues, read_puzzle_pairs, read_words_with,
};
use crate::{Alphabet, Error, Index, Progress, PuzzlePair, Result};

/// Something that a build needs: either in a file, or already in memory.
#[derive(Debug)]
pub enum Input<T> {
    /// Among a build's lists, `-` is standard input.
    File(PathBuf),
    /// The value itself.
    Given(T),
}

/// Everything that a build is made from. Each field is the option of `ladder-index build` of that name.
///
/// It serves the front ends in this repository, and is not promised.
#[derive(Debug, Default)]
#[allow(missing_docs)]
pub struct Recipe {
    pub lists: Vec<Input<Vec<String>>>,
    pub language: Option<String>,
    pub alphabet: Option<PathBuf>,
    pub pronunciations: Option<Input<Pronunciations>>,
    pub keep_stress: bool,
    pub exclude: Vec<Input<Vec<String>>>,
    pub ends: Vec<Input<Vec<String>>>,
    pub accept_only: Vec<Input<Vec<String>>>,
    pub frequencies: Option<Input<Frequencies>>,
    pub frequency_columns: Option<FrequencyColumns>,
    pub corpus_size: Option<f64>,
    pub ranks: Option<Input<Frequencies>>,
    pub clues: Option<Input<Vec<(String, String)>>>,
    pub pairs: Option<Input<Vec<PuzzlePair>>>,
    /// How to read the lists. The build fills in the alphabet and the words to exclude.
    pub reading: ListOptions,
    /// How to compile. The build fills in the counts, the ranks and the marks.
    pub compiling: CompileOptions,
}

/// Hears of each file that an option names: its path, its number of words, and how it was read.
type OnFile<'a> = &'a mut dyn FnMut(&Path, usize, &Report);

impl Recipe {
    /// Reads every file and compiles. Returns the index, and the report on the lists.
    pub fn build(
        self,
        on_file: OnFile,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<(Index, Report)> {
        let files = FileOptions {
            alphabet: self.read_alphabet()?,
            keep_symbols: self.reading.keep_symbols,
            ..FileOptions::default()
        };
        let exclude = read_words(self.exclude, &files, on_file)?;
        let pronunciations_file = match &self.pronunciations {
            Some(Input::File(path)) => TableName::parse(path)?.path.canonicalize().ok(),
            _ => None,
        };
        let read = |path: &Path| Pronunciations::read(path, self.keep_stress);
        let pronunciations = load(self.pronunciations, on_file, read, |all| all.words().len())?;
        let mut list = WordList::new(ListOptions {
            pronunciations: pronunciations.clone(),
            alphabet: files.alphabet.clone(),
            exclude,
            ..self.reading
        })?;
        let counts_file =
            FileOptions { frequency_columns: self.frequency_columns, ..files.clone() };
        let frequencies =
            match (read_counts(self.frequencies, &counts_file, on_file)?, self.corpus_size) {
                (Some(frequencies), Some(size)) => Some(frequencies.with_corpus_size(size)?),
                (None, Some(_)) => {
                    return Err(Error::bad_option("a corpus size needs frequencies"));
                }
                (frequencies, None) => frequencies,
            };
        let options = CompileOptions {
            frequencies,
            ranks: read_counts(self.ranks, &files, on_file)?,
            ends: read_words(self.ends, &files, on_file)?,
            accept_only: read_words(self.accept_only, &files, on_file)?,
            clues: load(
                self.clues,
                on_file,
                |path| read_clues(path, &files),
                |clues| HashSet::<_>::from_iter(clues.iter().map(|(word, _)| word)).len(),
            )?
            .unwrap_or_default(),
            pairs: load(self.pairs, on_file, |path| read_puzzle_pairs(path), Vec::len)?
                .unwrap_or_default(),
            ..self.compiling
        };
        for input in self.lists {
            match input {
                // The list may be the file of pronunciations, which has been read already.
                Input::File(path)
                    if path.canonicalize().is_ok_and(|path| Some(path) == pronunciations_file) =>
                {
                    list.add_words(pronunciations.iter().flat_map(Pronunciations::words))?;
                }
                Input::File(path) => list.read_source(Source::open_or_stdin(&path)?)?,
                Input::Given(words) => list.add_words(words)?,
            }
        }
        let report = list.report().clone();
        Ok((compile_with_progress(list, &options, progress)?, report))
    }

    fn read_alphabet(&self) -> Result<Option<Alphabet>> {
        match (&self.language, &self.alphabet) {
            (Some(_), Some(_)) => {
                Err(Error::bad_option("give a language or an alphabet, not both"))
            }
            (Some(language), None) => Alphabet::for_language(language).map(Some),
            (None, path) => path.as_ref().map(Alphabet::read).transpose(),
        }
    }
}

/// The value of `input`. If that is a file, `read` reads it and `size` counts its words.
fn load<T>(
    input: Option<Input<T>>,
    on_file: OnFile,
    read: impl Fn(&Path) -> Result<(T, Report)>,
    size: impl Fn(&T) -> usize,
) -> Result<Option<T>> {
    match input {
        None => Ok(None),
        Some(Input::Given(value)) => Ok(Some(value)),
        Some(Input::File(path)) => {
            let (value, report) = read(&path)?;
            on_file(&path, size(&value), &report);
            Ok(Some(value))
        }
    }
}

fn read_words(
    inputs: Vec<Input<Vec<String>>>,
    options: &FileOptions,
    on_file: OnFile,
) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for input in inputs {
        all.extend(
            load(Some(input), on_file, |path| read_words_with(path, options), Vec::len)?
                .into_iter()
                .flatten(),
        );
    }
    Ok(all)
}

fn read_counts(
    input: Option<Input<Frequencies>>,
    options: &FileOptions,
    on_file: OnFile,
) -> Result<Option<Frequencies>> {
    load(input, on_file, |path| Frequencies::read_with(path, options), Frequencies::word_count)
}
