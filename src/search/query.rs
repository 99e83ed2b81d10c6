//! The steps from two words to their [`Route`]: find the ends, choose a guide, narrow the choice.

use rustc_hash::FxHashMap;

use super::bidirectional::Bidirectional;
use super::commonest::{BLOCKED, Commonest};
use super::compose::UsableWords;
use super::cost_hubs::CostHubSearch;
use super::ends::{EndFinder, Ends};
use super::guide::{Guide, Wanted};
use super::hubs::HubSearch;
use super::resolved_filter::{ComponentFilter, ResolvedFilter, Role};
use super::route::{LEADS_NOWHERE, Route};
use crate::format::{Node, Reader};
use crate::graph::cheapest::Cheapest;
use crate::{Damage, NoLadder};

/// Buffers that are reused from one query to the next.
#[derive(Default)]
pub(super) struct Scratch {
    pub finder: EndFinder,
    pub entries: Vec<Node>,
    precomputed: Precomputed,
    search: Bidirectional,
    commonest: Commonest,
    pub cheapest: Cheapest,
    pub cost_hubs: CostHubSearch,
    /// By component, for the searcher's present filter.
    pub usable: FxHashMap<u32, UsableWords>,
}

impl Scratch {
    /// Leaves in `path` the first ladder from `self.entries` that passes `filter`, is shortest among those, and
    /// then has the least `cost`. That is `None` for a word that fails the filter. Returns whether there is one.
    pub fn cheapest_of_shortest(
        &mut self,
        file: Reader,
        ends: &Ends,
        filter: Option<ComponentFilter>,
        cost: impl Fn(Node) -> Option<u32>,
        path: &mut Vec<Node>,
    ) -> Result<bool, Damage> {
        let Scratch {
            entries,
            precomputed: Precomputed { hubs, nearest, .. },
            search,
            commonest,
            ..
        } = self;
        let mut follow = |guide: Option<Guide>, entries: &mut Vec<Node>, path: &mut Vec<Node>| {
            let Some(mut route) = guide.map(|guide| ends.route_by(guide)) else { return Ok(false) };
            route.sums =
                commonest.weigh(&route, entries, |node| cost(node).map_or(BLOCKED, u64::from));
            route.sums.map_or(Ok(false), |_| route.walk(entries[0], path).map(|()| true))
        };
        // Nine times in ten, one of the shortest ladders of all passes, and no search is needed.
        nearest.clone_from(entries);
        if follow(table_or_labels(file, ends, nearest, Wanted::All, hubs, path)?, nearest, path)? {
            return Ok(true);
        }
        entries.retain(|&entry| cost(entry).is_some());
        let levels = search.run(&ends.component, entries, ends.target, filter, Wanted::All);
        follow(levels.map(Guide::Levels), entries, path)
    }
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
        let Scratch { finder, entries, precomputed, search, commonest, .. } = scratch;
        let ends = match finder.find(self.file, self.from, self.to, entries)? {
            Ok(ends) => ends,
            Err(reason) => return Ok(Err(reason)),
        };
        // Ranks choose among all the shortest ladders, so they need them all.
        let wanted = if self.filter.unranked_cost.is_some() { Wanted::All } else { self.wanted };
        let filter = self.filter.for_component(self.file, ends.number, Role::Accepted)?;

        let guide = match filter {
            None => precomputed.guide(self.file, &ends, entries, wanted)?,
            Some(filter) if wanted == Wanted::First => {
                precomputed.guide_despite(filter, self.file, &ends, entries)?
            }
            Some(_) => None,
        };
        let guide = match guide {
            Some(guide) => guide,
            None => {
                entries.retain(|&entry| filter.is_none_or(|filter| ends.may_use(filter, entry)));
                match search.run(&ends.component, entries, ends.target, filter, wanted) {
                    Some(levels) => Guide::Levels(levels),
                    None if filter.is_some() => return Ok(Err(NoLadder::BlockedByFilter)),
                    None => return Err(LEADS_NOWHERE),
                }
            }
        };

        let mut route = ends.route_by(guide);
        if let Some(unranked_cost) = self.filter.unranked_cost {
            let rank = |node| match ends.component.rank(node) {
                0 => unranked_cost,
                rank => rank.into(),
            };
            route.sums = Some(commonest.weigh(&route, entries, rank).ok_or(LEADS_NOWHERE)?);
        }
        route.outside_start = ends.start.is_none().then_some(self.from);
        route.entries = entries;
        Ok(Ok(route))
    }
}

impl<'a> Ends<'a> {
    /// Whether a ladder may use `node`. The filter does not apply to the ends themselves.
    #[inline(always)]
    fn may_use(&self, filter: ComponentFilter, node: Node) -> bool {
        node == self.target || Some(node) == self.start || filter.admits(&self.component, node)
    }

    /// A route to the target that has no start yet.
    #[inline(always)]
    fn route_by(&self, guide: Guide<'a>) -> Route<'a> {
        let Ends { component, target, to, .. } = *self;
        Route { component, guide, sums: None, entries: &[], outside_start: None, target, to }
    }
}

/// Guides a query by its component's distance table or hub labels.
#[derive(Default)]
struct Precomputed {
    hubs: HubSearch,
    path: Vec<Node>,
    /// The entries that the guide keeps, until it is known whether the filter allows their ladder.
    nearest: Vec<Node>,
}

impl Precomputed {
    /// Keeps the `entries` that are nearest the target. `None` if the component has neither guide.
    #[inline(always)]
    fn guide<'a>(
        &'a mut self,
        file: Reader,
        ends: &Ends<'a>,
        entries: &mut Vec<Node>,
        wanted: Wanted,
    ) -> Result<Option<Guide<'a>>, Damage> {
        table_or_labels(file, ends, entries, wanted, &mut self.hubs, &mut self.path)
    }

    /// Tables and labels know nothing of filters. But if the first of all the shortest ladders
    /// happens to pass the filter, it is also the first of those that pass, and no search is needed.
    #[inline(always)]
    fn guide_despite<'a>(
        &'a mut self,
        filter: ComponentFilter,
        file: Reader,
        ends: &Ends<'a>,
        entries: &mut Vec<Node>,
    ) -> Result<Option<Guide<'a>>, Damage> {
        // Labels are slow enough that trying them pays only if the ladder will probably pass.
        if ends.row.is_none() && !filter.only_avoids() {
            return Ok(None);
        }
        let Precomputed { hubs, path, nearest } = self;
        nearest.clone_from(entries);
        let Some(guide) = table_or_labels(file, ends, nearest, Wanted::First, hubs, path)? else {
            return Ok(None);
        };
        ends.route_by(guide).walk(*nearest.first().ok_or(LEADS_NOWHERE)?, path)?;
        if !path.iter().all(|&node| ends.may_use(filter, node)) {
            return Ok(None);
        }
        entries.clone_from(nearest);
        Ok(Some(guide))
    }
}

#[inline(always)]
fn table_or_labels<'a>(
    file: Reader,
    ends: &Ends<'a>,
    entries: &mut Vec<Node>,
    wanted: Wanted,
    hubs: &'a mut HubSearch,
    path: &mut Vec<Node>,
) -> Result<Option<Guide<'a>>, Damage> {
    if let Some(row) = ends.row {
        ends.route_by(Guide::Table(row)).keep_nearest(entries, path)?;
        return Ok(Some(Guide::Table(row)));
    }
    let Some(labels) = file.labels(ends.number)? else { return Ok(None) };
    let levels = hubs.run(file, labels, &ends.component, entries, ends.target, wanted)?;
    Ok(Some(Guide::Levels(levels)))
}
