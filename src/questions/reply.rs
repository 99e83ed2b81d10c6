//! The reply to each question. It serializes as the JSON that requests and `--json` share.

use std::cell::RefCell;

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::{
    Answer, Chains, Count, Distance, DistanceMatrix, Fillings, Grapheme, Info, Ladders, Measures,
    Nearby, NoLadder, Puzzle, Redrawn, RefusedPair, Result, Shortage, Stats, Turn, Verdict,
};

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply<'a> {
    Ladder(Answer<'a>),
    AllShortest(WithExtra),
    Natural {
        #[serde(flatten)]
        answer: Answer<'a>,
        /// The length of a shortest ladder.
        shortest: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        hints: Option<Vec<String>>,
    },
    Verdict(Verdict),
    Turn(Turn),
    Neighbors {
        word: String,
        neighbors: Vec<String>,
    },
    Distances {
        to: String,
        distances: Vec<Distance>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<NoLadder>,
    },
    Filled(Box<Filled>),
    Letters {
        word: String,
        letters: Vec<String>,
    },
    NearMatches {
        word: String,
        near_matches: Vec<String>,
    },
    Nearest {
        nearest: Vec<Nearby>,
    },
    Measures {
        measures: Vec<Measures>,
    },
    Matrix(DistanceMatrix),
    Info(Box<Info>),
    Stats(Box<Stats>),
    Word {
        word: String,
        listed: bool,
        rank: Option<u32>,
        frequency: Option<f64>,
        zipf: Option<f64>,
        clue: Option<&'a str>,
    },
    Worksheet {
        worksheet: String,
        /// The puzzles that have no box to fill, counting from 1.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        left_out: Vec<usize>,
    },
    Chains(Chains),
    Graphemes {
        graphemes: Vec<Grapheme>,
    },
    Puzzles {
        puzzles: Vec<Puzzle>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        refused: Vec<RefusedPair>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        redrawn: Vec<Redrawn>,
        #[serde(skip_serializing_if = "Option::is_none")]
        shortage: Option<Explained>,
    },
}

/// A shortage of puzzles, with its advice in a request's terms.
#[derive(Serialize)]
pub(crate) struct Explained {
    #[serde(flatten)]
    pub shortage: Shortage,
    pub advice: String,
}

/// What can be asked about all the shortest ladders.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extra {
    Ladders { limit: usize },
    Count,
    Hints,
    Dot,
}

/// All the shortest ladders. They serialize as the first one, with one more field.
pub(crate) struct WithExtra {
    pub ladders: Ladders,
    pub extra: Extra,
}

impl Serialize for WithExtra {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "snake_case")]
        enum Field<'a> {
            Ladders(Listing<'a>),
            Count(Count),
            Hints(Vec<&'a str>),
            Dot(String),
        }
        #[derive(Serialize)]
        struct Object<'a> {
            #[serde(flatten)]
            first: &'a Answer<'a>,
            #[serde(flatten)]
            extra: Field<'a>,
        }
        let ladders = &self.ladders;
        let extra = match self.extra {
            Extra::Ladders { limit } => Field::Ladders(Listing::new(ladders.iter().map(Ok), limit)),
            Extra::Count => Field::Count(ladders.count()),
            Extra::Hints => Field::Hints(ladders.hints()),
            Extra::Dot => Field::Dot(ladders.to_dot()),
        };
        Object { first: ladders.first(), extra }.serialize(serializer)
    }
}

/// The first ladder that fits some rungs, and perhaps a list of them.
#[derive(Serialize)]
pub(crate) struct Filled {
    length: usize,
    steps: Option<usize>,
    /// Empty if none fits.
    pub ladder: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ladders: Option<Listing<'static>>,
}

impl Filled {
    pub(super) fn new(mut fillings: Fillings, limit: Option<usize>) -> Result<Filled> {
        let first = fillings.next().transpose()?;
        let ladder = first.clone().unwrap_or_default();
        let all = first.map(Ok).into_iter().chain(fillings);
        let ladders = limit.map(|limit| Listing::new(all, limit));
        Ok(Filled { length: ladder.len(), steps: ladder.len().checked_sub(1), ladder, ladders })
    }
}

type LadderStream<'a> = Box<dyn Iterator<Item = Result<Vec<String>>> + 'a>;

/// Ladders that are made as they are written, so that memory does not grow with their number.
/// They can therefore be written only once.
pub(crate) struct Listing<'a>(pub RefCell<LadderStream<'a>>);

impl<'a> Listing<'a> {
    fn new(ladders: impl Iterator<Item = Result<Vec<String>>> + 'a, limit: usize) -> Self {
        Listing(RefCell::new(Box::new(ladders.take(limit))))
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for ladder in &mut *self.0.borrow_mut() {
            list.serialize_element(&ladder.map_err(S::Error::custom)?)?;
        }
        list.end()
    }
}
