//! Builds hub labels by pruned landmark labelling.
//!
//! Each hub in turn searches outward and adds itself to the labels that it reaches, but stops
//! wherever earlier hubs already give the distance. Later hubs therefore get almost nowhere.
//!
//! The hubs of a batch search in parallel, without seeing each other's results. An entry that an
//! earlier hub of the batch covers is then dropped, which leaves exactly what a sequential run
//! would find. So the labels depend only on the order of the hubs, and never on the number of
//! threads.

use std::sync::Mutex;

use rayon::prelude::*;

use super::core;
use super::hub_order::{self, Labeller};
use super::pruned_search::{PrunedSearch, Reached};
use crate::Job;
use crate::format::Node;
use crate::format::labels::Entry;
use crate::graph::adjacency::Adjacency;

struct Labelling<'a> {
    graph: &'a Adjacency,
    labels: Vec<Vec<Entry>>,
    /// The nodes that are hubs so far, in order.
    hubs: Vec<Node>,
    entries: usize,
    most_entries: usize,
    /// One for each thread.
    searches: Vec<Mutex<PrunedSearch>>,
}

const UNPOISONED: &str = "no thread panics while it holds a lock";

/// Builds the labels of each connected graph. A graph gets `None` if a distance is too great to
/// store, or if its labels grow far past `most_bytes`. The graphs are labelled in parallel, since
/// choosing hubs keeps only one core busy.
pub(super) fn build_all(graphs: &[Adjacency], most_bytes: u64, job: &Job) -> Vec<Option<Vec<u8>>> {
    // The hubs triple in each round, and a round takes longer in a larger graph.
    let work = |graph: &Adjacency| graph.len() as u64 * u64::from(graph.len().ilog(3));
    let counter = job.counter("building hub labels", graphs.iter().map(work).sum());
    let build_one = |graph: &Adjacency| {
        let mut rounds = 0..graph.len().ilog(3);
        build(graph, most_bytes, || counter.add(rounds.next().map_or(0, |_| graph.len() as u64)))
    };
    graphs.par_iter().with_max_len(1).map(build_one).collect()
}

fn build(graph: &Adjacency, most_bytes: u64, end_round: impl FnMut()) -> Option<Vec<u8>> {
    // Even after shrinking, real labels take more than a byte for each entry, so the limit on bytes
    // serves as a limit on entries.
    let mut labelling = Labelling::new(graph, most_bytes.try_into().unwrap_or(usize::MAX))?;
    hub_order::label_all(graph, &mut labelling, end_round)?;
    let core = &labelling.hubs[..core::size_for(labelling.entries).min(graph.len())];
    core::shrink_and_write(labelling.labels, core)
}

/// Rebuilds labels from a given order of hubs and size of core, for `verify`. `None` if they are
/// far too large for that core, or a distance is too great.
pub(in crate::compiler) fn in_order(
    graph: &Adjacency,
    hubs: &[Node],
    core_size: usize,
) -> Option<Vec<u8>> {
    // A forged order could otherwise ask for an entry for every pair of words.
    let most_entries = 4 * core::ENTRIES_PER_BYTE * core_size * core_size;
    let mut labelling = Labelling::new(graph, most_entries)?;
    labelling.add_hubs(hubs)?;
    core::shrink_and_write(labelling.labels, hubs.get(..core_size)?)
}

impl<'a> Labelling<'a> {
    fn new(graph: &'a Adjacency, most_entries: usize) -> Option<Self> {
        (graph.len() <= Entry::HUBS).then(|| Labelling {
            graph,
            labels: vec![Vec::new(); graph.len()],
            hubs: Vec::new(),
            entries: 0,
            most_entries,
            searches: (0..rayon::current_num_threads())
                .map(|_| Mutex::new(PrunedSearch::new(graph.len())))
                .collect(),
        })
    }
}

impl Labeller for Labelling<'_> {
    type Distance = u8;

    fn search_from(&mut self, roots: &[Node]) -> Option<Vec<Vec<Reached>>> {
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
            let size =
                (self.hubs.len() / 16).clamp(self.searches.len(), self.searches.len().max(1024));
            let batch = hubs.split_off(..size.min(hubs.len()))?;
            let (first, trees) = (self.hubs.len(), self.search_from(batch)?);
            let of_batch = |label: &[Entry]| {
                label.len() - label.iter().rev().take_while(|entry| entry.hub() >= first).count()
            };
            for (&root, tree) in batch.iter().zip(trees) {
                let Labelling { labels, hubs, entries, searches, .. } = self;
                let rivals = labels[root as usize][of_batch(&labels[root as usize])..].to_vec();
                searches[0].get_mut().expect(UNPOISONED).against(&rivals, |search| {
                    for Reached { node, distance, .. } in tree {
                        let (label, entry) =
                            (&mut labels[node as usize], Entry::new(hubs.len() as Node, distance));
                        if rivals.is_empty() || !search.covers(&label[of_batch(label)..], distance)
                        {
                            label.push(entry);
                            *entries += 1;
                        }
                    }
                });
                hubs.push(root);
            }
            if self.entries > self.most_entries {
                return None;
            }
        }
        Some(())
    }
}
