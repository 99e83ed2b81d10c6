//! A source as lines of text, pulled one at a time. The first that is not text ends the reading.

use std::io::Read;

use encoding_rs::Encoding;

use super::blocks::{Block, Blocks, Fault};
use super::source::{MAX_TEXT, Source};
use crate::files::options::Purpose;
use crate::files::report::IF_SPLIT;
use crate::{Advice, Error, Limit, Message, Result, Setting};

/// How much text [`Lines::start`] gives, if there is that much.
const START_BYTES: usize = 1 << 20;

pub(crate) struct Lines<'a> {
    pub(crate) name: String,
    purpose: Purpose,
    blocks: Blocks<Box<dyn Read + 'a>>,
    block: Block,
    /// The text that has been decoded. What comes after `position` has not been given yet.
    text: String,
    position: usize,
    next_line: u64,
    bytes_read: u64,
}

impl<'a> Lines<'a> {
    /// With `long_lines`, a line of any length is given in parts, which share its number.
    pub fn new(
        source: Source<'a>,
        encoding: Option<&'static Encoding>,
        purpose: Purpose,
        long_lines: bool,
    ) -> Self {
        Lines {
            name: source.name,
            purpose,
            blocks: Blocks::new(source.reader, encoding, long_lines),
            block: Block::default(),
            text: String::new(),
            position: 0,
            next_line: 1,
            bytes_read: 0,
        }
    }

    /// The first lines. They are still to be given.
    pub(crate) fn start(&mut self) -> Result<&str> {
        while self.text.len() < START_BYTES && self.decode_more()? {}
        Ok(&self.text)
    }

    /// The whole text. If it has more than `most` bytes, it is past `limit`.
    pub fn into_text(mut self, most: usize, limit: Limit) -> Result<String> {
        while self.decode_more()? {
            if self.text.len() > most {
                return Err(limit.into());
            }
        }
        Ok(self.text)
    }

    /// The next line and its number.
    #[inline]
    pub fn next(&mut self) -> Result<Option<(u64, &str)>> {
        while self.position == self.text.len() {
            self.text.clear();
            self.position = 0;
            if !self.decode_more()? {
                return Ok(None);
            }
        }
        let (number, rest) = (self.next_line, &self.text[self.position..]);
        let end = memchr::memchr(b'\n', rest.as_bytes());
        self.position += end.map_or(rest.len(), |end| end + 1);
        self.next_line += u64::from(end.is_some());
        Ok(Some((number, &rest[..end.unwrap_or(rest.len())])))
    }

    /// The next line, if it is already decoded and passes `test`. Otherwise it is still to be given.
    #[inline]
    pub(crate) fn next_if(&mut self, test: impl Fn(&str) -> bool) -> Option<&str> {
        let rest = &self.text[self.position..];
        let line = &rest[..memchr::memchr(b'\n', rest.as_bytes())?];
        test(line).then(|| {
            self.position += line.len() + 1;
            self.next_line += 1;
            line
        })
    }

    /// Adds a block to the text. Returns `false` at the end.
    fn decode_more(&mut self) -> Result<bool> {
        let len =
            self.blocks.read(&mut self.block).map_err(|error| Error::io(&self.name, error))?;
        self.bytes_read += len as u64;
        if self.bytes_read > MAX_TEXT {
            return Err(Limit::Text.into());
        }
        let refusal =
            |(line, fault)| Error::bad_input(&self.name, Some(line), explain(fault, self.purpose));
        self.text.push_str(self.block.text().map_err(refusal)?);
        Ok(len > 0)
    }
}

fn explain(fault: Fault, purpose: Purpose) -> Message {
    const ENCODINGS: &[&str] =
        &["latin1", "windows-1250", "windows-1251", "iso-8859-7", "shift_jis"];
    let code = if fault == Fault::TooLong { "long_line" } else { "encoding" };
    let problem = Message::from(fault.to_string()).coded(code);
    let choose = |examples| Advice::Choose(Setting::Encoding, examples);
    match (fault, purpose) {
        (Fault::TooLong, Purpose::List) => problem.advise(IF_SPLIT, Advice::Enable(Setting::Split)),
        (Fault::TooLong, _) => problem.line("Put each word on a line of its own"),
        (Fault::Nul, Purpose::List) => problem
            .line("If it is UTF-16, say which kind: ")
            .then(choose(&["utf-16le", "utf-16be"])),
        (Fault::NotUtf8, Purpose::List) => {
            problem.line("Name the list's own encoding, such as ").then(choose(ENCODINGS))
        }
        _ => problem.line("Save it as UTF-8"),
    }
}
