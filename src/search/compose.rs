//! Composing a ladder of an exact length that has no shortcut: an induced path, in graph terms.
//!
//! Finding one is NP-hard in general, so this is a branch-and-bound search. The bound is the cost of
//! each word's cheapest *walk* of exactly k steps to the target. A walk may repeat words and take
//! shortcuts, so no ladder costs less. From `cold` to `warm` in eight rungs, `bold` has a walk of six
//! steps in common words. So it is tried before `colt`, which is rarer, and the first ladder found
//! is usually the best.
//!
//! The bounds mislead once the path has passed next to a word that every cheap walk needs, as when
//! the target has only one way in. So after a long search from one rung, they are worked out again
//! without the words that the path has ruled out.

use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use super::ends::Ends;
use super::resolved_filter::Role;
use super::route::write_ladder;
use crate::format::{Component, Node};
use crate::graph::adjacency::Adjacency;
use crate::{Answer, Damage, Error, Job, Limit, NoLadder, Result, Searcher};

const RUNGS: RangeInclusive<usize> = 3..=20;

/// The search stops after looking at this many neighbours.
const MAX_WORK: usize = 20_000_000;

/// What looking at one neighbour takes, in the units of a [`Job`]'s work.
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
    ///
    /// # Errors
    /// If `rungs` is out of range, the search reaches its limit with no ladder, or the index is
    /// damaged.
    pub fn compose(&mut self, from: &str, to: &str, rungs: usize) -> Result<Answer<'_>> {
        self.compose_within(from, to, rungs, &mut Job::new())
    }

    pub(crate) fn compose_within(
        &mut self,
        from: &str,
        to: &str,
        rungs: usize,
        job: &mut Job,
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
            let usable = match scratch.usable.entry(number) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    let here = filter.for_component(file, number, Role::Proposed)?;
                    let usage = file.node_usage(number)?;
                    let may_use = |node| here.is_none_or(|here| here.admits(&component, node));
                    let cost = |node| may_use(node).then(|| costs.of(usage.of(node)));
                    unknown.insert(UsableWords::new(&component, cost))
                }
            };
            let seconds = start.map_or_else(
                || scratch.entries.clone(),
                |start| component.neighbors(start).collect(),
            );
            let ends = numbers_among(&usable.nodes, start.into_iter().chain([target]));
            let mut composer = Composer::new(
                usable,
                &ends,
                &numbers_among(&usable.nodes, component.neighbors(target)),
            );
            if start != Some(target) && !seconds.contains(&target) {
                let bounds = composer.bounds(rungs - 2);
                composer.extend(&numbers_among(&usable.nodes, seconds), 0, &bounds);
            }
            work = composer.work;
            job.spend((work + component.len()) * WORK_FOR_A_NEIGHBOR);
            let Some((_, between)) = composer.best else {
                return Ok(Err(NoLadder::NoLadderOfThatLength));
            };
            let path = Vec::from_iter(
                start.into_iter().chain(between.iter().map(|&word| usable.nodes[word as usize])),
            );
            Ok(Ok(write_ladder(&component, start.is_none().then_some(from), &path, to, line)))
        })?;
        if length.is_err() && work >= MAX_WORK {
            return Err(Limit::Composing.into());
        }
        index.read(|file| {
            let line = std::str::from_utf8(line).map_err(|_| Damage::Inconsistent("text"))?;
            Ok(Answer::new(file.outline, from, to, line, length))
        })
    }
}

/// At `[k][node]`, the cost of the cheapest walk that takes `node` and then `k` more words before
/// the target, or at least [`NO_WALK`] if there is none.
type Bounds = [Vec<u32>];

/// More than any walk costs, and small enough that adding to it cannot overflow.
const NO_WALK: u32 = 1 << 30;

/// The words of one component that a filter allows. A draw composes thousands of ladders among the same ones.
///
/// They are numbered afresh, in order, which keeps the bounds small. The composer knows only those numbers.
pub(super) struct UsableWords {
    /// These three are by number.
    nodes: Vec<Node>,
    costs: Vec<u32>,
    graph: Adjacency,
    by_degree: Vec<Node>,
}

impl UsableWords {
    /// `cost` is `None` for a word that may not be used.
    fn new(component: &Component, cost: impl Fn(Node) -> Option<u32>) -> UsableWords {
        let (nodes, costs): (Vec<_>, _) =
            component.nodes().filter_map(|node| Some((node, cost(node)?))).unzip();
        let graph: Adjacency =
            nodes.iter().map(|&node| numbers_among(&nodes, component.neighbors(node))).collect();
        let by_degree = graph.by_degree();
        UsableWords { nodes, costs, graph, by_degree }
    }
}

/// The position in `usable` of each of `nodes` that is there.
fn numbers_among(usable: &[Node], nodes: impl IntoIterator<Item = Node>) -> Vec<Node> {
    nodes
        .into_iter()
        .filter_map(|node| usable.binary_search(&node).ok())
        .map(|at| at as Node)
        .collect()
}

