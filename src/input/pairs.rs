//! Reading pairs of words: the input of a batch, and earlier puzzles.

use std::borrow::Cow;
use std::io::{self, Read};

use super::cells::{Cells, Dialect, Quoting};
use super::lines::{Block, Blocks, Fault};
use crate::output::csv::unguard;
use crate::{Error, Result};

/// Reads a pair of words a line, in constant memory.
///
/// Spaces, a tab, a comma or a semicolon separate the words, and either may be in quotes.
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
pub struct PairChunk(Block);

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
    pub fn read(&mut self, chunk: &mut PairChunk) -> io::Result<bool> {
        Ok(self.0.read(&mut chunk.0)? > 0)
    }
}

impl PairChunk {
    /// The lines that are neither blank nor comments, unparsed, each with its number.
    #[cfg(feature = "cli")]
    pub(crate) fn lines(&self) -> impl Iterator<Item = Result<(u64, &str), Malformed>> {
        self.0.lines().filter_map(|(line, text)| match text.map(str::trim) {
            Ok(text) => (!text.is_empty() && !text.starts_with('#')).then_some(Ok((line, text))),
            Err(fault) => Some(Err(Malformed::new(line, describe(fault)))),
        })
    }

    /// The pairs as written, start first, with each malformed line in its place.
    pub fn pairs(&self) -> impl Iterator<Item = Result<(Cow<'_, str>, Cow<'_, str>), Malformed>> {
        self.0.lines().filter_map(|(line, text)| {
            let pair = text.map_err(describe).and_then(parse_pair);
            pair.map_err(|error| Malformed { error, line }).transpose()
        })
    }
}

fn describe(fault: Fault) -> String {
    match fault {
        Fault::TooLong => fault.to_string(),
        Fault::Nul | Fault::NotUtf8 => format!("{fault}; save the file as UTF-8"),
    }
}

type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

#[inline]
fn parse_pair(line: &str) -> Result<Option<Pair<'_>>, String> {
    // The usual line, which a batch may have by the million.
    let is_ascii_word =
        |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphabetic());
    if let Some(gap) = line.bytes().position(|byte| matches!(byte, b' ' | b'\t' | b',' | b';')) {
        let (from, to) = (&line[..gap], &line[gap + 1..]);
        if is_ascii_word(from) && is_ascii_word(to) {
            return Ok(Some((from.into(), to.into())));
        }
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
    for cell in Cells::new(line, Dialect::Loose) {
        match cell.quoting {
            Quoting::Stray => return Err("a quote is not closed".into()),
            Quoting::Bare if cell.text.starts_with('#') => break,
            _ if cell.text.trim().is_empty() => {}
            _ => words.push(cell.text),
        }
    }
    Ok(words)
}

/// The ends of the puzzles in earlier output of `ladder-index puzzles`, plain, CSV or JSON.
///
/// `name` is what an error calls the input.
pub fn read_puzzle_ends(name: &str, reader: impl Read) -> Result<Vec<(String, String)>> {
    #[derive(serde::Deserialize)]
    struct Ends {
        from: String,
        to: String,
    }
    let mut is_csv = false;
    let mut parse = |line: &str| {
        let cells = split_words(line).unwrap_or_default();
        if let [from, to, third, ..] = &cells[..] {
            if [from, to, third] == ["from", "to", "steps"] {
                is_csv = true;
                return Ok(Vec::new());
            } else if is_csv {
                return Ok(vec![(unguard(from).into(), unguard(to).into())]);
            }
        }
        // Tabs separate a ladder from its date and its pattern, neither of which has a space.
        let line = line
            .split('\t')
            .find(|field| field.trim().contains(' '))
            .filter(|_| !line.contains(['{', '#']))
            .unwrap_or(line);
        if line.trim_start().starts_with("{\"") || line.trim_start().starts_with("{ ") {
            let Ends { from, to } = serde_json::from_str(line)
                .map_err(|_| "not a JSON object with \"from\" and \"to\"")?;
            return Ok(vec![(from, to)]);
        }
        // Output is not quoted, so a word with symbols reads rightly only if taken as it stands.
        // A line that a person wrote may need the pair reader's tolerance. Both readings count.
        let ends = |words: Vec<Cow<str>>| match &words[..] {
            [from, .., to] => Some((from.to_string(), to.to_string())),
            _ => None,
        };
        let tolerant = split_words(line).unwrap_or_default();
        let literal = ends(line.split_whitespace().map(Cow::from).collect());
        if tolerant.len() == 1 && literal.is_none() {
            return Err(String::from("expected a puzzle, found one word"));
        }
        Ok(literal.into_iter().chain(ends(tolerant)).collect())
    };
    let (mut blocks, mut block) = (Blocks::new(reader, None, false), Block::default());
    let mut pairs = Vec::new();
    while blocks.read(&mut block).map_err(|error| Error::io(name, error))? > 0 {
        for (line, text) in block.lines() {
            let bad = |problem| Error::bad_input(name, Some(line), problem);
            pairs.extend(text.map_err(describe).and_then(&mut parse).map_err(bad)?);
        }
    }
    Ok(pairs)
}
