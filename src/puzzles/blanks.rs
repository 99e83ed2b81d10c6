//! A pattern that shows few letters of a ladder, and that no other ladder fits.
//!
//! The ladder is a shortest one, so its only rivals of the same length are the other shortest ones.
//! Letters are shown one at a time, each the one that rules out most of them. Then any that has
//! become needless is hidden again.

use std::collections::HashMap;

use crate::search::fill::MAX_RUNGS;
use crate::words::lettering::BLANK;
use crate::{Index, Job, Ladders, Result};

/// What it takes to count the ladders through one step, in the units of a [`Job`]'s work.
const WORK_FOR_A_STEP: usize = 25;

/// One letter's box in the puzzle.
#[derive(Clone, Copy, PartialEq)]
struct Square {
    rung: usize,
    position: usize,
}

/// `all` are the shortest ladders of the whole index, and `ladder` is one of them.
///
/// There is no pattern if `fill` could not read it back: the ladder has too many rungs, or a word
/// has one of the characters that patterns are written with.
pub(super) fn pattern(
    index: &Index,
    all: &Ladders,
    ladder: &[String],
    job: &mut Job,
) -> Result<Option<String>> {
    if ladder.len() > MAX_RUNGS || ladder.iter().any(|word| word.contains([',', '?', '*'])) {
        return Ok(None);
    }
    // The ends are given whole. So is an accept-only word, which `fill` would never propose.
    let mut is_given = vec![true; ladder.len()];
    for rung in 1..ladder.len().saturating_sub(1) {
        is_given[rung] = index.usage(&ladder[rung])?.is_accept_only();
    }
    let rivals = Rivals::new(index, all, ladder);
    let (given, hidden) = rivals.inner_squares().partition(|square| is_given[square.rung]);
    let shown = rivals.squares_to_show(given, hidden, job);
    job.check()?;

    let write_rung = |rung: usize| {
        if is_given[rung] {
            return ladder[rung].clone();
        }
        let is_shown = |position| shown.contains(&Square { rung, position });
        let letters = rivals.answer[rung].iter().enumerate();
        let shown =
            letters.map(|(position, letter)| if is_shown(position) { letter } else { BLANK });
        index.lettering().write_pattern(&Vec::from_iter(shown))
    };
    Ok(Some(Vec::from_iter((0..ladder.len()).map(write_rung)).join(",")))
}

/// The graph of all the shortest ladders, with the letters of its words.
struct Rivals {
    /// The letters of each word of the ladder that the pattern is for.
    answer: Vec<Vec<String>>,
    /// Each word's rung and letters. The start is first, and the target last.
    words: Vec<(usize, Vec<String>)>,
    /// Each step as two positions in `words`, rung by rung.
    steps: Vec<(usize, usize)>,
}

impl Rivals {
    fn new(index: &Index, all: &Ladders, ladder: &[String]) -> Rivals {
        let start = all.first().from();
        let (mut words, mut steps) = (vec![(0, index.spell(start))], Vec::new());
        let mut positions = HashMap::from([(start, 0)]);
        for (word, next) in all.edges() {
            let word = positions.get(word).copied().unwrap_or(0);
            let next = *positions.entry(next).or_insert_with(|| {
                words.push((words[word].0 + 1, index.spell(next)));
                words.len() - 1
            });
            steps.push((word, next));
        }
        Rivals { answer: ladder.iter().map(|word| index.spell(word)).collect(), words, steps }
    }

    fn inner_squares(&self) -> impl Iterator<Item = Square> {
        (1..self.answer.len().saturating_sub(1)).flat_map(|rung| {
            (0..self.answer[rung].len()).map(move |position| Square { rung, position })
        })
    }

    /// How many ladders fit the answer's letters in the `shown` squares. A float cannot overflow,
    /// and is exact for the small counts that decide.
    fn count(&self, shown: &[Square]) -> f64 {
        let fits = |(rung, letters): &(usize, Vec<String>)| {
            let Some(wanted) = self.answer.get(*rung) else { return false };
            let mut on_rung = shown.iter().filter(|square| square.rung == *rung);
            letters.len() == wanted.len()
                && on_rung.all(|square| letters[square.position] == wanted[square.position])
        };
        let mut ways = vec![0.0; self.words.len()];
        ways[0] = 1.0;
        for &(word, next) in &self.steps {
            if fits(&self.words[next]) {
                ways[next] += ways[word];
            }
        }
        ways[self.words.len() - 1]
    }

    /// The `given` squares, and as few of the `hidden` ones as leave one ladder.
    fn squares_to_show(
        &self,
        given: Vec<Square>,
        mut hidden: Vec<Square>,
        job: &mut Job,
    ) -> Vec<Square> {
        let (given_count, mut shown) = (given.len(), given);
        while self.count(&shown) > 1.0 && !job.is_spent() {
            job.spend(hidden.len() * self.steps.len() * WORK_FOR_A_STEP);
            let counts = hidden.iter().map(|&square| self.count(&[&shown[..], &[square]].concat()));
            let best = counts.enumerate().min_by(|one, other| one.1.total_cmp(&other.1));
            let Some((best, _)) = best else { break };
            shown.push(hidden.remove(best));
        }
        for position in (given_count..shown.len()).rev() {
            let square = shown.remove(position);
            if self.count(&shown) > 1.0 {
                shown.push(square);
            }
        }
        shown
    }
}
