//! The longest shortest ladder, without a search from every word.
//!
//! A word's *eccentricity* is the distance to the word farthest from it. One search
//! from a word of eccentricity `r` bounds every other's: at distance `d`, the eccentricity is at most `r + d`,
//! and at least `d` and `r - d`. On a real dictionary a few dozen searches rule out every word
//! but the record's holder.

use std::cmp::Reverse;

use crate::format::Node;
use crate::graph::adjacency::Adjacency;
use crate::graph::multi_source::{LANES, Lanes, MultiSourceBfs};

const UNREACHED: u32 = u32::MAX;

/// After this many single searches the bounds are not biting, as in a graph where all words
/// are alike, and the rest go [`LANES`] at a time.
const PATIENCE: usize = 64;

/// The record so far.
#[derive(Default)]
pub(super) struct Longest {
    pub ladder: Vec<String>,
}

impl Longest {
    pub fn new(word: &str) -> Self {
        Longest { ladder: vec![word.into()] }
    }

    /// Whether a ladder of `steps` from `start` would take the record.
    fn is_beaten_by(&self, steps: u32, start: &str) -> bool {
        let record = self.ladder.first().map(|first| (self.ladder.len() - 1, Reverse(&**first)));
        Some((steps as usize, Reverse(start))) > record
    }

    pub fn merge(&mut self, other: &Longest) {
        if let [start, rest @ ..] = &other.ladder[..]
            && self.is_beaten_by(rest.len() as u32, start)
        {
            self.ladder.clone_from(&other.ladder);
        }
    }

    /// Lets a connected graph try for the record. `report` hears how many words are settled.
    pub fn search_graph(
        &mut self,
        words: &[&str],
        graph: &Adjacency,
        report: &mut dyn FnMut(usize),
    ) {
        let most = words.len() as u32 - 1;
        let mut open: Vec<_> = (0..=most).map(|node| Bounds { node, least: 0, most }).collect();
        let mut searches = MultiSourceBfs::default();
        for round in 0.. {
            open.retain(|bounds| self.is_beaten_by(bounds.most, words[bounds.node as usize]));
            report(words.len() - open.len());
            if open.is_empty() {
                return;
            }
            let source = if round >= PATIENCE {
                let batch = open.split_off(open.len().saturating_sub(LANES));
                most_eccentric(&mut searches, graph, &batch)
            } else if round % 2 == 0 {
                // A central word lowers the others' upper bounds, and a remote one raises the record.
                let central =
                    |bounds: &&Bounds| (bounds.least, Reverse(graph.of(bounds.node).len()));
                open.iter().min_by_key(central).map_or(0, |bounds| bounds.node)
            } else {
                open.iter()
                    .min_by_key(|bounds| Reverse(bounds.most))
                    .map_or(0, |bounds| bounds.node)
            };

            let (distances, eccentricity) = search(graph, source);
            for bounds in &mut open {
                let distance = distances[bounds.node as usize].min(eccentricity);
                bounds.most = bounds.most.min(eccentricity + distance);
                bounds.least = bounds.least.max(distance).max(eccentricity - distance);
            }
            open.retain(|bounds| bounds.node != source);
            if self.is_beaten_by(eccentricity, words[source as usize]) {
                let target =
                    distances.iter().position(|&distance| distance == eccentricity).unwrap_or(0);
                let ladder = first_ladder(graph, source, target as Node);
                self.ladder = ladder.map(|node| words[node as usize].to_owned()).collect();
            }
        }
    }
}

/// What is known of one word's eccentricity.
struct Bounds {
    node: Node,
    least: u32,
    most: u32,
}

/// Every node's distance from `source`, and the greatest of them.
fn search(graph: &Adjacency, source: Node) -> (Vec<u32>, u32) {
    let mut distances = vec![UNREACHED; graph.len()];
    distances[source as usize] = 0;
    let (mut queue, mut expanded, mut eccentricity) = (vec![source], 0, 0);
    while let Some(&node) = queue.get(expanded) {
        eccentricity = distances[node as usize];
        for &next in graph.of(node) {
            if distances[next as usize] == UNREACHED {
                distances[next as usize] = eccentricity + 1;
                queue.push(next);
            }
        }
        expanded += 1;
    }
    (distances, eccentricity)
}

/// The first node of `batch` that has the greatest eccentricity.
fn most_eccentric(searches: &mut MultiSourceBfs, graph: &Adjacency, batch: &[Bounds]) -> Node {
    let (mut deepest, mut still_going) = (0, Lanes::default());
    searches.run(graph, batch.iter().map(|bounds| bounds.node), |distance, _, lanes| {
        if distance > deepest {
            (deepest, still_going) = (distance, Lanes::default());
        }
        still_going.add(lanes);
    });
    batch[still_going.first().unwrap_or(0)].node
}

fn first_ladder(graph: &Adjacency, start: Node, target: Node) -> impl Iterator<Item = Node> {
    let (distances, _) = search(graph, target);
    std::iter::successors(Some(start), move |&node| {
        let is_closer = |next: &Node| distances[*next as usize] < distances[node as usize];
        graph.of(node).iter().copied().find(is_closer)
    })
}
