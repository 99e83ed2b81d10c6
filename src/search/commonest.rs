//! Narrows a route to the ladders whose words weigh least in all. A weight is a rank, or a cost.

use super::guide::Sums;
use super::route::Route;
use crate::format::Node;

/// The weight of a word that no ladder may use, and of every ladder through it.
pub(super) const BLOCKED: u64 = u64::MAX - 1;
const UNSEEN: Sums = Sums { from_here: u64::MAX, after_here: 0 };

#[derive(Default)]
pub(super) struct Commonest {
    /// By node.
    sums: Vec<Sums>,
    /// The nodes of the last route, level by level.
    order: Vec<Node>,
    /// The steps of the last route, level by level.
    steps: Vec<(Node, Node)>,
}

impl Commonest {
    /// Works out the sums of `route` from its target backward, and keeps the best `entries`.
    /// `None` if every ladder is blocked.
    pub fn weigh(
        &mut self,
        route: &Route,
        entries: &mut Vec<Node>,
        weight: impl Fn(Node) -> u64,
    ) -> Option<&[Sums]> {
        let Commonest { sums, order, steps } = self;
        order.drain(..).for_each(|node| sums[node as usize] = UNSEEN);
        sums.resize(sums.len().max(route.component.len()), UNSEEN);
        steps.clear();

        // Forward, list the steps. Until a way on from a word is known, it counts as blocked.
        let mut reach = |node: Node, order: &mut Vec<Node>| {
            if sums[node as usize] == UNSEEN {
                let sum = if node == route.target { 0 } else { BLOCKED };
                sums[node as usize] = Sums { from_here: sum, after_here: sum };
                order.push(node);
            }
        };
        entries.iter().for_each(|&entry| reach(entry, order));
        let mut expanded = 0;
        while let Some(&node) = order.get(expanded).filter(|&&node| node != route.target) {
            expanded += 1;
            if weight(node) != BLOCKED {
                for next in route.next(node) {
                    reach(next, order);
                    steps.push((node, next));
                }
            }
        }

        // Backward, add up the weights.
        for from_one in steps.chunk_by(|one, other| one.0 == other.0).rev() {
            let ways_on = from_one.iter().map(|&(_, next)| sums[next as usize].from_here);
            let (node, after_here) = (from_one[0].0, ways_on.fold(BLOCKED, u64::min));
            let from_here = after_here.saturating_add(weight(node)).min(BLOCKED);
            sums[node as usize] = Sums { from_here, after_here };
        }
        let least = entries.iter().map(|&entry| sums[entry as usize].from_here).min();
        let least = least.filter(|&least| least != BLOCKED)?;
        entries.retain(|&entry| sums[entry as usize].from_here == least);
        Some(sums)
    }
}
