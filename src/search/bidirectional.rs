//! Breadth-first search from both ends, for components with no table or labels and for filtered queries.
//!
//! For *all* the shortest ladders, it finishes the level in which the sides meet. For the *first*,
//! it stops sooner. Neighbours are listed in order, so the forward side reaches words in the order
//! of their first ladders from the start. The first word that it reaches in the other side's
//! frontier is therefore on the ladder that is wanted.
//!
//! The words between the meeting and the target then have their distance to the target, but those
//! between the start and the meeting have only their distance from the start. A *back-sweep* gives
//! them the other distance. From `hit` to `cog`, with the sides meeting at `dot` and `lot`:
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
use std::ops::Range;

use super::guide::Wanted;
use super::resolved_filter::ComponentFilter;
use crate::format::{Component, Node};
use crate::graph::stamps::StampRanges;

/// About how many arcs are followed between checks for a meeting.
const ARCS_IN_A_BATCH: usize = 128;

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
    /// The words reached, in order. It has room for every node and one more, since a node is
    /// written before it is known to be new.
    queue: Vec<Node>,
    /// The last part of `queue`.
    frontier: Range<usize>,
}

impl Side {
    fn start(&mut self, nodes: &[Node], level: u32) {
        (self.level, self.frontier) = (level, 0..nodes.len());
        self.queue[..nodes.len()].copy_from_slice(nodes);
        nodes.iter().for_each(|&node| self.stamps[node as usize] = level);
    }

    /// Adds to the frontier the new neighbours of the words at those positions in the queue.
    #[inline(never)]
    fn expand(&mut self, component: &Component, words: Range<usize>, buffer: &mut Vec<u8>) {
        let (reached, room) = self.queue.split_at_mut(self.frontier.end);
        let (level, stamps, mut count) = (self.level, &mut self.stamps[..], 0);
        // Whether a neighbour is new is unpredictable, so this loop avoids a branch on it.
        component.visit_neighbors(
            &reached[words],
            buffer,
            #[inline(always)]
            |node| {
                let stamp = &mut stamps[node as usize];
                let old = *stamp;
                *stamp = level.min(old);
                room[count] = node;
                count += usize::from(old > level);
            },
        );
        self.frontier.end += count;
    }

    /// Takes a step that is known to reach the frontier of `far`, and leaves the first meetings in `met`.
    /// It is the search's last step, so it records none of the other words that it passes.
    #[inline(never)]
    fn step_into(
        &mut self,
        far: &Side,
        component: &Component,
        batch: usize,
        met: &mut Vec<Node>,
        buffer: &mut Vec<u8>,
    ) {
        self.level += 1;
        let (far_stamps, far_level) = (far.stamps.as_slice(), far.level);
        for words in self.queue[self.frontier.clone()].chunks(batch) {
            component.visit_neighbors(words, buffer, |node| {
                if far_stamps[node as usize] == far_level {
                    met.push(node);
                }
            });
            if !met.is_empty() {
                break;
            }
        }
    }

    /// Removes from the frontier the words that `filter` rejects, from position `first` of the
    /// queue onward, and stamps them as `blocked`.
    #[inline(never)]
    fn apply_filter(
        &mut self,
        first: usize,
        component: &Component,
        filter: ComponentFilter,
        blocked: u32,
    ) {
        // Limits alone are the usual filter, and a loop of their own is much tighter.
        if filter.has_only_limits() {
            self.retain(first, |node| filter.is_within_limits(component, node), blocked);
        } else {
            self.retain(first, |node| filter.admits(component, node), blocked);
        }
    }

    #[inline(always)]
    fn retain(&mut self, first: usize, admits: impl Fn(Node) -> bool, blocked: u32) {
        let (level, stamps, new) =
            (self.level, &mut self.stamps[..], &mut self.queue[first..self.frontier.end]);
        let mut kept = 0;
        for position in 0..new.len() {
            let node = new[position];
            let is_admitted = admits(node);
            stamps[node as usize] = select_unpredictable(is_admitted, level, blocked);
            new[kept] = node;
            kept += usize::from(is_admitted);
        }
        self.frontier.end = first + kept;
    }
}

impl Bidirectional {
    /// Searches from `entries` to `target` through the words that `filter` admits. Those ends need not pass it.
    ///
    /// If there is a ladder, keeps the entries that begin a wanted one, and returns a number
    /// for each node that falls by one with each step along those ladders.
    pub fn run(
        &mut self,
        component: &Component,
        entries: &mut Vec<Node>,
        target: Node,
        filter: Option<ComponentFilter>,
        wanted: Wanted,
    ) -> Option<&[u32]> {
        // The least stamp marks a word that the filter rejected, and the next is distance 0.
        let blocked = self.prepare(component.len());
        let origin = blocked + 1;
        let Bidirectional { forward, backward, on_ladders, buffer, .. } = self;
        forward.start(entries, origin);
        backward.start(&[target], origin);
        let batch = match wanted {
            Wanted::First => ARCS_IN_A_BATCH.div_ceil(component.mean_degree().max(1)),
            Wanted::All => usize::MAX,
        };

        // Moves one side out by a step, or until it meets the other.
        let advance = |near: &mut Side, far: &Side, met: &mut Vec<Node>, buffer: &mut Vec<u8>| {
            let old = near.frontier.clone();
            (near.level, near.frontier) = (near.level + 1, old.end..old.end);
            for first in old.clone().step_by(batch) {
                let first_new = near.frontier.end;
                near.expand(component, first..old.end.min(first.saturating_add(batch)), buffer);
                // The sides had not met, so they can meet only at the far side's frontier.
                let new = &near.queue[first_new..near.frontier.end];
                let far_stamps = far.stamps.as_slice();
                met.extend(new.iter().filter(|&&node| far_stamps[node as usize] == far.level));
                if let Some(filter) = filter {
                    near.apply_filter(first_new, component, filter, blocked);
                }
                if !met.is_empty() {
                    // The meeting may be at an end, which the filter may just have rejected.
                    met.iter().for_each(|&node| near.stamps[node as usize] = near.level);
                    break;
                }
            }
        };

        on_ladders.clear();
        on_ladders.extend(entries.iter().filter(|&&entry| entry == target));
        while on_ladders.is_empty() {
            if forward.frontier.is_empty() || backward.frontier.is_empty() {
                return None;
            }
            if forward.frontier.len() <= backward.frontier.len() {
                advance(forward, backward, on_ladders, buffer);
                continue;
            }
            advance(backward, forward, on_ladders, buffer);
            if wanted == Wanted::First && !on_ladders.is_empty() {
                // Only the forward side can tell which meeting is the first, so it takes this step.
                backward.level -= 1;
                on_ladders.clear();
                forward.step_into(backward, component, batch, on_ladders, buffer);
            }
        }
        wanted.trim(on_ladders);

        // The back-sweep. It clears each word's forward stamp, so that the word is listed only
        // once.
        let mut swept = 0;
        for forward_level in (origin..forward.level).rev() {
            backward.level += 1;
            for position in std::mem::replace(&mut swept, on_ladders.len())..swept {
                for before in component.neighbors(on_ladders[position]) {
                    if forward.stamps[before as usize] == forward_level {
                        forward.stamps[before as usize] = blocked;
                        backward.stamps[before as usize] = backward.level;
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
            if side.queue.len() <= words {
                side.queue = vec![0; words + 1];
            }
        }
        let needed = (words as u32).saturating_mul(2).saturating_add(4);
        stamps.take(needed, words, [&mut forward.stamps, &mut backward.stamps])
    }
}
