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
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{errors::BadIndexError, index::Index, ladders::Fillings, ladders::Ladders};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// Puts the class where pickle can find it, so that the error can come back from another process.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.setattr("OutOfRangeError", crate::errors::out_of_range_class(module.py())?)
    }
}
