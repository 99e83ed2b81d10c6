//! The steps that only the move `two-letters` makes.
//!
//! At a fork each word goes into three groups, by what follows a gap of 0, 1 or 2 letters. Any two words
//! of a group differ only in their gaps.
//!
//! ```text
//! fork "h":   h|ed|ge   h|u|ge   h|in|ge     group "ge": hedge huge hinge
//! ```
//!
//! A pair can meet in several groups, or be too short for the move. So a group is not a bucket, and each
//! of its pairs is tested.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::{Finder, MAX_EDGES, tail};
use crate::Moves;
use crate::format::Ordinal;
use crate::words::moves::{Edit, LONG_ENOUGH_FOR_TWO};

const GAPS: u32 = 3;

impl Finder<'_> {
    /// [`Finder::search_fork`], for this move.
    pub(super) fn search_two_letters(&mut self, run: Range<Ordinal>, shared: usize) -> bool {
        let Finder { words, moves, edges, groups, buckets, .. } = self;
        if !moves.contains(Moves::TWO_LETTERS) {
            return true;
        }
        let (word, gap) =
            (|member: u32| run.start + member / GAPS, |member: u32| (member % GAPS) as usize);
        let after_gap = |member| {
            (0..gap(member)).try_fold(&words.bytes(word(member))[shared..], |rest, _| tail(rest, 0))
        };
        groups.group(run.len() * GAPS as usize, after_gap);
        let kept = words.get(run.start)[..shared].chars().count();
        let letters = |member| Vec::from_iter(words.get(word(member)).chars());
        for group in groups.shared() {
            let members = group.map(|member| (member, letters(member)));
            let (long, short): (Vec<_>, Vec<_>) =
                members.partition(|(_, it)| it.len() >= LONG_ENOUGH_FOR_TWO);
            // All the long words are neighbours, so a huge group is refused before it is searched.
            let least = long.len() as u64 * long.len().saturating_sub(1) as u64 / 2;
            if least > MAX_EDGES {
                edges.fetch_add(least, Relaxed);
                return false;
            }
            let known = buckets.len();
            for (position, (one, before)) in long.iter().enumerate() {
                for (other, after) in long[..position].iter().chain(&short) {
                    let edit = Edit { kept, removed: gap(*one), added: gap(*other) };
                    if moves.need_two_letters(before, after, edit) {
                        buckets.push([word(*one), word(*other)]);
                    }
                }
            }
            let found = (buckets.len() - known) as u64;
            if found > 0 && edges.fetch_add(found, Relaxed) + found > MAX_EDGES {
                return false;
            }
        }
        true
    }
}
