//! Decides which entries are words to keep, and counts the rest by cause.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use super::ListOptions;
use super::report::{Cause, Tally};
use crate::normalize;
use crate::word::{MAX_WORD_BYTES, letters, normalize_into};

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
    #[inline]
    pub fn sift<'a>(&'a mut self, entry: &'a str) -> Option<&'a str> {
        let (word, flaw, has_capital) = if is_plain(entry) {
            (entry, None, false)
        } else {
            normalize_into(entry, &mut self.word);
            let has_capital = entry.chars().any(|c| !c.to_lowercase().eq([c]));
            (&*self.word, flaw(&self.word, self.keep_symbols), has_capital)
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
        } else if self.letters != (1..=usize::MAX) && !self.letters.contains(&letters(word)) {
            Some(Cause::OtherLength)
        } else {
            self.exclude.contains(word).then_some(Cause::Excluded)
        };
        if let Some(cause) = cause {
            self.tally.skip(cause, entry);
            return None;
        }
        self.tally.keep(has_capital);
        Some(word)
    }

    /// The counts since the last call.
    pub fn take_tally(&mut self) -> Tally {
        std::mem::take(&mut self.tally)
    }
}

/// Whether `text` is a word already in normal form, by a test much quicker than the full one.
/// It knows the alphabets of Europe, and says no to the rest.
#[inline]
pub(super) fn is_plain(text: &str) -> bool {
    static PLAIN: LazyLock<Vec<bool>> = LazyLock::new(|| {
        let is_plain = |c: char| {
            c.general_category_group() == Group::Letter
                && normalize(&c.to_string()) == c.to_string()
        };
        ('\0'..'\u{590}').map(is_plain).collect()
    });
    text.chars().all(|c| {
        c.is_ascii_lowercase()
            || (!c.is_ascii() && PLAIN.get(c as usize).is_some_and(|&plain| plain))
    })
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
        Group::Letter | Group::Mark => None,
        Group::Number | Group::Punctuation | Group::Symbol => {
            (!keep_symbols).then_some(Cause::Symbols)
        }
        Group::Separator | Group::Other => Some(Cause::Invisible),
    };
    text.chars().filter(|c| !c.is_ascii_alphabetic()).filter_map(flaw_of).min()
}
