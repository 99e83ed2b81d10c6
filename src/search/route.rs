//! The lazy graph of one query's shortest ladders.
//!
//! A table and a search answer the same question: which neighbours of this word continue a
//! shortest ladder? Everything downstream asks only that, so both give the same ladders.

use super::bidirectional::Bidirectional;
use super::commonest::{Commonest, Costs};
use super::filter::ResolvedFilter;
use super::table_walk::descend;
use crate::format::places::ISOLATED;
use crate::format::table::DistanceRow;
use crate::format::{Component, Node, Ordinal, Place, Reader};
use crate::words::normal_form::letters;
use crate::words::word_map::{Spelling, WordMap};
use crate::{Damage, Moves, NoLadder};

/// In a forged file, the way to the target can stop short or go round in a circle.
pub(crate) const LEADS_NOWHERE: Damage = Damage::Inconsistent("graph or distance table");

/// The memory that queries use again and again.
#[derive(Default)]
pub(crate) struct Scratch {
    entries: Vec<Node>,
    start_neighbors: Vec<Ordinal>,
    trial_path: Vec<Node>,
    spelling: Spelling,
    search: Bidirectional,
    commonest: Commonest,
}

/// Two normalised words, and where to look for them.
pub(crate) struct Query<'a> {
    pub file: Reader<'a>,
    pub filter: &'a ResolvedFilter,
    pub from: &'a str,
    pub to: &'a str,
}

/// Where a query's words are. An unlisted start's neighbours are in [`Scratch::entries`].
struct Ends<'a> {
    number: u32,
    component: Component<'a>,
    /// `None` if the start is not listed.
    start: Option<Node>,
    target: Node,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn route(&self, scratch: &'a mut Scratch) -> Result<Result<Route<'a>, NoLadder>, Damage> {
        let Query { file, filter, from, to } = *self;
        scratch.entries.clear();
        let ends = match self.ends_by_shortcut()? {
            Some(ends) => Ok(ends),
            None => self.ends_by_word_map(scratch)?,
        };
        let Ends { number, component, start, target } = match ends {
            Ok(ends) => ends,
            Err(reason) => return Ok(Err(self.first_reason(reason))),
        };
        let Scratch { entries, trial_path, search, commonest, .. } = scratch;
        entries.extend(start);

        let gate = filter.for_component(number);
        // A table knows nothing of filters.
        let row = if gate.is_none() { file.row(&component, target)? } else { None };
        let guide = if let Some(row) = row {
            Guide::Table(row)
        } else {
            let is_end = |node| node == target || Some(node) == start;
            let admits =
                |node| gate.is_none_or(|gate| gate.admits(&component, node) || is_end(node));
            match search.run(&component, entries, target, admits) {
                Some(levels) => Guide::Search(levels),
                None if gate.is_some() => return Ok(Err(NoLadder::BlockedByFilter)),
                None => return Err(LEADS_NOWHERE),
            }
        };

        let outside_start = start.is_none().then_some(from);
        let mut route =
            Route { component, guide, costs: None, entries: &[], outside_start, target, to };
        if let (Guide::Table(_), 2..) = (guide, entries.len()) {
            route.keep_nearest(entries, trial_path)?;
        }
        if let Some(unranked_cost) = filter.unranked_cost {
            route.costs = Some(commonest.weigh(&route, entries, unranked_cost)?);
        }
        route.entries = entries;
        Ok(Ok(route))
    }

    #[inline(always)]
    fn ends_by_shortcut(&self) -> Result<Option<Ends<'a>>, Damage> {
        let (number, target) = self.file.guess_node(self.to)?;
        let (start_number, start) = self.file.guess_node(self.from)?;
        if number == ISOLATED || number != start_number {
            return Ok(None);
        }
        let component = self.file.component(number)?;
        component.holds(start.max(target))?;
        // The row is the slowest thing to arrive, so it is sent for before the guesses are checked.
        self.file.row(&component, target)?.inspect(DistanceRow::prefetch);
        let is_confirmed = component.word_bytes(target) == self.to.as_bytes()
            && component.word_bytes(start) == self.from.as_bytes();
        Ok(is_confirmed.then_some(Ends { number, component, start: Some(start), target }))
    }

    fn ends_by_word_map(
        &self,
        scratch: &mut Scratch,
    ) -> Result<Result<Ends<'a>, NoLadder>, Damage> {
        let words = WordMap::new(self.file)?;
        let Some(target) = words.find(self.to)? else { return Ok(Err(NoLadder::TargetNotInIndex)) };
        let start = words.find(self.from)?;
        let last_entry = match start {
            Some(start) => start.is_connected_to(target).then_some(start.node),
            None => {
                self.enter_from_outside(&words, target, scratch)?;
                scratch.entries.last().copied()
            }
        };
        let Some(last_entry) = last_entry else { return Ok(Err(NoLadder::NotConnected)) };
        let component = self.file.component_of(target)?;
        component.holds(last_entry)?;
        let start = start.map(|start| start.node);
        Ok(Ok(Ends { number: target.component, component, start, target: target.node }))
    }

    /// Finds the neighbours of an unlisted start that are in the target's component.
    fn enter_from_outside(
        &self,
        words: &WordMap,
        target: Place,
        scratch: &mut Scratch,
    ) -> Result<(), Damage> {
        let Scratch { entries, start_neighbors, spelling, .. } = scratch;
        start_neighbors.clear();
        let moves = self.file.layout.moves;
        words.neighbors(self.from, moves, spelling, |_, ordinal| start_neighbors.push(ordinal));
        for &ordinal in start_neighbors.iter() {
            let place = self.file.place(ordinal)?;
            if place.is_connected_to(target) {
                entries.push(place.node);
            }
        }
        entries.sort_unstable();
        entries.dedup();
        Ok(())
    }

    /// Different lengths outrank every other reason, but only a failed query need count letters.
    fn first_reason(&self, reason: NoLadder) -> NoLadder {
        let length_is_fixed = !self.file.layout.moves.contains(Moves::ADD_REMOVE);
        if length_is_fixed && letters(self.from) != letters(self.to) {
            NoLadder::DifferentLengths
        } else {
            reason
        }
    }
}

