//! Bytes to blocks of whole lines, in bounded memory. Tables and batches both begin here.

use std::io::{self, Read};

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes in a line.
pub(crate) const MAX_LINE: usize = 64 * 1024;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Why a line is not text.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("holds a NUL, so it is not text, or is not in UTF-8")]
    Nul,
    #[error("not valid UTF-8")]
    NotUtf8,
    #[error("longer than the limit of 64 KiB a line")]
    TooLong,
}

/// Cuts decoded text into blocks of whole lines.
pub(crate) struct Blocks<R> {
    reader: DecodeReaderBytes<R, Vec<u8>>,
    /// Whether a long line may be handed out in parts, cut at separators.
    long_lines: bool,
    /// The start of a line whose end has not come yet.
    pending: Vec<u8>,
    next_line: u64,
    after_carriage_return: bool,
    /// Whether the rest of an overlong line is being discarded.
    discarding: bool,
    at_end: bool,
}

/// Some lines, with LF between them and no byte-order marks.
#[derive(Debug, Default)]
pub(crate) struct Block {
    bytes: Vec<u8>,
    first_line: u64,
    max_line: usize,
}

impl<R: Read> Blocks<R> {
    /// A byte-order mark decides the encoding. Failing that `encoding` does, and then UTF-8.
    pub fn new(reader: R, encoding: Option<&'static Encoding>, long_lines: bool) -> Self {
        // UTF-8 is passed through, because a decoder would replace bad bytes without a word.
        let encoding = encoding.filter(|&encoding| encoding != encoding_rs::UTF_8);
        let reader = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .bom_override(true)
            .utf8_passthru(encoding.is_none())
            .strip_bom(true)
            .build(reader);
        Blocks {
            reader,
            long_lines,
            pending: Vec::new(),
            next_line: 1,
            after_carriage_return: false,
            discarding: false,
            at_end: false,
        }
    }

    /// Fills `block` with the lines that have arrived, waiting only if there is none.
    ///
    /// Returns how many bytes it took, which is 0 only at the end.
    pub fn read(&mut self, block: &mut Block) -> io::Result<usize> {
        let Block { bytes, first_line, max_line } = block;
        (*first_line, *max_line) = (self.next_line, MAX_LINE);
        bytes.clear();
        bytes.append(&mut self.pending);
        while !self.at_end {
            let fresh = bytes.len();
            self.read_more(bytes)?;
            let mut end = memchr::memrchr(b'\n', &bytes[fresh..]).map(|at| fresh + at + 1);
            if end.is_none() && bytes.len() > MAX_LINE && self.long_lines {
                let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                end = text.rmatch_indices(is_separator).next().map(|(at, found)| at + found.len());
            }
            if let Some(end) = end {
                self.pending.extend(bytes.drain(end..));
                if self.long_lines {
                    *max_line = usize::MAX;
                }
                break;
            }
            if bytes.len() > MAX_LINE {
                self.discarding = true;
                bytes.push(b'\n');
                self.next_line += 1;
                return Ok(bytes.len());
            }
        }
        self.next_line += memchr::memchr_iter(b'\n', bytes).count() as u64;
        let taken = bytes.len();
        remove_marks(bytes);
        Ok(taken)
    }

