//! What a word is: one normal form, for the compiler and for queries alike.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::terminal::is_terminal_command;

/// The most bytes in an indexed word.
pub(crate) const MAX_WORD_BYTES: usize = 255;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The form in which words are stored and compared: trimmed, lower-cased, NFC.
///
/// Every query does this to its words itself.
///
/// ```
/// assert_eq!(word_ladder::normalize(" CAFE\u{301} "), "café");
/// assert_eq!(word_ladder::normalize("Straße"), "straße");
/// ```
pub fn normalize(text: &str) -> String {
    let mut word = String::new();
    normalize_into(text, &mut word);
    word
}

/// [`normalize`], into a reusable buffer.
#[inline]
pub(crate) fn normalize_into(text: &str, word: &mut String) {
    word.clear();
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        word.push_str(text);
    } else if text.is_ascii() {
        word.push_str(text.trim());
        word.make_ascii_lowercase();
    } else {
        normalize_unicode(text, word);
    }
}

fn normalize_unicode(text: &str, word: &mut String) {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    // Capital sigma is the one letter whose lower case depends on its place in the word. Only
    // `str::to_lowercase` knows that rule, and it allocates, so other words go letter by letter.
    let text = if text.contains('Σ') { Cow::Owned(text.to_lowercase()) } else { text.into() };
    let lower = text.chars().filter(|&c| c != BYTE_ORDER_MARK).flat_map(char::to_lowercase);
    word.extend(lower.clone());
    // Nothing before the combining accents, at U+0300, composes or decomposes under NFC.
    if word.chars().any(|c| c >= '\u{300}') && !is_nfc(word) {
        word.clear();
        word.extend(lower.nfc());
    }
}

/// Whether every version of Unicode normalises `word` alike.
///
/// A new version can give a lower case to a character that had none, so what was in normal form
/// when an index was written may not be so later. The Latin, Greek and Cyrillic blocks are full.
#[cfg(feature = "compiler")]
pub(crate) fn has_settled_normal_form(word: &str) -> bool {
    word.chars().all(|c| c < '\u{530}')
}

/// Whether `word` can stand in a ladder, which is a line of words with spaces between them.
pub(crate) fn fits_a_ladder(word: &str) -> bool {
    (1..=MAX_WORD_BYTES).contains(&word.len())
        && !word.contains(|c: char| c.is_whitespace() || is_terminal_command(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_paths_agree_with_the_definition() {
        let letters = ('\0'..'\u{2200}').filter(|c| !c.is_whitespace());
        for c in letters {
            for text in [format!("{c}"), format!("A{c}"), format!("{c}\u{301}Σ")] {
                let expected: String = text.to_lowercase().nfc().collect();
                assert_eq!(normalize(&text), expected, "{text:?}");
            }
        }
    }

    #[test]
    fn marks_and_outer_spaces_go() {
        assert_eq!(normalize("\u{feff} Ca\u{feff}t\u{a0}"), "cat");
        assert_eq!(normalize("ΟΔΟΣ"), "οδος");
    }
}
