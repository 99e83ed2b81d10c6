//! Files as people have them, turned into headings and rows. What the rows mean is up to a [`Job`].
//!
//! ```text
//! source ─ lines ─┬─ text ─────┬─ rows of cells ─ table: which row is the header? ─ job
//!                 ├─ json ─────┤
//!                 └─ hunspell ─┘
//! ```

mod affixes;
mod header;
mod hunspell;
mod job;
mod json;
mod options;
mod row;
mod source;
mod table;
mod text;

#[cfg(feature = "cli")]
pub(crate) use affixes::affix_file_of;
pub(super) use header::WORD_HEADINGS;
pub(super) use job::{Head, Job, Sink};
pub(super) use options::{Beside, Reading};
pub use options::{Column, Delimiter, FrequencyColumns};
pub(super) use row::{Row, is_number};
pub(crate) use source::TableName;
pub(super) use source::{Source, Stop, encoding_for};
pub(super) use text::Sample;

use source::Kind;

/// The start of a file that has been read, from which advice can be worked out.
pub(super) struct Seen {
    pub head: Head,
    /// The first lines, if the file is a plain list or a table in text.
    pub lines: Option<Sample>,
}

/// Reads `source`, and gives `job` its rows.
pub(super) fn rows(source: Source, job: &mut dyn Job, sink: &mut Sink) -> Result<Seen, Stop> {
    let head = match source.kind {
        Kind::Json | Kind::JsonLines => json::read(source, job, sink)?,
        Kind::Hunspell => hunspell::read(source, job, sink)?,
        _ if sink.reading.split => text::read_split(source, job, sink)?,
        Kind::Text | Kind::Csv | Kind::Tsv => {
            let (head, lines) = text::read(source, job, sink)?;
            return Ok(Seen { head, lines: Some(lines) });
        }
    };
    Ok(Seen { head, lines: None })
}
