//! The table walk of the usual query, tuned for components whose nodes take two bytes.
//!
//! Where in a word's list its first closer neighbour stands is anyone's guess, so a branch on it
//! would be mispredicted at nearly every step. Instead a batch of neighbours is tested with no
//! branch. The batch may run on into other lists. That does no harm: the true answer comes first.

use std::hint::select_unpredictable;

use super::table::Row;
use super::{Component, Node};

const BATCH: usize = 8;

/// As many bytes as any two-byte node can address in a row, which spares a bounds check.
const WINDOW: usize = (u16::MAX as usize + 1) / 4;

/// Appends to `path` the first ladder from `node`, without its target.
///
/// `None` leaves the job, and the reporting of any damage, to the general walk.
#[inline(never)]
pub(crate) fn descend(
    component: &Component,
    row: Row,
    mut node: Node,
    target: Node,
    path: &mut Vec<Node>,
) -> Option<()> {
    let arcs = component.two_byte_arcs()?;
    let window = row.bytes.first_chunk::<WINDOW>()?;
    let mut residue = row.residue(node);
    while node != target {
        if path.len() >= component.len() {
            return None;
        }
        path.push(node);
        residue = Row::closer_than(residue);
        let in_all_four = residue as u8 * 0b0101_0101;
        let pick = |found, &next: &[u8; 2]| {
            let next = Node::from(u16::from_le_bytes(next));
            let difference = (window[next as usize / 4] ^ in_all_four).rotate_right(2 * next) & 3;
            select_unpredictable(difference == 0, next, found)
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
