//! Puzzles that a setter has chosen: their own pairs, the index's related pairs, or ladders of an
//! exact length. Each gets a ladder, a title, clues and moves.

mod candidates;

use std::collections::HashMap;

use crate::budget::Budget;
use crate::puzzles::source::{Draft, Source};
use crate::search::compose::check_rungs;
use crate::terminal::one_line;
use crate::{
    Details, Error, Index, Move, Progress, PuzzleOptions, PuzzlePair, RefusedPair, Result,
    Searcher, printable,
};
use candidates::Candidates;

/// What setting one pair takes, apart from composing, in the units of a [`Budget`].
const WORK_FOR_A_PAIR: usize = 200_000;
const WORK_FOR_A_GIVEN_RUNG: usize = 20_000;

/// A value, or why the pair gives no puzzle.
type OrReason<T> = Result<Result<T, String>>;

pub(crate) struct Setter {
    options: PuzzleOptions,
    candidates: Candidates,
    filtered: Searcher,
    unfiltered: Searcher,
    /// The clues that override the index's, by their words' letters.
    clues: HashMap<Vec<String>, String>,
    /// The last pair, and how many pairs have been tried.
    last: (PuzzlePair, usize),
    refused: Vec<RefusedPair>,
}

impl Setter {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Setter> {
        options.rungs.map_or(Ok(()), check_rungs)?;
        // Of several clues for a word, the first is used.
        let clues =
            options.clues.iter().rev().map(|(word, clue)| (index.spell(word), one_line(clue)));
        Ok(Setter {
            candidates: Candidates::new(index, options)?,
            filtered: index.searcher_with(&options.full_filter())?,
            unfiltered: index.searcher(),
            clues: clues.collect(),
            options: options.clone(),
            last: Default::default(),
            refused: Vec::new(),
        })
    }

    fn set(&mut self, pair: &PuzzlePair, budget: &mut Budget) -> OrReason<Draft> {
        let index = self.unfiltered.index().clone();
        let [from, to] = pair.ends();
        if from.trim().is_empty() || to.trim().is_empty() {
            return Ok(Err("it needs a start and a target".into()));
        } else if index.contains(to)? && index.spell(from) == index.spell(to) {
            return Ok(Err("its ends are the same word".into()));
        } else if let Some(reason) =
            self.candidates.objection(&mut self.unfiltered, &self.options, from, to)?
        {
            return Ok(Err(reason));
        }
        let ladder = if pair.ladder.is_empty() {
            self.find_ladder(from, to, budget)?
        } else {
            self.check_ladder(pair)?
        };
        let ladder = match ladder {
            Ok(ladder) => ladder,
            Err(reason) => return Ok(Err(reason)),
        };
        let letters = Vec::from_iter(ladder.iter().map(|word| index.spell(word)));
        let moves = letters.windows(2).map(|step| Move::between(&step[0], &step[1])).collect();
        let title = pair.title.as_deref().map(one_line).filter(|title| !title.is_empty());
        let clues = self.clues_for(&ladder, &pair.clues)?;
        Ok(clues.map(|clues| Draft { ladder, details: Some(Details { title, clues, moves }) }))
    }

    fn find_ladder(&mut self, from: &str, to: &str, budget: &mut Budget) -> OrReason<Vec<String>> {
        let answer = match self.options.rungs {
            None => self.filtered.cheapest_ladder_or_first(from, to),
            Some(rungs) => self.filtered.compose_within(from, to, rungs, budget),
        };
        match answer {
            Ok(answer) => Ok(match answer.reason() {
                None => Ok(answer.words().map(String::from).collect()),
                Some(reason) => Err(format!("no ladder: {reason}")),
            }),
            Err(error @ Error::TooLarge { .. }) => Ok(Err(error.to_string())),
            Err(error) => Err(error),
        }
    }

    /// The pair's own ladder, in the index's spellings.
    fn check_ladder(&mut self, pair: &PuzzlePair) -> OrReason<Vec<String>> {
        let [from, to] = pair.ends();
        let verdict = self.unfiltered.check_game(from, to, &pair.ladder)?;
        if let Some((position, flaw)) = verdict.position.zip(verdict.reason) {
            return Ok(Err(format!(
                "word {position} of its ladder, \"{}\", {flaw}",
                printable(&pair.ladder[position - 1])
            )));
        } else if verdict.complete != Some(true) {
            return Ok(Err("its ladder does not end at the target".into()));
        }
        pair.ladder
            .iter()
            .map(|word| self.unfiltered.index().spelling(word))
            .collect::<Result<_>>()
            .map(Ok)
    }

    /// `given` may have a clue for every word, or for every word between the ends, or be empty.
    fn clues_for(
        &self,
        ladder: &[String],
        given: &[Option<String>],
    ) -> OrReason<Vec<Option<String>>> {
        let index = self.unfiltered.index();
        let usual = |word: &String| match self.clues.get(&index.spell(word)) {
            Some(clue) => Ok(Some(clue.clone())),
            None => Ok(index.clue(word)?.map(String::from)),
        };
        let tidied =
            given.iter().map(|clue| clue.as_deref().map(one_line).filter(|clue| !clue.is_empty()));
        Ok(match given.len() {
            0 => Ok(ladder.iter().map(usual).collect::<Result<_>>()?),
            count if count == ladder.len() => Ok(tidied.collect()),
            count if count + 2 == ladder.len() => {
                Ok([None].into_iter().chain(tidied).chain([None]).collect())
            }
            count => {
                Err(format!("its ladder has {} words, and its clues are for {count}", ladder.len()))
            }
        })
    }
}

impl Source for Setter {
    fn next(
        &mut self,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<Draft>> {
        while let Some(pair) = self.candidates.next(budget, progress)? {
            budget.spend(WORK_FOR_A_PAIR + pair.ladder.len() * WORK_FOR_A_GIVEN_RUNG);
            budget.check()?;
            progress(Progress::begin("setting puzzles"));
            let draft = self.set(&pair, budget)?;
            self.last = (pair, self.last.1 + 1);
            match draft {
                Ok(draft) => return Ok(Some(draft)),
                Err(reason) => self.reject(&reason),
            }
        }
        Ok(None)
    }

    /// Only a setter's own pairs are owed an explanation.
    fn reject(&mut self, reason: &str) {
        if self.options.pairs.is_some() {
            let ([from, to], row) = (self.last.0.ends().map(String::from), self.last.1);
            self.refused.push(RefusedPair { row, from, to, reason: reason.into() });
        }
    }

    fn refused(&self) -> &[RefusedPair] {
        &self.refused
    }
}
