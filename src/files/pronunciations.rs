//! How some words are said.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// How some words are said. A word has one pronunciation: one from a row in lower case before one from
/// a name's row, then the likeliest, then the first.
#[derive(Clone, Debug)]
pub struct Pronunciations(pub(crate) Arc<Chosen>);

#[derive(Debug)]
pub(crate) struct Chosen {
    /// By normalised spelling, the sounds with a space between them.
    pub sounds: FxHashMap<String, String>,
    /// Each word as it was written beside those sounds.
    pub written: Vec<String>,
    pub keeps_stress: bool,
}

impl Pronunciations {
    /// Takes normalised words, each with its sounds and a space between those.
    pub(crate) fn already_cut(all: Vec<(String, String)>, keeps_stress: bool) -> Pronunciations {
        let written = all.iter().map(|(word, _)| word.clone()).collect();
        Pronunciations(Arc::new(Chosen {
            sounds: all.into_iter().collect(),
            written,
            keeps_stress,
        }))
    }

    /// The words that have a pronunciation, as they were written.
    pub(crate) fn words(&self) -> &[String] {
        &self.0.written
    }

    /// The sounds of a normalised word, or none.
    pub(crate) fn of(&self, word: &str) -> impl Iterator<Item = &str> {
        self.0.sounds.get(word).into_iter().flat_map(|sounds| sounds.split(' '))
    }

    pub(crate) fn keeps_stress(&self) -> bool {
        self.0.keeps_stress
    }
}
