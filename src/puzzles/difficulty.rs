//! How hard a puzzle is, by a model of a player. It has not been fitted to real players.
//!
//! The player knows only the words that pass the filter, and does not look ahead. At each step they
//! choose among the neighbours at random, but are three times likelier to take a word for each
//! letter of the target that it has in place. Each halving of their chance of making par at the
//! first try adds four points.

use std::collections::HashMap;

use crate::{Ladders, Result, Searcher};

const PULL_OF_A_LETTER: f64 = 3.0;
const POINTS_PER_HALVING: f64 = 4.0;

/// How many places do not hold the same letter in both words.
pub(super) fn letters_astray(word: &[String], target: &[String]) -> usize {
    word.len().max(target.len())
        - word.iter().zip(target).filter(|(one, other)| one == other).count()
}

/// `ladders` are those on par that pass the filter of `searcher`.
pub(super) fn rate(searcher: &Searcher, ladders: &Ladders) -> Result<u8> {
    let (index, to) = (searcher.index(), ladders.first().to());
    let target = index.spell(to);
    let pull = |word: &str| {
        libm::pow(PULL_OF_A_LETTER, -(letters_astray(&index.spell(word), &target) as f64))
    };

    // Steps come level by level, so a word's chance is complete before any step leaves it.
    let mut chances = HashMap::from([(ladders.first().from(), 1.0)]);
    let steps = Vec::from_iter(ladders.edges());
    for leaving in steps.chunk_by(|one, other| one.0 == other.0) {
        let word = leaving[0].0;
        // The target may not pass the filter, and the player knows it all the same.
        let mut choices = searcher.neighbors(word)?;
        if leaving[0].1 == to && !choices.iter().any(|choice| choice == to) {
            choices.push(to.into());
        }
        let share = chances.get(word).copied().unwrap_or(0.0)
            / choices.iter().map(|choice| pull(choice)).sum::<f64>();
        leaving
            .iter()
            .for_each(|&(_, next)| *chances.entry(next).or_default() += share * pull(next));
    }
    let halvings = -libm::log2(chances.get(to).copied().unwrap_or(0.0));
    Ok((POINTS_PER_HALVING * halvings).round().clamp(0.0, 100.0) as u8)
}
