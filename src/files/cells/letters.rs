//! Whether some text is made of letters, and if not, why.

use once_cell::race::OnceBox;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use crate::Alphabet;
use crate::files::report::Cause;
use crate::words::normal_form::{MAX_WORD_BYTES, fits_a_ladder};

/// Whether `text` is a word already in normal form, by a test much quicker than the full one.
/// It knows the Latin, Greek and Cyrillic alphabets, and says no to the rest.
#[inline]
pub(crate) fn is_normal_word(text: &str) -> bool {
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
pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty() && flaw(text, false).is_none()
}

/// [`flaw`] under an alphabet, which may name symbols as letters, or ignore them.
pub(crate) fn flaw_of_letters(
    alphabet: &Alphabet,
    word: &str,
    keep_symbols: bool,
) -> Option<Cause> {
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
pub(crate) fn flaw(text: &str, keep_symbols: bool) -> Option<Cause> {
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
