//! Puzzles as one page of HTML to print, with the key on a sheet of its own.

use std::collections::HashMap;

use super::Puzzle;
use crate::search::rung::BLANK;
use crate::{Index, printable};

const STYLE: &str = include_str!("worksheet.css");

/// Whether a page that starts so is a worksheet, from this release or an earlier one.
#[cfg(feature = "cli")]
pub(crate) fn is_worksheet(start: &str) -> bool {
    start.starts_with("<!doctype html>\n")
        && start.contains("</title>\n<style>\n@page { margin: 14mm; }\nbody { max-width: 182mm;")
}

impl Index {
    /// A self-contained page of HTML that prints well on A4 and on Letter.
    ///
    /// Each puzzle shows its ends, and any letters that its pattern gives. `clues` pairs words with
    /// the clues to print beside their rungs.
    pub fn worksheet(&self, puzzles: &[Puzzle], clues: &[(String, String)]) -> String {
        // Of several clues for a word, the first is used.
        let clues: HashMap<_, _> =
            clues.iter().rev().map(|(word, clue)| (self.spell(word), &**clue)).collect();
        let (mut cards, mut key) = (String::new(), String::new());
        for (number, puzzle) in (1..).zip(puzzles) {
            cards += &self.card(number, puzzle, &clues);
            let words = Vec::from_iter(
                puzzle.ladder.iter().map(|word| format!("<bdi>{}</bdi>", escape(word))),
            );
            let has_rivals = puzzle.pattern.is_none() && puzzle.count.to_u64() != Some(1);
            let rivals = if has_rivals {
                format!(" <small>(one of {} ways)</small>", puzzle.count)
            } else {
                String::new()
            };
            key += &format!("<li>{}{rivals}</li>\n", words.join(" → "));
        }
        let rule = self.moves().in_words();
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>Word ladders</title>\n\
             <style>\n{STYLE}</style>\n\
             <header><h1>Word ladders</h1><p class=\"name\">Name</p></header>\n\
             <p>Get from the top word to the bottom one. At each step, {rule} to make a new word.</p>\n\
             <main>\n{cards}</main>\n<section class=\"key\">\n<h1>Answers</h1>\n<ol>\n{key}</ol>\n</section>\n</html>\n"
        )
    }

    fn card(&self, number: usize, puzzle: &Puzzle, clues: &HashMap<Vec<String>, &str>) -> String {
        let patterns = Vec::from_iter(puzzle.pattern.iter().flat_map(|pattern| pattern.split(',')));
        let (mut rungs, mut has_clues) = (String::new(), false);
        for (rung, word) in puzzle.ladder.iter().enumerate() {
            let (letters, is_end) =
                (self.spell(word), rung == 0 || rung + 1 == puzzle.ladder.len());
            let known = patterns.get(rung).map_or(Vec::new(), |pattern| {
                Vec::from_iter(pattern.split(BLANK).map(|part| self.spell(part)))
                    .join(&String::new())
            });
            let is_shown = |at: usize| is_end || known.get(at) == Some(&letters[at]);
            let square = |at: usize| {
                format!("<b>{}</b>", escape(if is_shown(at) { &letters[at] } else { "" }))
            };
            let clue = clues
                .get(&letters)
                .filter(|_| !is_end)
                .map(|clue| format!("<i dir=\"auto\">{}</i>", escape(clue)));
            has_clues |= clue.is_some();
            rungs += &format!(
                "<li{}><span dir=\"{}\">{}</span>{}</li>\n",
                if is_end { " class=\"end\"" } else { "" },
                if is_right_to_left(word) { "rtl" } else { "ltr" },
                String::from_iter((0..letters.len()).map(square)),
                clue.unwrap_or_default()
            );
        }
        let date = puzzle
            .date
            .as_ref()
            .map(|date| format!(" <small>{}</small>", escape(date)))
            .unwrap_or_default();
        let class = if has_clues { " class=\"clued\"" } else { "" };
        format!("<section{class}><h2>{number}{date}</h2><ul>\n{rungs}</ul></section>\n")
    }
}

/// Empty squares give a browser nothing by which to tell the direction.
fn is_right_to_left(word: &str) -> bool {
    word.starts_with(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'))
}

fn escape(text: &str) -> String {
    let one_line = Vec::from_iter(text.split_whitespace()).join(" ");
    printable(&one_line).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
