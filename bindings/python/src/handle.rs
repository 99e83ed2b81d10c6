//! What a Python `Index` holds. Its methods are in `index.rs`.

use std::sync::Mutex;

use engine::Searcher;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::errors::OrRaise;
use crate::options::{LastKeywords, read_filter};

#[pyclass(frozen, subclass, name = "NativeIndex", module = "word_ladder.word_ladder")]
pub struct Index {
    pub index: engine::Index,
    /// Kept from one query to the next, with the keywords of its filter, so that neither is made again.
    spare: Mutex<(Searcher, LastKeywords)>,
}

impl Index {
    pub fn new(index: engine::Index) -> Self {
        Index { spare: Mutex::new((index.searcher(), LastKeywords::default())), index }
    }

    /// `index` as an instance of `class`, which is a subclass.
    pub fn instance<'py>(
        class: &Bound<'py, PyType>,
        index: engine::Index,
    ) -> PyResult<Bound<'py, PyAny>> {
        class.call1((Index::new(index),))
    }

    /// Runs `ask` under `filter`, on the spare searcher if that is free, and else on a new one.
    pub fn with_searcher<T>(
        &self,
        filter: Option<&Bound<PyDict>>,
        ask: impl FnOnce(&mut Searcher) -> PyResult<T>,
    ) -> PyResult<T> {
        let Ok(mut spare) = self.spare.try_lock() else {
            return ask(&mut self.index.searcher_with(&read_filter(filter)?).or_raise()?);
        };
        let (searcher, last) = &mut *spare;
        if !last.are(filter)? {
            *last = LastKeywords::Unknown;
            searcher.set_filter(&read_filter(filter)?).or_raise()?;
            *last = LastKeywords::copy_of(filter)?;
        }
        ask(searcher)
    }
}
