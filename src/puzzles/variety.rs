//! The option `varied`: no puzzle is much like a recent one, or leans on plurals.

use std::collections::{BTreeSet, VecDeque};

use super::Refusal;
use crate::{Index, Result};

const PUZZLES_REMEMBERED: usize = 60;
/// A calendar reorders each week, which can bring two puzzles this much closer.
const WEEKS_SHIFT: usize = 12;
const MOST_SHARED_STEPS: usize = 2;
const MOST_PLURALS: usize = 2;

/// The two words of a step, the lesser first.
type Step = (String, String);

pub(super) struct Recent {
    ladders: VecDeque<BTreeSet<Step>>,
    capacity: usize,
}

impl Recent {
    pub fn new(is_reordered: bool) -> Recent {
        Recent {
            ladders: VecDeque::new(),
            capacity: PUZZLES_REMEMBERED + if is_reordered { WEEKS_SHIFT } else { 0 },
        }
    }

    /// Remembers `ladder`, or else says why it should be left out.
    pub fn admit(&mut self, index: &Index, ladder: &[String]) -> Result<Result<(), Refusal>> {
        let mut plurals = 0;
        for stem in ladder.iter().filter_map(|word| word.strip_suffix('s')) {
            plurals += usize::from(index.contains(stem)?);
        }
        let step =
            |(one, other): (&String, &String)| (one.min(other).clone(), one.max(other).clone());
        let steps = BTreeSet::from_iter(ladder.iter().zip(&ladder[1..]).map(step));
        if plurals > MOST_PLURALS {
            return Ok(Err(Refusal::TooManyPlurals));
        }
        if self
            .ladders
            .iter()
            .any(|earlier| earlier.intersection(&steps).count() > MOST_SHARED_STEPS)
        {
            return Ok(Err(Refusal::LikeARecentOne));
        }
        self.ladders.push_front(steps);
        self.ladders.truncate(self.capacity);
        Ok(Ok(()))
    }
}
