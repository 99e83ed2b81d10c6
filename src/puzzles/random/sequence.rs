//! The order in which puzzles are drawn.
//!
//! **The sequence is a promise.** Games' calendars rest on it, so the way of drawing them must not change. It depends on word order alone:
//!
//! 1. The possible ends are the words that have a neighbour, have the right number of letters and
//!    pass the filter. They are shuffled once, by Fisher and Yates's method.
//! 2. A pass takes them in that order. Each draws a random position among its partners, which
//!    are in word order, and takes the first from there, going round, that makes a new puzzle.
//! 3. No word may end more puzzles than the pass allows: 1 in the first, then 2, 3, 4, 6, 9 and so
//!    on by halves. A word therefore recurs only when the others have had their turn.
//! 4. A word with no new puzzle left drops out, and the sequence ends when all have.
//!
//! A natural puzzle differs in step 2. The word whose turn it is becomes the target. It skips
//! partners whose ladder has an overused step, draws a number of steps from those available, and
//! then draws a partner that far away. It drops out when only skipped partners are left.
//!
//! With a fixed target, its partners are shuffled once and taken in that order. `to_target.rs` says
//! how natural puzzles then avoid overused steps.

use rustc_hash::{FxHashMap, FxHashSet};

use super::overuse::{RecentSteps, USES_IN_A_YEAR};
use super::partners::{Partner, Partners};
use super::pool::{Pair, Pool, Random, pair};
use super::to_target::TargetQueue;
use crate::format::{Node, Place, Reader};
use crate::search::cost::WordCosts;
use crate::{Damage, Job};

/// In the units of a [`Job`]'s work.
const WORK_FOR_A_DRAW: usize = 20_000;
const WORK_FOR_A_PARTNER: usize = 150;

/// A puzzle, as nodes.
pub(super) struct Drawn {
    pub component: u32,
    pub from: Node,
    pub to: Node,
    /// Empty unless the puzzle is natural.
    pub ladder: Box<[Node]>,
}

pub(super) struct Sequence {
    partners: Partners,
    random: Random,
    target: Option<Place>,
    /// With a fixed target, the starts still to come. The first draw fills it.
    target_queue: Option<TargetQueue>,
    /// This pass's words. The first `taken` have had their turn.
    pass: Vec<Place>,
    taken: usize,
    next_pass: Vec<Place>,
    /// How many puzzles a word may end by the close of this pass.
    allowance: usize,
    uses: FxHashMap<(u32, Node), usize>,
    drawn: FxHashSet<Pair>,
    recent: RecentSteps,
}

impl Sequence {
    pub fn new(pool: Pool, partners: Partners, seed: u64) -> Sequence {
        let (Pool { mut ends, target }, mut random) = (pool, Random::new(seed));
        random.shuffle(&mut ends);
        Sequence {
            partners,
            random,
            target,
            target_queue: None,
            pass: ends,
            taken: 0,
            next_pass: Vec::new(),
            allowance: 1,
            uses: FxHashMap::default(),
            drawn: FxHashSet::default(),
            recent: RecentSteps::default(),
        }
    }

    /// The next puzzle. It is natural if there are `costs`.
    pub fn draw(
        &mut self,
        file: Reader,
        costs: Option<&WordCosts>,
        job: &mut Job,
    ) -> Result<Option<Drawn>, Damage> {
        job.spend(WORK_FOR_A_DRAW);
        let drawn = match self.target {
            Some(target) => self.draw_to(file, target, costs, job)?,
            None => self.draw_any(file, costs, job)?,
        };
        if let Some(Drawn { component, from, to, ladder }) = &drawn {
            self.drawn.insert(pair(*component, *from, *to));
            self.recent.record(*component, ladder);
            for end in [*from, *to] {
                *self.uses.entry((*component, end)).or_default() += 1;
            }
        }
        Ok(drawn)
    }

    fn draw_any(
        &mut self,
        file: Reader,
        costs: Option<&WordCosts>,
        job: &mut Job,
    ) -> Result<Option<Drawn>, Damage> {
        while !job.is_spent() {
            if self.taken == self.pass.len() {
                (self.pass, self.taken) = (std::mem::take(&mut self.next_pass), 0);
                self.allowance = self.allowance.saturating_add((self.allowance / 2).max(1));
            }
            let Some(&word) = self.pass.get(self.taken) else { return Ok(None) };
            job.advance("trying starts", self.taken, self.pass.len());
            self.taken += 1;
            if let Some(drawn) = self.take_turn(file, word, costs, job)? {
                return Ok(Some(drawn));
            }
        }
        Ok(None)
    }

    /// Finds `word` a partner if it can, and keeps it for the next pass unless it has none left.
    fn take_turn(
        &mut self,
        file: Reader,
        word: Place,
        costs: Option<&WordCosts>,
        job: &mut Job,
    ) -> Result<Option<Drawn>, Damage> {
        let component = word.component;
        let has_room =
            |node| self.uses.get(&(component, node)).is_none_or(|&uses| uses < self.allowance);
        if !has_room(word.node) {
            self.next_pass.push(word);
            return Ok(None);
        }
        let will_recur = self.allowance > 1;
        let partners = self.partners.of(file, word, costs, will_recur, job)?;
        job.spend(partners.len() * WORK_FOR_A_PARTNER);
        if partners.is_empty() {
            return Ok(None);
        }
        let (before, after) = partners.split_at(self.random.below(partners.len()));
        let is_new = |partner: &&Partner| {
            !self.drawn.contains(&pair(component, word.node, partner.node))
                && self.recent.most_uses(component, &partner.ladder) < USES_IN_A_YEAR
        };
        let mut new = after.iter().chain(before).filter(is_new).peekable();
        if new.peek().is_some() {
            self.next_pass.push(word);
        }
        let mut free = new.filter(|partner| has_room(partner.node));
        if costs.is_none() {
            return Ok(free.next().map(|partner| Drawn {
                component,
                from: word.node,
                to: partner.node,
                ladder: Box::default(),
            }));
        }
        // Far words outnumber near ones, so a fair draw of words would give mostly long ladders.
        let mut free = Vec::from_iter(free);
        free.sort_by_key(|partner| partner.ladder.len());
        let by_length =
            Vec::from_iter(free.chunk_by(|one, other| one.ladder.len() == other.ladder.len()));
        Ok((!free.is_empty()).then(|| {
            let alike = by_length[self.random.below(by_length.len())];
            toward(word, alike[self.random.below(alike.len())])
        }))
    }

    fn draw_to(
        &mut self,
        file: Reader,
        target: Place,
        costs: Option<&WordCosts>,
        job: &mut Job,
    ) -> Result<Option<Drawn>, Damage> {
        if self.target_queue.is_none() {
            let mut starts = self.partners.of(file, target, costs, false, job)?.to_vec();
            self.random.shuffle(&mut starts);
            self.target_queue = Some(TargetQueue::new(target, starts));
        }
        let start = self.target_queue.as_mut().and_then(|queue| queue.pop(&self.recent));
        Ok(start.map(|start| toward(target, start)))
    }
}

fn toward(target: Place, partner: &Partner) -> Drawn {
    Drawn {
        component: target.component,
        from: partner.node,
        to: target.node,
        ladder: partner.ladder.clone(),
    }
}
