//! What the arguments name: files, an index, lists of words.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::compiler::input::index_named;
use crate::compiler::{Input, Recipe};
use crate::files::{FileName, Source, read_pair_columns};
use crate::{Error, Index, Moves};

use super::progress::with_progress;
use super::reports::warn;
use super::{Failure, Outcome, say, shown, with_flags};

/// The file at `path`, or standard input for `-`.
pub fn open_input(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::about(path, error))?))
}

/// A file of pairs. If it is a workbook, or its name ends in two columns, it gives those alone, each pair on its row's line.
pub fn open_pairs(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    let is_workbook = |end: &OsStr| {
        ["xlsx", "xlsm", "xls", "ods"].iter().any(|book| end.eq_ignore_ascii_case(book))
    };
    if FileName::parse(path).part.is_empty() && !path.extension().is_some_and(is_workbook) {
        return open_input(path);
    }
    let (mut text, mut lines) = (String::new(), 1);
    for (line, from, to) in read_pair_columns(Source::open_or_stdin(path)?)? {
        text += &"\n".repeat(line.saturating_sub(lines) as usize);
        let [from, to] = [from, to].map(|word| word.replace('"', "\"\"").replace('\n', " "));
        text += &format!("\"{from}\",\"{to}\"");
        lines = line;
    }
    Ok(Box::new(io::Cursor::new(text)))
}

/// The index that `name` names, or with no name the embedded one. A word list, or an index that has
/// other `moves`, is compiled in memory.
pub fn open_index(name: Option<&Path>, moves: Option<Moves>) -> Outcome<Index> {
    let stored = match name {
        // An index that has lost all its bytes is damaged, like any other that is cut short.
        Some(name) if name.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) => {
            Some(Index::open(name)?)
        }
        Some(name) => index_named(name)?,
        #[cfg(feature = "english")]
        None => Some(Index::english()),
        #[cfg(not(feature = "english"))]
        None => {
            return Err(Failure::Message("name an index: this build has no embedded one".into()));
        }
    };
    let name = name.unwrap_or("english".as_ref());
    match stored {
        Some(index) if moves.is_none_or(|moves| moves == index.moves()) => Ok(index),
        Some(index) => compile_for_one_run(name, Input::Index(index), moves),
        None => compile_for_one_run(name, Input::File(name.into()), moves),
    }
}

fn compile_for_one_run(
    name: &Path,
    words: Input<Vec<String>>,
    moves: Option<Moves>,
) -> Outcome<Index> {
    /// A wait that a user would notice.
    const LONG: Duration = Duration::from_millis(500);
    let (started, is_list) = (Instant::now(), matches!(words, Input::File(_)));
    let recipe = Recipe { lists: vec![words], moves, table_budget: Some(0), ..Recipe::default() };
    let built = with_progress("reading words", |_, job| recipe.build(&mut |_, _, _| {}, job));
    let (index, report) = built.map_err(|error| match error {
        Error::BadInput { .. } | Error::NoWords { .. } if is_list => {
            let advice = format!("It is not a word-ladder index, so it was read as a word list. For options, use: ladder-index build {}", shown(name));
            Failure::Message(with_flags(&error.message().line(advice)))
        }
        error => error.into(),
    })?;
    for loss in report.losses() {
        say(format_args!("note: {}: {}", shown(name), with_flags(&loss)));
    }
    warn(&report);
    if started.elapsed() > LONG && io::stderr().is_terminal() {
        let moves = moves.map(|moves| format!(" --moves {moves}")).unwrap_or_default();
        say(format_args!(
            "note: to make this instant, use the index from: ladder-index build {}{moves}",
            shown(name)
        ));
    }
    Ok(index)
}
