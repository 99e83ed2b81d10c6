//! Which words a ladder may pass through.

use crate::format::{Component, Node, Place, Rank, Reader};
use crate::words::word_map::WordMap;
use crate::{Damage, Index, Result};

/// Restricts the words *between* the ends of a ladder, which may then be longer.
///
/// ```
/// let filter = word_ladder::Filter::new().avoid(["dot", "pot"]).top(5000);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// As typed, since only an index knows their letters.
    avoid: Vec<String>,
    top: Option<u32>,
    prefer_common: bool,
}

impl Filter {
    /// A filter that allows every word.
    pub fn new() -> Self {
        Filter::default()
    }

    /// Also rules out `words`, which need not be listed.
    #[must_use]
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.avoid.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Allows only words whose rank is at most `rank`, or with `None` any. Needs ranks.
    #[must_use]
    pub fn top(mut self, rank: impl Into<Option<u32>>) -> Self {
        self.top = rank.into();
        self
    }

    /// Of the shortest ladders, keeps those with the least sum of ranks. Needs ranks.
    ///
    /// A word without a rank counts as the number of ranked words plus 1.
    #[must_use]
    pub fn prefer_common(mut self, prefer: bool) -> Self {
        self.prefer_common = prefer;
        self
    }
}

/// A [`Filter`] with its words looked up in one index.
#[derive(Default)]
pub(crate) struct ResolvedFilter {
    /// Sorted.
    avoided: Vec<Place>,
    top: Option<Rank>,
    /// What a word without a rank costs, if common words are preferred.
    pub unranked_cost: Option<u64>,
}

impl ResolvedFilter {
    pub fn new(index: &Index, filter: &Filter) -> Result<ResolvedFilter> {
        let mut resolved = ResolvedFilter { top: filter.top, ..ResolvedFilter::default() };
        if filter.top.is_some() || filter.prefer_common {
            let ranked = index.require_ranks()?;
            resolved.unranked_cost = filter.prefer_common.then_some(u64::from(ranked) + 1);
        }
        index.read(|file| {
            for word in &filter.avoid {
                resolved.avoided.extend(WordMap::new(file)?.find_typed(word)?);
            }
            resolved.avoided.sort_unstable();
            Ok(resolved)
        })
    }

    /// Whether the word at `place` passes.
    pub fn admit(&self, file: Reader, place: Place) -> Result<bool, Damage> {
        Ok(is_within(self.top, file.rank(place.ordinal)?)
            && self.avoided.binary_search(&place).is_err())
    }

    /// The rules for the component with that number, or `None` if all its words pass.
    #[inline]
    pub fn for_component(&self, component: u32) -> Option<ComponentFilter<'_>> {
        let start = self.avoided.partition_point(|place| place.component < component);
        let end = self.avoided.partition_point(|place| place.component <= component);
        (start < end || self.top.is_some())
            .then(|| ComponentFilter { avoided: &self.avoided[start..end], top: self.top })
    }
}

/// The rules for one component.
#[derive(Clone, Copy)]
pub(crate) struct ComponentFilter<'a> {
    avoided: &'a [Place],
    top: Option<Rank>,
}

impl ComponentFilter<'_> {
    #[inline]
    pub fn admits(&self, component: &Component, node: Node) -> bool {
        is_within(self.top, component.rank(node))
            && self.avoided.binary_search_by_key(&node, |place| place.node).is_err()
    }
}

fn is_within(top: Option<Rank>, rank: Rank) -> bool {
    top.is_none_or(|top| (1..=top).contains(&rank))
}
