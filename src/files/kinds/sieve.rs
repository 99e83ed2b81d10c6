//! Decides which entries are words to keep, and counts the rest by cause.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::scripts::ScriptWatch;
use crate::Alphabet;
use crate::files::cells::letters::{flaw, flaw_of_letters, is_normal_word};
use crate::files::options::{ListOptions, Verbatim};
use crate::files::pronunciations::Pronunciations;
use crate::files::report::{Cause, Report};
use crate::files::shapes::row::Row;
use crate::words::normal_form::{MAX_WORD_BYTES, normalize_into};

pub(crate) struct Sieve {
    alphabet: Option<Alphabet>,
    pronunciations: Option<Pronunciations>,
    /// How many entries of this list mix small letters with a capital inside, as `sIt` does.
    pub with_inner_capital: u64,
    keep_symbols: bool,
    verbatim: Verbatim,
    skip_capitalized: bool,
    letters: RangeInclusive<usize>,
    /// The excluded words, each in the form that [`identity`] gives.
    exclude: FxHashSet<String>,
    pub scripts: ScriptWatch,
    word: String,
}

/// A string that is equal for two normalised words exactly when they have the same letters.
fn identity<'a>(alphabet: Option<&Alphabet>, word: &'a str) -> Cow<'a, str> {
    alphabet.map_or(word.into(), |alphabet| alphabet.spell(word).join(" ").into())
}

impl Sieve {
    pub fn new(options: &ListOptions) -> Self {
        let alphabet = options.alphabet.as_ref();
        let excluded = |word: &String| {
            alphabet.map_or_else(|| crate::normalize(word), |_| identity(alphabet, word).into())
        };
        Sieve {
            alphabet: options.alphabet.clone(),
            pronunciations: options.pronunciations.clone(),
            with_inner_capital: 0,
            keep_symbols: options.takes_symbols(),
            verbatim: options.verbatim(),
            skip_capitalized: options.skip_capitalized,
            letters: options.letters.clone(),
            exclude: options.exclude.iter().map(excluded).collect(),
            scripts: ScriptWatch::default(),
            word: String::new(),
        }
    }

    /// [`Sieve::sift`], for the cell that should be a row's word. An empty one is counted as skipped.
    pub(crate) fn sift_cell<'a>(
        &'a mut self,
        row: &'a Row,
        column: usize,
        report: &mut Report,
    ) -> Option<&'a str> {
        if row.cell(column).is_empty() {
            report.skip(Cause::EmptyCell, &row.joined());
        }
        self.sift(self.verbatim.entry(row.cell(column)), report)
    }

    /// The normalised word of an entry, unless it is blank or is skipped. `report` counts it.
    pub fn sift<'a>(&'a mut self, entry: &'a str, report: &mut Report) -> Option<&'a str> {
        let is_normal = is_normal_word(entry);
        let alphabet = self.alphabet.as_ref();
        let (word, has_capital) = if is_normal {
            (entry, false)
        } else {
            match alphabet {
                None => normalize_into(entry, &mut self.word),
                Some(alphabet) => alphabet.normalize_into(entry, &mut self.word),
            }
            let is_capital =
                |c: char| c.is_ascii_uppercase() || (!c.is_ascii() && !c.to_lowercase().eq([c]));
            (&*self.word, entry.contains(is_capital))
        };
        if word.is_empty() {
            return None;
        }
        let flaw = match alphabet {
            Some(alphabet) if !is_normal || word.starts_with(|c| alphabet.ignores(c)) => {
                flaw_of_letters(alphabet, word, self.keep_symbols)
            }
            None if !is_normal => flaw(word, self.keep_symbols),
            _ => None,
        };
        if alphabet.is_none() {
            self.scripts.see(entry, has_capital);
        }
        let letters = || match (alphabet, &self.pronunciations) {
            (Some(alphabet), _) => alphabet.spell(word).len(),
            (None, Some(pronunciations)) => pronunciations.of(word).count(),
            (None, None) => word.chars().count(),
        };
        let cause = if has_capital && self.skip_capitalized {
            Some(Cause::Capitalized)
        } else if flaw.is_some() {
            flaw
        } else if word.len() > MAX_WORD_BYTES {
            Some(Cause::TooLong)
        } else if self.pronunciations.is_some() && letters() == 0 {
            Some(Cause::NoPronunciation)
        } else if self.letters != (1..=usize::MAX) && !self.letters.contains(&letters()) {
            Some(Cause::OtherLength)
        } else {
            (!self.exclude.is_empty() && self.exclude.contains(&*identity(alphabet, word)))
                .then_some(Cause::Excluded)
        };
        if let Some(cause) = cause {
            report.skip(cause, entry);
            return None;
        }
        report.keep(word, has_capital);
        if has_capital {
            self.with_inner_capital += u64::from(
                entry.contains(char::is_lowercase)
                    && entry.trim().chars().skip(1).any(char::is_uppercase),
            );
        }
        Some(word)
    }
}
