//! A setter's pairs and clues, as a request gives them.

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::PuzzlePair;
use crate::words::typed::TypedWords;

/// Reads the ends of puzzles from JSON. Each is a pair of words, a whole ladder, or an earlier puzzle.
pub(crate) fn deserialize_ends<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(String, String)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a pair of words, or an object with from and to")]
    enum Written {
        Ladder(TypedWords),
        Puzzle { from: String, to: String },
    }
    let ends = |written| match written {
        Written::Puzzle { from, to } => Ok((from, to)),
        Written::Ladder(words) => match &words.into_ladder()[..] {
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
        Ladder(TypedWords),
        Whole(Box<PuzzlePair>),
    }
    let pair = |written| match written {
        Written::Whole(pair) => *pair,
        Written::Ladder(words) => match &words.into_ladder()[..] {
            [from] => PuzzlePair::new(from, ""),
            [from, to] => PuzzlePair::new(from, to),
            ladder => PuzzlePair { ladder: ladder.into(), ..PuzzlePair::default() },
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
