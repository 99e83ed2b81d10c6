//! Puzzles as HTML to print: a worksheet with its key, or a book.
//!
//! `rungs.rs` draws a word's boxes, `cards.rs` one puzzle, and `pages.rs` shares the puzzles out among pages.

mod book;
mod cards;
mod key;
mod layouts;
mod pages;
mod paper;
mod rungs;
pub(super) mod tasks;
mod wording;

pub use paper::Paper;

use serde::{Deserialize, Serialize};

use super::clues::Dictionary;
use super::given::deserialize_clues;
use crate::{Error, Index, Moves, Puzzle, Result, printable};
use paper::{ANY_PAPER, Size};
use rungs::{clues_to_print, escape};
use wording::Wording;

/// Both margins of a worksheet together, as `sheet.css` has them.
const MARGINS: f64 = 28.0;

/// Whether a page that starts so is a worksheet, from this release or an earlier one.
#[cfg(feature = "cli")]
pub(crate) fn is_worksheet(start: &str) -> bool {
    start.starts_with("<!doctype html>\n")
        && start.contains("</title>\n<style>\n@page { margin: 14mm; }\nbody { max-width: 182mm;")
}

/// How each puzzle of a worksheet is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Layout {
    /// Several small ladders on a page
    #[default]
    Grid,
    /// Large boxes, with a clue and an instruction for each rung
    Classroom,
    /// The clues out of order, to be solved and then sorted into a ladder
    Shuffled,
    /// The inside of a book, with a title page, three sections and the solutions
    Book,
}

/// How a worksheet looks. Start from the default and set the fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// The layout of each puzzle.
    pub layout: Layout,
    /// The size of paper. Without one, a book is 6 by 9 inches, and a worksheet fits both A4 and Letter.
    pub paper: Option<Paper>,
    /// A heading in place of "Word ladders".
    pub title: Option<String>,
    /// Instructions in place of the usual ones.
    pub instructions: Option<String>,
    /// Words and their clues, for rungs that have none of their own.
    #[serde(deserialize_with = "deserialize_clues")]
    pub clues: Vec<(String, String)>,
    /// Whether a grid or a book shows the index's clues too. The other layouts always do, and so does a chain.
    pub clued: bool,
}

/// A puzzle, and the clue to print for each of its words.
struct Clued<'a> {
    puzzle: &'a Puzzle,
    clues: Vec<Option<&'a str>>,
    /// Its position among the puzzles that were given, counting from 1.
    given_as: usize,
}

impl Clued<'_> {
    fn does_not_fit(&self) -> Error {
        let [from, to] = [&self.puzzle.from, &self.puzzle.to].map(|end| printable(end));
        Error::bad_option(format!(
            "puzzle {}, from \"{from}\" to \"{to}\", does not fit the paper\n  Choose a larger paper, or leave that puzzle out",
            self.given_as
        ))
    }
}

impl Puzzle {
    /// Whether it has a box to fill. A ladder of one step has none, so a worksheet leaves it out.
    pub fn is_printable(&self) -> bool {
        !self.answers().is_empty()
            && self.pattern.as_ref().is_none_or(|pattern| pattern.contains('?'))
    }
}

/// All that a layout needs.
struct Sheet<'a> {
    index: &'a Index,
    options: &'a WorksheetOptions,
    wording: &'static Wording,
    title: &'a str,
    /// A page, less its margins.
    room: Size,
    /// Whether it has only chains of phonics, which the teacher reads out.
    is_dictated: bool,
}

