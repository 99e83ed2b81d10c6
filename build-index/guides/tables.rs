//! Fills in distance tables.

use std::sync::Mutex;

use rayon::prelude::*;

use crate::Job;
use crate::compiler::components::Components;
use crate::format::table::write_columns;
use crate::format::{Node, Ordinal};
use crate::graph::adjacency::Adjacency;
use crate::graph::multi_source::{LANES, Lanes, MultiSourceBfs};

/// Fills in the tables. Each job is a component's words and the bytes of its table.
pub(in crate::compiler) fn fill_all(
    jobs: Vec<(&[Ordinal], &mut [u8])>,
    graph: &Adjacency,
    components: &Components,
    job: &Job,
) {
    let total = jobs.iter().map(|(members, _)| (members.len() as u64).pow(2)).sum();
    let counter = job.counter("building distance tables", total);
    let workspaces = Workspaces::default();
    jobs.into_par_iter().for_each(|(members, table)| {
        fill(&components.graph_of(graph, members), table, &workspaces, &|pairs| counter.add(pairs));
    });
}

/// Fills the table of one connected graph. `report` is called with the number of pairs in each
/// finished block.
pub(in crate::compiler) fn fill(
    graph: &Adjacency,
    table: &mut [u8],
    workspaces: &Workspaces,
    report: &(dyn Fn(u64) + Sync),
) {
    let table = Mutex::new(table);
    (0..graph.len().div_ceil(LANES)).into_par_iter().for_each(|position| {
        let own = rayon::current_thread_index().unwrap_or(0) % workspaces.0.len();
        let mut block = workspaces.0[own].lock().expect(UNPOISONED);
        let sources = block.search(graph, position * LANES);
        block.write(position * LANES, &mut table.lock().expect(UNPOISONED));
        drop(block);
        report(sources as u64 * graph.len() as u64);
    });
}

const UNPOISONED: &str = "no thread panics while it holds a lock";

/// One block of columns for each thread, which reuses its memory.
pub(in crate::compiler) struct Workspaces(Vec<Mutex<ColumnBlock>>);

impl Default for Workspaces {
    fn default() -> Self {
        Workspaces((0..rayon::current_num_threads()).map(|_| Mutex::default()).collect())
    }
}

/// [`LANES`] columns of a table.
///
/// The searches give each node its distances *from* the sources. Distance is symmetric, so those
/// are also a slice of that node's own row, and nothing needs transposing.
#[derive(Default)]
struct ColumnBlock {
    searches: MultiSourceBfs,
    /// For residues 1 and 2, and each node, the sources whose distance has that residue.
    residues: [Vec<Lanes>; 2],
}

impl ColumnBlock {
    /// Searches from the nodes from `first` on, and returns how many they were.
    fn search(&mut self, graph: &Adjacency, first: usize) -> usize {
        for lanes in &mut self.residues {
            lanes.clear();
            lanes.resize(graph.len(), Lanes::default());
        }
        let sources = first as Node..graph.len().min(first + LANES) as Node;
        self.searches.run(graph, sources.clone(), |distance, node, lanes| {
            if let residue @ 1.. = distance as usize % 3 {
                self.residues[residue - 1][node as usize].add(lanes);
            }
        });
        sources.len()
    }

    fn write(&self, first: usize, table: &mut [u8]) {
        let [ones, twos] = &self.residues;
        write_columns(table, first, ones.iter().zip(twos).map(|(ones, twos)| (ones.0, twos.0)));
    }
}
