//! The filter `made_of`: whether a word can be spelt from some units, such as `s a t sh`.

use std::collections::BTreeSet;
use std::ops::Bound;

use crate::format::{Component, Node};
use crate::words::lettering::Lettering;

pub(super) struct Units {
    /// The keys of the units. None is empty.
    keys: BTreeSet<String>,
    /// If every unit is one byte, as usual, then which bytes those are.
    bytes: Option<Box<[bool; 256]>>,
}

impl Units {
    pub fn new(keys: Vec<String>) -> Units {
        if keys.iter().any(|key| key.len() > 1) {
            return Units { keys: keys.into_iter().collect(), bytes: None };
        }
        let mut bytes = Box::new([false; 256]);
        keys.iter().flat_map(|key| key.bytes()).for_each(|byte| bytes[usize::from(byte)] = true);
        Units { keys: BTreeSet::new(), bytes: Some(bytes) }
    }

    #[inline]
    pub fn can_spell_word(&self, lettering: &Lettering, component: &Component, node: Node) -> bool {
        match &self.bytes {
            Some(bytes) if !lettering.has_keys() => has_all(bytes, component.word_bytes(node)),
            _ => self.can_spell(&lettering.key(component.word(node))),
        }
    }

    /// Whether `key` is some of the units end to end. Each may be used any number of times.
    ///
    /// With `s`, `sh`, `i` and `p`, a unit of `ship` can end after `s` or after `sh`, and only the
    /// second leads on. So every place where one can end is tried, from left to right.
    pub fn can_spell(&self, key: &str) -> bool {
        if let Some(bytes) = &self.bytes {
            return has_all(bytes, key.as_bytes());
        }
        let mut starts = BTreeSet::from([0]);
        while let Some(start) = starts.pop_first() {
            if start == key.len() {
                return true;
            }
            starts.extend(self.lengths_at_start_of(&key[start..]).map(|length| start + length));
        }
        false
    }

    /// The length in bytes of each unit with which `text` begins.
    fn lengths_at_start_of(&self, text: &str) -> impl Iterator<Item = usize> {
        let prefixes = text.char_indices().map(|(at, c)| &text[..at + c.len_utf8()]);
        prefixes
            .map_while(|prefix| {
                let from = (Bound::Included(prefix), Bound::Unbounded);
                let next = self.keys.range::<str, _>(from).next()?;
                next.starts_with(prefix).then(|| (next == prefix).then_some(prefix.len()))
            })
            .flatten()
    }
}

#[inline]
fn has_all(bytes: &[bool; 256], key: &[u8]) -> bool {
    key.iter().fold(true, |all, &byte| all & bytes[usize::from(byte)])
}