struct Composer<'a> {
    /// The steps between usable words.
    graph: &'a Adjacency,
    costs: &'a [u32],
    ends: &'a [Node],
    /// The usable words next to the target. Only the last word can be one of them.
    last_words: Vec<Node>,
    /// The other usable words.
    earlier_words: Vec<Node>,
    /// The words so far between the ends.
    path: Vec<Node>,
    /// By node, how many rungs before the last are its neighbours. If any is, taking the node next
    /// would make a shortcut.
    touching: Vec<u8>,
    best: Option<(u32, Vec<Node>)>,
    work: usize,
    /// The work that the first bounds took. A search that has taken as much is worth new ones.
    work_for_bounds: usize,
}

impl<'a> Composer<'a> {
    fn new(usable: &'a UsableWords, ends: &'a [Node], next_to_target: &[Node]) -> Self {
        let UsableWords { graph, costs, by_degree, .. } = usable;
        let is_between = |node: &Node| !ends.contains(node);
        let last_words = Vec::from_iter(next_to_target.iter().copied().filter(is_between));
        let mut is_earlier = vec![true; graph.len()];
        next_to_target.iter().chain(ends).for_each(|&node| is_earlier[node as usize] = false);
        let earlier_words =
            by_degree.iter().copied().filter(|&node| is_earlier[node as usize]).collect();
        let (path, touching) = (Vec::new(), vec![0; graph.len()]);
        Composer {
            graph,
            costs,
            ends,
            last_words,
            earlier_words,
            path,
            touching,
            best: None,
            work: 0,
            work_for_bounds: 0,
        }
    }

    /// The bounds for so many more words. Only the first of them may be next to the path.
    fn bounds(&mut self, words: usize) -> Vec<Vec<u32>> {
        let mut bounds: Vec<Vec<u32>> = Vec::with_capacity(words);
        let is_free = |&node: &Node| self.touching[node as usize] == 0;
        let [free_last, free_earlier] = [&self.last_words, &self.earlier_words]
            .map(|all| Vec::from_iter(all.iter().copied().filter(is_free)));
        for k in 0..words {
            let candidates = match (k == 0, k + 1 == words) {
                (true, true) => &self.last_words,
                (true, false) => &free_last,
                (false, true) => &self.earlier_words,
                (false, false) => &free_earlier,
            };
            let mut layer = vec![NO_WALK; self.graph.len()];
            for &node in candidates {
                let rest = bounds.last().map_or(0, |later| {
                    self.graph
                        .of(node)
                        .iter()
                        .map(|&next| later[next as usize])
                        .fold(NO_WALK, u32::min)
                });
                layer[node as usize] = self.costs[node as usize] + rest;
            }
            bounds.push(layer);
        }
        self.work_for_bounds = words * self.earlier_words.len() * 3;
        self.work += self.work_for_bounds;
        bounds
    }

    /// Tries each way to go on from the last rung, whose neighbours are `neighbors`. `spent` is the
    /// cost of the path so far, and there are `bounds` for each word that is still to come.
    fn extend(&mut self, neighbors: &[Node], spent: u32, bounds: &Bounds) {
        let (work_at_start, still_to_come) = (self.work, bounds.len() - 1);
        self.work += neighbors.iter().filter(|node| !self.ends.contains(node)).count();
        let is_open = |&node: &Node| {
            self.touching[node as usize] == 0 && bounds[still_to_come][node as usize] < NO_WALK
        };
        let mut choices = Vec::from_iter(neighbors.iter().copied().filter(is_open));
        choices.sort_unstable_by_key(|&node| (bounds[still_to_come][node as usize], node));

        for &node in neighbors {
            self.touching[node as usize] += 1;
        }
        let mut tighter = None;
        for node in choices {
            if tighter.is_none() && self.work - work_at_start > self.work_for_bounds {
                tighter = Some(self.bounds(bounds.len()));
            }
            let bounds = tighter.as_deref().unwrap_or(bounds);
            let rest = bounds[still_to_come][node as usize];
            self.path.push(node);
            // Of ladders that cost the same the first wins, so a tie is worth trying only if it comes earlier.
            let could_win = rest < NO_WALK
                && self
                    .best
                    .as_ref()
                    .is_none_or(|(cost, best)| (spent + rest, &self.path) < (*cost, best));
            if could_win && still_to_come == 0 {
                self.best = Some((spent + rest, self.path.clone()));
            } else if could_win && self.work < MAX_WORK {
                self.extend(
                    self.graph.of(node),
                    spent + self.costs[node as usize],
                    &bounds[..still_to_come],
                );
            }
            self.path.pop();
        }
        for &node in neighbors {
            self.touching[node as usize] -= 1;
        }
    }
}
