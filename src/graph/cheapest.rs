//! Bidirectional Dijkstra, on a graph whose costs are on the nodes and not the edges.
//!
//! It departs from the textbook in two ways. Every edge into a node costs the same, so a node's
//! first tentative distance is final, and no node is queued twice. And it continues until *every*
//! cheapest path has been met, and then labels those paths back to the sources, as
//! `search/bidirectional.rs` does, so that the caller can choose among them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bfs::Neighbors;
use crate::format::Node;

const UNSEEN: u64 = u64::MAX;

#[derive(Default)]
pub(crate) struct Cheapest {
    forward: Side,
    backward: Side,
    /// The nodes that both sides have reached, and then those between them and the sources.
    meetings: Vec<Node>,
}

#[derive(Default)]
struct Side {
    /// By node, the least cost of the nodes between it and this side's end, that end included.
    totals: Vec<u64>,
    seen: Vec<Node>,
    /// A priority queue of nodes, each by its total plus its own cost, least first.
    queue: BinaryHeap<Reverse<(u64, Node)>>,
}

impl Side {
    fn restart(&mut self, nodes: usize) {
        self.seen.drain(..).for_each(|node| self.totals[node as usize] = UNSEEN);
        self.totals.resize(self.totals.len().max(nodes), UNSEEN);
        self.queue.clear();
    }

    #[inline]
    fn label(&mut self, node: Node, total: u64) {
        self.totals[node as usize] = total;
        self.seen.push(node);
    }

    #[inline]
    fn enqueue(&mut self, node: Node, total: u64, cost: u32) {
        self.label(node, total);
        self.queue.push(Reverse((total + u64::from(cost), node)));
    }

    /// The total that the next node's neighbours will get, and that node.
    #[inline]
    fn next(&self) -> Option<(u64, Node)> {
        self.queue.peek().map(|&Reverse(entry)| entry)
    }
}

impl Cheapest {
    /// Searches from any of `sources` to `target`. `cost` is never 0, and is `None` for a node that
    /// no path may use. If there is a path, keeps the sources that begin a cheapest one.
    pub fn run(
        &mut self,
        graph: &impl Neighbors,
        sources: &mut Vec<Node>,
        target: Node,
        cost: impl Fn(Node) -> Option<u32>,
    ) -> bool {
        let Cheapest { forward, backward, meetings } = self;
        forward.restart(graph.node_count());
        backward.restart(graph.node_count());
        let own = |node| u64::from(cost(node).unwrap_or(0));
        sources.retain(|&source| cost(source).is_some());
        for &source in sources.iter() {
            forward.enqueue(source, 0, own(source) as u32);
        }
        backward.enqueue(target, 0, own(target) as u32);
        meetings.clear();
        meetings.extend(sources.iter().filter(|&&source| source == target));
        let mut least = if meetings.is_empty() { UNSEEN } else { own(target) };

        // Once the two next totals add up to more than the best path, every cheapest path has a
        // node that both sides have reached.
        while let (Some(ahead), Some(behind)) = (forward.next(), backward.next())
            && ahead.0 + behind.0 <= least
        {
            let (near, far, (total, node)) = if forward.queue.len() <= backward.queue.len() {
                (&mut *forward, &*backward, ahead)
            } else {
                (&mut *backward, &*forward, behind)
            };
            near.queue.pop();
            for next in graph.neighbors_of(node) {
                if near.totals[next as usize] == UNSEEN
                    && let Some(cost) = cost(next)
                {
                    near.enqueue(next, total, cost);
                    if far.totals[next as usize] != UNSEEN {
                        least = least.min(total + u64::from(cost) + far.totals[next as usize]);
                        meetings.push(next);
                    }
                }
            }
        }

        meetings.retain(|&node| {
            forward.totals[node as usize] + own(node) + backward.totals[node as usize] == least
        });
        while let Some(node) = meetings.pop() {
            for before in graph.neighbors_of(node) {
                let leads_here = forward.totals[before as usize].saturating_add(own(before))
                    == forward.totals[node as usize];
                if leads_here && backward.totals[before as usize] == UNSEEN {
                    backward.label(before, backward.totals[node as usize] + own(node));
                    meetings.push(before);
                }
            }
        }
        sources.retain(|&source| {
            least != UNSEEN && backward.totals[source as usize].saturating_add(own(source)) == least
        });
        !sources.is_empty()
    }

    /// The nodes that can follow `node`, which is on a cheapest path of the last search.
    pub fn next(
        &self,
        graph: &impl Neighbors,
        node: Node,
        cost: impl Fn(Node) -> Option<u32>,
    ) -> impl Iterator<Item = Node> {
        let totals = &self.backward.totals;
        graph.neighbors_of(node).filter(move |&next| {
            totals[next as usize] < totals[node as usize]
                && cost(next).is_some_and(|cost| {
                    totals[next as usize] + u64::from(cost) == totals[node as usize]
                })
        })
    }
}
