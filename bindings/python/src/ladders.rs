//! The lazy iterators over ladders: all the shortest ones, and all that fit a pattern.

use pyo3::prelude::*;

use crate::convert::as_json;
use crate::errors::OrRaise;

/// A lazy iterator over every shortest ladder, in order, which can also count and draw them.
#[pyclass(module = "word_ladder")]
pub struct Ladders {
    all: engine::Ladders,
    rest: engine::LadderIter,
}

impl Ladders {
    pub fn new(all: engine::Ladders) -> Self {
        Ladders { rest: all.iter(), all }
    }
}

#[pymethods]
impl Ladders {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Vec<String>> {
        self.rest.next()
    }

    fn __bool__(&self) -> bool {
        self.all.first().is_found()
    }

    /// The first few ladders, whatever has been iterated, so that a notebook shows them.
    fn __repr__(&self) -> String {
        const SHOWN: usize = 10;
        let (first, count) = (self.all.first(), self.all.count());
        let [from, to] = [first.from(), first.to()].map(engine::printable);
        if let Some(reason) = first.reason() {
            return format!("<no ladder from {from} to {to}: {reason}>");
        }
        let lines = String::from_iter(
            self.all.iter().take(SHOWN).map(|ladder| format!("\n  {}", ladder.join(" "))),
        );
        let more =
            if count.to_u64().is_none_or(|count| count > SHOWN as u64) { "\n  ..." } else { "" };
        let noun = if count.to_u64() == Some(1) { "ladder" } else { "ladders" };
        format!("<{count} {noun} from {from} to {to}:{lines}{more}>")
    }

    /// How many there are in all, found without listing them.
    #[getter]
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        // `int` refuses very long strings of digits, and `Decimal` does not.
        let digits = self.all.count().to_string();
        py.import("decimal")?.call_method1("Decimal", (digits,))?.call_method0("__int__")
    }

    /// The words that can come next after the start.
    #[getter]
    fn hints(&self) -> Vec<&str> {
        self.all.hints()
    }

    /// Every step that some ladder takes.
    #[getter]
    fn edges(&self) -> Vec<(&str, &str)> {
        self.all.edges().collect()
    }

    /// Why there is no ladder, or None.
    #[getter]
    fn reason<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        as_json(py, &self.all.first().reason())
    }

    /// One picture of them all, for Graphviz.
    fn to_dot(&self) -> String {
        self.all.to_dot()
    }
}

/// A lazy iterator over the ladders that fit a pattern, in order.
#[pyclass(module = "word_ladder")]
pub struct Fillings(pub engine::Fillings);

#[pymethods]
impl Fillings {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Vec<String>>> {
        py.detach(|| self.0.next()).transpose().or_raise()
    }
}
