//! The layout `book`: a title page, how to play, three sections of rising difficulty, and the solutions.
//!
//! Each leaf is a box of the paper's size, so every browser prints the same pages.

use super::cards::Shown;
use super::pages::{Fit, lines};
use super::paper::{Paper, Size};
use super::rungs::escape;
use super::{Clued, Sheet};
use crate::{Puzzle, PuzzleOptions, Result};

pub(super) const USUAL_PAPER: Paper = Paper::Trade;

/// These agree with `book.css`. The inside margin is 20 mm and the outside one 14.
pub(super) const MARGINS: Size = Size { width: 34.0, height: 41.0 };
const HEADING: f64 = 16.0;
const SOLUTION_LINE: f64 = 4.0;

const SMALL_BOOK: Fit = Fit { most_columns: 2, usual_box: 8.0, largest_box: 9.5, text_width: 44.0 };
const LARGE_BOOK: Fit =
    Fit { most_columns: 3, usual_box: 9.5, largest_box: 11.5, text_width: 44.0 };
const EXAMPLE: Fit = Fit { most_columns: 1, usual_box: 9.0, largest_box: 11.0, text_width: 55.0 };

pub(super) fn style(Size { width, height }: Size) -> String {
    // A box of the page's exact height can be rounded up, and so spill over.
    let sizes = format!("main {{ --width: {width}mm; --height: {:.1}mm; }}", height - 0.4);
    format!(
        "@page {{ size: {width}mm {height}mm; margin: 0; }}\n{sizes}\n{}",
        include_str!("book.css")
    )
}

/// By length, or first by difficulty.
fn sort(puzzles: &mut [Clued], by_difficulty: bool) {
    puzzles.sort_by_key(|Clued { puzzle, .. }| {
        (puzzle.difficulty.filter(|_| by_difficulty), puzzle.ladder.len())
    });
}

impl Sheet<'_> {
    pub(super) fn book(&self, mut puzzles: Vec<Clued>) -> Result<String> {
        let is_rated = puzzles.iter().all(|it| it.puzzle.difficulty.is_some());
        sort(&mut puzzles, is_rated);
        let ends = [0, 1, 2, 3].map(|third| (puzzles.len() * third).div_ceil(3));
        // Ladders of one height stand well side by side.
        ends.windows(2).for_each(|section| sort(&mut puzzles[section[0]..section[1]], false));

        // The back of the title page is blank.
        let mut leaves = vec![
            format!("<h1>{}</h1>\n", escape(self.title)),
            String::new(),
            self.how_to_play(&puzzles)?,
        ];
        for (section, name) in ends.windows(2).zip(self.wording.book.sections) {
            leaves.extend(self.section(name, section[0] + 1, &puzzles[section[0]..section[1]])?);
        }
        leaves.extend(self.solutions(&puzzles)?);
        leaves.resize(leaves.len().next_multiple_of(2), String::new());
        let leaf = |(number, contents): (usize, &String)| {
            let folio = if number == 1 || contents.is_empty() {
                String::new()
            } else {
                format!("<footer>{number}</footer>")
            };
            format!("<div class=\"leaf\">\n{contents}{folio}</div>\n")
        };
        Ok((1..).zip(&leaves).map(leaf).collect())
    }

    fn how_to_play(&self, puzzles: &[Clued]) -> Result<String> {
        let (wording, rule) = (&self.wording.book, self.rule(puzzles));
        let mut html = format!(
            "<h2>{}</h2>\n<p>{}</p>\n<p>{}</p>\n",
            wording.how_to_play,
            escape(self.instructions(&rule)),
            wording.advice
        );
        if let Some(puzzle) = &self.example(puzzles)? {
            let clued = Clued { puzzle, clues: vec![None; puzzle.ladder.len()], given_as: 0 };
            let card = [self.card(None, &clued, Shown::Worked)];
            html += &format!(
                "<p>{}</p>\n{}",
                wording.example,
                EXAMPLE.page(&card, self.room).html(false)
            );
        }
        Ok(html)
    }

    /// A short puzzle that is not in the book, if the index has one.
    fn example(&self, puzzles: &[Clued]) -> Result<Option<Puzzle>> {
        let skip =
            Vec::from_iter(puzzles.iter().map(|it| (it.puzzle.from.clone(), it.puzzle.to.clone())));
        for (steps, letters) in [(3..=3, 3..=4), (2..=4, 1..=usize::MAX)] {
            let options = PuzzleOptions {
                steps: Some(steps),
                letters,
                skip: skip.clone(),
                ..PuzzleOptions::default()
            };
            if let Some(example) = self.index.puzzles(&options)?.next() {
                return example.map(Some);
            }
        }
        Ok(None)
    }

    fn section(&self, name: &str, first_number: usize, puzzles: &[Clued]) -> Result<Vec<String>> {
        let fit = if self.room.width < 150.0 { &SMALL_BOOK } else { &LARGE_BOOK };
        let card = |(number, puzzle)| self.card(Some(number), puzzle, Shown::Boxes);
        let (cards, mut leaves, mut done) =
            (Vec::from_iter((first_number..).zip(puzzles).map(card)), Vec::new(), 0);
        let room = self.room.less(0.0, self.bank_height(puzzles, self.room));
        while done < cards.len() {
            let (heading, room) = if done == 0 {
                (format!("<h2>{name}</h2>\n"), room.less(0.0, HEADING))
            } else {
                (String::new(), room)
            };
            let page = fit.page(&cards[done..], room);
            let on_page = &puzzles[done..][..page.cards.len()];
            if page.overflows() {
                return Err(on_page[0].does_not_fit());
            }
            leaves.push(heading + &self.bank(puzzles, on_page) + &page.html(false));
            done += on_page.len();
        }
        Ok(leaves)
    }

    fn solutions(&self, puzzles: &[Clued]) -> Result<Vec<String>> {
        let mut leaves = vec![format!("<h2>{}</h2>\n<ol>\n", self.wording.book.solutions)];
        let mut room = self.room.height - HEADING;
        for (number, clued) in (1..).zip(puzzles) {
            let solution = self.solution(clued)?;
            let remark = if solution.ends_with("</small>") { self.wording.one_of } else { "" };
            let text = format!("{}   {remark}", clued.puzzle.ladder.join(" ->"));
            let height = lines(&text, 9.0, self.room.width - 11.0) * SOLUTION_LINE + 1.5;
            if height > room {
                leaves.push(format!("<ol start=\"{number}\">\n"));
                room = self.room.height;
            }
            room -= height;
            leaves
                .last_mut()
                .into_iter()
                .for_each(|leaf| *leaf += &format!("<li>{solution}</li>\n"));
        }
        Ok(leaves.into_iter().map(|leaf| leaf + "</ol>\n").collect())
    }
}
