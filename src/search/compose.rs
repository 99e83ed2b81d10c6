//! Composing a ladder of an exact length that has no shortcut: an induced path, in graph terms.
//!
//! Finding one is NP-hard in general, so this is a branch-and-bound search. The bound is the cost of
//! each word's cheapest *walk* of exactly k steps to the target. A walk may repeat words and take
//! shortcuts, so no ladder costs less. From `cold` to `warm` in eight rungs, `bold` has a walk of six
//! steps in common words. So it is tried before `colt`, which is rarer, and the first ladder found
//! is usually the best.

use std::ops::RangeInclusive;

use super::ends::Ends;
use super::resolved_filter::Role;
use super::route::write_ladder;
use crate::budget::Budget;
use crate::format::{Component, Node};
use crate::{Answer, Damage, Error, NoLadder, Result, Searcher};

const RUNGS: RangeInclusive<usize> = 3..=20;

/// The search stops after looking at this many neighbours.
const MAX_WORK: usize = 20_000_000;

/// What looking at one neighbour takes, in the units of a [`Budget`].
const WORK_FOR_A_NEIGHBOR: usize = 6;

pub(crate) fn check_rungs(rungs: usize) -> Result<()> {
    if RUNGS.contains(&rungs) {
        Ok(())
    } else {
        Err(Error::bad_option("a composed ladder has from 3 to 20 rungs"))
    }
}

impl Searcher {
    /// The most natural ladder of exactly `rungs` words, from 3 to 20, that has no shortcut: two of
    /// its words are one step apart only if they are next to each other. Of several, it is the first.
    ///
    /// It passes through no accept-only word. Without counts, every word costs the same. After a
    /// fixed amount of work it gives the best ladder so far, or an error if it has found none.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let mut searcher = word_ladder::Index::english().searcher();
    /// assert_eq!(searcher.compose("cold", "warm", 8)?.length(), 8);
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn compose(&mut self, from: &str, to: &str, rungs: usize) -> Result<Answer<'_>> {
        self.compose_within(from, to, rungs, &mut Budget::unlimited())
    }

    pub(crate) fn compose_within(
        &mut self,
        from: &str,
        to: &str,
        rungs: usize,
        budget: &mut Budget,
    ) -> Result<Answer<'_>> {
        check_rungs(rungs)?;
        self.index.lettering().normalize_into(from, &mut self.from);
        self.index.lettering().normalize_into(to, &mut self.to);
        let Searcher { index, filter, from, to, line, scratch, .. } = self;
        let (costs, mut work) = (index.word_costs_or_equal()?, 0);
        line.clear();
        let length = index.read(|file| {
            let Ends { number, component, start, target, to, .. } =
                match scratch.finder.find(file, from, to, &mut scratch.entries)? {
                    Ok(ends) => ends,
                    Err(reason) => return Ok(Err(reason)),
                };
            let (here, usage) =
                (filter.for_component(file, number, Role::Proposed)?, file.node_usage(number)?);
            let may_use =
                |node| Some(node) != start && here.is_none_or(|here| here.admits(&component, node));
            let seconds = start.map_or_else(
                || scratch.entries.clone(),
                |start| component.neighbors(start).collect(),
            );

            let mut composer = Composer::new(&component, target, rungs - 2, |node| {
                may_use(node).then(|| costs.of(usage.of(node)))
            });
            if start != Some(target) && !seconds.contains(&target) {
                composer.extend(&seconds, 0);
            }
            work = composer.work;
            budget.spend((work + rungs * component.len() * 3) * WORK_FOR_A_NEIGHBOR);
            let Some((_, between)) = composer.best else {
                return Ok(Err(NoLadder::NoLadderOfThatLength));
            };
            let path = Vec::from_iter(start.into_iter().chain(between));
            Ok(Ok(write_ladder(&component, start.is_none().then_some(from), &path, to, line)))
        })?;
        if length.is_err() && work >= MAX_WORK {
            return Err(Error::TooLarge {
                limit: "20 million words tried for one ladder; ask for fewer rungs",
            });
        }
        index.read(|file| {
            let line = std::str::from_utf8(line).map_err(|_| Damage::Inconsistent("text"))?;
            Ok(Answer::new(file.layout, from, to, line, length))
        })
    }
}

struct Composer<'a> {
    graph: &'a Component<'a>,
    /// `bounds[k][node]` is the cost of the cheapest walk that takes `node` and then `k` more words
    /// before the target, or 0 if there is none.
    bounds: Vec<Vec<u32>>,
    /// By node, its own cost, or 0 if it may not be used.
    costs: Vec<u32>,
    /// The words so far between the ends.
    path: Vec<Node>,
    /// By node, how many rungs before the last are its neighbours. If any is, taking the node next
    /// would make a shortcut.
    touching: Vec<usize>,
    best: Option<(u32, Vec<Node>)>,
    work: usize,
}

impl<'a> Composer<'a> {
    /// `between` is the number of words between the ends. `cost` is `None` for a word that may not be used.
    fn new(
        graph: &'a Component<'a>,
        target: Node,
        between: usize,
        cost: impl Fn(Node) -> Option<u32>,
    ) -> Self {
        let mut costs = Vec::from_iter(graph.nodes().map(|node| cost(node).unwrap_or(0)));
        costs[target as usize] = 0;
        let mut bounds = vec![vec![0; graph.len()]; between];
        // Only the last word may be next to the target, so earlier ones cannot use its neighbours.
        let mut earlier_costs = costs.clone();
        for node in graph.neighbors(target).map(|node| node as usize) {
            (bounds[0][node], earlier_costs[node]) = (costs[node], 0);
        }
        for k in 1..between {
            for node in graph.nodes().filter(|&node| earlier_costs[node as usize] > 0) {
                let walks = graph.neighbors(node).map(|next| bounds[k - 1][next as usize]);
                let cheapest = walks.filter(|&cost| cost > 0).min();
                bounds[k][node as usize] =
                    cheapest.map_or(0, |rest| earlier_costs[node as usize] + rest);
            }
        }
        let touching = vec![0; graph.len()];
        Composer { graph, bounds, costs, path: Vec::new(), touching, best: None, work: 0 }
    }

    /// Tries each way to go on from the last rung, whose neighbours are `neighbors`. `spent` is the
    /// cost of the path so far.
    fn extend(&mut self, neighbors: &[Node], spent: u32) {
        self.work += neighbors.len();
        let still_to_come = self.bounds.len() - self.path.len() - 1;
        let bounds = &self.bounds[still_to_come];
        let is_open = |&node: &Node| self.touching[node as usize] == 0 && bounds[node as usize] > 0;
        let mut choices = Vec::from_iter(
            neighbors
                .iter()
                .copied()
                .filter(is_open)
                .map(|node| (spent + bounds[node as usize], node)),
        );
        choices.sort_unstable();

        for &node in neighbors {
            self.touching[node as usize] += 1;
        }
        for (bound, node) in choices {
            self.path.push(node);
            // Of ladders that cost the same the first wins, so a tie is worth trying only if it comes earlier.
            let could_win =
                self.best.as_ref().is_none_or(|(cost, best)| (bound, &self.path) < (*cost, best));
            if could_win && still_to_come == 0 {
                self.best = Some((bound, self.path.clone()));
            } else if could_win && self.work < MAX_WORK {
                self.extend(
                    &Vec::from_iter(self.graph.neighbors(node)),
                    spent + self.costs[node as usize],
                );
            }
            self.path.pop();
        }
        for &node in neighbors {
            self.touching[node as usize] -= 1;
        }
    }
}
