//! The words that make a puzzle with a given start.
//!
//! What is remembered here only saves time. It never changes a start's partners.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::format::{Component, Node, Ordinal, Place, Reader};
use crate::graph::bfs::Bfs;
use crate::search::filter::ResolvedFilter;
use crate::{Damage, PuzzleOptions};

/// The most partners, over all starts, that are kept for later passes.
const MAX_REMEMBERED: usize = 32 << 20;

pub(super) struct Partners {
    filter: ResolvedFilter,
    steps: usize,
    letters: RangeInclusive<usize>,
    unique: bool,
    remembered: HashMap<Ordinal, Arc<[Node]>>,
    remembered_len: usize,
    /// By component, the nodes known to have no word `steps` away.
    hopeless: HashMap<u32, Vec<bool>>,
    search: Bfs,
    /// By node, for the nodes that the search has reached.
    ladders: Vec<LaddersTo>,
}

/// What is known of the shortest ladders from the start to one node.
#[derive(Clone, Copy, Default)]
struct LaddersTo {
    /// How many there are, stopping at 2.
    count: u8,
    /// Whether one of them passes the filter.
    passes: bool,
}

impl Partners {
    pub fn new(filter: ResolvedFilter, options: &PuzzleOptions) -> Self {
        Partners {
            filter,
            steps: options.steps,
            letters: options.letters.clone(),
            unique: options.unique,
            remembered: HashMap::new(),
            remembered_len: 0,
            hopeless: HashMap::new(),
            search: Bfs::default(),
            ladders: Vec::new(),
        }
    }

    /// The partners of `start`, ascending.
    pub fn of(
        &mut self,
        file: Reader,
        start: Place,
        remember: bool,
    ) -> Result<Arc<[Node]>, Damage> {
        if let Some(partners) = self.remembered.get(&start.ordinal) {
            return Ok(partners.clone());
        }
        let component = file.component_of(start)?;
        let hopeless = self.hopeless.get(&start.component);
        if component.len() <= self.steps || hopeless.is_some_and(|all| all[start.node as usize]) {
            return Ok(Arc::default());
        }
        let mut partners = self.search(&component, start);
        partners.retain(|&node| {
            self.letters.contains(&file.layout.lettering.count(component.word(node)))
        });
        partners.sort_unstable();
        let partners = Arc::<[Node]>::from(partners);
        if remember && self.remembered_len < MAX_REMEMBERED {
            self.remembered_len += partners.len();
            self.remembered.insert(start.ordinal, partners.clone());
        }
        Ok(partners)
    }

    /// A breadth-first search of the whole component, `steps` deep.
    fn search(&mut self, component: &Component, start: Place) -> Vec<Node> {
        let Partners { search, ladders, .. } = self;
        search.reached().iter().for_each(|&node| ladders[node as usize] = LaddersTo::default());
        ladders.resize(ladders.len().max(component.len()), LaddersTo::default());
        ladders[start.node as usize] = LaddersTo { count: 1, passes: true };
        search.start(component, start.node);

        let filter = self.filter.for_component(start.component);
        let qualifies = |to: LaddersTo| to.passes && (!self.unique || to.count == 1);
        for depth in 0..self.steps {
            // Only a ladder that qualifies so far can grow into one that qualifies.
            if !search.frontier().iter().any(|&node| qualifies(ladders[node as usize])) {
                return Vec::new();
            }
            let extend = |node: Node, next: Node| {
                let (before, after) = (ladders[node as usize], &mut ladders[next as usize]);
                after.count = (after.count + before.count).min(2);
                after.passes |= before.passes;
            };
            let frontier = search.advance(component, |_| true, extend);
            if let Some(filter) = filter {
                for &node in frontier {
                    ladders[node as usize].passes &= filter.admits(component, node);
                }
            }
            if frontier.is_empty() {
                // No word is farther than `depth` from the start, so none is farther than
                // `depth + d` from a word at distance `d`. An impossible request ends quickly.
                let hopeless = self.hopeless.entry(start.component).or_default();
                hopeless.resize(component.len(), false);
                for &node in search.reached() {
                    hopeless[node as usize] |=
                        depth + (search.distance(node) as usize) < self.steps;
                }
                break;
            }
        }
        search
            .frontier()
            .iter()
            .copied()
            .filter(|&node| qualifies(ladders[node as usize]))
            .collect()
    }
}
