//! A pattern that shows few letters of a ladder, and that no other ladder fits.
//!
//! The ladder is a shortest one, so its only rivals of the same length are the other shortest ones.
//! Letters are shown one at a time, each the one that rules out most of them. Then any that has
//! become needless is hidden again.

use std::collections::HashMap;

use crate::search::fill::MAX_RUNGS;
use crate::search::rung::BLANK;
use crate::{Index, Ladders, Result};

/// A rung, and a position in its word.
type Square = (usize, usize);

/// `all` are the shortest ladders of the whole index, and `ladder` is one of them.
///
/// There is no pattern if `fill` could not read it back: the ladder has too many rungs, or a word
/// has one of the characters that patterns are written with.
pub(super) fn pattern(index: &Index, all: &Ladders, ladder: &[String]) -> Result<Option<String>> {
    if ladder.len() > MAX_RUNGS || ladder.iter().any(|word| word.contains([',', '?', '*'])) {
        return Ok(None);
    }
    let answer = Vec::from_iter(ladder.iter().map(|word| index.spell(word)));
    let inner = 1..ladder.len().saturating_sub(1);

    // Each step as the positions of its two words, and each word with its rung and its letters.
    let (mut positions, mut words) =
        (HashMap::from([(all.first().from(), 0)]), vec![(0, index.spell(all.first().from()))]);
    let mut steps = Vec::new();
    for (word, next) in all.edges() {
        let word = positions.get(word).copied().unwrap_or(0);
        steps.push((
            word,
            *positions.entry(next).or_insert_with(|| {
                words.push((words[word].0 + 1, index.spell(next)));
                words.len() - 1
            }),
        ));
    }
    // A float cannot overflow, and is exact for the small counts that decide.
    let fillings = |shown: &[Square]| {
        let fits = |(rung, letters): &(usize, Vec<String>)| {
            answer.get(*rung).is_some_and(|wanted| {
                letters.len() == wanted.len()
                    && shown
                        .iter()
                        .all(|square| square.0 != *rung || letters[square.1] == wanted[square.1])
            })
        };
        let mut ways = vec![0.0; words.len()];
        ways[0] = 1.0;
        steps
            .iter()
            .filter(|&&(_, next)| fits(&words[next]))
            .for_each(|&(word, next)| ways[next] += ways[word]);
        ways[words.len() - 1]
    };

    let mut hidden = Vec::from_iter(
        inner.clone().flat_map(|rung| (0..answer[rung].len()).map(move |at| (rung, at))),
    );
    let mut shown = Vec::new();
    // A filling never proposes an accept-only word, so one has to be given whole.
    let mut is_given = vec![true; ladder.len()];
    for rung in inner {
        is_given[rung] = index.usage(&ladder[rung])?.is_accept_only();
    }
    shown.extend(hidden.extract_if(.., |square| is_given[square.0]));
    let given = shown.len();
    while fillings(&shown) > 1.0 {
        let left = hidden.iter().map(|&square| fillings(&[&shown[..], &[square]].concat()));
        let Some((best, _)) =
            left.enumerate().min_by(|one, other| f64::total_cmp(&one.1, &other.1))
        else {
            break;
        };
        shown.push(hidden.remove(best));
    }
    for position in (given..shown.len()).rev() {
        let square = shown.remove(position);
        shown.extend((fillings(&shown) > 1.0).then_some(square));
    }

    let rungs = answer.iter().enumerate().map(|(rung, letters)| if is_given[rung] { ladder[rung].clone() } else { letters
    .iter()
    .enumerate()
    .map(|(at, letter)| if shown.contains(&(rung, at)) { letter } else { BLANK })
    .collect() });
    Ok(Some(Vec::from_iter(rungs).join(",")))
}
