//! The words that may end a puzzle, and the random stream that orders them.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::PuzzleOptions;
use crate::format::places::ISOLATED;
use crate::format::word_map::WordMap;
use crate::format::{Node, Place};
use crate::puzzles::demands::Demands;
use crate::search::resolved_filter::{ResolvedFilter, Role};
use crate::{Error, Index, Result, printable};

/// With no list of ends, a natural puzzle's are at least this common, if enough words are.
const COMMON_ZIPF: f64 = 4.0;
const ENOUGH_ENDS: usize = 100;

/// A component and two of its nodes, the lesser first: a puzzle's ends, or a step, in either direction.
pub(super) type Pair = (u32, Node, Node);

pub(super) fn pair(component: u32, one: Node, other: Node) -> Pair {
    (component, one.min(other), one.max(other))
}

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        // The cipher's raw output will never change. A library's method of drawing from a range
        // might, so that is done here.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Random(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

pub(super) struct Pool {
    /// The possible ends, in word order.
    pub ends: Vec<Place>,
    /// The target of every puzzle, if it is fixed.
    pub target: Option<Place>,
}

impl Pool {
    pub fn find(
        index: &Index,
        options: &PuzzleOptions,
        demands: &Demands,
        filter: &ResolvedFilter,
    ) -> Result<Pool> {
        let is_natural = options.is_natural_on(index);
        let last_common_class = is_natural
            .then(|| index.require_counts())
            .transpose()?
            .map(|counts| counts.last_class(COMMON_ZIPF));
        let pool = index.read(|file| {
            let words = WordMap::new(file)?;
            let (mut ends, mut marked, mut common, mut has_marks) =
                (Vec::new(), Vec::new(), Vec::new(), false);
            words.for_each_key(|key, place| {
                let usage =
                    if is_natural { file.usage(place.ordinal)? } else { Default::default() };
                has_marks |= usage.is_end();
                if place.component != ISOLATED
                    && demands.allow_end(key).is_ok()
                    && filter.admits(file, place, Role::Accepted)?
                {
                    ends.push(place);
                    if usage.is_end() {
                        marked.push(place);
                    }
                    if last_common_class.is_some_and(|last| usage.class() <= last) {
                        common.push(place);
                    }
                }
                Ok(())
            })?;
            if is_natural && options.ends.is_none() && (has_marks || common.len() >= ENOUGH_ENDS) {
                ends = if has_marks { marked } else { common };
            }
            let target = demands.target().map(|key| words.find_key(key)).transpose()?.flatten();
            Ok(Pool { ends, target })
        })?;
        match (&options.to, pool.target) {
            (Some(to), None) => Err(Error::bad_option(format!(
                "the target, \"{}\", is not in the index",
                printable(to)
            ))),
            _ => Ok(pool),
        }
    }
}
