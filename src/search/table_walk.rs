//! The table walk of the usual query, tuned for components whose nodes take two bytes.
//!
//! The position of a word's first closer neighbour in its list is unpredictable, so a branch on it
//! would be mispredicted at nearly every step. Instead, a batch of neighbours is tested without
//! branches. The batch may overrun into the next word's list. That does no harm, because the true
//! answer comes first.

use std::hint::select_unpredictable;

use crate::format::table::DistanceRow;
use crate::format::{Component, Node};

const BATCH: usize = 8;

/// Appends to `path` the first ladder from `node`, without its target.
///
/// `None` leaves the job, and the reporting of any damage, to the general walk.
#[inline(never)]
pub(crate) fn descend(
    component: &Component,
    row: DistanceRow,
    mut node: Node,
    target: Node,
    path: &mut Vec<Node>,
) -> Option<()> {
    let arcs = component.two_byte_arcs()?;
    let small_row = row.for_two_byte_nodes()?;
    let mut residue = row.residue(node);
    while node != target {
        if path.len() >= component.len() {
            return None;
        }
        path.push(node);
        residue = DistanceRow::closer_than(residue);
        let pick = |found, &next: &[u8; 2]| {
            let next = u16::from_le_bytes(next);
            select_unpredictable(small_row.has_residue(next, residue), next.into(), found)
        };
        let mut arc = component.first_arc(node);
        node = Node::MAX;
        while node == Node::MAX {
            node = arcs.get(arc..arc + BATCH)?.iter().rev().fold(node, pick);
            arc += BATCH;
        }
    }
    Some(())
}
