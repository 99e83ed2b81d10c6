//! The order of the puzzles that all end at one target.
//!
//! The starts wait in a shuffled queue. The next puzzle is the first in the queue whose ladder has no
//! overused step or, if they all have one, the first whose most-used step is used least.
//!
//! Scanning the queue for each puzzle would take quadratic time. But each word has one next word
//! toward the target, so the ladders form a tree, and an overused step holds up its whole subtree.
//! A best-first search of that tree therefore looks at few words.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

use super::overuse::{RecentSteps, USES_IN_A_YEAR};
use super::partners::Partner;
use crate::format::{Node, Place};

/// A start's position in `TargetQueue::starts`. The highest is the first in the queue.
type Position = usize;

pub(super) struct TargetQueue {
    target: Place,
    starts: Vec<Partner>,
    /// By word, the part of the tree that leads through it. The target is the root.
    subtrees: HashMap<Node, Subtree>,
}

#[derive(Default)]
struct Subtree {
    children: BTreeSet<Node>,
    /// The turn of this word itself, while it waits to be a start.
    own_turn: Option<Position>,
    /// The turns of all the waiting starts in the subtree.
    turns: BTreeSet<Position>,
}

impl TargetQueue {
    /// `starts` are shuffled, and are taken from the end.
    pub fn new(target: Place, starts: Vec<Partner>) -> TargetQueue {
        let mut subtrees = HashMap::<Node, Subtree>::new();
        subtrees.entry(target.node).or_default().turns.extend(0..starts.len());
        for (turn, start) in starts.iter().enumerate() {
            subtrees.entry(start.node).or_default().own_turn = Some(turn);
            for step in start.ladder.windows(2) {
                subtrees.entry(step[0]).or_default().turns.insert(turn);
                subtrees.entry(step[1]).or_default().children.insert(step[0]);
            }
        }
        TargetQueue { target, starts, subtrees }
    }

    /// Removes the next start from the queue.
    pub fn pop(&mut self, recent: &RecentSteps) -> Option<&Partner> {
        let turn = self.next_turn(recent)?;
        let start = &self.starts[turn];
        self.subtrees.get_mut(&start.node)?.own_turn = None;
        for word in start.ladder.iter().chain([&self.target.node]) {
            self.subtrees.get_mut(word)?.turns.remove(&turn);
        }
        Some(start)
    }

    fn next_turn(&self, recent: &RecentSteps) -> Option<Position> {
        let Place { component, node: root, .. } = self.target;
        let first = *self.subtrees[&root].turns.last()?;
        // Only natural puzzles have ladders here. The others just go in turn.
        if self.starts[first].ladder.is_empty() {
            return Some(first);
        }
        // Each entry is the best that a subtree could offer: the uses of the most-used step on the
        // way to it, and its first turn. An entry with no subtree is a start itself. Any number
        // of uses under the limit is as good as any other.
        let mut queue = BinaryHeap::from([(Reverse(USES_IN_A_YEAR - 1), first, Some(root))]);
        loop {
            let (Reverse(most_uses), turn, word) = queue.pop()?;
            let Some(word) = word else { return Some(turn) };
            let subtree = &self.subtrees[&word];
            queue.extend(subtree.own_turn.map(|turn| (Reverse(most_uses), turn, None)));
            for &child in &subtree.children {
                let Some(&turn) = self.subtrees[&child].turns.last() else { continue };
                // Every ladder must end in one of the target's few steps, so those do not count.
                let uses =
                    if word == root { 0 } else { recent.most_uses(component, &[child, word]) };
                queue.push((Reverse(most_uses.max(uses)), turn, Some(child)));
            }
        }
    }
}
