//! Puzzles as one page of HTML to print, with the key on a sheet of its own.

mod grid;
mod lessons;
mod rungs;
mod wording;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::clues::Dictionary;
use super::given::deserialize_clues;
use crate::{Index, Moves, Puzzle, Result};
use rungs::{clues_to_print, escape};
use wording::Wording;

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
    /// A page for each ladder, with large boxes, and a clue and an instruction for each rung
    Classroom,
    /// The clues out of order, to be solved and then sorted into a ladder
    Shuffled,
}

/// How a worksheet looks. Start from the default and set the fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// The layout of each puzzle.
    pub layout: Layout,
    /// A heading in place of "Word ladders".
    pub title: Option<String>,
    /// Instructions in place of the usual ones.
    pub instructions: Option<String>,
    /// Words and their clues, for rungs that have none of their own.
    #[serde(deserialize_with = "deserialize_clues")]
    pub clues: Vec<(String, String)>,
    /// Whether a grid shows the index's clues too. The other layouts always do.
    pub clued: bool,
}

impl WorksheetOptions {
    fn shows_usual_clues(&self) -> bool {
        self.clued || self.layout != Layout::Grid
    }
}

/// A puzzle, and the clue to print for each of its words.
type Clued<'a> = (&'a Puzzle, Vec<Option<&'a str>>);

/// All that a layout needs.
struct Sheet<'a> {
    index: &'a Index,
    wording: &'static Wording,
    /// These two are HTML.
    header: String,
    instructions: Option<String>,
}

impl Index {
    /// A self-contained page of HTML that prints well on A4 and on Letter.
    ///
    /// Each puzzle shows its ends, and any letters that its pattern gives. The page's own words are
    /// in the index's language, if that is English, French, German or Spanish. A ladder that is not
    /// legal in this index gets no key.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn worksheet(&self, puzzles: &[Puzzle], options: &WorksheetOptions) -> Result<String> {
        let wording = Wording::of(self);
        let Wording { language, name, answers, .. } = wording;
        let title = escape(options.title.as_deref().unwrap_or(wording.title));
        let sheet = Sheet {
            index: self,
            wording,
            header: format!("<header><h1>{title}</h1><p class=\"name\">{name}</p></header>\n"),
            instructions: options.instructions.as_deref().map(escape),
        };
        let dictionary = Dictionary::new(self, &options.clues);
        let with_clues = |puzzle| {
            Ok((puzzle, clues_to_print(puzzle, &dictionary, options.shows_usual_clues())?))
        };
        let clued: Vec<Clued> = puzzles.iter().map(with_clues).collect::<Result<_>>()?;
        let (more_style, body) = match options.layout {
            Layout::Grid => ("", sheet.grid(&clued)),
            Layout::Classroom => (lessons::STYLE, sheet.classroom(&clued)),
            Layout::Shuffled => (lessons::STYLE, sheet.shuffled(&clued)),
        };
        let answer = |puzzle| Ok(format!("<li>{}</li>\n", sheet.key(puzzle)?));
        let key: String = puzzles.iter().map(answer).collect::<Result<_>>()?;
        Ok(format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{}{more_style}</style>\n\
             {body}<section class=\"key\">\n<h1>{answers}</h1>\n<ol>\n{key}</ol>\n</section>\n</html>\n",
            grid::STYLE
        ))
    }

    /// The distinct rungs that [`Index::worksheet`] would print with no clue, on a sheet that has clues.
    #[cfg(feature = "cli")]
    pub(crate) fn rungs_without_clues<'a>(
        &self,
        puzzles: &'a [Puzzle],
        options: &WorksheetOptions,
    ) -> Result<Vec<&'a str>> {
        let (dictionary, mut missing) = (Dictionary::new(self, &options.clues), Vec::new());
        let mut wants_clues = options.layout != Layout::Grid || !options.clues.is_empty();
        for puzzle in puzzles {
            let rungs = puzzle.ladder.iter().zip(clues_to_print(
                puzzle,
                &dictionary,
                options.shows_usual_clues(),
            )?);
            for (word, clue) in rungs.take(puzzle.ladder.len() - 1).skip(1) {
                wants_clues |= clue.is_some();
                if clue.is_none() && !missing.contains(&word.as_str()) {
                    missing.push(word);
                }
            }
        }
        Ok(if wants_clues { missing } else { Vec::new() })
    }
}

impl Sheet<'_> {
    /// The user's instructions, or else `usual` with the rule of the game in place of its `{}`.
    fn instructions(&self, usual: &str) -> String {
        let moves = [Moves::CHANGE, Moves::ADD_REMOVE, Moves::ANAGRAM, Moves::TWO_LETTERS]
            .into_iter()
            .zip(self.wording.rules);
        let rule = Vec::from_iter(
            moves.filter(|&(one, _)| self.index.moves().contains(one)).map(|(_, rule)| rule),
        );
        let text = self
            .instructions
            .clone()
            .unwrap_or_else(|| usual.replace("{}", &rule.join(self.wording.or)));
        format!("<p>{text}</p>\n")
    }

    fn key(&self, puzzle: &Puzzle) -> Result<String> {
        let verdict = self.index.searcher().check_game(&puzzle.from, &puzzle.to, &puzzle.ladder)?;
        if verdict.complete != Some(true) {
            return Ok(self.wording.no_key.into());
        }
        let words = puzzle
            .ladder
            .iter()
            .map(|word| format!("<bdi>{}</bdi>", escape(&self.as_in_boxes(word))));
        let mut key = Vec::from_iter(words).join(" → ");
        let is_on_par = puzzle.ladder.len() - 1 == puzzle.steps;
        if is_on_par && puzzle.pattern.is_none() && puzzle.count.to_u64() != Some(1) {
            key += &format!(
                " <small>({})</small>",
                self.wording.one_of.replace("{}", &puzzle.count.to_string())
            );
        }
        Ok(key)
    }

    /// `word` without any accents that the alphabet ignores, so that each step looks like one step.
    fn as_in_boxes(&self, word: &str) -> String {
        match self.index.alphabet() {
            Some(alphabet) if word.nfd().any(|c| alphabet.ignores(c)) => {
                alphabet.spell(word).concat()
            }
            _ => word.into(),
        }
    }
}
