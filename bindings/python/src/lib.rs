//! The native part of the Python package. Its types are in `python/word_ladder/word_ladder.pyi`.

mod build;
mod convert;
mod errors;
mod handle;
mod index;
mod interrupt;
mod ladders;
mod options;
mod tables;

/// Shortest word ladders from a prebuilt, memory-mapped index.
#[pyo3::pymodule]
mod word_ladder {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    use crate::convert::{Words, as_json};
    use crate::tables::{ClueSource, PairSource};

    #[pymodule_export]
    use crate::{errors::BadIndexError, handle::Index, ladders::Fillings, ladders::Ladders};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// `words` as a list, or a `TypeError` for what only looks like words.
    #[pyfunction]
    fn _words(words: Words) -> Vec<String> {
        words.0
    }

    /// The pairs in a file or a table, as a request has them.
    #[pyfunction]
    fn _read_pairs<'py>(py: Python<'py>, pairs: PairSource) -> PyResult<Bound<'py, PyAny>> {
        as_json(py, &pairs.load()?)
    }

    /// The words and clues in a file or a table.
    #[pyfunction]
    fn _read_clues(clues: ClueSource) -> PyResult<Vec<(String, String)>> {
        clues.load()
    }

    /// The keys of the request `chains`.
    #[pyfunction]
    fn _chain_keys() -> Vec<String> {
        engine::for_bindings::chain_keys()
    }

    /// The keys of the request `puzzles`.
    #[pyfunction]
    fn _puzzle_keys() -> Vec<String> {
        engine::for_bindings::puzzle_keys()
    }

    /// Runs the command for `_commands.py`, and returns its exit code.
    #[pyfunction]
    fn _ladder_query(arguments: Vec<OsString>) -> u8 {
        engine::cli::ladder_query(arguments)
    }

    /// Runs the command for `_commands.py`, and returns its exit code.
    #[pyfunction]
    fn _ladder_index(arguments: Vec<OsString>) -> u8 {
        engine::cli::ladder_index(arguments)
    }
}
