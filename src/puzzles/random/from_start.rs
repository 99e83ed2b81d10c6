//! A target for a start that a setter has chosen, such as a word of a spelling list.

use std::collections::HashSet;

use super::partners::{Partner, Partners};
use super::pool::{Pool, Random};
use crate::format::word_map::WordMap;
use crate::format::{Node, Place, places::ISOLATED};
use crate::puzzles::demands::Demands;
use crate::puzzles::options::USUAL_STEPS;
use crate::puzzles::{PuzzleOptions, Refusal};
use crate::search::resolved_filter::ResolvedFilter;
use crate::{Index, Job, PuzzlePair, Result};

pub(in crate::puzzles) struct Targets {
    index: Index,
    demands: Demands,
    partners: Partners,
    /// The component and node of each end that a random draw could have, and of each target so far.
    usual: HashSet<(u32, Node)>,
    used: HashSet<(u32, Node)>,
    random: Random,
    /// Whether the ladders are composed later, so that only the ends are wanted.
    has_rungs: bool,
}

impl Targets {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Targets> {
        let options = PuzzleOptions { pairs: None, ..options.clone() }.settled_for(index);
        let (demands, filter) =
            (Demands::new(index, &options), ResolvedFilter::new(index, &options.filter)?);
        let usual = Pool::find(index, &options, &demands, &filter)?.ends;
        let any = PuzzleOptions { natural: Some(false), ..options.clone() };
        let any = Pool::find(index, &any, &demands, &filter)?.ends;
        // Unless the steps were given, a word that reaches nothing so far away may have a nearer target.
        let mut par = demands.par.clone();
        if options.steps.is_none() && options.rungs.is_none() {
            par.steps = 2..=USUAL_STEPS;
        }
        Ok(Targets {
            index: index.clone(),
            demands,
            partners: Partners::new(filter, par, &any),
            usual: usual.iter().map(|end| (end.component, end.node)).collect(),
            used: HashSet::new(),
            random: Random::new(options.seed),
            has_rungs: options.rungs.is_some(),
        })
    }

    /// Gives `pair`, which has only a start, a target and a ladder.
    pub fn draw(&mut self, pair: &mut PuzzlePair, job: &mut Job) -> Result<Result<(), Refusal>> {
        let index = self.index.clone();
        let costs = index.word_costs_or_equal()?;
        index.read(|file| {
            let start = match WordMap::new(file)?.find_typed(&pair.from)? {
                None => return Ok(Err(Refusal::UnlistedStart)),
                Some(start) if start.component == ISOLATED => {
                    return Ok(Err(Refusal::IsolatedStart));
                }
                Some(start) => start,
            };
            let component = file.component_of(start)?;
            let partners = self.partners.of(file, start, Some(costs), false, job)?;
            // A single step would leave nothing to solve.
            let is_new = |partner: &&Partner| {
                partner.ladder.len() > 2
                    && self
                        .demands
                        .allow_unless_skipped([&pair.from, component.word(partner.node)])
                        .is_ok()
            };
            let mut best = Vec::from_iter(partners.iter().filter(is_new));
            let least = best.iter().map(|partner| self.drawbacks(start, partner)).min();
            best.retain(|partner| Some(self.drawbacks(start, partner)) == least);
            if best.is_empty() {
                let start = self.demands.allow_end(&index.lettering().key_of_typed(&pair.from));
                let is_of_other_letters = start == Err(Refusal::OtherLetters);
                return Ok(Err(if is_of_other_letters {
                    Refusal::OtherLetters
                } else {
                    Refusal::NoTarget
                }));
            }
            let target = best[self.random.below(best.len())];
            self.used.insert((start.component, target.node));
            pair.to = component.word(target.node).into();
            if !self.has_rungs {
                pair.ladder =
                    target.ladder.iter().rev().map(|&node| component.word(node).into()).collect();
            }
            Ok(Ok(()))
        })
    }

    /// What counts against a target, the most serious first.
    fn drawbacks(&self, start: Place, target: &Partner) -> (bool, usize, bool) {
        let (steps, end) = (target.ladder.len() - 1, (start.component, target.node));
        let short_of_par = self.demands.par.steps.start().saturating_sub(steps);
        (!self.usual.contains(&end), short_of_par, self.used.contains(&end))
    }
}
