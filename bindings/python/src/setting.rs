//! A setter's pairs and clues, as Python values or as files.

use std::path::PathBuf;

use engine::PuzzlePair;
use engine::compiler::{FileOptions, Input, read_clues, read_puzzle_pairs};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::convert::{Pairs, Words, convert_all, from_json};
use crate::errors::OrRaise;

fn as_path(value: &Bound<PyAny>) -> PyResult<Option<PathBuf>> {
    let is_path = value.is_instance_of::<PyString>() || value.hasattr("__fspath__")?;
    is_path.then(|| value.extract()).transpose()
}

/// A path, or an iterable of pairs, of whole ladders, or of dicts such as `puzzles` gives.
pub struct PairSource(pub Input<Vec<PuzzlePair>>);

impl<'py> FromPyObject<'_, 'py> for PairSource {
    type Error = PyErr;

    fn extract(pairs: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Some(path) = as_path(&pairs)? {
            return Ok(PairSource(Input::File(path)));
        }
        let pair = |item: Bound<PyAny>| {
            if item.is_instance_of::<PyDict>() {
                return from_json(&item);
            }
            let (Words(words), mut pair) = (item.extract()?, PuzzlePair::default());
            match <[String; 2]>::try_from(words) {
                Ok([from, to]) => (pair.from, pair.to) = (from, to),
                Err(ladder) => pair.ladder = ladder,
            }
            Ok(pair)
        };
        Ok(PairSource(Input::Given(convert_all(&pairs, pair)?)))
    }
}

impl PairSource {
    pub fn load(self) -> PyResult<Vec<PuzzlePair>> {
        match self.0 {
            Input::Given(pairs) => Ok(pairs),
            Input::File(path) => Ok(read_puzzle_pairs(path).or_raise()?.0),
        }
    }
}

/// A path, or a mapping from word to its clue or its pronunciation.
pub struct TextsByWord(pub Input<Vec<(String, String)>>);

impl<'py> FromPyObject<'_, 'py> for TextsByWord {
    type Error = PyErr;

    fn extract(clues: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(TextsByWord(match as_path(&clues)? {
            Some(path) => Input::File(path),
            None => Input::Given(clues.call_method0("items")?.extract::<Pairs>()?.0),
        }))
    }
}

impl TextsByWord {
    pub fn load(self) -> PyResult<Vec<(String, String)>> {
        let mut options = FileOptions::default();
        options.keep_symbols = true;
        match self.0 {
            Input::Given(clues) => Ok(clues),
            Input::File(path) => {
                let (clues, report) = read_clues(path, &options).or_raise()?;
                Python::attach(|py| crate::build::warn(py, &report))?;
                Ok(clues)
            }
        }
    }
}
