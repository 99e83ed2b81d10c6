//! Where ladders come from, before they are described as puzzles.

use super::PuzzleOptions;
use super::partners::Partners;
use super::pool::Pool;
use super::puzzle::Details;
use super::sequence::Sequence;
use crate::budget::Budget;
use crate::search::resolved_filter::ResolvedFilter;
use crate::{Index, Progress, Result, Searcher};

/// A ladder on its way to being a puzzle.
pub(crate) struct Draft {
    pub ladder: Vec<String>,
    pub details: Option<Details>,
}

/// One of a setter's own pairs that gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct RefusedPair {
    /// Its position among the pairs, counting from 1.
    pub row: usize,
    /// The start, as it was given.
    pub from: String,
    /// The target, as it was given.
    pub to: String,
    /// Why it gives no puzzle, for people to read.
    pub reason: String,
}

pub(crate) trait Source: Send + Sync {
    fn next(
        &mut self,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<Draft>>;

    /// Says that the last draft was left out after all.
    fn reject(&mut self, _reason: &str) {}

    fn refused(&self) -> &[RefusedPair] {
        &[]
    }
}

/// The seeded sequence of puzzles whose ends are drawn at random.
pub(crate) struct Drawing {
    searcher: Searcher,
    is_natural: bool,
    sequence: Sequence,
}

impl Drawing {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Drawing> {
        let filter = options.full_filter();
        let resolved = ResolvedFilter::new(index, &filter)?;
        let pool = Pool::find(index, options, &resolved)?;
        let partners = Partners::new(resolved, options, &pool.ends);
        Ok(Drawing {
            searcher: index.searcher_with(&filter)?,
            is_natural: options.natural,
            sequence: Sequence::new(pool, partners, options.seed),
        })
    }
}

impl Source for Drawing {
    fn next(
        &mut self,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<Draft>> {
        let index = self.searcher.index().clone();
        let costs = if self.is_natural { Some(index.word_costs()?) } else { None };
        let drawn = index.read(|file| self.sequence.draw(file, costs, budget, progress))?;
        budget.check()?;
        let Some(drawn) = drawn else { return Ok(None) };
        let component = index.read(|file| file.component(drawn.component))?;
        let ladder = if self.is_natural {
            drawn.ladder.iter().map(|&node| component.word(node).into()).collect()
        } else {
            let (from, to) = (component.word(drawn.from), component.word(drawn.to));
            self.searcher.ladder(from, to)?.words().map(Into::into).collect()
        };
        Ok(Some(Draft { ladder, details: None }))
    }
}
