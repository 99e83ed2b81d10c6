//! The pairs of ends that a setter's options offer, in order.

use std::collections::HashSet;

use crate::budget::Budget;
use crate::format::word_map::WordMap;
use crate::puzzles::Random;
use crate::puzzles::source::{Drawing, Source};
use crate::search::resolved_filter::{ResolvedFilter, Role};
use crate::{
    Error, Index, Progress, PuzzleOptions, PuzzlePair, Result, Searcher, normalize, printable,
};

/// A word as its letters, so that spellings of one word are equal.
type Letters = Vec<String>;

pub(super) struct Candidates {
    supply: Supply,
    /// The puzzles to leave out, in both directions.
    skip: HashSet<[Letters; 2]>,
    ends: Option<HashSet<Letters>>,
}

enum Supply {
    Listed(std::vec::IntoIter<PuzzlePair>),
    /// Ends drawn at random, for ladders of an exact length.
    Drawn(Box<Drawing>),
}

impl Candidates {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Candidates> {
        let supply = match (&options.pairs, options.is_related()) {
            (Some(_), true) => {
                return Err(Error::bad_option(
                    "give your own pairs or draw related ones, not both",
                ));
            }
            (Some(pairs), false) => Supply::Listed(pairs.clone().into_iter()),
            (None, true) => Supply::Listed(related(index, options)?.into_iter()),
            (None, false) => {
                // Ends one step apart would be a shortcut, and par cannot be more than the ladder's steps.
                let (asked, longest) =
                    (options.step_range(), options.rungs.map_or(2, |rungs| rungs - 1));
                let (steps, most) = ((*asked.start()).max(2), (*asked.end()).min(longest));
                if steps > most {
                    Supply::Listed(Vec::new().into_iter())
                } else {
                    let options =
                        PuzzleOptions { steps, most_steps: Some(most), ..options.clone() };
                    Supply::Drawn(Box::new(Drawing::new(index, &options)?))
                }
            }
        };
        let both_ways = |(from, to): &(String, String)| {
            [[from, to], [to, from]].map(|ends| ends.map(|end| index.spell(end)))
        };
        let ends = options.ends.as_ref().filter(|_| matches!(supply, Supply::Listed(_)));
        Ok(Candidates {
            supply,
            skip: options.skip.iter().flat_map(both_ways).collect(),
            ends: ends.map(|ends| ends.iter().map(|end| index.spell(end)).collect()),
        })
    }

    pub fn next(
        &mut self,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<PuzzlePair>> {
        Ok(match &mut self.supply {
            Supply::Listed(pairs) => pairs.next(),
            Supply::Drawn(drawing) => drawing.next(budget, progress)?.map(|draft| {
                PuzzlePair::new(&draft.ladder[0], &draft.ladder[draft.ladder.len() - 1])
            }),
        })
    }

    /// Why the options rule out these ends, if they do. `searcher` has no filter.
    pub fn objection(
        &self,
        searcher: &mut Searcher,
        options: &PuzzleOptions,
        from: &str,
        to: &str,
    ) -> Result<Option<String>> {
        let index = searcher.index().clone();
        let ends = [from, to].map(|end| index.spell(end));
        // A fixed target may be any listed word, whatever the other options say.
        let restricted = &ends[..if options.to.is_some() { 1 } else { 2 }];
        let par = searcher.ladder(from, to)?.steps();
        Ok(if self.skip.contains(&ends) {
            Some("it is among the puzzles to skip".into())
        } else if options.to.as_ref().is_some_and(|to| index.spell(to) != ends[1]) {
            Some("it has another target".into())
        } else if !restricted.iter().all(|end| options.letters.contains(&end.len())) {
            Some("its ends have another number of letters".into())
        } else if self
            .ends
            .as_ref()
            .is_some_and(|allowed| !restricted.iter().all(|end| allowed.contains(end)))
        {
            Some("its ends are not among those allowed".into())
        } else if let Some(par) = par.filter(|par| !options.step_range().contains(par)) {
            Some(format!("its par is {par}"))
        } else if options.unique
            && par.is_some()
            && searcher.ladders(from, to)?.count().to_u64() != Some(1)
        {
            Some("it has several shortest ladders".into())
        } else {
            None
        })
    }
}

/// The index's pairs of the wanted theme whose ends pass the filter, shuffled by the seed.
fn related(index: &Index, options: &PuzzleOptions) -> Result<Vec<PuzzlePair>> {
    let mut pairs = index.pairs()?;
    if pairs.is_empty() {
        return Err(Error::bad_option("the index carries no related pairs; build it with some"));
    }
    if let Some(wanted) = &options.theme {
        pairs.retain(|pair| pair.theme.as_deref().map(normalize) == Some(normalize(wanted)));
        if pairs.is_empty() {
            let problem = format!(
                "the index has no theme \"{wanted}\"; its themes are: {}",
                index.info()?.themes.join(", ")
            );
            return Err(Error::bad_option(printable(&problem)));
        }
    }
    Random::new(options.seed).shuffle(&mut pairs);
    let filter = ResolvedFilter::new(index, &options.full_filter())?;
    index.read(|file| {
        let (words, mut passing) = (WordMap::new(file)?, Vec::new());
        let passes = |end| {
            words
                .find_typed(end)?
                .map_or(Ok(false), |place| filter.admits(file, place, Role::Accepted))
        };
        for pair in &pairs {
            if passes(&pair.from)? && passes(&pair.to)? {
                passing.push(pair.clone());
            }
        }
        Ok(passing)
    })
}
