//! Which forms a build could keep, so that the others need not be made.

use unicode_normalization::UnicodeNormalization;

use crate::files::cells::letters::{flaw, flaw_of_letters};
use crate::files::options::ListOptions;
use crate::files::report::Cause;

/// The options that limit a word's letters.
pub(crate) struct Room<'a>(pub &'a ListOptions);

impl Room<'_> {
    /// Whether `text`, which may be part of a word, has no space, digit or symbol that would be skipped.
    pub(crate) fn takes_letters_of(&self, text: &str) -> bool {
        let flaw = match &self.0.alphabet {
            Some(alphabet) => flaw_of_letters(alphabet, text, self.0.takes_symbols()),
            None => flaw(text, self.0.takes_symbols()),
        };
        !matches!(flaw, Some(Cause::Symbols | Cause::Phrase))
    }

    /// How many more letters `word` could have and still be kept. A spelling does not tell that of sounds.
    pub(crate) fn room_after(&self, word: &str) -> isize {
        match isize::try_from(*self.0.letters.end()) {
            Ok(most) if self.0.pronunciations.is_none() => most - self.count_letters(word),
            _ => isize::MAX,
        }
    }

    /// The fewest letters that a word gains if one of its ends changes from `removed` to `added`.
    pub(crate) fn growth(&self, removed: &str, added: &str) -> isize {
        // Under an alphabet, `s` and `z` may join to make one letter.
        let joined = isize::from(self.0.alphabet.is_some() && !added.is_empty());
        self.count_letters(added) - self.count_letters(removed) - joined
    }

    fn count_letters(&self, text: &str) -> isize {
        let mut letters = 0;
        match &self.0.alphabet {
            Some(alphabet) => alphabet.for_each_letter(text, |_, _| letters += 1),
            None => text.nfc().for_each(|_| letters += 1),
        }
        letters
    }
}
