//! What kind of puzzles to draw.

use std::ops::RangeInclusive;

use crate::Filter;

/// What kind of puzzles to draw. Start from [`PuzzleOptions::new`] and set the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The fewest steps between the ends, over the whole index. At least 1.
    pub steps: usize,
    /// If given, puzzles may have any number of steps from `steps` to this.
    pub most_steps: Option<usize>,
    /// Chooses the sequence.
    pub seed: u64,
    /// The number of letters in both ends. By default, any.
    pub letters: RangeInclusive<usize>,
    /// Whether the whole index must have exactly one shortest ladder.
    pub unique: bool,
    /// What both ends, and at least one shortest ladder, must pass.
    pub filter: Filter,
    /// Pairs of ends to leave out, in either direction. The rest of the sequence is unchanged.
    pub skip: Vec<(String, String)>,
    /// The target of every puzzle. It may be any listed word, whatever the other options say.
    pub to: Option<String>,
    /// The only words that may be ends.
    pub ends: Option<Vec<String>>,
    /// Whether to set what an editor would: pleasant ends, everyday words and varied steps.
    /// Needs counts. Without a Zipf value in `filter`, it is [`Filter::EVERYDAY_ZIPF`].
    pub natural: bool,
    /// The date of the first puzzle, as `2027-01-04`. Each week then runs from easiest on Monday
    /// to hardest on Sunday.
    pub start: Option<String>,
    /// Whether to give each puzzle a [`pattern`](crate::Puzzle::pattern).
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
            unique: false,
            filter: Filter::new(),
            skip: Vec::new(),
            most_steps: None,
            to: None,
            ends: None,
            natural: false,
            start: None,
            blanks: false,
        }
    }
}

impl PuzzleOptions {
    pub(super) fn step_range(&self) -> RangeInclusive<usize> {
        self.steps..=self.most_steps.unwrap_or(self.steps)
    }
}
