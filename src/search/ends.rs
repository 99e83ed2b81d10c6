//! Finds a query's two words in the graph.

use crate::format::places::ISOLATED;
use crate::format::table::DistanceRow;
use crate::format::word_map::{NeighborBuffers, WordMap};
use crate::format::{Component, Node, Ordinal, Place, Reader};
use crate::{Damage, Moves, NoLadder};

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
    letters: [Vec<char>; 2],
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
        if let Some(ends) = by_hash(file, from, to)? {
            entries.extend(ends.start);
            return Ok(Ok(ends));
        }
        let ends = self.by_word_map(file, from, to, entries)?;
        // Different lengths outrank every other reason, but only a failed query need count letters.
        Ok(ends.map_err(|reason| {
            let lettering = &file.layout.lettering;
            let length_is_fixed = !file.layout.moves.contains(Moves::ADD_REMOVE);
            let differ = length_is_fixed && lettering.count(from) != lettering.count(to);
            if differ { NoLadder::DifferentLengths } else { reason }
        }))
    }

    fn by_word_map<'a>(
        &mut self,
        file: Reader<'a>,
        from: &str,
        to: &'a str,
        entries: &mut Vec<Node>,
    ) -> Result<Result<Ends<'a>, NoLadder>, Damage> {
        let words = WordMap::new(file)?;
        let Some(target) = words.find(to)? else { return Ok(Err(NoLadder::TargetNotInIndex)) };
        // Most words are isolated. A ladder can reach one only in a single step, which is quicker
        // to rule out than it is to look up the start.
        if target.component == ISOLATED && self.are_plainly_apart(file, from, to) {
            return Ok(Err(NoLadder::NotConnected));
        }
        let start = words.find(from)?;
        match start {
            Some(start) if start.is_connected_to(target) => entries.push(start.node),
            Some(_) => {}
            None => self.enter_from_outside(file, &words, from, target, entries)?,
        }
        let Some(&last_entry) = entries.last() else { return Ok(Err(NoLadder::NotConnected)) };
        let component = file.component_of(target)?;
        component.holds(last_entry)?;
        Ok(Ok(Ends {
            number: target.component,
            component,
            start: start.map(|start| start.node),
            target: target.node,
            to: file.spelling(to, target)?,
            row: file.row(&component, target.node)?.inspect(DistanceRow::prefetch),
        }))
    }

    /// Whether the two words are more than a step apart, where that is quicker to tell than a lookup.
    fn are_plainly_apart(&mut self, file: Reader, from: &str, to: &str) -> bool {
        let (moves, [one, other]) = (file.layout.moves, &mut self.letters);
        if moves.contains(Moves::ANAGRAM) || file.layout.lettering.alphabet().is_some() {
            return false;
        }
        for (letters, word) in [(&mut *one, from), (&mut *other, to)] {
            letters.clear();
            letters.extend(word.chars());
        }
        from != to && !moves.join(one, other)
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
        let moves = file.layout.moves;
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

/// The ends, if the word hash knows both words and they share a component.
#[inline(always)]
fn by_hash<'a>(file: Reader<'a>, from: &str, to: &'a str) -> Result<Option<Ends<'a>>, Damage> {
    let (number, target) = file.guess_node(to)?;
    let (start_number, start) =
        if number == ISOLATED { (ISOLATED, 0) } else { file.guess_node(from)? };
    if number == ISOLATED || number != start_number {
        return Ok(None);
    }
    let component = file.component(number)?;
    component.holds(start.max(target))?;
    // The row is the likeliest cache miss, so it is prefetched before the guesses are confirmed.
    let row = file.row(&component, target)?.inspect(DistanceRow::prefetch);
    let is_confirmed = component.word_bytes(target) == to.as_bytes()
        && component.word_bytes(start) == from.as_bytes();
    Ok(is_confirmed.then_some(Ends { number, component, start: Some(start), target, to, row }))
}
