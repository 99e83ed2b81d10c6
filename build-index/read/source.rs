//! A list's file: its kind, its compression, its encoding and its size limit.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;

use super::options::Column;
use crate::compiler::words::MAX_TEXT;
use crate::input::lines::{Block, Blocks, Fault};
use crate::{Error, Result};

const TOO_MUCH_TEXT: Error = Error::TooLarge { limit: "1 GiB of text, once decompressed" };

/// What a list's extension says that it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Csv,
    Tsv,
    Json,
    JsonLines,
    Hunspell,
}

/// A table as a user names it: `stimuli.csv`, or with its columns, `stimuli.csv::item,2`.
pub(crate) struct TableName {
    pub path: PathBuf,
    pub columns: Vec<Column>,
}

impl TableName {
    pub fn parse(name: &Path) -> Result<TableName> {
        let split = name.to_str().and_then(|name| name.rsplit_once("::"));
        let Some((path, columns)) =
            split.filter(|(_, columns)| !name.exists() && !columns.is_empty())
        else {
            return Ok(TableName { path: name.into(), columns: Vec::new() });
        };
        let columns = columns.split(',').map(|column| column.trim().parse());
        Ok(TableName { path: path.into(), columns: columns.collect::<Result<_>>()? })
    }
}

/// Why reading stopped.
pub(in crate::compiler) enum Stop {
    Failed(Error),
    /// A line, whose bytes are `raw`, is not text. The caller knows what advice it can give.
    NotText {
        line: u64,
        fault: Fault,
        raw: Vec<u8>,
        long_lines: bool,
    },
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Failed(error)
    }
}

pub(in crate::compiler) struct Source<'a> {
    pub name: String,
    /// The columns that follow `::` in its name.
    pub columns: Vec<Column>,
    /// Where it is, unless it is a stream.
    pub(super) path: Option<PathBuf>,
    pub(super) kind: Kind,
    /// Its first few bytes.
    start: Vec<u8>,
    reader: Box<dyn Read + 'a>,
}

/// The encoding with that label. Python's spellings, such as `latin-1` and `utf-16-le`, work too.
pub(in crate::compiler) fn encoding_for(label: &str) -> Option<&'static Encoding> {
    let last_hyphen_removed = label.rsplit_once('-').map(|(head, tail)| format!("{head}{tail}"));
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    find(label).or_else(|| find(&last_hyphen_removed?))
}

const GZIP: &[u8] = b"\x1f\x8b";

/// Files that people have and that are not text: how each starts, what it is, and the way on.
const NOT_TEXT: [(&[u8], &str, &str); 7] = [
    (b"PK\x03\x04", "a zip archive", "Take the list out of it with unzip"),
    (b"\xfd7zXZ", "compressed with xz", "Decompress it with unxz"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", "Decompress it with unzstd"),
    (b"7z\xbc\xaf", "a 7-Zip archive", "Take the list out of it with 7z x"),
    (b"\xd0\xcf\x11\xe0", "an Excel spreadsheet or another Office file", SAVE_AS_CSV),
    (b"%PDF-", "a PDF", "Copy its words into a text file"),
    (b"BZh", "compressed with bzip2", "Decompress it with bunzip2"),
];
const SAVE_AS_CSV: &str = "Save it as CSV, in UTF-8";

/// Fails, saying what the file is, if it starts as one of [`NOT_TEXT`] does.
fn require_text(name: &str, start: &[u8]) -> Result<()> {
    let is_named =
        |endings: &[&str]| endings.iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    // "BZh" alone could begin a word. In bzip2 a digit follows.
    let is_word = start.starts_with(b"BZh") && !start.get(3).is_some_and(u8::is_ascii_digit);
    let (what, way_on) = match NOT_TEXT.iter().find(|(magic, ..)| start.starts_with(magic)) {
        Some(_) if is_named(&[".xlsx", ".xlsm", ".xls", ".ods", ".numbers"]) => {
            ("a spreadsheet", SAVE_AS_CSV)
        }
        Some(_) if is_named(&[".docx", ".doc", ".odt"]) => {
            ("a word processor's document", "Save it as plain text, in UTF-8")
        }
        Some(&(_, what, way_on)) if !is_word => (what, way_on),
        _ => return Ok(()),
    };
    Err(Error::bad_input(name, None, format!("it is {what}, not text\n  {way_on}")))
}

/// The first few bytes of `reader`, and a reader that still gives them.
fn peek<'a>(mut reader: impl Read + 'a) -> io::Result<(Vec<u8>, impl Read + 'a)> {
    let mut start = Vec::new();
    reader.by_ref().take(8).read_to_end(&mut start)?;
    Ok((start.clone(), io::Cursor::new(start).chain(reader)))
}

