//! The graph of one query's shortest ladders, computed lazily.
//!
//! A table, hub labels and a search all answer the same question: which neighbours of this word continue a
//! shortest ladder? Everything downstream asks only that, so all give the same ladders.

use super::guide::{Guide, Sums};
use super::table_walk::descend;
use crate::Damage;
use crate::format::{Component, Node};

/// In a forged file, the way to the target can stop short or go round in a circle.
pub(crate) const LEADS_NOWHERE: Damage = Damage::Inconsistent("graph or distance table");

/// The shortest ladders between two words, worked out only as far as they are read.
pub(crate) struct Route<'a> {
    pub component: Component<'a>,
    pub guide: Guide<'a>,
    /// By node. Present if only the ladders whose words weigh least count.
    pub sums: Option<&'a [Sums]>,
    /// The first listed words of the ladders, ascending: the start itself, if it is listed.
    pub entries: &'a [Node],
    /// The start, if it is not listed.
    pub outside_start: Option<&'a str>,
    pub target: Node,
    /// The target's word, which the file does not hold if the word is isolated.
    pub to: &'a str,
}

impl Route<'_> {
    /// The nodes that can follow `node`, ascending. `node` is on a ladder and is not the target.
    #[inline(always)]
    pub fn next(&self, node: Node) -> impl Iterator<Item = Node> {
        let closer = self.guide.level_after(node);
        self.component.neighbors(node).filter(move |&next| {
            self.guide.level(next) == closer
                && self.sums.is_none_or(|sums| {
                    sums[node as usize].after_here == sums[next as usize].from_here
                })
        })
    }

    /// Fills `path` with the first ladder from `node`, without its target.
    #[inline(always)]
    pub fn walk(&self, mut node: Node, path: &mut Vec<Node>) -> Result<(), Damage> {
        path.clear();
        if let (Guide::Table(row), None) = (self.guide, self.sums)
            && descend(&self.component, row, node, self.target, path).is_some()
        {
            return Ok(());
        }
        path.clear();
        while node != self.target {
            path.push(node);
            let is_short_enough = path.len() < self.component.len();
            node = self.next(node).next().filter(|_| is_short_enough).ok_or(LEADS_NOWHERE)?;
        }
        Ok(())
    }

    /// Writes the first ladder as a line of words, and returns its length. `path` is scratch.
    #[inline(always)]
    pub fn write_first(&self, path: &mut Vec<Node>, line: &mut Vec<u8>) -> Result<usize, Damage> {
        self.walk(*self.entries.first().ok_or(LEADS_NOWHERE)?, path)?;
        Ok(write_ladder(&self.component, self.outside_start, path, self.to, line))
    }

    /// Keeps the entries that are nearest the target. Distances mod 3 can compare only neighbours,
    /// which entries need not be, so each is walked to the end.
    #[inline]
    pub fn keep_nearest(
        &self,
        entries: &mut Vec<Node>,
        path: &mut Vec<Node>,
    ) -> Result<(), Damage> {
        if entries.len() < 2 {
            return Ok(());
        }
        let (mut least, mut kept) = (usize::MAX, 0);
        for position in 0..entries.len() {
            self.walk(entries[position], path)?;
            let steps = path.len();
            if steps < least {
                (least, kept) = (steps, 0);
            }
            if steps == least {
                entries[kept] = entries[position];
                kept += 1;
            }
        }
        entries.truncate(kept);
        Ok(())
    }
}

/// Writes any unlisted start, the words of `path` and the target as a line, and returns how many they are.
#[inline(always)]
pub(super) fn write_ladder(
    component: &Component,
    outside_start: Option<&str>,
    path: &[Node],
    to: &str,
    line: &mut Vec<u8>,
) -> usize {
    if let Some(start) = outside_start {
        line.extend_from_slice(start.as_bytes());
        line.push(b' ');
    }
    component.write_words(path, line);
    line.extend_from_slice(to.as_bytes());
    usize::from(outside_start.is_some()) + path.len() + 1
}