    /// Appends the result of one read, with every line end made LF.
    fn read_more(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let fresh = bytes.len();
        bytes.resize(fresh + MAX_LINE, 0);
        let len = loop {
            match self.reader.read(&mut bytes[fresh..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        bytes.truncate(fresh + len);
        self.at_end = len == 0;

        // A CR ends its line at once, so that nobody waits to see whether an LF follows.
        if self.after_carriage_return || memchr::memchr(b'\r', &bytes[fresh..]).is_some() {
            bytes.retain_mut(|byte| {
                let completes_pair = *byte == b'\n' && self.after_carriage_return;
                self.after_carriage_return = *byte == b'\r';
                if *byte == b'\r' {
                    *byte = b'\n';
                }
                !completes_pair
            });
        }
        if self.discarding {
            let line_end = memchr::memchr(b'\n', bytes);
            bytes.drain(..line_end.map_or(bytes.len(), |at| at + 1));
            self.discarding = line_end.is_none();
        }
        Ok(())
    }
}

/// Whether a long line may be cut after `c`.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn remove_marks(bytes: &mut Vec<u8>) {
    if memchr::memmem::find(bytes, BYTE_ORDER_MARK).is_some() {
        let mut kept = Vec::new();
        let mut start = 0;
        for mark in memchr::memmem::find_iter(bytes, BYTE_ORDER_MARK).chain([bytes.len()]) {
            kept.extend_from_slice(&bytes[start..mark]);
            start = mark + BYTE_ORDER_MARK.len();
        }
        *bytes = kept;
    }
}

impl Block {
    /// All the lines, or else the number and the fault of the first that is not text.
    pub fn text(&self) -> Result<&str, (u64, Fault)> {
        let whole = check(&self.bytes, usize::MAX);
        match self.lines_given(whole.ok()).find_map(|(number, line)| Some((number, line.err()?))) {
            Some(fault) => Err(fault),
            None => whole.map_err(|fault| (self.first_line, fault)),
        }
    }

    /// Each line with its number. The parts of a long line share their number.
    pub fn lines(&self) -> impl Iterator<Item = (u64, Result<&str, Fault>)> {
        self.lines_given(check(&self.bytes, usize::MAX).ok())
    }

    /// `sound` is the whole block, if it is text. Nearly every block is, and checking it whole is many
    /// times faster than line by line.
    fn lines_given<'a>(
        &'a self,
        sound: Option<&'a str>,
    ) -> impl Iterator<Item = (u64, Result<&'a str, Fault>)> {
        let bytes = &self.bytes[..];
        let unended = bytes.last().is_some_and(|&last| last != b'\n').then_some(bytes.len());
        let mut start = 0;
        let lines = memchr::memchr_iter(b'\n', bytes).chain(unended).map(move |end| {
            let range = std::mem::replace(&mut start, end + 1)..end;
            match sound {
                Some(text) if range.len() <= self.max_line => Ok(&text[range]),
                _ => check(&bytes[range], self.max_line),
            }
        });
        (self.first_line..).zip(lines)
    }
}

fn check(bytes: &[u8], max_len: usize) -> Result<&str, Fault> {
    if memchr::memchr(0, bytes).is_some() {
        Err(Fault::Nul)
    } else if bytes.len() > max_len {
        Err(Fault::TooLong)
    } else {
        simdutf8::basic::from_utf8(bytes).map_err(|_| Fault::NotUtf8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out at most so many bytes a read, as a pipe may.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let len = buffer.len().min(self.1);
            self.0.read(&mut buffer[..len])
        }
    }

    #[test]
    fn lines_do_not_depend_on_how_the_bytes_arrive() {
        let long = "x".repeat(3 * MAX_LINE);
        let text = format!("\u{feff}a\r\nb\r\r\nc\u{feff}é\n{long}\r\nd\0\rlast");
        let expected =
            [Ok("a"), Ok("b"), Ok(""), Ok("cé"), Err(Fault::TooLong), Err(Fault::Nul), Ok("last")];
        let expected: Vec<_> = (1..).zip(expected.map(|line| line.map(String::from))).collect();
        for size in [1, 2, 3, 7, 4096, usize::MAX] {
            let mut blocks = Blocks::new(Trickle(text.as_bytes(), size), None, false);
            let (mut block, mut lines) = (Block::default(), Vec::new());
            while blocks.read(&mut block).unwrap() > 0 {
                lines.extend(block.lines().map(|(number, line)| (number, line.map(String::from))));
            }
            assert_eq!(lines, expected, "{size} bytes a read");
        }
    }
}
