//! Shrinks finished labels. The distances among the first hubs, the core, are stored once in a
//! matrix, so that the labels can leave most of those hubs out.

use rayon::prelude::*;

use crate::format::Node;
use crate::format::labels::{self, Entry, shorten_by_way_of};

/// The core's matrix gets one byte for every so many entries in the labels. On real lists the total
/// size is then within a tenth of the best that any core gives.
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
        // A hub that lies on the way to another has a higher number, so the hubs are judged from
        // last to first.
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

/// The matrix of distances within the core. A hub reaches each earlier hub through some hub of its
/// own label, whose row is already complete.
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
