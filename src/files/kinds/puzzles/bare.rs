//! A ladder in a cell, and a row of puzzles that has no header.

use crate::files::cells::is_number;
use crate::files::options::ListOptions;
use crate::files::shapes::row::Row;
use crate::words::typed::{self, TypedWords};
use crate::{Moves, PuzzlePair, normalize};

/// The words of a ladder in one cell.
pub(crate) fn rungs(cell: &str, options: &ListOptions) -> Vec<String> {
    let verbatim = options.verbatim();
    let is_listed = |run: &str| !options.keep_symbols && verbatim.includes(run);
    // The command puts only spaces between the words, so there `a,b` is one word.
    let is_printed = cell.contains(' ') && !cell.contains(", ") && !cell.contains("; ");
    let is_one_word = |run: &str| {
        is_listed(run) || is_printed && run.contains([',', ';']) && !run.contains(['"', '['])
    };
    match typed::words(verbatim.entry(cell), is_one_word) {
        words if is_listed(cell) => words,
        words => TypedWords(words).into_ladder(),
    }
}

fn are_steps(words: &[String], moves: Moves) -> bool {
    let letters = Vec::from_iter(words.iter().map(|word| Vec::from_iter(normalize(word).chars())));
    letters.windows(2).all(|step| moves.join(&step[0], &step[1]))
}

/// A row with no header: a start, two words or a ladder, in one cell or in several. Numbers, a date,
/// a pattern and a title may stand beside them. `None` if the row could be read in two ways.
pub(crate) fn bare_puzzle(row: &Row, options: &ListOptions) -> Option<PuzzlePair> {
    let is_date = |cell: &str| {
        cell.starts_with(|c: char| c.is_ascii_digit()) && cell.matches(['-', '/', '.']).count() == 2
    };
    let is_pattern = |cell: &str| cell.contains(',') && !cell.contains(' ');
    let is_beside = |cell: &str| {
        row.filled().count() > 1 && (is_number(cell) || is_date(cell) || is_pattern(cell))
    };
    let cells =
        row.filled().filter(|cell| !is_beside(cell)).map(|cell| (cell, rungs(cell, options)));
    let (mut phrases, words): (Vec<_>, Vec<_>) = cells.partition(|(_, words)| words.len() > 1);
    let mut ladder = Vec::from_iter(words.into_iter().flat_map(|(_, word)| word));

    // A cell of several words is the ladder if it is alone, if it has the row's ends, or if it is made of steps.
    let is_the_ladder = |words: &[String]| match &ladder[..] {
        [] => phrases.len() == 1 || are_steps(words, Moves::ANY),
        [end] => words.first() == Some(end) || words.last() == Some(end),
        [from, .., to] => words.first() == Some(from) && words.last() == Some(to),
    };
    if let Some(position) = phrases.iter().position(|(_, words)| is_the_ladder(words)) {
        ladder = phrases.remove(position).1;
    }
    let title = match &phrases[..] {
        [] => None,
        [(title, _)] if ladder.len() > 1 => Some(title.to_string()),
        _ => return None,
    };
    let moves = options.index.as_ref().map_or(Moves::CHANGE, |index| index.moves());
    let pair = match &ladder[..] {
        [from] => PuzzlePair::new(from, ""),
        [from, to] => PuzzlePair::new(from, to),
        [from, word, to] if word.eq_ignore_ascii_case("to") && !are_steps(&ladder, moves) => {
            PuzzlePair::new(from, to)
        }
        _ => PuzzlePair { ladder, ..PuzzlePair::default() },
    };
    let date = row.filled().find(|cell| is_date(cell) && is_beside(cell)).map(String::from);
    Some(PuzzlePair { title, date, ..pair })
}
