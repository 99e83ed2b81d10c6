//! The two layouts that rest on clues: `classroom` and `shuffled`.

use super::rungs::{boxes, clue_html, heading, item, written_letters};
use super::{Clued, Sheet};
use crate::puzzles::random::Random;
use crate::{Move, MoveKind};

pub(super) const STYLE: &str = include_str!("lessons.css");

/// The room for a classroom ladder, in millimetres. It fits both A4 and Letter.
const LADDER_HEIGHT: usize = 190;
const LADDER_WIDTH: usize = 105;
const LARGEST_BOX: usize = 19;
const SMALLEST_BOX: usize = 8;
/// The room for a row of boxes and its clue.
const ROW_WIDTH: usize = 177;

impl Sheet<'_> {
    /// A page for each puzzle.
    pub(super) fn classroom(&self, puzzles: &[Clued]) -> String {
        let page = |(number, (puzzle, clues)): (usize, &Clued)| {
            let letters = Vec::from_iter(puzzle.ladder.iter().map(|word| self.index.spell(word)));
            let rungs = clues.iter().copied().enumerate().map(|(rung, clue)| {
                let task =
                    rung.checked_sub(1).map(|before| self.task(&letters[before], &letters[rung]));
                let beside =
                    format!("<p>{}<em>{}</em></p>", clue_html(clue), task.unwrap_or_default());
                item(self.index, puzzle, rung, &beside)
            });
            let boxes = puzzle.ladder.iter().map(|word| written_letters(self.index, word).len());
            let (size, points) = sizes_that_fit(boxes.max().unwrap_or(0), clues);
            format!(
                "<article class=\"classroom\" style=\"--box: {size}mm; --text: {points}pt\">\n{}{}{}<ul>\n{}</ul></article>\n",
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
        let (wording, Move { kind, position, letters }) =
            (self.wording, Move::between(before, after, self.index.moves()));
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
            (MoveKind::TwoLetters, _) => match letters {
                Some((0, _)) => wording.two.add,
                Some((_, 0)) => wording.two.remove,
                Some((1, _)) => wording.two.for_one,
                Some((_, 1)) => wording.two.to_one,
                _ if position == 1 => wording.two.change_first,
                _ if position + 1 == after.len() => wording.two.change_last,
                _ => wording.two.change,
            }
            .into(),
        }
    }

    /// Each puzzle's clues out of order, beside an empty ladder.
    pub(super) fn shuffled(&self, puzzles: &[Clued]) -> String {
        let card = |(number, (puzzle, clues)): (usize, &Clued)| {
            let clued = out_of_order(puzzle.ladder.len(), number as u64).into_iter().map(|rung| {
                // With no clue there is nothing to solve, so the word is given, to be sorted.
                let boxes = boxes(&written_letters(self.index, &puzzle.ladder[rung]), |_| {
                    clues[rung].is_none()
                });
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

/// The largest box, in millimetres, and type, in points, with which a ladder fits its page.
fn sizes_that_fit(letters: usize, clues: &[Option<&str>]) -> (usize, usize) {
    /// A line's height, and a generous average for a character's width, in millimetres for each point.
    const LINE: f64 = 0.41;
    const CHARACTER: f64 = 0.2;
    let fits = |&(size, points): &(usize, usize)| {
        let room = ROW_WIDTH.saturating_sub(size * letters).max(1) as f64;
        let height = |clue: &Option<&str>| {
            let text = clue.unwrap_or_default().chars().count() as f64 * CHARACTER * points as f64;
            // One more line has the instruction.
            (((text / room).ceil() + 1.0) * LINE * points as f64).max(size as f64)
        };
        clues.iter().map(height).sum::<f64>() <= LADDER_HEIGHT as f64
    };
    let widest = (LADDER_WIDTH / letters.max(1)).clamp(SMALLEST_BOX, LARGEST_BOX);
    let usual = (SMALLEST_BOX..=widest).rev().map(|size| (size, (size * 4 / 5).clamp(9, 14)));
    usual.chain([(SMALLEST_BOX, 8)]).find(fits).unwrap_or((SMALLEST_BOX, 7))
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
