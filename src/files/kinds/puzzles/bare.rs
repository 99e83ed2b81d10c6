//! A row of puzzles that has no header.

use crate::PuzzlePair;
use crate::files::cells::letters::is_word;
use crate::files::cells::{is_number, loose_parts, unquote};
use crate::files::shapes::row::Row;

/// The words of a ladder in one cell. The command puts spaces between them, and people use commas
/// or arrows too. Between spaces, a word with symbols such as `a,b` stays whole.
pub(crate) fn rungs(cell: &str) -> Vec<String> {
    let is_typed =
        cell.contains(", ") || cell.contains("; ") || cell.starts_with('"') || !cell.contains(' ');
    let parts: Vec<_> =
        if is_typed { loose_parts(cell).collect() } else { cell.split_whitespace().collect() };
    let words = parts.into_iter().filter(|part| !["->", "→", ">", "-", "–"].contains(part));
    words.map(|word| if is_typed { unquote(word).into() } else { word.into() }).collect()
}

/// A row with no header: two words, or the words of a ladder, in one cell or in several. A date, a
/// pattern and a title may stand beside them.
pub(crate) fn bare_puzzle(row: &Row) -> PuzzlePair {
    let is_date = |cell: &str| {
        cell.starts_with(|c: char| c.is_ascii_digit()) && cell.matches(['-', '/', '.']).count() == 2
    };
    let is_pattern = |cell: &str| cell.contains(',') && !cell.contains(' ');
    let is_beside = |cell: &str| {
        row.filled().count() > 1 && (is_number(cell) || is_date(cell) || is_pattern(cell))
    };
    let (phrases, words): (Vec<&str>, Vec<&str>) =
        row.filled().filter(|cell| !is_beside(cell)).partition(|cell| cell.contains(' '));

    let mut pair = PuzzlePair::default();
    let mut ladder = Vec::from_iter(words.iter().flat_map(|cell| rungs(cell)));
    let has_ends = |rungs: &[String]| {
        rungs.first() == words.first().map(|&word| word.to_owned()).as_ref()
            && rungs.last().map(String::as_str) == words.last().copied()
    };
    let is_lower_case = |cell: &&str| {
        cell.split(' ').all(|word| is_word(word) && !word.contains(char::is_uppercase))
    };
    let written_out = match words.len() {
        0 | 1 => phrases.iter().copied().find(is_lower_case).or(phrases.first().copied()),
        _ => phrases.iter().copied().find(|cell| has_ends(&rungs(cell))),
    };
    if let Some(cell) = written_out {
        ladder = rungs(cell);
    }
    let lone_word = words.first().filter(|_| words.len() == 1 && written_out.is_some());
    pair.title = phrases
        .iter()
        .find(|&&cell| Some(cell) != written_out)
        .or(lone_word)
        .map(|&cell| cell.into());
    match &ladder[..] {
        [from] => pair.from.clone_from(from),
        [from, to] => (pair.from, pair.to) = (from.clone(), to.clone()),
        _ => pair.ladder = ladder,
    }
    pair
}
