//! 256 breadth-first searches at once, one in each bit of a vector.
//!
//! One OR of a node's bits into a neighbour's advances every search that has just reached the node.
//!
//! The search is direction-optimising. A small frontier *pushes* its bits to its neighbours. When the
//! frontier is large, it is quicker for every node to *pull* its neighbours' bits. Pulling at every
//! level would take cubic time on a long chain.

use crate::cpu::with_widest_vectors;
use crate::format::Node;
use crate::graph::adjacency::Adjacency;

/// The number of searches that run together.
pub(crate) const LANES: usize = 256;

/// A set of searches. Bit `i` is the search from the `i`th source.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub(crate) struct Lanes(pub [u64; LANES / 64]);

impl Lanes {
    #[inline(always)]
    pub fn add(&mut self, other: Lanes) {
        self.0 = std::array::from_fn(|part| self.0[part] | other.0[part]);
    }

    #[inline(always)]
    fn without(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|part| self.0[part] & !other.0[part]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, part| any | part) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|part| part.count_ones()).sum()
    }

    /// Calls `visit` with the number of each search in the set.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (part, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * part + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    pub fn first(self) -> Option<usize> {
        let part = self.0.iter().position(|&part| part != 0)?;
        Some(64 * part + self.0[part].trailing_zeros() as usize)
    }
}

/// The nodes that some search reached at the last level, and which searches.
#[derive(Default)]
struct Frontier {
    /// These two have room for every node and one more. The first `len` are in use.
    nodes: Vec<Node>,
    lanes: Vec<Lanes>,
    len: usize,
}

impl Frontier {
    /// Adds the node, unless no search reached it. A branch on that would be unpredictable.
    #[inline(always)]
    fn add(&mut self, node: Node, lanes: Lanes) {
        (self.nodes[self.len], self.lanes[self.len]) = (node, lanes);
        self.len += usize::from(!lanes.is_empty());
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (Node, Lanes)> {
        self.nodes[..self.len].iter().copied().zip(self.lanes.iter().copied())
    }
}

/// Buffers that are reused from one run to the next.
#[derive(Default)]
pub(crate) struct MultiSourceBfs {
    frontier: Frontier,
    /// By node, the searches that have reached it.
    seen: Vec<Lanes>,
    /// By node, the searches that have just been pushed to it.
    arriving: Vec<Lanes>,
    /// The nodes that they were pushed to, with repeats.
    touched: Vec<Node>,
    /// Every node, in order of degree.
    by_degree: Vec<Node>,
}

impl MultiSourceBfs {
    /// Searches from up to [`LANES`] distinct `sources`, with the widest vectors that the CPU has.
    ///
    /// `on_arrival` is told, level by level, each distance, node and set of searches that first
    /// reach the node at that distance.
    pub fn run(
        &mut self,
        graph: &Adjacency,
        sources: impl Iterator<Item = Node>,
        on_arrival: impl FnMut(u32, Node, Lanes),
    ) {
        with_widest_vectors(
            #[inline(always)]
            || self.run_portable(graph, sources, on_arrival),
        );
    }

    /// The one implementation. It is inlined so that each caller compiles it for its own CPU.
    #[inline(always)]
    fn run_portable(
        &mut self,
        graph: &Adjacency,
        sources: impl Iterator<Item = Node>,
        mut on_arrival: impl FnMut(u32, Node, Lanes),
    ) {
        self.start(graph, sources);
        let mut distance = 0;
        while self.frontier.len > 0 {
            for (node, lanes) in self.frontier.iter() {
                self.seen[node as usize].add(lanes);
                on_arrival(distance, node, lanes);
            }
            if self.frontier.len > graph.len() / 4 {
                self.pull(graph);
            } else {
                self.push(graph);
            }
            distance += 1;
        }
    }

    /// Makes the sources the frontier.
    fn start(&mut self, graph: &Adjacency, sources: impl Iterator<Item = Node>) {
        let nodes = graph.len();
        self.seen.clear();
        self.seen.resize(nodes, Lanes::default());
        self.arriving.resize(nodes, Lanes::default());
        self.by_degree = graph.by_degree();
        self.frontier.nodes.resize(nodes + 1, 0);
        self.frontier.lanes.resize(nodes + 1, Lanes::default());
        for (lane, source) in sources.enumerate() {
            let mut lanes = Lanes::default();
            lanes.0[lane / 64] = 1 << (lane % 64);
            self.frontier.add(source, lanes);
        }
    }

    /// Advances the frontier by visiting its neighbours.
    #[inline(always)]
    fn push(&mut self, graph: &Adjacency) {
        let (seen, arriving) = (&self.seen[..], &mut self.arriving[..]);
        self.touched.clear();
        for (node, lanes) in self.frontier.iter() {
            let neighbors = graph.of(node);
            neighbors.iter().for_each(|&next| arriving[next as usize].add(lanes));
            self.touched.extend_from_slice(neighbors);
        }
        self.frontier.len = 0;
        for &node in &self.touched {
            let arrived = std::mem::take(&mut arriving[node as usize]);
            self.frontier.add(node, arrived.without(seen[node as usize]));
        }
    }

    /// Advances the frontier by visiting every node. In order of degree, the inner loop runs the same
    /// number of times for one node as for the last, so the CPU predicts its end.
    #[inline(always)]
    fn pull(&mut self, graph: &Adjacency) {
        let seen = &self.seen[..];
        self.frontier.len = 0;
        for &node in &self.by_degree {
            let mut nearby = Lanes::default();
            graph.of(node).iter().for_each(|&other| nearby.add(seen[other as usize]));
            self.frontier.add(node, nearby.without(seen[node as usize]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_and_the_chosen_kernel_both_find_the_distances_on_a_ring() {
        const NODES: u32 = 5000;
        let ring: Adjacency =
            (0..NODES).map(|node| [(node + 1) % NODES, (node + NODES - 1) % NODES]).collect();
        // Sources close together keep the frontier small, and sources far apart make it large.
        for (spacing, portable) in [(1, false), (1, true), (19, false), (19, true)] {
            let sources = (0..LANES as u32).map(|lane| lane * spacing);
            let mut pairs = 0;
            let on_arrival = |distance: u32, node: Node, mut lanes: Lanes| {
                while let Some(lane) = lanes.first() {
                    let apart = node.abs_diff(lane as u32 * spacing);
                    assert_eq!(distance, apart.min(NODES - apart));
                    lanes.0[lane / 64] ^= 1 << (lane % 64);
                    pairs += 1;
                }
            };
            if portable {
                MultiSourceBfs::default().run_portable(&ring, sources, on_arrival)
            } else {
                MultiSourceBfs::default().run(&ring, sources, on_arrival)
            }
            assert_eq!(pairs, LANES * NODES as usize);
        }
    }
}