/// Tells which neighbours are one step closer to the target.
#[derive(Clone, Copy)]
enum Guide<'a> {
    Table(DistanceRow<'a>),
    /// By node, numbers that fall by one with each step along a shortest ladder.
    Search(&'a [u32]),
}

impl Guide<'_> {
    #[inline(always)]
    fn level(&self, node: Node) -> u32 {
        match self {
            Guide::Table(row) => row.residue(node),
            Guide::Search(levels) => levels[node as usize],
        }
    }

    #[inline(always)]
    fn level_after(&self, node: Node) -> u32 {
        match self {
            Guide::Table(_) => DistanceRow::closer_than(self.level(node)),
            Guide::Search(_) => self.level(node).wrapping_sub(1),
        }
    }
}

pub(crate) struct Route<'a> {
    pub component: Component<'a>,
    guide: Guide<'a>,
    costs: Option<Costs<'a>>,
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
                && self.costs.is_none_or(|costs| costs.is_cheapest(&self.component, node, next))
        })
    }

    /// Fills `path` with the first ladder from `node`, without its target.
    #[inline(always)]
    fn walk(&self, mut node: Node, path: &mut Vec<Node>) -> Result<(), Damage> {
        path.clear();
        if let (Guide::Table(row), None) = (self.guide, self.costs)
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
        if let Some(start) = self.outside_start {
            line.extend_from_slice(start.as_bytes());
            line.push(b' ');
        }
        self.walk(*self.entries.first().ok_or(LEADS_NOWHERE)?, path)?;
        self.component.write_words(path, line);
        line.extend_from_slice(self.to.as_bytes());
        Ok(usize::from(self.outside_start.is_some()) + path.len() + 1)
    }

    /// Keeps the entries nearest the target. They need not be each other's neighbours, so
    /// residues cannot order them, and each is walked to the end.
    fn keep_nearest(&self, entries: &mut Vec<Node>, path: &mut Vec<Node>) -> Result<(), Damage> {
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
