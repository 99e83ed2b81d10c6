//! A set of words in one allocation. Twenty million take a few seconds, and a fraction of the memory
//! that they would as strings of their own.

use std::hash::BuildHasher;

use hashbrown::hash_table::{Entry, HashTable};
use rustc_hash::FxBuildHasher;

use crate::files::bytes::source::MAX_TEXT;
use crate::files::options::MAX_WORDS;
use crate::{Limit, Result};

/// Distinct words, numbered in the order in which they came.
#[derive(Clone, Debug, Default)]
pub(crate) struct DistinctWords {
    text: String,
    /// Where each word ends in `text`.
    ends: Vec<u32>,
    /// Each word's hash and number. The hash is kept so that the table can grow without reading the text.
    table: HashTable<(u32, u32)>,
}

impl DistinctWords {
    /// Adds `word` unless it is there, and returns its number.
    pub fn insert(&mut self, word: &str) -> Result<usize> {
        let DistinctWords { text, ends, table } = self;
        let hash = FxBuildHasher.hash_one(word) as u32;
        // The table takes a slot from the low bits of a hash, and a tag from the high bits.
        let widen = |hash: u32| u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        let is_word = |&(other, number): &(u32, u32)| {
            other == hash && nth(text, ends, number as usize) == word
        };
        match table.entry(widen(hash), is_word, |&(hash, _)| widen(hash)) {
            Entry::Occupied(entry) => Ok(entry.get().1 as usize),
            Entry::Vacant(_) if ends.len() == MAX_WORDS => Err(Limit::Words.into()),
            Entry::Vacant(_) if (text.len() + word.len()) as u64 > MAX_TEXT => {
                Err(Limit::Text.into())
            }
            Entry::Vacant(entry) => {
                entry.insert((hash, ends.len() as u32));
                text.push_str(word);
                ends.push(text.len() as u32);
                Ok(ends.len() - 1)
            }
        }
    }

    pub fn get(&self, number: usize) -> &str {
        nth(&self.text, &self.ends, number)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|number| self.get(number))
    }
}

fn nth<'a>(text: &'a str, ends: &[u32], number: usize) -> &'a str {
    let start = number.checked_sub(1).map_or(0, |before| ends[before]);
    &text[start as usize..ends[number] as usize]
}
