//! The one dispatcher, from a question to its reply.

use super::reply::{Filled, Reply, WithExtra};
use super::rules::{PairQuestion, Question};
use crate::{ChainOptions, Grapheme, Job, NoLadder, Result, Searcher};

/// What it takes to judge one step of a ladder, in the units of a [`Job`]'s work.
const WORK_TO_CHECK_A_STEP: usize = 20_000;

impl Searcher {
    /// Answers `question` under this searcher's filter.
    pub(crate) fn answer(&mut self, question: &Question, job: &mut Job) -> Result<Reply<'_>> {
        if let Question::Check { ladder, .. } | Question::Turn { ladder, .. } = question {
            job.spend(ladder.len().saturating_mul(WORK_TO_CHECK_A_STEP));
            job.check()?;
        }
        Ok(match question {
            Question::Pair { from, to, asked } => self.answer_pair(from, to, *asked)?,
            Question::Check { ladder, ends: None } => Reply::Verdict(self.check(ladder)?),
            Question::Check { ladder, ends: Some((from, to)) } => {
                Reply::Verdict(self.check_game(from, to, ladder)?)
            }
            Question::Turn { from, to, ladder } => Reply::Turn(self.turn(from, to, ladder)?),
            Question::Neighbors(word) => Reply::Neighbors {
                word: self.index().spelling(word)?,
                neighbors: self.neighbors(word)?,
            },
            Question::Distances(to) => {
                let distances = self.distances(to)?;
                let reason = distances.is_empty().then_some(NoLadder::TargetNotInIndex);
                Reply::Distances { to: self.index().spelling(to)?, distances, reason }
            }
            Question::Fill { rungs, limit } => {
                let fillings = self.fill(rungs)?;
                let fillings = if job.has_limit() { fillings.with_one_budget() } else { fillings };
                Reply::Filled(Box::new(Filled::new(fillings, *limit)?))
            }
            Question::Spell(word) => Reply::Letters {
                word: self.index().spelling(word)?,
                letters: self.index().spell(word),
            },
            Question::NearMatches(word) => Reply::NearMatches {
                word: self.index().spelling(word)?,
                near_matches: self.near_matches(word)?,
            },
            Question::Word(word) => {
                let index = self.index();
                Reply::Word {
                    word: index.spelling(word)?,
                    listed: index.contains(word)?,
                    rank: index.rank(word)?,
                    frequency: if index.has_counts() { index.frequency(word)? } else { None },
                    zipf: if index.has_counts() { index.zipf(word)? } else { None },
                    clue: index.clue(word)?,
                }
            }
            Question::Nearest { word, limit } => {
                Reply::Nearest { nearest: self.index().nearest(word, *limit, job)? }
            }
            Question::Measures(probes, options) => {
                Reply::Measures { measures: self.index().measure_all(probes, options, job)? }
            }
            Question::Matrix(probes) => Reply::Matrix(self.index().distance_matrix(probes, job)?),
            Question::Info => Reply::Info(Box::new(self.index().info()?)),
            Question::Stats => Reply::Stats(Box::new(self.index().stats(job)?)),
            Question::Puzzles(asked) => asked.draw(self.index(), self.given_filter(), job)?,
            Question::Chains(options) => {
                let filter = options.filter.under_house_rule(self.given_filter());
                Reply::Chains(
                    self.index().chains(&ChainOptions { filter, ..*options.clone() }, job)?,
                )
            }
            Question::Graphemes => Reply::Graphemes { graphemes: Grapheme::all().collect() },
            Question::Worksheet(asked) => asked.page(self.index(), job)?,
        })
    }

    /// The part of [`Searcher::answer`] that a batch calls for each pair.
    #[inline]
    pub(crate) fn answer_pair(
        &mut self,
        from: &str,
        to: &str,
        asked: PairQuestion,
    ) -> Result<Reply<'_>> {
        Ok(match asked {
            PairQuestion::Shortest => Reply::Ladder(self.ladder(from, to)?),
            PairQuestion::AllShortest(extra) => {
                Reply::AllShortest(WithExtra { ladders: self.ladders(from, to)?, extra })
            }
            PairQuestion::Composed { rungs } => Reply::Natural {
                shortest: self.ladder(from, to)?.length(),
                hints: None,
                answer: self.compose(from, to, rungs)?,
            },
            PairQuestion::Natural { with_hints } => Reply::Natural {
                shortest: self.ladder(from, to)?.length(),
                hints: if with_hints { Some(self.natural_hints(from, to)?) } else { None },
                answer: self.natural_ladder(from, to)?,
            },
        })
    }
}
