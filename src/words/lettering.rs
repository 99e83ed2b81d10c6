//! How one index turns text into letters. Everything that meets a word or counts letters asks this.

use super::normal_form::normalize_into;

#[derive(Default)]
pub(crate) struct Lettering;

impl Lettering {
    pub fn normalize(&self, text: &str) -> String {
        let mut word = String::new();
        self.normalize_into(text, &mut word);
        word
    }

    #[inline]
    pub fn normalize_into(&self, text: &str, word: &mut String) {
        normalize_into(text, word);
    }

    /// The letters of a normalised word.
    pub fn letters(&self, word: &str) -> Vec<String> {
        word.chars().map(String::from).collect()
    }

    /// The number of letters in a normalised word.
    #[inline]
    pub fn count(&self, word: &str) -> usize {
        word.chars().count()
    }
}
