//! The words that make a puzzle with a given word.
//!
//! The caches here only save time. They never change a word's partners.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::format::usage::NodeUsage;
use crate::format::{Component, Node, Ordinal, Place, Reader};
use crate::graph::adjacency::Adjacency;
use crate::graph::bfs::Bfs;
use crate::puzzles::demands::Par;
use crate::search::cost::WordCosts;
use crate::search::resolved_filter::{ResolvedFilter, Role};
use crate::{Damage, Job};

/// The size limit of the cache of partners, in nodes.
const MAX_REMEMBERED: usize = 8 << 20;

/// In the units of a [`Job`]'s work.
const WORK_FOR_A_NODE: usize = 100;

#[derive(Clone)]
pub(super) struct Partner {
    pub node: Node,
    /// For natural puzzles, the most natural ladder on par from here to the given word.
    pub ladder: Box<[Node]>,
}

pub(super) struct Partners {
    filter: ResolvedFilter,
    par: Par,
    /// The component and node of every possible end.
    ends: FxHashSet<(u32, Node)>,
    remembered: FxHashMap<Ordinal, Arc<[Partner]>>,
    remembered_len: usize,
    /// By component, for those that have been searched.
    grounds: FxHashMap<u32, Ground>,
    search: Bfs,
    /// By node, for the nodes that the search has reached.
    ladders: Vec<LaddersFrom>,
}

/// One component, in the form that is quickest to search again and again.
struct Ground {
    graph: Adjacency,
    /// The steps that lead to words which pass the filter.
    passing_steps: Adjacency,
    /// These two are by node.
    is_end: Vec<bool>,
    /// Whether it is known to have no end far enough away.
    is_hopeless: Vec<bool>,
}

/// What is known of the shortest ladders from one node to the given word.
#[derive(Clone, Copy, Default)]
struct LaddersFrom {
    /// How many there are, stopping at 2.
    count: u8,
    /// Of the ladders that pass the filter: the least cost, and the first next word that achieves
    /// it.
    best: Option<(u64, Node)>,
}

impl Partners {
    pub fn new(filter: ResolvedFilter, par: Par, ends: &[Place]) -> Self {
        Partners {
            filter,
            par,
            ends: ends.iter().map(|end| (end.component, end.node)).collect(),
            remembered: FxHashMap::default(),
            remembered_len: 0,
            grounds: FxHashMap::default(),
            search: Bfs::default(),
            ladders: Vec::new(),
        }
    }

    /// The partners of `word`, ascending. With `costs`, each comes with its ladder.
    pub fn of(
        &mut self,
        file: Reader,
        word: Place,
        costs: Option<&WordCosts>,
        remember: bool,
        job: &mut Job,
    ) -> Result<Arc<[Partner]>, Damage> {
        if let Some(partners) = self.remembered.get(&word.ordinal) {
            return Ok(partners.clone());
        }
        let component = file.component_of(word)?;
        let ground = self.grounds.get(&word.component);
        if component.len() <= *self.par.steps.start()
            || ground.is_some_and(|it| it.is_hopeless[word.node as usize])
        {
            return Ok(Arc::default());
        }
        if ground.is_none() {
            self.grounds.insert(word.component, self.survey(file, &component, word.component)?);
        }
        let usage =
            if costs.is_some() { file.node_usage(word.component)? } else { NodeUsage::NONE };
        let mut nodes =
            self.search(word, |node| costs.map_or(0, |costs| costs.of(usage.of(node)).into()));
        job.spend(self.search.reached().len() * WORK_FOR_A_NODE);
        nodes.sort_unstable();
        let next = |&node: &Node| {
            self.ladders[node as usize].best.filter(|_| node != word.node).map(|(_, next)| next)
        };
        let with_ladder = |node| Partner {
            node,
            ladder: std::iter::successors(costs.and(Some(node)), next).collect(),
        };
        let partners: Arc<[Partner]> = nodes.into_iter().map(with_ladder).collect();
        if remember && self.remembered_len < MAX_REMEMBERED {
            self.remembered_len +=
                partners.iter().map(|partner| 1 + partner.ladder.len()).sum::<usize>();
            self.remembered.insert(word.ordinal, partners.clone());
        }
        Ok(partners)
    }

