//! Decides which entries are words to keep, and counts the rest by cause.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use once_cell::race::OnceBox;
use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use super::report::Cause;
use super::row::Row;
use super::scripts::ScriptWatch;
use super::words::IF_SPLIT;
use super::{ListOptions, Pronunciations, Report, Role};
use crate::words::normal_form::{MAX_WORD_BYTES, fits_a_ladder, normalize_into};
use crate::{Advice, Alphabet, Error, Message, Result, Setting};

pub(crate) struct Sieve {
    alphabet: Option<Alphabet>,
    pronunciations: Option<Pronunciations>,
    /// How many entries of this list mix small letters with a capital inside, as `sIt` does.
    pub with_inner_capital: u64,
    keep_symbols: bool,
    skip_capitalized: bool,
    letters: RangeInclusive<usize>,
    /// The excluded words, each in the form that [`identity`] gives.
    exclude: FxHashSet<String>,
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
            scripts: ScriptWatch::default(),
            word: String::new(),
        }
    }

    /// [`Sieve::sift`], for the cell that should be a row's word. An empty one is counted as skipped.
    pub(super) fn sift_cell<'a>(
        &'a mut self,
        row: &'a Row,
        column: usize,
        report: &mut Report,
    ) -> Option<&'a str> {
        if row.cell(column).is_empty() {
            report.skip(Cause::EmptyCell, &row.joined());
        }
        self.sift(row.cell(column), report)
    }

    /// The normalised word of an entry, unless it is blank or is skipped. `report` counts it.
    pub fn sift<'a>(&'a mut self, entry: &'a str, report: &mut Report) -> Option<&'a str> {
        let is_normal = is_normal_word(entry);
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
        let cause = if has_capital && self.skip_capitalized {
            Some(Cause::Capitalized)
        } else if flaw.is_some() {
            flaw
        } else if word.len() > MAX_WORD_BYTES {
            Some(Cause::TooLong)
        } else if self.pronunciations.is_some() && letters() == 0 {
            Some(Cause::NoPronunciation)
        } else if self.letters != (1..=usize::MAX) && !self.letters.contains(&letters()) {
            Some(Cause::OtherLength)
        } else {
            (!self.exclude.is_empty() && self.exclude.contains(&*identity(alphabet, word)))
                .then_some(Cause::Excluded)
        };
        if let Some(cause) = cause {
            report.skip(cause, entry);
            return None;
        }
        report.keep(word, has_capital);
        if has_capital {
            self.with_inner_capital += u64::from(
                entry.contains(char::is_lowercase)
                    && entry.trim().chars().skip(1).any(char::is_uppercase),
            );
        }
        Some(word)
    }

    /// Whether `text`, which may be part of a word, has no space, digit or symbol that would be skipped.
    pub(super) fn takes_letters_of(&self, text: &str) -> bool {
        let flaw = match &self.alphabet {
            Some(alphabet) => flaw_of_letters(alphabet, text, self.keep_symbols),
            None => flaw(text, self.keep_symbols),
        };
        !matches!(flaw, Some(Cause::Symbols | Cause::Phrase))
    }

    /// How many more letters `word` could have and still be kept. A spelling does not tell that of sounds.
    pub(super) fn room_after(&self, word: &str) -> isize {
        match isize::try_from(*self.letters.end()) {
            Ok(most) if self.pronunciations.is_none() => most - self.count_letters(word),
            _ => isize::MAX,
        }
    }

    /// The fewest letters that a word gains if one of its ends changes from `removed` to `added`.
    pub(super) fn growth(&self, removed: &str, added: &str) -> isize {
        // Under an alphabet, `s` and `z` may join to make one letter.
        let joined = isize::from(self.alphabet.is_some() && !added.is_empty());
        self.count_letters(added) - self.count_letters(removed) - joined
    }

    fn count_letters(&self, text: &str) -> isize {
        let mut letters = 0;
        match &self.alphabet {
            Some(alphabet) => alphabet.for_each_letter(text, |_, _| letters += 1),
            None => text.nfc().for_each(|_| letters += 1),
        }
        letters
    }

    /// Refuses the list that has just been sifted if it needs an alphabet, or is mostly not words.
    /// Otherwise warns of words that were lost to what the user cannot see.
    pub fn judge(&mut self, name: &str, options: &ListOptions, report: &mut Report) -> Result<()> {
        let needs_letters = options.role == Role::List
            && !options.count_characters
            && self.pronunciations.is_none();
        if let Some(refusal) = std::mem::take(&mut self.scripts).refusal().filter(|_| needs_letters)
        {
            return Err(Error::bad_input(name, None, refusal));
        }
        let (words, others) = (report.words(), report.count(Cause::is_no_word));
        if others > words && !(options.allow_skipped && words > 0) {
            return Err(Error::bad_input(name, None, mostly_not_words(report, options.role)));
        }
        if report.count(|cause| cause == Cause::Undecodable) > 0 {
            report.warn(
                name,
                "some of its text could not be decoded, so it is damaged or in another encoding",
            );
        }
        if let Some((count, examples)) = report.skipped.get(&Cause::Invisible)
            && 20 * count > words + others
            && let Some(invisible) =
                examples[0].chars().find(|c| c.general_category() == GeneralCategory::Format)
        {
            let advice = format!(
                "An alphabet can ignore them, with the line: ignore U+{:04X}",
                u32::from(invisible)
            );
            report.warn(name, format!("skipped {count} with invisible characters\n  {advice}"));
        }
        Ok(())
    }
}

