//! Decides which entries are words to keep, and counts the rest by cause.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use super::ListOptions;
use super::report::{Cause, Tally};
use crate::normalize;
use crate::words::normal_form::{MAX_WORD_BYTES, normalize_into};

pub(super) struct Sieve {
    keep_symbols: bool,
    skip_capitalized: bool,
    letters: RangeInclusive<usize>,
    exclude: FxHashSet<String>,
    tally: Tally,
    word: String,
}

impl Sieve {
    pub fn new(options: &ListOptions) -> Self {
        Sieve {
            keep_symbols: options.keep_symbols,
            skip_capitalized: options.skip_capitalized,
            letters: options.letters.clone(),
            exclude: options.exclude.iter().map(|word| normalize(word)).collect(),
            tally: Tally::default(),
            word: String::new(),
        }
    }

    /// The normalised word of an entry, unless it is blank or is skipped.
    pub fn sift<'a>(&'a mut self, entry: &'a str) -> Option<&'a str> {
        self.sift_knowing(entry, is_normal_word(entry))
    }

    /// [`Sieve::sift`], for a caller that has already asked [`is_normal_word`].
    #[inline]
    pub fn sift_knowing<'a>(&'a mut self, entry: &'a str, is_normal_word: bool) -> Option<&'a str> {
        let (word, flaw, has_capital) = if is_normal_word {
            (entry, None, false)
        } else {
            normalize_into(entry, &mut self.word);
            let is_capital =
                |c: char| c.is_ascii_uppercase() || (!c.is_ascii() && !c.to_lowercase().eq([c]));
            (&*self.word, flaw(&self.word, self.keep_symbols), entry.contains(is_capital))
        };
        if word.is_empty() {
            return None;
        }
        let cause = if flaw.is_some() {
            flaw
        } else if word.len() > MAX_WORD_BYTES {
            Some(Cause::TooLong)
        } else if has_capital && self.skip_capitalized {
            Some(Cause::Capitalized)
        } else if self.letters != (1..=usize::MAX) && !self.letters.contains(&word.chars().count())
        {
            Some(Cause::OtherLength)
        } else {
            self.exclude.contains(word).then_some(Cause::Excluded)
        };
        if let Some(cause) = cause {
            self.tally.skip(cause, entry);
            return None;
        }
        self.tally.keep(word, has_capital);
        Some(word)
    }

    /// The counts of the list that is being read.
    pub fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }
}

/// Whether `text` is a word already in normal form, by a test much quicker than the full one.
/// It knows the Latin, Greek and Cyrillic alphabets, and says no to the rest.
#[inline]
pub(super) fn is_normal_word(text: &str) -> bool {
    /// Decoding would branch on each letter's length. This goes byte by byte with no branch, and
    /// looks up the second byte of a letter together with its first.
    fn key(before: u8, byte: u8) -> usize {
        usize::from(before.saturating_sub(0xc0)) << 8 | usize::from(byte)
    }
    static PLAIN: LazyLock<[bool; 64 << 8]> = LazyLock::new(|| {
        let mut plain = [false; 64 << 8];
        let is_letter = |c: &char| c.is_lowercase() && c.general_category_group() == Group::Letter;
        for letter in ('\0'..'\u{530}').filter(is_letter) {
            let mut before = 0;
            for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
                plain[key(std::mem::replace(&mut before, byte), byte)] = true;
            }
        }
        plain
    });
    let (plain, mut before) = (&*PLAIN, 0);
    text.bytes()
        .fold(true, |all, byte| all & plain[key(std::mem::replace(&mut before, byte), byte)])
}

/// Whether `text` is made of letters and marks.
pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && flaw(text, false).is_none()
}

/// The gravest reason why `text` is not a word.
fn flaw(text: &str, keep_symbols: bool) -> Option<Cause> {
    let flaw_of = |c: char| match c.general_category_group() {
        _ if c == char::REPLACEMENT_CHARACTER => Some(Cause::Undecodable),
        _ if c.is_whitespace() => Some(Cause::Phrase),
        // A capital from a later Unicode than the standard library's could not be lower-cased,
        // and so would not be found once the library knew how.
        Group::Letter
            if !c.is_alphabetic() && c.general_category() == GeneralCategory::UppercaseLetter =>
        {
            Some(Cause::Undecodable)
        }
        Group::Letter | Group::Mark => None,
        Group::Number | Group::Punctuation | Group::Symbol => {
            (!keep_symbols).then_some(Cause::Symbols)
        }
        Group::Separator | Group::Other => Some(Cause::Invisible),
    };
    text.chars().filter(|c| !c.is_ascii_alphabetic()).filter_map(flaw_of).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_keeps_a_capital_that_a_later_unicode_would_lower() {
        let capitals =
            ('\0'..char::MAX).filter(|c| c.general_category() == GeneralCategory::UppercaseLetter);
        for capital in capitals {
            assert_eq!(
                is_word(&normalize(&capital.to_string())),
                capital.is_uppercase(),
                "{capital:?}"
            );
        }
    }

    #[test]
    fn plain_letters_are_in_normal_form_alone_and_in_pairs() {
        let plain: Vec<char> =
            ('\0'..char::MAX).filter(|c| is_normal_word(&c.to_string())).collect();
        assert!(['a', 'ł', 'ß', 'ς', 'ї'].iter().all(|letter| plain.contains(letter)));
        for &first in &plain {
            let text: String = plain.iter().flat_map(|&second| [first, second]).collect();
            assert_eq!(normalize(&text), text);
        }
    }
}
