//! The words that make a puzzle with a given start.
//!
//! What is remembered here only saves time. It never changes a start's partners.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::format::{Component, Node, Ordinal, Place, Reader};
use crate::search::filter::{ComponentFilter, ResolvedFilter};
use crate::words::normal_form::letters;
use crate::{Damage, PuzzleOptions};

/// The most partners, over all starts, that are kept for later passes.
const MAX_REMEMBERED: usize = 32 << 20;

pub(super) struct Partners {
    rules: ResolvedFilter,
    steps: usize,
    letters: RangeInclusive<usize>,
    unique: bool,
    remembered: HashMap<Ordinal, Arc<[Node]>>,
    remembered_len: usize,
    /// By component, the nodes known to have no word `steps` away.
    hopeless: HashMap<u32, Vec<bool>>,
    visits: Vec<Visit>,
    queue: Vec<Node>,
}

/// What the search knows of one node.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// The length of its shortest ladders from the start, or 0 if it has not been reached.
    length: u32,
    /// How many of those there are, stopping at 2.
    ways: u8,
    /// Whether one of them passes the filter.
    passes: bool,
}

impl Partners {
    pub fn new(rules: ResolvedFilter, options: &PuzzleOptions) -> Self {
        let PuzzleOptions { steps, unique, .. } = *options;
        let (remembered, remembered_len, hopeless, visits, queue) = Default::default();
        let letters = options.letters.clone();
        Partners {
            rules,
            steps,
            letters,
            unique,
            remembered,
            remembered_len,
            hopeless,
            visits,
            queue,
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
        partners.retain(|&node| self.letters.contains(&letters(component.word(node))));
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
        let Partners { visits, queue, .. } = self;
        queue.drain(..).for_each(|node| visits[node as usize] = Visit::default());
        visits.resize(visits.len().max(component.len()), Visit::default());
        visits[start.node as usize] = Visit { length: 1, ways: 1, passes: true };
        queue.push(start.node);

        let gate = self.rules.for_component(start.component);
        let qualifies = |visit: Visit| visit.passes && (!self.unique || visit.ways == 1);
        let mut level = 0..1;
        for depth in 0..self.steps {
            // Only a ladder that qualifies so far can grow into one that qualifies.
            if !queue[level.clone()].iter().any(|&node| qualifies(visits[node as usize])) {
                return Vec::new();
            }
            level = advance(component, gate, visits, queue, level);
            if level.is_empty() {
                // No word is farther than `depth` from the start, so none is farther than
                // `depth + d` from a word at distance `d`. An impossible request ends quickly.
                let hopeless = self.hopeless.entry(start.component).or_default();
                hopeless.resize(component.len(), false);
                for &node in queue.iter() {
                    let distance = visits[node as usize].length as usize - 1;
                    hopeless[node as usize] |= depth + distance < self.steps;
                }
                break;
            }
        }
        queue[level].iter().copied().filter(|&node| qualifies(visits[node as usize])).collect()
    }
}

/// Queues the level after `level`, and returns where in the queue it is.
fn advance(
    component: &Component,
    gate: Option<ComponentFilter>,
    visits: &mut [Visit],
    queue: &mut Vec<Node>,
    level: std::ops::Range<usize>,
) -> std::ops::Range<usize> {
    for position in level.clone() {
        let here = visits[queue[position] as usize];
        for next in component.neighbors(queue[position]) {
            let visit = &mut visits[next as usize];
            if visit.length == 0 {
                visit.length = here.length + 1;
                queue.push(next);
            }
            if visit.length == here.length + 1 {
                visit.ways = (visit.ways + here.ways).min(2);
                visit.passes |= here.passes;
            }
        }
    }
    if let Some(gate) = gate {
        for &node in &queue[level.end..] {
            visits[node as usize].passes &= gate.admits(component, node);
        }
    }
    level.end..queue.len()
}
