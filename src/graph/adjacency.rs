//! A graph in memory, in compressed sparse rows, for work that passes over it many times.

use crate::format::Node;

/// For each node, a list of nodes.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency {
    /// Node `n` has `arcs[starts[n]..starts[n + 1]]`.
    pub starts: Vec<u32>,
    pub arcs: Vec<Node>,
}

impl Default for Adjacency {
    fn default() -> Self {
        Adjacency { starts: vec![0], arcs: Vec::new() }
    }
}

impl Adjacency {
    /// Adds a node with that list.
    pub fn push(&mut self, list: impl IntoIterator<Item = Node>) {
        self.arcs.extend(list);
        self.starts.push(self.arcs.len() as u32);
    }

    /// The number of nodes.
    #[inline]
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, node: Node) -> &[Node] {
        &self.arcs[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// The nodes in order of how many neighbours each has, so that the processor can predict each loop over those.
    pub fn by_degree(&self) -> Vec<Node> {
        let mut nodes = Vec::from_iter(0..self.len() as Node);
        nodes.sort_by_key(|&node| self.of(node).len());
        nodes
    }

    pub fn lists(&self) -> impl Iterator<Item = &[Node]> {
        (0..self.len() as Node).map(|node| self.of(node))
    }
}

impl<List: IntoIterator<Item = Node>> FromIterator<List> for Adjacency {
    fn from_iter<Lists: IntoIterator<Item = List>>(lists: Lists) -> Self {
        let mut adjacency = Adjacency::default();
        lists.into_iter().for_each(|list| adjacency.push(list));
        adjacency
    }
}
