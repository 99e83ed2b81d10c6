//! Builds cost labels, which guide natural ladders. It is `labelling.rs` with Dijkstra's search in
//! place of a breadth-first one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::hub_order::{self, Labeller};
use super::pruned_search::Reached;
use crate::format::{Node, labels};
use crate::graph::adjacency::Adjacency;

/// Greater than any distance that can be stored, and small enough to add to one.
const ABSENT: u32 = 1 << 30;

pub(in crate::compiler) struct CostLabelling {
    /// The steps that touch no accept-only word.
    graph: Adjacency,
    costs: Vec<u32>,
    /// By node, each hub and its distance.
    labels: Vec<Vec<(Node, u32)>>,
    hubs: Node,
    entries_left: usize,
    /// During a search, the root's distance to each hub.
    spread: Vec<u32>,
    is_seen: Vec<bool>,
}

impl CostLabelling {
    /// `costs` are by node, with `None` for an accept-only word.
    pub fn new(graph: &Adjacency, costs: &[Option<u32>], most_bytes: u64) -> Self {
        let is_usable = |node: &Node| costs[*node as usize].is_some();
        let steps_from = |node| {
            graph.of(node).iter().copied().filter(move |next| is_usable(&node) && is_usable(next))
        };
        CostLabelling {
            graph: (0..graph.len() as Node).map(steps_from).collect(),
            costs: costs.iter().map(|cost| cost.unwrap_or(0)).collect(),
            labels: vec![Vec::new(); graph.len()],
            hubs: 0,
            entries_left: (most_bytes / 4).try_into().unwrap_or(usize::MAX),
            spread: vec![ABSENT; graph.len()],
            is_seen: vec![false; graph.len()],
        }
    }

    /// The labels' bytes, or `None` if they are too many or a distance is too great to store.
    pub fn build(mut self) -> Option<Vec<u8>> {
        hub_order::label_all(&self.graph.clone(), &mut self, || {})?;
        labels::write_costs(self.labels)
    }

    /// [`CostLabelling::build`] with a given order of hubs, for `verify`.
    pub fn build_in_order(mut self, hubs: &[Node]) -> Option<Vec<u8>> {
        self.add_hubs(hubs)?;
        labels::write_costs(self.labels)
    }

    /// The nodes whose distance from `root` the labels do not give yet.
    ///
    /// The costs are on the nodes, so the first way that reaches a node is the cheapest, and the node
    /// can be judged at once.
    fn search(&mut self, root: Node) -> Option<Vec<Reached<u32>>> {
        let CostLabelling { graph, costs, labels, spread, is_seen, .. } = self;
        labels[root as usize].iter().for_each(|&(hub, distance)| spread[hub as usize] = distance);
        let mut tree = vec![Reached { node: root, distance: 0, parent: 0 }];
        // Each entry is a position in the tree, by the distance at which a step leaves that node.
        let mut queue = BinaryHeap::from([Reverse((costs[root as usize], 0))]);
        let mut seen = vec![root];
        is_seen[root as usize] = true;
        while let Some(Reverse((leaving, parent))) = queue.pop() {
            if leaving >= ABSENT / 2 {
                return None;
            }
            for &node in graph.of(tree[parent as usize].node) {
                if std::mem::replace(&mut is_seen[node as usize], true) {
                    continue;
                }
                seen.push(node);
                let (cost, label) = (costs[node as usize], &labels[node as usize]);
                let distance = leaving + cost;
                if !label.iter().any(|&(hub, rest)| spread[hub as usize] + rest <= distance) {
                    queue.push(Reverse((distance + cost, tree.len() as u32)));
                    tree.push(Reached { node, distance, parent });
                }
            }
        }
        seen.iter().for_each(|&node| is_seen[node as usize] = false);
        labels[root as usize].iter().for_each(|&(hub, _)| spread[hub as usize] = ABSENT);
        Some(tree)
    }
}

impl Labeller for CostLabelling {
    type Distance = u32;

    fn search_from(&mut self, roots: &[Node]) -> Option<Vec<Vec<Reached<u32>>>> {
        roots.iter().map(|&root| self.search(root)).collect()
    }

    fn add_hubs(&mut self, hubs: &[Node]) -> Option<()> {
        for &root in hubs {
            let tree = self.search(root)?;
            self.entries_left = self.entries_left.checked_sub(tree.len())?;
            for Reached { node, distance, .. } in tree {
                self.labels[node as usize].push((self.hubs, distance));
            }
            self.hubs += 1;
        }
        Some(())
    }
}
