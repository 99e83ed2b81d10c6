//! One puzzle as a column of boxes, with what stands beside each rung.

use super::pages::Card;
use super::rungs::{clue_html, heading, item, written_letters};
use super::tasks::task;
use super::{Clued, Sheet};

/// What a card shows, besides its clues.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shown {
    Boxes,
    /// Each rung's instruction too.
    Tasks,
    /// The instructions and the answers.
    Worked,
}

impl Sheet<'_> {
    /// `number` is `None` for an example.
    pub(super) fn card(
        &self,
        number: Option<usize>,
        Clued { puzzle, clues, .. }: &Clued,
        shown: Shown,
    ) -> Card {
        let (mut rungs, mut texts) = (String::new(), Vec::new());
        for (rung, &clue) in clues.iter().enumerate() {
            let before = rung.checked_sub(1).filter(|_| shown != Shown::Boxes);
            let task = before.map(|before| {
                task(self.index, puzzle, &puzzle.ladder[before], &puzzle.ladder[rung])
            });
            let beside = match (clue, &task) {
                (None, None) => String::new(),
                _ => format!(
                    "<p>{}<em>{}</em></p>",
                    clue_html(clue),
                    task.as_deref().unwrap_or_default()
                ),
            };
            rungs += &item(self.index, puzzle, rung, shown == Shown::Worked, &beside);
            texts.push(Vec::from_iter(clue.map(String::from).into_iter().chain(task)));
        }
        let (tag, class) = match shown {
            Shown::Boxes if clues.iter().all(Option::is_none) => ("section", "plain"),
            Shown::Boxes => ("section", "clued"),
            _ => ("article", "classroom"),
        };
        let top = number.map(|number| heading(number, puzzle)).unwrap_or_default();
        let letters = puzzle.ladder.iter().map(|word| written_letters(self.index, word).len());
        Card {
            html: format!("<{tag} class=\"{class}\">{top}<ul>\n{rungs}</ul></{tag}>\n"),
            heading: String::from_iter(
                ["100. "].into_iter().chain(puzzle.title.as_deref()).chain(puzzle.date.as_deref()),
            ),
            letters: letters.max().unwrap_or(1),
            texts,
        }
    }
}
