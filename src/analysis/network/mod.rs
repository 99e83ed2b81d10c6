//! Where words stand in the whole graph: their closeness, and the steps between them.
//!
//! Both need a breadth-first search from every probe. The probes are grouped by component, each
//! group is searched in batches of 256 sources, and the batches run in parallel.

mod closeness;
mod matrix;

pub use closeness::Network;
pub use matrix::DistanceMatrix;

use std::collections::BTreeMap;

use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Place};
use crate::graph::adjacency::Adjacency;
use crate::graph::multi_source::LANES;
use crate::{Index, Job, Result};

const PHASE: &str = "searching the graph";
const UNPOISONED: &str = "no thread panics while it holds a lock";

/// In the units of a [`Job`]'s work.
const WORK_FOR_A_WORD_AND_SOURCE: usize = 3;

/// The probes that are in one component.
struct Group {
    graph: Adjacency,
    /// The node of each probe, and its position among all the probes.
    probes: Vec<(Node, usize)>,
    /// Those nodes, each once, ascending.
    sources: Vec<Node>,
}

impl Group {
    fn new(component: &Component, probes: Vec<(Node, usize)>) -> Group {
        let mut sources = Vec::from_iter(probes.iter().map(|&(node, _)| node));
        sources.sort_unstable();
        sources.dedup();
        let graph = component.nodes().map(|node| component.neighbors(node)).collect();
        Group { graph, probes, sources }
    }

    /// How many distances a search from each of `sources` finds. Progress is counted in these.
    fn distances_from(&self, sources: &[Node]) -> u64 {
        sources.len() as u64 * self.graph.len() as u64
    }
}

impl Index {
    /// The listed probes by component. Each isolated word is a component of its own.
    ///
    /// The searches are paid for here, so that a request past its budget is refused before any runs.
    fn groups_of(&self, probes: &[impl AsRef<str>], job: &mut Job) -> Result<Vec<Group>> {
        let groups = self.read(|file| {
            let (words, mut groups) = (WordMap::new(file)?, BTreeMap::<_, (Place, Vec<_>)>::new());
            for (position, probe) in probes.iter().enumerate() {
                let Some(place) = words.find_typed(probe.as_ref())? else { continue };
                let is_isolated = file.component_of(place)?.len() == 1;
                let key = (place.component, is_isolated.then_some(place.ordinal));
                groups.entry(key).or_insert((place, Vec::new())).1.push((place.node, position));
            }
            let group = |(place, probes)| Ok(Group::new(&file.component_of(place)?, probes));
            groups.into_values().map(group).collect::<Result<Vec<_>, _>>()
        })?;
        for Group { graph, sources, .. } in &groups {
            let for_a_word = sources.len().max(LANES) * WORK_FOR_A_WORD_AND_SOURCE;
            job.spend(graph.len().saturating_mul(for_a_word));
        }
        job.check()?;
        Ok(groups)
    }
}
