//! Hunspell's `.dic` files: a count, then a stem a line, as in `walk/DGS` or `geese st:goose`.

use rustc_hash::FxHashSet;

use super::affixes::{Affixes, Standing};
use super::job::{Head, Job, Sink};
use super::row::{Row, is_number};
use super::source::{Source, Stop};
use super::table::{Header, Table};
use crate::compiler::report::Cause;

const ONLY_STEMS: &str = "a Hunspell dictionary holds only stems, so inflections are missing\n  \
                          Aspell can list them: aspell -d LANG dump master | aspell -l LANG expand | tr ' ' '\\n'";

const NO_AFFIXES: &str = "there is no .aff file beside it to give its encoding, or to say which entries are no \
                          words alone\n  If it came with one, put that in the same folder, under the same name";

pub(super) fn read(source: Source, job: &mut dyn Job, sink: &mut Sink) -> Result<Head, Stop> {
    sink.require_no_columns()?;
    sink.warn(ONLY_STEMS);
    let affixes = source.path.as_deref().map(Affixes::beside).transpose()?.flatten();
    let affixes = affixes.unwrap_or_else(|| {
        sink.warn(NO_AFFIXES);
        Affixes::default()
    });
    let encoding = sink.reading.encoding.or(affixes.encoding);

    let (mut table, mut row) = (Table::new(Header::None, job), Row::default());
    let (mut is_first, mut forbidden) = (true, FxHashSet::default());
    source.for_each_line(encoding, false, |line, text| {
        let (written, flags) = split_entry(text);
        let stem = &*affixes.without_ignored(written);
        let standing = affixes.standing(stem, flags);
        if written.is_empty() {
            return Ok(());
        } else if stem.is_empty() {
            sink.skip(Cause::NoWordAlone, written);
        } else if std::mem::take(&mut is_first) && is_number(stem) {
            sink.skip(Cause::Header, stem);
        } else if standing == Standing::Word && !forbidden.contains(stem) {
            let spelling = affixes.output_spelling(stem).replace("\\/", "/");
            return table.push(row.restart(Some(line)).push(&spelling), sink);
        } else {
            // Hunspell goes by the first entry for a spelling, so a later one cannot allow it.
            if standing == Standing::Forbidden {
                forbidden.insert(stem.to_owned());
            }
            sink.skip(Cause::NoWordAlone, stem);
        }
        Ok(())
    })?;
    Ok(table.finish(sink)?)
}

/// The stem and the flags of a line. Both are empty for a comment.
fn split_entry(line: &str) -> (&str, &str) {
    // Some dictionaries indent their licence with tabs.
    let entry = line.split('\t').next().unwrap_or_default().trim();
    // A comment, or a field such as `po:noun`, follows a space.
    let is_extra = |rest: &str| rest.starts_with('#') || rest.get(2..3) == Some(":");
    let extra = entry.match_indices(' ').map(|(at, _)| at).find(|&at| is_extra(&entry[at + 1..]));
    let entry =
        if entry.starts_with('#') { "" } else { entry[..extra.unwrap_or(entry.len())].trim_end() };
    match entry.match_indices('/').find(|&(at, _)| !entry[..at].ends_with('\\')) {
        Some((at, _)) => {
            (entry[..at].trim_end(), entry[at + 1..].split(' ').next().unwrap_or_default())
        }
        None => (entry, ""),
    }
}
