//! What a single query says on standard error, and its exit status.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::text::{Style, words_and_steps};
use crate::cli::{Outcome, Status, say};
use crate::questions::{PairQuestion, Question, Reply};
use crate::search::check::other_move;
use crate::{Filter, FlawAt, Index, NoLadder, Searcher, Turn, Verdict, printable};

const MAX_SUGGESTIONS: usize = 6;

/// What the notes need from a reply, which borrows the searcher and so cannot be kept.
#[derive(Default)]
pub struct Findings {
    /// The number of words in the ladder, or 0.
    length: usize,
    reason: Option<NoLadder>,
    verdict: Option<Verdict>,
}

impl Findings {
    pub fn of(reply: &Reply) -> Findings {
        let of_answer = |answer: &crate::Answer| Findings {
            length: answer.length(),
            reason: answer.reason(),
            verdict: None,
        };
        match reply {
            Reply::Ladder(answer) | Reply::Natural { answer, .. } => of_answer(answer),
            Reply::AllShortest(all) => of_answer(all.ladders.first()),
            Reply::Verdict(verdict) | Reply::Turn(Turn { verdict, .. }) => {
                Findings { verdict: Some(verdict.clone()), ..Findings::default() }
            }
            Reply::Distances { reason, .. } => Findings { reason: *reason, ..Findings::default() },
            Reply::Filled(filled) => {
                Findings { length: filled.ladder.len(), ..Findings::default() }
            }
            _ => Findings::default(),
        }
    }

    /// A line for each reason why a checked ladder does not pass.
    pub fn faults(&self, question: &Question) -> Vec<String> {
        let (Some(verdict), Question::Check { ladder, .. } | Question::Turn { ladder, .. }) =
            (&self.verdict, question)
        else {
            return Vec::new();
        };
        let describe = |&FlawAt { position, reason, allowed_by }| match ladder.get(position - 1) {
            Some(word) => format!(
                "word {position}, \"{}\", {reason}{}",
                printable(word),
                other_move(&allowed_by)
            ),
            None => "the ladder is empty".into(),
        };
        let mut faults = Vec::from_iter(verdict.flaws.iter().map(describe));
        // A turn is asked about in the middle of a game, so there it is no fault to be unfinished.
        if verdict.valid
            && verdict.complete == Some(false)
            && matches!(question, Question::Check { .. })
        {
            faults.push("the ladder does not reach the target".into());
        }
        faults
    }
}

pub fn explain(
    searcher: &mut Searcher,
    question: &Question,
    found: Findings,
    style: Style,
) -> Outcome {
    let faults = found.faults(question);
    match (question, found.reason) {
        (Question::Pair { from, to, .. }, Some(reason)) => {
            explain_no_ladder(searcher, from, to, reason)?;
        }
        (Question::Pair { from, to, asked }, None) => {
            if io::stdout().is_terminal() && !style.json {
                say(words_and_steps(found.length));
                note_unlisted_start(searcher, from)?;
                let shows_ladder = matches!(asked, PairQuestion::Shortest) && !style.length_only;
                if shows_ladder && searcher.index().has_counts() {
                    offer_natural_ladder(searcher, from, to)?;
                }
            }
            return Ok(Status::Answered);
        }
        (Question::Check { ladder, .. } | Question::Turn { ladder, .. }, _)
            if !faults.is_empty() =>
        {
            faults.iter().for_each(say);
            if let (Question::Check { ends: Some((from, to)), .. }, [word]) =
                (question, &ladder[..])
                && found.verdict.is_some_and(|verdict| !verdict.valid)
            {
                let meant = printable(&format!("{word},{from},{to}"));
                say(format_args!("  If those three words are the ladder, write: --check {meant}"));
            }
        }
        (Question::Distances(to), Some(reason)) => {
            let shown = printable(&searcher.index().spelling(to)?);
            say(format_args!("no ladder to \"{shown}\": {reason}"));
            suggest(searcher, to)?;
        }
        (Question::Spell(word), ..)
            if searcher.index().lettering().is_unpronounced(&searcher.index().spelling(word)?) =>
        {
            say(format_args!(
                "\"{}\" is not in the index, so its sounds are unknown",
                printable(word)
            ));
        }
        (Question::Neighbors(word) | Question::NearMatches(word) | Question::Spell(word), ..) => {
            note_unknown_sounds(searcher, word);
            return Ok(Status::Answered);
        }
        (Question::Fill { rungs, .. }, ..) => {
            return explain_filling(searcher, rungs, found.length > 0);
        }
        _ => return Ok(Status::Answered),
    }
    Ok(Status::Negative)
}

/// A user who has just built an index may think that it is in use.
pub fn note_built_in_words(question: &Question) {
    let own = match question {
        _ if Path::new("idx.bin").exists() => "idx.bin",
        Question::Pair { .. } => "words.txt",
        _ => return,
    };
    say(format_args!(
        "  This used the built-in English. For your own words, name them first: ladder-query {own} ..."
    ));
}

fn explain_no_ladder(searcher: &Searcher, from: &str, to: &str, reason: NoLadder) -> Outcome<()> {
    let index = searcher.index();
    let (shown_from, shown_to) =
        (printable(&index.spelling(from)?), printable(&index.spelling(to)?));
    say(format_args!("no ladder from \"{shown_from}\" to \"{shown_to}\": {reason}"));
    suggest(searcher, to)?;
    if reason == NoLadder::NotConnected {
        explain_gap(index, [from, to])?;
    } else if reason == NoLadder::DifferentLengths {
        say("  To let a step add or remove a letter, use --moves change,add-remove");
    }
    note_unlisted_start(searcher, from)
}

fn explain_filling(searcher: &Searcher, rungs: &[String], is_filled: bool) -> Outcome {
    if !is_filled {
        say("no ladder fits those rungs");
        if rungs.iter().any(|rung| rung == "?") {
            say("  A ? stands for one letter. For a whole word, write *, as in 'cold,*,*,*,warm'");
        }
    }
    // The ends need not be listed, so a typing mistake in one would otherwise pass unseen.
    for word in rungs.iter().filter(|rung| !rung.contains(['?', '*'])) {
        if !searcher.index().contains(word)? {
            say(format_args!("note: \"{}\" is not in the index", printable(word)));
            suggest(searcher, word)?;
        }
    }
    Ok(if is_filled { Status::Answered } else { Status::Negative })
}

/// A start need not be listed, so a typing mistake in one would otherwise go unnoticed.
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

/// If the shortest ladder passes through a rare word, offers the natural ladder too.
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

/// Offers near matches for a word that is not listed.
fn suggest(searcher: &Searcher, word: &str) -> Outcome<()> {
    note_unknown_sounds(searcher, word);
    let mut matches =
        if searcher.index().contains(word)? { Vec::new() } else { searcher.near_matches(word)? };
    matches.truncate(MAX_SUGGESTIONS);
    if !matches.is_empty() {
        say(format_args!("  Near matches: {}", printable(&matches.join(", "))));
    }
    Ok(())
}

fn note_unknown_sounds(searcher: &Searcher, word: &str) {
    if let Some(problem) = searcher.index().describe_unknown_sounds(word) {
        say(format_args!("note: {problem}"));
    }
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
