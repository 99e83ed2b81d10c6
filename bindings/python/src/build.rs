//! What `Index.build` takes, and the build itself.

use std::ffi::CString;
use std::path::PathBuf;

use engine::compiler::{
    self, CompileOptions, FileOptions, Frequencies, ListOptions, Report, Topic, WordList,
    read_words_with,
};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{Words, convert_all};
use crate::errors::{OrRaise, as_keywords};
use crate::interrupt::interruptible;

/// Words, or the file that has them. A string could be either, so a file must be a `Path`.
pub enum WordSource {
    Given(Vec<String>),
    File(PathBuf),
}

impl<'py> FromPyObject<'_, 'py> for WordSource {
    type Error = PyErr;

    fn extract(words: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if words.is_instance_of::<PyString>() {
            let shown = words.repr()?;
            return Err(PyTypeError::new_err(format!(
                "expected words, not one string; for a file, pass pathlib.Path({shown})"
            )));
        }
        match words.hasattr("__fspath__")? {
            true => words.extract().map(WordSource::File),
            false => words.extract().map(|Words(words)| WordSource::Given(words)),
        }
    }
}

/// A path, or anything whose `items()` are words and counts, as a dict's and a Series' are.
pub enum CountSource {
    Given(Frequencies),
    File(PathBuf),
}

impl<'py> FromPyObject<'_, 'py> for CountSource {
    type Error = PyErr;

    fn extract(counts: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if !counts.hasattr("items")? {
            let problem = |_| {
                PyTypeError::new_err(
                    "expected a mapping from word to count, a Series of counts by word, or a path",
                )
            };
            return counts.extract().map(CountSource::File).map_err(problem);
        }
        let items: Vec<(String, Bound<PyAny>)> =
            convert_all(&counts.call_method0("items")?, |item| item.extract())?;
        // A float cannot hold every integer, so integers go as they are.
        if let Ok(whole) = items
            .iter()
            .map(|(word, count)| Ok((word, count.extract()?)))
            .collect::<PyResult<Vec<(_, u64)>>>()
        {
            return Ok(CountSource::Given(Frequencies::from_counts(whole)));
        }
        let mut floats = items
            .iter()
            .map(|(word, count)| Ok((word, count.extract()?)))
            .collect::<PyResult<Vec<(_, f64)>>>()?;
        // To pandas, NaN is a missing value.
        floats.retain(|(_, count)| !count.is_nan());
        Frequencies::from_fractional_counts(floats).map(CountSource::Given).or_raise()
    }
}

pub struct Build {
    pub words: WordSource,
    pub reading: ListOptions,
    pub files: FileOptions,
    pub options: CompileOptions,
    pub exclude: Option<WordSource>,
    pub ends: Option<WordSource>,
    pub accept_only: Option<WordSource>,
    pub frequencies: Option<CountSource>,
    pub ranks: Option<CountSource>,
}

impl Build {
    /// Compiles, and warns of every word that was lost and every doubt about a file.
    pub fn run(self, py: Python) -> PyResult<engine::Index> {
        let (index, reports) = interruptible(py, |checkpoint| {
            let Build { words, mut reading, mut files, mut options, .. } = self;
            let mut reports = Vec::new();
            reading.exclude = read_words(self.exclude, &files, &mut reports)?;
            options.ends = read_words(self.ends, &files, &mut reports)?;
            options.accept_only = read_words(self.accept_only, &files, &mut reports)?;
            options.frequencies = read_counts(self.frequencies, &files, &mut reports)?;
            files.frequency_columns = None;
            options.ranks = read_counts(self.ranks, &files, &mut reports)?;

            let mut list = WordList::new(reading)?;
            match words {
                WordSource::File(path) => list.read_path(path)?,
                WordSource::Given(words) => list.add_words(words)?,
            }
            reports.push(list.report().clone());
            Ok((compiler::compile_with_progress(list, &options, |_| checkpoint())?, reports))
        })?;
        for diagnostics in reports.iter().map(Report::diagnostics) {
            let worrying = diagnostics
                .iter()
                .filter(|one| matches!(one.topic, Topic::NotWords | Topic::Warning));
            let text =
                Vec::from_iter(worrying.map(|one| one.message.worded(as_keywords))).join("\n");
            if !text.is_empty() {
                PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(text)?, 1)?;
            }
        }
        Ok(index)
    }
}

fn read_words(
    source: Option<WordSource>,
    files: &FileOptions,
    reports: &mut Vec<Report>,
) -> engine::Result<Vec<String>> {
    match source {
        None => Ok(Vec::new()),
        Some(WordSource::Given(words)) => Ok(words),
        Some(WordSource::File(path)) => {
            read_words_with(path, files).map(|read| keep_report(read, reports))
        }
    }
}

fn read_counts(
    source: Option<CountSource>,
    files: &FileOptions,
    reports: &mut Vec<Report>,
) -> engine::Result<Option<Frequencies>> {
    let read = |source| match source {
        CountSource::Given(frequencies) => Ok(frequencies),
        CountSource::File(path) => {
            Frequencies::read_with(path, files).map(|read| keep_report(read, reports))
        }
    };
    source.map(read).transpose()
}

fn keep_report<T>((value, report): (T, Report), reports: &mut Vec<Report>) -> T {
    reports.push(report);
    value
}
