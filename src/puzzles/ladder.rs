//! The ladder of a pair: its own, checked; one composed to a length; or the natural one.

use std::collections::HashSet;

use super::{PuzzleOptions, Refusal};
use crate::{Error, Filter, FlawAt, Index, Job, Limit, NoLadder, PuzzlePair, Result, Searcher};

/// What one pair takes, apart from composing, in the units of a [`Job`]'s work.
const WORK_FOR_A_PAIR: usize = 200_000;
const WORK_FOR_A_GIVEN_RUNG: usize = 20_000;

pub(super) struct LadderFinder {
    rungs: Option<usize>,
    filtered: Searcher,
    /// The looser filters that could explain a refusal. Only a setter's own pairs are owed that.
    looser: Vec<(&'static str, Filter)>,
    unfiltered: Searcher,
}

impl LadderFinder {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<LadderFinder> {
        let filtered = index.searcher_with(&options.filter)?;
        let looser =
            if options.pairs.is_some() { options.filter.without_each() } else { Vec::new() };
        Ok(LadderFinder { rungs: options.rungs, filtered, looser, unfiltered: index.searcher() })
    }

    pub fn unfiltered(&mut self) -> &mut Searcher {
        &mut self.unfiltered
    }

    /// Leaves `pair` with a legal ladder in the index's spellings.
    pub fn complete(
        &mut self,
        pair: &mut PuzzlePair,
        job: &mut Job,
    ) -> Result<Result<(), Refusal>> {
        job.spend(WORK_FOR_A_PAIR + pair.ladder.len() * WORK_FOR_A_GIVEN_RUNG);
        job.check()?;
        job.begin("setting puzzles");
        let ladder =
            if pair.ladder.is_empty() { self.find(pair.ends(), job)? } else { self.check(pair)? };
        Ok(ladder.map(|ladder| pair.ladder = ladder))
    }

    fn find(&mut self, ends: [&str; 2], job: &mut Job) -> Result<Result<Vec<String>, Refusal>> {
        let found = search(&mut self.filtered, ends, self.rungs, job)?;
        if let Err(Refusal::NoLadder {
            cause: NoLadder::BlockedByFilter | NoLadder::NoLadderOfThatLength,
        }) = found
        {
            for &(option, ref filter) in &self.looser {
                if search(
                    &mut self.unfiltered.index().searcher_with(filter)?,
                    ends,
                    self.rungs,
                    job,
                )?
                .is_ok()
                {
                    return Ok(Err(Refusal::Filtered { option }));
                }
            }
        }
        Ok(found)
    }

    /// Leaves a chain in the index's spellings, if it is legal. Its ends are whatever its ladder has.
    pub fn check_chain(&self, pair: &mut PuzzlePair) -> Result<Result<(), Refusal>> {
        let index = self.unfiltered.index();
        if pair.ladder.is_empty() {
            pair.ladder =
                pair.ends().into_iter().filter(|end| !end.is_empty()).map(String::from).collect();
        }
        if pair.ladder.len() < 2 {
            return Ok(Err(Refusal::NoAnswer));
        } else if let Some(&flaw) =
            self.unfiltered.flaws_under(index.chain_moves(), &pair.ladder)?.first()
        {
            return Ok(Err(illegal(&pair.ladder, flaw)));
        }
        pair.ladder = pair.ladder.iter().map(|word| index.spelling(word)).collect::<Result<_>>()?;
        let mut earlier = HashSet::new();
        Ok(match pair.ladder.iter().find(|&word| !earlier.insert(word)) {
            Some(word) => Err(Refusal::RepeatedWord { word: word.clone() }),
            None => Ok(()),
        })
    }

    fn check(&mut self, pair: &PuzzlePair) -> Result<Result<Vec<String>, Refusal>> {
        let [from, to] = pair.ends();
        let verdict = self.unfiltered.check_game(from, to, &pair.ladder)?;
        if let Some(&flaw) = verdict.flaws.first() {
            return Ok(Err(illegal(&pair.ladder, flaw)));
        } else if verdict.complete != Some(true) {
            return Ok(Err(Refusal::LadderMissesTarget));
        }
        let index = self.unfiltered.index();
        pair.ladder.iter().map(|word| index.spelling(word)).collect::<Result<_>>().map(Ok)
    }
}

fn illegal(ladder: &[String], FlawAt { position, reason, allowed_by }: FlawAt) -> Refusal {
    Refusal::IllegalLadder {
        position,
        word: ladder[position - 1].clone(),
        flaw: reason,
        allowed_by,
    }
}

fn search(
    searcher: &mut Searcher,
    [from, to]: [&str; 2],
    rungs: Option<usize>,
    job: &mut Job,
) -> Result<Result<Vec<String>, Refusal>> {
    let answer = match rungs {
        None => searcher.cheapest_ladder_or_first(from, to),
        Some(rungs) => searcher.compose_within(from, to, rungs, job),
    };
    match answer {
        Ok(answer) => Ok(match answer.reason() {
            None => Ok(answer.words().map(String::from).collect()),
            Some(cause) => Err(Refusal::NoLadder { cause }),
        }),
        Err(Error::TooLarge { limit: Limit::Composing }) => Ok(Err(Refusal::TooHardToCompose)),
        Err(error) => Err(error),
    }
}
