//! Estimates what a query in one component would cost under each guide, from a sample of queries.
//!
//! A cost is a count of work, in units of about a nanosecond. No clock is read, so the same words
//! always give the same plan.

use crate::format::Node;
use crate::graph::adjacency::Adjacency;
use crate::graph::bfs::Bfs;

/// How many words are searched from. Every pair of them is a sample query.
const SOURCES: usize = 12;

/// A smaller component is not worth sampling, nor labelling.
pub(super) const LEAST_SAMPLED: usize = 256;

const COST_OF_AN_ARC: f64 = 4.0;
const COST_OF_A_TABLE_STEP: f64 = 12.0;
/// The cost of one step of a ladder, for each byte in the average label.
const COST_OF_A_LABEL_BYTE: f64 = 4.0;

/// In a grid-like graph, such as all strings over two letters, shortest ladders fan out widely. No
/// hub is then on many of them, so labels are huge, and a count reads one for each word on the way.
/// The limit is on how many words the shortest ladders of a pair have on each rung, on average.
const WIDEST_FOR_LABELS: usize = 8;

pub(super) struct Estimate {
    pub search: f64,
    pub table: f64,
    pub labels: f64,
    pub label_bytes: u64,
}

impl Estimate {
    /// For a component too small to sample, in which a search meets about half of the arcs.
    pub fn of_small(arcs: usize) -> Estimate {
        let search = COST_OF_AN_ARC * arcs as f64 / 2.0;
        Estimate { search, table: 0.0, labels: f64::INFINITY, label_bytes: u64::MAX }
    }

    pub fn sampled(graph: &Adjacency) -> Estimate {
        let sources: [Node; SOURCES] =
            std::array::from_fn(|n| ((2 * n + 1) * graph.len() / (2 * SOURCES)) as Node);
        let mut search = Bfs::default();
        // The distances from the source before, and for such pairs the words on any shortest ladder and on one.
        let (mut previous, mut on_ladders, mut ladder_words) = (Vec::<u32>::new(), 0, 0);
        // For each source: its distance to the other sources, and how many arcs a search scans to
        // reach each depth.
        let samples = sources.map(|source| {
            let mut arcs_to_depth = vec![0; search.run(graph, source) as usize + 2];
            for &node in search.reached() {
                arcs_to_depth[search.distance(node) as usize + 1] += graph.of(node).len();
            }
            (1..arcs_to_depth.len())
                .for_each(|depth| arcs_to_depth[depth] += arcs_to_depth[depth - 1]);
            let distances =
                Vec::from_iter((0..graph.len() as Node).map(|node| search.distance(node)));
            if let Some(&apart) = previous.get(source as usize) {
                on_ladders += previous
                    .iter()
                    .zip(&distances)
                    .filter(|&(one, other)| one + other == apart)
                    .count();
                ladder_words += apart as usize + 1;
            }
            previous = distances;
            (sources.map(|other| search.distance(other) as usize), arcs_to_depth)
        });

        let (mut steps, mut arcs, mut pairs) = (0.0, 0.0, 0.0);
        for (position, (distances, near)) in samples.iter().enumerate() {
            for (&distance, (_, far)) in distances.iter().zip(&samples).take(position) {
                // The two sides of a search meet about where their work together is least.
                arcs += (0..=distance)
                    .map(|depth| near[depth] + far[distance - depth])
                    .min()
                    .unwrap_or(0) as f64;
                (steps, pairs) = (steps + distance as f64, pairs + 1.0);
            }
        }
        let (words, steps) = (graph.len() as f64, steps / pairs);
        // A label grows with the width of the graph. This fits 65 real components within a factor of 2.
        let label_len = 3.2 * words.sqrt() * (graph.arcs.len() as f64 / words) / steps;
        Estimate {
            search: COST_OF_AN_ARC * arcs / pairs,
            table: COST_OF_A_TABLE_STEP * steps,
            labels: if on_ladders > WIDEST_FOR_LABELS * ladder_words {
                f64::INFINITY
            } else {
                COST_OF_A_LABEL_BYTE * steps * label_len
            },
            label_bytes: (words * label_len) as u64,
        }
    }
}
