//! What every layout prints for a rung: its boxes and its clue.

use crate::puzzles::clues::Dictionary;
use crate::terminal::one_line;
use crate::{ClueSource, Grapheme, Index, Puzzle, Result, printable};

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

/// What goes in the boxes of `word`. A child writes a word's spelling, even in a ladder by sound.
pub(super) fn written_letters(index: &Index, word: &str) -> Vec<String> {
    if index.lettering().sounds().is_none() || word.starts_with('/') {
        index.spell(word)
    } else if index.lettering().is_phonics() && !index.lettering().is_unpronounced(word) {
        sound_boxes(word, &index.graphemes_of(word))
    } else {
        word.chars().map(String::from).collect()
    }
}

/// A box for each sound. The `e` of a split grapheme shares the box of the consonant before it: `c`, `a`, `pe`.
fn sound_boxes(word: &str, graphemes: &[Grapheme]) -> Vec<String> {
    let (mut letters, mut follows_split) = (word.chars(), false);
    let one_box = |grapheme: &Grapheme| {
        let is_split = grapheme.letters().contains('_');
        let length =
            if is_split { 1 } else { grapheme.letters().len() + usize::from(follows_split) };
        follows_split = is_split;
        letters.by_ref().take(length).collect()
    };
    graphemes.iter().map(one_box).collect()
}

/// A rung as a list item, with `beside` after its boxes. It shows the letters of a given word, and any
/// that the puzzle's pattern gives. A pattern of sounds stands beside the boxes.
pub(super) fn item(
    index: &Index,
    puzzle: &Puzzle,
    rung: usize,
    is_worked: bool,
    beside: &str,
) -> String {
    let (lettering, is_end) = (index.lettering(), !puzzle.answers().contains(&rung));
    let pattern = puzzle.pattern.as_ref().and_then(|pattern| pattern.split(',').nth(rung));
    let (known, sounds) = match pattern.filter(|_| !is_end) {
        None => Default::default(),
        Some(pattern) if lettering.sounds().is_some() => {
            (Vec::new(), format!("<p>{}</p>", clue_html(Some(&lettering.as_typed(pattern.into())))))
        }
        Some(pattern) => (lettering.read_pattern(pattern), String::new()),
    };
    let is_shown = |at: usize| is_end || is_worked || known.get(at).is_some_and(Option::is_some);
    let boxes = boxes(&written_letters(index, &puzzle.ladder[rung]), is_shown);
    format!("<li{}>{boxes}{sounds}{beside}</li>\n", if is_end { " class=\"end\"" } else { "" })
}

pub(super) fn clue_html(clue: Option<&str>) -> String {
    /// A clue with more characters gets smaller type, on a shuffled sheet.
    const LONG: usize = 70;
    let Some(clue) = clue else { return String::new() };
    let class = if clue.chars().count() > LONG { " class=\"long\"" } else { "" };
    format!("<i{class} dir=\"auto\">{}</i>", escape(clue))
}

/// A puzzle's number, with its title and date if it has them.
pub(super) fn heading(number: usize, puzzle: &Puzzle) -> String {
    let title = puzzle
        .title
        .as_ref()
        .map(|title| format!(". <bdi>{}</bdi>", escape(title)))
        .unwrap_or_default();
    let date = puzzle.date.as_ref().map(|date| format!(" <small>{}</small>", escape(date)));
    format!("<h2>{number}{title}{}</h2>", date.unwrap_or_default())
}

/// The clue to print for each word of a puzzle. Only answers have one.
///
/// A setter's own clues are always printed, and so are the sheet's. The other usual ones are printed
/// only if the sheet `is_clued`.
pub(super) fn clues_to_print<'a>(
    puzzle: &'a Puzzle,
    sheet: &'a Dictionary,
    is_clued: bool,
) -> Result<Vec<Option<&'a str>>> {
    let are_own = ClueSource::of(puzzle.clue_source, &puzzle.clues) == ClueSource::Setter;
    let clue = |(rung, word): (usize, &String)| {
        let carried = puzzle.clues.get(rung).and_then(Option::as_deref);
        Ok(match sheet.listed_clue(word) {
            _ if !puzzle.answers().contains(&rung) => None,
            listed if are_own => carried.or(listed),
            None if is_clued => carried.or(sheet.clue(word)?),
            listed => listed,
        })
    };
    puzzle.ladder.iter().enumerate().map(clue).collect()
}
