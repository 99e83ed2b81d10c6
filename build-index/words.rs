//! Many words in one allocation: first as they arrive, then sorted.

use std::cmp::Ordering;
use std::ops::Range;

use rayon::prelude::*;

use crate::files::{MAX_TEXT, MAX_WORDS};
use crate::format::Ordinal;
use crate::threads::in_pool;
use crate::{Limit, Result};

/// Padding after the last word, so that eight bytes can be read from any position.
const PADDING: &str = "                ";

/// Words in one string, addressed by position. They are sorted and distinct unless a caller says
/// otherwise.
pub(super) struct Words {
    /// Ends with [`PADDING`].
    text: String,
    /// Word `n` is `text[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
}

impl Default for Words {
    fn default() -> Self {
        Words { text: PADDING.into(), starts: vec![0] }
    }
}

impl Words {
    /// Adds a word at the end.
    pub fn push(&mut self, word: &str) {
        self.text.truncate(self.text.len() - PADDING.len());
        self.text.push_str(word);
        self.starts.push(self.text.len() as u32);
        self.text.push_str(PADDING);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn span(&self, ordinal: Ordinal) -> Range<usize> {
        self.starts[ordinal as usize] as usize..self.starts[ordinal as usize + 1] as usize
    }

    #[inline]
    pub fn get(&self, ordinal: Ordinal) -> &str {
        &self.text[self.span(ordinal)]
    }

    #[inline]
    pub fn bytes(&self, ordinal: Ordinal) -> &[u8] {
        &self.text.as_bytes()[self.span(ordinal)]
    }

    /// All the text from byte `at` of the word onward, including later words, and how many of those
    /// bytes belong to the word.
    #[inline]
    pub fn text_from(&self, ordinal: Ordinal, at: usize) -> (&[u8], usize) {
        let span = self.span(ordinal);
        (&self.text.as_bytes()[span.start + at..], span.len() - at)
    }

    /// The ordinal of `word`, if the words are sorted and it is among them.
    pub fn position(&self, word: &str) -> Option<Ordinal> {
        let (mut low, mut high) = (0, self.len() as Ordinal);
        while low < high {
            let middle = low.midpoint(high);
            match self.bytes(middle).cmp(word.as_bytes()) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as Ordinal).map(|ordinal| self.get(ordinal))
    }
}

/// How much [`UnsortedWords`] may grow before its repeats are removed.
const NEW_ENTRIES: usize = 6_000_000;
const NEW_TEXT: usize = 256 << 20;

/// Words in any order, repeats and all.
#[derive(Default)]
pub(super) struct UnsortedWords {
    text: String,
    entries: Vec<SortKey>,
    /// How many entries, and how much text, were left when repeats were last removed.
    settled: (usize, usize),
}

#[derive(Clone, Copy)]
struct SortKey {
    /// The first eight bytes, which decide most comparisons without a cache miss on the text.
    prefix: u64,
    start: u32,
    end: u32,
}

impl SortKey {
    fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl UnsortedWords {
    pub fn push(&mut self, word: &str) -> Result<()> {
        let prefix = match word.as_bytes().first_chunk() {
            Some(&bytes) => u64::from_be_bytes(bytes),
            None => {
                (word.bytes().rev()).fold(0, |prefix, byte| prefix >> 8 | u64::from(byte) << 56)
            }
        };
        let is_repeat = |last: &SortKey| last.prefix == prefix && &self.text[last.span()] == word;
        if self.entries.last().is_some_and(is_repeat) {
            return Ok(());
        }
        let start = self.text.len() as u32;
        self.text.push_str(word);
        self.entries.push(SortKey { prefix, start, end: self.text.len() as u32 });

        // Repeats do not count toward the limit, so they are removed before they fill memory.
        // Most lists end before the first time.
        let (entries, text) = self.settled;
        if self.entries.len() >= entries + NEW_ENTRIES || self.text.len() >= text + NEW_TEXT {
            self.settle()?;
        }
        Ok(())
    }

    /// Sorts the entries and removes repeats, from the text too if they are much of it.
    fn settle(&mut self) -> Result<()> {
        let text = self.text.as_bytes();
        let order = |one: &SortKey, other: &SortKey| {
            one.prefix.cmp(&other.prefix).then_with(|| text[one.span()].cmp(&text[other.span()]))
        };
        // Real lists are nearly sorted, which the stable sort exploits. But it needs a second copy
        // of the entries, and near the limit there is no memory for one.
        in_pool(|| {
            match self.entries.len() {
                ..=NEW_ENTRIES => self.entries.par_sort_by(order),
                _ => self.entries.par_sort_unstable_by(order),
            }
            Ok(())
        })?;
        self.entries.dedup_by(|one, other| {
            one.prefix == other.prefix && text[one.span()] == text[other.span()]
        });
        if self.entries.len() > MAX_WORDS {
            return Err(Limit::Words.into());
        }
        let needed: usize = self.entries.iter().map(|entry| entry.span().len()).sum();
        if needed <= text.len() / 2 {
            let mut kept = String::with_capacity(needed);
            for entry in &mut self.entries {
                let start = kept.len() as u32;
                kept.push_str(&self.text[entry.span()]);
                (entry.start, entry.end) = (start, kept.len() as u32);
            }
            self.text = kept;
        }
        self.settled = (self.entries.len(), self.text.len());
        if needed as u64 > MAX_TEXT {
            return Err(Limit::Text.into());
        }
        Ok(())
    }

    /// The number of distinct words so far. It sorts them to find out.
    pub fn distinct(&mut self) -> Result<usize> {
        self.settle().map(|()| self.entries.len())
    }

    pub fn into_sorted(mut self) -> Result<Words> {
        self.settle()?;
        let mut words = Words::default();
        words.text.reserve(self.text.len());
        words.starts.reserve(self.entries.len());
        self.entries.iter().for_each(|entry| words.push(&self.text[entry.span()]));
        Ok(words)
    }
}
