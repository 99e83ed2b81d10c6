//! A file's bytes: its name, its compression, its size limit, and which shape it has.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;

use crate::{Error, Limit, Result};

pub(crate) const MAX_TEXT: u64 = 1 << 30;

const GZIP: &[u8] = b"\x1f\x8b";
pub(crate) const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Files that people have and that cannot be read: how each starts, and what to say of it.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (
        b"\x89LADDER\n",
        "an index, not text\n  Where an index can be used, give it as a plain file, by its name",
    ),
    (b"\xfd7zXZ", "compressed with xz, not text\n  Decompress it with unxz"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd, not text\n  Decompress it with unzstd"),
    (b"BZh91AY", "compressed with bzip2, not text\n  Decompress it with bunzip2"),
    (b"7z\xbc\xaf", "a 7-Zip archive, not text\n  Take the list out of it with 7z x"),
    (b"%PDF-", "a PDF, not text\n  Copy its words into a text file"),
];

/// A file as a user names it: `list.csv`, `list.csv::item,2` or `book.xlsx::Week 5::item`.
pub(crate) struct FileName {
    pub path: PathBuf,
    /// What follows the path and its `::`, or nothing.
    pub part: String,
}

impl FileName {
    /// A file that has the whole name, or a longer part of it, is preferred.
    pub fn parse(name: &Path) -> FileName {
        let text = name.to_str().filter(|_| !name.exists()).unwrap_or_default();
        let cuts = text.rmatch_indices("::").map(|(at, _)| (&text[..at], &text[at + 2..]));
        match cuts.clone().find(|(path, _)| Path::new(path).exists()).or(cuts.last()) {
            Some((path, part)) => FileName { path: path.into(), part: part.into() },
            None => FileName { path: name.into(), part: String::new() },
        }
    }
}

/// What a file's first bytes say that it is, or else its extension.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Text,
    Csv,
    Tsv,
    Json,
    JsonLines,
    Hunspell,
    Workbook,
}

impl Shape {
    /// Whether its cells have no types, so that `1.200` could be either of two numbers.
    pub fn is_text(self) -> bool {
        matches!(self, Shape::Text | Shape::Csv | Shape::Tsv)
    }
}

/// A file, a stream or some bytes to be read. It may be gzipped.
pub struct Source<'a> {
    /// What messages call it.
    pub(crate) name: String,
    /// See [`FileName::part`].
    pub(crate) part: String,
    /// Where it is, unless it is a stream.
    pub(crate) path: Option<PathBuf>,
    /// The `.aff` file of a Hunspell dictionary that has no path.
    pub(crate) affixes: Option<Vec<u8>>,
    pub(crate) shape: Shape,
    pub(crate) reader: Box<dyn Read + 'a>,
}

pub(crate) const STANDARD_INPUT: &str = "standard input";

impl<'a> Source<'a> {
    /// Reads from `reader`, which may be a slice of bytes. `name` is used in messages, and for its
    /// extension.
    ///
    /// # Errors
    /// If reading fails.
    pub fn new(name: &str, reader: impl Read + 'a) -> Result<Self> {
        let failed = |error| Error::io(name, error);
        let (mut start, mut reader) = peek(reader).map_err(failed)?;
        if start.starts_with(GZIP) {
            (start, reader) = peek(MultiGzDecoder::new(reader)).map_err(failed)?;
        }
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(Error::bad_input(name, None, format!("it is {what}")));
        }
        let shape = shape_of(name, &start);
        Ok(Source {
            name: name.into(),
            part: String::new(),
            path: None,
            affixes: None,
            shape,
            reader,
        })
    }

    /// Opens the file that `name` names. That may end in `::` and columns, as `grid.csv::three,4`
    /// does, or for a workbook in `::SHEET` or `::SHEET::COLUMNS`.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        let FileName { path, part } = FileName::parse(name.as_ref());
        let name = path.display().to_string();
        let failed = |error| Error::io(&name, error);
        let mut file = File::open(&path).map_err(failed)?;
        if text_len(&mut file).map_err(failed)? > MAX_TEXT {
            return Err(Limit::Text.into());
        }
        Ok(Source { path: Some(path), part, ..Source::new(&name, file)? })
    }

    pub(crate) fn with_affixes(self, affixes: Option<Vec<u8>>) -> Self {
        Source { affixes, ..self }
    }

    /// [`Source::open`], where `-` is standard input.
    pub(crate) fn open_or_stdin(name: &Path) -> Result<Self> {
        match FileName::parse(name) {
            FileName { path, part } if path == Path::new("-") => {
                Ok(Source { part, ..Source::new(STANDARD_INPUT, io::stdin().lock())? })
            }
            _ => Source::open(name),
        }
    }
}

impl std::fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}

fn shape_of(name: &str, start: &[u8]) -> Shape {
    // This passes over byte-order marks, and the NULs of UTF-16.
    let mut text = start.iter().filter(|byte| !b"\xef\xbb\xbf\xfe\xff\0 \t\r\n".contains(byte));
    // A list may begin with a title such as `[Animals]`.
    let is_json = matches!(text.next(), Some(b'[' | b'{'))
        && (name == STANDARD_INPUT || matches!(text.next(), Some(b'"' | b'[' | b'{' | b']')));
    match name.to_ascii_lowercase().trim_end_matches(".gz").rsplit_once('.') {
        _ if start.starts_with(ZIP) || start.starts_with(OLD_OFFICE) => Shape::Workbook,
        Some((_, "jsonl" | "ndjson")) => Shape::JsonLines,
        Some((_, "json")) => Shape::Json,
        _ if is_json => Shape::Json,
        Some((_, "csv")) => Shape::Csv,
        Some((_, "tsv")) => Shape::Tsv,
        Some((_, "dic")) => Shape::Hunspell,
        _ => Shape::Text,
    }
}

/// The first bytes of `reader`, and a reader that still gives them.
fn peek<'a>(mut reader: impl Read + 'a) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut start = Vec::new();
    reader.by_ref().take(256).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(io::Cursor::new(start).chain(reader))))
}

/// The size of a file's text, as far as it can be known ahead and up to just past the limit.
///
/// Decompressing is many times quicker than reading words, so this refuses a bomb in a second.
fn text_len(file: &mut File) -> io::Result<u64> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Ok(0);
    }
    let len = match peek(&*file)? {
        (start, whole) if start.starts_with(GZIP) => {
            io::copy(&mut MultiGzDecoder::new(whole).take(MAX_TEXT + 1), &mut io::sink())?
        }
        _ => metadata.len(),
    };
    file.rewind()?;
    Ok(len)
}
