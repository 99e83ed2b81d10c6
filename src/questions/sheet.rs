//! The question that the request `worksheet` asks.

use serde::{Deserialize, Serialize};

use super::reply::Reply;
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
    pub(super) fn page(&self, index: &Index, job: &mut Job) -> Result<Reply<'static>> {
        let rungs: usize = self.puzzles.iter().map(|puzzle| puzzle.ladder.len()).sum();
        job.spend(rungs.saturating_mul(WORK_FOR_A_RUNG));
        job.check()?;
        let left_out = (1..).zip(&self.puzzles).filter(|(_, puzzle)| !puzzle.is_printable());
        Ok(Reply::Worksheet {
            worksheet: index.worksheet(&self.puzzles, &self.options)?,
            left_out: left_out.map(|(number, _)| number).collect(),
        })
    }
}
