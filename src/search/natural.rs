//! The ladder that a person would like: the one whose words cost least, even if it is longer.

use super::ends::Ends;
use super::query::Scratch;
use super::resolved_filter::Role;
use super::route::{LEADS_NOWHERE, write_ladder};
use crate::{Answer, Damage, NoLadder, Result, Searcher};

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// The least total cost of words.
    Natural,
    /// The fewest steps, and among those the least total cost.
    ShortestThenNatural,
}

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
    ///
    /// # Errors
    /// If the index has no counts, or is damaged.
    pub fn natural_ladder(&mut self, from: &str, to: &str) -> Result<Answer<'_>> {
        self.cheapest_ladder(from, to, Goal::Natural)
    }

    /// The ladder that a hint follows: of the shortest that pass through no accept-only word, the
    /// most natural, or without counts the first.
    pub(super) fn hinted_ladder(&mut self, from: &str, to: &str) -> Result<Answer<'_>> {
        self.cheapest_ladder(from, to, Goal::ShortestThenNatural)
    }

    /// The natural ladder, or without counts the first of the shortest that may be proposed.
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
            Ok(Answer::new(file.outline, from, to, line, length))
        })
    }

    /// The words that can come next on a ladder that costs as little as the natural one, in order.
    ///
    /// # Errors
    /// If the index has no counts, or is damaged.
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
        let Searcher { index, filter, from, to, path, line, scratch, .. } = self;
        let costs = if goal == Goal::Natural {
            index.word_costs()?
        } else {
            index.word_costs_or_equal()?
        };
        line.clear();
        index.read(|file| {
            let ends = match scratch.finder.find(file, from, to, &mut scratch.entries)? {
                Ok(ends) => ends,
                Err(reason) => return Ok(Err(reason)),
            };
            let Ends { number, component, start, target, to, .. } = ends;
            let outside_start = start.is_none().then_some(&**from);
            let (here, usage) =
                (filter.for_component(file, number, Role::Proposed)?, file.node_usage(number)?);
            let cost = |node| {
                let is_end = node == target || Some(node) == start;
                (is_end || here.is_none_or(|here| here.admits(&component, node)))
                    .then(|| costs.of(usage.of(node)))
            };
            if goal == Goal::ShortestThenNatural {
                let is_found = scratch.cheapest_of_shortest(file, &ends, here, cost, path)?;
                let length =
                    is_found.then(|| write_ladder(&component, outside_start, path, to, line));
                return Ok(length.ok_or(NoLadder::BlockedByFilter));
            }
            let Scratch { entries, cheapest, cost_hubs, .. } = scratch;
            let word = |node| if node == target { to } else { component.word(node) }.to_owned();
            // Labels know nothing of a filter, or of the ways to and from an accept-only word.
            if let Some(labels) = file.cost_labels(number)?
                && filter.for_component(file, number, Role::Accepted)?.is_none()
                && start.into_iter().chain([target]).all(|end| !usage.of(end).is_accept_only())
            {
                let mut guide =
                    cost_hubs.toward(file, labels, &ends, |node| costs.of(usage.of(node)))?;
                let Some(first) = guide.keep_cheapest(entries)? else {
                    return Ok(Err(NoLadder::BlockedByFilter));
                };
                if let Some(hints) = hints.filter(|_| start != Some(target)) {
                    if let Some(start) = start {
                        *entries = component.neighbors(start).collect();
                        guide.keep_cheapest(entries)?;
                    }
                    hints.extend(entries.iter().copied().map(word));
                }
                guide.walk(first, path)?;
                return Ok(Ok(write_ladder(&component, outside_start, path, to, line)));
            }
            if !cheapest.run(&component, entries, target, cost) {
                return Ok(Err(NoLadder::BlockedByFilter));
            }

            if let Some(hints) = hints {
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
            Ok(Ok(write_ladder(&component, outside_start, path, to, line)))
        })
    }
}
