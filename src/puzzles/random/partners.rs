//! The words that make a puzzle with a given word.
//!
//! The caches here only save time. They never change a word's partners.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::format::usage::NodeUsage;
use crate::format::{Component, Node, Ordinal, Place, Reader};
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
    ends: HashSet<(u32, Node)>,
    remembered: HashMap<Ordinal, Arc<[Partner]>>,
    remembered_len: usize,
    /// By component, the nodes known to have no word far enough away.
    hopeless: HashMap<u32, Vec<bool>>,
    search: Bfs,
    /// By node, for the nodes that the search has reached.
    ladders: Vec<LaddersFrom>,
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
            remembered: HashMap::new(),
            remembered_len: 0,
            hopeless: HashMap::new(),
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
        let hopeless = self.hopeless.get(&word.component);
        if component.len() <= *self.par.steps.start()
            || hopeless.is_some_and(|all| all[word.node as usize])
        {
            return Ok(Arc::default());
        }
        let mut nodes = self.search(file, &component, word, costs)?;
        job.spend(self.search.reached().len() * WORK_FOR_A_NODE);
        nodes.retain(|&node| self.ends.contains(&(word.component, node)));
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

    /// A breadth-first search through all words, as deep as the most steps. Returns the nodes
    /// that are far enough, and whose ladders qualify.
    fn search(
        &mut self,
        file: Reader,
        component: &Component,
        word: Place,
        costs: Option<&WordCosts>,
    ) -> Result<Vec<Node>, Damage> {
        let Partners { search, ladders, .. } = self;
        search.reached().iter().for_each(|&node| ladders[node as usize] = LaddersFrom::default());
        ladders.resize(ladders.len().max(component.len()), LaddersFrom::default());
        ladders[word.node as usize] = LaddersFrom { count: 1, best: Some((0, word.node)) };
        search.start(component, word.node);

        let filter = self.filter.for_component(file, word.component, Role::Accepted)?;
        let usage =
            if costs.is_some() { file.node_usage(word.component)? } else { NodeUsage::NONE };
        let qualifies = |from: LaddersFrom| {
            from.best.is_some() && (self.par.allows_several_ladders() || from.count == 1)
        };
        let mut found = Vec::new();
        for depth in 0..*self.par.steps.end() {
            let extend = |nearer: Node, node: Node| {
                let (rest, from) = (ladders[nearer as usize], &mut ladders[node as usize]);
                from.count = (from.count + rest.count).min(2);
                if let Some((cost, _)) = rest.best {
                    let offer =
                        (cost + costs.map_or(0, |costs| costs.of(usage.of(nearer)).into()), nearer);
                    from.best = Some(from.best.map_or(offer, |best| best.min(offer)));
                }
            };
            let frontier = search.advance(component, |_| true, extend);
            for &node in frontier
                .iter()
                .filter(|&&node| filter.is_some_and(|filter| !filter.admits(component, node)))
            {
                ladders[node as usize].best = None;
            }
            let mut qualified =
                frontier.iter().filter(|&&node| qualifies(ladders[node as usize])).peekable();
            // Only a ladder that qualifies so far can grow into one that qualifies.
            if qualified.peek().is_some() {
                found.extend(qualified.take_while(|_| self.par.steps.contains(&(depth + 1))));
                continue;
            }
            if frontier.is_empty() {
                // No word is farther than `depth` from this one, so none is farther than
                // `depth + d` from a word at distance `d`. An impossible request ends quickly.
                let hopeless = self.hopeless.entry(word.component).or_default();
                hopeless.resize(component.len(), false);
                for &node in search.reached() {
                    hopeless[node as usize] |=
                        depth + (search.distance(node) as usize) < *self.par.steps.start();
                }
            }
            break;
        }
        Ok(found)
    }
}
