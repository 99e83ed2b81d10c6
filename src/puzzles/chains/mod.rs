//! Chains: ladders with no target, which are composed to practise some words or a grapheme.
//!
//! The `pool` has the words that may be used, and the `composer` finds one chain at a time among them.

mod composer;
mod pool;

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::description::Describer;
use super::given::deserialize_clues;
use crate::range::deserialize_range;
use crate::search::compose::check_rungs;
use crate::words::typed::TypedWords;
use crate::{Error, Filter, Index, Job, Moves, Puzzle, PuzzleOptions, PuzzlePair, Result};
use composer::Composer;
use pool::Pool;

const USUAL_RUNGS: usize = 10;
/// How many words of ten should have the focus.
const TENTHS_IN_FOCUS: usize = 7;
const MOST_LISTED: usize = 400;

/// What chains to compose. Start from the default, and set the fields.
// As with `PuzzleOptions`, a field is a key of a request, and with `long` an option of `ladder-index chains`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[non_exhaustive]
pub struct ChainOptions {
    /// A spelling list of up to 400 words, which are to be answers.
    #[serde(deserialize_with = "deserialize_words")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub through: Option<Vec<String>>,
    /// Put this grapheme in most words, such as sh. Of several, each word may have any.
    #[cfg_attr(feature = "cli", arg(long, value_name = "GRAPHEMES"))]
    pub focus: Option<String>,
    /// The most words in a chain, from 3 to 20. By default, 10.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub rungs: Option<usize>,
    /// The most chains to compose. By default it is 1, or as many as a spelling list needs.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub number: Option<usize>,
    /// The number of letters in a word, or in phonics of sounds, such as 3 or 3-4. By default, any.
    #[serde(deserialize_with = "deserialize_range")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::range::parse_range))]
    #[cfg_attr(feature = "cli", arg(default_value = format!("1-{}", usize::MAX), hide_default_value = true))]
    pub letters: RangeInclusive<usize>,
    /// Another seed gives other chains. The same seed always gives the same ones.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = ChainOptions::default().seed))]
    pub seed: u64,
    /// What counts as a step, whatever the index's moves are. By default it is `change` and `add-remove`,
    /// and through a spelling list `two-letters` too.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub moves: Option<Moves>,
    /// Words and their clues, which take the place of the index's clues for those words.
    #[serde(deserialize_with = "deserialize_clues")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub clues: Vec<(String, String)>,
    /// What every word must pass, unless it is on the spelling list. Those words are also everyday
    /// ones if the index has counts, and clued ones if it has clues.
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub filter: Filter,
}

fn deserialize_words<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Vec<String>>, D::Error> {
    Ok(Option::<TypedWords>::deserialize(deserializer)?.map(|words| words.0))
}

impl Default for ChainOptions {
    fn default() -> Self {
        ChainOptions {
            through: None,
            focus: None,
            rungs: None,
            number: None,
            letters: 1..=usize::MAX,
            seed: 1,
            moves: None,
            clues: Vec::new(),
            filter: Filter::new(),
        }
    }
}

/// The result of [`Index::chains`]. It serializes as the reply to the request `chains`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Chains {
    /// The chains.
    pub chains: Vec<Puzzle>,
    /// The words of the spelling list that are no chain's answers.
    pub unplaced: Vec<Unplaced>,
    /// If too few words gave fewer chains than were asked for, shorter ones, or ones with little of
    /// the focus, a sentence that says so.
    pub shortfall: Option<String>,
}

/// A word of a spelling list that is in no chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unplaced {
    /// The word.
    pub word: String,
    /// Why it is in none. In JSON, `code` names it, and `reason` is its sentence.
    #[serde(flatten, serialize_with = "super::refusal::with_sentence")]
    pub reason: WhyUnplaced,
}

/// Why a word is in no chain. It displays as a sentence for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it all")]
pub enum WhyUnplaced {
    #[error("it is not in the index")]
    NotInIndex,
    #[error("no word that a chain may use is one step from it")]
    NoNeighbor,
    #[error("it would need one more chain")]
    NoRoom,
}

