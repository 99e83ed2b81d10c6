//! The question that the request `worksheet` asks.

use serde::{Deserialize, Serialize};

use crate::{Index, Job, Puzzle, Result, WorksheetOptions};

/// What it takes to check and print one word, in the units of a [`Job`]'s work.
const WORK_FOR_A_RUNG: usize = 30_000;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WorksheetQuestion {
    puzzles: Vec<Puzzle>,
    #[serde(flatten)]
    options: WorksheetOptions,
}

impl WorksheetQuestion {
    pub(super) fn page(&self, index: &Index, job: &mut Job) -> Result<String> {
        let rungs: usize = self.puzzles.iter().map(|puzzle| puzzle.ladder.len()).sum();
        job.spend(rungs.saturating_mul(WORK_FOR_A_RUNG));
        job.check()?;
        index.worksheet(&self.puzzles, &self.options)
    }
}
