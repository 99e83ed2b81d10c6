//! Keeps a year of natural puzzles from overusing the same few steps.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::pool::{Pair, pair};
use crate::format::Node;

/// A step that has been used this often in a year is overused. It is just under 3% of the puzzles.
pub(super) const USES_IN_A_YEAR: usize = 10;

/// A leap year, and the six places that a puzzle can move within its week at either end.
const YEAR: usize = 366 + 2 * 6;

/// The steps of the last year's ladders.
#[derive(Default)]
pub(super) struct RecentSteps {
    ladders: VecDeque<Vec<Pair>>,
    uses: FxHashMap<Pair, usize>,
}

fn steps(component: u32, ladder: &[Node]) -> impl Iterator<Item = Pair> {
    ladder.windows(2).map(move |step| pair(component, step[0], step[1]))
}

impl RecentSteps {
    /// How often the most-used step of `ladder` has been used in the last year.
    pub fn most_uses(&self, component: u32, ladder: &[Node]) -> usize {
        steps(component, ladder).filter_map(|step| self.uses.get(&step).copied()).max().unwrap_or(0)
    }

    pub fn record(&mut self, component: u32, ladder: &[Node]) {
        steps(component, ladder).for_each(|step| *self.uses.entry(step).or_default() += 1);
        self.ladders.push_back(steps(component, ladder).collect());
        if self.ladders.len() > YEAR {
            for step in self.ladders.pop_front().unwrap_or_default() {
                self.uses.entry(step).and_modify(|uses| *uses -= 1);
            }
        }
    }
}
