//! Sorts words into components, and numbers them within each.

use petgraph::unionfind::UnionFind;

use crate::format::places::ISOLATED;
use crate::format::{Node, Ordinal, Place};
use crate::graph::adjacency::Adjacency;

pub(super) struct Components {
    /// By ordinal, the word's component and its node there.
    places: Vec<(u32, Node)>,
    /// The ordinals in each component of two or more words, in the order of their first words.
    pub members: Adjacency,
}

impl Components {
    pub fn find(graph: &Adjacency) -> Self {
        let mut sets = UnionFind::<Ordinal>::new(graph.len());
        for (word, neighbors) in (0..).zip(graph.lists()) {
            for &earlier in neighbors.iter().take_while(|&&other| other < word) {
                sets.union(word, earlier);
            }
        }

        // Components are numbered in the order of their first words. The root of each union-find
        // set holds that number in its entry of `places`.
        let mut places = vec![(ISOLATED, 0); graph.len()];
        let mut sizes = vec![0];
        for word in (0..graph.len() as Ordinal).filter(|&word| !graph.of(word).is_empty()) {
            let (number, _) = &mut places[sets.find_mut(word) as usize];
            if *number == ISOLATED {
                *number = sizes.len() as u32;
                sizes.push(0);
            }
            let number = *number;
            places[word as usize] = (number, sizes[number as usize]);
            sizes[number as usize] += 1;
        }

        let mut starts = sizes;
        for number in 1..starts.len() {
            starts[number] += starts[number - 1];
        }
        let mut ordinals = vec![0; starts[starts.len() - 1] as usize];
        for (word, &(number, node)) in (0..).zip(&places).filter(|(_, place)| place.0 != ISOLATED) {
            ordinals[(starts[number as usize - 1] + node) as usize] = word;
        }
        Components { places, members: Adjacency { starts, arcs: ordinals } }
    }

    /// The ordinals in each component of two or more words.
    pub fn members(&self) -> impl Iterator<Item = &[Ordinal]> {
        self.members.lists()
    }

    pub fn isolated_words(&self) -> usize {
        self.places.len() - self.members.arcs.len()
    }

    /// Every word's place, by ordinal.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        (0..).zip(&self.places).map(|(ordinal, &(component, node))| Place {
            component,
            node,
            ordinal,
        })
    }

    /// The neighbours of `word` as nodes of its component. They ascend, as the ordinals do.
    pub fn neighbors(
        &self,
        graph: &Adjacency,
        word: Ordinal,
    ) -> impl ExactSizeIterator<Item = Node> {
        graph.of(word).iter().map(|&other| self.places[other as usize].1)
    }

    /// The graph of the component that has those members.
    pub fn graph_of(&self, graph: &Adjacency, members: &[Ordinal]) -> Adjacency {
        members.iter().map(|&word| self.neighbors(graph, word)).collect()
    }
}
