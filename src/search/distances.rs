//! Every word that reaches one target.

use crate::words::word_map::WordMap;
use crate::{Result, Searcher, normalize};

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
    pub fn distances(&self, to: &str) -> Result<Vec<Distance>> {
        let to = normalize(to);
        self.index.read(|file| {
            let Some(target) = WordMap::new(file)?.find(&to)? else { return Ok(Vec::new()) };
            let component = file.component_of(target)?;
            let gate = self.rules.for_component(target.component);

            let mut distances = vec![Distance { word: to, length: 1 }];
            let mut seen = vec![false; component.len()];
            seen[target.node as usize] = true;
            let (mut level, mut length) = (vec![target.node], 1);
            while !level.is_empty() {
                level = (level.into_iter().flat_map(|node| component.neighbors(node)))
                    .filter(|&node| !std::mem::replace(&mut seen[node as usize], true))
                    .collect();
                level.sort_unstable();
                length += 1;
                let words = level.iter().map(|&node| component.word(node).to_owned());
                distances.extend(words.map(|word| Distance { word, length }));
                level.retain(|&node| gate.is_none_or(|gate| gate.admits(&component, node)));
            }
            Ok(distances)
        })
    }
}
