//! A verdict on a ladder that a player typed.

use std::fmt;

use rustc_hash::FxHashSet;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::format::word_map::WordMap;
use crate::words::normal_form::fits_a_ladder;
use crate::{Moves, Result, Searcher};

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
    /// The moves keep a word's length, and this word has not the start's.
    WrongLength,
    /// The word breaks one of the filter's rules: `avoid`, `only` or `made_of`.
    NotAllowed,
}

/// A bad word of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FlawAt {
    /// Which word, counting from 1.
    pub position: usize,
    /// What is wrong with it.
    pub reason: Flaw,
    /// If the word is a step by a move that the index lacks, that move.
    #[serde(skip)]
    pub allowed_by: Option<Moves>,
}

impl FlawAt {
    fn new(position: usize, reason: Flaw) -> FlawAt {
        FlawAt { position, reason, allowed_by: None }
    }
}

/// What follows a flaw in a message, if another move would allow the step.
pub(crate) fn other_move(allowed_by: &Option<Moves>) -> String {
    allowed_by.map(|it| format!("; the move {it} would allow it")).unwrap_or_default()
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Flaw::WrongStart => "is not the start",
            Flaw::NotInIndex => "is not in the index",
            Flaw::NotOneStep => "is not one step from the word before it",
            Flaw::WrongLength => "is not as long as the start",
            Flaw::NotAllowed => "is not allowed",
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
    /// Every bad word. Each word is judged against the one before it, and its length against the start.
    pub flaws: Vec<FlawAt>,
    /// The position of the first word that was played before. A repeat is legal.
    pub repeated: Option<usize>,
    /// Whether the ladder is valid, finished, and no longer than the shortest.
    pub on_par: bool,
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
        object.serialize_entry("flaws", &self.flaws)?;
        object.serialize_entry("repeated", &self.repeated)?;
        object.serialize_entry("on_par", &self.on_par)?;
        if let Some(complete) = self.complete {
            object.serialize_entry("complete", &complete)?;
            object.serialize_entry("steps_remaining", &self.steps_remaining)?;
        }
        object.end()
    }
}

/// The first and last words of a finished ladder. Both are empty if it is.
fn ends_of(ladder: &[String]) -> [&str; 2] {
    [ladder.first(), ladder.last()].map(|end| end.map_or("", String::as_str))
}

impl Searcher {
    /// Judges a finished ladder. As in any query, its start need not be listed.
    ///
    /// A word between the ends must keep to the filter's rules, which are `avoid`, `only` and `made_of`.
    /// The rest of the filter refuses no word, and bears only on [`Verdict::shortest`].
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn check(&mut self, ladder: &[impl AsRef<str>]) -> Result<Verdict> {
        let ladder = self.normalize_all(ladder);
        let [from, to] = ends_of(&ladder);
        let mut flaws = self.flaws(self.index.moves(), &ladder, from, to)?;
        // A lone word is the target too, and that must be listed.
        if ladder.len() == 1 && !self.index.contains(to)? {
            flaws.push(FlawAt::new(1, Flaw::NotInIndex));
        }
        self.verdict(&ladder, flaws, from, to)
    }

