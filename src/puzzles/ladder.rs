//! The ladder of a pair: its own, checked; one composed to a length; or the natural one.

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

    fn check(&mut self, pair: &PuzzlePair) -> Result<Result<Vec<String>, Refusal>> {
        let [from, to] = pair.ends();
        let verdict = self.unfiltered.check_game(from, to, &pair.ladder)?;
        if let Some(&FlawAt { position, reason: flaw, allowed_by }) = verdict.flaws.first() {
            return Ok(Err(Refusal::IllegalLadder {
                position,
                word: pair.ladder[position - 1].clone(),
                flaw,
                allowed_by,
            }));
        } else if verdict.complete != Some(true) {
            return Ok(Err(Refusal::LadderMissesTarget));
        }
        let index = self.unfiltered.index();
        pair.ladder.iter().map(|word| index.spelling(word)).collect::<Result<_>>().map(Ok)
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
