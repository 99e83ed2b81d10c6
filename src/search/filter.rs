//! Which words a ladder may pass through.

use serde::{Deserialize, Serialize};

use crate::format::usage::{NodeUsage, Usage};
use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Place, Rank, Reader};
use crate::values::Words;
use crate::{Damage, Error, Index, Result};

/// Restricts the words *between* the ends of a ladder, which may then be longer.
///
/// ```
/// let filter = word_ladder::Filter::new().avoid(["dot", "pot"]).top(5000);
/// ```
///
/// It deserializes from the filter keys of a request, such as `{"avoid": ["dot"], "top": 5000}`.
// Each field is also an option of the commands, and its comment is that option's help.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub struct Filter {
    // As typed, since only an index knows their letters.
    #[cfg_attr(feature = "cli", arg(skip))]
    avoid: Words,
    /// Pass only through words of rank N or better
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    top: Option<u32>,
    /// Pass only through words with at least this Zipf value: 3 is once in a million words, 4 ten times
    #[cfg_attr(feature = "cli", arg(long, value_name = "X", allow_negative_numbers = true))]
    zipf: Option<f64>,
    /// Of the shortest ladders, keep those with the commonest words
    #[cfg_attr(feature = "cli", arg(long))]
    prefer_common: bool,
}

// Only a Zipf value of NaN is unequal to itself, and no searcher accepts one.
impl Eq for Filter {}

impl Filter {
    /// The Zipf value from which most people know a word: once in a million words.
    pub const EVERYDAY_ZIPF: f64 = 3.0;

    /// A filter that allows every word.
    pub fn new() -> Self {
        Filter::default()
    }

    /// Also rules out `words`, which need not be listed.
    #[must_use]
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.avoid.0.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Allows only words whose rank is at most `rank`, or with `None` any. Needs ranks.
    #[must_use]
    pub fn top(mut self, rank: impl Into<Option<u32>>) -> Self {
        self.top = rank.into();
        self
    }

    /// Allows only words whose [Zipf value](Index::zipf) is at least `least`, or with `None` any.
    /// Needs counts. A word without a count does not pass, and nor does an accept-only one.
    #[must_use]
    pub fn zipf(mut self, least: impl Into<Option<f64>>) -> Self {
        self.zipf = least.into();
        self
    }

    /// The same filter, with [`Filter::EVERYDAY_ZIPF`] unless it has a Zipf value already.
    pub(crate) fn or_everyday(&self) -> Filter {
        self.clone().zipf(self.zipf.unwrap_or(Filter::EVERYDAY_ZIPF))
    }

    /// Of the shortest ladders, keeps those with the least sum of ranks. Needs ranks.
    ///
    /// A word without a rank counts as the number of ranked words plus 1.
    #[must_use]
    pub fn prefer_common(mut self, prefer: bool) -> Self {
        self.prefer_common = prefer;
        self
    }

    /// Whether [`Filter::prefer_common`] is on. It has no effect on a natural ladder.
    pub fn prefers_common(&self) -> bool {
        self.prefer_common
    }
}

/// A [`Filter`] with its words looked up in one index.
#[derive(Clone, Default)]
pub(crate) struct ResolvedFilter {
    /// Sorted.
    avoided: Vec<Place>,
    limits: Limits,
    /// What a word without a rank costs, if common words are preferred.
    pub unranked_cost: Option<u64>,
}

/// How rare a word may be.
#[derive(Clone, Copy, Default, PartialEq)]
struct Limits {
    top: Option<Rank>,
    last_class: Option<u32>,
    refuses_accept_only: bool,
}

/// Why a word is being tested. A shortest ladder accepts any legal word. A natural ladder or a
/// suggestion proposes its words, so it must not use an accept-only one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Accepted,
    Proposed,
}

impl Limits {
    #[inline]
    fn for_role(mut self, role: Role) -> Limits {
        self.refuses_accept_only |= role == Role::Proposed;
        self
    }

    #[inline(always)]
    fn allow_rank(&self, rank: Rank) -> bool {
        // Rank 0 means no rank. Subtracting 1 wraps it past any limit, without a branch.
        self.top.is_none_or(|top| rank.wrapping_sub(1) < top)
    }

