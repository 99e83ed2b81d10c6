//! Decides which entries are words to keep, and counts the rest by cause.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use super::languages::ScriptWatch;
use super::report::{Cause, Tally};
use super::{ListOptions, Pronunciations, Report};
use crate::Alphabet;
use crate::words::normal_form::{MAX_WORD_BYTES, fits_a_ladder, normalize_into};

pub(super) struct Sieve {
    pub alphabet: Option<Alphabet>,
    pub pronunciations: Option<Pronunciations>,
    /// How many entries of this list mix small letters with a capital inside, as `sIt` does.
    pub with_inner_capital: u64,
    keep_symbols: bool,
    skip_capitalized: bool,
    letters: RangeInclusive<usize>,
    /// The excluded words, each in the form that [`identity`] gives.
    exclude: FxHashSet<String>,
    tally: Tally,
    scripts: ScriptWatch,
    word: String,
}

/// A string that is equal for two normalised words exactly when they have the same letters.
fn identity<'a>(alphabet: Option<&Alphabet>, word: &'a str) -> Cow<'a, str> {
    alphabet.map_or(word.into(), |alphabet| alphabet.spell(word).join(" ").into())
}

impl Sieve {
    pub fn new(options: &ListOptions) -> Self {
        let alphabet = options.alphabet.as_ref();
        let excluded = |word: &String| {
            alphabet.map_or_else(|| crate::normalize(word), |_| identity(alphabet, word).into())
        };
        Sieve {
            alphabet: options.alphabet.clone(),
            pronunciations: options.pronunciations.clone(),
            with_inner_capital: 0,
            keep_symbols: options.keep_symbols,
            skip_capitalized: options.skip_capitalized,
            letters: options.letters.clone(),
            exclude: options.exclude.iter().map(excluded).collect(),
            tally: Tally::default(),
            scripts: ScriptWatch::default(),
            word: String::new(),
        }
    }

    /// The normalised word of an entry, unless it is blank or is skipped.
    pub fn sift<'a>(&'a mut self, entry: &'a str) -> Option<&'a str> {
        self.sift_knowing(entry, is_normal_word(entry))
    }

    /// [`Sieve::sift`], for a caller that has already asked [`is_normal_word`].
    #[inline]
    pub fn sift_knowing<'a>(&'a mut self, entry: &'a str, is_normal: bool) -> Option<&'a str> {
        let alphabet = self.alphabet.as_ref();
        let (word, has_capital) = if is_normal {
            (entry, false)
        } else {
            match alphabet {
                None => normalize_into(entry, &mut self.word),
                Some(alphabet) => alphabet.normalize_into(entry, &mut self.word),
            }
            let is_capital =
                |c: char| c.is_ascii_uppercase() || (!c.is_ascii() && !c.to_lowercase().eq([c]));
            (&*self.word, entry.contains(is_capital))
        };
        if word.is_empty() {
            return None;
        }
        let flaw = match alphabet {
            Some(alphabet) if !is_normal || word.starts_with(|c| alphabet.ignores(c)) => {
                flaw_of_letters(alphabet, word, self.keep_symbols)
            }
            None if !is_normal => flaw(word, self.keep_symbols),
            _ => None,
        };
        if alphabet.is_none() {
            self.scripts.see(entry, has_capital);
        }
        let letters = || match (alphabet, &self.pronunciations) {
            (Some(alphabet), _) => alphabet.spell(word).len(),
            (None, Some(pronunciations)) => pronunciations.of(word).count(),
            (None, None) => word.chars().count(),
        };
        let cause = if flaw.is_some() {
            flaw
        } else if word.len() > MAX_WORD_BYTES {
            Some(Cause::TooLong)
        } else if has_capital && self.skip_capitalized {
            Some(Cause::Capitalized)
        } else if self.pronunciations.is_some() && letters() == 0 {
            Some(Cause::NoPronunciation)
        } else if self.letters != (1..=usize::MAX) && !self.letters.contains(&letters()) {
            Some(Cause::OtherLength)
        } else {
            (!self.exclude.is_empty() && self.exclude.contains(&*identity(alphabet, word)))
                .then_some(Cause::Excluded)
        };
        if let Some(cause) = cause {
            self.tally.skip(cause, entry);
            return None;
        }
        self.tally.keep(word, has_capital);
        if has_capital {
            self.with_inner_capital += u64::from(
                entry.contains(char::is_lowercase)
                    && entry.trim().chars().skip(1).any(char::is_uppercase),
            );
        }
        Some(word)
    }

    /// The counts of the list that is being read.
    pub fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    /// Warns if the list just read is in a script whose letters are not single characters.
    pub fn warn_of_script(&mut self, name: &str, report: &mut Report) {
        if let Some(warning) = std::mem::take(&mut self.scripts).warning() {
            report.warn(name, warning);
        }
    }
}

/// Whether `text` is a word already in normal form, by a test much quicker than the full one.
/// It knows the Latin, Greek and Cyrillic alphabets, and says no to the rest.
#[inline]
pub(super) fn is_normal_word(text: &str) -> bool {
    /// Decoding UTF-8 would branch on the length of each letter. This lookup table is indexed by a
    /// byte together with the byte before it, so the test needs no branch.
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

/// [`flaw`] under an alphabet, which may name symbols as letters, or ignore them.
fn flaw_of_letters(alphabet: &Alphabet, word: &str, keep_symbols: bool) -> Option<Cause> {
    if !fits_a_ladder(word) {
        return flaw(word, true);
    }
    let (mut flaws, mut letters) = (None, 0);
    alphabet.for_each_letter(word, |letter, is_named| {
        letters += 1;
        flaws = flaws.into_iter().chain(flaw(letter, keep_symbols).filter(|_| !is_named)).min();
    });
    match letters {
        0 => Some(Cause::OnlyIgnored),
        1..=MAX_WORD_BYTES => flaws,
        _ => Some(Cause::TooLong),
    }
}

/// The most serious reason why `text` is not a word.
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
    use crate::normalize;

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
