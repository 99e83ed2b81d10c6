//! The answers: each puzzle's solution, or in phonics the teacher's script.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::rungs::escape;
use super::tasks::task;
use super::{Clued, Layout, Sheet};
use crate::{Moves, Puzzle, Result};

impl Sheet<'_> {
    /// The last page of a worksheet.
    pub(super) fn key(&self, puzzles: &[Clued]) -> Result<String> {
        let entry = |clued: &Clued| {
            let is_script = self.is_dictated && self.is_legal(clued.puzzle)?;
            Ok(format!(
                "<li>{}</li>\n",
                if is_script { self.script(clued.puzzle) } else { self.solution(clued)? }
            ))
        };
        let entries: String = puzzles.iter().map(entry).collect::<Result<_>>()?;
        let (heading, class) = if self.is_dictated {
            ("Script for the teacher", " class=\"scripts\"")
        } else {
            (self.wording.answers, "")
        };
        Ok(format!(
            "<section class=\"key\">\n<h1>{heading}</h1>\n<ol{class}>\n{entries}</ol>\n</section>\n"
        ))
    }

    fn is_legal(&self, Puzzle { from, to, ladder, chain, .. }: &Puzzle) -> Result<bool> {
        let mut searcher = self.index.searcher();
        Ok(if *chain {
            // A chain may have been composed under any moves.
            searcher.flaws_under(Moves::ANY, ladder)?.is_empty()
        } else {
            searcher.check_game(from, to, ladder)?.complete == Some(true)
        })
    }

    pub(super) fn solution(&self, clued: &Clued) -> Result<String> {
        if !self.is_legal(clued.puzzle)? {
            return Ok(self.wording.no_key.into());
        }
        let words = clued
            .puzzle
            .ladder
            .iter()
            .map(|word| format!("<bdi>{}</bdi>", escape(&self.as_in_boxes(word))));
        let solution = Vec::from_iter(words).join(" → ");
        Ok(match self.ways(clued)? {
            Some(ways) => {
                format!("{solution} <small>({})</small>", self.wording.one_of.replace("{}", &ways))
            }
            None => solution,
        })
    }

    /// If several ladders fit all that the sheet shows of a puzzle, how many.
    fn ways(&self, Clued { puzzle, clues, .. }: &Clued) -> Result<Option<String>> {
        let Puzzle { from, to, ladder, .. } = puzzle;
        let is_open = !puzzle.chain && puzzle.pattern.is_none() && ladder.len() - 1 == puzzle.steps;
        // A shuffled sheet gives every word, or its clue.
        if !is_open || self.options.layout == Layout::Shuffled {
            return Ok(None);
        }
        let has_tasks = self.options.layout == Layout::Classroom;
        if !has_tasks && clues.iter().all(Option::is_none) {
            return Ok((puzzle.count.to_u64() != Some(1)).then(|| puzzle.count.to_string()));
        }
        let all = self.index.searcher().ladders(from, to)?;
        // For each word that is reached, its rung and the number of ways to it.
        let mut reached = HashMap::from([(all.first().from(), (0, 1u64))]);
        for (word, next) in all.edges() {
            let Some(&(before, ways)) =
                reached.get(word).filter(|&&(rung, _)| rung + 1 < ladder.len())
            else {
                continue;
            };
            let (rung, task) =
                (before + 1, |before, after| task(self.index, puzzle, before, after));
            if (clues[rung].is_none() || next == ladder[rung])
                && (!has_tasks || task(word, next) == task(&ladder[before], &ladder[rung]))
            {
                let (_, total) = reached.entry(next).or_insert((rung, 0));
                *total = total.saturating_add(ways);
            }
        }
        Ok(reached
            .get(all.first().to())
            .filter(|&&(_, ways)| ways > 1)
            .map(|(_, ways)| ways.to_string()))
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

    /// A line for each step, such as "ship. Change /i/ to /o/. shop".
    fn script(&self, chain: &Puzzle) -> String {
        let line = |step: &[String]| {
            let task = task(self.index, chain, &step[0], &step[1]);
            format!("<p>{}. {task}. <strong>{}</strong></p>\n", escape(&step[0]), escape(&step[1]))
        };
        chain.ladder.windows(2).map(line).collect()
    }
}
