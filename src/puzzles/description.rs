//! Turns a pair that has its ladder into a puzzle.

use super::clues::{Dictionary, tidy};
use super::worksheet::tasks::task;
use super::{Move, Puzzle, PuzzleOptions, blanks, difficulty};
use crate::{Count, Index, Job, Ladders, Moves, PuzzlePair, Result, Searcher};

/// In the units of a [`Job`]'s work.
const WORK_TO_COUNT_A_STEP: usize = 1000;
const WORK_TO_RATE_A_STEP: usize = 10_000;

pub(super) struct Describer {
    /// For natural or dated puzzles, which are rated.
    filtered: Option<Searcher>,
    unfiltered: Searcher,
    pub dictionary: Dictionary,
    adds_blanks: bool,
}

impl Describer {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Describer> {
        let is_rated = options.is_natural_on(index) || options.is_dated();
        Ok(Describer {
            filtered: is_rated.then(|| index.searcher_with(&options.filter)).transpose()?,
            unfiltered: index.searcher(),
            dictionary: Dictionary::new(index, &options.clues),
            adds_blanks: options.blanks,
        })
    }

    /// The pair's ladder is legal, and has at least two words.
    pub fn describe(&mut self, pair: PuzzlePair, job: &mut Job) -> Result<Puzzle> {
        let index = self.unfiltered.index().clone();
        if pair.chain {
            return self.describe_chain(pair, index.chain_moves());
        }
        let puzzle = self.describe_words(pair, index.moves())?;
        let Puzzle { from, to, ladder, .. } = &puzzle;
        let all = self.unfiltered.ladders(from, to)?;
        let steps = all.first().steps().unwrap_or(0);
        let passing =
            self.filtered.as_mut().map(|searcher| searcher.ladders(from, to)).transpose()?;
        job.spend(all.edges().count() * WORK_TO_COUNT_A_STEP);
        job.spend(passing.iter().flat_map(Ladders::edges).count() * WORK_TO_RATE_A_STEP);
        let rating = self.filtered.as_ref().zip(passing.as_ref());
        let has_pattern = self.adds_blanks && ladder.len() == steps + 1;
        Ok(Puzzle {
            steps,
            count: all.count(),
            detour: steps
                .saturating_sub(difficulty::letters_astray(&index.spell(from), &index.spell(to))),
            difficulty: rating
                .map(|(searcher, passing)| difficulty::rate(searcher, passing))
                .transpose()?,
            everyday_count: passing.map(|passing| passing.count()),
            pattern: if has_pattern { blanks::pattern(&index, &all, ladder, job)? } else { None },
            ..puzzle
        })
    }

    pub fn describe_chain(&self, pair: PuzzlePair, moves: Moves) -> Result<Puzzle> {
        let chain = Puzzle {
            chain: true,
            word_bank: pair.word_bank.clone(),
            ..self.describe_words(pair, moves)?
        };
        let tasks = chain
            .ladder
            .windows(2)
            .map(|step| task(self.unfiltered.index(), &chain, &step[0], &step[1]));
        Ok(Puzzle { tasks: tasks.collect(), ..chain })
    }

    /// All that follows from the ladder's own words, with no search for other ways between its ends.
    fn describe_words(&self, pair: PuzzlePair, moves: Moves) -> Result<Puzzle> {
        let (index, (clues, clue_source)) =
            (self.unfiltered.index(), self.dictionary.clues_of(&pair)?);
        let PuzzlePair { ladder, title, date, .. } = pair;
        let letters = Vec::from_iter(ladder.iter().map(|word| index.spell(word)));
        let mut rarest_rank = Some(0);
        for word in &ladder {
            rarest_rank = rarest_rank.zip(index.rank(word)?).map(|(rarest, rank)| rank.max(rarest));
        }
        Ok(Puzzle {
            from: ladder[0].clone(),
            to: ladder[ladder.len() - 1].clone(),
            steps: ladder.len() - 1,
            count: Count::one(),
            rarest_rank,
            detour: 0,
            difficulty: None,
            everyday_count: None,
            date: tidy(&date),
            pattern: None,
            title: tidy(&title),
            clues,
            clue_source,
            moves: letters
                .windows(2)
                .map(|step| Move::between(&step[0], &step[1], moves))
                .collect(),
            chain: false,
            word_bank: Vec::new(),
            tasks: Vec::new(),
            ladder,
        })
    }
}
