//! What the arguments name: files, an index, lists of words.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::compiler::input::Opened;
use crate::compiler::recipe::List;
use crate::compiler::{Input, Recipe};
use crate::files::{
    Decompressed, FileName, NumberedPair, Source, read_pair_columns, standard_input,
};
use crate::pairs::{PairChunk, PairReader};
use crate::{Error, Index, Moves, printable};

use super::progress::with_progress;
use super::reports::warn;
use super::{Failure, Outcome, say, shown, with_flags};

/// Where the questions of a batch come from.
pub enum BatchInput {
    Lines(Box<PairReader<Box<dyn Read + Send>>>),
    Table(std::vec::IntoIter<NumberedPair>),
}

impl BatchInput {
    /// The lines of the file at `path`, or of standard input for `-`.
    pub fn lines(path: &Path) -> Outcome<BatchInput> {
        let failed = |error| Failure::about(path, error);
        let bytes: Box<dyn Read + Send> = if path == "-" {
            Box::new(standard_input()?)
        } else {
            Box::new(File::open(path).map_err(failed)?)
        };
        let text = Box::new(Decompressed::new(bytes).map_err(failed)?);
        Ok(BatchInput::Lines(Box::new(PairReader::new(text))))
    }

    /// A file of pairs. It is read as a table if it is a workbook, or if its name ends in two columns.
    pub fn pairs(path: &Path) -> Outcome<BatchInput> {
        let is_workbook = |end: &OsStr| {
            ["xlsx", "xlsm", "xls", "ods"].iter().any(|book| end.eq_ignore_ascii_case(book))
        };
        if FileName::parse(path).part.is_empty() && !path.extension().is_some_and(is_workbook) {
            return BatchInput::lines(path);
        }
        Ok(BatchInput::Table(read_pair_columns(Source::open_or_stdin(path)?)?.into_iter()))
    }

    /// Fills `chunk`, or at the end returns `false`.
    pub fn read(&mut self, chunk: &mut PairChunk) -> io::Result<bool> {
        match self {
            BatchInput::Lines(reader) => reader.read(chunk),
            BatchInput::Table(rows) => Ok(chunk.take_rows(rows)),
        }
    }
}

/// The index that `name` names, or with no name the embedded one. A word list, or an index that has
/// other `moves`, is compiled in memory.
pub fn open_index(name: Option<&Path>, moves: Option<Moves>) -> Outcome<Index> {
    let is_empty_index = |name: &Path| {
        name.extension().is_some_and(|end| end == "bin")
            && name.metadata().is_ok_and(|it| it.is_file() && it.len() == 0)
    };
    let opened = match name {
        // An index that has lost all its bytes is damaged, like any other that is cut short.
        Some(name) if is_empty_index(name) => Opened::Index(Index::open(name)?),
        Some(name) => Input::File(name.into()).open()?,
        #[cfg(feature = "english")]
        None => Opened::Index(Index::english()),
        #[cfg(not(feature = "english"))]
        None => {
            return Err(Failure::Message("name an index: this build has no embedded one".into()));
        }
    };
    match opened {
        Opened::Index(index) if moves.is_none_or(|moves| moves == index.moves()) => Ok(index),
        words => compile_for_one_run(name.unwrap_or("english".as_ref()), words, moves),
    }
}

fn compile_for_one_run(
    name: &Path,
    words: Opened<Vec<String>>,
    moves: Option<Moves>,
) -> Outcome<Index> {
    /// A wait that a user would notice.
    const LONG: Duration = Duration::from_millis(500);
    let (started, is_list) = (Instant::now(), words.index().is_none());
    let recipe = Recipe { moves, table_budget: Some(0.0), ..Recipe::default() };
    let built = with_progress("reading words", |_, job| {
        recipe.build_from(vec![List { file: None, opened: words }], &mut |_, _, _| {}, job)
    });
    let (index, report) = built.map_err(|error| match error {
        Error::BadInput { .. } | Error::NoWords { .. } if is_list => {
            let advice = format!("It is not a word-ladder index, so it was read as a word list. For options, use: ladder-index build {}", printable(&name.to_string_lossy()));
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
