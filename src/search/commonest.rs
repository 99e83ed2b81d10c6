//! Narrows a route to the ladders with the least sum of ranks.

use super::guide::{RankSums, rank_or};
use super::route::{LEADS_NOWHERE, Route};
use crate::Damage;
use crate::format::Node;

const UNSEEN: u64 = u64::MAX;

#[derive(Default)]
pub(super) struct Commonest {
    /// By node, the least sum of ranks from there to the target.
    sums: Vec<u64>,
    /// The nodes of the last route, level by level.
    order: Vec<Node>,
}

impl Commonest {
    /// Works out the sums of `route` from its target backward, and keeps the best `entries`.
    pub fn weigh(
        &mut self,
        route: &Route,
        entries: &mut Vec<Node>,
        unranked: u64,
    ) -> Result<RankSums<'_>, Damage> {
        let Commonest { sums, order } = self;
        order.drain(..).for_each(|node| sums[node as usize] = UNSEEN);
        sums.resize(sums.len().max(route.component.len()), UNSEEN);

        order.extend_from_slice(entries);
        entries.iter().for_each(|&entry| sums[entry as usize] = 0);
        let mut expanded = 0;
        while let Some(&node) = order.get(expanded).filter(|&&node| node != route.target) {
            for next in route.next(node) {
                if std::mem::replace(&mut sums[next as usize], 0) == UNSEEN {
                    order.push(next);
                }
            }
            expanded += 1;
        }

        for &node in order[..expanded].iter().rev() {
            let rest =
                route.next(node).map(|next| sums[next as usize]).min().ok_or(LEADS_NOWHERE)?;
            sums[node as usize] = rest + rank_or(&route.component, node, unranked);
        }
        let least = entries.iter().map(|&entry| sums[entry as usize]).min();
        entries.retain(|&entry| Some(sums[entry as usize]) == least);
        Ok(RankSums { sums, unranked })
    }
}
