//! Every word that reaches one target.

use super::resolved_filter::Role;
use crate::format::word_map::WordMap;
use crate::graph::bfs::Bfs;
use crate::{Result, Searcher};

/// A word, and how far it is from a target.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Distance {
    /// The word.
    pub word: String,
    /// The length of its shortest ladder to the target, both ends included.
    pub length: usize,
}

impl Searcher {
    /// The listed words that have a ladder to `to`, by length and then by word.
    ///
    /// The target comes first, so the list is empty only if the target is not listed. A word
    /// that the filter rules out can still start a ladder, so it appears; none passes through it.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn distances(&self, to: &str) -> Result<Vec<Distance>> {
        let to = self.index.lettering().normalize(to);
        self.index.read(|file| {
            let Some(target) = WordMap::new(file)?.find(&to)? else { return Ok(Vec::new()) };
            let component = file.component_of(target)?;
            let filter = self.filter.for_component(file, target.component, Role::Accepted)?;
            let leads_on = |node| {
                node == target.node || filter.is_none_or(|filter| filter.admits(&component, node))
            };

            let mut search = Bfs::default();
            search.start(&component, target.node);
            while !search.advance(&component, leads_on, |_, _| {}).is_empty() {}
            let mut others = search.reached()[1..].to_vec();
            others.sort_unstable_by_key(|&node| (search.distance(node), node));

            let mut distances =
                vec![Distance { word: file.spelling(&to, target)?.into(), length: 1 }];
            distances.extend(others.into_iter().map(|node| Distance {
                word: component.word(node).into(),
                length: search.distance(node) as usize + 1,
            }));
            Ok(distances)
        })
    }
}
