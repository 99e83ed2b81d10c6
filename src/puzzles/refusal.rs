//! Why a pair of words gives no puzzle.

use serde::{Serialize, Serializer};

use crate::search::check::other_move;
use crate::{Flaw, Limit, Moves, NoLadder, printable};

/// Why a pair gives no puzzle. It displays as a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it all")]
pub enum Refusal {
    #[error("it needs a start and a target")]
    MissingEnd,
    #[error("that word is not in the index")]
    UnlistedStart,
    #[error("no word is one step from it")]
    IsolatedStart,
    #[error(
        "it leads to no word two or more steps away that is common enough and that the options allow"
    )]
    NoTarget,
    #[error("its ends are the same word")]
    SameEnds,
    #[error("it is among the puzzles to skip")]
    Skipped,
    #[error("it has another target")]
    OtherTarget,
    #[error("its ends have another number of letters")]
    OtherLetters,
    #[error("its ends are not among those allowed")]
    EndNotAllowed,
    #[error("its par is {par}")]
    OtherPar { par: usize },
    #[error("it has several shortest ladders")]
    NotUnique,
    #[error("no ladder: {cause}")]
    NoLadder { cause: NoLadder },
    #[error("every such ladder has a word that {}", fault_under(option))]
    Filtered { option: &'static str },
    #[error("it is past the limit of {}", Limit::Composing)]
    TooHardToCompose,
    #[error(
        "word {position} of its ladder, \"{}\", {flaw}{}",
        printable(word),
        other_move(allowed_by)
    )]
    IllegalLadder {
        position: usize,
        word: String,
        flaw: Flaw,
        #[serde(skip_serializing_if = "Option::is_none")]
        allowed_by: Option<Moves>,
    },
    #[error("\"{}\" is no longer allowed", printable(word))]
    WordNotAllowed { word: String },
    #[error("it has no word for the solver to find")]
    NoAnswer,
    #[error("\"{}\" comes twice in its chain", printable(word))]
    RepeatedWord { word: String },
    #[error("its ladder does not end at the target")]
    LadderMissesTarget,
    #[error("its ladder has {words} words, and its clues are for {clues}")]
    WrongNumberOfClues { words: usize, clues: usize },
    #[error("more than two of its words are another word plus s")]
    TooManyPlurals,
    #[error("it shares three steps with a recent puzzle")]
    LikeARecentOne,
}

/// What is wrong with a word that fails that option of a filter.
fn fault_under(option: &str) -> &'static str {
    match option {
        "clued" => "lacks a clue",
        "zipf" | "top" => "is too rare",
        "made_of" => "needs other letters",
        "only" => "is not among the words allowed",
        _ => "is to be avoided",
    }
}

/// One of a setter's own pairs that gives no puzzle. In JSON, `code` names the [`Refusal`], and
/// `reason` is its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RefusedPair {
    /// Its position among the pairs, counting from 1.
    pub row: usize,
    /// The start, as it was given.
    pub from: String,
    /// The target, as it was given.
    pub to: String,
    /// Why it gives no puzzle.
    #[serde(flatten, serialize_with = "with_sentence")]
    pub reason: Refusal,
}

pub(super) fn with_sentence<S: Serializer, T: Serialize + ToString>(
    refusal: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Explained<'a, T> {
        reason: String,
        #[serde(flatten)]
        refusal: &'a T,
    }
    Explained { reason: refusal.to_string(), refusal }.serialize(serializer)
}

pub(super) fn with_any_sentence<S: Serializer>(
    refusal: &Option<Refusal>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match refusal {
        Some(refusal) => with_sentence(refusal, serializer),
        None => serializer.serialize_none(),
    }
}
