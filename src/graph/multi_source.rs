//! 256 breadth-first searches at once, one in each bit of a vector.
//!
//! One OR of a node's bits into a neighbour's advances every search that has just reached the node.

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

/// Buffers that are reused from one run to the next.
#[derive(Default)]
pub(crate) struct MultiSourceBfs {
    seen: Vec<Lanes>,
    arriving: Vec<Lanes>,
    /// The nodes that some search reached at the last level, and which searches.
    frontier: Vec<Node>,
    frontier_lanes: Vec<Lanes>,
    touched: Vec<Node>,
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
        let MultiSourceBfs { seen, arriving, frontier, frontier_lanes, touched } = self;
        let nodes = graph.len();
        seen.clear();
        seen.resize(nodes, Lanes::default());
        arriving.resize(nodes, Lanes::default());
        frontier.resize(nodes + 1, 0);
        frontier_lanes.resize(nodes + 1, Lanes::default());
        let (seen, arriving) = (&mut seen[..], &mut arriving[..]);
        let (frontier, frontier_lanes) = (&mut frontier[..], &mut frontier_lanes[..]);
        touched.clear();
        for (lane, source) in sources.enumerate() {
            arriving[source as usize].0[lane / 64] = 1 << (lane % 64);
            touched.push(source);
        }

        for distance in 0.. {
            let mut reached = 0;
            for &node in touched.iter() {
                let new = std::mem::take(&mut arriving[node as usize]).without(seen[node as usize]);
                seen[node as usize].add(new);
                (frontier[reached], frontier_lanes[reached]) = (node, new);
                reached += usize::from(!new.is_empty());
            }
            if reached == 0 {
                return;
            }
            // A large frontier touches most nodes, and then scanning all of them is faster than
            // listing the touched ones. Scanning at every level would take cubic time on a long
            // chain.
            let sweep = reached > nodes / 8;
            touched.clear();
            for (&node, &lanes) in frontier[..reached].iter().zip(&*frontier_lanes) {
                on_arrival(distance, node, lanes);
                let neighbors = graph.of(node);
                neighbors.iter().for_each(|&next| arriving[next as usize].add(lanes));
                if !sweep {
                    touched.extend_from_slice(neighbors);
                }
            }
            if sweep {
                touched.extend(0..nodes as Node);
            }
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