    /// [`Searcher::check`], for a game from `from` to `to` whose ladder so far may be unfinished.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn check_game(
        &mut self,
        from: &str,
        to: &str,
        ladder: &[impl AsRef<str>],
    ) -> Result<Verdict> {
        let ladder = self.normalize_all(ladder);
        let [from, to] = [from, to].map(|end| self.index.lettering().normalize(end));
        let flaws = self.flaws(self.index.moves(), &ladder, &from, &to)?;
        let good = flaws.first().map_or(ladder.len(), |first| first.position - 1);
        let steps_remaining = self.ladder(ladder[..good].last().unwrap_or(&from), &to)?.steps();
        let verdict = self.verdict(&ladder, flaws, &from, &to)?;
        let is_complete = verdict.valid && steps_remaining == Some(0);
        Ok(Verdict {
            complete: Some(is_complete),
            steps_remaining,
            on_par: verdict.on_par && is_complete,
            ..verdict
        })
    }

    fn normalize_all(&self, ladder: &[impl AsRef<str>]) -> Vec<String> {
        ladder.iter().map(|word| self.index.lettering().normalize(word.as_ref())).collect()
    }

    fn verdict(
        &mut self,
        ladder: &[String],
        flaws: Vec<FlawAt>,
        from: &str,
        to: &str,
    ) -> Result<Verdict> {
        let shortest = self.ladder(from, to)?.length();
        let mut played = FxHashSet::with_capacity_and_hasher(ladder.len(), Default::default());
        let is_repeat = |word| {
            let key = self.index.lettering().key(word);
            !key.is_empty() && !played.insert(key)
        };
        Ok(Verdict {
            valid: flaws.is_empty(),
            length: ladder.len(),
            shortest,
            position: flaws.first().map(|first| first.position),
            reason: flaws.first().map(|first| first.reason),
            repeated: ladder
                .iter()
                .map(String::as_str)
                .position(is_repeat)
                .map(|earlier_words| earlier_words + 1),
            // A filter's preferences can rule out every ladder, and then any legal one is as good as can be.
            on_par: flaws.is_empty() && (ladder.len() <= shortest || shortest == 0),
            flaws,
            complete: None,
            steps_remaining: None,
        })
    }

    /// The flaws of a finished ladder, if a step is any of `moves`.
    pub(crate) fn flaws_under(&self, moves: Moves, ladder: &[String]) -> Result<Vec<FlawAt>> {
        let ladder = self.normalize_all(ladder);
        let [from, to] = ends_of(&ladder);
        self.flaws(moves, &ladder, from, to)
    }

    fn flaws(&self, moves: Moves, ladder: &[String], from: &str, to: &str) -> Result<Vec<FlawAt>> {
        let (lettering, mut flaws) = (self.index.lettering(), Vec::new());
        let is_start = |word: &String| {
            word == from
                || !lettering.is_unpronounced(from)
                    && lettering.letters(word) == lettering.letters(from)
        };
        if !ladder.first().is_some_and(is_start) {
            flaws.push(FlawAt::new(1, Flaw::WrongStart));
        }
        let length =
            Some(lettering.count(from)).filter(|&letters| letters > 0 && moves.keep_length());
        let (mut before, mut after) = (Vec::new(), Vec::new());
        if let Some(start) = ladder.first().filter(|start| fits_a_ladder(start)) {
            before.extend(lettering.key(start).chars());
        }
        for (position, word) in (1..).zip(ladder).skip(1) {
            let key = lettering.key(word);
            after.clear();
            after.extend(key.chars());
            let reason = if length.is_some_and(|length| length != after.len())
                && !lettering.is_unpronounced(word)
            {
                Some(Flaw::WrongLength)
            } else if !self.index.read(|file| file.is_listed(word))? {
                Some(Flaw::NotInIndex)
            } else if before.is_empty() || !moves.join(&before, &after) {
                Some(Flaw::NotOneStep)
            } else {
                let is_an_end = || [from, to].iter().any(|end| lettering.key(end) == key);
                (self.breaks_a_rule(word)? && !is_an_end()).then_some(Flaw::NotAllowed)
            };
            if let Some(reason) = reason {
                let lacks_only_a_move = !before.is_empty()
                    && !moves.join(&before, &after)
                    && self.index.contains(word)?;
                let allowed_by =
                    Moves::ANY.that_joins(&before, &after).filter(|_| lacks_only_a_move);
                flaws.push(FlawAt { position, reason, allowed_by });
            }
            std::mem::swap(&mut before, &mut after);
        }
        Ok(flaws)
    }

    fn breaks_a_rule(&self, word: &str) -> Result<bool> {
        Ok(self.filter.has_rules()
            && self.index.read(|file| match WordMap::new(file)?.find(word)? {
                Some(place) => self.filter.keeps_to_rules(file, place).map(|keeps| !keeps),
                None => Ok(false),
            })?)
    }
}
