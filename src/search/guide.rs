//! What tells a walk which neighbour of a word to take next.

use crate::format::table::DistanceRow;
use crate::format::{Component, Node};

/// Which of the shortest ladders a query will read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    First,
    All,
}

impl Wanted {
    /// Of `nodes` on shortest ladders, in the order of those ladders, keeps the ones that will be read.
    #[inline]
    pub fn trim(self, nodes: &mut Vec<Node>) {
        if self == Wanted::First {
            nodes.truncate(1);
        }
    }
}

/// Tells which neighbours are one step closer to the target.
#[derive(Clone, Copy)]
pub(crate) enum Guide<'a> {
    Table(DistanceRow<'a>),
    /// By node, numbers that fall by one with each step along a shortest ladder. They come from
    /// hub labels or from a search.
    Levels(&'a [u32]),
}

impl Guide<'_> {
    /// A number that stands for the distance from `node` to the target.
    #[inline(always)]
    pub fn level(&self, node: Node) -> u32 {
        match self {
            Guide::Table(row) => row.residue(node),
            Guide::Levels(levels) => levels[node as usize],
        }
    }

    /// The level of the words that can follow `node`.
    #[inline(always)]
    pub fn level_after(&self, node: Node) -> u32 {
        match self {
            Guide::Table(_) => DistanceRow::closer_than(self.level(node)),
            Guide::Levels(_) => self.level(node).wrapping_sub(1),
        }
    }
}

/// Tells which of the closer neighbours lead on through the commonest words.
#[derive(Clone, Copy)]
pub(crate) struct RankSums<'a> {
    /// By node, the least sum of ranks from there to the target.
    pub sums: &'a [u64],
    /// What a word without a rank counts as.
    pub unranked: u64,
}

impl RankSums<'_> {
    /// Whether going from `node` to `next` gives as small a sum as any way on.
    pub fn is_least(&self, component: &Component, node: Node, next: Node) -> bool {
        let through_next =
            rank_or(component, node, self.unranked).saturating_add(self.sums[next as usize]);
        through_next == self.sums[node as usize]
    }
}

pub(super) fn rank_or(component: &Component, node: Node, unranked: u64) -> u64 {
    match component.rank(node) {
        0 => unranked,
        rank => rank.into(),
    }
}
