//! A file's bytes: its name, its compression, its size limit, and which shape it has.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use flate2::read::MultiGzDecoder;

use crate::{Error, Limit, Message, Result};

pub(crate) const MAX_TEXT: u64 = 1 << 30;

/// How much of a file is looked at to tell its shape.
const START_BYTES: u64 = 256;

const GZIP: &[u8] = b"\x1f\x8b";
pub(crate) const ZIP: &[u8] = b"PK\x03\x04";
const PDF: &[u8] = b"%PDF-";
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
    (PDF, "a PDF, not text\n  Copy its words into a text file"),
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

    pub fn open(&self) -> Result<File> {
        File::open(&self.path).map_err(|error| Error::io(self.path.display(), error))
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
    /// Whether it is lines of text, which are cut into cells.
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
        let (start, reader) =
            Decompressed::new(reader).and_then(|it| peek(it, START_BYTES)).map_err(failed)?;
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            let code = if start.starts_with(PDF) { "pdf" } else { "not_text" };
            return Err(Error::bad_input(
                name,
                None,
                Message::from(format!("it is {what}")).coded(code),
            ));
        }
        let shape = shape_of(name, &start);
        Ok(Source {
            name: name.into(),
            part: String::new(),
            path: None,
            affixes: None,
            shape,
            reader: Box::new(reader),
        })
    }

    /// Chooses its sheet or its columns. `part` is what would follow `::` in a file's name.
    #[must_use]
    pub fn with_part(self, part: String) -> Self {
        Source { part, ..self }
    }

    /// Opens the file that `name` names. That may end in `::` and columns, as `grid.csv::three,4`
    /// does, or for a workbook in `::SHEET` or `::SHEET::COLUMNS`.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        let name = FileName::parse(name.as_ref());
        Source::from_file(name.open()?, name)
    }

    /// `file` is the one that `name` names, and has not been read from.
    pub(crate) fn from_file(mut file: File, FileName { path, part }: FileName) -> Result<Self> {
        /// A file of up to this size is read and closed at once, since a build may name more files than can be open.
        const SMALL: u64 = 1 << 18;
        let name = path.display().to_string();
        let failed = |error| Error::io(&name, error);
        let source = match text_len(&mut file).map_err(failed)? {
            len if len > MAX_TEXT => return Err(Limit::Text.into()),
            1..=SMALL => {
                Source::new(&name, io::Cursor::new(peek(file, MAX_TEXT).map_err(failed)?.0))
            }
            _ => Source::new(&name, file),
        };
        Ok(Source { path: Some(path), part, ..source? })
    }

    /// [`Source::open`], where `-` is standard input.
    pub(crate) fn open_or_stdin(name: &Path) -> Result<Self> {
        match FileName::parse(name) {
            FileName { path, part } if path == Path::new("-") => {
                Ok(Source { part, ..Source::new(STANDARD_INPUT, standard_input()?)? })
            }
            _ => Source::open(name),
        }
    }
}

/// Standard input, the first time that it is asked for. A second reader would take it for an empty file.
pub(crate) fn standard_input() -> Result<io::Stdin> {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    if IS_TAKEN.swap(true, Relaxed) {
        return Err(Error::bad_option("standard input can stand for only one file"));
    }
    Ok(io::stdin())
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

type Peeked<R> = io::Chain<io::Cursor<Vec<u8>>, R>;

/// The first `len` bytes of `reader`, and a reader that still gives them.
fn peek<R: Read>(mut reader: R, len: u64) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut start = Vec::new();
    reader.by_ref().take(len).read_to_end(&mut start)?;
    Ok((start.clone(), io::Cursor::new(start).chain(reader)))
}

/// A stream, decompressed if it is gzipped.
pub(crate) enum Decompressed<R> {
    Plain(Peeked<R>),
    Gzip(Box<MultiGzDecoder<Peeked<R>>>),
}

impl<R: Read> Decompressed<R> {
    pub fn new(reader: R) -> io::Result<Self> {
        Ok(match peek(reader, GZIP.len() as u64)? {
            (start, whole) if start == GZIP => Self::Gzip(Box::new(MultiGzDecoder::new(whole))),
            (_, whole) => Self::Plain(whole),
        })
    }
}

impl<R: Read> Read for Decompressed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(reader) => reader.read(buffer),
            Self::Gzip(reader) => reader.read(buffer),
        }
    }
}

/// The size of a file's text, as far as it can be known ahead and up to just past the limit.
///
/// Decompressing is many times quicker than reading words, so this refuses a bomb in a second.
fn text_len(file: &mut File) -> io::Result<u64> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Ok(0);
    }
    let len = match Decompressed::new(&*file)? {
        Decompressed::Gzip(text) => io::copy(&mut text.take(MAX_TEXT + 1), &mut io::sink())?,
        _ => metadata.len(),
    };
    file.rewind()?;
    Ok(len)
}
