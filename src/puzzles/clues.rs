//! Which clue goes with each word of a puzzle, and where the clues came from.

use std::collections::{HashMap, HashSet};

use super::Refusal;
use crate::terminal::one_line;
use crate::{ClueSource, Index, PuzzlePair, Result};

type Clues = Vec<Option<String>>;

/// The clues that go with words wherever they stand: those of a list, and then the index's.
pub(crate) struct Dictionary {
    index: Index,
    /// By key.
    listed: HashMap<String, String>,
    /// It is made when a pair first has clues that need it.
    printed: Option<Printed>,
}

/// The clues that earlier output could hold.
struct Printed {
    all: HashSet<String>,
    stored_pairs: Vec<PuzzlePair>,
}

/// A setter's text on one line, unless it is blank.
pub(super) fn tidy(text: &Option<String>) -> Option<String> {
    text.as_deref().map(one_line).filter(|text| !text.is_empty())
}

impl Dictionary {
    /// Of several clues for a word, the first is used.
    pub fn new(index: &Index, clues: &[(String, String)]) -> Dictionary {
        let key = |word| index.lettering().key_of_typed(word);
        let listed = clues.iter().rev().map(|(word, clue)| (key(word), one_line(clue)));
        Dictionary { index: index.clone(), listed: listed.collect(), printed: None }
    }

    pub fn listed_clue(&self, word: &str) -> Option<&str> {
        self.listed.get(&self.index.lettering().key_of_typed(word)).map(String::as_str)
    }

    pub fn clue(&self, word: &str) -> Result<Option<&str>> {
        self.listed_clue(word).map_or_else(|| self.index.clue(word), |clue| Ok(Some(clue)))
    }

    /// Whether `clue` is the one that `word` has in the list or in the index.
    fn is_usual(&self, word: &str, clue: Option<&str>) -> Result<bool> {
        Ok(clue == self.clue(word)? || clue == self.index.clue(word)?)
    }

    /// The clues of a pair that has been through [`Dictionary::fit`], and their source. They are the
    /// setter's, unless the pair is earlier output whose usual clues nobody has edited.
    pub(super) fn clues_of(&self, pair: &PuzzlePair) -> Result<(Clues, Option<ClueSource>)> {
        let mut source = ClueSource::of(pair.clue_source, &pair.clues);
        for (word, clue) in pair.ladder.iter().zip(&pair.clues) {
            if !self.is_usual(word, clue.as_deref())? {
                source = ClueSource::Setter;
            }
        }
        let usual = |word: &String| Ok(self.clue(word)?.map(String::from));
        let clues: Clues = match source {
            ClueSource::Setter if !pair.clues.is_empty() => pair.clues.clone(),
            _ => {
                source = ClueSource::Dictionary;
                pair.ladder.iter().map(usual).collect::<Result<_>>()?
            }
        };
        let source = clues.iter().any(Option::is_some).then_some(source);
        Ok((clues, source))
    }

