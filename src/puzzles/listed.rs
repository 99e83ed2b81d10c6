//! Ends that come from a list: a setter's own pairs, or the index's related ones.

use super::demands::Demands;
use super::random::Random;
use super::{PuzzleOptions, Refusal};
use crate::search::resolved_filter::{ResolvedFilter, Role};
use crate::{Error, Index, PuzzlePair, Result, Searcher, normalize, printable};

/// Whether two ends meet the demands. `searcher` has no filter.
pub(super) fn check_ends(
    searcher: &mut Searcher,
    demands: &Demands,
    [from, to]: [&str; 2],
) -> Result<Result<(), Refusal>> {
    let index = searcher.index();
    let [start, target] = [from, to].map(|end| index.lettering().key_of_typed(end));
    let words_are_allowed = match demands.target() {
        _ if from.trim().is_empty() || to.trim().is_empty() => Err(Refusal::MissingEnd),
        _ if start == target && index.contains(to)? => Err(Refusal::SameEnds),
        Some(fixed) if fixed != target => Err(Refusal::OtherTarget),
        Some(_) => demands.allow_end(&start),
        None => demands.allow_end(&start).and(demands.allow_end(&target)),
    };
    // With no ladder there is no par, and the next stage says why.
    let (Ok(()), Some(par)) = (&words_are_allowed, searcher.ladder(from, to)?.steps()) else {
        return Ok(words_are_allowed);
    };
    Ok(if !demands.par.steps.contains(&par) {
        Err(Refusal::OtherPar { par })
    } else if !demands.par.allows_several_ladders()
        && searcher.ladders(from, to)?.count().to_u64() != Some(1)
    {
        Err(Refusal::NotUnique)
    } else {
        Ok(())
    })
}

/// The index's pairs of the wanted theme whose ends pass the filter, shuffled by the seed.
///
/// A stored ladder gives way to `rungs`, and also if it is illegal or one of its words fails the
/// filter. Its clues go with it. Accept-only words fail if the draw `is_careful`.
pub(super) fn related_pairs(
    index: &Index,
    options: &PuzzleOptions,
    is_careful: bool,
) -> Result<Vec<PuzzlePair>> {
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
    let filter = ResolvedFilter::new(index, &options.filter)?;
    let role = if is_careful { Role::Proposed } else { Role::Accepted };
    let all_pass = |words: &[&str]| -> Result<bool> {
        words.iter().try_fold(true, |all, word| Ok(all && filter.admits_typed(index, word, role)?))
    };
    let (mut searcher, mut passing) = (index.searcher(), Vec::new());
    for mut pair in pairs {
        if !all_pass(&pair.ends())? {
            continue;
        }
        let rungs = Vec::from_iter(pair.ladder.iter().map(String::as_str));
        let stands = rungs.is_empty()
            || options.rungs.is_none()
                && all_pass(&rungs)?
                && searcher.check_game(&pair.from, &pair.to, &rungs)?.complete == Some(true);
        if !stands {
            (pair.ladder, pair.clues) = Default::default();
        }
        passing.push(pair);
    }
    Ok(passing)
}
