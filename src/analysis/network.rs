//! Where words stand in the whole graph: their closeness, and the steps between them.
//!
//! Both need a search from every probe. Those run 256 at a time, and the groups run in parallel.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde::Serialize;

use crate::budget::Budget;
use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Place};
use crate::graph::adjacency::Adjacency;
use crate::graph::multi_source::{LANES, MultiSourceBfs};
use crate::progress::Counter;
use crate::threads::for_each_in_parallel;
use crate::{Error, Index, Progress, Result};

const MAX_MATRIX_PROBES: usize = 10_000;
const NO_LADDER: u32 = u32::MAX;

/// In the units of a [`Budget`].
const WORK_FOR_A_WORD_AND_SOURCE: usize = 3;
const WORK_FOR_A_CELL: usize = 30;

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
        #[derive(Serialize)]
        struct Object<'a> {
            words: &'a [String],
            steps: Vec<Vec<Option<u32>>>,
        }
        Object { words: &self.words, steps: self.rows().map(Vec::from_iter).collect() }
            .serialize(serializer)
    }
}

/// The probes that are in one component.
struct Group {
    graph: Adjacency,
    /// The node of each probe, and its position among all the probes.
    probes: Vec<(Node, usize)>,
    /// Those nodes, each once, ascending.
    sources: Vec<Node>,
}

/// From one node, the sum of the steps to all others, and the most.
#[derive(Clone, Copy, Default)]
struct Reach {
    total: u64,
    farthest: u32,
}

impl Reach {
    #[inline(always)]
    fn add(&mut self, total: u64, farthest: u32) {
        *self = Reach { total: self.total + total, farthest: self.farthest.max(farthest) };
    }
}

