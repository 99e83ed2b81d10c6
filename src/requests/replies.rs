//! The JSON of each answer, which requests and `--json` share.
//!
//! This is public only so that the commands can reach it. The JSON is promised, and these items are not.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{Answer, Distance, Ladders, Nearby, NoLadder, Result, Searcher, printable};

/// How many nearest words are given, unless a limit is.
pub const NEAREST: usize = 20;

/// The words of an option's value, which commas or spaces separate.
pub fn split_list(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

#[derive(Serialize)]
pub struct Natural {
    #[serde(flatten)]
    answer: Answer<'static>,
    shortest: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Vec<String>>,
}

impl Natural {
    pub fn ask(searcher: &mut Searcher, from: &str, to: &str, hints: bool) -> Result<Natural> {
        Ok(Natural {
            answer: searcher.natural_ladder(from, to)?.into_owned(),
            shortest: searcher.ladder(from, to)?.length(),
            hints: hints.then(|| searcher.natural_hints(from, to)).transpose()?,
        })
    }

    pub fn into_answer(self) -> Answer<'static> {
        self.answer
    }
}

/// What can be asked about all the shortest ladders.
#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    Ladders { limit: usize },
    Count,
    Hints,
    Dot,
}

/// The first ladder's JSON, with one more field.
#[derive(Serialize)]
pub struct WithAll<'a> {
    #[serde(flatten)]
    first: &'a Answer<'a>,
    #[serde(flatten)]
    extra: ExtraField<'a>,
}

impl<'a> WithAll<'a> {
    pub fn new(ladders: &'a Ladders, extra: Extra) -> Self {
        WithAll { first: ladders.first(), extra: ExtraField(ladders, extra) }
    }
}

struct ExtraField<'a>(&'a Ladders, Extra);

impl Serialize for ExtraField<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (ladders, mut map) = (self.0, serializer.serialize_map(Some(1))?);
        match self.1 {
            Extra::Ladders { limit } => map.serialize_entry("ladders", &Listing { ladders, limit }),
            Extra::Count => map.serialize_entry("count", &ladders.count()),
            Extra::Hints => map.serialize_entry("hints", &ladders.hints()),
            Extra::Dot => map.serialize_entry("dot", &ladders.to_dot()),
        }?;
        map.end()
    }
}

/// Serializes ladders as they are made, so that memory does not grow with their number.
struct Listing<'a> {
    ladders: &'a Ladders,
    limit: usize,
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.ladders.iter().take(self.limit))
    }
}

#[derive(Serialize)]
pub struct Neighbors {
    word: String,
    pub neighbors: Vec<String>,
}

impl Neighbors {
    pub fn ask(searcher: &Searcher, word: &str) -> Result<Neighbors> {
        Ok(Neighbors {
            word: searcher.index().spelling(word)?,
            neighbors: searcher.neighbors(word)?,
        })
    }
}

#[derive(Serialize)]
pub struct Distances {
    pub to: String,
    pub distances: Vec<Distance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<NoLadder>,
}

impl Distances {
    pub fn ask(searcher: &Searcher, to: &str) -> Result<Distances> {
        let distances = searcher.distances(to)?;
        let reason = distances.is_empty().then_some(NoLadder::TargetNotInIndex);
        Ok(Distances { to: searcher.index().spelling(to)?, distances, reason })
    }
}

#[derive(Serialize)]
pub struct Filled {
    pub length: usize,
    steps: Option<usize>,
    ladder: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladders: Option<Vec<Vec<String>>>,
}

impl Filled {
    /// With a limit, it lists so many fillings besides giving the first.
    pub fn ask(searcher: &Searcher, rungs: &[&str], limit: Option<usize>) -> Result<Filled> {
        let mut fillings = searcher.fill(rungs)?;
        let first = fillings.next().transpose()?;
        let all = first.clone().map(Ok).into_iter().chain(fillings);
        let ladders = limit.map(|limit| all.take(limit).collect()).transpose()?;
        let ladder = first.unwrap_or_default();
        Ok(Filled { length: ladder.len(), steps: ladder.len().checked_sub(1), ladder, ladders })
    }
}

/// The lines of `--nearest --json`, gathered into one.
#[derive(Serialize)]
pub(super) struct Nearest {
    pub nearest: Vec<Nearby>,
}

pub(super) fn to_line(value: &impl Serialize) -> String {
    let mut line = Vec::new();
    write_json(&mut line, value).expect("an answer is JSON, and memory takes any write");
    line.pop();
    String::from_utf8(line).expect("JSON is UTF-8")
}

/// Writes `value` as a line of JSON that is safe to show on a terminal.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Printable))?;
    out.write_all(b"\n")
}

/// JSON escapes only the controls in ASCII. This escapes the others that a terminal obeys.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) || printable(text) == text {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match printable(&c.to_string()).starts_with('\\') {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}
