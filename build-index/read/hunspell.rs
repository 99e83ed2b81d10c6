//! Hunspell's `.dic` files: a count, then a stem a line, as in `walk/DGS` or `geese st:goose`.

use super::{Entry, Reading, Sink, Source, is_number, plain};
use crate::Result;

pub(super) fn read(source: Source, reading: &Reading, sink: &mut Sink) -> Result<()> {
    let warning = "a Hunspell dictionary holds only stems, so inflections are missing\n  \
                   To have them, expand it first with Hunspell's unmunch";
    sink.report.warn(sink.name, warning);
    let mut is_first = true;
    source.for_each_line(reading, false, |line, text| {
        // Some dictionaries indent their licence with tabs.
        let stem = plain::without_comment(text.split(['\t', '/']).next().unwrap_or_default());
        let stem = match stem.split_once(' ') {
            Some((stem, fields)) if fields.trim_start().get(2..3) == Some(":") => stem,
            _ => stem,
        };
        if stem.is_empty() || (std::mem::take(&mut is_first) && is_number(stem)) {
            return Ok(());
        }
        sink.entry(Entry::bare(stem, Some(line)))
    })
}