impl Index {
    /// Chains through a spelling list, or that practise a grapheme. They depend only on the words and the options.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// use word_ladder::{ChainOptions, Filter, Index, Job};
    ///
    /// let mut options = ChainOptions::default();
    /// options.filter = Filter::new().made_of("s a t p i n m d o sh");
    /// options.focus = Some("sh".into());
    /// let found = Index::phonics().chains(&options, &mut Job::new())?;
    /// assert_eq!(found.chains[0].ladder.len(), 10);
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an option is invalid, or needs something that the index lacks.
    pub fn chains(&self, options: &ChainOptions, job: &mut Job) -> Result<Chains> {
        options.check()?;
        let rungs = options.rungs.unwrap_or(USUAL_RUNGS);
        let number =
            options.number.unwrap_or(if options.through.is_some() { usize::MAX } else { 1 });
        let moves = options.moves.unwrap_or(match options.through {
            Some(_) => self.default_chain_moves(),
            None => Moves::CHANGE | Moves::ADD_REMOVE,
        });
        job.begin("composing chains");
        let mut word_bank = Vec::new();
        for word in options.through.iter().flatten() {
            let word = self.spelling(word)?;
            if !word_bank.contains(&word) {
                word_bank.push(word);
            }
        }
        let pool = Pool::new(self, options, moves, job)?;
        let mut composer =
            Composer::new(&pool, options.through.is_some(), rungs, options.seed, job);
        let with_clues = PuzzleOptions { clues: options.clues.clone(), ..PuzzleOptions::default() };
        let (describer, mut chains) = (Describer::new(self, &with_clues)?, Vec::new());
        let mut weak_focus = None;
        while chains.len() < number
            && let Some(words) = composer.next_chain(job)?
        {
            let in_focus = pool.wanted_among(&words);
            if in_focus < enough_in_focus(words.len()) {
                weak_focus.get_or_insert(format!(
                    "the words with the focus are few or far apart: only {in_focus} of the {} in chain {} have it",
                    words.len(),
                    chains.len() + 1
                ));
            }
            let ladder = words.iter().map(|&word| pool.word(word).spelling.clone()).collect();
            let pair = PuzzlePair { ladder, word_bank: word_bank.clone(), ..PuzzlePair::default() };
            chains.push(describer.describe_chain(pair, moves)?);
        }
        let is_answer =
            |word: &String| chains.iter().any(|chain: &Puzzle| chain.ladder[1..].contains(word));
        let unplaced = word_bank.iter().filter(|word| !is_answer(word)).map(|word| {
            let reason = match pool.find(word) {
                None => WhyUnplaced::NotInIndex,
                Some(found) if pool.steps.of(found).is_empty() => WhyUnplaced::NoNeighbor,
                Some(_) => WhyUnplaced::NoRoom,
            };
            Unplaced { word: word.clone(), reason }
        });
        let shortfall =
            shortfall(&chains, number, rungs).or(weak_focus).filter(|_| options.through.is_none());
        Ok(Chains { unplaced: unplaced.collect(), chains, shortfall })
    }

    /// Two sounds at once would be too much to hear.
    fn default_chain_moves(&self) -> Moves {
        let one_letter = Moves::CHANGE | Moves::ADD_REMOVE;
        if self.lettering().sounds().is_some() {
            one_letter
        } else {
            one_letter | Moves::TWO_LETTERS
        }
    }

    /// The moves under which a given chain is checked.
    pub(crate) fn chain_moves(&self) -> Moves {
        self.moves() | self.default_chain_moves()
    }
}

impl ChainOptions {
    fn check(&self) -> Result<()> {
        match self.through.as_ref().map(Vec::len) {
            Some(_) if self.focus.is_some() => {
                Err(Error::bad_option("give a spelling list or a focus, not both"))
            }
            Some(0) => Err(Error::bad_option("the spelling list has no word")),
            Some(words) if words > MOST_LISTED => Err(Error::bad_option(format!(
                "a spelling list may have {MOST_LISTED} words, and this has {words}"
            ))),
            _ => self.rungs.map_or(Ok(()), check_rungs),
        }
    }
}

/// How many of a chain's `words` should have the focus.
fn enough_in_focus(words: usize) -> usize {
    (words * TENTHS_IN_FOCUS).div_ceil(10)
}

fn shortfall(chains: &[Puzzle], number: usize, rungs: usize) -> Option<String> {
    let shortest = chains.iter().map(|chain| chain.ladder.len()).min();
    let found = match shortest {
        None if number > 0 => "they make no chain".into(),
        _ if chains.len() < number => {
            format!("they make only {} of the {number} chains asked for", chains.len())
        }
        Some(words) if words < rungs => {
            format!("the longest chain that was found has {words} words, not {rungs}")
        }
        _ => return None,
    };
    Some(format!("too few words are allowed: {found}"))
}
