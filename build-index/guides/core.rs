//! Shrinks finished labels, by keeping the distances among the first hubs once for all words.

use rayon::prelude::*;

use crate::format::Node;
use crate::format::labels::{self, Entry, shorten_by_way_of};

/// The core's square has a byte for so many entries of the labels. On real lists, the whole is
/// then within a tenth of the least that any size of core gives.
pub(super) const ENTRIES_PER_BYTE: usize = 3;

/// The size of core that suits labels with so many entries in all.
pub(super) fn size_for(entries: usize) -> usize {
    (entries / ENTRIES_PER_BYTE).isqrt() + 1
}

/// The bytes of `labels`, given the nodes of the core in their order as hubs.
pub(super) fn shrink_and_write(mut labels: Vec<Vec<Entry>>, core: &[Node]) -> Option<Vec<u8>> {
    let (size, square) = (core.len(), distances_within(core, &labels));
    labels.par_iter_mut().for_each_init(Vec::new, |kept: &mut Vec<Entry>, label| {
        kept.clear();
        // A hub on the way to another comes later in the order, so the last hubs are judged first.
        let in_core = label.partition_point(|entry| entry.hub() < size);
        for &entry in label[..in_core].iter().rev() {
            let row = &square[entry.hub() * size..][..size];
            let is_on_the_way = |other: &Entry| {
                other.distance().saturating_add(row[other.hub()]) == entry.distance()
            };
            if !kept.iter().any(is_on_the_way) {
                kept.push(entry);
            }
        }
        label.splice(..in_core, kept.iter().rev().copied());
    });
    labels::write(&labels, &square)
}

/// The square of distances. A hub reaches each earlier one through a hub of its own label, whose
/// row is known by then.
fn distances_within(core: &[Node], labels: &[Vec<Entry>]) -> Vec<u8> {
    let size = core.len();
    let mut square = vec![u8::MAX; size * size];
    for (hub, &node) in core.iter().enumerate() {
        let (earlier, row) = square.split_at_mut(hub * size);
        for via in labels[node as usize].iter().filter(|via| via.hub() < hub) {
            shorten_by_way_of(&mut row[..hub], via.distance(), &earlier[via.hub() * size..]);
        }
        row[hub] = 0;
        earlier
            .chunks_exact_mut(size)
            .zip(row)
            .for_each(|(other, distance)| other[hub] = *distance);
    }
    square
}
