//! A setter's pairs and clues, and pronunciations, as Python values or as files.

use engine::PuzzlePair;
use engine::compiler::{Input, ListOptions, Report, Source, read_clues, read_puzzles};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::Pairs;
use crate::errors::OrRaise;

type Reader<Row> = fn(Source, &ListOptions) -> engine::Result<(Vec<Row>, Report)>;

/// `value` as an input, if it is an index or a path.
fn stored<T>(value: &Bound<PyAny>) -> PyResult<Option<Input<T>>> {
    let is_path = value.is_instance_of::<PyString>() || value.hasattr("__fspath__")?;
    Ok(if is_path { Some(Input::File(value.extract()?)) } else { crate::build::as_index(value) })
}

/// A table in memory is read as a file is, once `_tables.py` has written it as JSON.
fn table<Row>(value: &Bound<PyAny>, name: &str, read: Reader<Row>) -> PyResult<Input<Vec<Row>>> {
    if let Some(input) = stored(value)? {
        return Ok(input);
    }
    let tables = value.py().import("word_ladder._tables")?;
    let json: String = tables.call_method1(format!("{name}_json"), (value,))?.extract()?;
    if json == "[]" {
        return Ok(Input::Given(Vec::new()));
    }
    rows_of(Source::new(name, json.as_bytes()), read).map(Input::Given)
}

fn load<Row>(input: Input<Vec<Row>>, read: Reader<Row>) -> PyResult<Vec<Row>> {
    match input {
        Input::Given(rows) => Ok(rows),
        Input::File(path) => rows_of(Source::open(path), read),
        _ => Err(PyTypeError::new_err("only build takes an index here; pass a path or a table")),
    }
}

fn rows_of<Row>(source: engine::Result<Source>, read: Reader<Row>) -> PyResult<Vec<Row>> {
    let (rows, report) = read(source.or_raise()?, &ListOptions::for_lookup(None)).or_raise()?;
    Python::attach(|py| crate::build::warn(py, &report))?;
    Ok(rows)
}

/// A path, or a table of pairs, of whole ladders, or of puzzles such as `puzzles` gives.
pub struct PairSource(pub Input<Vec<PuzzlePair>>);

impl<'py> FromPyObject<'_, 'py> for PairSource {
    type Error = PyErr;

    fn extract(pairs: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        table(&pairs, "pairs", read_puzzles).map(PairSource)
    }
}

impl PairSource {
    pub fn load(self) -> PyResult<Vec<PuzzlePair>> {
        load(self.0, read_puzzles)
    }
}

/// A path, or a table of words and their clues.
pub struct ClueSource(pub Input<Vec<(String, String)>>);

impl<'py> FromPyObject<'_, 'py> for ClueSource {
    type Error = PyErr;

    fn extract(clues: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        table(&clues, "clues", read_clues).map(ClueSource)
    }
}

impl ClueSource {
    pub fn load(self) -> PyResult<Vec<(String, String)>> {
        load(self.0, read_clues)
    }
}

/// A path, or a mapping from word to pronunciation.
pub struct SoundSource(pub Input<Vec<(String, String)>>);

impl<'py> FromPyObject<'_, 'py> for SoundSource {
    type Error = PyErr;

    fn extract(sounds: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(SoundSource(match stored(&sounds)? {
            Some(input) => input,
            None => Input::Given(sounds.call_method0("items")?.extract::<Pairs>()?.0),
        }))
    }
}
