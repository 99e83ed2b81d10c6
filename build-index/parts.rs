//! The parts of an index, in the forms that a build takes, so that one index can be built from another.

use super::{Frequencies, Pronunciations};
use crate::format::usage::Usage;
use crate::format::word_map::WordMap;
use crate::format::{Place, Reader};
use crate::{Alphabet, Damage, Error, Index, Result};

/// What `take` gives for each word of `index`, in order.
fn gather<T>(
    index: &Index,
    take: impl Fn(Reader, &str, Place) -> Result<Option<T>, Damage>,
) -> Result<Vec<T>> {
    index.read(|file| {
        let mut all = Vec::new();
        WordMap::new(file)?.for_each(|word, place| {
            all.extend(take(file, word, place)?);
            Ok::<(), Damage>(())
        })?;
        Ok(all)
    })
}

/// Every spelling. By sound, that includes the homophones that are not printed.
pub(crate) fn words(index: &Index) -> Result<Vec<String>> {
    match index.lettering().sounds() {
        Some(sounds) => Ok(sounds.spellings().map(|(word, _)| word.into()).collect()),
        None => gather(index, |_, word, _| Ok(Some(word.into()))),
    }
}

pub(crate) fn ends(index: &Index) -> Result<Vec<String>> {
    marked(index, Usage::is_end)
}

pub(super) fn accept_only(index: &Index) -> Result<Vec<String>> {
    marked(index, Usage::is_accept_only)
}

fn marked(index: &Index, is_marked: fn(Usage) -> bool) -> Result<Vec<String>> {
    gather(
        index,
        |file, word, place| Ok(is_marked(file.usage(place.ordinal)?).then(|| word.into())),
    )
}

pub(super) fn clues(index: &Index) -> Result<Vec<(String, String)>> {
    gather(index, |file, word, place| {
        Ok(file.clue(place.ordinal)?.map(|clue| (word.into(), clue.into())))
    })
}

/// [`clues`], for an option that would otherwise do nothing.
pub(crate) fn required_clues(index: &Index) -> Result<Vec<(String, String)>> {
    Some(clues(index)?).filter(|all| !all.is_empty()).ok_or_else(|| lacks(index, "clues"))
}

pub(super) fn alphabet(index: &Index) -> Result<Alphabet> {
    index.alphabet().cloned().ok_or_else(|| lacks(index, "alphabet"))
}

fn lacks(index: &Index, part: &str) -> Error {
    let problem = format!(
        "it has no {part} to lend\n  Name a file or an index that has, or leave that option out"
    );
    Error::bad_input(index.name(), None, problem)
}

/// Its counts, or if it has only ranks, their order.
pub(super) fn frequencies(index: &Index) -> Result<Frequencies> {
    index.require_ranks().map_err(|_| lacks(index, "counts"))?;
    let counts = index.read(|file| file.counts())?;
    let numbers = gather(index, |file, word, place| {
        let (rank, class) = (file.rank(place.ordinal)?, file.usage(place.ordinal)?.class());
        // A word whose count was 0 has a rank and no class.
        let number = counts.map_or(rank.into(), |counts| counts.count(class).unwrap_or(0.0));
        Ok((rank > 0 || class > 0).then(|| (word.to_owned(), number)))
    })?;
    Frequencies::of_an_index(numbers, counts)
        .ok_or_else(|| index.damaged(Damage::Inconsistent("counts")))
}

pub(super) fn pronunciations(index: &Index) -> Result<Pronunciations> {
    let lettering = index.lettering();
    let sounds = lettering.sounds().ok_or_else(|| lacks(index, "pronunciations"))?;
    let said =
        |(word, key): (&str, &str)| Some((word.into(), lettering.letters_of_key(key)?.join(" ")));
    let all: Option<_> = sounds.spellings().map(said).collect();
    let all = all.ok_or_else(|| index.damaged(Damage::Inconsistent("text")))?;
    Ok(Pronunciations::already_cut(all, sounds.keeps_stress))
}
