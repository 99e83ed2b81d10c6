//! Breadth-first search from both ends, for components without a table and for filtered queries.
//!
//! The textbook search stops at the first word that both sides reach, which gives *a* shortest
//! ladder. This one finishes that level and then sweeps back toward the start, so that every
//! word on *any* shortest ladder knows its distance to the target.

use crate::format::{Component, Node};

#[derive(Default)]
pub(super) struct Bidirectional {
    forward: Side,
    backward: Side,
    /// The stamp of a word that the filter turned away. Distance 0 is stamped one higher.
    ///
    /// Each query takes its stamps from below all earlier ones. Old stamps then read as "farther
    /// than anything", so nothing is cleared between queries.
    blocked: u32,
    /// Where the sides met, and then the words between there and the start.
    on_ladders: Vec<Node>,
    buffer: Vec<u8>,
}

#[derive(Default)]
struct Side {
    stamps: Vec<u32>,
    /// The stamp of the frontier.
    level: u32,
    frontier: Vec<Node>,
    /// Room for every node and one more, since a node is written before it is known to be new.
    found: Vec<Node>,
}

impl Side {
    fn start(&mut self, nodes: &[Node], level: u32) {
        self.level = level;
        self.frontier.clear();
        self.frontier.extend_from_slice(nodes);
        nodes.iter().for_each(|&node| self.stamps[node as usize] = level);
    }

    /// Moves the frontier out by one step.
    fn advance(&mut self, component: &Component, buffer: &mut Vec<u8>) {
        self.level += 1;
        let (level, stamps, found) = (self.level, &mut self.stamps[..], &mut self.found[..]);
        let mut count = 0;
        // Whether a neighbour is new is a coin toss, so this loop has no branch on it.
        component.visit_neighbors(&self.frontier, buffer, |node| {
            let stamp = &mut stamps[node as usize];
            found[count] = node;
            count += usize::from(*stamp > level);
            *stamp = level.min(*stamp);
        });
        self.frontier.clear();
        self.frontier.extend_from_slice(&found[..count]);
    }

    fn turn_away(&mut self, admits: impl Fn(Node) -> bool, blocked: u32) {
        self.frontier.retain(|&node| {
            let admitted = admits(node);
            if !admitted {
                self.stamps[node as usize] = blocked;
            }
            admitted
        });
    }
}

impl Bidirectional {
    /// Searches from `entries` to `target` through the words that `admits` accepts.
    ///
    /// If there is a ladder, keeps the entries that begin a shortest one, and returns a number
    /// for each node that falls by one with each step along those ladders.
    pub fn run(
        &mut self,
        component: &Component,
        entries: &mut Vec<Node>,
        target: Node,
        admits: impl Fn(Node) -> bool,
    ) -> Option<&[u32]> {
        self.prepare(component.len());
        let Bidirectional { forward, backward, blocked, on_ladders, buffer } = self;
        let origin = *blocked + 1;
        entries.retain(|&entry| admits(entry));
        forward.start(entries, origin);
        backward.start(&[target], origin);

        on_ladders.clear();
        on_ladders.extend(entries.iter().filter(|&&entry| entry == target));
        while on_ladders.is_empty() {
            let (near, far) = if forward.frontier.len() <= backward.frontier.len() {
                (&mut *forward, &*backward)
            } else {
                (&mut *backward, &*forward)
            };
            near.advance(component, buffer);
            near.turn_away(&admits, *blocked);
            if near.frontier.is_empty() {
                return None;
            }
            // The sides had not met, so they can meet only at the far side's frontier.
            let met = near.frontier.iter().filter(|&&node| far.stamps[node as usize] == far.level);
            on_ladders.extend(met);
        }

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

    /// Makes room for `words` nodes, and takes a fresh range of stamps.
    fn prepare(&mut self, words: usize) {
        let stamps_needed = (words as u32).saturating_mul(2).saturating_add(4);
        let exhausted = self.blocked < stamps_needed;
        for side in [&mut self.forward, &mut self.backward] {
            if exhausted {
                side.stamps.fill(u32::MAX);
            }
            if side.stamps.len() < words {
                side.stamps.resize(words, u32::MAX);
                side.found = vec![0; words + 1];
            }
        }
        self.blocked = if exhausted { u32::MAX } else { self.blocked } - stamps_needed;
    }
}

#[cfg(all(test, feature = "english"))]
mod tests {
    use super::*;
    use crate::words::word_map::WordMap;

    #[test]
    fn a_search_starts_afresh_when_the_stamps_run_out() {
        let index = crate::Index::english();
        let words = WordMap::new(index.file()).unwrap();
        let place = |word| words.find(word).unwrap().unwrap();
        let component = index.file().component_of(place("cold")).unwrap();
        let mut search =
            Bidirectional { blocked: 5 * component.len() as u32, ..Default::default() };
        for (from, to, steps) in [("cold", "warm", 4), ("head", "tail", 5)].repeat(3) {
            let (from, to) = (place(from).node, place(to).node);
            let levels = search.run(&component, &mut vec![from], to, |_| true).unwrap();
            assert_eq!(levels[from as usize] - levels[to as usize], steps);
        }
        assert!(search.blocked > u32::MAX / 2);
    }
}
