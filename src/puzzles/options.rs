//! What kind of puzzles to draw.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::given::{deserialize_clues, deserialize_ends, deserialize_pairs};
use crate::range::{deserialize_range, deserialize_some_range};
use crate::search::compose::check_rungs;
use crate::{Error, Filter, Index, PuzzlePair, Result};

/// What kind of puzzles to draw. Start from the default, or from [`PuzzleOptions::new`], and set the fields.
///
/// `natural` and `varied` may also be `Some(false)`, which allows any words and any order.
// A field is also a key of a request. With `long` it is an option of `ladder-index puzzles` too,
// and its comment is that option's help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The par of each puzzle, which is the fewest steps between its ends, such as 5 or 4-7. By default
    /// it is 5, or anything for your own pairs, related ones, or a number of rungs.
    #[serde(deserialize_with = "deserialize_some_range")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::range::parse_range))]
    pub steps: Option<RangeInclusive<usize>>,
    /// Insist on familiar ends and a solution in common words. A random draw has those by default, if
    /// the index has counts.
    #[cfg_attr(feature = "cli", arg(long, num_args = 0, default_missing_value = "true"))]
    pub natural: Option<bool>,
    /// The number of letters in both ends, such as 4 or 4-5. By default, any.
    #[serde(deserialize_with = "deserialize_range")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::range::parse_range))]
    #[cfg_attr(feature = "cli", arg(default_value = format!("1-{}", usize::MAX), hide_default_value = true))]
    pub letters: RangeInclusive<usize>,
    /// The seed of the random sequence. The same seed always gives the same puzzles.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = PuzzleOptions::default().seed))]
    pub seed: u64,
    /// End every puzzle at this word. It may be any listed word, whatever the other options say.
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub to: Option<String>,
    /// Draw only puzzles that have exactly one shortest ladder in the whole index.
    #[cfg_attr(feature = "cli", arg(long))]
    pub unique: bool,
    /// Leave out a puzzle that shares three steps with one of the 60 before it, or is full of plurals.
    /// By default a natural random draw keeps those for last.
    #[cfg_attr(feature = "cli", arg(long, num_args = 0, default_missing_value = "true"))]
    pub varied: Option<bool>,
    /// Draw from the related pairs that the index carries, which have titles.
    #[cfg_attr(feature = "cli", arg(long))]
    pub related: bool,
    /// Draw only from the related pairs of this theme; `ladder-index info` lists the themes.
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub theme: Option<String>,
    /// Compose each ladder of exactly N words, from 3 to 20, with no shortcut.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub rungs: Option<usize>,
    /// The setter's own puzzles, which are set in this order.
    #[serde(deserialize_with = "deserialize_pairs")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pairs: Option<Vec<PuzzlePair>>,
    /// Words and their clues, which take the place of the index's clues for those words.
    #[serde(deserialize_with = "deserialize_clues")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub clues: Vec<(String, String)>,
    /// What both ends, and at least one shortest ladder, must pass.
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub filter: Filter,
    /// Pairs of ends to leave out, in either direction. The rest of the sequence is unchanged.
    #[serde(deserialize_with = "deserialize_ends")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub skip: Vec<(String, String)>,
    /// A calendar to mend. Each of its puzzles stays on its day while its words are allowed and its par
    /// holds. The other days are drawn afresh.
    #[serde(deserialize_with = "deserialize_pairs")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub keep: Option<Vec<PuzzlePair>>,
    /// The only words that may be ends.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub ends: Option<Vec<String>>,
    /// Date the puzzles from this day, such as 2027-01-04. Each week runs from easiest to hardest.
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE", help_heading = "What to write"))]
    pub start: Option<String>,
    /// Give only the puzzle of this day, in the calendar that begins at the start date.
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE", help_heading = "What to write"))]
    pub on: Option<String>,
    /// Add to each puzzle a pattern that shows few letters, and that only its ladder fits.
    #[cfg_attr(feature = "cli", arg(long, help_heading = "What to write"))]
    pub blanks: bool,
}

/// The par of a random puzzle, unless another is asked for.
pub(super) const USUAL_STEPS: usize = 5;

/// The defaults of every front end. Games' calendars rest on them.
impl Default for PuzzleOptions {
    fn default() -> Self {
        PuzzleOptions {
            steps: None,
            seed: 1,
            letters: 1..=usize::MAX,
            varied: None,
            related: false,
            theme: None,
            rungs: None,
            pairs: None,
            clues: Vec::new(),
            unique: false,
            filter: Filter::new(),
            skip: Vec::new(),
            to: None,
            keep: None,
            ends: None,
            natural: None,
            start: None,
            on: None,
            blanks: false,
        }
    }
}

impl PuzzleOptions {
    /// Puzzles of that many steps.
    pub fn new(steps: usize, seed: u64) -> Self {
        PuzzleOptions { steps: Some(steps..=steps), seed, ..PuzzleOptions::default() }
    }

    /// Whether these options give natural puzzles on `index`.
    pub(crate) fn is_natural_on(&self, index: &Index) -> bool {
        self.natural.unwrap_or(self.is_random_draw() && index.has_counts())
    }

    /// Whether any puzzle will have a date.
    pub(crate) fn is_dated(&self) -> bool {
        self.start.is_some()
            || self.keep.is_some()
            || self.pairs.iter().flatten().any(|pair| pair.date.is_some())
    }

    /// Whether accept-only words are ruled out.
    pub(super) fn is_careful(&self) -> bool {
        self.natural != Some(false)
    }

    pub(super) fn check(&self) -> Result<()> {
        if *self.step_range().start() == 0 {
            return Err(Error::bad_option("a puzzle needs at least one step"));
        } else if self.step_range().is_empty() {
            return Err(Error::bad_option("the most steps must be at least the fewest"));
        }
        self.rungs.map_or(Ok(()), check_rungs)
    }

    /// What the options come to on `index`. In the result, `natural` says what is really drawn, and
    /// the filter has all that the other options imply.
    pub(super) fn settled_for(&self, index: &Index) -> PuzzleOptions {
        let (natural, mut filter) =
            (self.is_natural_on(index), self.filter.with_own_clues(&self.clues));
        filter.refuses_accept_only = self.is_careful() && self.is_random_draw();
        if natural && self.pairs.is_none() {
            filter = filter.or_everyday().prefer_common(false);
        }
        PuzzleOptions { natural: Some(natural), filter, ..self.clone() }
    }

    /// Whether the ends are drawn from the words, and not from a list of pairs.
    pub(super) fn is_random_draw(&self) -> bool {
        self.pairs.is_none() && !self.is_related()
    }

    pub(crate) fn is_related(&self) -> bool {
        self.related || self.theme.is_some()
    }

    /// The par that a puzzle may have.
    pub(crate) fn step_range(&self) -> RangeInclusive<usize> {
        let is_free = !self.is_random_draw() || self.rungs.is_some();
        self.steps.clone().unwrap_or(if is_free {
            1..=usize::MAX
        } else {
            USUAL_STEPS..=USUAL_STEPS
        })
    }
}