    fn survey(&self, file: Reader, component: &Component, number: u32) -> Result<Ground, Damage> {
        let filter = self.filter.for_component(file, number, Role::Accepted)?;
        let passes = Vec::from_iter(
            component.nodes().map(|node| filter.is_none_or(|it| it.admits(component, node))),
        );
        let steps_to = |node| component.neighbors(node).filter(|&next| passes[next as usize]);
        Ok(Ground {
            graph: component.nodes().map(|node| component.neighbors(node)).collect(),
            passing_steps: component.nodes().map(steps_to).collect(),
            is_end: component.nodes().map(|node| self.ends.contains(&(number, node))).collect(),
            is_hopeless: vec![false; component.len()],
        })
    }

    /// A breadth-first search through all words, as deep as the most steps. Returns the ends that are
    /// far enough, and whose ladders qualify.
    fn search(&mut self, word: Place, cost: impl Fn(Node) -> u64) -> Vec<Node> {
        let Partners { search, ladders, par, grounds, .. } = self;
        let Some(ground) = grounds.get_mut(&word.component) else { return Vec::new() };
        search.reached().iter().for_each(|&node| ladders[node as usize] = LaddersFrom::default());
        ladders.resize(ladders.len().max(ground.graph.len()), LaddersFrom::default());
        ladders[word.node as usize] = LaddersFrom { count: 1, best: Some((0, word.node)) };
        search.start(&ground.graph, word.node);

        let (mut found, mut leading) = (Vec::new(), vec![word.node]);
        for steps in 1..=*par.steps.end() {
            if par.allows_several_ladders() {
                search.advance_quickly(&ground.graph);
            } else {
                let count = |nearer: Node, node: Node| {
                    ladders[node as usize].count =
                        (ladders[node as usize].count + ladders[nearer as usize].count).min(2);
                };
                search.advance(&ground.graph, |_| true, count);
            }
            // Few words pass the filter and have a ladder that does, so only those lead on.
            for nearer in std::mem::take(&mut leading) {
                let offer =
                    (ladders[nearer as usize].best.map_or(0, |best| best.0) + cost(nearer), nearer);
                for &node in ground
                    .passing_steps
                    .of(nearer)
                    .iter()
                    .filter(|&&node| search.distance(node) as usize == steps)
                {
                    let best = &mut ladders[node as usize].best;
                    leading.extend(best.is_none().then_some(node));
                    *best = Some(best.map_or(offer, |best| best.min(offer)));
                }
            }
            // Only a ladder that qualifies so far can grow into one that qualifies.
            leading
                .retain(|&node| par.allows_several_ladders() || ladders[node as usize].count == 1);
            if leading.is_empty() {
                break;
            } else if par.steps.contains(&steps) {
                found.extend(leading.iter().filter(|&&node| ground.is_end[node as usize]));
            }
        }
        if found.is_empty() {
            ground.rule_out_near(search, *par.steps.start());
        }
        found
    }
}

impl Ground {
    /// Finishes a `search` that found nothing. If no end is more than `r` steps from its source, none is
    /// more than `r + d` from a word at distance `d`. So an impossible request ends quickly.
    fn rule_out_near(&mut self, search: &mut Bfs, least_steps: usize) {
        let farthest_end = |search: &Bfs| {
            let last = search.reached().iter().rfind(|&&node| self.is_end[node as usize]);
            last.map_or(0, |&node| search.distance(node) as usize)
        };
        while farthest_end(search) < least_steps {
            if search.advance_quickly(&self.graph).is_empty() {
                let reach = farthest_end(search);
                let near = search
                    .reached()
                    .iter()
                    .take_while(|&&node| reach + (search.distance(node) as usize) < least_steps);
                return near.for_each(|&node| self.is_hopeless[node as usize] = true);
            }
        }
    }
}
