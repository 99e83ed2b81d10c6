//! Ends that are drawn at random, in a seeded sequence.

mod from_start;
mod overuse;
mod partners;
mod pool;
mod sequence;
mod to_target;

pub(super) use {from_start::Targets, pool::Random};

use super::PuzzleOptions;
use super::demands::Demands;
use crate::search::resolved_filter::ResolvedFilter;
use crate::{Index, Job, PuzzlePair, Result, Searcher};
use partners::Partners;
use pool::Pool;
use sequence::Sequence;

pub(super) struct Drawing {
    searcher: Searcher,
    is_natural: bool,
    /// Whether the ladders are composed later, so that only the ends are wanted.
    has_rungs: bool,
    sequence: Sequence,
}

impl Drawing {
    pub fn new(index: &Index, options: &PuzzleOptions, demands: &Demands) -> Result<Drawing> {
        let filter = ResolvedFilter::new(index, &options.filter)?;
        let pool = Pool::find(index, options, demands, &filter)?;
        let partners = Partners::new(filter, demands.par.clone(), &pool.ends);
        Ok(Drawing {
            searcher: index.searcher_with(&options.filter)?,
            is_natural: options.is_natural_on(index),
            has_rungs: options.rungs.is_some(),
            sequence: Sequence::new(pool, partners, options.seed),
        })
    }

    pub fn next(&mut self, job: &mut Job) -> Result<Option<PuzzlePair>> {
        let index = self.searcher.index().clone();
        let costs = if self.is_natural { Some(index.word_costs()?) } else { None };
        let drawn = index.read(|file| self.sequence.draw(file, costs, job))?;
        job.check()?;
        let Some(drawn) = drawn else { return Ok(None) };
        let component = index.read(|file| file.component(drawn.component))?;
        let (from, to) = (component.word(drawn.from), component.word(drawn.to));
        let ladder = if self.has_rungs {
            Vec::new()
        } else if self.is_natural {
            drawn.ladder.iter().map(|&node| component.word(node).into()).collect()
        } else {
            self.searcher.ladder(from, to)?.words().map(Into::into).collect()
        };
        Ok(Some(PuzzlePair { ladder, ..PuzzlePair::new(from, to) }))
    }
}

#[cfg(feature = "cli")]
impl Index {
    /// Those of the options' `ends` that are unlisted, have no neighbour, or fail another option.
    pub(crate) fn unusable_ends<'a>(&self, options: &'a PuzzleOptions) -> Result<Vec<&'a str>> {
        let Some(ends) = &options.ends else { return Ok(Vec::new()) };
        options.check()?;
        let options = &options.settled_for(self);
        let (demands, filter) =
            (Demands::new(self, options), ResolvedFilter::new(self, &options.filter)?);
        let usable = Pool::find(self, options, &demands, &filter)?.ends;
        self.read(|file| {
            let (words, mut unusable) = (crate::format::word_map::WordMap::new(file)?, Vec::new());
            for word in ends {
                let ordinal = words.find_typed(word)?.map(|place| place.ordinal);
                if usable.binary_search_by_key(&ordinal, |place| Some(place.ordinal)).is_err() {
                    unusable.push(word.as_str());
                }
            }
            Ok(unusable)
        })
    }
}
