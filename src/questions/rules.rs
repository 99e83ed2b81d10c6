//! Which question some options ask, and whether they go together.
//!
//! Each question takes the options that it has a use for. Any that is left over does not go with it.
//! So a new option is refused by every question until one takes it, and no list of names is kept.

use std::mem::take;

use super::draw::PuzzleQuestion;
use super::options::{Addition, Options};
use super::reply::Extra;
use super::sheet::WorksheetQuestion;
use crate::{ChainOptions, Filter, MeasureOptions};

/// How many nearest words are given, unless there is a limit.
const NEAREST: usize = 20;

/// A query whose options go together.
pub(crate) enum Question {
    Pair {
        from: String,
        to: String,
        asked: PairQuestion,
    },
    /// With `ends`, the ladder is a game, and may be unfinished.
    Check {
        ladder: Vec<String>,
        ends: Option<(String, String)>,
    },
    Turn {
        from: String,
        to: String,
        ladder: Vec<String>,
    },
    Neighbors(String),
    Distances(String),
    /// With a limit, that many fillings are listed.
    Fill {
        rungs: Vec<String>,
        limit: Option<usize>,
    },
    Spell(String),
    Word(String),
    NearMatches(String),
    Nearest {
        word: String,
        limit: usize,
    },
    Measures(Vec<String>, MeasureOptions),
    Matrix(Vec<String>),
    Info,
    Stats,
    Puzzles(Box<PuzzleQuestion>),
    Chains(Box<ChainOptions>),
    Graphemes,
    Worksheet(Box<WorksheetQuestion>),
}

/// What can be asked of two words. A batch asks the same of every pair.
#[derive(Clone, Copy)]
pub(crate) enum PairQuestion {
    Shortest,
    AllShortest(Extra),
    Natural { with_hints: bool },
    Composed { rungs: usize },
}

/// Why some options ask no question. Each front end words this with its own names for them.
pub(crate) enum Mismatch {
    Conflict {
        option: String,
        question: &'static str,
    },
    /// The option goes only with those questions.
    Stray {
        option: &'static str,
        questions: &'static [&'static str],
    },
    MissingWord,
}

/// How much of the filter a question has a use for.
#[derive(PartialEq)]
enum Filtering {
    None,
    /// All but `prefer_common`, which chooses among shortest ladders.
    Words,
    All,
}

