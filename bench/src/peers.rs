//! Graph libraries. Each gets a hash map from word to node, and a graph for each component, so
//! that its per-query tables are small and "no ladder" is a comparison.

use std::rc::Rc;

use anyhow::ensure;
use petgraph::algo::{astar, bidirectional_dijkstra};
use petgraph::graph::{NodeIndex, UnGraph};
use rustc_hash::FxHashMap;

use crate::contender::Contender;
use crate::dictionary::{Dictionary, Pair};
use crate::timing::timed;

/// Contraction hierarchies take too long to prepare for lists much larger than this.
const MAX_WORDS_TO_CONTRACT: usize = 100_000;

struct Graphs {
    /// Each word's component and node.
    places: FxHashMap<&'static str, (u32, u32)>,
    /// Each component's first word and graph.
    components: Vec<(usize, UnGraph<(), ()>)>,
}

impl Graphs {
    fn new(dictionary: &Dictionary) -> Graphs {
        let (mut places, mut components) = (FxHashMap::default(), Vec::new());
        for (component, ends) in (0..).zip(dictionary.component_starts.windows(2)) {
            let mut graph = UnGraph::default();
            for word in ends[0]..ends[1] {
                let node = graph.add_node(());
                places.insert(dictionary.words[word as usize], (component, word - ends[0]));
                for &earlier in dictionary.neighbors(word).iter().filter(|&&other| other < word) {
                    graph.add_edge(node, (earlier - ends[0]).into(), ());
                }
            }
            components.push((ends[0] as usize, graph));
        }
        Graphs { places, components }
    }

    /// The component of both words, and their nodes, if they share one.
    fn locate(&self, from: &str, to: &str) -> Option<(usize, NodeIndex, NodeIndex)> {
        let (from, to) = (self.places[from], self.places[to]);
        (from.0 == to.0).then(|| (from.0 as usize, from.1.into(), to.1.into()))
    }
}

pub fn all(dictionary: &Dictionary, with_slow: bool) -> Vec<Contender<'_>> {
    let graphs = Rc::new(Graphs::new(dictionary));
    let mut contenders = Vec::new();
    if with_slow && dictionary.words.len() <= MAX_WORDS_TO_CONTRACT {
        contenders.push(contraction_hierarchies(dictionary, graphs.clone()));
    }
    contenders.extend([dijkstra(graphs.clone()), a_star(dictionary, graphs)]);
    contenders
}

fn a_star(dictionary: &Dictionary, graphs: Rc<Graphs>) -> Contender<'_> {
    Contender::with_ladder("petgraph astar", false, dictionary, move |from, to, ladder| {
        let Some((component, start, target)) = graphs.locate(from, to) else { return };
        let (first, graph) = &graphs.components[component];
        let goal = dictionary.coded[first + target.index()];
        let letters_wrong = |node: NodeIndex| {
            dictionary.coded[first + node.index()].iter().zip(goal).filter(|(a, b)| a != b).count()
                as u32
        };
        if let Some((_, path)) = astar(graph, start, |node| node == target, |_| 1, letters_wrong) {
            ladder
                .extend(path[1..].iter().rev().map(|node| dictionary.words[first + node.index()]));
        }
    })
}

/// It gives only a length, so it does less than the others.
fn dijkstra(graphs: Rc<Graphs>) -> Contender<'static> {
    let name = "petgraph bidirectional_dijkstra";
    let trial = move |pair: &Pair| {
        let (steps, time) = timed(|| {
            let (component, start, target) = graphs.locate(&pair.from, &pair.to)?;
            bidirectional_dijkstra(&graphs.components[component].1, start, target, |_| 1u32)
        });
        ensure!(steps.unwrap_or(0) as usize == pair.ladder.matches(' ').count(), "{name} is wrong");
        Ok(time)
    };
    Contender::new(name, false, trial)
}

fn contraction_hierarchies(dictionary: &Dictionary, graphs: Rc<Graphs>) -> Contender<'_> {
    let prepare = |(_, graph): &(usize, UnGraph<(), ()>)| {
        (graph.edge_count() > 0).then(|| {
            let mut input = fast_paths::InputGraph::new();
            for edge in graph.raw_edges() {
                input.add_edge_bidir(edge.source().index(), edge.target().index(), 1);
            }
            input.freeze();
            let prepared = fast_paths::prepare(&input);
            (fast_paths::create_calculator(&prepared), prepared)
        })
    };
    let mut prepared: Vec<_> = graphs.components.iter().map(prepare).collect();
    Contender::with_ladder("fast_paths", false, dictionary, move |from, to, ladder| {
        let Some((component, start, target)) = graphs.locate(from, to) else { return };
        let Some((calculator, graph)) = &mut prepared[component] else { return };
        let first = graphs.components[component].0;
        if let Some(path) = calculator.calc_path(graph, start.index(), target.index()) {
            ladder.extend(
                path.get_nodes()[1..].iter().rev().map(|node| dictionary.words[first + node]),
            );
        }
    })
}
