//! Writes a reply to standard output, as plain text or as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use super::highlight;
use crate::cli::{Outcome, counted, write_json};
use crate::questions::{Extra, Reply};
use crate::{Answer, Index, Ladders, Turn, Verdict, printable};

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub json: bool,
    /// Whether a ladder is written as its number of words.
    pub length_only: bool,
    /// To highlight the letters that change, the index that knows them.
    pub highlight: Option<&'a Index>,
}

/// With no ladder, a list of ladders or words is written as no lines at all.
#[inline]
pub fn write_reply(reply: &Reply, style: Style, out: &mut impl Write) -> Outcome<()> {
    match reply {
        Reply::Nearest { nearest } if style.json => {
            nearest.iter().try_for_each(|near| write_json(out, near))?;
        }
        _ if style.json => write_json(out, reply)?,
        Reply::Ladder(answer) | Reply::Natural { answer, hints: None, .. } => {
            write_answer(answer, style, out)?;
        }
        Reply::AllShortest(all) => write_all_shortest(&all.ladders, all.extra, style, out)?,
        Reply::Verdict(verdict) => writeln!(out, "{}", describe_verdict(verdict))?,
        Reply::Turn(turn) => writeln!(out, "{}", describe_turn(turn))?,
        Reply::Natural { hints: Some(words), .. }
        | Reply::Neighbors { neighbors: words, .. }
        | Reply::NearMatches { near_matches: words, .. } => write_lines(words, out)?,
        Reply::Distances { distances, .. } => {
            write_lines(distances.iter().map(|one| format!("{}\t{}", one.word, one.length)), out)?;
        }
        Reply::Nearest { nearest } => {
            write_lines(nearest.iter().map(|one| format!("{}\t{}", one.word, one.distance)), out)?;
        }
        Reply::Filled(filled) => match &filled.ladders {
            Some(listing) => {
                for ladder in &mut *listing.0.borrow_mut() {
                    write_ladder(&ladder?.join(" "), style, out)?;
                }
            }
            None if filled.ladder.is_empty() => {}
            None => write_ladder(&filled.ladder.join(" "), style, out)?,
        },
        Reply::Letters { letters, .. } => writeln!(out, "{}", printable(&letters.join(" ")))?,
        // Only a request gets the other replies.
        _ => write_json(out, reply)?,
    }
    Ok(())
}

fn write_lines(
    lines: impl IntoIterator<Item = impl Display>,
    out: &mut impl Write,
) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
}

#[inline]
pub fn write_answer(answer: &Answer, style: Style, out: &mut impl Write) -> io::Result<()> {
    if style.length_only {
        writeln!(out, "{}", answer.length())
    } else if answer.is_found() {
        write_ladder(answer.as_str(), style, out)
    } else {
        Ok(())
    }
}

#[inline]
fn write_ladder(line: &str, style: Style, out: &mut impl Write) -> io::Result<()> {
    match style.highlight {
        Some(index) => highlight::write(index, line, out)?,
        None => out.write_all(line.as_bytes())?,
    }
    out.write_all(b"\n")
}

fn write_all_shortest(
    ladders: &Ladders,
    extra: Extra,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    match extra {
        Extra::Ladders { limit } => ladders
            .iter()
            .take(limit)
            .try_for_each(|words| write_ladder(&words.join(" "), style, out)),
        Extra::Count => writeln!(out, "{}", ladders.count()),
        Extra::Hints => write_lines(ladders.hints(), out),
        Extra::Dot if ladders.first().is_found() => out.write_all(ladders.to_dot().as_bytes()),
        Extra::Dot => Ok(()),
    }
}

/// A ladder's size in words and in steps, since games differ on which they count.
pub fn words_and_steps(length: usize) -> String {
    format!("{}, {}", counted(length, "word"), counted(length - 1, "step"))
}

fn describe_verdict(verdict: &Verdict) -> String {
    if !verdict.valid {
        return "illegal".into();
    }
    let so_far = words_and_steps(verdict.length);
    match (verdict.steps_remaining, verdict.shortest) {
        (None, _) if verdict.complete.is_some() => {
            format!("legal so far: {so_far}; no ladder leads on to the target")
        }
        (Some(left @ 1..), _) => {
            format!("legal so far: {so_far}; {} to go", counted(left, "step"))
        }
        (_, 0) => format!("legal: {so_far}"),
        (_, shortest) => format!("legal: {so_far}; the shortest has {}", words_and_steps(shortest)),
    }
}

fn describe_turn(turn: &Turn) -> String {
    let verdict = describe_verdict(&turn.verdict);
    match &turn.hint {
        Some(hint) if turn.hint_steps > turn.verdict.steps_remaining => {
            format!(
                "{verdict}\nhint: {hint}; following the hints takes {}",
                counted(turn.hint_steps.unwrap_or(0), "step")
            )
        }
        Some(hint) => format!("{verdict}\nhint: {hint}"),
        None => verdict,
    }
}