impl Index {
    /// Each probe's place in the graph, or `None` if it is not listed. It uses so many threads, or
    /// else all cores. Reports of progress may come from any thread.
    pub fn network(
        &self,
        probes: &[impl AsRef<str>],
        threads: Option<usize>,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<Vec<Option<Network>>> {
        self.network_within(probes, threads, &progress, &mut Budget::unlimited())
    }

    pub(crate) fn network_within(
        &self,
        probes: &[impl AsRef<str>],
        threads: Option<usize>,
        progress: &(dyn Fn(Progress) + Sync),
        budget: &mut Budget,
    ) -> Result<Vec<Option<Network>>> {
        let groups = self.groups_of(probes, budget)?;
        let counter = counter_for(&groups, progress);
        let reaches = Vec::from_iter(
            groups.iter().map(|group| Mutex::new(vec![Reach::default(); group.graph.len()])),
        );
        // Steps are the same both ways. So if every word is a source, each word can add up the
        // searches that reach it, and that takes one count of bits in place of a loop over them.
        let sources = Vec::from_iter(groups.iter().map(|group| {
            if 2 * group.sources.len() > group.graph.len() {
                in_clusters(&group.graph)
            } else {
                group.sources.clone()
            }
        }));
        let batches = (0..groups.len())
            .flat_map(|group| sources[group].chunks(LANES).map(move |batch| (group, batch)));
        for_each_in_parallel(
            threads,
            batches.collect(),
            |searches: &mut MultiSourceBfs, (group, batch)| {
                let graph = &groups[group].graph;
                let mut found = vec![Reach::default(); graph.len()];
                if sources[group].len() == graph.len() {
                    searches.run(graph, batch.iter().copied(), |steps, node, lanes| {
                        found[node as usize]
                            .add(u64::from(steps) * u64::from(lanes.count()), steps);
                    });
                } else {
                    let mut by_lane = [Reach::default(); LANES];
                    searches.run(graph, batch.iter().copied(), |steps, _, lanes| {
                        lanes.for_each(|lane| by_lane[lane].add(steps.into(), steps))
                    });
                    batch
                        .iter()
                        .zip(by_lane)
                        .for_each(|(&source, reach)| found[source as usize] = reach);
                }
                let mut all = reaches[group].lock().expect("no thread panics");
                all.iter_mut()
                    .zip(found)
                    .for_each(|(sum, more)| sum.add(more.total, more.farthest));
                counter.add(
                    (batch.len() * graph.len() * groups[group].sources.len() / sources[group].len())
                        as u64,
                );
            },
        )?;

        let mut network = vec![None; probes.len()];
        for (Group { graph, probes, .. }, reaches) in groups.iter().zip(reaches) {
            let reaches = reaches.into_inner().expect("no thread panics");
            for &(node, position) in probes {
                let reach = Some(reaches[node as usize]).filter(|_| graph.len() > 1);
                network[position] = Some(Network {
                    degree: graph.of(node).len(),
                    component_words: graph.len(),
                    closeness: reach.map(|reach| (graph.len() - 1) as f64 / reach.total as f64),
                    eccentricity: reach.map(|reach| reach.farthest as usize),
                });
            }
        }
        Ok(network)
    }

    /// The steps between every two of up to 10,000 probes. Threads and progress are as for
    /// [`Index::network`].
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let matrix = word_ladder::Index::english().distance_matrix(&["cold", "warm"], None, |_| {})?;
    /// assert!(matrix.rows().flatten().eq([0, 4, 4, 0].map(Some)));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn distance_matrix(
        &self,
        probes: &[impl AsRef<str>],
        threads: Option<usize>,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<DistanceMatrix> {
        self.matrix_within(probes, threads, &progress, &mut Budget::unlimited())
    }

    pub(crate) fn matrix_within(
        &self,
        probes: &[impl AsRef<str>],
        threads: Option<usize>,
        progress: &(dyn Fn(Progress) + Sync),
        budget: &mut Budget,
    ) -> Result<DistanceMatrix> {
        let size = probes.len();
        if size > MAX_MATRIX_PROBES {
            return Err(Error::TooLarge { limit: "10,000 probes in a matrix" });
        }
        budget.spend((size * size).saturating_mul(WORK_FOR_A_CELL));
        let groups = self.groups_of(probes, budget)?;
        let counter = counter_for(&groups, progress);
        let steps = Mutex::new(vec![NO_LADDER; size * size]);
        let batches = groups
            .iter()
            .flat_map(|group| group.sources.chunks(LANES).map(move |batch| (group, batch)));
        for_each_in_parallel(
            threads,
            batches.collect(),
            |searches: &mut MultiSourceBfs, (group, batch)| {
                // A row of 256 for each probe's node, and none for the other nodes.
                let mut row_of = vec![u32::MAX; group.graph.len()];
                (0..).zip(&group.sources).for_each(|(row, &node)| row_of[node as usize] = row);
                let mut rows = vec![[NO_LADDER; LANES]; group.sources.len()];
                searches.run(&group.graph, batch.iter().copied(), |steps, node, lanes| {
                    if let Some(row) = rows.get_mut(row_of[node as usize] as usize) {
                        lanes.for_each(|lane| row[lane] = steps);
                    }
                });
                let in_batch = |&(node, position): &(Node, usize)| {
                    Some((batch.binary_search(&node).ok()?, position))
                };
                let columns = Vec::from_iter(group.probes.iter().filter_map(in_batch));
                let mut steps = steps.lock().expect("no thread panics");
                for &(node, position) in &group.probes {
                    let row = &rows[row_of[node as usize] as usize];
                    columns
                        .iter()
                        .for_each(|&(lane, column)| steps[position * size + column] = row[lane]);
                }
                counter.add((batch.len() * group.graph.len()) as u64);
            },
        )?;
        let words = probes.iter().map(|probe| self.probe_name(probe.as_ref())).collect();
        Ok(DistanceMatrix { words, steps: steps.into_inner().expect("no thread panics") })
    }

    /// The listed probes by component. Each isolated word is a component of its own.
    fn groups_of(&self, probes: &[impl AsRef<str>], budget: &mut Budget) -> Result<Vec<Group>> {
        let groups = self.read(|file| {
            let (words, mut groups) = (WordMap::new(file)?, BTreeMap::<_, (Place, Vec<_>)>::new());
            for (position, probe) in probes.iter().enumerate() {
                let Some(place) = words.find_typed(probe.as_ref())? else { continue };
                let component = file.component_of(place)?;
                let key = (place.component, if component.len() == 1 { place.ordinal } else { 0 });
                groups.entry(key).or_insert((place, Vec::new())).1.push((place.node, position));
            }
            let group = |(place, probes)| Ok(Group::new(&file.component_of(place)?, probes));
            groups.into_values().map(group).collect::<Result<Vec<_>, _>>()
        })?;
        for Group { graph, sources, .. } in &groups {
            budget.spend(
                graph.len().saturating_mul(sources.len().max(LANES) * WORK_FOR_A_WORD_AND_SOURCE),
            );
        }
        budget.check().map(|()| groups)
    }
}

impl Group {
    fn new(component: &Component, probes: Vec<(Node, usize)>) -> Group {
        let mut sources = Vec::from_iter(probes.iter().map(|&(node, _)| node));
        sources.sort_unstable();
        sources.dedup();
        Group {
            graph: component.nodes().map(|node| component.neighbors(node)).collect(),
            probes,
            sources,
        }
    }
}

fn counter_for<'a>(groups: &[Group], progress: &'a (dyn Fn(Progress) + Sync)) -> Counter<'a> {
    let total = groups.iter().map(|group| group.sources.len() as u64 * group.graph.len() as u64);
    Counter::new("searching the graph", total.sum(), progress)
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
        while let Some(&node) = queue.get(next).filter(|_| order.len() < full) {
            if !std::mem::replace(&mut is_taken[node as usize], true) {
                order.push(node);
            }
            let is_new =
                |&&other: &&Node| std::mem::replace(&mut seen_for[other as usize], seed) != seed;
            queue.extend(graph.of(node).iter().filter(is_new));
            next += 1;
        }
    }
    order
}
