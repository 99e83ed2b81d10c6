//! One question from the command line.

use std::io::{self, IsTerminal, Write};

use crate::replies::{Distances, Neighbors};
use crate::{Filter, Index, NoLadder, Searcher, Verdict, printable};

use super::highlight;
use super::pair::{self, Show, Style};
use crate::cli::{Outcome, Status, counted, print, say, split_list, write_json};

const MAX_SUGGESTIONS: usize = 6;

pub fn pair(searcher: &mut Searcher, from: &str, to: &str, style: Style) -> Outcome {
    let style = Style { highlight: highlight::is_wanted(), ..style };
    let (length, reason) = print(|out| {
        pair::answer(searcher, (from, to), style, out, |first| (first.length(), first.reason()))
    })?;
    if let Some(reason) = reason {
        let index = searcher.index();
        let (shown_from, shown_to) =
            (printable(&index.spelling(from)?), printable(&index.spelling(to)?));
        say(format_args!("no ladder from \"{shown_from}\" to \"{shown_to}\": {reason}"));
        suggest(searcher, to)?;
        if reason == NoLadder::NotConnected {
            explain_gap(searcher.index(), [from, to])?;
        }
        note_unlisted_start(searcher, from)?;
        return Ok(Status::Negative);
    }
    if io::stdout().is_terminal() && !style.json {
        say(measure(length));
        note_unlisted_start(searcher, from)?;
        if style.show == Show::Ladder && !style.natural && searcher.index().has_counts() {
            offer_natural_ladder(searcher, from, to)?;
        }
    }
    Ok(Status::Answered)
}

/// A start need not be listed, so a slip in one would otherwise pass unseen.
fn note_unlisted_start(searcher: &Searcher, from: &str) -> Outcome<()> {
    if searcher.index().contains(from)? {
        return Ok(());
    }
    say(format_args!(
        "note: the start, \"{}\", is not in the index",
        printable(&searcher.index().spelling(from)?)
    ));
    if from.contains(['?', '*']) {
        say("  For a ladder with blanks, use --fill, as in --fill 'c?ld,*,*,*,warm'");
    }
    suggest(searcher, from)
}

/// Follows a ladder through a rare word with the natural one.
fn offer_natural_ladder(searcher: &mut Searcher, from: &str, to: &str) -> Outcome<()> {
    let first = searcher.ladder(from, to)?.into_owned();
    let mut has_rare_word = false;
    for word in first.words().take(first.length() - 1).skip(1) {
        has_rare_word |=
            searcher.index().zipf(word)?.is_none_or(|zipf| zipf < Filter::EVERYDAY_ZIPF);
    }
    if has_rare_word
        && let natural = searcher.natural_ladder(from, to)?
        && natural.is_found()
        && natural != first
    {
        say(format_args!("with commoner words (--natural): {natural}"));
    }
    Ok(())
}

/// Both ways of counting, since games differ on which they mean.
fn measure(length: usize) -> String {
    format!("{}, {}", counted(length, "word"), counted(length - 1, "step"))
}

/// Offers near matches for a word that is not listed.
pub fn suggest(searcher: &Searcher, word: &str) -> Outcome<()> {
    let mut matches =
        if searcher.index().contains(word)? { Vec::new() } else { searcher.near_matches(word)? };
    matches.truncate(MAX_SUGGESTIONS);
    if !matches.is_empty() {
        say(format_args!("  Near matches: {}", printable(&matches.join(", "))));
    }
    Ok(())
}

fn explain_gap(index: &Index, ends: [&str; 2]) -> Outcome<()> {
    for end in ends {
        if index.searcher().neighbors(end)?.is_empty() {
            say(format_args!(
                "  No word is one step from \"{}\"",
                printable(&index.spelling(end)?)
            ));
        }
    }
    Ok(())
}

pub fn check(
    searcher: &mut Searcher,
    ladder: &str,
    ends: Option<(&str, &str)>,
    json: bool,
) -> Outcome {
    let words: Vec<&str> = split_list(ladder).collect();
    let verdict = match ends {
        Some((from, to)) => searcher.check_game(from, to, &words)?,
        None => searcher.check(&words)?,
    };
    print(|out| if json { Ok(write_json(out, &verdict)?) } else { Ok(writeln!(out, "{}", describe(&verdict))?) })?;
    let Some((position, flaw)) = verdict.position.zip(verdict.reason) else {
        return Ok(Status::Answered);
    };
    say(format_args!("word {position}, \"{}\", {flaw}", printable(words[position - 1])));
    Ok(Status::Negative)
}

fn describe(verdict: &Verdict) -> String {
    if !verdict.valid {
        return "illegal".into();
    }
    let so_far = measure(verdict.length);
    match (verdict.steps_remaining, verdict.shortest) {
        (Some(None), _) => format!("legal so far: {so_far}; no ladder leads on to the target"),
        (Some(Some(left @ 1..)), _) => {
            format!("legal so far: {so_far}; {} to go", counted(left, "step"))
        }
        (_, 0) => format!("legal: {so_far}"),
        (_, shortest) => format!("legal: {so_far}; the shortest has {}", measure(shortest)),
    }
}

pub fn neighbors(searcher: &Searcher, word: &str, json: bool) -> Outcome {
    let reply = Neighbors::ask(searcher, word)?;
    print(|out| if json { Ok(write_json(out, &reply)?) } else { Ok(reply.neighbors.iter().try_for_each(|word| writeln!(out, "{word}"))?) })?;
    Ok(Status::Answered)
}

pub fn distances(searcher: &Searcher, to: &str, json: bool) -> Outcome {
    let reply = Distances::ask(searcher, to)?;
    print(|out| if json { Ok(write_json(out, &reply)?) } else { Ok(reply
    .distances
    .iter()
    .try_for_each(|d| writeln!(out, "{}\t{}", d.word, d.length))?) })?;
    let Some(reason) = reply.reason else { return Ok(Status::Answered) };
    say(format_args!("no ladder to \"{}\": {reason}", printable(&reply.to)));
    suggest(searcher, &reply.to)?;
    Ok(Status::Negative)
}