/// The option that asks a question, the question, and its use of the filter.
type Asked = (&'static str, Question, Filtering);

impl Options {
    /// The question, and the filter under which to answer it.
    pub fn into_question(mut self) -> Result<(Question, Filter), Mismatch> {
        self.refuse_strays()?;
        let ends = self.from.is_some() && self.to.is_some();
        let (name, question, filtering) = match self.take_question_without_ends() {
            Some(asked) => asked,
            None if ends => self.take_question_with_ends(),
            None => return Err(Mismatch::MissingWord),
        };
        let filter =
            if filtering == Filtering::None { Filter::new() } else { take(&mut self.filter) };
        self.filter.prefer_common |= filtering == Filtering::Words && filter.prefer_common;
        match self.first_given() {
            None => Ok((question, filter)),
            Some(option) => Err(Mismatch::Conflict { option, question: name }),
        }
    }

    fn refuse_strays(&self) -> Result<(), Mismatch> {
        let stray = |option, questions| Err(Mismatch::Stray { option, questions });
        match self {
            Options { limit: Some(_), all: false, nearest: None, .. } => {
                stray("limit", &["all", "nearest"])
            }
            Options { homophones: true, measures: None, .. } => stray("homophones", &["measures"]),
            Options { with, measures: None, .. } if !with.is_empty() => {
                stray("with", &["measures"])
            }
            _ => Ok(()),
        }
    }

    fn take_question_without_ends(&mut self) -> Option<Asked> {
        let has_ends = self.from.is_some() || self.to.is_some();
        Some(if take(&mut self.info) {
            ("info", Question::Info, Filtering::None)
        } else if take(&mut self.stats) {
            ("stats", Question::Stats, Filtering::None)
        } else if let Some(draw) = self.puzzles.take() {
            ("puzzles", Question::Puzzles(draw), Filtering::None)
        } else if let Some(options) = self.chains.take() {
            ("chains", Question::Chains(options), Filtering::None)
        } else if take(&mut self.graphemes) {
            ("graphemes", Question::Graphemes, Filtering::None)
        } else if let Some(sheet) = self.worksheet.take() {
            ("worksheet", Question::Worksheet(sheet), Filtering::None)
        } else if let Some(probes) = self.measures.take() {
            let with = take(&mut self.with);
            let options = MeasureOptions {
                network: with.contains(&Addition::Network),
                neighbors: with.contains(&Addition::Neighbors),
                homophones: take(&mut self.homophones),
            };
            ("measures", Question::Measures(probes.0, options), Filtering::None)
        } else if let Some(probes) = self.matrix.take() {
            ("matrix", Question::Matrix(probes.0), Filtering::None)
        } else if let Some(word) = self.spell.take() {
            ("spell", Question::Spell(word), Filtering::None)
        } else if let Some(word) = self.word.take() {
            ("word", Question::Word(word), Filtering::None)
        } else if let Some(word) = self.nearest.take() {
            let limit = self.limit.take().unwrap_or(NEAREST);
            ("nearest", Question::Nearest { word, limit }, Filtering::None)
        } else if let Some(word) = self.near_matches.take() {
            ("near_matches", Question::NearMatches(word), Filtering::Words)
        } else if let Some(word) = self.neighbors.take() {
            ("neighbors", Question::Neighbors(word), Filtering::Words)
        } else if let Some(word) = self.distances.take() {
            ("distances", Question::Distances(word), Filtering::Words)
        } else if let Some(rungs) = self.fill.take() {
            (
                "fill",
                Question::Fill { rungs: rungs.0, limit: self.take_listing_limit() },
                Filtering::Words,
            )
        } else {
            let ladder = self.check.take_if(|_| !has_ends && !self.hint)?;
            (
                "check",
                Question::Check { ladder: ladder.into_ladder(), ends: None },
                Filtering::Words,
            )
        })
    }

    fn take_question_with_ends(&mut self) -> Asked {
        let (from, to) = (self.from.take().unwrap_or_default(), self.to.take().unwrap_or_default());
        let question = match self.check.take() {
            Some(ladder) if take(&mut self.hint) => {
                Question::Turn { from, to, ladder: ladder.into_ladder() }
            }
            Some(ladder) => {
                Question::Check { ladder: ladder.into_ladder(), ends: Some((from, to)) }
            }
            None => {
                let (name, asked) = self.take_pair_question();
                let is_composed = matches!(asked, PairQuestion::Composed { .. });
                let filtering = if is_composed { Filtering::Words } else { Filtering::All };
                return (name, Question::Pair { from, to, asked }, filtering);
            }
        };
        ("check", question, Filtering::Words)
    }

    fn take_pair_question(&mut self) -> (&'static str, PairQuestion) {
        if let Some(rungs) = self.rungs.take() {
            // A composed ladder is natural anyway.
            (self.natural, self.length) = (false, false);
            ("rungs", PairQuestion::Composed { rungs })
        } else if let Some(limit) = self.take_listing_limit() {
            ("all", PairQuestion::AllShortest(Extra::Ladders { limit }))
        } else if take(&mut self.count) {
            ("count", PairQuestion::AllShortest(Extra::Count))
        } else if take(&mut self.hint) {
            let natural =
                take(&mut self.natural).then_some(PairQuestion::Natural { with_hints: true });
            ("hint", natural.unwrap_or(PairQuestion::AllShortest(Extra::Hints)))
        } else if take(&mut self.dot) {
            ("dot", PairQuestion::AllShortest(Extra::Dot))
        } else {
            self.length = false;
            let natural =
                take(&mut self.natural).then_some(PairQuestion::Natural { with_hints: false });
            ("from", natural.unwrap_or(PairQuestion::Shortest))
        }
    }

    /// How many ladders to list, if they are to be listed.
    fn take_listing_limit(&mut self) -> Option<usize> {
        take(&mut self.all).then(|| self.limit.take().unwrap_or(usize::MAX))
    }
}
