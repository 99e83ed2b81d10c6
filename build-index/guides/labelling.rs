//! Builds hub labels by pruned landmark labelling.
//!
//! Each hub in turn searches outward and adds itself to the labels that it reaches, but stops
//! wherever earlier hubs already give the distance. Later hubs therefore get almost nowhere.
//!
//! The hubs of a batch search side by side, each blind to the others. What one of them finds that an
//! earlier one covers is then dropped, which leaves just what they would have found one at a time.
//! So the labels depend on the order of the hubs alone, and never on the number of threads.

use std::sync::Mutex;

use rayon::prelude::*;

use super::hub_order::Forest;
use super::pruned_search::{PrunedSearch, Reached};
use crate::Progress;
use crate::format::Node;
use crate::format::labels::{self, Entry};
use crate::graph::adjacency::Adjacency;

/// How many branches of sampled trees each word gets, on average, when hubs are chosen.
const SAMPLES: usize = 16;
const FIRST_HUBS: usize = 8;

struct Labelling<'a> {
    graph: &'a Adjacency,
    labels: Vec<Vec<Entry>>,
    hubs: usize,
    bytes: u64,
    most_bytes: u64,
    /// One for each thread.
    searches: Vec<Mutex<PrunedSearch>>,
}

const UNPOISONED: &str = "no thread panics while it holds a lock";

/// The labels of a connected graph, unless they take over `most_bytes` or a distance is too great.
pub(super) fn build(
    graph: &Adjacency,
    most_bytes: u64,
    progress: &(dyn Fn(Progress) + Sync),
) -> Option<Vec<u8>> {
    let mut labelling = Labelling::new(graph, most_bytes)?;
    // Scrambled, so that the first few are a fair sample.
    let mut left = Vec::from_iter(0..graph.len() as Node);
    left.sort_by_key(|node| node.wrapping_mul(0x9e37_79b9));
    let (mut is_hub, rounds) = (vec![false; graph.len()], graph.len().ilog(3).into());
    for round in 0.. {
        progress(Progress { phase: "building hub labels", done: round.min(rounds), total: rounds });
        let (mut forest, mut sampled) = (Forest::new(graph.len()), 0);
        while forest.len() < SAMPLES * graph.len() && sampled < left.len() {
            let roots = &left[sampled..left.len().min(sampled + (sampled / 4).max(4))];
            labelling.search_from(roots)?.iter().for_each(|tree| forest.plant(tree));
            sampled += roots.len();
        }
        // A sample lasts until the hubs have tripled, unless it held every ladder that is left.
        let is_last = sampled == left.len();
        let hubs = forest.choose(
            graph,
            &left,
            if is_last { usize::MAX } else { FIRST_HUBS.max(2 * labelling.hubs) },
        );
        labelling.add_hubs(&hubs)?;
        hubs.iter().for_each(|&hub| is_hub[hub as usize] = true);
        left.retain(|&node| !is_hub[node as usize]);
        if left.is_empty() {
            break;
        }
        let next_unsampled = sampled % left.len();
        left.rotate_left(next_unsampled);
    }
    Some(labels::write(&labelling.labels))
}

/// The labels that the hubs in that order give, under the same conditions as [`build`].
pub(in crate::compiler) fn in_order(
    graph: &Adjacency,
    hubs: &[Node],
    most_bytes: u64,
) -> Option<Vec<u8>> {
    let mut labelling = Labelling::new(graph, most_bytes)?;
    labelling.add_hubs(hubs)?;
    Some(labels::write(&labelling.labels))
}

impl<'a> Labelling<'a> {
    fn new(graph: &'a Adjacency, most_bytes: u64) -> Option<Self> {
        (graph.len() <= Entry::HUBS).then(|| Labelling {
            graph,
            labels: vec![Vec::new(); graph.len()],
            hubs: 0,
            bytes: (Entry::OVERHEAD * graph.len() + labels::OFFSET_LEN) as u64,
            most_bytes: most_bytes.min(u32::MAX.into()),
            searches: (0..rayon::current_num_threads())
                .map(|_| Mutex::new(PrunedSearch::new(graph.len())))
                .collect(),
        })
    }

    fn search_from(&self, roots: &[Node]) -> Option<Vec<Vec<Reached>>> {
        roots
            .par_iter()
            .map(|&root| {
                let own = rayon::current_thread_index().unwrap_or(0) % self.searches.len();
                self.searches[own].lock().expect(UNPOISONED).run(self.graph, &self.labels, root)
            })
            .collect()
    }

    fn add_hubs(&mut self, mut hubs: &[Node]) -> Option<()> {
        while !hubs.is_empty() {
            // Early hubs reach far and would repeat each other's work, so their batches are small.
            let size = (self.hubs / 16).clamp(self.searches.len(), self.searches.len().max(1024));
            let batch = hubs.split_off(..size.min(hubs.len()))?;
            let (first, trees) = (self.hubs, self.search_from(batch)?);
            let of_batch = |label: &[Entry]| {
                label.len() - label.iter().rev().take_while(|entry| entry.hub() >= first).count()
            };
            for (&root, tree) in batch.iter().zip(trees) {
                let Labelling { labels, hubs, bytes, searches, .. } = self;
                let rivals = labels[root as usize][of_batch(&labels[root as usize])..].to_vec();
                searches[0].get_mut().expect(UNPOISONED).against(&rivals, |search| {
                    for Reached { node, distance, .. } in tree {
                        let (label, entry) =
                            (&mut labels[node as usize], Entry::new(*hubs as Node, distance));
                        if rivals.is_empty() || !search.covers(&label[of_batch(label)..], distance)
                        {
                            label.push(entry);
                            *bytes += entry.len() as u64;
                        }
                    }
                });
                *hubs += 1;
            }
            if self.bytes > self.most_bytes {
                return None;
            }
        }
        Some(())
    }
}
