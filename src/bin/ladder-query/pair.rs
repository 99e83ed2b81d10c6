//! Writes the answer for one pair of words, whether alone or in a batch.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use word_ladder::{Answer, Count, Index, Ladders, Searcher};

use crate::common::{Outcome, write_json};
use crate::highlight;

#[derive(Clone, Copy, PartialEq)]
pub enum Show {
    Ladder,
    Length,
    All { limit: usize },
    Count,
    Hints,
    Dot,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub show: Show,
    pub natural: bool,
    pub json: bool,
    pub highlight: bool,
}

/// Writes the answer, and returns what `inspect` makes of its first ladder.
///
/// With no ladder, a list of ladders or words is written as no lines at all.
#[inline]
pub fn answer<T>(
    searcher: &mut Searcher,
    (from, to): (&str, &str),
    style: Style,
    out: &mut impl Write,
    inspect: impl FnOnce(&Answer) -> T,
) -> Outcome<T> {
    let colours = style.highlight.then(|| searcher.index().clone());
    if style.natural {
        return answer_naturally(searcher, (from, to), style, colours.as_ref(), out)
            .map(|answer| inspect(&answer));
    }
    if !matches!(style.show, Show::Ladder | Show::Length) {
        let ladders = searcher.ladders(from, to)?;
        write_all(&ladders, style, colours.as_ref(), out)?;
        return Ok(inspect(ladders.first()));
    }
    let answer = searcher.ladder(from, to)?;
    match style.json {
        true => write_json(out, &answer)?,
        false => write_one(&answer, style, colours.as_ref(), out)?,
    }
    Ok(inspect(&answer))
}

fn answer_naturally(
    searcher: &mut Searcher,
    (from, to): (&str, &str),
    style: Style,
    colours: Option<&Index>,
    out: &mut impl Write,
) -> Outcome<Answer<'static>> {
    #[derive(Serialize)]
    struct Natural<'a> {
        #[serde(flatten)]
        answer: &'a Answer<'a>,
        shortest: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        hints: Option<Vec<String>>,
    }
    let answer = searcher.natural_ladder(from, to)?.into_owned();
    let hints =
        (style.show == Show::Hints).then(|| searcher.natural_hints(from, to)).transpose()?;
    if style.json {
        write_json(
            out,
            &Natural { answer: &answer, shortest: searcher.ladder(from, to)?.length(), hints },
        )?;
    } else if let Some(hints) = hints {
        hints.iter().try_for_each(|word| writeln!(out, "{word}"))?;
    } else {
        write_one(&answer, style, colours, out)?;
    }
    Ok(answer)
}

#[inline]
fn write_one(
    answer: &Answer,
    style: Style,
    colours: Option<&Index>,
    out: &mut impl Write,
) -> io::Result<()> {
    match style.show {
        Show::Length => writeln!(out, "{}", answer.length()),
        _ if answer.is_found() => write_ladder(answer.as_str(), colours, out),
        _ => Ok(()),
    }
}

/// With an index to tell its letters, the ladder is highlighted.
#[inline]
pub fn write_ladder(line: &str, colours: Option<&Index>, out: &mut impl Write) -> io::Result<()> {
    if let Some(index) = colours {
        highlight::write(index, line, out)?;
    } else {
        out.write_all(line.as_bytes())?;
    }
    out.write_all(b"\n")
}

fn write_all(
    ladders: &Ladders,
    style: Style,
    colours: Option<&Index>,
    out: &mut impl Write,
) -> io::Result<()> {
    let extra = match style.show {
        Show::All { limit } => Extra::Ladders(Listing { ladders, limit }),
        Show::Count => Extra::Count(ladders.count()),
        Show::Hints => Extra::Hints(ladders.hints()),
        _ => Extra::Dot(ladders.to_dot()),
    };
    if style.json {
        return write_json(out, &Extended { first: ladders.first(), extra });
    }
    match extra {
        Extra::Ladders(Listing { limit, .. }) => ladders
            .iter()
            .take(limit)
            .try_for_each(|words| write_ladder(&words.join(" "), colours, out)),
        Extra::Count(count) => writeln!(out, "{count}"),
        Extra::Hints(words) => words.iter().try_for_each(|word| writeln!(out, "{word}")),
        Extra::Dot(picture) if ladders.first().is_found() => out.write_all(picture.as_bytes()),
        Extra::Dot(_) => Ok(()),
    }
}

/// The plain answer's JSON, with one more field.
#[derive(Serialize)]
struct Extended<'a> {
    #[serde(flatten)]
    first: &'a Answer<'a>,
    #[serde(flatten)]
    extra: Extra<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Extra<'a> {
    Ladders(Listing<'a>),
    Count(Count),
    Hints(Vec<&'a str>),
    Dot(String),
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
