//! The steps between every two probes.

use std::sync::Mutex;

use serde::ser::{Serialize, SerializeStruct};

use super::{Group, PHASE, UNPOISONED};
use crate::format::Node;
use crate::graph::multi_source::{LANES, MultiSourceBfs};
use crate::threads::for_each_in_parallel;
use crate::{Index, Job, Limit, Result};

const MAX_PROBES: usize = 10_000;
const NO_LADDER: u32 = u32::MAX;

/// In the units of a [`Job`]'s work.
const WORK_FOR_A_CELL: usize = 30;

/// The steps between every two of some probes. It serializes as `{"words":[…],"steps":[[…],…]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceMatrix {
    words: Vec<String>,
    steps: Vec<u32>,
}

impl DistanceMatrix {
    /// The probes, normalised, in the order given.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// For each probe, its steps to each probe. There are none without a ladder, or for an unlisted probe.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u32>>> {
        let rows = self.steps.chunks(self.words.len().max(1));
        rows.map(|row| row.iter().map(|&steps| (steps != NO_LADDER).then_some(steps)))
    }
}

impl Serialize for DistanceMatrix {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("DistanceMatrix", 2)?;
        object.serialize_field("words", &self.words)?;
        object.serialize_field("steps", &Rows(self))?;
        object.end()
    }
}

/// Serializes a row at a time, so that no second copy of the matrix is made.
struct Rows<'a>(&'a DistanceMatrix);

impl Serialize for Rows<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(Vec::from_iter))
    }
}

impl Index {
    /// The steps between every two of up to 10,000 probes.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// use word_ladder::{Index, Job};
    ///
    /// let matrix = Index::english().distance_matrix(&["cold", "warm"], &mut Job::new())?;
    /// assert!(matrix.rows().flatten().eq([0, 4, 4, 0].map(Some)));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are too many probes, or the index is damaged.
    pub fn distance_matrix(
        &self,
        probes: &[impl AsRef<str>],
        job: &mut Job,
    ) -> Result<DistanceMatrix> {
        let size = probes.len();
        if size > MAX_PROBES {
            return Err(Limit::MatrixProbes.into());
        }
        job.spend((size * size).saturating_mul(WORK_FOR_A_CELL));
        let groups = self.groups_of(probes, job)?;
        let total = groups.iter().map(|group| group.distances_from(&group.sources)).sum();
        let counter = job.counter(PHASE, total);
        let steps = Mutex::new(vec![NO_LADDER; size * size]);
        let batches = groups
            .iter()
            .flat_map(|group| group.sources.chunks(LANES).map(move |batch| (group, batch)));
        for_each_in_parallel(job.threads, batches.collect(), |searches, (group, batch)| {
            let block = Block::search(searches, group, batch);
            block.copy_into(&mut steps.lock().expect(UNPOISONED), size);
            counter.add(group.distances_from(batch));
        })?;
        let words = probes.iter().map(|probe| self.probe_name(probe.as_ref())).collect();
        Ok(DistanceMatrix { words, steps: steps.into_inner().expect(UNPOISONED) })
    }
}

/// The steps from one batch of a group's sources to all of its sources.
struct Block<'a> {
    group: &'a Group,
    batch: &'a [Node],
    /// By node, the position of its row. For a node that is no probe, that is past the last row.
    row_of: Vec<u32>,
    /// Each row has a cell for each source in the batch.
    rows: Vec<[u32; LANES]>,
}

impl<'a> Block<'a> {
    fn search(searches: &mut MultiSourceBfs, group: &'a Group, batch: &'a [Node]) -> Self {
        let mut row_of = vec![u32::MAX; group.graph.len()];
        for (row, &node) in (0..).zip(&group.sources) {
            row_of[node as usize] = row;
        }
        let mut rows = vec![[NO_LADDER; LANES]; group.sources.len()];
        searches.run(&group.graph, batch.iter().copied(), |steps, node, lanes| {
            if let Some(row) = rows.get_mut(row_of[node as usize] as usize) {
                lanes.for_each(|lane| row[lane] = steps);
            }
        });
        Block { group, batch, row_of, rows }
    }

    /// `matrix` has `size` rows and columns, in the order of all the probes.
    fn copy_into(&self, matrix: &mut [u32], size: usize) {
        let lane_and_column = |&(node, position): &(Node, usize)| {
            Some((self.batch.binary_search(&node).ok()?, position))
        };
        let columns = Vec::from_iter(self.group.probes.iter().filter_map(lane_and_column));
        for &(node, position) in &self.group.probes {
            let row = &self.rows[self.row_of[node as usize] as usize];
            for &(lane, column) in &columns {
                matrix[position * size + column] = row[lane];
            }
        }
    }
}
