//! Finds a query's two words in the graph.

use super::scan;
use crate::format::places::ISOLATED;
use crate::format::table::DistanceRow;
use crate::format::word_hash::Hashed;
use crate::format::word_map::{NeighborBuffers, WordMap};
use crate::format::{Component, Node, Ordinal, Place, Reader};
use crate::{Damage, NoLadder};

/// Where a query's words are.
pub(super) struct Ends<'a> {
    /// The number of `component`.
    pub number: u32,
    pub component: Component<'a>,
    /// `None` if the start is not listed.
    pub start: Option<Node>,
    pub target: Node,
    /// The target as it is printed.
    pub to: &'a str,
    /// The target's row, if the component has a table.
    pub row: Option<DistanceRow<'a>>,
}

/// Buffers that are reused from one query to the next.
#[derive(Default)]
pub(super) struct EndFinder {
    start_neighbors: Vec<Ordinal>,
    buffers: NeighborBuffers,
}

impl EndFinder {
    /// Finds two normalised words, or says why no ladder joins them.
    ///
    /// `entries` gets the nodes at which a ladder can enter the graph, ascending: the start if
    /// it is listed, and otherwise its neighbours in the target's component.
    #[inline(always)]
    pub fn find<'a>(
        &mut self,
        file: Reader<'a>,
        from: &str,
        to: &'a str,
        entries: &mut Vec<Node>,
    ) -> Result<Result<Ends<'a>, NoLadder>, Damage> {
        entries.clear();
        let ends = match file.hashed_pair(from.as_bytes(), to.as_bytes())? {
            (_, Hashed::Unlisted) => Err(NoLadder::TargetNotInIndex),
            (
                Hashed::Listed { component, node: start },
                Hashed::Listed { component: number, node: target },
            ) => {
                if component != number || (number == ISOLATED && from != to) {
                    Err(NoLadder::NotConnected)
                } else {
                    entries.push(start);
                    return Ends::new(file, number, Some(start), target, to, entries).map(Ok);
                }
            }
            (Hashed::Unlisted, Hashed::Listed { component, node })
                if scan::is_quicker(file, component)? =>
            {
                by_scan(file, from, component, node, to, entries)?
            }
            (start, _) => self.by_word_map(file, from, start == Hashed::Unlisted, to, entries)?,
        };
        // Different lengths outrank every other reason, but only a failed query need count letters.
        Ok(ends.map_err(|reason| {
            let lettering = &file.outline.lettering;
            let length_is_fixed = file.outline.moves.keep_length();
            let differ = length_is_fixed
                && lettering.count(from) != lettering.count(to)
                && !lettering.is_unpronounced(from)
                && !lettering.is_unpronounced(to);
            if differ { NoLadder::DifferentLengths } else { reason }
        }))
    }

    /// `is_outside` says that the start is already known to be unlisted.
    fn by_word_map<'a>(
        &mut self,
        file: Reader<'a>,
        from: &str,
        is_outside: bool,
        to: &'a str,
        entries: &mut Vec<Node>,
    ) -> Result<Result<Ends<'a>, NoLadder>, Damage> {
        let words = WordMap::new(file)?;
        let Some(target) = words.find(to)? else { return Ok(Err(NoLadder::TargetNotInIndex)) };
        let start = if is_outside { None } else { words.find(from)? };
        match start {
            Some(start) if start.is_connected_to(target) => entries.push(start.node),
            Some(_) => {}
            None => self.enter_from_outside(file, &words, from, target, entries)?,
        }
        if entries.is_empty() {
            return Ok(Err(NoLadder::NotConnected));
        }
        let (start, to) = (start.map(|start| start.node), file.spelling(to, target)?);
        Ends::new(file, target.component, start, target.node, to, entries).map(Ok)
    }

    /// Finds the neighbours of an unlisted start that are in the target's component.
    fn enter_from_outside(
        &mut self,
        file: Reader,
        words: &WordMap,
        from: &str,
        target: Place,
        entries: &mut Vec<Node>,
    ) -> Result<(), Damage> {
        let EndFinder { start_neighbors, buffers, .. } = self;
        start_neighbors.clear();
        let moves = file.outline.moves;
        words.neighbors(from, moves, buffers, |_, ordinal| start_neighbors.push(ordinal));
        for &ordinal in start_neighbors.iter() {
            let place = file.place(ordinal)?;
            if place.is_connected_to(target) {
                entries.push(place.node);
            }
        }
        entries.sort_unstable();
        entries.dedup();
        Ok(())
    }
}

/// For an unlisted start, and a target whose place is known.
#[inline(never)]
fn by_scan<'a>(
    file: Reader<'a>,
    from: &str,
    number: u32,
    target: Node,
    to: &'a str,
    entries: &mut Vec<Node>,
) -> Result<Result<Ends<'a>, NoLadder>, Damage> {
    // This comes first, so that the target's row arrives from memory during the scan.
    let ends = Ends::new(file, number, None, target, to, &[])?;
    scan::find_changes(&ends.component, from, entries);
    Ok(if entries.is_empty() { Err(NoLadder::NotConnected) } else { Ok(ends) })
}

impl<'a> Ends<'a> {
    /// `entries` ascend.
    #[inline(always)]
    fn new(
        file: Reader<'a>,
        number: u32,
        start: Option<Node>,
        target: Node,
        to: &'a str,
        entries: &[Node],
    ) -> Result<Self, Damage> {
        let component = file.component(number)?;
        component.holds(entries.last().map_or(target, |&last| last.max(target)))?;
        let row = file.row(&component, target)?;
        if let Some(row) = row {
            row.prefetch();
        }
        Ok(Ends { number, component, start, target, to, row })
    }
}
