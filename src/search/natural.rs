//! The ladder that a person would like: the one whose words cost least, even if it is longer.

use super::ends::Ends;
use super::query::Scratch;
use super::resolved_filter::Role;
use super::route::{LEADS_NOWHERE, write_ladder};
use crate::{Answer, Damage, NoLadder, Result, Searcher};

#[derive(Clone, Copy)]
enum Goal {
    /// The least total cost of words.
    Natural,
    /// The fewest steps, and among those the least total cost.
    ShortestThenNatural,
}

/// More than the words of a ladder of 800,000 steps can cost, so that one step outweighs them all.
const DOMINANT_COST: u32 = 1 << 31;

impl Searcher {
    /// The ladder whose words cost least in all, where a word costs more the rarer it is. Of
    /// several, it is the first. No accept-only word stands between its ends. Needs counts.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let mut searcher = word_ladder::Index::english().searcher();
    /// assert_eq!(searcher.ladder("east", "west")?.as_str(), "east wast west");
    /// assert!(!searcher.natural_ladder("east", "west")?.words().any(|word| word == "wast"));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn natural_ladder(&mut self, from: &str, to: &str) -> Result<Answer<'_>> {
        self.cheapest_ladder(from, to, Goal::Natural)
    }

    /// The ladder that a hint follows: of the shortest that pass through no accept-only word, the
    /// most natural, or without counts the first.
    pub(super) fn hinted_ladder(&mut self, from: &str, to: &str) -> Result<Answer<'_>> {
        self.cheapest_ladder(from, to, Goal::ShortestThenNatural)
    }

    /// The natural ladder, or without counts the first of the shortest that may be proposed.
    #[cfg(feature = "setting")]
    pub(crate) fn cheapest_ladder_or_first(&mut self, from: &str, to: &str) -> Result<Answer<'_>> {
        self.cheapest_ladder(
            from,
            to,
            if self.index.has_counts() { Goal::Natural } else { Goal::ShortestThenNatural },
        )
    }

    fn cheapest_ladder(&mut self, from: &str, to: &str, goal: Goal) -> Result<Answer<'_>> {
        let length = self.search_by_cost(from, to, goal, None)?;
        let Searcher { index, from, to, line, .. } = self;
        index.read(|file| {
            let line = std::str::from_utf8(line).map_err(|_| Damage::Inconsistent("text"))?;
            Ok(Answer::new(file.layout, from, to, line, length))
        })
    }

    /// The words that can come next on a ladder that costs as little as the natural one, in order.
    pub fn natural_hints(&mut self, from: &str, to: &str) -> Result<Vec<String>> {
        let mut hints = Vec::new();
        self.search_by_cost(from, to, Goal::Natural, Some(&mut hints)).map(|_| hints)
    }

    /// Leaves the ladder in `self.line`, and returns its length.
    fn search_by_cost(
        &mut self,
        from: &str,
        to: &str,
        goal: Goal,
        hints: Option<&mut Vec<String>>,
    ) -> Result<Result<usize, NoLadder>> {
        self.index.lettering().normalize_into(from, &mut self.from);
        self.index.lettering().normalize_into(to, &mut self.to);
        let Searcher { index, filter, from, to, path, line, scratch } = self;
        let Scratch { finder, entries, cheapest, .. } = scratch;
        let (step_cost, costs) = match goal {
            Goal::Natural => (0, index.word_costs()?),
            Goal::ShortestThenNatural => (DOMINANT_COST, index.word_costs_or_equal()?),
        };
        line.clear();
        index.read(|file| {
            let Ends { number, component, start, target, to, .. } =
                match finder.find(file, from, to, entries)? {
                    Ok(ends) => ends,
                    Err(reason) => return Ok(Err(reason)),
                };
            let (here, usage) =
                (filter.for_component(file, number, Role::Proposed)?, file.node_usage(number)?);
            let cost = |node| {
                let is_end = node == target || Some(node) == start;
                (is_end || here.is_none_or(|here| here.admits(&component, node)))
                    .then(|| step_cost + costs.of(usage.of(node)))
            };
            if !cheapest.run(&component, entries, target, cost) {
                return Ok(Err(NoLadder::BlockedByFilter));
            }

            if let Some(hints) = hints {
                let word = |node| if node == target { to } else { component.word(node) }.to_owned();
                match start {
                    Some(start) => hints.extend(cheapest.next(&component, start, cost).map(word)),
                    None => hints.extend(entries.iter().copied().map(word)),
                }
            }
            path.clear();
            let mut node = entries[0];
            while node != target {
                path.push(node);
                node = cheapest.next(&component, node, cost).next().ok_or(LEADS_NOWHERE)?;
            }
            Ok(Ok(write_ladder(&component, start.is_none().then_some(from), path, to, line)))
        })
    }
}
