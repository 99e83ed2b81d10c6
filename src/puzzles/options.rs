//! What kind of puzzles to draw.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::values::{deserialize_clues, deserialize_ends, deserialize_pairs, deserialize_range};
use crate::{Filter, PuzzlePair};

/// What kind of puzzles to draw. Start from [`PuzzleOptions::new`] and set the fields.
// A field is also a key of a request. With `long` it is an option of `ladder-index puzzles` too,
// and its comment is that option's help.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The fewest steps between the ends, over the whole index. At least 1.
    ///
    /// With `related`, `theme`, `pairs` or `rungs`, it limits par only if `most_steps` is given too.
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub steps: usize,
    /// If given, puzzles may have any number of steps from `steps` to this.
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub most_steps: Option<usize>,
    /// Draw only puzzles with familiar ends and a solution in common words, which by default
    /// are those of Zipf 3 or more. The index must have counts.
    #[cfg_attr(feature = "cli", arg(long))]
    pub natural: bool,
    /// The number of letters in both ends, such as 4 or 4-5. By default, any.
    #[serde(deserialize_with = "deserialize_range")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::values::parse_range))]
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
    #[cfg_attr(feature = "cli", arg(long))]
    pub varied: bool,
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

/// The defaults of every front end. They are part of games' calendars, so they never change.
impl Default for PuzzleOptions {
    /// Five steps, and seed 1.
    fn default() -> Self {
        PuzzleOptions::new(5, 1)
    }
}

impl PuzzleOptions {
    /// Any puzzles of that many steps.
    pub fn new(steps: usize, seed: u64) -> Self {
        PuzzleOptions {
            steps,
            seed,
            letters: 1..=usize::MAX,
            varied: false,
            related: false,
            theme: None,
            rungs: None,
            pairs: None,
            clues: Vec::new(),
            unique: false,
            filter: Filter::new(),
            skip: Vec::new(),
            most_steps: None,
            to: None,
            ends: None,
            natural: false,
            start: None,
            on: None,
            blanks: false,
        }
    }

    /// Whether a setter chooses the ends or the length, so that puzzles get titles, clues and moves.
    pub(crate) fn is_set(&self) -> bool {
        self.pairs.is_some() || self.is_related() || self.rungs.is_some()
    }

    pub(crate) fn is_related(&self) -> bool {
        self.related || self.theme.is_some()
    }

    /// The par that a puzzle may have.
    pub(crate) fn step_range(&self) -> RangeInclusive<usize> {
        match self.most_steps {
            None if self.is_set() => 1..=usize::MAX,
            most => self.steps..=most.unwrap_or(self.steps),
        }
    }

    /// The filter, with all that the other options imply.
    pub(crate) fn full_filter(&self) -> Filter {
        let mut filter = self.filter.clone();
        filter.also_clued = self.clues.iter().map(|(word, _)| word.clone()).collect();
        if self.natural && self.pairs.is_none() {
            filter.or_everyday().prefer_common(false)
        } else {
            filter
        }
    }
}
