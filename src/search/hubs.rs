//! Finds the words on shortest ladders by their hub labels, where a component has no table.
//!
//! The target's distances to its own hubs, and through them to the whole core, are scattered into
//! an array indexed by hub. Any word's distance to the target then takes one pass over that word's
//! label.

use super::guide::Wanted;
use super::route::LEADS_NOWHERE;
use crate::Damage;
use crate::cpu::with_widest_vectors;
use crate::format::labels::{Label, Labels, MAX_DISTANCE, shorten_by_way_of};
use crate::format::{Component, Node, Reader};
use crate::graph::stamps::StampRanges;

/// The distance stored for a hub that the target's label does not have.
const ABSENT: u16 = 1 << 12;

/// The level of a word that is known to be on no wanted ladder.
const RULED_OUT: u32 = ABSENT as u32;

#[derive(Default)]
pub(super) struct HubSearch {
    spread: Spread,
    /// By node, stamps that fall by one with each step along the wanted ladders.
    levels: Vec<u32>,
    stamps: StampRanges,
    /// The words on those ladders, farthest from the target first.
    queue: Vec<Node>,
}

/// The target's distance to each hub.
#[derive(Default)]
struct Spread {
    by_hub: Vec<u16>,
    /// The distances to the core, held as bytes while they are computed, so that a SIMD vector
    /// holds twice as many.
    core: Vec<u8>,
    /// The hubs past the core that are set.
    others: Vec<Node>,
}

impl Spread {
    fn set(
        &mut self,
        file: Reader,
        labels: Labels,
        words: usize,
        target: Node,
    ) -> Result<(), Damage> {
        let Spread { by_hub, core, others } = self;
        by_hub[..core.len()].fill(ABSENT);
        others.drain(..).for_each(|hub| by_hub[hub as usize] = ABSENT);
        by_hub.resize(by_hub.len().max(words).max(labels.core), ABSENT);
        core.clear();
        core.resize(labels.core, MAX_DISTANCE);
        for (hub, distance) in file.label(labels, words, target)?.entries() {
            if (hub as usize) < labels.core {
                let row = file.core_row(labels, hub)?;
                with_widest_vectors(
                    #[inline(always)]
                    || shorten_by_way_of(core, distance as u8, row),
                );
            } else if let Some(slot) = by_hub.get_mut(hub as usize) {
                *slot = distance as u16;
                others.push(hub);
            }
        }
        by_hub.iter_mut().zip(&*core).for_each(|(slot, &distance)| *slot = distance.into());
        Ok(())
    }

    /// The distance to the target by way of each hub of `label`.
    #[inline(always)]
    fn distances(&self, label: Label) -> impl Iterator<Item = u32> {
        let by_hub = &self.by_hub[..];
        label.entries().map(move |(hub, distance)| {
            distance + u32::from(by_hub.get(hub as usize).copied().unwrap_or(ABSENT))
        })
    }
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
        let HubSearch { spread, levels, stamps, queue } = self;
        let label = |node| file.label(labels, component.len(), node);
        spread.set(file, labels, component.len(), target)?;

        let base = stamps.take(RULED_OUT + 1, component.len(), [&mut *levels]);
        for &entry in entries.iter() {
            levels[entry as usize] =
                base + spread.distances(label(entry)?).fold(RULED_OUT, u32::min);
        }
        let nearest = entries.iter().map(|&entry| levels[entry as usize]).min();
        entries.retain(|&entry| Some(levels[entry as usize]) == nearest);
        wanted.trim(entries);

        queue.clone_from(entries);
        let mut taken = 0;
        while let Some(&node) = queue.get(taken).filter(|&&node| node != target) {
            taken += 1;
            let closer = (levels[node as usize] - base).checked_sub(1).ok_or(LEADS_NOWHERE)?;
            // Cache misses dominate a step, so prefetch every neighbour's label first.
            for next in component.neighbors(node) {
                file.prefetch_label(labels, next);
                component.prefetch_neighbors(next);
            }
            let mut is_looking = true;
            for next in component.neighbors(node) {
                // Skip a neighbour of an earlier rung: it is at most one step closer than that
                // rung, so it is no closer than this one. Neighbours share many of their
                // neighbours, so this saves most reads of a label.
                let level = &mut levels[next as usize];
                if *level <= base + RULED_OUT {
                    continue;
                }
                *level = base + RULED_OUT;
                if is_looking && spread.distances(label(next)?).any(|distance| distance == closer) {
                    *level = base + closer;
                    queue.push(next);
                    is_looking = wanted == Wanted::All;
                }
            }
        }
        Ok(levels)
    }
}
