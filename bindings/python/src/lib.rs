//! The Python module `word_ladder`. Its types are in `word_ladder.pyi`.

mod convert;
mod index;
mod ladders;

/// Shortest word ladders from a prebuilt, memory-mapped index.
#[pyo3::pymodule]
mod word_ladder {
    #[pymodule_export]
    use crate::{convert::BadIndexError, index::Index, ladders::Ladders};
}