    #[inline(always)]
    fn allow_usage(&self, usage: Usage) -> bool {
        self.last_class.is_none_or(|last| usage.class().wrapping_sub(1) < last)
            & !(self.refuses_accept_only & usage.is_accept_only())
    }
}

impl ResolvedFilter {
    pub fn new(index: &Index, filter: &Filter) -> Result<ResolvedFilter> {
        let mut resolved = ResolvedFilter::default();
        if filter.top.is_some() || filter.prefer_common {
            let ranked = index.require_ranks()?;
            resolved.limits.top = filter.top;
            resolved.unranked_cost = filter.prefer_common.then_some(u64::from(ranked) + 1);
        }
        if let Some(least) = filter.zipf {
            if !least.is_finite() {
                return Err(Error::bad_option("a Zipf value is a number such as 3 or 3.5"));
            }
            resolved.limits.last_class = Some(index.require_counts()?.last_class(least));
            resolved.limits.refuses_accept_only = true;
        }
        index.read(|file| {
            for word in &filter.avoid.0 {
                resolved.avoided.extend(WordMap::new(file)?.find_typed(word)?);
            }
            resolved.avoided.sort_unstable();
            Ok(resolved)
        })
    }

    /// Whether the word at `place` passes.
    pub fn admits(&self, file: Reader, place: Place, role: Role) -> Result<bool, Damage> {
        let limits = self.limits.for_role(role);
        let rank = if limits.top.is_some() { file.rank(place.ordinal)? } else { 0 };
        let usage =
            if limits.refuses_accept_only { file.usage(place.ordinal)? } else { Usage::default() };
        Ok(limits.allow_rank(rank)
            && limits.allow_usage(usage)
            && self.avoided.binary_search(&place).is_err())
    }

    /// The filter for the component with that number, or `None` if all its words pass.
    #[inline]
    pub fn for_component<'a>(
        &'a self,
        file: Reader<'a>,
        number: u32,
        role: Role,
    ) -> Result<Option<ComponentFilter<'a>>, Damage> {
        let start = self.avoided.partition_point(|place| place.component < number);
        let end = self.avoided.partition_point(|place| place.component <= number);
        let limits = self.limits.for_role(role);
        if start == end && limits == Limits::default() {
            return Ok(None);
        }
        let usage =
            if limits.refuses_accept_only { file.node_usage(number)? } else { NodeUsage::NONE };
        Ok(Some(ComponentFilter { avoided: &self.avoided[start..end], limits, usage }))
    }
}

/// A filter for the nodes of one component.
#[derive(Clone, Copy)]
pub(crate) struct ComponentFilter<'a> {
    avoided: &'a [Place],
    limits: Limits,
    usage: NodeUsage<'a>,
}

impl ComponentFilter<'_> {
    pub fn only_avoids(&self) -> bool {
        self.limits == Limits::default()
    }

    #[inline(always)]
    pub fn admits(&self, component: &Component, node: Node) -> bool {
        self.rank_test(component).is_none_or(|passes| passes(node))
            & self.usage_test().is_none_or(|passes| passes(node))
            & self.avoid_test().is_none_or(|passes| passes(node))
    }

    /// One of the three tests that a node must pass, if it applies. A search runs each test over
    /// many nodes in turn, which is faster than running all three on each node.
    #[inline(always)]
    pub fn rank_test(self, component: &Component) -> Option<impl Fn(Node) -> bool> {
        self.limits.top.map(|_| move |node| self.limits.allow_rank(component.rank(node)))
    }

    #[inline(always)]
    pub fn usage_test(self) -> Option<impl Fn(Node) -> bool> {
        let passes = move |node| self.limits.allow_usage(self.usage.of(node));
        self.limits.refuses_accept_only.then_some(passes)
    }

    #[inline(always)]
    pub fn avoid_test(self) -> Option<impl Fn(Node) -> bool> {
        let passes =
            move |node| self.avoided.binary_search_by_key(&node, |place| place.node).is_err();
        (!self.avoided.is_empty()).then_some(passes)
    }
}
