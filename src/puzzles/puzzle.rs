//! One puzzle, and how it is described.

use super::source::Draft;
use super::{blanks, difficulty};
use crate::budget::Budget;
use crate::output::csv::{cell, clues_cell};
use crate::{Count, Ladders, Result, Searcher, printable};

/// A puzzle. It serializes as the object that `puzzles --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The start.
    pub from: String,
    /// The target.
    pub to: String,
    /// Par: the fewest steps over the whole index.
    pub steps: usize,
    /// The first shortest ladder that passes the filter, or for a natural puzzle the most natural. With
    /// `details` it may be longer than par.
    pub ladder: Vec<String>,
    /// The number of shortest ladders over the whole index.
    pub count: Count,
    /// The greatest rank on `ladder`, ends included, unless one of its words has none.
    pub rarest_rank: Option<u32>,
    /// The steps beyond the number of letters that differ, and never less than 0.
    pub detour: usize,
    /// For a natural or a dated puzzle, the number of shortest ladders that pass the filter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub everyday_count: Option<Count>,
    /// For a natural or a dated puzzle, from 0 to 100, how seldom a model of a player makes par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<u8>,
    /// Its day, as `2027-01-04`, if the puzzles have a start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// With blanks, rungs such as `cold,??r?,????,w???,warm` that only `ladder` fits in the whole index.
    /// A ladder of over 32 words has none, and nor does one whose words hold `,`, `?` or `*`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    /// For a setter's pair, a related pair or a composed ladder, its title, clues and moves.
    #[serde(flatten)]
    pub details: Option<Details>,
}

/// What a setter adds to a ladder.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Details {
    /// Its title, if it has one.
    pub title: Option<String>,
    /// A clue or `None` for each word of the ladder.
    pub clues: Vec<Option<String>>,
    /// What each step does.
    #[serde(default)]
    pub moves: Vec<Move>,
}

/// One step of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// What is done.
    pub kind: MoveKind,
    /// Which letter is changed, added or removed, counting from 1. An anagram has none.
    pub position: Option<usize>,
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
}

#[cfg(feature = "setting")]
impl Move {
    /// The step between two words, given as their letters, that are one step apart.
    pub(crate) fn between(before: &[String], after: &[String]) -> Move {
        use std::cmp::Ordering;

        let alike = before.iter().zip(after).take_while(|(one, other)| one == other).count();
        let kind = match after.len().cmp(&before.len()) {
            Ordering::Greater => MoveKind::Add,
            Ordering::Less => MoveKind::Remove,
            Ordering::Equal if difficulty::letters_astray(before, after) == 1 => MoveKind::Change,
            Ordering::Equal => MoveKind::Anagram,
        };
        Move { kind, position: (kind != MoveKind::Anagram).then_some(alike + 1) }
    }
}

/// In the units of a [`Budget`].
const WORK_TO_COUNT_A_STEP: usize = 1000;
const WORK_TO_RATE_A_STEP: usize = 10_000;

/// Turns ladders into puzzles.
pub(super) struct Describer {
    pub filtered: Searcher,
    pub unfiltered: Searcher,
    pub rates_difficulty: bool,
    pub adds_blanks: bool,
}

impl Describer {
    /// The draft's ladder is legal, and has at least two words.
    pub fn describe(&mut self, draft: Draft, budget: &mut Budget) -> Result<Puzzle> {
        let Draft { ladder, details } = draft;
        let index = self.unfiltered.index().clone();
        let [from, to] =
            [ladder.first(), ladder.last()].map(|end| end.cloned().unwrap_or_default());
        let mut rarest_rank = Some(0);
        for word in &ladder {
            rarest_rank = rarest_rank.zip(index.rank(word)?).map(|(rarest, rank)| rank.max(rarest));
        }
        let (first, last) = (index.spell(&from), index.spell(&to));
        let all = self.unfiltered.ladders(&from, &to)?;
        let steps = all.first().steps().unwrap_or(0);
        let passing =
            if self.rates_difficulty { Some(self.filtered.ladders(&from, &to)?) } else { None };
        budget.spend(all.edges().count() * WORK_TO_COUNT_A_STEP);
        budget.spend(passing.iter().flat_map(Ladders::edges).count() * WORK_TO_RATE_A_STEP);
        Ok(Puzzle {
            steps,
            count: all.count(),
            rarest_rank,
            detour: steps.saturating_sub(difficulty::letters_astray(&first, &last)),
            difficulty: passing
                .as_ref()
                .map(|passing| difficulty::rate(&self.filtered, passing))
                .transpose()?,
            everyday_count: passing.map(|passing| passing.count()),
            date: None,
            pattern: if self.adds_blanks && ladder.len() == steps + 1 {
                blanks::pattern(&index, &all, &ladder, budget)?
            } else {
                None
            },
            details,
            from,
            to,
            ladder,
        })
    }
}

impl Puzzle {
    /// The line of CSV that heads the lines of [`Puzzle::to_csv`], for puzzles drawn as this one was.
    #[cfg(feature = "cli")]
    pub(crate) fn csv_header(&self) -> String {
        Vec::from_iter(self.csv_cells().map(|(heading, _)| heading)).join(",")
    }

    /// A line of CSV with the fields of the JSON, in which no word is a spreadsheet's formula.
    #[doc(hidden)]
    pub fn to_csv(&self) -> String {
        Vec::from_iter(self.csv_cells().map(|(_, cell)| cell)).join(",")
    }

    fn csv_cells(&self) -> impl Iterator<Item = (&'static str, String)> {
        let cells = [
            ("from", Some(cell(&self.from))),
            ("to", Some(cell(&self.to))),
            ("steps", Some(self.steps.to_string())),
            ("ladder", Some(cell(&self.ladder.join(" ")))),
            ("count", Some(self.count.to_string())),
            (
                "rarest_rank",
                Some(self.rarest_rank.map(|rank| rank.to_string()).unwrap_or_default()),
            ),
            ("detour", Some(self.detour.to_string())),
            ("everyday_count", self.everyday_count.as_ref().map(Count::to_string)),
            ("difficulty", self.difficulty.map(|difficulty| difficulty.to_string())),
            ("date", self.date.clone()),
            ("pattern", self.pattern.as_deref().map(cell)),
            (
                "title",
                self.details
                    .as_ref()
                    .map(|set| cell(&printable(set.title.as_deref().unwrap_or_default()))),
            ),
            ("clues", self.details.as_ref().map(|set| printable(&clues_cell(&set.clues)))),
        ];
        cells.into_iter().filter_map(|(heading, cell)| Some((heading, cell?)))
    }
}
