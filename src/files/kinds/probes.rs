//! Files of probes, whose every entry is measured.

use super::words::{LIST, word_columns};
use crate::files::bytes::source::Source;
use crate::files::options::{ListOptions, MAX_WORDS};
use crate::files::report::{Report, quote};
use crate::files::shapes::Expected;
use crate::files::shapes::row::Row;
use crate::files::table::FileTable;
use crate::files::table::columns::{ITEM_HEADINGS, count_word_headings};
use crate::{Limit, Result};

/// Every entry of a file of probes, in order, be it a repeat or no word. `check` may refuse one.
pub(crate) fn read_probes(
    source: Source,
    options: &ListOptions,
    check: impl Fn(&str) -> Result<()>,
) -> Result<(Vec<String>, Report)> {
    const PROBES: Expected =
        Expected { is_header: |row| count_word_headings(row, ITEM_HEADINGS) > 0, ..LIST };
    let mut table = FileTable::open(source, options, &PROBES)?;
    let columns = word_columns(&mut table, ITEM_HEADINGS)?;
    table.hold_rows()?;
    let (mut row, mut probes) = (Row::default(), Vec::new());
    while table.read(&mut row)? {
        let mut entries = columns.entries(&table, &row, &options.verbatim())?;
        // With one column, an empty probe keeps the output in step with the input's rows.
        entries.extend((entries.is_empty() && table.named.len() <= 1).then_some(""));
        for probe in entries {
            let refusal = |error| format!("{error}\n  The probe is {}", quote(probe));
            check(probe).map_err(|error| table.error(row.line, refusal(error)))?;
            table.report.keep(probe, false);
            probes.push(probe.to_owned());
        }
        if probes.len() > MAX_WORDS {
            return Err(Limit::Words.into());
        }
    }
    Ok((probes, table.report))
}
