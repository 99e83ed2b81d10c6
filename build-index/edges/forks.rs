//! Finds the forks: the runs of sorted words that share a prefix and then differ.

use std::ops::Range;

use rayon::prelude::*;

use crate::compiler::words::Words;
use crate::format::Ordinal;

pub(super) struct Forks {
    /// For each word but the last, the length in bytes of the prefix that it shares with the next
    /// word, in whole letters.
    shared: Vec<u8>,
}

impl Forks {
    pub fn new(words: &Words) -> Self {
        let shared = (1..words.len() as Ordinal).into_par_iter().map(|next| {
            let pairs = words.bytes(next - 1).iter().zip(words.bytes(next));
            let alike = pairs.take_while(|(one, other)| one == other).count();
            words.get(next).floor_char_boundary(alike) as u8
        });
        Forks { shared: shared.collect() }
    }

    /// Calls `visit` on `run` with the length of its common prefix. If that returns true, it goes
    /// on to the forks inside `run`.
    pub fn visit(
        &self,
        run: Range<Ordinal>,
        visit: &mut impl FnMut(Range<Ordinal>, usize) -> bool,
    ) {
        let gaps = &self.shared[run.start as usize..run.end as usize - 1];
        let Some(shared) = gaps.iter().copied().min() else { return };
        if visit(run.clone(), shared.into()) {
            let mut start = run.start;
            for branch in gaps.split(|&gap| gap == shared) {
                let end = start + branch.len() as Ordinal + 1;
                if !branch.is_empty() {
                    self.visit(start..end, visit);
                }
                start = end;
            }
        }
    }
}
