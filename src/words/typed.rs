//! Words as people type them: with numbers, bullets, quotes and brackets round them, and with commas,
//! dashes or arrows between them.

use std::convert::Infallible;
use std::str::FromStr;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The last is Word's bullet, as it is pasted.
const BULLETS: [char; 11] = ['-', '–', '—', '•', '*', '·', '◦', '▪', '●', '‣', '\u{f0b7}'];
const QUOTES: [[char; 2]; 12] = [
    ['"', '"'],
    ['\'', '\''],
    ['“', '”'],
    ['‘', '’'],
    ['„', '“'],
    ['„', '”'],
    ['”', '”'],
    ['‚', '‘'],
    ['«', '»'],
    ['»', '«'],
    ['‹', '›'],
    ['「', '」'],
];
/// What stands between two words, besides white space. The longer come first.
const SEPARATORS: [&str; 12] = ["-->", "->", "=>", ",", ";", ">", "→", "⟶", "⇒", "➔", "–", "—"];

/// `text` without a list's bullet, or its number and mark, such as `1.`, `2)` or `(3)`.
pub(crate) fn without_marker(text: &str) -> &str {
    let number = text.strip_prefix('(').unwrap_or(text);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    // `1.5` is a number, and `-ing` has no bullet.
    let starts_entry =
        |c: char| c.is_whitespace() || c.is_alphabetic() || QUOTES.iter().any(|pair| c == pair[0]);
    let rest = match after_digits.strip_prefix(".)").or(after_digits.strip_prefix(['.', ')'])) {
        Some(rest) if after_digits != number => {
            Some(rest).filter(|it| it.chars().take(1).all(starts_entry))
        }
        _ => text.strip_prefix(BULLETS).filter(|it| it.chars().take(1).all(char::is_whitespace)),
    };
    rest.map_or(text, str::trim_start)
}

/// `text` without the brackets of an array, which may open on one line and close on another.
/// Those of `[Animals]` are no array's.
pub(crate) fn without_brackets(text: &str) -> &str {
    let is_array = |items: &&str| items.is_empty() || items.contains([',', '"', '\'', '“', '‘']);
    let text = text.strip_prefix('[').filter(is_array).map_or(text, str::trim_start);
    let closed = text.trim_end_matches([',', ';']).strip_suffix(']');
    closed.filter(|items| !items.contains('[')).map_or(text, str::trim_end)
}

/// `text` without a pair of quotes round it.
pub(crate) fn without_quotes(text: &str) -> &str {
    let between = |&[open, close]: &[char; 2]| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
    };
    QUOTES.iter().find_map(between).map_or(text, str::trim)
}

/// `text` without the full stop of a sentence such as `Ship, shop, fish.` That of `etc.` stays.
pub(crate) fn without_full_stop(text: &str) -> &str {
    let ends_in_a_word = |rest: &&str| {
        rest.rsplit_once(',')
            .is_some_and(|(_, last)| last.ends_with(char::is_alphabetic) && !last.contains('.'))
    };
    text.strip_suffix('.').filter(ends_in_a_word).unwrap_or(text)
}

/// The words of a list or a ladder. A run of characters between spaces is not cut if it `is_one_word`.
pub(crate) fn words(text: &str, is_one_word: impl Fn(&str) -> bool) -> Vec<String> {
    #[cfg(any(feature = "requests", feature = "compiler"))]
    if text.trim_start().starts_with('[')
        && let Ok(words) = serde_json::from_str(text)
    {
        return words;
    }
    let (mut rest, mut words) = (without_full_stop(without_brackets(text.trim())), Vec::new());
    while let Some(run) = rest.split_whitespace().next() {
        rest = rest.trim_start();
        // The spaces in a pronunciation such as `/K OW L T/` separate nothing, and nor does what is in quotes.
        let enclosed = |mark: char| Some(&rest[..rest.strip_prefix(mark)?.find(mark)? + 2]);
        let separator = |at: usize| SEPARATORS.iter().find(|&mark| run[at..].starts_with(mark));
        let (word, len) = if is_one_word(run) {
            (run, run.len())
        } else if let Some(whole) = enclosed('/').filter(|it| !it.contains(',')).or(enclosed('"')) {
            (without_quotes(whole), whole.len())
        } else if let Some((at, mark)) =
            run.char_indices().find_map(|(at, _)| Some((at, separator(at)?)))
        {
            (without_quotes(&run[..at]), at + mark.len())
        } else {
            // To `--fill`, a star is a rung.
            let is_marker = run != "*" && without_marker(run).is_empty();
            (if is_marker { "" } else { without_quotes(run) }, run.len())
        };
        words.extend((!word.is_empty()).then(|| word.to_owned()));
        rest = &rest[len..];
    }
    words
}

/// The words of a ladder as it was typed. See [`TypedWords::into_ladder`].
#[cfg(any(feature = "requests", feature = "compiler"))]
pub(crate) fn ladder(text: &str) -> Vec<String> {
    TypedWords(words(text, |_| false)).into_ladder()
}

/// A list of words. As text it is read by [`words`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct TypedWords(pub Vec<String>);

impl TypedWords {
    /// The words as a ladder, in which even hyphens may stand between words of one length: `cat-cot-dot`.
    pub fn into_ladder(self) -> Vec<String> {
        let [text] = &self.0[..] else { return self.0 };
        let parts = Vec::from_iter(text.split('-'));
        let is_alike = |part: &&str| {
            part.chars().all(char::is_alphabetic)
                && part.chars().count() == parts[0].chars().count().max(2)
        };
        if parts.iter().all(is_alike) {
            parts.into_iter().map(String::from).collect()
        } else {
            self.0
        }
    }
}

impl FromStr for TypedWords {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<TypedWords, Infallible> {
        Ok(TypedWords(words(text, |_| false)))
    }
}

impl<'de> Deserialize<'de> for TypedWords {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TypedWords, D::Error> {
        // An untagged enum would be shorter, but would copy each word twice.
        struct ListOrText;
        impl<'de> Visitor<'de> for ListOrText {
            type Value = TypedWords;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a list of words")
            }

            fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<TypedWords, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<TypedWords, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(TypedWords)
            }
        }
        deserializer.deserialize_any(ListOrText)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_needs_its_mark_or_its_space() {
        for typed in ["1. rain", "12)rain", "(3)\train", "4.) rain", "• rain", "- rain", "rain"] {
            assert_eq!(without_marker(typed), "rain");
        }
        for whole in ["1 rain", "1.5", "-ing", "(see) rain", ". rain", "3.,rain"] {
            assert_eq!(without_marker(whole), whole);
        }
    }

    #[test]
    fn a_ladder_is_read_however_it_is_typed() {
        for typed in [
            "cat cot dot",
            "cat,cot;dot",
            "cat - cot – dot",
            "cat->cot → dot",
            "cat > cot>dot",
            "cat-cot-dot",
            "[\"cat\", \"cot\", \"dot\"]",
            "['cat', 'cot', 'dot']",
            "“cat”, “cot”, “dot”",
            "1. cat 2. cot 3. dot",
            "cat, cot, dot.",
        ] {
            assert_eq!(
                typed.parse::<TypedWords>().unwrap().into_ladder(),
                ["cat", "cot", "dot"],
                "{typed}"
            );
        }
        assert_eq!(words("/K AE T/ * x-ray", |_| false), ["/K AE T/", "*", "x-ray"]);
    }
}
