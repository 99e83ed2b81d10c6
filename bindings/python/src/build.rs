//! What `Index.build` takes, and the build itself.

use std::ffi::CString;
use std::path::PathBuf;

use engine::compiler::{Frequencies, Input, Recipe, Report};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{Words, convert_all};
use crate::errors::{OrRaise, as_keywords};
use crate::handle::Index;
use crate::interrupt::interruptible;

/// `value` as an input, if it is an index.
pub fn as_index<T>(value: &Bound<PyAny>) -> Option<Input<T>> {
    Some(Input::Index(value.cast::<Index>().ok()?.get().index.clone()))
}

pub fn index_or_path<T>(value: &Bound<PyAny>) -> PyResult<Input<T>> {
    as_index(value).map_or_else(|| value.extract().map(Input::File), Ok)
}

/// An index, some words, or the file that has them. A string could be either, so a file must be a `Path`.
pub struct WordSource(pub Input<Vec<String>>);

impl<'py> FromPyObject<'_, 'py> for WordSource {
    type Error = PyErr;

    fn extract(words: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if words.is_instance_of::<PyString>() {
            let shown = words.repr()?;
            return Err(PyTypeError::new_err(format!(
                "expected words, not one string; for a file, pass pathlib.Path({shown})"
            )));
        }
        let input = if let Some(index) = as_index(&words) {
            index
        } else if words.hasattr("__fspath__")? {
            // To a recipe "-" is standard input, but to Python it is a file's name.
            let path: PathBuf = words.extract()?;
            Input::File(if path.as_os_str() == "-" { "./-".into() } else { path })
        } else {
            Input::Given(words.extract::<Words>()?.0)
        };
        Ok(WordSource(input))
    }
}

/// An index, a path, or anything whose `items()` are words and counts, as a dict's and a Series' are.
pub struct CountSource(pub Input<Frequencies>);

impl<'py> FromPyObject<'_, 'py> for CountSource {
    type Error = PyErr;

    fn extract(counts: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if !counts.hasattr("items")? {
            let problem = |_| {
                PyTypeError::new_err(
                    "expected a mapping from word to count, a Series of counts by word, or a path",
                )
            };
            return index_or_path(&counts).map(CountSource).map_err(problem);
        }
        let items: Vec<(String, Bound<PyAny>)> =
            convert_all(&counts.call_method0("items")?, |item| item.extract())?;
        // A float cannot hold every integer, so integers go as they are.
        if let Ok(whole) = items
            .iter()
            .map(|(word, count)| Ok((word, count.extract()?)))
            .collect::<PyResult<Vec<(_, u64)>>>()
        {
            return Ok(CountSource(Input::Given(Frequencies::from_counts(whole))));
        }
        let mut floats = items
            .iter()
            .map(|(word, count)| Ok((word, count.extract()?)))
            .collect::<PyResult<Vec<(_, f64)>>>()?;
        // To pandas, NaN is a missing value.
        floats.retain(|(_, count)| !count.is_nan());
        Frequencies::from_fractional_counts(floats).map(Input::Given).map(CountSource).or_raise()
    }
}

/// Compiles, and warns of every entry that was lost.
pub fn run(py: Python, recipe: Recipe) -> PyResult<engine::Index> {
    let (index, reports) = interruptible(py, |job, _| {
        let mut reports = Vec::new();
        let (index, report) =
            recipe.build(&mut |_, _, report| reports.push(report.clone()), &job)?;
        reports.push(report);
        Ok((index, reports))
    })?;
    reports.iter().try_for_each(|report| warn(py, report))?;
    Ok(index)
}

pub fn warn(py: Python, report: &Report) -> PyResult<()> {
    let worrying = [&report.losses(), report.warnings()].concat();
    if worrying.is_empty() {
        return Ok(());
    }
    let text = Vec::from_iter(worrying.iter().map(|one| one.worded(as_keywords))).join("\n");
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(text)?, 1)
}
