//! The default layout: several small ladders on a page.

use super::rungs::{clue_html, heading, item};
use super::{Clued, Sheet};

pub(super) const STYLE: &str = include_str!("grid.css");

impl Sheet<'_> {
    pub(super) fn grid(&self, puzzles: &[Clued]) -> String {
        let cards =
            String::from_iter((1..).zip(puzzles).map(|(number, puzzle)| self.card(number, puzzle)));
        format!("{}{}<main>\n{cards}</main>\n", self.header, self.instructions(self.wording.climb))
    }

    fn card(&self, number: usize, (puzzle, clues): &Clued) -> String {
        let rungs = clues
            .iter()
            .enumerate()
            .map(|(rung, &clue)| item(self.index, puzzle, rung, &clue_html(clue)));
        let class = if clues.iter().any(Option::is_some) { " class=\"clued\"" } else { "" };
        format!(
            "<section{class}>{}<ul>\n{}</ul></section>\n",
            heading(number, puzzle),
            String::from_iter(rungs)
        )
    }
}
