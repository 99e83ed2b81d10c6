//! One puzzle. It has the same fields however it was drawn.

use crate::words::moves::Edit;
use crate::{ClueSource, Count, Moves};

/// A puzzle. It serializes as the object that `puzzles --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The start.
    pub from: String,
    /// The target.
    pub to: String,
    /// Par: the fewest steps over the whole index. For a chain, its own steps.
    pub steps: usize,
    /// The first shortest ladder that passes the filter, or for a natural puzzle the most natural. That
    /// of a listed pair, or a composed one, may be longer than par.
    pub ladder: Vec<String>,
    /// The number of shortest ladders over the whole index.
    pub count: Count,
    /// The greatest rank on `ladder`, ends included, unless one of its words has none.
    pub rarest_rank: Option<u32>,
    /// The steps beyond the number of letters that differ, and never less than 0.
    pub detour: usize,
    /// For a natural or a dated puzzle, the number of shortest ladders that pass the filter.
    pub everyday_count: Option<Count>,
    /// For a natural or a dated puzzle, from 0 to 100, how seldom a model of a player makes par.
    pub difficulty: Option<u8>,
    /// Its day, as `2027-01-04`, if the puzzles have a start. Otherwise it is any date that its pair had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// With blanks, rungs such as `cold,??r?,????,w???,warm` that only `ladder` fits in the whole index.
    /// A ladder of over 32 words has none, and nor does one whose words hold `,`, `?` or `*`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    /// Its title, if it has one.
    pub title: Option<String>,
    /// A clue or `None` for each word of the ladder.
    #[serde(default)]
    pub clues: Vec<Option<String>>,
    /// Where the clues came from, if there are any.
    pub clue_source: Option<ClueSource>,
    /// What each step does.
    #[serde(default)]
    pub moves: Vec<Move>,
    /// Whether it is a chain, which has no target: every word but the first is an answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chain: bool,
    /// The spelling list that a chain goes through, for its sheet to print.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub word_bank: Vec<String>,
    /// For a chain, what its sheet says to do at each step, such as "Change the first letter".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tasks: Vec<String>,
}

impl Puzzle {
    /// The positions in the ladder of the words that the solver must find.
    pub(crate) fn answers(&self) -> std::ops::Range<usize> {
        1..self.ladder.len().saturating_sub(usize::from(!self.chain))
    }
}

/// One step of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// What is done.
    pub kind: MoveKind,
    /// Which letter is changed, added or removed, counting from 1. An anagram has none.
    pub position: Option<usize>,
    /// For [`MoveKind::TwoLetters`], how many letters are taken away from there, and how many are put in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letters: Option<(usize, usize)>,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum MoveKind {
    Change,
    Add,
    Remove,
    Anagram,
    TwoLetters,
}

impl MoveKind {
    /// The move that allows a step of this kind.
    pub(crate) fn allowed_by(self) -> Moves {
        match self {
            MoveKind::Change => Moves::CHANGE,
            MoveKind::Add | MoveKind::Remove => Moves::ADD_REMOVE,
            MoveKind::Anagram => Moves::ANAGRAM,
            MoveKind::TwoLetters => Moves::TWO_LETTERS,
        }
    }
}

impl Move {
    /// The step between two words, given as their letters, that are one of `moves` apart.
    pub(crate) fn between(before: &[String], after: &[String], moves: Moves) -> Move {
        let Edit { kept, removed, added } = Edit::between(before, after);
        let kind = match (removed, added) {
            (1, 1) => MoveKind::Change,
            (0, 1) => MoveKind::Add,
            (1, 0) => MoveKind::Remove,
            _ if moves.that_joins(before, after) == Some(Moves::TWO_LETTERS) => {
                MoveKind::TwoLetters
            }
            _ => MoveKind::Anagram,
        };
        Move {
            kind,
            position: (kind != MoveKind::Anagram).then_some(kept + 1),
            letters: (kind == MoveKind::TwoLetters).then_some((removed, added)),
        }
    }
}
