//! The runs of sorted words that share a beginning and then go on in more than one way.

use std::ops::Range;

use rayon::prelude::*;

use crate::compiler::words::Words;
use crate::format::Ordinal;

pub(super) struct Forks {
    /// For each word but the last, the bytes of the whole letters that it shares with the next.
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

    /// Visits the fork of `run`, with the number of bytes that its words share, and then, if
    /// `visit` says so, the forks within it.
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
