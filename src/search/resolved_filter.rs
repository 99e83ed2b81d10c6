//! A filter as the searches use it, with its words looked up in one index.

use super::Filter;
use crate::format::usage::{NodeUsage, Usage};
use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Place, Rank, Reader};
use crate::{Damage, Error, Index, Result};

/// A [`Filter`] with its words looked up in one index.
#[derive(Clone, Default)]
pub(crate) struct ResolvedFilter {
    /// The words to avoid, or if `allows_named`, the only words allowed. Sorted.
    named: Vec<Place>,
    allows_named: bool,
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

    /// The rank is read only if there is a limit on it.
    #[inline(always)]
    fn allow_rank(&self, rank: impl FnOnce() -> Rank) -> bool {
        // Rank 0 means no rank. Subtracting 1 wraps it past any limit, without a branch.
        self.top.is_none_or(|top| rank().wrapping_sub(1) < top)
    }

    /// The usage is read only if it matters. A limit on the class also refuses accept-only words.
    #[inline(always)]
    fn allow_usage(&self, usage: impl FnOnce() -> Usage) -> bool {
        if !self.refuses_accept_only {
            return true;
        }
        let usage = usage();
        self.last_class.is_none_or(|last| usage.class().wrapping_sub(1) < last)
            & !usage.is_accept_only()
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
        if filter.clued && !index.file().has_clues() && filter.also_clued.is_empty() {
            return Err(Error::bad_option(
                "the index has no clues; build it with some, or leave that filter out",
            ));
        }
        index.read(|file| {
            resolved.named = find_all(file, &filter.avoid.0)?;
            if let Some(mut allowed) = filter.allowed_words(file)? {
                allowed.retain(|place| resolved.named.binary_search(place).is_err());
                (resolved.named, resolved.allows_named) = (allowed, true);
            }
            Ok(resolved)
        })
    }

    /// Whether the word at `place` passes.
    pub fn admits(&self, file: Reader, place: Place, role: Role) -> Result<bool, Damage> {
        let limits = self.limits.for_role(role);
        let rank = if limits.top.is_some() { file.rank(place.ordinal)? } else { 0 };
        let usage =
            if limits.refuses_accept_only { file.usage(place.ordinal)? } else { Usage::default() };
        Ok(limits.allow_rank(|| rank)
            && limits.allow_usage(|| usage)
            && self.named.binary_search(&place).is_ok() == self.allows_named)
    }

    /// The filter for the component with that number, or `None` if all its words pass.
    #[inline]
    pub fn for_component<'a>(
        &'a self,
        file: Reader<'a>,
        number: u32,
        role: Role,
    ) -> Result<Option<ComponentFilter<'a>>, Damage> {
        let start = self.named.partition_point(|place| place.component < number);
        let end = self.named.partition_point(|place| place.component <= number);
        let limits = self.limits.for_role(role);
        if start == end && !self.allows_named && limits == Limits::default() {
            return Ok(None);
        }
        let usage =
            if limits.refuses_accept_only { file.node_usage(number)? } else { NodeUsage::NONE };
        Ok(Some(ComponentFilter {
            named: &self.named[start..end],
            allows_named: self.allows_named,
            limits,
            usage,
        }))
    }
}

/// A filter for the nodes of one component.
#[derive(Clone, Copy)]
pub(crate) struct ComponentFilter<'a> {
    named: &'a [Place],
    allows_named: bool,
    limits: Limits,
    usage: NodeUsage<'a>,
}

impl ComponentFilter<'_> {
    pub fn only_avoids(&self) -> bool {
        self.limits == Limits::default() && !self.allows_named
    }

    #[inline(always)]
    pub fn admits(&self, component: &Component, node: Node) -> bool {
        let is_named = self.named.binary_search_by_key(&node, |place| place.node).is_ok();
        self.limits.allow_rank(|| component.rank(node))
            & self.limits.allow_usage(|| self.usage.of(node))
            & (is_named == self.allows_named)
    }
}

/// The places of those `words` that are listed, sorted.
fn find_all(file: Reader, words: &[String]) -> Result<Vec<Place>, Damage> {
    let mut places = Vec::new();
    for word in words {
        places.extend(WordMap::new(file)?.find_typed(word)?);
    }
    places.sort_unstable();
    Ok(places)
}

impl Filter {
    /// The words that pass `only`, `made_of` and `clued`, sorted. `None` if none of those is set.
    fn allowed_words(&self, file: Reader) -> Result<Option<Vec<Place>>, Damage> {
        if self.only.is_none() && self.made_of.is_none() && !self.clued {
            return Ok(None);
        }
        let only = self.only.as_ref().map(|words| find_all(file, &words.0)).transpose()?;
        let letters =
            self.made_of.as_ref().map(|letters| file.layout.lettering.key_characters(letters));
        let (also_clued, mut allowed) = (find_all(file, &self.also_clued)?, Vec::new());
        WordMap::new(file)?.for_each_key(|key, place| {
            if letters.as_ref().is_none_or(|letters| key.chars().all(|c| letters.contains(&c)))
                && only.as_ref().is_none_or(|only| only.binary_search(&place).is_ok())
                && (!self.clued
                    || file.clue(place.ordinal)?.is_some()
                    || also_clued.binary_search(&place).is_ok())
            {
                allowed.push(place);
            }
            Ok::<(), Damage>(())
        })?;
        allowed.sort_unstable();
        Ok(Some(allowed))
    }
}
