//! The JSON of each answer, which requests and `--json` share.
//!
//! This is public only so that the commands can reach it. The JSON is promised, and these items are not.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{
    Answer, Distance, Error, Fillings, Ladders, Nearby, NoLadder, Result, Searcher, printable,
};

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

/// Writes the first of `fillings` as a line of JSON, and returns whether there is one. With a
/// limit, the line also lists that many. Each is written as it is found, so memory is constant.
pub fn write_fillings(
    out: &mut impl Write,
    mut fillings: Fillings,
    limit: Option<usize>,
) -> Result<bool> {
    let first = fillings.next().transpose()?;
    let ladder = first.clone().unwrap_or_default();
    let (length, steps) = (ladder.len(), to_line(&ladder.len().checked_sub(1)));
    let mut write =
        |text: &str| out.write_all(text.as_bytes()).map_err(|error| Error::io("the output", error));
    write(&format!(r#"{{"length":{length},"steps":{steps},"ladder":{}"#, to_line(&ladder)))?;
    if let Some(limit) = limit {
        write(r#","ladders":["#)?;
        for (position, ladder) in first.map(Ok).into_iter().chain(fillings).take(limit).enumerate()
        {
            write(if position == 0 { "" } else { "," })?;
            write(&to_line(&ladder?))?;
        }
        write("]")?;
    }
    write("}\n")?;
    Ok(length > 0)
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
        text.chars().try_for_each(|c| if printable(&c.to_string()).starts_with('\\') { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") })
    }
}
