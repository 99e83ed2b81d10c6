//! A breadth-first search that stops wherever the labels so far already give the distance.

use crate::cpu::prefetch;
use crate::format::Node;
use crate::format::labels::{Entry, MAX_DISTANCE};
use crate::graph::adjacency::Adjacency;

const ABSENT: u16 = 1 << 12;

/// A node's label and arcs are prefetched this many places before its turn in the queue.
const LOOKAHEAD: usize = 3;

/// A node that the search reached and the labels do not yet cover.
#[derive(Clone, Copy)]
pub(super) struct Reached<Distance = u8> {
    pub node: Node,
    pub distance: Distance,
    /// The position, among the results, of the node from which it was reached.
    pub parent: u32,
}

/// Buffers that one thread's searches reuse.
pub(super) struct PrunedSearch {
    /// By hub, the root's distance to it.
    spread: Vec<u16>,
    is_seen: Vec<bool>,
    queue: Vec<Reached>,
}

impl PrunedSearch {
    pub fn new(nodes: usize) -> Self {
        PrunedSearch { spread: vec![ABSENT; nodes], is_seen: vec![false; nodes], queue: Vec::new() }
    }

    /// Runs `ask` with the label `root` scattered into an array by hub, which
    /// [`PrunedSearch::covers`] reads.
    #[inline]
    pub fn against<T>(&mut self, root: &[Entry], ask: impl FnOnce(&mut Self) -> T) -> T {
        root.iter().for_each(|entry| self.spread[entry.hub()] = entry.distance().into());
        let answer = ask(self);
        root.iter().for_each(|entry| self.spread[entry.hub()] = ABSENT);
        answer
    }

    /// Within [`PrunedSearch::against`], whether the two labels give at most `distance`.
    #[inline]
    pub fn covers(&self, label: &[Entry], distance: u8) -> bool {
        label
            .iter()
            .any(|entry| self.spread[entry.hub()] + u16::from(entry.distance()) <= distance.into())
    }

    /// The nodes whose distance from `root` the labels do not give, nearest first, or `None` if one
    /// is too far for an entry.
    pub fn run(
        &mut self,
        graph: &Adjacency,
        labels: &[Vec<Entry>],
        root: Node,
    ) -> Option<Vec<Reached>> {
        self.against(&labels[root as usize], |search| {
            search.queue.push(Reached { node: root, distance: 0, parent: 0 });
            search.is_seen[root as usize] = true;
            let (mut found, mut taken) = (Vec::new(), 0);
            while let Some(&reached) =
                search.queue.get(taken).filter(|next| next.distance <= MAX_DISTANCE)
            {
                taken += 1;
                if let Some(soon) = search.queue.get(taken + LOOKAHEAD) {
                    // A cache line holds 16 entries.
                    labels[soon.node as usize].iter().step_by(16).take(4).for_each(prefetch);
                    if let Some(arcs) = graph.of(soon.node).first() {
                        prefetch(arcs);
                    }
                }
                if search.covers(&labels[reached.node as usize], reached.distance) {
                    continue;
                }
                for &node in graph.of(reached.node) {
                    if !std::mem::replace(&mut search.is_seen[node as usize], true) {
                        // Prefetch the pointers now, so that the label and the arcs can be
                        // prefetched later.
                        prefetch(&labels[node as usize]);
                        prefetch(&graph.starts[node as usize]);
                        search.queue.push(Reached {
                            node,
                            distance: reached.distance + 1,
                            parent: found.len() as u32,
                        });
                    }
                }
                found.push(reached);
            }
            let is_complete = taken == search.queue.len();
            search
                .queue
                .drain(..)
                .for_each(|reached| search.is_seen[reached.node as usize] = false);
            is_complete.then_some(found)
        })
    }
}
