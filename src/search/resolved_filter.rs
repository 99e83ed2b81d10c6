//! A filter as the searches use it, with its words looked up in one index.
//!
//! Making one costs only as much as the words that it names. Every other rule is tested on a word when a
//! search reaches it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Filter;
use super::units::Units;
use crate::format::places::ISOLATED;
use crate::format::usage::{NodeUsage, Usage};
use crate::format::word_hash::Hashed;
use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Place, Rank, Reader};
use crate::words::lettering::Lettering;
use crate::{Damage, Error, Index, Result};

/// A [`Filter`] with its words looked up in one index.
#[derive(Clone, Default)]
pub(crate) struct ResolvedFilter {
    /// A word must pass them all. They are shared, so that adding to a filter does not copy its words.
    rules: Vec<Arc<Rule>>,
    limits: Limits,
    /// What a word without a rank costs, if common words are preferred.
    pub unranked_cost: Option<u64>,
}

enum Rule {
    Avoid(WordSet),
    Only(WordSet),
    MadeOf(Units),
    /// The word has a clue in this index, or is one of these.
    Clued(Index, WordSet),
}

impl Rule {
    fn admits(&self, file: Reader, place: Place) -> Result<bool, Damage> {
        let key = WordSet::key(place);
        Ok(match self {
            Rule::Avoid(words) => !words.has(key),
            Rule::Only(words) => words.has(key),
            Rule::Clued(_, also) => file.clue(place.ordinal)?.is_some() || also.has(key),
            Rule::MadeOf(units) => {
                let word = match place.component {
                    ISOLATED => &WordMap::new(file)?.word(place.ordinal)?,
                    _ => file.component_of(place)?.word(place.node),
                };
                units.can_spell(&file.outline.lettering.key(word))
            }
        })
    }
}

/// Some listed words, each as its component and node. An isolated word has its ordinal for a node.
#[derive(Default)]
struct WordSet(FxHashSet<(u32, Node)>);

impl WordSet {
    /// Stands for "some word of this component".
    const ANY: Node = Node::MAX;

    /// Those of `words` that are listed.
    fn find(file: Reader, words: &[String]) -> Result<WordSet, Damage> {
        let mut set = FxHashSet::with_capacity_and_hasher(words.len() + 1, Default::default());
        let (mut word, mut last_component) = (String::new(), ISOLATED);
        for typed in words {
            file.outline.lettering.normalize_into(typed, &mut word);
            let (component, node) = match file.hashed(word.as_bytes())? {
                Hashed::Listed { component, node } if component != ISOLATED => (component, node),
                Hashed::Unlisted => continue,
                _ => match WordMap::new(file)?.find(&word)? {
                    Some(place) => WordSet::key(place),
                    None => continue,
                },
            };
            set.insert((component, node));
            if std::mem::replace(&mut last_component, component) != component {
                set.insert((component, WordSet::ANY));
            }
        }
        Ok(WordSet(set))
    }

    fn key(place: Place) -> (u32, Node) {
        (place.component, if place.component == ISOLATED { place.ordinal } else { place.node })
    }

