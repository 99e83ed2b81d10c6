//! The steps from two words to their [`Route`]: find the ends, choose a guide, narrow the choice.

use super::bidirectional::Bidirectional;
use super::commonest::Commonest;
use super::ends::{EndFinder, Ends};
use super::filter::{ResolvedFilter, Role};
use super::guide::Guide;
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
    commonest: Commonest,
    pub cheapest: Cheapest,
}

/// Two normalised words, and where to look for them.
pub(super) struct Query<'a> {
    pub file: Reader<'a>,
    pub filter: &'a ResolvedFilter,
    pub from: &'a str,
    pub to: &'a str,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn route(&self, scratch: &'a mut Scratch) -> Result<Result<Route<'a>, NoLadder>, Damage> {
        let Query { file, filter, from, to } = *self;
        let Scratch { finder, entries, trial_path, search, commonest, .. } = scratch;
        let Ends { number, component, start, target, to, row } =
            match finder.find(file, from, to, entries)? {
                Ok(ends) => ends,
                Err(reason) => return Ok(Err(reason)),
            };

        let here = filter.for_component(file, number, Role::Accepted)?;
        let guide = match row {
            // A table knows nothing of filters.
            Some(row) if here.is_none() => Guide::Table(row),
            _ => {
                let is_end = |node| node == target || Some(node) == start;
                let admits =
                    |node| here.is_none_or(|here| here.admits(&component, node) || is_end(node));
                match search.run(&component, entries, target, admits) {
                    Some(levels) => Guide::Search(levels),
                    None if here.is_some() => return Ok(Err(NoLadder::BlockedByFilter)),
                    None => return Err(LEADS_NOWHERE),
                }
            }
        };

        let outside_start = start.is_none().then_some(from);
        let mut route =
            Route { component, guide, rank_sums: None, entries: &[], outside_start, target, to };
        if let (Guide::Table(_), 2..) = (guide, entries.len()) {
            route.keep_nearest(entries, trial_path)?;
        }
        if let Some(unranked_cost) = filter.unranked_cost {
            route.rank_sums = Some(commonest.weigh(&route, entries, unranked_cost)?);
        }
        route.entries = entries;
        Ok(Ok(route))
    }
}
