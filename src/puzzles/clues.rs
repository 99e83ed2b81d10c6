//! The clues that go with words wherever they stand: those of a list, and then the index's.

use std::collections::HashMap;

use crate::terminal::one_line;
use crate::{Index, Result};

pub(super) struct Dictionary {
    index: Index,
    /// By key.
    listed: HashMap<String, String>,
}

impl Dictionary {
    /// Of several clues for a word, the first is used.
    pub fn new(index: &Index, clues: &[(String, String)]) -> Dictionary {
        let key = |word| index.lettering().key_of_typed(word);
        let listed = clues.iter().rev().map(|(word, clue)| (key(word), one_line(clue)));
        Dictionary { index: index.clone(), listed: listed.collect() }
    }

    pub fn listed_clue(&self, word: &str) -> Option<&str> {
        self.listed.get(&self.index.lettering().key_of_typed(word)).map(String::as_str)
    }

    pub fn clue(&self, word: &str) -> Result<Option<&str>> {
        self.listed_clue(word).map_or_else(|| self.index.clue(word), |clue| Ok(Some(clue)))
    }
}
