//! Finds a natural ladder by cost labels, as `hubs.rs` finds a shortest one by hub labels.
//!
//! The target's label is scattered into an array by hub. A word's distance to the target then takes one
//! pass over that word's label. The walk takes the first neighbour whose distance is exactly what is left.

use super::ends::Ends;
use super::route::LEADS_NOWHERE;
use crate::Damage;
use crate::format::labels::Labels;
use crate::format::{Node, Reader};

/// The distance of a hub that the target's label lacks. No sum of true distances is as great.
const ABSENT: u32 = 1 << 30;

#[derive(Default)]
pub(super) struct CostHubSearch {
    /// By hub, the target's distance to it.
    spread: Vec<u32>,
    /// The hubs that are set there.
    set: Vec<Node>,
    /// The neighbours of one rung that could come next, each with the distance that would be left.
    candidates: Vec<(Node, u32)>,
}

/// One component's labels, with a target's spread out.
pub(super) struct CostGuide<'a, Cost> {
    search: &'a mut CostHubSearch,
    file: Reader<'a>,
    labels: Labels,
    ends: &'a Ends<'a>,
    cost: Cost,
}

impl CostHubSearch {
    /// Neither end is accept-only. `cost` gives each word's.
    pub fn toward<'a, Cost: Fn(Node) -> u32>(
        &'a mut self,
        file: Reader<'a>,
        labels: Labels,
        ends: &'a Ends<'a>,
        cost: Cost,
    ) -> Result<CostGuide<'a, Cost>, Damage> {
        self.set.drain(..).for_each(|hub| self.spread[hub as usize] = ABSENT);
        self.spread.resize(self.spread.len().max(ends.component.len()), ABSENT);
        for (hub, distance) in file.cost_label(labels, ends.component.len(), ends.target)?.entries()
        {
            *self.spread.get_mut(hub as usize).ok_or(LEADS_NOWHERE)? = distance.min(ABSENT);
            self.set.push(hub);
        }
        Ok(CostGuide { search: self, file, labels, ends, cost })
    }
}

impl<Cost: Fn(Node) -> u32> CostGuide<'_, Cost> {
    /// The distance from `node` to the target, or at least [`ABSENT`] if no natural ladder joins them.
    #[inline(always)]
    fn distance(&self, node: Node) -> Result<u32, Damage> {
        let (label, spread) = (
            self.file.cost_label(self.labels, self.ends.component.len(), node)?,
            &self.search.spread[..],
        );
        let by_way_of = |(hub, distance): (Node, u32)| {
            distance + spread.get(hub as usize).copied().unwrap_or(ABSENT)
        };
        Ok(label.entries().map(by_way_of).fold(ABSENT, u32::min))
    }

    /// Whether the distance from `node` is `rest`, given that it is no less.
    #[inline(always)]
    fn is_at(&self, node: Node, rest: u32) -> Result<bool, Damage> {
        let label = self.file.cost_label(self.labels, self.ends.component.len(), node)?;
        // The nearest hubs come first, so most of a label need not be read.
        let mut near = label.entries().take_while(|&(_, distance)| distance <= rest);
        Ok(near.any(|(hub, distance)| {
            self.search.spread.get(hub as usize) == Some(&(rest - distance))
        }))
    }

    /// Keeps those of `nodes` from which the ladder costs least, and gives the first with its distance.
    pub fn keep_cheapest(&self, nodes: &mut Vec<Node>) -> Result<Option<(Node, u32)>, Damage> {
        // A distance counts each end once and every other word twice.
        let (mut least, mut kept) = (ABSENT - 1, 0);
        for position in 0..nodes.len() {
            let node = nodes[position];
            let total = self.distance(node)? + (self.cost)(node);
            if total < least {
                (least, kept) = (total, 0);
            }
            nodes[kept] = node;
            kept += usize::from(total == least);
        }
        nodes.truncate(kept);
        Ok(nodes.first().map(|&first| (first, least - (self.cost)(first))))
    }

    /// Leaves in `path` the first natural ladder from `node`, which is `left` away, without the target.
    pub fn walk(
        &mut self,
        (mut node, mut left): (Node, u32),
        path: &mut Vec<Node>,
    ) -> Result<(), Damage> {
        path.clear();
        // Each step leaves less, so even a forged file cannot lead round in a circle.
        while node != self.ends.target {
            path.push(node);
            self.list_candidates(node, left);
            (node, left) = self.next_rung()?;
        }
        Ok(())
    }

    /// Lists the neighbours of `node` that could come next. The walk mostly waits for memory, so
    /// this asks for all their labels at once, and for no others.
    #[inline(always)]
    fn list_candidates(&mut self, node: Node, left: u32) {
        let Ends { component, target, .. } = self.ends;
        let candidates = &mut self.search.candidates;
        let (left, target_cost) = (left.saturating_sub((self.cost)(node)), (self.cost)(*target));
        candidates.clear();
        for next in component.neighbors(node) {
            let cost = (self.cost)(next);
            // Any word but the target counts twice, and leaves the target to be paid for.
            let least = if next == *target { cost } else { 2 * cost + target_cost };
            if least <= left {
                self.file.prefetch_label(self.labels, next);
                component.prefetch_neighbors(next);
                candidates.push((next, left - cost));
            }
        }
    }

    /// The first candidate that is as near the target as it needs to be.
    #[inline(always)]
    fn next_rung(&self) -> Result<(Node, u32), Damage> {
        for &(next, rest) in &self.search.candidates {
            if self.is_at(next, rest)? {
                return Ok((next, rest));
            }
        }
        Err(LEADS_NOWHERE)
    }
}
