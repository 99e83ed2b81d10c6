//! The values of options that are written alike on the command line and in a request.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::PuzzlePair;

/// A list of words. As text, commas, spaces or arrows separate them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Words(pub Vec<String>);

impl FromStr for Words {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Words, Infallible> {
        let text = text.replace("->", ",").replace('→', ",");
        let words = text.split(',').map(str::trim).flat_map(|part| {
            // The spaces in a pronunciation such as `/K OW L T/` separate nothing.
            let is_one_word =
                part.starts_with('/') && part.ends_with('/') && part.matches('/').count() == 2;
            if is_one_word { vec![part] } else { part.split_whitespace().collect() }
        });
        Ok(Words(words.map(String::from).collect()))
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Words, D::Error> {
        // An untagged enum would be shorter, but would copy each word twice.
        struct ListOrText;
        impl<'de> Visitor<'de> for ListOrText {
            type Value = Words;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a list of words")
            }

            fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Words, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Words, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(Words)
            }
        }
        deserializer.deserialize_any(ListOrText)
    }
}

/// Reads `4` or `4-5`.
pub(crate) fn parse_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least @ 1..), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number such as 4, or a range such as 4-5"),
    }
}

/// Reads a range from JSON: `4`, `"4-5"` or `[4, 5]`.
pub(crate) fn deserialize_range<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<RangeInclusive<usize>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a number such as 4, or a range such as \"4-5\"")]
    enum Written {
        Number(usize),
        Text(String),
        Ends(usize, usize),
        Serialized(RangeInclusive<usize>),
    }
    match Written::deserialize(deserializer)? {
        Written::Number(number) => Ok(number..=number),
        Written::Text(text) => parse_range(&text).map_err(D::Error::custom),
        Written::Ends(least, most) => Ok(least..=most),
        Written::Serialized(range) => Ok(range),
    }
}

/// Reads the ends of puzzles from JSON. Each is a pair of words, a whole ladder, or an earlier puzzle.
pub(crate) fn deserialize_ends<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(String, String)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a pair of words, or an object with from and to")]
    enum Written {
        Ladder(Words),
        Puzzle { from: String, to: String },
    }
    let ends = |written| match written {
        Written::Puzzle { from, to } => Ok((from, to)),
        Written::Ladder(Words(words)) => match &words[..] {
            [from, .., to] => Ok((from.clone(), to.clone())),
            _ => Err(D::Error::custom("a puzzle needs two words")),
        },
    };
    Vec::deserialize(deserializer)?.into_iter().map(ends).collect()
}

/// Reads a setter's puzzles from JSON. Each is a pair of words, a whole ladder, or an object.
pub(crate) fn deserialize_pairs<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Vec<PuzzlePair>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a pair of words, or an object with from and to")]
    enum Written {
        Ladder(Words),
        Whole(PuzzlePair),
    }
    let pair = |written| match written {
        Written::Whole(pair) => pair,
        Written::Ladder(Words(words)) => match &words[..] {
            [from] => PuzzlePair::new(from, ""),
            [from, to] => PuzzlePair::new(from, to),
            _ => PuzzlePair { ladder: words, ..PuzzlePair::default() },
        },
    };
    Ok(Option::<Vec<Written>>::deserialize(deserializer)?
        .map(|all| all.into_iter().map(pair).collect()))
}

/// Reads clues from JSON: an object from word to clue, or a list of words with their clues.
pub(crate) fn deserialize_clues<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(String, String)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected an object from word to clue, or a list of pairs")]
    enum Written {
        Object(BTreeMap<String, String>),
        Pairs(Vec<(String, String)>),
    }
    Ok(match Written::deserialize(deserializer)? {
        Written::Object(clues) => clues.into_iter().collect(),
        Written::Pairs(pairs) => pairs,
    })
}
