//! Finds the words on shortest ladders by their hub labels, where a component has no table.
//!
//! The target's label is spread into an array by hub. Any word's distance to the target is then one
//! pass over its own label.

use super::route::LEADS_NOWHERE;
use crate::Damage;
use crate::format::labels::{Label, Labels, TWO_BYTE_HUBS};
use crate::format::{Component, Node, Reader};
use crate::graph::stamps::StampRanges;

/// In the spread label, a hub that the target does not have. No sum with it can be a distance.
const ABSENT: u16 = 1 << 12;

/// Which of the shortest ladders a query will read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    First,
    All,
}

#[derive(Default)]
pub(super) struct HubSearch {
    /// By hub, the target's distance to it.
    spread: Vec<u16>,
    /// The hubs that `spread` holds now.
    hubs: Vec<Node>,
    /// By node, stamps that fall by one with each step along the wanted ladders.
    levels: Vec<u32>,
    stamps: StampRanges,
    /// Nodes to go on from, each with the first hub on its ladders. No later word has an earlier one.
    pending: Vec<(Node, Node)>,
}

impl HubSearch {
    /// Keeps the `entries` that begin a shortest ladder, and returns a number for each node that
    /// falls by one with each step along the wanted ones.
    pub fn run(
        &mut self,
        file: Reader,
        labels: Labels,
        component: &Component,
        entries: &mut Vec<Node>,
        target: Node,
        wanted: Wanted,
    ) -> Result<&[u32], Damage> {
        let HubSearch { spread, hubs, levels, stamps, pending } = self;
        hubs.drain(..).for_each(|hub| spread[hub as usize] = ABSENT);
        spread.resize(spread.len().max(component.len()).max(TWO_BYTE_HUBS), ABSENT);
        file.label(labels, target)?.for_each(|hub, distance| {
            if let Some(slot) = spread.get_mut(hub as usize) {
                *slot = distance.into();
                hubs.push(hub);
            }
        });
        let spread = &spread[..];
        let via = |hub: Node, distance: u8| {
            spread.get(hub as usize).map_or(ABSENT, |&rest| rest + u16::from(distance))
        };
        let distance_of = |label: Label| {
            let mut least = ABSENT;
            label.for_each(|hub, distance| least = least.min(via(hub, distance)));
            u32::from(least)
        };

        let base = stamps.take(u32::from(ABSENT) + 2, component.len(), [&mut *levels]);
        for &entry in entries.iter() {
            levels[entry as usize] = base + distance_of(file.label(labels, entry)?);
        }
        let nearest = entries.iter().map(|&entry| levels[entry as usize]).min();
        entries.retain(|&entry| Some(levels[entry as usize]) == nearest);
        entries.truncate(if wanted == Wanted::First { 1 } else { usize::MAX });

        pending.clear();
        pending.extend(entries.iter().map(|&entry| (entry, 0)));
        while let Some((node, first_hub)) = pending.pop() {
            if node == target {
                continue;
            }
            let closer = (levels[node as usize] - base).checked_sub(1).ok_or(LEADS_NOWHERE)?;
            for next in component.neighbors(node) {
                let level = &mut levels[next as usize];
                // A word that this query has numbered already needs no look at its label.
                if *level > base + u32::from(ABSENT)
                    && let Some(hub) =
                        file.label(labels, next)?.hub_with_sum(spread, first_hub, closer as u16)
                {
                    *level = base + closer;
                    pending.push((next, hub));
                }
                if wanted == Wanted::First && *level == base + closer {
                    break;
                }
            }
        }
        Ok(levels)
    }
}