    /// Leaves `pair` with no clues, or with a clue or `None` for each word of its ladder.
    ///
    /// A setter often edits the ladder of earlier output, and not its clues. Change `worm` to `ward`,
    /// and the clue for `worm` stands beside `ward`. Each such clue gives way to the word's own.
    pub fn fit(&mut self, pair: &mut PuzzlePair) -> Result<Result<(), Refusal>> {
        pair.clues = pair.clues.iter().map(tidy).collect();
        let (words, clues) = (pair.ladder.len(), pair.clues.len());
        let mut are_all_usual = clues == words;
        for (word, clue) in pair.ladder.iter().zip(&pair.clues) {
            are_all_usual &= clue.is_none() || self.is_usual(word, clue.as_deref())?;
        }
        if clues == 0 || are_all_usual {
            return Ok(Ok(()));
        }
        if self.printed.is_none() {
            self.printed = Some(self.gather_printed()?);
        }
        let reused = self.reused(pair)?;
        let are_all_reused =
            !reused.is_empty() && pair.clues.iter().flatten().all(|clue| reused.contains(clue));
        let mut fitted = match clues {
            _ if clues == words => pair.clues.clone(),
            _ if are_all_reused => vec![None; words],
            // Clues may be for just the answers.
            _ if pair.chain && clues + 1 == words => [&[None], &pair.clues[..]].concat(),
            _ if !pair.chain && clues + 2 == words => [&[None], &pair.clues[..], &[None]].concat(),
            _ => return Ok(Err(Refusal::WrongNumberOfClues { words, clues })),
        };
        let mut is_edited = clues != words && are_all_reused;
        for (word, clue) in pair.ladder.iter().zip(&mut fitted) {
            if let Some(text) = clue.as_deref()
                && reused.contains(text)
                && !self.belongs_to(word, text)?
            {
                (*clue, is_edited) = (None, true);
            }
        }
        for (word, clue) in pair.ladder.iter().zip(&mut fitted) {
            if is_edited && clue.is_none() {
                *clue = self.own_clue(word, &pair.clues)?;
            }
        }
        pair.clues = fitted;
        Ok(Ok(()))
    }

    fn gather_printed(&self) -> Result<Printed> {
        let stored_pairs = self.index.pairs()?;
        let mut all = HashSet::from_iter(self.listed.values().cloned());
        all.extend(stored_pairs.iter().flat_map(|pair| pair.clues.iter().flatten().cloned()));
        self.index.read(|file| {
            for ordinal in 0..file.outline.manifest.words {
                all.extend(file.clue(ordinal)?.map(String::from));
            }
            Ok(())
        })?;
        Ok(Printed { all, stored_pairs })
    }

    /// Those of the pair's clues that came from earlier output, and so could stand beside another word.
    ///
    /// A setter who writes "Not cold" may match a dictionary's clue by chance. So the pair must show
    /// that it is earlier output: it says so, or has a stored pair's ends, or one of its words' own clues.
    fn reused(&self, pair: &PuzzlePair) -> Result<HashSet<String>> {
        let Some(Printed { all, stored_pairs }) = &self.printed else { return Ok(HashSet::new()) };
        let ends = |pair: &PuzzlePair| pair.end_keys(self.index.lettering());
        let printed =
            Vec::from_iter(pair.clues.iter().flatten().filter(|&clue| all.contains(clue)));
        let mut is_output = pair.clue_source == Some(ClueSource::Dictionary)
            || stored_pairs
                .iter()
                .any(|stored| !stored.clues.is_empty() && ends(stored) == ends(pair));
        for word in &pair.ladder {
            for clue in &printed {
                is_output = is_output || self.belongs_to(word, clue)?;
            }
        }
        Ok(printed.into_iter().filter(|_| is_output).cloned().collect())
    }

    /// Whether `word` has that clue in the list, in the index or in a stored pair.
    fn belongs_to(&self, word: &str, clue: &str) -> Result<bool> {
        let key = |word| self.index.lettering().key_of_typed(word);
        let stored = self.printed.iter().flat_map(|printed| &printed.stored_pairs);
        let mut rungs = stored.flat_map(|pair| {
            let has_no_ends = pair.clues.len() + 2 == pair.ladder.len();
            pair.ladder.iter().skip(has_no_ends.into()).zip(&pair.clues)
        });
        Ok(self.is_usual(word, Some(clue))?
            || rungs.any(|(rung, text)| text.as_deref() == Some(clue) && key(rung) == key(word)))
    }

    /// The one of `clues` that belongs to `word`, which may have moved, or else its usual clue.
    fn own_clue(&self, word: &str, clues: &[Option<String>]) -> Result<Option<String>> {
        for clue in clues.iter().flatten() {
            if self.belongs_to(word, clue)? {
                return Ok(Some(clue.clone()));
            }
        }
        Ok(self.clue(word)?.map(String::from))
    }
}