impl Index {
    /// A self-contained page of HTML to print.
    ///
    /// Each puzzle shows its ends, and any letters that its pattern gives. A chain shows its first word. The
    /// page's own words are in the index's language, if that is English, French, German or Spanish. A ladder
    /// that is not legal in this index gets no key, and one that is not [printable](Puzzle::is_printable) is left out.
    ///
    /// # Errors
    /// If a puzzle does not fit the paper, if every one is left out, or if the index is damaged.
    pub fn worksheet(&self, puzzles: &[Puzzle], options: &WorksheetOptions) -> Result<String> {
        let dictionary = Dictionary::new(self, &options.clues);
        let clued = options.with_clues(puzzles, &dictionary)?;
        if clued.is_empty() && !puzzles.is_empty() {
            return Err(Error::bad_option("no puzzle has a box to fill"));
        }
        let (wording, is_book) = (Wording::of(self), options.layout == Layout::Book);
        let are_chains = !clued.is_empty() && clued.iter().all(|it| it.puzzle.chain);
        let paper = options.paper.or(is_book.then_some(book::USUAL_PAPER)).map(Paper::size);
        let margins =
            if is_book { book::MARGINS } else { Size { width: MARGINS, height: MARGINS } };
        let sheet = Sheet {
            index: self,
            options,
            wording,
            title: options.title.as_deref().unwrap_or(if are_chains {
                wording.chains_title
            } else {
                wording.title
            }),
            room: paper.unwrap_or(ANY_PAPER).less(margins.width, margins.height),
            is_dictated: are_chains && !is_book && self.lettering().is_phonics(),
        };
        let paper_style = match paper {
            Some(size) if is_book => book::style(size),
            Some(Size { width, height }) => {
                format!(
                    "@page {{ size: {width}mm {height}mm; }}\nbody {{ max-width: {:.1}mm; }}\n",
                    sheet.room.width
                )
            }
            None => String::new(),
        };
        // A sound box may hold three letters.
        let sounds_style = if sheet.is_dictated {
            ".cards b { font-size: calc(var(--across) * 0.42); }\n"
        } else {
            ""
        };
        let key = if is_book { String::new() } else { sheet.key(&clued)? };
        let body = match options.layout {
            Layout::Book => sheet.book(clued)?,
            _ if sheet.is_dictated => sheet.sound_boxes(&clued)?,
            Layout::Grid => sheet.grid(&clued)?,
            Layout::Classroom => sheet.classroom(&clued)?,
            Layout::Shuffled => sheet.shuffled(&clued),
        };
        Ok(format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{}</title>\n\
             <style>\n{}{paper_style}{sounds_style}</style>\n<main>\n{body}</main>\n{key}</html>\n",
            wording.language,
            escape(sheet.title),
            include_str!("sheet.css")
        ))
    }

    /// The distinct rungs that [`Index::worksheet`] would print with no clue, on a sheet that has clues.
    /// A chain's are not among them, since they are in its word bank.
    #[cfg(feature = "cli")]
    pub(crate) fn rungs_without_clues(
        &self,
        puzzles: &[Puzzle],
        options: &WorksheetOptions,
    ) -> Result<Vec<String>> {
        let (dictionary, mut missing) = (Dictionary::new(self, &options.clues), Vec::new());
        let mut wants_clues = options.rests_on_clues() || !options.clues.is_empty();
        for Clued { puzzle, clues, .. } in options.with_clues(puzzles, &dictionary)? {
            for rung in puzzle.answers().filter(|_| !puzzle.chain) {
                wants_clues |= clues[rung].is_some();
                if clues[rung].is_none() && !missing.contains(&puzzle.ladder[rung]) {
                    missing.push(puzzle.ladder[rung].clone());
                }
            }
        }
        Ok(if wants_clues { missing } else { Vec::new() })
    }
}

impl WorksheetOptions {
    fn rests_on_clues(&self) -> bool {
        matches!(self.layout, Layout::Classroom | Layout::Shuffled)
    }

    /// The puzzles to print.
    fn with_clues<'a>(
        &self,
        puzzles: &'a [Puzzle],
        dictionary: &'a Dictionary,
    ) -> Result<Vec<Clued<'a>>> {
        let clued = |(given_as, puzzle): (usize, &'a Puzzle)| {
            let clues = clues_to_print(
                puzzle,
                dictionary,
                self.clued || self.rests_on_clues() || puzzle.chain,
            )?;
            Ok(Clued { puzzle, clues, given_as })
        };
        (1..).zip(puzzles).filter(|(_, puzzle)| puzzle.is_printable()).map(clued).collect()
    }
}

impl Sheet<'_> {
    /// The user's instructions, or else the `usual` ones.
    fn instructions<'a>(&'a self, usual: &'a str) -> &'a str {
        self.options.instructions.as_deref().unwrap_or(usual)
    }

    /// What to do, where the rungs have no instructions of their own.
    fn rule(&self, puzzles: &[Clued]) -> String {
        let has_chain = puzzles.iter().any(|it| it.puzzle.chain);
        (if has_chain { self.wording.go_down } else { self.wording.climb })
            .replace("{}", &self.moves(puzzles))
    }

    /// The index's moves and any others that the chains take, in words.
    fn moves(&self, puzzles: &[Clued]) -> String {
        let chains = puzzles.iter().filter(|it| it.puzzle.chain);
        let used = chains.flat_map(|it| &it.puzzle.moves).map(|step| step.kind.allowed_by());
        let allowed = used.fold(self.index.moves(), |all, one| all | one);
        let all = [Moves::CHANGE, Moves::ADD_REMOVE, Moves::ANAGRAM, Moves::TWO_LETTERS]
            .into_iter()
            .zip(self.wording.rules);
        Vec::from_iter(all.filter(|&(one, _)| allowed.contains(one)).map(|(_, rule)| rule))
            .join(self.wording.or)
    }
}
