//! A list's file: its kind, its compression, its encoding and its size limit.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;

use super::Reading;
use crate::compiler::words::MAX_TEXT;
use crate::input::lines::{Block, Blocks, Fault};
use crate::{Advice, Error, Message, Result, Setting};

const TOO_MUCH_TEXT: Error = Error::TooLarge { limit: "1 GiB of text, once decompressed" };

/// What a list's extension says that it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Csv,
    Tsv,
    Json,
    Hunspell,
}

pub(in crate::compiler) struct Source<'a> {
    pub name: String,
    pub(super) kind: Kind,
    reader: Box<dyn Read + 'a>,
}

/// The encoding with that label. Python's spellings, such as `latin-1` and `utf-16-le`, work too.
pub(in crate::compiler) fn encoding_for(label: &str) -> Option<&'static Encoding> {
    let last_hyphen_removed = label.rsplit_once('-').map(|(head, tail)| format!("{head}{tail}"));
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    find(label).or_else(|| find(&last_hyphen_removed?))
}

fn is_gzip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".gz")
}

impl<'a> Source<'a> {
    pub fn new(name: &str, reader: impl Read + 'a) -> Self {
        let kind = match name.to_ascii_lowercase().trim_end_matches(".gz").rsplit_once('.') {
            Some((_, "csv")) => Kind::Csv,
            Some((_, "tsv")) => Kind::Tsv,
            Some((_, "json")) => Kind::Json,
            Some((_, "dic")) => Kind::Hunspell,
            _ => Kind::Text,
        };
        let reader: Box<dyn Read> =
            if is_gzip(name) { Box::new(MultiGzDecoder::new(reader)) } else { Box::new(reader) };
        Source { name: name.into(), kind, reader }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let failed = |error| Error::io(&name, error);
        let mut file = File::open(path).map_err(failed)?;
        if text_len(&mut file, is_gzip(&name)).map_err(failed)? > MAX_TEXT {
            return Err(TOO_MUCH_TEXT);
        }
        Ok(Source::new(&name, file))
    }

    /// Calls `visit` on each line with its number, or with `long_lines` on each part of a line.
    pub(super) fn for_each_line(
        self,
        reading: &Reading,
        long_lines: bool,
        mut visit: impl FnMut(u64, &str) -> Result<()>,
    ) -> Result<()> {
        let Source { name, reader, .. } = self;
        let mut blocks = Blocks::new(reader, reading.encoding, long_lines);
        let (mut block, mut total) = (Block::default(), 0);
        while let len @ 1.. = blocks.read(&mut block).map_err(|error| Error::io(&name, error))? {
            total += len as u64;
            if total > MAX_TEXT {
                return Err(TOO_MUCH_TEXT);
            }
            for (line, text) in block.lines() {
                let text = text.map_err(|fault| {
                    Error::bad_input(&name, Some(line), explain(fault, reading, long_lines))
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
fn text_len(file: &mut File, is_gzip: bool) -> io::Result<u64> {
    let metadata = file.metadata()?;
    if !(is_gzip && metadata.is_file()) {
        return Ok(metadata.len());
    }
    let len = io::copy(&mut MultiGzDecoder::new(&*file).take(MAX_TEXT + 1), &mut io::sink())?;
    file.rewind()?;
    Ok(len)
}

fn explain(fault: Fault, reading: &Reading, long_lines: bool) -> Message {
    let problem = Message::from(fault.to_string());
    match fault {
        Fault::TooLong if long_lines => {
            problem.line("Nothing in that much text separates one word from the next")
        }
        _ if !reading.takes_flags => problem.line("Save it as UTF-8, with one word a line"),
        Fault::TooLong => {
            problem.advise("If it has many words on a line", Advice::Enable(Setting::Split))
        }
        Fault::NotUtf8 => {
            problem.advise("If the list is Latin-1", Advice::set(Setting::Encoding, "latin1"))
        }
        Fault::Nul => {
            problem.advise("If the list is UTF-16", Advice::set(Setting::Encoding, "utf-16le"))
        }
    }
}