impl<'a> Source<'a> {
    pub fn new(name: &str, reader: impl Read + 'a) -> Result<Self> {
        let kind = match name.to_ascii_lowercase().trim_end_matches(".gz").rsplit_once('.') {
            Some((_, "csv")) => Kind::Csv,
            Some((_, "tsv")) => Kind::Tsv,
            Some((_, "json")) => Kind::Json,
            Some((_, "jsonl" | "ndjson")) => Kind::JsonLines,
            Some((_, "dic")) => Kind::Hunspell,
            _ => Kind::Text,
        };
        let (start, reader) = peek(reader).map_err(|error| Error::io(name, error))?;
        require_text(name, &start)?;
        let reader: Box<dyn Read> = if start.starts_with(GZIP) {
            Box::new(MultiGzDecoder::new(reader))
        } else {
            Box::new(reader)
        };
        Ok(Source { name: name.into(), columns: Vec::new(), path: None, kind, start, reader })
    }

    /// Like [`Source::open`], but `-` is standard input.
    pub fn open_or_stdin(path: &Path) -> Result<Self> {
        let table = TableName::parse(path)?;
        if table.path != Path::new("-") {
            return Source::open(path);
        }
        Ok(Source { columns: table.columns, ..Source::new("standard input", io::stdin().lock())? })
    }

    /// `path` may end in `::` and columns.
    pub fn open(path: &Path) -> Result<Self> {
        let TableName { path, columns } = TableName::parse(path)?;
        let name = path.display().to_string();
        let failed = |error| Error::io(&name, error);
        let mut file = File::open(&path).map_err(failed)?;
        if text_len(&mut file).map_err(failed)? > MAX_TEXT {
            return Err(TOO_MUCH_TEXT);
        }
        Ok(Source { path: Some(path), columns, ..Source::new(&name, file)? })
    }

    /// Reads it as JSON if it starts like JSON, whatever its name. `puzzles --json` writes an object
    /// on each line, and users save that under any name.
    pub fn allowing_json(self) -> Self {
        let kind = match String::from_utf8_lossy(&self.start)
            .trim_start_matches(['\u{feff}', ' ', '\r', '\n'])
            .chars()
            .next()
        {
            Some('{') => Kind::JsonLines,
            Some('[') => Kind::Json,
            _ => self.kind,
        };
        Source { kind, ..self }
    }

    /// Reads a `.dic` as plain text, since some pronouncing dictionaries have that name.
    pub fn never_hunspell(self) -> Self {
        Source { kind: if self.kind == Kind::Hunspell { Kind::Text } else { self.kind }, ..self }
    }

    /// Calls `visit` on each line with its number, or with `long_lines` on each part of a line.
    pub fn for_each_line(
        self,
        encoding: Option<&'static Encoding>,
        long_lines: bool,
        mut visit: impl FnMut(u64, &str) -> Result<()>,
    ) -> Result<(), Stop> {
        let Source { name, reader, .. } = self;
        let mut blocks = Blocks::new(reader, encoding, long_lines);
        let (mut block, mut total) = (Block::default(), 0);
        while let len @ 1.. = blocks.read(&mut block).map_err(|error| Error::io(&name, error))? {
            total += len as u64;
            if total > MAX_TEXT {
                return Err(TOO_MUCH_TEXT.into());
            }
            for (line, text) in block.lines() {
                let text = text.map_err(|fault| Stop::NotText {
                    line,
                    fault,
                    raw: block.raw_line(line).into(),
                    long_lines,
                })?;
                visit(line, text)?;
            }
        }
        Ok(())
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
    let len = match peek(&*file)? {
        (start, whole) if start.starts_with(GZIP) => {
            io::copy(&mut MultiGzDecoder::new(whole).take(MAX_TEXT + 1), &mut io::sink())?
        }
        _ => metadata.len(),
    };
    file.rewind()?;
    Ok(len)
}
