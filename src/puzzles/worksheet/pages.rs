//! Shares puzzles out among pages. Lengths are in millimetres.
//!
//! A browser could do this, but it would leave the foot of a page empty where slightly smaller boxes
//! would fill it, and each browser would break the pages differently. The height of text is estimated,
//! on the generous side.

use super::paper::Size;

/// Between two puzzles. `sheet.css` has the same.
const GAP: f64 = 6.0;
/// The narrowest box beside other puzzles, and the narrowest of all.
const NARROW_BOX: f64 = 7.5;
const NARROWEST_BOX: f64 = 5.0;
const LOWEST_BOX: f64 = 6.5;

/// How many lines some text takes at a size in points. Words that do not fit leave each line short.
pub(super) fn lines(text: &str, points: f64, width: f64) -> f64 {
    const CHARACTER_FOR_A_POINT: f64 = 0.205;
    // Chinese, Japanese and Korean characters are square.
    let characters: f64 = text
        .chars()
        .map(|c| {
            if c >= '\u{2e80}' {
                1.8
            } else if c.is_uppercase() {
                1.25
            } else {
                1.0
            }
        })
        .sum();
    (characters * CHARACTER_FOR_A_POINT * points / width.max(1.0)).ceil()
}

/// The height of a paragraph or a heading.
pub(super) fn text_height(text: &str, points: f64, width: f64) -> f64 {
    lines(text, points, width) * points * 0.46
}

/// One puzzle as HTML, with all that decides its size.
pub(super) struct Card {
    pub html: String,
    pub heading: String,
    /// The most boxes that a rung has.
    pub letters: usize,
    /// For each rung, the paragraphs beside it.
    pub texts: Vec<Vec<String>>,
}

/// How large a layout's puzzles may be.
pub(super) struct Fit {
    pub most_columns: usize,
    /// A page takes as many puzzles as fit with the usual boxes. Those then grow, up to the largest.
    /// They shrink only for a puzzle that is too tall alone.
    pub usual_box: f64,
    pub largest_box: f64,
    /// The least width for any text beside the boxes.
    pub text_width: f64,
}

/// Some cards, and the sizes at which they fill a page.
pub(super) struct Page<'a> {
    pub cards: &'a [Card],
    fit: &'a Fit,
    room: Size,
    columns: usize,
    box_height: f64,
}

impl Fit {
    /// The page that the first of `cards` begin. It has at least one, even if that [overflows](Page::overflows).
    pub fn page<'a>(&'a self, cards: &'a [Card], room: Size) -> Page<'a> {
        let with = |columns: usize, rows: usize| {
            let cards = &cards[..cards.len().min(columns * rows)];
            Page { cards, fit: self, room, columns, box_height: self.usual_box }
        };
        let fullest = |columns: usize| {
            let is_sound =
                |page: &Page| !page.overflows() && (columns == 1 || page.box_width() >= NARROW_BOX);
            let pages = (1..=cards.len().div_ceil(columns)).map(|rows| with(columns, rows));
            pages.take_while(is_sound).last()
        };
        // Of pages with equally many cards, the last is taken, and that has the most columns.
        let page = (1..=self.most_columns).filter_map(fullest).max_by_key(|page| page.cards.len());
        let page = page.unwrap_or_else(|| with(1, 1));
        let heights = (0..).map(|quarters| self.largest_box - f64::from(quarters) / 4.0);
        let mut sizes = heights
            .take_while(|&height| height >= LOWEST_BOX)
            .map(|box_height| Page { box_height, ..page });
        sizes.find(|page| !page.overflows()).unwrap_or(Page { box_height: LOWEST_BOX, ..page })
    }
}

impl Page<'_> {
    fn letters(&self) -> usize {
        self.cards.iter().map(|card| card.letters).max().unwrap_or(1)
    }

    fn column_width(&self) -> f64 {
        (self.room.width + GAP) / self.columns as f64 - GAP
    }

    fn box_width(&self) -> f64 {
        let has_text =
            self.cards.iter().flat_map(|card| &card.texts).any(|texts| !texts.is_empty());
        let room = self.column_width() - if has_text { self.fit.text_width } else { 0.0 };
        (room / self.letters() as f64).min(self.box_height)
    }

    fn points(&self) -> f64 {
        (self.box_height * 0.5 + 5.3).floor().clamp(7.0, 14.0)
    }

    fn card_height(&self, card: &Card) -> f64 {
        let width = self.column_width() - self.box_width() * self.letters() as f64 - 5.0;
        let rung = |texts: &Vec<String>| {
            let lines: f64 = texts.iter().map(|text| lines(text, self.points(), width)).sum();
            (lines * self.points() * 0.41 + 0.8).max(self.box_height)
        };
        text_height(&card.heading, 13.0, self.column_width())
            + 1.5
            + card.texts.iter().map(rung).sum::<f64>()
    }

    fn height(&self) -> f64 {
        let row =
            |cards: &[Card]| cards.iter().map(|card| self.card_height(card)).fold(0.0, f64::max);
        self.cards.chunks(self.columns).map(|cards| row(cards) + GAP).sum::<f64>() - GAP
    }

    pub fn overflows(&self) -> bool {
        self.height() > self.room.height || self.box_width() < NARROWEST_BOX
    }

    /// If the page `is_spread`, any room that is left goes between its rows.
    pub fn html(&self, is_spread: bool) -> String {
        format!(
            "<div class=\"cards\" style=\"--columns: {}; --letters: {}; --box: {}mm; --across: {:.2}mm; --text: {}pt; min-height: {:.0}mm\">\n{}</div>\n",
            self.columns,
            self.letters(),
            self.box_height,
            self.box_width().max(NARROWEST_BOX),
            self.points(),
            if is_spread { self.room.height.floor() } else { 0.0 },
            String::from_iter(self.cards.iter().map(|card| card.html.as_str()))
        )
    }
}
