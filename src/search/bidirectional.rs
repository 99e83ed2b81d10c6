//! Breadth-first search from both ends, for components with no table or labels and for filtered queries.
//!
//! The textbook search stops at the first word that both sides reach, which gives *a* shortest
//! ladder. A query wants the *first*, or all of them, so this one finishes that level.
//!
//! The words between the meeting and the target then know their distance to the target, but those
//! between the start and the meeting know only their distance from the start. The *back-sweep*
//! mends that. From `hit` to `cog`, with the sides meeting at `dot` and `lot`:
//!
//! ```text
//! word              hit  hot  dot,lot  dog,log  cog
//! from the start     0    1      2
//! to the target                  2        1      0
//! after the sweep    4    3      2        1      0
//! ```
//!
//! It steps from the meeting toward the start, only ever to words one nearer the start, and
//! numbers them as it goes. It therefore touches just the words on shortest ladders, and the dead
//! ends that the forward side explored stay unnumbered, so no walk can enter one.

use std::hint::select_unpredictable;

use crate::format::{Component, Node};
use crate::graph::stamps::StampRanges;

#[derive(Default)]
pub(super) struct Bidirectional {
    forward: Side,
    backward: Side,
    stamps: StampRanges,
    /// Where the sides met, and then the words between there and the start.
    on_ladders: Vec<Node>,
    buffer: Vec<u8>,
}

#[derive(Default)]
struct Side {
    stamps: Vec<u32>,
    /// The stamp of the frontier.
    level: u32,
    /// The first `len` are the frontier. Like `next`, it has room for every node and one more,
    /// since a node is written before it is known to be new.
    frontier: Vec<Node>,
    len: usize,
    next: Vec<Node>,
}

impl Side {
    fn start(&mut self, nodes: &[Node], level: u32) {
        (self.level, self.len) = (level, nodes.len());
        self.frontier[..nodes.len()].copy_from_slice(nodes);
        nodes.iter().for_each(|&node| self.stamps[node as usize] = level);
    }

    /// Moves the frontier out by one step.
    #[inline(never)]
    fn advance(&mut self, component: &Component, buffer: &mut Vec<u8>) {
        self.level += 1;
        let (level, stamps, next) = (self.level, &mut self.stamps[..], &mut self.next[..]);
        let mut count = 0;
        // Whether a neighbour is new is a coin toss, so this loop has no branch on it.
        component.visit_neighbors(
            &self.frontier[..self.len],
            buffer,
            #[inline(always)]
            |node| {
                let stamp = &mut stamps[node as usize];
                let old = *stamp;
                *stamp = level.min(old);
                next[count] = node;
                count += usize::from(old > level);
            },
        );
        std::mem::swap(&mut self.frontier, &mut self.next);
        self.len = count;
    }

    fn turn_away(&mut self, admits: impl Fn(Node) -> bool, blocked: u32) {
        let mut kept = 0;
        for position in 0..self.len {
            let node = self.frontier[position];
            let is_admitted = admits(node);
            self.stamps[node as usize] = select_unpredictable(is_admitted, self.level, blocked);
            self.frontier[kept] = node;
            kept += usize::from(is_admitted);
        }
        self.len = kept;
    }
}

impl Bidirectional {
    /// Searches from `entries` to `target` through the words that `admits` accepts, or through any.
    ///
    /// If there is a ladder, keeps the entries that begin a shortest one, and returns a number
    /// for each node that falls by one with each step along those ladders.
    pub fn run(
        &mut self,
        component: &Component,
        entries: &mut Vec<Node>,
        target: Node,
        admits: Option<impl Fn(Node) -> bool>,
    ) -> Option<&[u32]> {
        // The least stamp marks a word that the filter turned away, and the next is distance 0.
        let blocked = self.prepare(component.len());
        let origin = blocked + 1;
        let Bidirectional { forward, backward, on_ladders, buffer, .. } = self;
        entries.retain(|&entry| admits.as_ref().is_none_or(|admits| admits(entry)));
        forward.start(entries, origin);
        backward.start(&[target], origin);

        on_ladders.clear();
        on_ladders.extend(entries.iter().filter(|&&entry| entry == target));
        while on_ladders.is_empty() {
            let (near, far) = if forward.len <= backward.len {
                (&mut *forward, &*backward)
            } else {
                (&mut *backward, &*forward)
            };
            near.advance(component, buffer);
            if let Some(admits) = &admits {
                near.turn_away(admits, blocked);
            }
            if near.len == 0 {
                return None;
            }
            // The sides had not met, so they can meet only at the far side's frontier.
            let met = near.frontier[..near.len]
                .iter()
                .filter(|&&node| far.stamps[node as usize] == far.level);
            on_ladders.extend(met);
        }

        // The back-sweep.
        let mut swept = 0;
        for forward_level in (origin..forward.level).rev() {
            backward.level += 1;
            for position in std::mem::replace(&mut swept, on_ladders.len())..swept {
                for before in component.neighbors(on_ladders[position]) {
                    let stamp = &mut backward.stamps[before as usize];
                    if forward.stamps[before as usize] == forward_level && *stamp > backward.level {
                        *stamp = backward.level;
                        on_ladders.push(before);
                    }
                }
            }
        }
        entries.retain(|&entry| backward.stamps[entry as usize] == backward.level);
        Some(&backward.stamps)
    }

    /// Makes room for `words` nodes, and returns the least of a fresh range of stamps.
    fn prepare(&mut self, words: usize) -> u32 {
        let Bidirectional { forward, backward, stamps, .. } = self;
        for side in [&mut *forward, &mut *backward] {
            if side.next.len() <= words {
                (side.frontier, side.next) = (vec![0; words + 1], vec![0; words + 1]);
            }
        }
        let needed = (words as u32).saturating_mul(2).saturating_add(4);
        stamps.take(needed, words, [&mut forward.stamps, &mut backward.stamps])
    }
}