    #[inline(always)]
    fn has(&self, key: (u32, Node)) -> bool {
        self.0.contains(&key)
    }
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
        ResolvedFilter::default().and(index, filter)
    }

    /// The filter that passes only the words that pass both this one and `filter`.
    pub fn and(&self, index: &Index, filter: &Filter) -> Result<ResolvedFilter> {
        let mut both = match &filter.house_rule {
            Some(house_rule) => self.and(index, house_rule)?,
            None => self.clone(),
        };
        let limits = &mut both.limits;
        limits.refuses_accept_only |= filter.refuses_accept_only && index.file().has_usage();
        if filter.top.is_some() || filter.prefer_common {
            let unranked = u64::from(index.require_ranks()?) + 1;
            limits.top = limits.top.into_iter().chain(filter.top).min();
            both.unranked_cost = both.unranked_cost.or(filter.prefer_common.then_some(unranked));
        }
        if let Some(least) = filter.zipf {
            if !least.is_finite() {
                return Err(Error::bad_option("a Zipf value is a number such as 3 or 3.5"));
            }
            let last = index.require_counts()?.last_class(least);
            limits.last_class = Some(limits.last_class.map_or(last, |other| other.min(last)));
            limits.refuses_accept_only = true;
        }
        if filter.clued && !index.file().has_clues() && filter.also_clued.is_empty() {
            return Err(Error::bad_option(
                "the index has no clues; build it with some, or leave that filter out",
            ));
        }
        let find = |words| index.read(|file| WordSet::find(file, words));
        let mut add = |rule| both.rules.push(Arc::new(rule));
        if !filter.avoid.0.is_empty() {
            add(Rule::Avoid(find(&filter.avoid.0)?));
        }
        if let Some(words) = &filter.only {
            add(Rule::Only(find(&words.0)?));
        }
        if filter.clued {
            add(Rule::Clued(index.clone(), find(&filter.also_clued)?));
        }
        if let Some(typed) = &filter.made_of {
            let units = [index.keys_of_units(typed)?, index.keys_of_units(&filter.also_made_of)?];
            add(Rule::MadeOf(Units::new(units.concat())));
        }
        Ok(both)
    }

    /// Whether a word as a user typed it is listed, and passes.
    pub fn admits_typed(&self, index: &Index, word: &str, role: Role) -> Result<bool> {
        index.read(|file| {
            WordMap::new(file)?
                .find_typed(word)?
                .map_or(Ok(false), |place| self.admits(file, place, role))
        })
    }

    /// Whether the word at `place` passes.
    pub fn admits(&self, file: Reader, place: Place, role: Role) -> Result<bool, Damage> {
        let limits = self.limits.for_role(role);
        let rank = if limits.top.is_some() { file.rank(place.ordinal)? } else { 0 };
        let usage =
            if limits.refuses_accept_only { file.usage(place.ordinal)? } else { Usage::default() };
        let mut passes = limits.allow_rank(|| rank) && limits.allow_usage(|| usage);
        for rule in &self.rules {
            passes = passes && rule.admits(file, place)?;
        }
        Ok(passes)
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// Whether a player may use the word at `place`. To have a clue is only a preference.
    pub fn keeps_to_rules(&self, file: Reader, place: Place) -> Result<bool, Damage> {
        let mut binding = self.rules.iter().filter(|rule| !matches!(***rule, Rule::Clued(..)));
        binding.try_fold(true, |passes, rule| Ok(passes && rule.admits(file, place)?))
    }

    /// The filter for the component with that number, or `None` if all its words pass.
    #[inline]
    pub fn for_component<'a>(
        &'a self,
        file: Reader<'a>,
        number: u32,
        role: Role,
    ) -> Result<Option<ComponentFilter<'a>>, Damage> {
        let limits = self.limits.for_role(role);
        let is_idle = |rule: &Arc<Rule>| matches!(&**rule, Rule::Avoid(words) if !words.has((number, WordSet::ANY)));
        let rules = if self.rules.iter().all(is_idle) { &[] } else { &self.rules[..] };
        if rules.is_empty() && limits == Limits::default() {
            return Ok(None);
        }
        let usage =
            if limits.refuses_accept_only { file.node_usage(number)? } else { NodeUsage::NONE };
        let mut has_clue = &[][..];
        for rule in rules {
            if let Rule::Clued(index, _) = &**rule {
                has_clue = index.clued_nodes(number)?;
            }
        }
        let lettering = &file.outline.lettering;
        Ok(Some(ComponentFilter { number, rules, limits, usage, has_clue, lettering }))
    }
}

/// A filter for the nodes of one component.
#[derive(Clone, Copy)]
pub(crate) struct ComponentFilter<'a> {
    number: u32,
    rules: &'a [Arc<Rule>],
    limits: Limits,
    usage: NodeUsage<'a>,
    /// By node, if a rule needs it.
    has_clue: &'a [bool],
    lettering: &'a Lettering,
}

impl ComponentFilter<'_> {
    pub fn only_avoids(&self) -> bool {
        self.limits == Limits::default()
            && self.rules.iter().all(|rule| matches!(**rule, Rule::Avoid(_)))
    }

    /// Whether a word that is within the limits is sure to pass.
    pub fn has_only_limits(&self) -> bool {
        self.rules.is_empty()
    }

    #[inline(always)]
    pub fn is_within_limits(&self, component: &Component, node: Node) -> bool {
        self.limits.allow_rank(|| component.rank(node))
            & self.limits.allow_usage(|| self.usage.of(node))
    }

    #[inline(always)]
    pub fn admits(&self, component: &Component, node: Node) -> bool {
        let key = (self.number, node);
        let mut passes = self.is_within_limits(component, node);
        for rule in self.rules {
            passes &= match &**rule {
                Rule::Avoid(words) => !words.has(key),
                Rule::Only(words) => words.has(key),
                Rule::Clued(_, also) => {
                    (self.has_clue.get(node as usize) == Some(&true)) | also.has(key)
                }
                Rule::MadeOf(units) => units.can_spell_word(self.lettering, component, node),
            };
        }
        passes
    }
}
