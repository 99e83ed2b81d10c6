//! The longest shortest ladder, without a search from every word.
//!
//! A word's *eccentricity* is the distance to the word farthest from it. One search from a word
//! of eccentricity `e` bounds every other's: at distance `d`, it is at most `e + d`, and at least
//! `d` and `e - d`. On a real dictionary a few dozen searches rule out every word but the one
//! that starts the longest ladder.

use std::borrow::Cow;
use std::cmp::Reverse;

use crate::format::Node;
use crate::graph::adjacency::Adjacency;
use crate::graph::bfs::Bfs;
use crate::graph::multi_source::{LANES, Lanes, MultiSourceBfs};

/// After this many single searches the bounds are evidently ruling out too little, as happens when
/// the graph is very regular. The remaining words are then searched [`LANES`] at a time.
const MAX_SINGLE_SEARCHES: usize = 64;

/// In the units of a [`crate::Job`]'s work. A batch of searches costs about as much as several alone.
const WORK_FOR_AN_ARC: usize = 4;
const PASSES_FOR_A_BATCH: usize = 8;

/// The longest ladder found so far.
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

    /// Searches a connected graph for a ladder that beats the record. `report` is called with the
    /// number of words that have been searched or ruled out, and the work of the next search. It says
    /// whether to go on.
    pub fn search_graph(
        &mut self,
        words: &[Cow<str>],
        graph: &Adjacency,
        report: &mut dyn FnMut(usize, usize) -> bool,
    ) {
        let most = words.len() as u32 - 1;
        let mut open: Vec<_> = (0..=most).map(|node| Bounds { node, least: 0, most }).collect();
        let (mut search, mut searches) = (Bfs::default(), MultiSourceBfs::default());
        for round in 0.. {
            open.retain(|bounds| self.is_beaten_by(bounds.most, &words[bounds.node as usize]));
            let passes = if round >= MAX_SINGLE_SEARCHES { PASSES_FOR_A_BATCH } else { 1 };
            if !report(
                words.len() - open.len(),
                graph.arcs.len().saturating_mul(passes * WORK_FOR_AN_ARC),
            ) || open.is_empty()
            {
                return;
            }
            let source = if round >= MAX_SINGLE_SEARCHES {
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

            let eccentricity = search.run(graph, source);
            for bounds in &mut open {
                let distance = search.distance(bounds.node).min(eccentricity);
                bounds.most = bounds.most.min(eccentricity + distance);
                bounds.least = bounds.least.max(distance).max(eccentricity - distance);
            }
            open.retain(|bounds| bounds.node != source);
            if self.is_beaten_by(eccentricity, &words[source as usize]) {
                let target = (0..=most).find(|&node| search.distance(node) == eccentricity);
                let ladder = first_ladder(&mut search, graph, source, target.unwrap_or(0));
                self.ladder = ladder.map(|node| words[node as usize].to_string()).collect();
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

fn first_ladder(
    search: &mut Bfs,
    graph: &Adjacency,
    start: Node,
    target: Node,
) -> impl Iterator<Item = Node> {
    search.run(graph, target);
    std::iter::successors(Some(start), move |&node| {
        let is_closer = |next: &Node| search.distance(*next) < search.distance(node);
        graph.of(node).iter().copied().find(is_closer)
    })
}
