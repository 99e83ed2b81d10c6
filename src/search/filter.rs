//! Which words a ladder may pass through.

use serde::{Deserialize, Serialize};

use crate::words::typed::TypedWords;

/// Restricts the words *between* the ends of a ladder, which may then be longer.
///
/// ```
/// let filter = word_ladder::Filter::new().avoid(["dot", "pot"]).top(5000);
/// ```
///
/// It deserializes from the filter keys of a request, such as `{"avoid": ["dot"], "top": 5000}`.
// Each field is also an option of the commands, and its comment is that option's help.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub struct Filter {
    // As typed, since only an index knows their letters.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(super) avoid: TypedWords,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(super) only: Option<TypedWords>,
    /// Pass only through words spelt from these letters, or from units between spaces or commas, as in 's a t sh'
    #[cfg_attr(feature = "cli", arg(long, value_name = "LETTERS"))]
    pub(super) made_of: Option<String>,
    /// Pass only through words that have a clue
    #[cfg_attr(feature = "cli", arg(long))]
    pub(super) clued: bool,
    /// The words that have a clue from outside the index.
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) also_clued: Vec<String>,
    /// More graphemes for `made_of`, if that is given.
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) also_made_of: String,
    /// Whether accept-only words are ruled out, as they also are by `zipf`.
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) refuses_accept_only: bool,
    /// Another filter that words must pass too.
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) house_rule: Option<Box<Filter>>,
    /// Pass only through words of rank N or better
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub(super) top: Option<u32>,
    /// Pass only through words with at least this Zipf value: 3 means once per million words, and 4 ten times per million
    #[cfg_attr(feature = "cli", arg(long, value_name = "X", allow_negative_numbers = true))]
    pub(super) zipf: Option<f64>,
    /// Of the shortest ladders, keep those with the commonest words
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) prefer_common: bool,
}

// Only a Zipf value of NaN is unequal to itself, and no searcher accepts one.
impl Eq for Filter {}

impl Filter {
    /// The Zipf value from which most people know a word: once in a million words.
    pub const EVERYDAY_ZIPF: f64 = 3.0;

    /// A filter that allows every word.
    pub fn new() -> Self {
        Filter::default()
    }

    /// Also rules out `words`, which need not be listed.
    #[must_use]
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.avoid.0.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Allows only `words`, which need not be listed.
    #[must_use]
    pub fn only(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.only =
            Some(TypedWords(words.into_iter().map(|word| word.as_ref().to_owned()).collect()));
        self
    }

    /// Allows only words that are spelt with `letters`. If spaces or commas separate them, each part
    /// is a unit that must be used whole: `"s i p sh"` spells `ship`, and not `hip`.
    #[must_use]
    pub fn made_of(mut self, letters: impl Into<String>) -> Self {
        self.made_of = Some(letters.into());
        self
    }

    /// Allows only words that have a [clue](crate::Index::clue).
    #[must_use]
    pub fn clued(mut self, only_clued: bool) -> Self {
        self.clued = only_clued;
        self
    }

    /// The same filter, under which the words of a setter's own `clues` count as clued.
    pub(crate) fn with_own_clues(&self, clues: &[(String, String)]) -> Filter {
        Filter { also_clued: clues.iter().map(|(word, _)| word.clone()).collect(), ..self.clone() }
    }

    /// Whether [`Filter::clued`] is on.
    #[cfg(feature = "cli")]
    pub(crate) fn is_clued(&self) -> bool {
        self.clued
    }

    /// Allows only words whose rank is at most `rank`, or with `None` any. Needs ranks.
    #[must_use]
    pub fn top(mut self, rank: impl Into<Option<u32>>) -> Self {
        self.top = rank.into();
        self
    }

    /// Allows only words whose [Zipf value](crate::Index::zipf) is at least `least`, or with `None` any.
    /// Needs counts. A word without a count does not pass, and nor does an accept-only one.
    #[must_use]
    pub fn zipf(mut self, least: impl Into<Option<f64>>) -> Self {
        self.zipf = least.into();
        self
    }

    /// For each option that rules out words, its name, and this filter without it.
    pub(crate) fn without_each(&self) -> Vec<(&'static str, Filter)> {
        let all = [
            ("clued", Filter { clued: false, ..self.clone() }),
            ("zipf", Filter { zipf: None, ..self.clone() }),
            ("top", Filter { top: None, ..self.clone() }),
            ("made_of", Filter { made_of: None, ..self.clone() }),
            ("only", Filter { only: None, ..self.clone() }),
            ("avoid", Filter { avoid: TypedWords::default(), ..self.clone() }),
        ];
        all.into_iter().filter(|(_, looser)| looser != self).collect()
    }

    /// The same filter, for words that pass `house_rule` too.
    #[cfg(feature = "requests")]
    pub(crate) fn under_house_rule(&self, house_rule: &Filter) -> Filter {
        let house_rule = (*house_rule != Filter::new()).then(|| house_rule.clone().into());
        Filter { house_rule, ..self.clone() }
    }

    /// The same filter, with [`Filter::EVERYDAY_ZIPF`] unless it has a Zipf value already.
    pub(crate) fn or_everyday(&self) -> Filter {
        self.clone().zipf(self.zipf.unwrap_or(Filter::EVERYDAY_ZIPF))
    }

    /// Of the shortest ladders, keeps those with the least sum of ranks. Needs ranks.
    ///
    /// A word without a rank counts as the number of ranked words plus 1.
    #[must_use]
    pub fn prefer_common(mut self, prefer: bool) -> Self {
        self.prefer_common = prefer;
        self
    }
}
