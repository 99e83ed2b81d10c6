//! Tells the user how a list was read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::Index;
use crate::compiler::Input;
use crate::files::{ListOptions, Report, Source, read_words};

use super::{Outcome, counted, say, shown, with_flags};

/// A line that accounts for every entry of some lists, which gave `words` distinct words.
pub fn account(words: usize, report: &Report) -> String {
    let (entries, skipped) = (report.entries() as usize, report.skipped() as usize);
    let noun = if entries == 1 { "entry" } else { "entries" };
    let repeats = counted((entries - skipped).saturating_sub(words), "repeat");
    format!("read {entries} {noun}: {}, {repeats}, {skipped} skipped", counted(words, "word"))
}

pub fn list_notes(report: &Report) {
    report.notes().iter().for_each(|note| say(format_args!("  {}", with_flags(note))));
}

/// Prints each warning once, even if two options name the same file.
pub fn warn(report: &Report) {
    static PRINTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut printed = PRINTED.lock().unwrap_or_else(PoisonError::into_inner);
    for warning in report.warnings() {
        if printed.insert(warning.to_string()) {
            say(format_args!("warning: {}", with_flags(warning)));
        }
    }
}

/// The whole report on a file that an option named.
pub fn announce(path: &Path, words: usize, report: &Report) {
    say(format_args!("{}: {}", shown(path), account(words, report)));
    list_notes(report);
    warn(report);
}

/// Reads and announces the words of the files that an option named, to be looked up in `index`.
/// A file that is an index gives its `part`.
pub fn read_word_files(
    paths: &[PathBuf],
    index: &Index,
    part: fn(&Index) -> crate::Result<Vec<String>>,
) -> Outcome<Vec<String>> {
    let mut all = Vec::new();
    for path in paths {
        let read = |source: Source| {
            let (words, report) = read_words(source, &ListOptions::for_lookup(Some(index)))?;
            announce(path, words.len(), &report);
            Ok(words)
        };
        all.extend(Input::File(path.into()).open()?.into_value(read, part)?);
    }
    Ok(all)
}
