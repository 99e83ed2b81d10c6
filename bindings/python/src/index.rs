//! The native half of the class `Index`: the hot, streamed and array calls. `_index.py` has the
//! rest, as requests.

#![allow(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]

use std::collections::HashMap;
use std::path::PathBuf;

use engine::compiler::{self, Overwrite, Recipe};
use engine::{Answer, Searcher, for_bindings};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyList, PyMemoryView, PyType};

use crate::build::{self, CountSource, WordSource};
use crate::convert::{Pairs, Range, Words, whole};
use crate::errors::OrRaise;
use crate::handle::Index;
use crate::interrupt::interruptible;
use crate::ladders::{Fillings, Ladders};
use crate::options::{read_filter, warn_of_idle_options, without_preference};
use crate::tables::{ClueSource, PairSource, SoundSource};

type Instance<'py> = PyResult<Bound<'py, PyAny>>;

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
    #[new]
    #[pyo3(signature = (other, /))]
    fn share(other: &Self) -> Self {
        Index::new(other.index.clone())
    }

    /// Map the index file at `path`.
    #[classmethod]
    fn open<'py>(class: &Bound<'py, PyType>, path: PathBuf) -> Instance<'py> {
        Index::instance(class, engine::Index::open(path).or_raise()?)
    }

    /// Read an index from a copy of `data`.
    #[classmethod]
    fn from_bytes<'py>(class: &Bound<'py, PyType>, data: &[u8]) -> Instance<'py> {
        Index::instance(class, engine::Index::from_bytes(data.to_vec()).or_raise()?)
    }

    /// The embedded index of phonics, whose letters are graphemes.
    #[classmethod]
    fn phonics<'py>(class: &Bound<'py, PyType>) -> Instance<'py> {
        Index::instance(class, engine::Index::phonics())
    }

    /// The embedded English index.
    #[classmethod]
    fn english<'py>(class: &Bound<'py, PyType>) -> Instance<'py> {
        Index::instance(class, engine::Index::english())
    }

    /// Compile `words`, or the list that a `pathlib.Path` names, with any `more`. One may be an index,
    /// and so may any option that takes a file. The options are those of
    /// `ladder-index build`.
    #[classmethod]
    #[pyo3(signature = (
        words, *more, moves = None, table_budget = 32.0, frequencies = None, letters = None,
        keep_symbols = false, skip_capitalized = false, encoding = None, name = None, notice = None,
        split = false, language = None, alphabet = None, column = None, header = false,
        delimiter = None, exclude = None, allow_skipped = false, ends = None,
        accept_only = None, corpus_size = None, clues = None, pairs = None, pronunciations = None,
        keep_stress = false, stems = false
    ))]
    fn build<'py>(
        class: &Bound<'py, PyType>,
        words: WordSource,
        more: Vec<WordSource>,
        moves: Option<&str>,
        table_budget: f64,
        frequencies: Option<CountSource>,
        letters: Option<Range>,
        keep_symbols: bool,
        skip_capitalized: bool,
        encoding: Option<String>,
        name: Option<String>,
        notice: Option<String>,
        split: bool,
        language: Option<String>,
        alphabet: Option<&Bound<PyAny>>,
        column: Option<&Bound<PyAny>>,
        header: bool,
        delimiter: Option<&str>,
        exclude: Option<WordSource>,
        allow_skipped: bool,
        ends: Option<WordSource>,
        accept_only: Option<WordSource>,
        corpus_size: Option<f64>,
        clues: Option<ClueSource>,
        pairs: Option<PairSource>,
        pronunciations: Option<SoundSource>,
        keep_stress: bool,
        stems: bool,
    ) -> Instance<'py> {
        let mut recipe = Recipe {
            lists: [words].into_iter().chain(more).map(|list| list.0).collect(),
            language,
            alphabet: alphabet.map(build::index_or_path).transpose()?,
            moves: moves.map(str::parse).transpose().or_raise()?,
            table_budget: Some(table_budget),
            name,
            notice: notice.map(compiler::Input::Given),
            exclude: Vec::from_iter(exclude.map(|words| words.0)),
            ends: Vec::from_iter(ends.map(|words| words.0)),
            accept_only: Vec::from_iter(accept_only.map(|words| words.0)),
            frequencies: frequencies.map(|counts| counts.0),
            corpus_size,
            keep_stress,
            pronunciations: pronunciations.map(|sounds| sounds.0),
            clues: clues.map(|clues| clues.0),
            pairs: pairs.map(|pairs| pairs.0),
            ..Recipe::default()
        };
        let reading = &mut recipe.reading;
        reading.letters = letters.map_or(1..=usize::MAX, |letters| letters.0);
        (reading.keep_symbols, reading.skip_capitalized) = (keep_symbols, skip_capitalized);
        (reading.encoding, reading.split, reading.header) = (encoding, split, header);
        (reading.allow_skipped, reading.stems) = (allow_skipped, stems);
        reading.column = column.map(|column| column.to_string().parse()).transpose().or_raise()?;
        reading.delimiter = delimiter.map(str::parse).transpose().or_raise()?;
        Index::instance(class, build::run(class.py(), recipe)?)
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
        warn_of_idle_options(filter, natural)?;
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
        self.with_searcher(filter, |searcher| {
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
        warn_of_idle_options(filter, natural)?;
        let mut searcher = self.index.searcher_with(&read_filter(filter)?).or_raise()?;
        let answers: Vec<Answer> = interruptible(py, move |_, checkpoint| {
            let answer_one = |(from, to): &(String, String)| {
                checkpoint();
                answer(&mut searcher, from, to, natural, rungs).map(Answer::into_owned)
            };
            pairs.0.iter().map(answer_one).collect()
        })?;
        answers.iter().map(|answer| py.check_signals().and_then(|()| as_list(py, answer))).collect()
    }

    /// Every ladder that fits rungs such as `["cold", "c?r?", "*", "w???", "warm"]`, lazily.
    #[pyo3(signature = (rungs, **filter))]
    fn fill(&self, rungs: Words, filter: Option<&Bound<PyDict>>) -> PyResult<Fillings> {
        self.with_searcher(without_preference(filter)?, |searcher| {
            searcher.fill(rungs.0).or_raise().map(Fillings)
        })
    }

    /// The reply to a request that is quickly answered, under a filter given as keywords.
    #[pyo3(signature = (request, /, **filter))]
    fn _ask(&self, request: &str, filter: Option<&Bound<PyDict>>) -> PyResult<String> {
        self.with_searcher(without_preference(filter)?, |searcher| {
            for_bindings::ask(searcher, request, &mut engine::Job::new()).or_raise()
        })
    }

    /// The reply to a request that may take long. Other threads run meanwhile.
    #[pyo3(signature = (request, threads = None, /))]
    fn _run(
        &self,
        py: Python,
        request: String,
        #[pyo3(from_py_with = whole)] threads: Option<usize>,
    ) -> PyResult<String> {
        let mut searcher = self.index.searcher();
        interruptible(py, move |job, _| {
            for_bindings::ask(&mut searcher, &request, &mut job.threads(threads))
        })
    }

    /// The reply to a request, within the limit on its work.
    #[pyo3(signature = (request, /))]
    fn _request(&self, py: Python, request: &str) -> PyResult<String> {
        py.detach(|| self.index.searcher().request(request)).or_raise()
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
        let network =
            interruptible(py, move |job, _| index.network(&words.0, &mut job.threads(threads)))?;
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
        let matrix = interruptible(py, move |job, _| {
            index.distance_matrix(&words.0, &mut job.threads(threads))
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

    /// Raise BadIndexError unless the index is whole and agrees with its words.
    fn verify(&self, py: Python) -> PyResult<()> {
        let index = self.index.clone();
        interruptible(py, move |_, _| compiler::verify(&index))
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
        self.index.words().collect::<engine::Result<_>>().or_raise()
    }

    /// Every edge once, sorted.
    fn edges(&self) -> PyResult<Vec<(String, String)>> {
        let mut edges = Vec::new();
        self.index
            .for_each_edge(|word, other| edges.push((word.into(), other.into())))
            .or_raise()?;
        Ok(edges)
    }

    /// 1 plus the number of commoner words, or None.
    fn rank(&self, word: &str) -> PyResult<Option<u32>> {
        self.index.rank(word).or_raise()
    }

    /// The count of `word`, or None. The index must have counts.
    fn frequency(&self, word: &str) -> PyResult<Option<f64>> {
        self.index.frequency(word).or_raise()
    }

    /// The log10 of the count of `word` per billion, or None. The index must have counts.
    fn zipf(&self, word: &str) -> PyResult<Option<f64>> {
        self.index.zipf(word).or_raise()
    }

    fn __len__(&self) -> usize {
        self.index.word_count()
    }

    fn __contains__(&self, word: &str) -> PyResult<bool> {
        self.index.contains(word).or_raise()
    }
}
