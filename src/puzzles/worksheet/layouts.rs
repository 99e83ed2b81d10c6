//! The layouts of a worksheet: `grid`, `classroom`, `shuffled`, and the sound boxes of phonics.

use super::cards::Shown;
use super::pages::{Fit, text_height};
use super::paper::Size;
use super::rungs::{boxes, clue_html, escape, heading, item, written_letters};
use super::{Clued, Sheet};
use crate::Result;
use crate::puzzles::random::Random;

const GRID: Fit = Fit { most_columns: 5, usual_box: 7.5, largest_box: 10.0, text_width: 44.0 };
const CLASSROOM: Fit =
    Fit { most_columns: 1, usual_box: 12.0, largest_box: 19.0, text_width: 72.0 };
const SOUND_BOXES: Fit =
    Fit { most_columns: 3, usual_box: 14.0, largest_box: 18.0, text_width: 44.0 };

/// A longer spelling list is not printed whole on every page. A page then has just its own answers.
const LONGEST_BANK: usize = 30;

impl Sheet<'_> {
    pub(super) fn grid(&self, puzzles: &[Clued]) -> Result<String> {
        self.pages(puzzles, &self.rule(puzzles), Shown::Boxes, &GRID)
    }

    pub(super) fn classroom(&self, puzzles: &[Clued]) -> Result<String> {
        self.pages(puzzles, self.wording.follow, Shown::Tasks, &CLASSROOM)
    }

    pub(super) fn sound_boxes(&self, puzzles: &[Clued]) -> Result<String> {
        self.pages(
            puzzles,
            "Listen to each new word. Write one sound in each box.",
            Shown::Boxes,
            &SOUND_BOXES,
        )
    }

    /// Each page can be handed out alone, so each has the heading, the instructions and any word bank.
    fn pages(&self, puzzles: &[Clued], usual: &str, shown: Shown, fit: &Fit) -> Result<String> {
        let cards = Vec::from_iter(
            (1..).zip(puzzles).map(|(number, it)| self.card(Some(number), it, shown)),
        );
        let instructions = self.instructions(usual);
        let head = text_height(self.title, 22.0, self.room.width * 0.58)
            + text_height(instructions, 11.0, self.room.width);
        let room = self.room.less(0.0, head + 8.0 + self.bank_height(puzzles, self.room));
        let (mut html, mut done) = (String::new(), 0);
        while done < cards.len() {
            let page = fit.page(&cards[done..], room);
            let on_page = &puzzles[done..][..page.cards.len()];
            if page.overflows() && self.options.paper.is_some() {
                return Err(on_page[0].does_not_fit());
            }
            done += on_page.len();
            let (head, bank) = (self.head(instructions), self.bank(puzzles, on_page));
            html += &format!(
                "<div class=\"page\">\n{head}{bank}{}</div>\n",
                page.html(done < cards.len())
            );
        }
        Ok(html)
    }

    fn head(&self, instructions: &str) -> String {
        let (title, name) = (escape(self.title), self.wording.name);
        format!(
            "<header><h1>{title}</h1><p class=\"name\">{name}</p></header>\n<p>{}</p>\n",
            escape(instructions)
        )
    }

    /// The words to choose from: the chains' spelling lists, and any of their answers that has no clue.
    fn bank_words<'a>(&self, puzzles: &[Clued<'a>]) -> Vec<&'a str> {
        let mut words = Vec::new();
        for Clued { puzzle, clues, .. } in
            puzzles.iter().filter(|it| it.puzzle.chain && !self.is_dictated)
        {
            let unclued = puzzle
                .answers()
                .filter(|&rung| clues[rung].is_none())
                .map(|rung| &puzzle.ladder[rung]);
            words.extend(puzzle.word_bank.iter().chain(unclued).map(String::as_str));
        }
        words.sort_unstable();
        words.dedup();
        words
    }

    pub(super) fn bank(&self, all: &[Clued], on_page: &[Clued]) -> String {
        let mut words = self.bank_words(all);
        if words.len() > LONGEST_BANK {
            words.retain(|word| {
                on_page.iter().any(|it| it.puzzle.ladder[1..].iter().any(|answer| answer == word))
            });
        }
        if words.is_empty() || !on_page.iter().any(|it| it.puzzle.chain) {
            return String::new();
        }
        let words =
            String::from_iter(words.iter().map(|word| format!(" <bdi>{}</bdi>", escape(word))));
        format!("<p class=\"bank\"><strong>{}</strong>{words}</p>\n", self.wording.bank)
    }

    pub(super) fn bank_height(&self, all: &[Clued], room: Size) -> f64 {
        let words = Vec::from_iter(self.bank_words(all).into_iter().take(LONGEST_BANK));
        let text = format!("{}   {}", self.wording.bank, words.join("   "));
        if words.is_empty() { 0.0 } else { text_height(&text, 13.0, room.width - 8.0) + 8.0 }
    }

    /// Each puzzle's clues out of order, beside an empty ladder.
    pub(super) fn shuffled(&self, puzzles: &[Clued]) -> String {
        let card = |(number, Clued { puzzle, clues, .. }): (usize, &Clued)| {
            let clued =
                out_of_order(puzzle.answers().collect(), number as u64).into_iter().map(|rung| {
                    // With no clue there is nothing to solve, so the word is given, to be sorted.
                    let boxes = boxes(&written_letters(self.index, &puzzle.ladder[rung]), |_| {
                        clues[rung].is_none()
                    });
                    format!("<li>{boxes}{}</li>\n", clue_html(clues[rung]))
                });
            let ladder =
                (0..puzzle.ladder.len()).map(|rung| item(self.index, puzzle, rung, false, ""));
            format!(
                "<article class=\"shuffled\">{}<div><ul class=\"clues\">\n{}</ul>\n<ul>\n{}</ul></div></article>\n",
                heading(number, puzzle),
                String::from_iter(clued),
                String::from_iter(ladder)
            )
        };
        let cards = String::from_iter((1..).zip(puzzles).map(card));
        let usual = self.wording.sort.replace("{}", &self.moves(puzzles));
        format!("{}{}{cards}", self.head(self.instructions(&usual)), self.bank(puzzles, puzzles))
    }
}

/// The rungs of the answers, in an order that is not the ladder's, up or down.
fn out_of_order(mut rungs: Vec<usize>, seed: u64) -> Vec<usize> {
    Random::new(seed).shuffle(&mut rungs);
    let is_descending = rungs.len() > 2 && rungs.iter().rev().is_sorted();
    if rungs.len() > 1 && (rungs.is_sorted() || is_descending) {
        rungs.swap(0, 1);
    }
    rungs
}
