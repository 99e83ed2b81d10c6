//! Which options go together, and which question they then ask.

use super::options::{Addition, Options};
use super::puzzles::PuzzleQuestion;
use super::reply::Extra;
use crate::MeasureOptions;

/// How many nearest words are given, unless there is a limit.
const NEAREST: usize = 20;

/// A query whose options go together.
#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    Pair {
        from: &'a str,
        to: &'a str,
        asked: PairQuestion,
    },
    /// With `ends`, the ladder is a game, and may be unfinished.
    Check {
        ladder: &'a [String],
        ends: Option<(&'a str, &'a str)>,
    },
    Turn {
        from: &'a str,
        to: &'a str,
        ladder: &'a [String],
    },
    Neighbors(&'a str),
    Distances(&'a str),
    /// With a limit, that many fillings are listed.
    Fill {
        rungs: &'a [String],
        limit: Option<usize>,
    },
    Spell(&'a str),
    NearMatches(&'a str),
    Nearest {
        word: &'a str,
        limit: usize,
    },
    Measures(&'a [String], MeasureOptions),
    Matrix(&'a [String]),
    Info,
    Puzzles(&'a PuzzleQuestion),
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
pub(crate) enum Refusal {
    Conflict { option: String, question: &'static str },
    StrayLimit,
    MissingWord,
}

/// An option that asks a question, and the other options that may go with it.
struct Rule {
    option: &'static str,
    takes: &'static [&'static str],
    /// Whether it takes the options of a filter, which are all those that no rule names.
    takes_filter: bool,
}

const fn filtered(option: &'static str, takes: &'static [&'static str]) -> Rule {
    Rule { option, takes, takes_filter: true }
}

const fn unfiltered(option: &'static str, takes: &'static [&'static str]) -> Rule {
    Rule { option, takes, takes_filter: false }
}

/// The first rule whose option is given applies. If none is, the last applies.
const RULES: &[Rule] = &[
    unfiltered("info", &[]),
    unfiltered("puzzles", &[]),
    unfiltered("measures", &["with", "homophones"]),
    unfiltered("matrix", &[]),
    unfiltered("spell", &[]),
    unfiltered("nearest", &["limit"]),
    filtered("near_matches", &[]),
    filtered("neighbors", &[]),
    filtered("distances", &[]),
    filtered("fill", &["all", "limit"]),
    filtered("check", &["from", "to", "hint"]),
    filtered("rungs", &["from", "to", "length", "natural"]),
    filtered("all", &["from", "to", "prefer_common", "limit"]),
    filtered("count", &["from", "to", "prefer_common"]),
    filtered("hint", &["from", "to", "prefer_common", "natural"]),
    filtered("dot", &["from", "to", "prefer_common"]),
    filtered("length", &["from", "to", "prefer_common", "natural"]),
];

impl Rule {
    fn names(&self, option: &str) -> bool {
        self.option == option || self.takes.contains(&option)
    }

    fn allows(&self, option: &str) -> bool {
        self.names(option) || (self.takes_filter && !RULES.iter().any(|rule| rule.names(option)))
    }
}

impl Options {
    /// `given` names the options that do not have their default values.
    pub fn question(&self, given: &[impl AsRef<str>]) -> Result<Question<'_>, Refusal> {
        if self.limit.is_some() && !self.all && self.nearest.is_none() {
            return Err(Refusal::StrayLimit);
        }
        let given = || given.iter().map(AsRef::as_ref);
        let rule = RULES.iter().find(|rule| given().any(|option| option == rule.option));
        let rule = rule.unwrap_or(&RULES[RULES.len() - 1]);
        if let Some(option) = given().find(|option| !rule.allows(option)) {
            return Err(Refusal::Conflict { option: option.into(), question: rule.option });
        }
        self.question_without_ends().map_or_else(|| self.question_with_ends(), Ok)
    }

    fn question_without_ends(&self) -> Option<Question<'_>> {
        Some(match self {
            Options { info: true, .. } => Question::Info,
            Options { puzzles: Some(puzzles), .. } => Question::Puzzles(puzzles),
            Options { measures: Some(probes), .. } => Question::Measures(
                &probes.0,
                MeasureOptions {
                    network: self.with.contains(&Addition::Network),
                    neighbors: self.with.contains(&Addition::Neighbors),
                    homophones: self.homophones,
                    threads: None,
                },
            ),
            Options { matrix: Some(probes), .. } => Question::Matrix(&probes.0),
            Options { spell: Some(word), .. } => Question::Spell(word),
            Options { nearest: Some(word), limit, .. } => {
                Question::Nearest { word, limit: limit.unwrap_or(NEAREST) }
            }
            Options { near_matches: Some(word), .. } => Question::NearMatches(word),
            Options { neighbors: Some(word), .. } => Question::Neighbors(word),
            Options { distances: Some(word), .. } => Question::Distances(word),
            Options { fill: Some(rungs), .. } => {
                Question::Fill { rungs: &rungs.0, limit: self.listing_limit() }
            }
            Options { check: Some(ladder), from: None, to: None, hint: false, .. } => {
                Question::Check { ladder: &ladder.0, ends: None }
            }
            _ => return None,
        })
    }

    fn question_with_ends(&self) -> Result<Question<'_>, Refusal> {
        let (from, to) =
            self.from.as_deref().zip(self.to.as_deref()).ok_or(Refusal::MissingWord)?;
        Ok(match &self.check {
            Some(ladder) if self.hint => Question::Turn { from, to, ladder: &ladder.0 },
            Some(ladder) => Question::Check { ladder: &ladder.0, ends: Some((from, to)) },
            None => Question::Pair { from, to, asked: self.pair_question() },
        })
    }

    fn pair_question(&self) -> PairQuestion {
        if let Some(rungs) = self.rungs {
            PairQuestion::Composed { rungs }
        } else if self.natural {
            PairQuestion::Natural { with_hints: self.hint }
        } else if let Some(limit) = self.listing_limit() {
            PairQuestion::AllShortest(Extra::Ladders { limit })
        } else if self.count {
            PairQuestion::AllShortest(Extra::Count)
        } else if self.hint {
            PairQuestion::AllShortest(Extra::Hints)
        } else if self.dot {
            PairQuestion::AllShortest(Extra::Dot)
        } else {
            PairQuestion::Shortest
        }
    }

    /// How many ladders to list, if they are to be listed.
    fn listing_limit(&self) -> Option<usize> {
        self.all.then(|| self.limit.unwrap_or(usize::MAX))
    }
}
