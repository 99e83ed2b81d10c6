//! The stated limits, which keep time and memory within bounds whatever the input.

use crate::Error;

/// A limit that some input is past. It displays as the limit, and any way to keep within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it all")]
pub enum Limit {
    #[error("1 KiB for an index's name")]
    Name,
    #[error("200 million edges")]
    Edges,
    #[error("10²⁰ for the count of one word")]
    Count,
    #[error("a million different letters")]
    Letters,
    #[error("255 bytes for a word's letters, once they are numbered")]
    WordBytes,
    #[error("1 GiB of text, once decompressed")]
    Text,
    #[error("1,000 letters in a probe")]
    ProbeLetters,
    #[error("10,000 probes in a matrix")]
    MatrixProbes,
    #[error("work for one request; ask for less at a time")]
    RequestWork,
    #[error("64 MiB for a Hunspell .aff file")]
    AffixFile,
    #[error("20 million cells, with 256 MiB of text, in a file that is held in memory")]
    Cells,
    #[error("256 columns in a workbook or in JSON")]
    Columns,
    #[error("20 million words")]
    Words,
    #[error("256 MiB for a workbook, once decompressed")]
    Workbook,
    #[error("5 million cells, empty ones included, in an .xls or .ods; save it as .xlsx or CSV")]
    SheetArea,
    #[error("this machine's memory")]
    Memory,
    #[error("20 million words tried for one ladder; ask for fewer rungs")]
    Composing,
    #[error("20 million tries to fill a ladder; give more of its letters")]
    Filling,
    #[error("64 KiB for an alphabet")]
    Alphabet,
    #[error("1 MiB for a notice")]
    Notice,
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Error {
        Error::TooLarge { limit }
    }
}
