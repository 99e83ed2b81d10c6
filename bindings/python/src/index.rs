//! The class `Index`.

#![allow(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]

use std::collections::HashMap;
use std::ffi::CString;
use std::path::PathBuf;
use std::sync::Mutex;

use engine::compiler::{self, CompileOptions, Frequencies, ListOptions, Overwrite, Topic, WordList};
use engine::{Alphabet, Answer, Filter, PuzzleOptions, Searcher};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList};

use crate::convert::{Letters, OrRaise, Pairs, Words, as_json, as_keywords, filter, letter_range};
use crate::ladders::Ladders;

/// A compiled dictionary. Threads may share one.
#[pyclass(frozen, module = "word_ladder")]
pub struct Index {
    index: engine::Index,
    /// Kept for queries without a filter, so that they allocate nothing.
    spare: Mutex<Searcher>,
}

impl Index {
    fn new(index: engine::Index) -> Self {
        Index { spare: Mutex::new(index.searcher()), index }
    }

    /// Runs `ask` on the spare searcher if that will do and is free, and else on a new one.
    fn with_searcher<T>(
        &self,
        filter: Filter,
        ask: impl FnOnce(&mut Searcher) -> PyResult<T>,
    ) -> PyResult<T> {
        match self.spare.try_lock() {
            Ok(mut spare) if filter == Filter::new() => ask(&mut spare),
            _ => ask(&mut self.index.searcher_with(&filter).or_raise()?),
        }
    }
}

fn as_list<'py>(py: Python<'py>, answer: &Answer) -> PyResult<Option<Bound<'py, PyList>>> {
    answer.is_found().then(|| PyList::new(py, answer.words().collect::<Vec<_>>())).transpose()
}

#[pymethods]
impl Index {
    /// Map the index file at `path`.
    #[staticmethod]
    fn open(path: PathBuf) -> PyResult<Self> {
        engine::Index::open(path).or_raise().map(Index::new)
    }

    /// Read an index from a copy of `data`.
    #[staticmethod]
    fn from_bytes(data: &[u8]) -> PyResult<Self> {
        engine::Index::from_bytes(data.to_vec()).or_raise().map(Index::new)
    }

    /// The embedded English index.
    #[staticmethod]
    fn english() -> Self {
        Index::new(engine::Index::english())
    }

