//! Each probe's closeness and eccentricity, from its distances to the rest of its component.

use std::sync::Mutex;

use super::{Group, PHASE, UNPOISONED};
use crate::format::Node;
use crate::graph::adjacency::Adjacency;
use crate::graph::multi_source::{LANES, MultiSourceBfs};
use crate::threads::for_each_in_parallel;
use crate::{Index, Job, Result};

/// A listed word's place in the graph, under the index's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Network {
    /// Its number of neighbours.
    pub degree: usize,
    /// The number of words in its component, itself included.
    pub component_words: usize,
    /// The other words of its component, over the sum of the steps to them. An isolated word has none.
    pub closeness: Option<f64>,
    /// The most steps to a word of its component. An isolated word has none.
    pub eccentricity: Option<usize>,
}

impl Index {
    /// Each probe's place in the graph, or `None` if it is not listed.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn network(
        &self,
        probes: &[impl AsRef<str>],
        job: &mut Job,
    ) -> Result<Vec<Option<Network>>> {
        let surveys = Vec::from_iter(self.groups_of(probes, job)?.into_iter().map(Survey::new));
        let total = surveys.iter().map(|survey| survey.group.distances_from(&survey.sources)).sum();
        let counter = job.counter(PHASE, total);
        let batches = surveys
            .iter()
            .flat_map(|survey| survey.sources.chunks(LANES).map(move |batch| (survey, batch)));
        for_each_in_parallel(job.threads, batches.collect(), |searches, (survey, batch)| {
            survey.search(searches, batch);
            counter.add(survey.group.distances_from(batch));
        })?;

        let mut network = vec![None; probes.len()];
        for Survey { group, reaches, .. } in surveys {
            let reaches = reaches.into_inner().expect(UNPOISONED);
            for &(node, position) in &group.probes {
                network[position] = Some(describe(&group.graph, node, reaches[node as usize]));
            }
        }
        Ok(network)
    }
}

fn describe(graph: &Adjacency, node: Node, reach: Reach) -> Network {
    let others = graph.len() - 1;
    Network {
        degree: graph.of(node).len(),
        component_words: graph.len(),
        closeness: (others > 0).then(|| others as f64 / reach.total as f64),
        eccentricity: (others > 0).then_some(reach.farthest as usize),
    }
}

/// The sum and the maximum of one node's distances to others.
#[derive(Clone, Copy, Default)]
struct Reach {
    total: u64,
    farthest: u32,
}

impl Reach {
    /// Counts so many nodes at that distance.
    #[inline(always)]
    fn see(&mut self, steps: u32, nodes: u32) {
        self.merge(Reach { total: u64::from(steps) * u64::from(nodes), farthest: steps });
    }

    #[inline(always)]
    fn merge(&mut self, other: Reach) {
        self.total += other.total;
        self.farthest = self.farthest.max(other.farthest);
    }
}

/// The searches of one component, and what they have found so far.
struct Survey {
    group: Group,
    /// The probes' nodes, or if those are most of the component, all its nodes.
    sources: Vec<Node>,
    /// By node.
    reaches: Mutex<Vec<Reach>>,
}

impl Survey {
    fn new(group: Group) -> Survey {
        let is_most = 2 * group.sources.len() > group.graph.len();
        let sources = if is_most { in_clusters(&group.graph) } else { group.sources.clone() };
        Survey { reaches: Mutex::new(vec![Reach::default(); group.graph.len()]), sources, group }
    }

    /// Searches from one batch of the sources.
    fn search(&self, searches: &mut MultiSourceBfs, batch: &[Node]) {
        let (graph, sources) = (&self.group.graph, batch.iter().copied());
        if self.sources.len() == graph.len() {
            // Distance is symmetric. So if every node is a source, a node can add up the searches
            // that reach it, which takes one population count in place of a loop over the bits.
            let mut by_node = vec![Reach::default(); graph.len()];
            searches.run(graph, sources, |steps, node, lanes| {
                by_node[node as usize].see(steps, lanes.count());
            });
            self.record((0..).zip(by_node));
        } else {
            let mut by_lane = [Reach::default(); LANES];
            searches.run(graph, sources.clone(), |steps, _, lanes| {
                lanes.for_each(|lane| by_lane[lane].see(steps, 1));
            });
            self.record(sources.zip(by_lane));
        }
    }

    fn record(&self, found: impl Iterator<Item = (Node, Reach)>) {
        let mut reaches = self.reaches.lock().expect(UNPOISONED);
        for (node, reach) in found {
            reaches[node as usize].merge(reach);
        }
    }
}

/// Every node, in an order that keeps neighbours together. Searches from nearby sources reach each
/// word at nearly the same level, so together they take far fewer steps.
fn in_clusters(graph: &Adjacency) -> Vec<Node> {
    let (mut order, mut is_taken) = (Vec::with_capacity(graph.len()), vec![false; graph.len()]);
    let (mut seen_for, mut queue) = (vec![Node::MAX; graph.len()], Vec::new());
    for seed in 0..graph.len() as Node {
        if is_taken[seed as usize] {
            continue;
        }
        // A cluster is the untaken nodes that a breadth-first search from the seed meets first.
        let (full, mut next) = (order.len() + LANES, 0);
        queue.clear();
        queue.push(seed);
        seen_for[seed as usize] = seed;
        while order.len() < full
            && let Some(&node) = queue.get(next)
        {
            if !is_taken[node as usize] {
                is_taken[node as usize] = true;
                order.push(node);
            }
            for &other in graph.of(node) {
                if seen_for[other as usize] != seed {
                    seen_for[other as usize] = seed;
                    queue.push(other);
                }
            }
            next += 1;
        }
    }
    order
}
