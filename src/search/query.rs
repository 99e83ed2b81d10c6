//! The steps from two words to their [`Route`]: find the ends, choose a guide, narrow the choice.

use super::bidirectional::Bidirectional;
use super::commonest::Commonest;
use super::ends::{EndFinder, Ends};
use super::filter::{ResolvedFilter, Role};
use super::guide::{Guide, Wanted};
use super::hubs::HubSearch;
use super::route::{LEADS_NOWHERE, Route};
use crate::format::{Node, Reader};
use crate::graph::cheapest::Cheapest;
use crate::{Damage, NoLadder};

/// The memory that queries use again and again.
#[derive(Default)]
pub(super) struct Scratch {
    pub finder: EndFinder,
    pub entries: Vec<Node>,
    trial_path: Vec<Node>,
    search: Bidirectional,
    hubs: HubSearch,
    /// The entries that a guide keeps, while it is not yet known whether the filter allows them.
    nearest: Vec<Node>,
    commonest: Commonest,
    pub cheapest: Cheapest,
}

/// Two normalised words, and where to look for them.
pub(super) struct Query<'a> {
    pub file: Reader<'a>,
    pub filter: &'a ResolvedFilter,
    pub from: &'a str,
    pub to: &'a str,
    pub wanted: Wanted,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn route(&self, scratch: &'a mut Scratch) -> Result<Result<Route<'a>, NoLadder>, Damage> {
        let Query { file, filter, from, to, wanted } = *self;
        // Ranks choose among all the shortest ladders, so they need them all.
        let wanted = if filter.unranked_cost.is_some() { Wanted::All } else { wanted };
        let Scratch { finder, entries, trial_path, search, hubs, nearest, commonest, .. } = scratch;
        let Ends { number, component, start, target, to, row } =
            match finder.find(file, from, to, entries)? {
                Ok(ends) => ends,
                Err(reason) => return Ok(Err(reason)),
            };

        let here = filter.for_component(file, number, Role::Accepted)?;
        let is_end = |node| (node == target) | (node == start.unwrap_or(target));
        let passes = |node| is_end(node) || here.is_none_or(|here| here.admits(&component, node));
        let outside_start = start.is_none().then_some(from);
        let route_by = |guide| Route {
            component,
            guide,
            rank_sums: None,
            entries: &[],
            outside_start,
            target,
            to,
        };

        // Tables and labels know nothing of filters. But if the first of all the shortest ladders
        // happens to pass, it is the first of those that pass too. Labels take too long to gamble
        // on that, unless the filter is just a few words to avoid.
        let mut route = None;
        if here.is_none() || wanted == Wanted::First {
            let kept = if here.is_some() {
                nearest.clone_from(entries);
                &mut *nearest
            } else {
                &mut *entries
            };
            if let Some(row) = row {
                route.insert(route_by(Guide::Table(row))).keep_nearest(kept, trial_path)?;
            } else if here.is_none_or(|here| here.only_avoids())
                && let Some(labels) = file.labels(number)?
            {
                route = Some(route_by(Guide::Levels(
                    hubs.run(file, labels, &component, kept, target, wanted)?,
                )));
            }
            if let (Some(_), Some(unfiltered)) = (here, &route) {
                unfiltered.walk(*nearest.first().ok_or(LEADS_NOWHERE)?, trial_path)?;
                if trial_path.iter().all(|&node| passes(node)) {
                    entries.clone_from(nearest)
                } else {
                    route = None
                }
            }
        }
        let mut route = match route {
            Some(route) => route,
            None => {
                entries.retain(|&entry| passes(entry));
                match search.run(&component, entries, target, here, wanted) {
                    Some(levels) => route_by(Guide::Levels(levels)),
                    None if here.is_some() => return Ok(Err(NoLadder::BlockedByFilter)),
                    None => return Err(LEADS_NOWHERE),
                }
            }
        };
        if let Some(unranked_cost) = filter.unranked_cost {
            route.rank_sums = Some(commonest.weigh(&route, entries, unranked_cost)?);
        }
        route.entries = entries;
        Ok(Ok(route))
    }
}