    /// Compile `words`, or the word list that a `pathlib.Path` names.
    #[staticmethod]
    #[pyo3(signature = (
        words, *, moves = "change", table_budget = 32, frequencies = None, letters = None,
        keep_symbols = false, skip_capitalized = false, encoding = None, name = "", notice = "",
        split = false, language = None, alphabet = None
    ))]
    fn build(
        words: &Bound<PyAny>,
        moves: &str,
        table_budget: u64,
        frequencies: Option<HashMap<String, u64>>,
        letters: Option<Letters>,
        keep_symbols: bool,
        skip_capitalized: bool,
        encoding: Option<String>,
        name: &str,
        notice: &str,
        split: bool,
        language: Option<&str>,
        alphabet: Option<PathBuf>,
    ) -> PyResult<Self> {
        let (py, mut reading, mut options) =
            (words.py(), ListOptions::default(), CompileOptions::default());
        reading.letters = letter_range(letters);
        reading.keep_symbols = keep_symbols;
        reading.skip_capitalized = skip_capitalized;
        reading.encoding = encoding;
reading.split = split;
reading.alphabet = match (language, alphabet) {
 (Some(_), Some(_)) => return Err(PyValueError::new_err("give a language or an alphabet, not both")),
 (Some(language), None) => Some(Alphabet::for_language(language).or_raise()?),
 (None, path) => path.map(Alphabet::read).transpose().or_raise()?,
};
        options.moves = moves.parse::<engine::Moves>().or_raise()?;
        options.table_budget = table_budget.saturating_mul(1 << 20);
        options.frequencies = frequencies.map(Frequencies::from_counts);
        (options.name, options.notice) = (name.into(), notice.into());
        let (path, Words(words)): (Option<PathBuf>, _) = match words.hasattr("__fspath__")? {
            true => (Some(words.extract()?), Words::default()),
            false => (None, words.extract()?),
        };

        let build = || {
            let mut list = WordList::new(reading)?;
            match path {
                Some(path) => list.read_path(path)?,
                None => list.add_words(words)?,
            }
            let mut warnings = list.report().diagnostics();
warnings.retain(|diagnostic| diagnostic.topic == Topic::Warning);
            Ok((compiler::compile(list, &options)?, warnings))
        };
        let (index, warnings) = py.detach(build).or_raise()?;
        for warning in warnings {
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(warning.message.worded(as_keywords))?, 1)?;
        }
        Ok(Index::new(index))
    }

    /// Write the index to `path` atomically. Only `force` replaces a file that is not an index.
    #[pyo3(signature = (path, *, force = false))]
    fn save(&self, py: Python, path: PathBuf, force: bool) -> PyResult<()> {
        let overwrite = if force { Overwrite::AnyFile } else { Overwrite::OnlyIndex };
        py.detach(|| compiler::save(&self.index, path, overwrite)).or_raise()
    }

    /// The whole index file.
    fn to_bytes(&self) -> &[u8] {
        self.index.as_bytes()
    }

    /// The first shortest ladder, or None. The start need not be listed.
    #[pyo3(signature = (start, target, *, avoid = None, top = None, prefer_common = false))]
    fn ladder<'py>(
        &self,
        py: Python<'py>,
        start: &str,
        target: &str,
        avoid: Option<Words>,
        top: Option<u32>,
        prefer_common: bool,
    ) -> PyResult<Option<Bound<'py, PyList>>> {
        self.with_searcher(filter(avoid, top, prefer_common), |searcher| {
            as_list(py, &searcher.ladder(start, target).or_raise()?)
        })
    }

    /// Every shortest ladder, lazily; also their count, the hints, and why there is none.
    #[pyo3(signature = (start, target, *, avoid = None, top = None, prefer_common = false))]
    fn ladders(
        &self,
        start: &str,
        target: &str,
        avoid: Option<Words>,
        top: Option<u32>,
        prefer_common: bool,
    ) -> PyResult<Ladders> {
        self.with_searcher(filter(avoid, top, prefer_common), |searcher| {
            searcher.ladders(start, target).or_raise().map(Ladders::new)
        })
    }

    /// `ladder` for each pair, in order. Other threads run meanwhile.
    #[pyo3(signature = (pairs, *, avoid = None, top = None, prefer_common = false))]
    fn batch<'py>(
        &self,
        py: Python<'py>,
        pairs: Pairs,
        avoid: Option<Words>,
        top: Option<u32>,
        prefer_common: bool,
    ) -> PyResult<Vec<Option<Bound<'py, PyList>>>> {
        let answers = py.detach(|| {
            let mut searcher = self.index.searcher_with(&filter(avoid, top, prefer_common))?;
            let answer =
                |(from, to): &(String, String)| Ok(searcher.ladder(from, to)?.into_owned());
            pairs.0.iter().map(answer).collect::<engine::Result<Vec<_>>>()
        });
        answers.or_raise()?.iter().map(|answer| as_list(py, answer)).collect()
    }

    /// Judge a ladder. With `start` and `target` it is a game, and may be unfinished.
    #[pyo3(signature = (ladder, start = None, target = None, *, avoid = None, top = None))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        ladder: Words,
        start: Option<&str>,
        target: Option<&str>,
        avoid: Option<Words>,
        top: Option<u32>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let verdict =
            self.with_searcher(filter(avoid, top, false), |searcher| match (start, target) {
                (Some(from), Some(to)) => searcher.check_game(from, to, &ladder.0).or_raise(),
                (None, None) => searcher.check(&ladder.0).or_raise(),
                _ => Err(PyValueError::new_err("give both start and target, or neither")),
            })?;
        as_json(py, &verdict)
    }

    /// The listed words one step from `word`, which need not be listed.
    #[pyo3(signature = (word, *, avoid = None, top = None))]
    fn neighbors(
        &self,
        word: &str,
        avoid: Option<Words>,
        top: Option<u32>,
    ) -> PyResult<Vec<String>> {
        self.with_searcher(filter(avoid, top, false), |searcher| {
            searcher.neighbors(word).or_raise()
        })
    }

    /// For each word that reaches `target`, its ladder's length; nearest first.
    #[pyo3(signature = (target, *, avoid = None, top = None))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        target: &str,
        avoid: Option<Words>,
        top: Option<u32>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let distances =
            self.with_searcher(filter(avoid, top, false), |s| s.distances(target).or_raise())?;
        distances.into_iter().map(|distance| (distance.word, distance.length)).into_py_dict(py)
    }

    /// Up to `number` puzzles: those that `ladder-index puzzles` gives for the same options.
    #[pyo3(signature = (
        number = 1, *, steps = PuzzleOptions::default().steps, seed = PuzzleOptions::default().seed,
        letters = None, unique = false, skip = None,
        avoid = None, top = None, prefer_common = false
    ))]
    fn puzzles<'py>(
        &self,
        py: Python<'py>,
        number: usize,
        steps: usize,
        seed: u64,
        letters: Option<Letters>,
        unique: bool,
        skip: Option<Pairs>,
        avoid: Option<Words>,
        top: Option<u32>,
        prefer_common: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut options = PuzzleOptions::new(steps, seed);
        options.letters = letter_range(letters);
        options.unique = unique;
        options.skip = skip.unwrap_or_default().0;
        options.filter = filter(avoid, top, prefer_common);
        let draw =
            || self.index.puzzles(&options)?.take(number).collect::<engine::Result<Vec<_>>>();
        as_json(py, &py.detach(draw).or_raise()?)
    }

    /// The statistics that `ladder-index stats --json` prints.
    fn stats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        as_json(py, &py.detach(|| self.index.stats()).or_raise()?)
    }

    /// The description that `ladder-index info --json` prints.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        as_json(py, &py.detach(|| self.index.info()).or_raise()?)
    }

    /// Raise BadIndexError unless the index is whole and agrees with its words.
    fn verify(&self, py: Python) -> PyResult<()> {
        py.detach(|| compiler::verify(&self.index)).or_raise()
    }

    /// Every word, sorted.
    fn words(&self) -> PyResult<Vec<String>> {
        let mut words = Vec::new();
        self.index.for_each_word(|word, _| words.push(word.to_owned())).or_raise()?;
        Ok(words)
    }

    /// Every edge once, sorted.
    fn edges(&self) -> PyResult<Vec<(String, String)>> {
        let mut edges = Vec::new();
        self.index.for_each_edge(|word, other| edges.push((word.into(), other.into()))).or_raise()?;
        Ok(edges)
    }

    /// The letters of `word`, which need not be listed: the tiles that a game would show.
    fn spell(&self, word: &str) -> Vec<String> {
        self.index.spell(word)
    }

    /// `word` as a ladder would print it.
    fn spelling(&self, word: &str) -> PyResult<String> {
        self.index.spelling(word).or_raise()
    }

    /// 1 plus the number of commoner words, or None.
    fn rank(&self, word: &str) -> PyResult<Option<u32>> {
        self.index.rank(word).or_raise()
    }

    /// The listed words that `word` may be a slip for, commonest first.
    fn near_matches(&self, word: &str) -> PyResult<Vec<String>> {
        self.index.near_matches(word).or_raise()
    }

    fn __len__(&self) -> usize {
        self.index.word_count()
    }

    fn __contains__(&self, word: &str) -> PyResult<bool> {
        self.index.contains(word).or_raise()
    }

    fn __repr__(&self) -> String {
        format!(
            "<word_ladder.Index of {} words, {} edges>",
            self.index.word_count(),
            self.index.edge_count()
        )
    }
}
