//! What tells a walk which neighbour of a word to take next.

use crate::format::Node;
use crate::format::table::DistanceRow;

/// Which of the shortest ladders a query will read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    First,
    All,
}

impl Wanted {
    /// If only the first ladder is wanted, keeps only the first node.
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

/// The least weight of the words from one word to the target, with that word and without it.
///
/// So a step leads on through the lightest words if the sum after its first word is the sum from its second.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Sums {
    pub from_here: u64,
    pub after_here: u64,
}
