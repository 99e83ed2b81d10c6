//! What every layout prints for a rung: its boxes and its clue.

use std::collections::HashMap;

use super::{Layout, WorksheetOptions};
use crate::terminal::one_line;
use crate::{Index, Puzzle, printable};

/// Users' text as HTML.
pub(super) fn escape(text: &str) -> String {
    printable(&one_line(text)).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Empty squares give a browser nothing by which to tell the direction.
fn is_right_to_left(word: &str) -> bool {
    word.starts_with(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'))
}

/// A box for each of `letters`. The letter is in it if `is_shown` says so of its position.
pub(super) fn boxes(letters: &[String], is_shown: impl Fn(usize) -> bool) -> String {
    let one_box =
        |at: usize| format!("<b>{}</b>", escape(if is_shown(at) { &letters[at] } else { "" }));
    let direction = if is_right_to_left(&letters.concat()) { "rtl" } else { "ltr" };
    format!(
        "<span dir=\"{direction}\">{}</span>",
        String::from_iter((0..letters.len()).map(one_box))
    )
}

/// A rung as a list item, with `beside` after its boxes. It shows the letters of an end, and any
/// that the puzzle's pattern gives.
pub(super) fn item(index: &Index, puzzle: &Puzzle, rung: usize, beside: &str) -> String {
    let (letters, is_end) =
        (index.spell(&puzzle.ladder[rung]), rung == 0 || rung + 1 == puzzle.ladder.len());
    let pattern = puzzle.pattern.as_ref().and_then(|pattern| pattern.split(',').nth(rung));
    let known = pattern.map_or(Vec::new(), |pattern| index.lettering().read_pattern(pattern));
    let boxes = boxes(&letters, |at| is_end || known.get(at).is_some_and(Option::is_some));
    format!("<li{}>{boxes}{beside}</li>\n", if is_end { " class=\"end\"" } else { "" })
}

pub(super) fn clue_html(clue: Option<&str>) -> String {
    clue.map(|clue| format!("<i dir=\"auto\">{}</i>", escape(clue))).unwrap_or_default()
}

/// A puzzle's number, with its title and date if it has them.
pub(super) fn heading(number: usize, puzzle: &Puzzle) -> String {
    let title = puzzle.details.as_ref().and_then(|details| details.title.as_ref());
    let title = title.map(|title| format!(". <bdi>{}</bdi>", escape(title))).unwrap_or_default();
    let date = puzzle.date.as_ref().map(|date| format!(" <small>{}</small>", escape(date)));
    format!("<h2>{number}{title}{}</h2>", date.unwrap_or_default())
}

/// Chooses among a puzzle's own clues, the sheet's, and the index's.
pub(super) struct Clues<'a> {
    index: &'a Index,
    of_sheet: HashMap<Vec<String>, &'a str>,
    shows_index_clues: bool,
}

impl<'a> Clues<'a> {
    pub fn new(index: &'a Index, options: &'a WorksheetOptions) -> Self {
        // Of several clues for a word, the first is used.
        let of_sheet =
            options.clues.iter().rev().map(|(word, clue)| (index.spell(word), &**clue)).collect();
        Clues {
            index,
            of_sheet,
            shows_index_clues: options.clued || options.layout != Layout::Grid,
        }
    }

    /// The clue to print for each word of the ladder. The ends have none.
    pub fn of<'p>(&'p self, puzzle: &'p Puzzle) -> Vec<Option<&'p str>> {
        let of_sheet = |word: &str| self.of_sheet.get(&self.index.spell(word)).copied();
        let of_index = |word: &str| self.index.clue(word).ok().flatten();
        let own = puzzle.details.as_ref().map(|details| &details.clues);
        // A puzzle whose setter wrote any of its clues is meant to be printed with them all.
        let is_written = |(word, clue): (&String, &Option<String>)| {
            clue.is_some() && ![of_sheet(word), of_index(word)].contains(&clue.as_deref())
        };
        let shows_all = self.shows_index_clues
            || puzzle.ladder.iter().zip(own.into_iter().flatten()).any(is_written);
        let clue = |(rung, word): (usize, &String)| match own {
            _ if rung == 0 || rung + 1 == puzzle.ladder.len() => None,
            _ if !shows_all => of_sheet(word),
            None => of_sheet(word).or(of_index(word)),
            Some(own) => match own.get(rung).and_then(Option::as_deref) {
                Some(clue) if Some(clue) != of_index(word) => Some(clue),
                usual => of_sheet(word).or(usual),
            },
        };
        puzzle.ladder.iter().enumerate().map(clue).collect()
    }
}
