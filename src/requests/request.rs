//! What a request may say, and which question it then asks.

use serde::Deserialize;

use super::replies::{Extra, NEAREST, split_list};
use crate::{Error, Filter, Result, printable};

/// The most ladders or words that a request may ask for, since its answer is held whole.
const MAX_LIMIT: usize = 10_000;

type Keys = &'static [&'static str];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    from: Option<String>,
    to: Option<String>,
    natural: bool,
    length: bool,
    all: bool,
    limit: Option<usize>,
    count: bool,
    hint: bool,
    dot: bool,
    check: Option<Words>,
    neighbors: Option<String>,
    distances: Option<String>,
    fill: Option<Words>,
    nearest: Option<String>,
    avoid: Option<Words>,
    top: Option<u32>,
    zipf: Option<f64>,
    prefer_common: bool,
    /// An option like the others, though the answer is JSON either way.
    #[serde(rename = "json")]
    _json: bool,
}

/// A list, or one string as on the command line.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of words")]
enum Words {
    List(Vec<String>),
    Text(String),
}

impl Words {
    fn each(&self) -> Vec<&str> {
        match self {
            Words::List(words) => words.iter().map(String::as_str).collect(),
            Words::Text(text) => split_list(text).collect(),
        }
    }
}

pub(super) enum Question<'a> {
    Ladder(&'a str, &'a str),
    Natural { from: &'a str, to: &'a str, hints: bool },
    AllLadders(&'a str, &'a str, Extra),
    Check(Vec<&'a str>, Option<(&'a str, &'a str)>),
    Neighbors(&'a str),
    Distances(&'a str),
    Fill(Vec<&'a str>, Option<usize>),
    Nearest(&'a str, usize),
}

impl Request {
    pub fn parse(text: &str) -> Result<Request> {
        // Serde would take an array as the fields in order.
        if !text.trim_start().starts_with('{') {
            return Err(Error::bad_option("a request must be a JSON object"));
        }
        serde_json::from_str(text).map_err(|error| {
            let problem = error.to_string().replace(" at line 1 column ", ", at column ");
            Error::bad_option(printable(&problem))
        })
    }

    pub fn filter(&self) -> Filter {
        let filter = Filter::new().avoid(self.avoid.iter().flat_map(Words::each));
        filter.top(self.top).zipf(self.zipf).prefer_common(self.prefer_common)
    }

    pub fn question(&self) -> Result<Question<'_>, String> {
        let question = self.choose_question()?;
        let (name, group, others) = self.keys_of(&question);
        match self.given().find(|key| *key != name && !group.contains(key) && !others.contains(key))
        {
            Some("limit") => Err(r#""limit" applies only to "all" and "nearest""#.into()),
            Some(key) => Err(format!(r#""{key}" cannot be used with "{name}""#)),
            None => Ok(question),
        }
    }

    fn choose_question(&self) -> Result<Question<'_>, String> {
        if self.limit.is_some_and(|limit| limit > MAX_LIMIT) || self.all && self.limit.is_none() {
            return Err(format!(r#"this needs a "limit" of at most {MAX_LIMIT}"#));
        }
        let ends = self.from.as_deref().zip(self.to.as_deref());
        Ok(if let Some(word) = &self.neighbors {
            Question::Neighbors(word)
        } else if let Some(to) = &self.distances {
            Question::Distances(to)
        } else if let Some(word) = &self.nearest {
            Question::Nearest(word, self.limit.unwrap_or(NEAREST))
        } else if let Some(rungs) = &self.fill {
            Question::Fill(rungs.each(), self.limit)
        } else if let Some(ladder) = &self.check
            && self.from.is_some() == self.to.is_some()
        {
            Question::Check(ladder.each(), ends)
        } else {
            let (from, to) = ends.ok_or(r#"a word is missing: a ladder needs "from" and "to""#)?;
            let extras = [
                (self.all, Extra::Ladders { limit: self.limit.unwrap_or_default() }),
                (self.count, Extra::Count),
                (self.hint, Extra::Hints),
                (self.dot, Extra::Dot),
            ];
            match extras.into_iter().find(|&(is_asked, _)| is_asked) {
                _ if self.natural => Question::Natural { from, to, hints: self.hint },
                Some((_, extra)) => Question::AllLadders(from, to, extra),
                None => Question::Ladder(from, to),
            }
        })
    }

    /// The key that asks a question, the group of keys that may go with it, and any others that may.
    fn keys_of(&self, question: &Question) -> (&'static str, Keys, Keys) {
        const PAIR: Keys = &["from", "to", "avoid", "top", "zipf", "prefer_common"];
        const FILTER: Keys = &["avoid", "top", "zipf"];
        match question {
            Question::Ladder(..) => ("length", PAIR, &[]),
            Question::Natural { hints: true, .. } => ("natural", PAIR, &["hint"]),
            Question::Natural { .. } => ("natural", PAIR, &["length"]),
            Question::AllLadders(.., Extra::Ladders { .. }) => ("all", PAIR, &["limit"]),
            Question::AllLadders(.., Extra::Count) => ("count", PAIR, &[]),
            Question::AllLadders(.., Extra::Hints) => ("hint", PAIR, &[]),
            Question::AllLadders(.., Extra::Dot) => ("dot", PAIR, &[]),
            Question::Check(..) => ("check", FILTER, &["from", "to"]),
            Question::Neighbors(_) => ("neighbors", FILTER, &[]),
            Question::Distances(_) => ("distances", FILTER, &[]),
            Question::Fill(..) if self.all => ("fill", FILTER, &["all", "limit"]),
            Question::Fill(..) => ("fill", FILTER, &[]),
            Question::Nearest(..) => ("nearest", &[], &["limit"]),
        }
    }

    /// The keys that ask for something.
    fn given(&self) -> impl Iterator<Item = &'static str> {
        [
            ("from", self.from.is_some()),
            ("to", self.to.is_some()),
            ("natural", self.natural),
            ("length", self.length),
            ("all", self.all),
            ("count", self.count),
            ("hint", self.hint),
            ("dot", self.dot),
            ("check", self.check.is_some()),
            ("neighbors", self.neighbors.is_some()),
            ("distances", self.distances.is_some()),
            ("fill", self.fill.is_some()),
            ("nearest", self.nearest.is_some()),
            ("avoid", self.avoid.is_some()),
            ("top", self.top.is_some()),
            ("zipf", self.zipf.is_some()),
            ("prefer_common", self.prefer_common),
            ("limit", self.limit.is_some()),
        ]
        .into_iter()
        .filter_map(|(key, is_given)| is_given.then_some(key))
    }
}
