//! The Python module `word_ladder`. Its types are in `python/word_ladder/__init__.pyi`.

mod build;
mod convert;
mod errors;
mod index;
mod interrupt;
mod ladders;
mod options;
mod setting;

/// Shortest word ladders from a prebuilt, memory-mapped index.
#[pyo3::pymodule]
mod word_ladder {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{errors::BadIndexError, index::Index, ladders::Fillings, ladders::Ladders};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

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

    /// Puts the class where pickle can find it, so that the error can come back from another process.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.setattr("OutOfRangeError", crate::errors::out_of_range_class(module.py())?)
    }
}
