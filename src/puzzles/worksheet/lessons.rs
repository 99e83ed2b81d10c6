//! The two layouts that rest on clues: `classroom` and `shuffled`.

use super::Sheet;
use super::rungs::{boxes, clue_html, heading, item};
use crate::puzzles::Random;
use crate::{Move, MoveKind, Puzzle};

pub(super) const STYLE: &str = include_str!("lessons.css");

/// The room for a classroom ladder, in millimetres. It fits both A4 and Letter.
const LADDER_HEIGHT: usize = 190;
const LADDER_WIDTH: usize = 105;
const LARGEST_BOX: usize = 19;

impl Sheet<'_> {
    /// A page for each puzzle.
    pub(super) fn classroom(&self, puzzles: &[Puzzle]) -> String {
        let page = |(number, puzzle): (usize, &Puzzle)| {
            let letters = Vec::from_iter(puzzle.ladder.iter().map(|word| self.index.spell(word)));
            let rungs = self.clues.of(puzzle).into_iter().enumerate().map(|(rung, clue)| {
                let task =
                    rung.checked_sub(1).map(|before| self.task(&letters[before], &letters[rung]));
                let beside =
                    format!("<p>{}<em>{}</em></p>", clue_html(clue), task.unwrap_or_default());
                item(self.index, puzzle, rung, &beside)
            });
            let longest = letters.iter().map(Vec::len).max().unwrap_or(0);
            let size = (LADDER_HEIGHT / letters.len().max(1))
                .min(LADDER_WIDTH / longest.max(1))
                .clamp(8, LARGEST_BOX);
            format!(
                "<article class=\"classroom\" style=\"--box: {size}mm\">\n{}{}{}<ul>\n{}</ul></article>\n",
                self.header,
                self.instructions(self.wording.follow),
                heading(number, puzzle),
                String::from_iter(rungs)
            )
        };
        (1..).zip(puzzles).map(page).collect()
    }

    /// What to do to one word to get the next, such as "Change the first letter".
    fn task(&self, before: &[String], after: &[String]) -> String {
        let (wording, Move { kind, position }) = (self.wording, Move::between(before, after));
        let position = position.unwrap_or(1);
        match (kind, wording.ordinals.get(position - 1)) {
            (MoveKind::Change, _) if position == after.len() && position > 1 => {
                wording.change.replace("{}", wording.last)
            }
            (MoveKind::Change, Some(ordinal)) => wording.change.replace("{}", ordinal),
            (MoveKind::Change, None) => {
                wording.change_numbered.replace("{}", &position.to_string())
            }
            (MoveKind::Add, _) => wording.add.into(),
            (MoveKind::Remove, _) => wording.remove.into(),
            (MoveKind::Anagram, _) => wording.rearrange.into(),
        }
    }

    /// Each puzzle's clues out of order, beside an empty ladder.
    pub(super) fn shuffled(&self, puzzles: &[Puzzle]) -> String {
        let card = |(number, puzzle): (usize, &Puzzle)| {
            let clues = self.clues.of(puzzle);
            let clued = out_of_order(puzzle.ladder.len(), number as u64).into_iter().map(|rung| {
                // With no clue there is nothing to solve, so the word is given, to be sorted.
                let boxes =
                    boxes(&self.index.spell(&puzzle.ladder[rung]), |_| clues[rung].is_none());
                format!("<li>{boxes}{}</li>\n", clue_html(clues[rung]))
            });
            let ladder = (0..puzzle.ladder.len()).map(|rung| item(self.index, puzzle, rung, ""));
            format!(
                "<article class=\"shuffled\">{}<div><ul class=\"clues\">\n{}</ul>\n<ul>\n{}</ul></div></article>\n",
                heading(number, puzzle),
                String::from_iter(clued),
                String::from_iter(ladder)
            )
        };
        let cards = String::from_iter((1..).zip(puzzles).map(card));
        format!("{}{}{cards}", self.header, self.instructions(self.wording.sort))
    }
}

/// The rungs between the ends of a ladder, in an order that is not the ladder's, up or down.
fn out_of_order(length: usize, seed: u64) -> Vec<usize> {
    let mut rungs = Vec::from_iter(1..length.saturating_sub(1));
    Random::new(seed).shuffle(&mut rungs);
    let is_descending = rungs.len() > 2 && rungs.iter().rev().is_sorted();
    if rungs.len() > 1 && (rungs.is_sorted() || is_descending) {
        rungs.swap(0, 1);
    }
    rungs
}
