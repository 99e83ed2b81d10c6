//! Values and errors on their way between Rust and Python.

use std::io;

use engine::{Advice, Error, Filter, Setting};
use pyo3::exceptions::{PyFileExistsError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

pyo3::create_exception!(
    word_ladder,
    BadIndexError,
    PyValueError,
    "The file is damaged, is of a newer format, or is not an index."
);

/// The engine's advice in terms of keyword arguments, where the commands would name flags.
pub fn as_keywords(advice: &Advice) -> String {
    let keyword = |(setting, value): &(Setting, String)| match value.parse::<usize>() {
        Ok(number) => format!("{}={number}", setting.name()),
        Err(_) => format!("{}={value:?}", setting.name()),
    };
    match advice {
        Advice::Enable(setting) => format!("pass {}=True", setting.name()),
        Advice::Set(values) => format!("pass {}", Vec::from_iter(values.iter().map(keyword)).join(", ")),
        Advice::Choose(setting, examples) => format!("{}=\"{}\"", setting.name(), examples.join("\" or \"")),
        Advice::Change(setting) => format!("change {}=", setting.name()),
        Advice::Lower(setting) => format!("lower {}=", setting.name()),
        Advice::Supply(setting) => format!("{}=", setting.name()),
        Advice::Remove(setting) => format!("leave out {}=", setting.name()),
        other => other.to_string(),
    }
}

/// Gives the engine's results Python's errors.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for engine::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| {
            let message = error.message().worded(as_keywords);
            match error {
                // PyO3 picks the subclass of `OSError` by the kind.
                Error::Io { source, .. } => io::Error::new(source.kind(), message).into(),
                Error::WouldOverwrite { .. } => PyFileExistsError::new_err(message),
                Error::Damaged { .. } | Error::NewerFormat { .. } | Error::NotAnIndex { .. } => {
                    BadIndexError::new_err(message)
                }
                _ => PyValueError::new_err(message),
            }
        })
    }
}

/// Any iterable of strings. A lone string is one too, of its letters, but is never what was meant.
#[derive(Default)]
pub struct Words(pub Vec<String>);

impl<'py> FromPyObject<'_, 'py> for Words {
    type Error = PyErr;

    fn extract(words: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if words.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("expected an iterable of words, not one string"));
        }
        words.try_iter()?.map(|word| word?.extract()).collect::<PyResult<_>>().map(Words)
    }
}

/// Any iterable of pairs of words, as tuples or as lists.
#[derive(Default)]
pub struct Pairs(pub Vec<(String, String)>);

impl<'py> FromPyObject<'_, 'py> for Pairs {
    type Error = PyErr;

    fn extract(pairs: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let pair =
            |item: PyResult<Bound<PyAny>>| match <[_; 2]>::try_from(item?.extract::<Words>()?.0) {
                Ok(words) => Ok(words.into()),
                Err(words) => {
                    Err(PyValueError::new_err(format!("expected two words, found {}", words.len())))
                }
            };
        pairs.try_iter()?.map(pair).collect::<PyResult<_>>().map(Pairs)
    }
}

/// A number of letters, or the least and the most.
#[derive(FromPyObject)]
pub enum Letters {
    Exactly(usize),
    Between(usize, usize),
}

pub fn letter_range(letters: Option<Letters>) -> std::ops::RangeInclusive<usize> {
    match letters {
        None => 1..=usize::MAX,
        Some(Letters::Exactly(number)) => number..=number,
        Some(Letters::Between(least, most)) => least..=most,
    }
}

pub fn filter(avoid: Option<Words>, top: Option<u32>, prefer_common: bool) -> Filter {
    Filter::new().avoid(avoid.unwrap_or_default().0).top(top).prefer_common(prefer_common)
}

/// `value` as the command line's JSON has it, so that the two cannot drift apart.
pub fn as_json<'py>(py: Python<'py>, value: &impl serde::Serialize) -> PyResult<Bound<'py, PyAny>> {
    let text = serde_json::to_string(value).map_err(io::Error::from)?;
    py.import("json")?.call_method1("loads", (text,))
}
