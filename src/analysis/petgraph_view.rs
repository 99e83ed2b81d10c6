//! The mapped graph, behind petgraph's visit traits.

use petgraph::visit::{
    Data, EdgeCount, GetAdjacencyMatrix, GraphBase, GraphProp, IntoEdgeReferences, IntoEdges,
    IntoEdgesDirected, IntoNeighbors, IntoNeighborsDirected, IntoNodeIdentifiers,
    IntoNodeReferences, NodeCompactIndexable, NodeCount, NodeIndexable, Visitable,
};
use petgraph::{Direction, Undirected};
use std::collections::HashSet;

use crate::format::places::ISOLATED;
use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Ordinal};
use crate::{Damage, Index, Result};

/// An index as an undirected graph, on which petgraph 0.8's algorithms run. Pass it by reference.
///
/// Nodes are the numbers below [`Index::word_count`]. Which word has which number may change
/// between builds, so ask [`Graph::node`] and [`Graph::word`]. The edges stay in the file.
///
/// ```
/// # #[cfg(feature = "english")] {
/// let index = word_ladder::Index::english();
/// let components = petgraph::algo::connected_components(&index.graph()?);
/// assert_eq!(components, index.info()?.components);
/// # }
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Debug)]
pub struct Graph<'a> {
    index: &'a Index,
    /// The first node of each stored component, and last the first node of the isolated words.
    firsts: Vec<u32>,
    /// The isolated words, sorted. They are copied here because the file has them only in its word
    /// map.
    isolated: Vec<(Ordinal, String)>,
}

impl Index {
    /// A view for petgraph. This checks every component, so that using the view cannot fail.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn graph(&self) -> Result<Graph<'_>> {
        self.read(|file| {
            let (mut firsts, mut isolated, mut nodes) = (vec![0], Vec::new(), 0);
            for component in file.components() {
                nodes += component?.len() as u64;
                firsts.push(nodes as u32);
            }
            WordMap::new(file)?.for_each(|word, place| {
                if place.component == ISOLATED {
                    isolated.push((place.ordinal, word.to_owned()));
                }
                file.component_of(place).map(drop)
            })?;
            if nodes + isolated.len() as u64 != self.word_count() as u64 {
                return Err(Damage::Inconsistent("number of words"));
            }
            Ok(Graph { index: self, firsts, isolated })
        })
    }
}

impl Graph<'_> {
    /// The node of `word`, if it is listed.
    pub fn node(&self, word: &str) -> Option<u32> {
        let place = WordMap::new(self.index.file()).ok()?.find_typed(word).ok()??;
        match place.component {
            ISOLATED => {
                let position =
                    self.isolated.binary_search_by_key(&place.ordinal, |isolated| isolated.0);
                Some(self.firsts.last()? + position.ok()? as u32)
            }
            number => Some(self.firsts.get(number as usize - 1)? + place.node),
        }
    }

    /// The word of `node`, if there is such a node.
    pub fn word(&self, node: u32) -> Option<&str> {
        match self.locate(node) {
            Some((component, first)) => Some(component.word(node - first)),
            None => self
                .isolated
                .get(node.checked_sub(*self.firsts.last()?)? as usize)
                .map(|(_, word)| &**word),
        }
    }

    /// The stored component that holds `node`, and its first node.
    fn locate(&self, node: u32) -> Option<(Component<'_>, Node)> {
        let number = self.firsts.partition_point(|&first| first <= node);
        Some((self.index.file().component(number as u32).ok()?, self.firsts[number - 1]))
    }
}

type Each<'a, Item> = Box<dyn Iterator<Item = Item> + 'a>;
type Edge = (u32, u32, &'static ());

impl GraphBase for Graph<'_> {
    type NodeId = u32;
    type EdgeId = (u32, u32);
}

impl GraphProp for Graph<'_> {
    type EdgeType = Undirected;
}

impl Data for Graph<'_> {
    type NodeWeight = ();
    type EdgeWeight = ();
}

impl NodeCount for Graph<'_> {
    fn node_count(&self) -> usize {
        self.index.word_count()
    }
}

impl EdgeCount for Graph<'_> {
    fn edge_count(&self) -> usize {
        self.index.edge_count()
    }
}

impl NodeIndexable for Graph<'_> {
    fn node_bound(&self) -> usize {
        self.index.word_count()
    }

    fn to_index(&self, node: u32) -> usize {
        node as usize
    }

    fn from_index(&self, position: usize) -> u32 {
        position as u32
    }
}

impl NodeCompactIndexable for Graph<'_> {}

impl GetAdjacencyMatrix for Graph<'_> {
    /// A matrix would be far larger than the index, and a word has few neighbours to look through.
    type AdjMatrix = ();

    fn adjacency_matrix(&self) {}

    fn is_adjacent(&self, (): &(), node: u32, other: u32) -> bool {
        self.neighbors(node).any(|next| next == other)
    }
}

impl Visitable for Graph<'_> {
    /// A set, since a search stays within one component, and most are tiny.
    type Map = HashSet<u32>;

    fn visit_map(&self) -> Self::Map {
        HashSet::new()
    }

    fn reset_map(&self, map: &mut Self::Map) {
        map.clear();
    }
}

impl IntoNodeIdentifiers for &Graph<'_> {
    type NodeIdentifiers = std::ops::Range<u32>;

    fn node_identifiers(self) -> Self::NodeIdentifiers {
        0..self.index.word_count() as u32
    }
}

impl<'a> IntoNodeReferences for &'a Graph<'_> {
    type NodeRef = (u32, ());
    type NodeReferences = Each<'a, (u32, ())>;

    fn node_references(self) -> Self::NodeReferences {
        Box::new(self.node_identifiers().map(|node| (node, ())))
    }
}

impl<'a> IntoNeighbors for &'a Graph<'_> {
    type Neighbors = Each<'a, u32>;

    fn neighbors(self, node: u32) -> Self::Neighbors {
        Box::new(self.locate(node).into_iter().flat_map(move |(component, first)| {
            component.neighbors(node - first).map(move |next| first + next)
        }))
    }
}

impl<'a> IntoNeighborsDirected for &'a Graph<'_> {
    type NeighborsDirected = Each<'a, u32>;

    fn neighbors_directed(self, node: u32, _: Direction) -> Self::NeighborsDirected {
        self.neighbors(node)
    }
}

impl<'a> IntoEdgeReferences for &'a Graph<'_> {
    type EdgeRef = Edge;
    type EdgeReferences = Each<'a, Edge>;

    fn edge_references(self) -> Self::EdgeReferences {
        let arcs = self.node_identifiers().flat_map(|node| self.edges(node));
        Box::new(arcs.filter(|(node, next, _)| node < next))
    }
}

impl<'a> IntoEdges for &'a Graph<'_> {
    type Edges = Each<'a, Edge>;

    fn edges(self, node: u32) -> Self::Edges {
        Box::new(self.neighbors(node).map(move |next| (node, next, &())))
    }
}

impl<'a> IntoEdgesDirected for &'a Graph<'_> {
    type EdgesDirected = Each<'a, Edge>;

    fn edges_directed(self, node: u32, direction: Direction) -> Self::EdgesDirected {
        match direction {
            Direction::Outgoing => self.edges(node),
            Direction::Incoming => {
                Box::new(self.neighbors(node).map(move |next| (next, node, &())))
            }
        }
    }
}
