//! Values on their way between Rust and Python.

use std::io;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// Each item of `iterable`, converted. A long one can be interrupted.
pub fn convert_all<'py, T>(
    iterable: &Bound<'py, PyAny>,
    convert: impl Fn(Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    iterable
        .try_iter()?
        .map(|item| iterable.py().check_signals().and(item).and_then(&convert))
        .collect()
}

/// Iterating over a DataFrame gives the names of its columns, which is never what was meant.
fn refuse_data_frame(value: &Bound<PyAny>, advice: &str) -> PyResult<()> {
    if value.get_type().name()?.to_cow()?.ends_with("DataFrame") {
        return Err(PyTypeError::new_err(format!("expected {advice}, not a whole DataFrame")));
    }
    Ok(())
}

/// Any iterable of strings. A lone string is one too, of its letters, but is never what was meant.
#[derive(Default)]
pub struct Words(pub Vec<String>);

impl<'py> FromPyObject<'_, 'py> for Words {
    type Error = PyErr;

    fn extract(words: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if words.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err(format!(
                "expected an iterable of words, not one string; pass [{}]",
                words.repr()?
            )));
        }
        refuse_data_frame(&words, "one column of words, such as frame[\"word\"]")?;
        convert_all(&words, |word| word.extract()).map(Words)
    }
}

/// Any iterable of pairs of words, as tuples or as lists.
#[derive(Default)]
pub struct Pairs(pub Vec<(String, String)>);

impl<'py> FromPyObject<'_, 'py> for Pairs {
    type Error = PyErr;

    fn extract(pairs: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        refuse_data_frame(&pairs, "pairs of words, such as zip(frame[\"from\"], frame[\"to\"])")?;
        let pair = |item: Bound<PyAny>| {
            item.extract().or_else(|_| match <[_; 2]>::try_from(item.extract::<Words>()?.0) {
                Ok(words) => Ok(words.into()),
                Err(words) => {
                    Err(PyValueError::new_err(format!("expected two words, found {}", words.len())))
                }
            })
        };
        convert_all(&pairs, pair).map(Pairs)
    }
}

/// An integer that is not negative. For `#[pyo3(from_py_with)]`, which keeps defaults in the signature.
pub fn whole<'py, T: FromPyObjectOwned<'py>>(number: &Bound<'py, PyAny>) -> PyResult<T> {
    match number.extract::<T>().map_err(Into::<PyErr>::into) {
        Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => {
            let message = format!("{number} is out of range: it is negative, or too large");
            Err(PyValueError::new_err(message))
        }
        converted => converted,
    }
}

/// A number, or the least and the most.
pub struct Range(pub RangeInclusive<usize>);

impl<'py> FromPyObject<'_, 'py> for Range {
    type Error = PyErr;

    fn extract(range: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (least, most) =
            range.extract().unwrap_or_else(|_| (range.to_owned(), range.to_owned()));
        Ok(Range(whole(&least)?..=whole(&most)?))
    }
}

/// `value` as the command line's JSON has it, so that the two cannot drift apart.
pub fn as_json<'py>(py: Python<'py>, value: &impl serde::Serialize) -> PyResult<Bound<'py, PyAny>> {
    let text = serde_json::to_string(value).map_err(io::Error::from)?;
    py.import("json")?.call_method1("loads", (text,))
}
