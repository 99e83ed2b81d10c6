//! A verdict on a ladder that a player typed.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::words::normal_form::fits_a_ladder;
use crate::{Error, Result, Searcher};

/// What is wrong with a word of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// The first word is not the game's start.
    WrongStart,
    /// The word is not listed.
    NotInIndex,
    /// The word is not one step from the word before it.
    NotOneStep,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Flaw::WrongStart => "is not the start",
            Flaw::NotInIndex => "is not in the index",
            Flaw::NotOneStep => "is not one step from the word before it",
        })
    }
}

/// The verdict on a ladder. It serializes as the object that `--check --json` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether every word and step is legal.
    pub valid: bool,
    /// The number of words given.
    pub length: usize,
    /// The length of a shortest ladder between the ends, or 0 if there is none.
    pub shortest: usize,
    /// The first bad word, counting from 1.
    pub position: Option<usize>,
    /// What is wrong with that word.
    pub reason: Option<Flaw>,
    /// In a game, whether the ladder is valid and ends at the target.
    pub complete: Option<bool>,
    /// In a game, the fewest steps from the last good word, unless there is no way on.
    pub steps_remaining: Option<usize>,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("valid", &self.valid)?;
        object.serialize_entry("length", &self.length)?;
        object.serialize_entry("shortest", &self.shortest)?;
        if !self.valid {
            object.serialize_entry("position", &self.position)?;
            object.serialize_entry("reason", &self.reason)?;
        }
        if let Some(complete) = self.complete {
            object.serialize_entry("complete", &complete)?;
            object.serialize_entry("steps_remaining", &self.steps_remaining)?;
        }
        object.end()
    }
}

impl Searcher {
    /// Judges a finished ladder. As in any query, its start need not be listed.
    ///
    /// Any listed word is legal. The filter bears only on [`Verdict::shortest`].
    ///
    /// # Errors
    /// If the ladder is empty, or the index is damaged.
    pub fn check(&mut self, ladder: &[impl AsRef<str>]) -> Result<Verdict> {
        let ladder = self.normalize_all(ladder)?;
        let (from, to) = (&ladder[0], &ladder[ladder.len() - 1]);
        // A lone word is the target too, and that must be listed.
        let flaw = if ladder.len() == 1 && !self.index.contains(to)? {
            Some((0, Flaw::NotInIndex))
        } else {
            self.first_bad_step(&ladder)?
        };
        self.verdict(&ladder, flaw, from, to)
    }

    /// Judges a game from `from` to `to`, whose ladder so far may be unfinished.
    ///
    /// Any listed word is legal. The filter bears only on [`Verdict::shortest`] and
    /// [`Verdict::steps_remaining`].
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn check_game(
        &mut self,
        from: &str,
        to: &str,
        ladder: &[impl AsRef<str>],
    ) -> Result<Verdict> {
        let (lettering, ladder) = (self.index.lettering(), self.normalize_all(ladder)?);
        let [from, to] = [from, to].map(|end| lettering.normalize(end));
        let flaw = if ladder[0] == from || lettering.letters(&ladder[0]) == lettering.letters(&from)
        {
            self.first_bad_step(&ladder)?
        } else {
            Some((0, Flaw::WrongStart))
        };
        let good = flaw.map_or(ladder.len(), |(bad, _)| bad);
        let steps_remaining = self.ladder(ladder[..good].last().unwrap_or(&from), &to)?.steps();
        Ok(Verdict {
            complete: Some(flaw.is_none() && steps_remaining == Some(0)),
            steps_remaining,
            ..self.verdict(&ladder, flaw, &from, &to)?
        })
    }

    fn normalize_all(&self, ladder: &[impl AsRef<str>]) -> Result<Vec<String>> {
        if ladder.is_empty() {
            return Err(Error::bad_option("a ladder to check needs at least one word"));
        }
        Ok(ladder.iter().map(|word| self.index.lettering().normalize(word.as_ref())).collect())
    }

    fn verdict(
        &mut self,
        ladder: &[String],
        flaw: Option<(usize, Flaw)>,
        from: &str,
        to: &str,
    ) -> Result<Verdict> {
        Ok(Verdict {
            valid: flaw.is_none(),
            length: ladder.len(),
            shortest: self.ladder(from, to)?.length(),
            position: flaw.map(|(bad, _)| bad + 1),
            reason: flaw.map(|(_, reason)| reason),
            complete: None,
            steps_remaining: None,
        })
    }

    fn first_bad_step(&self, ladder: &[String]) -> Result<Option<(usize, Flaw)>> {
        let (lettering, mut before, mut after) = (self.index.lettering(), Vec::new(), Vec::new());
        if fits_a_ladder(&ladder[0]) {
            before.extend(lettering.key(&ladder[0]).chars());
        }
        for (position, word) in ladder.iter().enumerate().skip(1) {
            if !self.index.read(|file| file.is_listed(word))? {
                return Ok(Some((position, Flaw::NotInIndex)));
            }
            after.clear();
            after.extend(lettering.key(word).chars());
            if before.is_empty() || !self.index.moves().join(&before, &after) {
                return Ok(Some((position, Flaw::NotOneStep)));
            }
            std::mem::swap(&mut before, &mut after);
        }
        Ok(None)
    }
}