/// The refusal of a list. Its advice goes by the commonest fault, and is conditional.
fn mostly_not_words(report: &Report, role: Role) -> Message {
    let (words, others) = (report.words(), report.count(Cause::is_no_word));
    let problem = match words {
        0 => "it has no words".into(),
        _ => format!("{others} of its {} entries are not words", words + others),
    };
    let mut message = report.explain_nothing_left(&problem);
    let faults = report.skipped.iter().filter(|(cause, _)| cause.is_no_word());
    match faults.max_by_key(|(_, (count, _))| count).map(|(cause, (_, all))| (cause, &all[0])) {
        Some((_, example)) if example.contains("[\"") || example.contains("{\"") => {
            message = message
                .line("If it is JSON or source code, keep just the array, in a file named .json");
        }
        Some((Cause::Phrase, example))
            if role == Role::List && example.starts_with(char::is_numeric) =>
        {
            message = message.advise(
                "If each line is a number and a word",
                Advice::set(Setting::Delimiter, "space"),
            );
        }
        Some((Cause::Phrase, _)) if role == Role::List => {
            let first_column =
                vec![(Setting::Delimiter, "space".into()), (Setting::Column, "1".into())];
            message = message.advise(IF_SPLIT, Advice::Enable(Setting::Split));
            message = message.advise("If only the first is", Advice::Set(first_column));
        }
        Some((Cause::Phrase, _)) => message = message.line("Put each word on a line of its own"),
        Some((Cause::Symbols, _)) if role != Role::Lookup => {
            message = message.advise(
                "If digits and punctuation are letters",
                Advice::Enable(Setting::KeepSymbols),
            );
        }
        _ => {}
    }
    if words > 0 && role != Role::Lookup {
        message = message.advise(
            "If the other entries are all that you want",
            Advice::Enable(Setting::AllowSkipped),
        );
    }
    message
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
    static PLAIN: OnceBox<[bool; 64 << 8]> = OnceBox::new();
    let plain = PLAIN.get_or_init(|| {
        let mut plain = Box::new([false; 64 << 8]);
        let is_letter = |c: &char| c.is_lowercase() && c.general_category_group() == Group::Letter;
        for letter in ('\0'..'\u{530}').filter(is_letter) {
            let mut before = 0;
            for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
                plain[key(std::mem::replace(&mut before, byte), byte)] = true;
            }
        }
        plain
    });
    let mut before = 0;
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
