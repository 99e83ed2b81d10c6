//! Reading pairs of words, a line each: the input of a batch.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::files::bytes::blocks::{Block, Blocks, Fault};
use crate::files::cells::{loose_parts, unquote};
use crate::words::typed;

/// Reads a pair of words a line, in constant memory.
///
/// Spaces, a tab, a comma, a semicolon, a dash or an arrow separate the words, and either may be in quotes.
/// Blank lines, empty rows and `#` comments give nothing. The text is UTF-8, or UTF-16 with its
/// byte-order mark, with any line ends.
///
/// Lines come in chunks, so that threads can take turns at reading and then parse side by side.
///
/// ```
/// use word_ladder::pairs::{PairChunk, PairReader};
///
/// let mut reader = PairReader::new("cold warm\n# next\nhead,tail\n".as_bytes());
/// let (mut chunk, mut targets) = (PairChunk::default(), Vec::new());
/// while reader.read(&mut chunk)? {
///     targets.extend(chunk.pairs().flatten().map(|(_from, to)| to.into_owned()));
/// }
/// assert_eq!(targets, ["warm", "tail"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct PairReader<R>(Blocks<R>);

/// Some lines of a [`PairReader`].
#[derive(Debug, Default)]
pub struct PairChunk {
    block: Block,
    /// In place of lines, some rows of a table: each one's line number, start and target.
    rows: Vec<(u64, String, String)>,
}

/// A line that is not a pair. It serializes as `{"error":…,"line":…}`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[error("line {line}: {error}")]
#[non_exhaustive]
pub struct Malformed {
    /// What is wrong.
    pub error: String,
    /// Which line, counting from 1.
    pub line: u64,
}

impl Malformed {
    /// Says that `error` is what is wrong with that line.
    #[cfg(feature = "cli")]
    pub(crate) fn new(line: u64, error: impl ToString) -> Malformed {
        Malformed { error: error.to_string(), line }
    }
}

impl<R: Read> PairReader<R> {
    /// Reads from `reader`, which needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        PairReader(Blocks::new(reader, None, false))
    }

    /// Fills `chunk` with the lines that have arrived, waiting only if there is none.
    /// Returns `false` at the end.
    ///
    /// # Errors
    /// If reading fails. A malformed line is no error, but an item of the chunk.
    pub fn read(&mut self, chunk: &mut PairChunk) -> io::Result<bool> {
        Ok(self.0.read(&mut chunk.block)? > 0)
    }
}

impl PairChunk {
    /// Takes the next of a table's `rows`. Returns `false` at the end.
    #[cfg(feature = "cli")]
    pub(crate) fn take_rows(&mut self, rows: impl Iterator<Item = (u64, String, String)>) -> bool {
        const ROWS: usize = 4096;
        self.rows = rows.take(ROWS).collect();
        !self.rows.is_empty()
    }

    /// The lines that are neither blank nor comments, unparsed, each with its number.
    #[cfg(feature = "cli")]
    pub(crate) fn lines(&self) -> impl Iterator<Item = Result<(u64, &str), Malformed>> {
        self.block.lines().filter_map(|(line, text)| match text.map(str::trim) {
            Ok(text) => (!text.is_empty() && !text.starts_with('#')).then_some(Ok((line, text))),
            Err(fault) => Some(Err(Malformed::new(line, describe(fault)))),
        })
    }

    /// The pairs as written, start first, with each malformed line in its place.
    pub fn pairs(&self) -> impl Iterator<Item = Result<(Cow<'_, str>, Cow<'_, str>), Malformed>> {
        let lines = self.block.lines().filter_map(|(line, text)| {
            let pair = text.map_err(describe).and_then(parse_pair);
            pair.map_err(|error| Malformed { error, line }).transpose()
        });
        lines.chain(self.rows.iter().filter_map(|(line, from, to)| match (&**from, &**to) {
            ("", "") => None,
            ("", _) | (_, "") => {
                Some(Err(Malformed { error: "expected two words, found 1".into(), line: *line }))
            }
            (from, to) => Some(Ok((from.into(), to.into()))),
        }))
    }
}

fn describe(fault: Fault) -> String {
    match fault {
        Fault::TooLong => fault.to_string(),
        _ => format!("{fault}; save the file as UTF-8"),
    }
}

type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

#[inline]
fn parse_pair(line: &str) -> Result<Option<Pair<'_>>, String> {
    // The usual line, which a batch may have by the million.
    let is_bare = |word: &str| {
        !word.is_empty()
            && (word.bytes().all(|b| b.is_ascii_alphabetic())
                || word.chars().all(char::is_alphabetic))
    };
    if let Some(gap) = line.bytes().position(|byte| matches!(byte, b' ' | b'\t' | b',' | b';')) {
        let (from, to) = (&line[..gap], &line[gap + 1..]);
        if is_bare(from) && is_bare(to) {
            return Ok(Some((from.into(), to.into())));
        }
    }
    // Failing two bare words, the numbers, dashes and quotes on the line may be words or parts of words.
    let words = typed::ladder(typed::without_marker(line.trim()));
    if let Ok([from, to]) = <[String; 2]>::try_from(words)
        && is_bare(&from)
        && is_bare(&to)
    {
        return Ok(Some((from.into(), to.into())));
    }
    match <[_; 2]>::try_from(split_words(line)?) {
        Ok([from, to]) => Ok(Some((from, to))),
        Err(words) if words.is_empty() => Ok(None),
        Err(words) => Err(format!("expected two words, found {}", words.len())),
    }
}

/// The words of a line, out of their quotes.
fn split_words(line: &str) -> Result<Vec<Cow<'_, str>>, String> {
    let mut words = Vec::new();
    for part in loose_parts(line).filter(|part| !part.starts_with('#')) {
        let word = unquote(part);
        if part.starts_with('"') && word == part {
            return Err("a quote is not closed".into());
        }
        words.extend(Some(word).filter(|word| !word.trim().is_empty()));
    }
    Ok(words)
}
