//! The class `Index`.

#![allow(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]

use std::collections::HashMap;
use std::ffi::CString;
use std::path::PathBuf;
use std::sync::Mutex;

use engine::compiler::{self, Overwrite, Recipe};
use engine::{Answer, Filter, MeasureOptions, Searcher, WorksheetOptions};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyByteArray, PyDict, PyIterator, PyList, PyMemoryView};

use crate::build::{self, CountSource, WordSource};
use crate::convert::{Pairs, Range, Words, as_json, convert_all, from_json, mebibytes, whole};
use crate::errors::OrRaise;
use crate::interrupt::interruptible;
use crate::ladders::{Fillings, Ladders};
use crate::options::{ladder_filter, puzzle_options, warn_of_idle_options, word_filter};
use crate::setting::{PairSource, TextsByWord};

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

fn answer<'a>(
    searcher: &'a mut Searcher,
    from: &str,
    to: &str,
    natural: bool,
    rungs: Option<usize>,
) -> engine::Result<Answer<'a>> {
    match rungs {
        Some(rungs) => searcher.compose(from, to, rungs),
        None if natural => searcher.natural_ladder(from, to),
        None => searcher.ladder(from, to),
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

    /// Compile `words`, or the word list that a `pathlib.Path` names. The options are those of
    /// `ladder-index build`.
    #[staticmethod]
    #[pyo3(signature = (
        words, *, moves = "change", table_budget = 32.0, frequencies = None, letters = None,
        keep_symbols = false, skip_capitalized = false, encoding = None, name = "", notice = "",
        split = false, language = None, alphabet = None, column = None, header = false,
        delimiter = None, exclude = None, frequency_columns = None, ranks = None, ends = None,
        accept_only = None, corpus_size = None, clues = None, pairs = None, pronunciations = None,
        keep_stress = false
    ))]
    fn build(
        py: Python,
        words: WordSource,
        moves: &str,
        table_budget: f64,
        frequencies: Option<CountSource>,
        letters: Option<Range>,
        keep_symbols: bool,
        skip_capitalized: bool,
        encoding: Option<String>,
        name: &str,
        notice: &str,
        split: bool,
        language: Option<String>,
        alphabet: Option<PathBuf>,
        column: Option<&Bound<PyAny>>,
        header: bool,
        delimiter: Option<&str>,
        exclude: Option<WordSource>,
        frequency_columns: Option<&str>,
        ranks: Option<CountSource>,
        ends: Option<WordSource>,
        accept_only: Option<WordSource>,
        corpus_size: Option<f64>,
        clues: Option<TextsByWord>,
        pairs: Option<PairSource>,
        pronunciations: Option<TextsByWord>,
        keep_stress: bool,
    ) -> PyResult<Self> {
        let mut recipe = Recipe {
            lists: vec![words.0],
            language,
            alphabet,
            exclude: Vec::from_iter(exclude.map(|words| words.0)),
            ends: Vec::from_iter(ends.map(|words| words.0)),
            accept_only: Vec::from_iter(accept_only.map(|words| words.0)),
            frequencies: frequencies.map(|counts| counts.0),
            frequency_columns: frequency_columns.map(str::parse).transpose().or_raise()?,
            ranks: ranks.map(|counts| counts.0),
            corpus_size,
            keep_stress,
            pronunciations: pronunciations
                .map(|source| build::pronunciations(py, source.0, keep_stress))
                .transpose()?,
            clues: clues.map(|clues| clues.0),
            pairs: pairs.map(|pairs| pairs.0),
            ..Recipe::default()
        };
        let Recipe { reading, compiling, .. } = &mut recipe;
        reading.letters = letters.map_or(1..=usize::MAX, |letters| letters.0);
        (reading.keep_symbols, reading.skip_capitalized) = (keep_symbols, skip_capitalized);
        (reading.encoding, reading.split, reading.header) = (encoding, split, header);
        reading.column = column.map(|column| column.to_string().parse()).transpose().or_raise()?;
        reading.delimiter = delimiter.map(str::parse).transpose().or_raise()?;
        compiling.moves = moves.parse::<engine::Moves>().or_raise()?;
        compiling.table_budget = mebibytes(py, table_budget)?;
        (compiling.name, compiling.notice) = (name.into(), notice.into());
        build::run(py, recipe).map(Index::new)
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

    /// The first shortest ladder, the natural one, or one of exactly `rungs` words; or None.
    /// The start need not be listed.
    #[pyo3(signature = (start, target, *, natural = false, rungs = None, **filter))]
    fn ladder<'py>(
        &self,
        py: Python<'py>,
        start: &str,
        target: &str,
        natural: bool,
        #[pyo3(from_py_with = whole)] rungs: Option<usize>,
        filter: Option<&Bound<PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyList>>> {
        let filter = ladder_filter(filter)?;
        warn_of_idle_options(py, &filter, natural)?;
        self.with_searcher(filter, |searcher| {
            as_list(py, &answer(searcher, start, target, natural, rungs).or_raise()?)
        })
    }

    /// Every shortest ladder, lazily; also their count, the hints, and why there is none.
    #[pyo3(signature = (start, target, **filter))]
    fn ladders(
        &self,
        start: &str,
        target: &str,
        filter: Option<&Bound<PyDict>>,
    ) -> PyResult<Ladders> {
        self.with_searcher(ladder_filter(filter)?, |searcher| {
            searcher.ladders(start, target).or_raise().map(Ladders::new)
        })
    }

    /// `ladder` for each pair, in order. Other threads run meanwhile.
    #[pyo3(signature = (pairs, *, natural = false, rungs = None, **filter))]
    fn batch<'py>(
        &self,
        py: Python<'py>,
        pairs: Pairs,
        natural: bool,
        #[pyo3(from_py_with = whole)] rungs: Option<usize>,
        filter: Option<&Bound<PyDict>>,
    ) -> PyResult<Vec<Option<Bound<'py, PyList>>>> {
        let filter = ladder_filter(filter)?;
        warn_of_idle_options(py, &filter, natural)?;
        let mut searcher = self.index.searcher_with(&filter).or_raise()?;
        let answers: Vec<Answer> = interruptible(py, move |checkpoint| {
            let answer_one = |(from, to): &(String, String)| {
                checkpoint();
                answer(&mut searcher, from, to, natural, rungs).map(Answer::into_owned)
            };
            pairs.0.iter().map(answer_one).collect()
        })?;
        answers.iter().map(|answer| py.check_signals().and_then(|()| as_list(py, answer))).collect()
    }

    /// The words that can come next on a natural ladder.
    #[pyo3(signature = (start, target, **filter))]
    fn natural_hints(
        &self,
        start: &str,
        target: &str,
        filter: Option<&Bound<PyDict>>,
    ) -> PyResult<Vec<String>> {
        self.with_searcher(word_filter(filter)?, |searcher| {
            searcher.natural_hints(start, target).or_raise()
        })
    }

    /// Every ladder that fits rungs such as `["cold", "c?r?", "*", "w???", "warm"]`, lazily.
    #[pyo3(signature = (rungs, **filter))]
    fn fill(&self, rungs: Words, filter: Option<&Bound<PyDict>>) -> PyResult<Fillings> {
        self.with_searcher(word_filter(filter)?, |searcher| {
            searcher.fill(rungs.0).or_raise().map(Fillings)
        })
    }

    /// Judge a ladder. With `start` and `target` it is a game, which may be unfinished, and
    /// `hint=True` adds the word to play next and the player's standing against par.
    #[pyo3(signature = (ladder, start = None, target = None, *, hint = false, **filter))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        ladder: Words,
        start: Option<&str>,
        target: Option<&str>,
        hint: bool,
        filter: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.with_searcher(word_filter(filter)?, |searcher| match (start, target) {
            (Some(from), Some(to)) if hint => {
                as_json(py, &searcher.turn(from, to, &ladder.0).or_raise()?)
            }
            (Some(from), Some(to)) => {
                as_json(py, &searcher.check_game(from, to, &ladder.0).or_raise()?)
            }
            (None, None) if hint => Err(PyValueError::new_err("a hint needs start and target")),
            (None, None) => as_json(py, &searcher.check(&ladder.0).or_raise()?),
            _ => Err(PyValueError::new_err("give both start and target, or neither")),
        })
    }

    /// The listed words one step from `word`, which need not be listed.
    #[pyo3(signature = (word, **filter))]
    fn neighbors(&self, word: &str, filter: Option<&Bound<PyDict>>) -> PyResult<Vec<String>> {
        self.with_searcher(word_filter(filter)?, |searcher| searcher.neighbors(word).or_raise())
    }

    /// For each word that reaches `target`, its ladder's length; nearest first.
    #[pyo3(signature = (target, **filter))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        target: &str,
        filter: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let distances = self.with_searcher(word_filter(filter)?, |searcher| {
            searcher.distances(target).or_raise()
        })?;
        distances.into_iter().map(|distance| (distance.word, distance.length)).into_py_dict(py)
    }

    /// Up to `number` puzzles: those that `ladder-index puzzles` gives for the same options.
    #[pyo3(signature = (number = None, **options))]
    fn puzzles<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = whole)] number: Option<usize>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (index, options) = (self.index.clone(), puzzle_options(options)?);
        warn_of_idle_options(py, &options.filter, options.natural)?;
        let number = number.unwrap_or(if options.pairs.is_some() { usize::MAX } else { 1 });
        let (puzzles, refused) = interruptible(py, move |checkpoint| {
            let mut all = index.puzzles(&options)?;
            let puzzles = std::iter::from_fn(|| all.next_with_progress(|_| checkpoint()));
            Ok((puzzles.take(number).collect::<engine::Result<Vec<_>>>()?, all.refused().to_vec()))
        })?;
        for pair in refused {
            let text = format!(
                "pair {}, {:?} to {:?}, gives no puzzle: {}",
                pair.row, pair.from, pair.to, pair.reason
            );
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(text)?, 1)?;
        }
        as_json(py, &puzzles)
    }

    /// Answer a request, given as a dict, as `ladder-query --requests` would.
    fn request<'py>(&self, request: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let json = request.py().import("json")?;
        let text: String = json.call_method1("dumps", (request,))?.extract()?;
        let reply = request.py().detach(|| self.index.searcher().request(&text)).or_raise()?;
        json.call_method1("loads", (reply,))
    }

    /// Puzzles as a page of HTML to print, with their key. `clues` maps words to their clues.
    #[pyo3(signature = (puzzles, clues = None, *, layout = "grid", title = None, instructions = None, clued = false))]
    fn worksheet(
        &self,
        puzzles: &Bound<PyAny>,
        clues: Option<TextsByWord>,
        layout: &str,
        title: Option<String>,
        instructions: Option<String>,
        clued: bool,
    ) -> PyResult<String> {
        let mut options = WorksheetOptions::default();
        options.layout = from_json(layout.into_pyobject(puzzles.py())?.as_any())?;
        options.clues = clues.map(TextsByWord::load).transpose()?.unwrap_or_default();
        (options.title, options.instructions, options.clued) = (title, instructions, clued);
        Ok(self.index.worksheet_with(&convert_all(puzzles, |puzzle| from_json(&puzzle))?, &options))
    }

    /// The neighbourhood measures of each probe, in order, ready for `pandas.DataFrame`.
    #[pyo3(signature = (probes, *, threads = None, network = false, neighbors = false, homophones = false))]
    fn measures<'py>(
        &self,
        py: Python<'py>,
        probes: Words,
        #[pyo3(from_py_with = whole)] threads: Option<usize>,
        network: bool,
        neighbors: bool,
        homophones: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (index, mut options) = (self.index.clone(), MeasureOptions::default());
        (options.threads, options.network, options.neighbors) = (threads, network, neighbors);
        options.homophones = homophones;
        as_json(
            py,
            &interruptible(py, move |checkpoint| {
                index.measure_all_with(&probes.0, &options, |_| checkpoint())
            })?,
        )
    }

    /// The closeness of each word, unrounded, or None. It is faster than `measures`, which adds more.
    #[pyo3(signature = (words, *, threads = None))]
    fn closeness(
        &self,
        py: Python,
        words: Words,
        #[pyo3(from_py_with = whole)] threads: Option<usize>,
    ) -> PyResult<Vec<Option<f64>>> {
        let index = self.index.clone();
        let network = interruptible(py, move |checkpoint| {
            index.network(&words.0, threads, |_| checkpoint())
        })?;
        Ok(network.into_iter().map(|word| word?.closeness).collect())
    }

    /// The steps between every two words, for `numpy.asarray`, with NaN where there is no ladder.
    #[pyo3(signature = (words, *, threads = None))]
    fn distance_matrix<'py>(
        &self,
        py: Python<'py>,
        words: Words,
        #[pyo3(from_py_with = whole)] threads: Option<usize>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (index, size) = (self.index.clone(), words.0.len());
        let matrix = interruptible(py, move |checkpoint| {
            index.distance_matrix(&words.0, threads, |_| checkpoint())
        })?;
        let bytes = PyByteArray::new_with(py, size * size * size_of::<f32>(), |bytes| {
            for (cell, steps) in bytes.as_chunks_mut().0.iter_mut().zip(matrix.rows().flatten()) {
                *cell = steps.map_or(f32::NAN, |steps| steps as f32).to_ne_bytes();
            }
            Ok(())
        })?;
        let view = PyMemoryView::from(&bytes)?.into_any();
        // A view cannot have a shape with a zero in it.
        if size == 0 { Ok(view) } else { view.call_method1("cast", ("f", (size, size))) }
    }

    /// The listed words nearest to `word`, each with its edit distance.
    #[pyo3(signature = (word, limit = 20))]
    fn nearest(
        &self,
        py: Python,
        word: &str,
        #[pyo3(from_py_with = whole)] limit: usize,
    ) -> PyResult<Vec<(String, usize)>> {
        let nearest = py.detach(|| self.index.nearest(word, limit)).or_raise()?;
        Ok(nearest.into_iter().map(|near| (near.word, near.distance)).collect())
    }

    /// The statistics that `ladder-index stats --json` prints.
    fn stats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let index = self.index.clone();
        as_json(
            py,
            &interruptible(py, move |checkpoint| index.stats_with_progress(|_| checkpoint()))?,
        )
    }

    /// The description that `ladder-index info --json` prints.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        as_json(py, &py.detach(|| self.index.info()).or_raise()?)
    }

    /// Raise BadIndexError unless the index is whole and agrees with its words.
    fn verify(&self, py: Python) -> PyResult<()> {
        let index = self.index.clone();
        interruptible(py, move |_| compiler::verify(&index))
    }

    /// The whole graph for NetworkX, isolated words included.
    fn to_networkx<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let graph = py.import("networkx")?.call_method0("Graph")?;
        graph.call_method1("add_nodes_from", (self.words()?,))?;
        graph.call_method1("add_edges_from", (self.edges()?,))?;
        Ok(graph)
    }

    /// `(data, indices, indptr)` for `scipy.sparse.csr_array`. Rows and columns follow `words()`.
    fn to_csr<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let words = self.words()?;
        let numbers: HashMap<&str, usize> = words.iter().map(String::as_str).zip(0..).collect();
        // Edges come in order, so each row ascends.
        let mut rows = vec![Vec::new(); words.len()];
        self.index
            .for_each_edge(|word, other| {
                if let (Some(&word), Some(&other)) = (numbers.get(word), numbers.get(other)) {
                    rows[word].push(other);
                    rows[other].push(word);
                }
            })
            .or_raise()?;
        let ends = rows.iter().scan(0, |total, row| {
            *total += row.len();
            Some(*total)
        });
        let (indices, starts) = (rows.concat(), Vec::from_iter([0].into_iter().chain(ends)));
        let array = |values: Vec<usize>| py.import("array")?.call_method1("array", ("i", values));
        Ok((array(vec![1; indices.len()])?, array(indices)?, array(starts)?))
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
        self.index
            .for_each_edge(|word, other| edges.push((word.into(), other.into())))
            .or_raise()?;
        Ok(edges)
    }

    /// The clue that the index carries for `word`, or None.
    fn clue(&self, word: &str) -> PyResult<Option<&str>> {
        self.index.clue(word).or_raise()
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

    /// The listed words that `word` may be a typing mistake for, commonest first.
    #[pyo3(signature = (word, **filter))]
    fn near_matches(&self, word: &str, filter: Option<&Bound<PyDict>>) -> PyResult<Vec<String>> {
        self.with_searcher(word_filter(filter)?, |searcher| searcher.near_matches(word).or_raise())
    }

    /// The count of `word`, or None. The index must have counts.
    fn frequency(&self, word: &str) -> PyResult<Option<f64>> {
        self.index.frequency(word).or_raise()
    }

    /// The log10 of the count of `word` per billion, or None. The index must have counts.
    fn zipf(&self, word: &str) -> PyResult<Option<f64>> {
        self.index.zipf(word).or_raise()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.words()?)?.try_iter()
    }

    /// Pickles as its bytes, which hold wherever and whenever it is unpickled, as a path might not.
    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyAny>,))> {
        let load = this
            .py()
            .import("operator")?
            .call_method1("methodcaller", ("from_bytes", this.get().to_bytes()))?;
        Ok((load, (this.get_type().into_any(),)))
    }

    /// An index never changes, so it is its own copy.
    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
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
