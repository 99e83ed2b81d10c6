//! A text for each word, such as its clue. One section has the texts end to end, and another has
//! the offset of each, by ordinal.

use super::reader::Texts;
use super::{Ordinal, Reader};
use crate::Damage;

impl<'a> Reader<'a> {
    pub(super) fn text(&self, texts: &Texts, ordinal: Ordinal) -> Result<&'a str, Damage> {
        const MALFORMED: Damage = Damage::Inconsistent("text");
        let [start, end] = self.entries(texts.starts, ordinal as usize)?;
        if start > end || end > texts.bytes.len() as u64 {
            return Err(MALFORMED);
        }
        let first = texts.bytes.start;
        str::from_utf8(self.checked(first + start as usize..first + end as usize)?)
            .map_err(|_| MALFORMED)
    }

    pub fn has_clues(&self) -> bool {
        !self.outline.clues.bytes.is_empty()
    }

    pub fn clue(&self, ordinal: Ordinal) -> Result<Option<&'a str>, Damage> {
        if !self.has_clues() {
            return Ok(None);
        }
        Ok(Some(self.text(&self.outline.clues, ordinal)?).filter(|clue| !clue.is_empty()))
    }
}

#[cfg(feature = "compiler")]
impl super::writer::Writer {
    /// `tags` name the section of the texts, and then that of their offsets.
    pub(super) fn texts<'a>(
        &mut self,
        tags: [super::manifest::Tag; 2],
        texts: impl Iterator<Item = &'a [u8]>,
    ) {
        use super::ints::{put, width_for};

        let mut starts = vec![0];
        self.section(tags[0], |out| {
            let first = out.len();
            for text in texts {
                out.extend_from_slice(text);
                starts.push((out.len() - first) as u64);
            }
        });
        let width = width_for(starts[starts.len() - 1]);
        self.section(tags[1], |out| put(out, width, starts));
    }

    /// Takes a clue, perhaps empty, for every word.
    pub fn clues<'a>(&mut self, clues: impl Iterator<Item = &'a str>) {
        self.texts(
            [super::manifest::CLUES, super::manifest::CLUE_STARTS],
            clues.map(str::as_bytes),
        );
    }
}
