//! Writes the answer for one pair of words, whether alone or in a batch.

use std::io::{self, Write};

use crate::replies::{Extra, Natural, WithAll};
use crate::{Answer, Index, Ladders, Searcher};

use super::highlight;
use crate::cli::{Outcome, write_json};

#[derive(Clone, Copy, PartialEq)]
pub enum Show {
    Ladder,
    Length,
    /// Something about all the shortest ladders.
    All(Extra),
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
    if let Show::All(extra) = style.show {
        let ladders = searcher.ladders(from, to)?;
        if style.json { write_json(out, &WithAll::new(&ladders, extra))? } else { write_all(&ladders, extra, colours.as_ref(), out)? }
        return Ok(inspect(ladders.first()));
    }
    let answer = searcher.ladder(from, to)?;
    if style.json { write_json(out, &answer)? } else { write_one(&answer, style, colours.as_ref(), out)? }
    Ok(inspect(&answer))
}

fn answer_naturally(
    searcher: &mut Searcher,
    (from, to): (&str, &str),
    style: Style,
    colours: Option<&Index>,
    out: &mut impl Write,
) -> Outcome<Answer<'static>> {
    let wants_hints = style.show == Show::All(Extra::Hints);
    if style.json {
        let reply = Natural::ask(searcher, from, to, wants_hints)?;
        write_json(out, &reply)?;
        return Ok(reply.into_answer());
    }
    let answer = searcher.natural_ladder(from, to)?.into_owned();
    if wants_hints {
        searcher.natural_hints(from, to)?.iter().try_for_each(|word| writeln!(out, "{word}"))?;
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
    extra: Extra,
    colours: Option<&Index>,
    out: &mut impl Write,
) -> io::Result<()> {
    match extra {
        Extra::Ladders { limit } => ladders
            .iter()
            .take(limit)
            .try_for_each(|words| write_ladder(&words.join(" "), colours, out)),
        Extra::Count => writeln!(out, "{}", ladders.count()),
        Extra::Hints => ladders.hints().iter().try_for_each(|word| writeln!(out, "{word}")),
        Extra::Dot if ladders.first().is_found() => out.write_all(ladders.to_dot().as_bytes()),
        Extra::Dot => Ok(()),
    }
}
