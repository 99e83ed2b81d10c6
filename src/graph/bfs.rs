//! Breadth-first search from one node, a level at a time.

use super::adjacency::Adjacency;
use crate::format::{Component, Node};

/// A graph whose nodes are numbered from 0.
pub(crate) trait Neighbors {
    fn node_count(&self) -> usize;
    fn neighbors_of(&self, node: Node) -> impl Iterator<Item = Node>;
}

impl Neighbors for Adjacency {
    fn node_count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn neighbors_of(&self, node: Node) -> impl Iterator<Item = Node> {
        self.of(node).iter().copied()
    }
}

impl Neighbors for Component<'_> {
    fn node_count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn neighbors_of(&self, node: Node) -> impl Iterator<Item = Node> {
        self.neighbors(node)
    }
}

/// The distance of a node that the search has not reached.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// A search that owns its memory, so that starting again costs only what the last one visited.
#[derive(Default)]
pub(crate) struct Bfs {
    distances: Vec<u32>,
    /// Every node reached, nearest first. The frontier is its end.
    queue: Vec<Node>,
    frontier_start: usize,
}

impl Bfs {
    /// Forgets the last search, and makes `source` the frontier.
    pub fn start(&mut self, graph: &impl Neighbors, source: Node) {
        self.queue.drain(..).for_each(|node| self.distances[node as usize] = UNREACHED);
        self.distances.resize(self.distances.len().max(graph.node_count()), UNREACHED);
        self.distances[source as usize] = 0;
        self.queue.push(source);
        self.frontier_start = 0;
    }

    /// Moves the frontier out by one step, and returns the new one.
    ///
    /// Only the nodes that `expands` accepts lead on. `on_step` is told of every step from the
    /// old frontier to the new, so it sees each way into a node and not only the first.
    #[inline]
    pub fn advance(
        &mut self,
        graph: &impl Neighbors,
        expands: impl Fn(Node) -> bool,
        mut on_step: impl FnMut(Node, Node),
    ) -> &[Node] {
        let frontier = self.frontier_start..self.queue.len();
        self.frontier_start = frontier.end;
        for position in frontier {
            let node = self.queue[position];
            if !expands(node) {
                continue;
            }
            let one_farther = self.distances[node as usize] + 1;
            for next in graph.neighbors_of(node) {
                let distance = &mut self.distances[next as usize];
                if *distance == UNREACHED {
                    *distance = one_farther;
                    self.queue.push(next);
                }
                if *distance == one_farther {
                    on_step(node, next);
                }
            }
        }
        self.frontier()
    }

    /// [`Bfs::advance`] from every node, with no report of the steps. It has no branch that depends on the
    /// graph: each neighbour is written past the end of the queue, which grows over it only if it is new.
    pub fn advance_quickly(&mut self, graph: &Adjacency) -> &[Node] {
        let frontier = self.frontier_start..self.queue.len();
        let mut len = frontier.end;
        self.frontier_start = len;
        self.queue.resize(graph.len() + 1, 0);
        for position in frontier {
            let node = self.queue[position];
            let one_farther = self.distances[node as usize] + 1;
            for &next in graph.of(node) {
                let distance = &mut self.distances[next as usize];
                self.queue[len] = next;
                len += usize::from(*distance == UNREACHED);
                *distance = one_farther.min(*distance);
            }
        }
        self.queue.truncate(len);
        self.frontier()
    }

    /// Searches all that `source` reaches, and returns the greatest distance.
    pub fn run(&mut self, graph: &impl Neighbors, source: Node) -> u32 {
        self.start(graph, source);
        while !self.advance(graph, |_| true, |_, _| {}).is_empty() {}
        self.queue.last().map_or(0, |&last| self.distance(last))
    }

    pub fn frontier(&self) -> &[Node] {
        &self.queue[self.frontier_start..]
    }

    /// Every node reached so far, nearest first.
    pub fn reached(&self) -> &[Node] {
        &self.queue
    }

    /// The steps from the source to `node`, or [`UNREACHED`].
    #[inline]
    pub fn distance(&self, node: Node) -> u32 {
        self.distances[node as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reports_every_way_into_a_node_and_starts_afresh() {
        let square: Adjacency = [[1, 2], [0, 3], [0, 3], [1, 2]].into_iter().collect();
        let (mut search, mut steps) = (Bfs::default(), Vec::new());
        assert_eq!(search.run(&square, 3), 2);
        search.start(&square, 0);
        while !search.advance(&square, |_| true, |from, to| steps.push((from, to))).is_empty() {}
        assert_eq!(steps, [(0, 1), (0, 2), (1, 3), (2, 3)]);

        search.start(&square, 0);
        while !search.advance(&square, |node| node == 0, |_, _| {}).is_empty() {}
        assert_eq!([0, 1, 2, 3].map(|node| search.distance(node)), [0, 1, 1, UNREACHED]);
    }
}
