//! The report on a file: what was skipped, how the file was understood, and any warnings.

use std::collections::BTreeMap;

use crate::{Advice, Message, Setting, printable};

pub(crate) const IF_SPLIT: &str = "If every word on a line is an entry";

/// Why an entry was skipped. The faults in its text come first, from the most serious to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    Undecodable,
    Phrase,
    Invisible,
    OnlyIgnored,
    Symbols,
    TooLong,
    EmptyCell,
    // These are no entries of the list.
    EmptyNamedCell,
    Header,
    Title,
    Total,
    OtherValue,
    NoWordAlone,
    // These are words that were not wanted.
    NoValue,
    NoPronunciation,
    Capitalized,
    OtherLength,
    Excluded,
}

impl Cause {
    pub fn description(self) -> &'static str {
        match self {
            Cause::Undecodable => "with characters that could not be decoded",
            Cause::Phrase => "with spaces",
            Cause::Invisible => "with invisible characters",
            Cause::OnlyIgnored => "with only characters that the alphabet ignores",
            Cause::Symbols => "with digits or punctuation",
            Cause::TooLong => "over 255 bytes",
            Cause::EmptyCell | Cause::EmptyNamedCell => "with nothing where the word should be",
            Cause::Header => "as a header",
            Cause::Title => "as a title",
            Cause::Total => "as a total",
            Cause::OtherValue => "of other kinds of JSON value",
            Cause::NoWordAlone => "that the .aff file says are no words alone",
            Cause::NoValue => "with no value beside the word",
            Cause::NoPronunciation => "with no pronunciation",
            Cause::Capitalized => "with a capital",
            Cause::OtherLength => "of other lengths",
            Cause::Excluded => "excluded",
        }
    }

    /// Whether the entry should have been a word, and is not.
    pub fn is_no_word(self) -> bool {
        self <= Cause::EmptyCell
    }

    /// An entry that was lost may need mending, so several are named.
    fn most_examples(self) -> usize {
        if self.is_no_word() || self == Cause::Title { 8 } else { 1 }
    }

    /// If the user asked for such entries to be skipped, how to keep them.
    fn way_to_keep(self) -> Option<Message> {
        let (purpose, advice) = match self {
            Cause::Capitalized => {
                ("To keep entries with a capital, ", Advice::Remove(Setting::SkipCapitalized))
            }
            Cause::OtherLength => ("To keep other lengths, ", Advice::Change(Setting::Letters)),
            Cause::Excluded => ("To keep excluded words, ", Advice::Remove(Setting::Exclude)),
            _ => return None,
        };
        Some(Message::from(purpose).then(advice))
    }
}

/// Users' text for a message: quoted, harmless to a terminal, and cut short.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown: String = text.chars().take(LONGEST).collect();
    format!("\"{}{}\"", printable(&shown), if shown.len() < text.len() { "…" } else { "" })
}

/// What was skipped and how the files were understood, in words meant for people.
#[derive(Clone, Debug, Default)]
pub struct Report {
    kept: u64,
    kept_with_capital: u64,
    /// By cause, how many entries were skipped, and the first few as examples.
    pub(crate) skipped: BTreeMap<Cause, (u64, Vec<String>)>,
    /// A few kept words that have letters outside ASCII.
    non_ascii: Vec<String>,
    /// The words that the file itself says are never to be suggested.
    pub(crate) accept_only: Vec<String>,
    notes: Vec<Message>,
    warnings: Vec<Message>,
}

impl Report {
    /// The number of entries read. Each is a word, a repeat of one, or skipped.
    pub fn entries(&self) -> u64 {
        self.kept + self.skipped()
    }

    /// The number of entries skipped, whatever the cause.
    pub fn skipped(&self) -> u64 {
        self.count(|_| true)
    }

    /// Lines for a summary: how each file was understood, and what was skipped.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = [self.notes.clone(), self.skips(|_| true)].concat();
        if (1..self.kept).contains(&self.kept_with_capital) {
            let kept = format!("kept {} with a capital; to drop names, ", self.kept_with_capital);
            notes.push(Message::from(kept).then(Advice::Enable(Setting::SkipCapitalized)));
        }
        notes
    }

    /// Those of the notes that tell of entries that are not words, such as `can't`.
    pub fn losses(&self) -> Vec<Message> {
        self.skips(|cause| cause <= Cause::TooLong)
    }

    /// What the user should know of a file, though it was read with certainty.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    fn skips(&self, test: impl Fn(Cause) -> bool) -> Vec<Message> {
        let describe = |(&cause, (count, examples)): (&Cause, &(u64, Vec<String>))| {
            let which = if *count == examples.len() as u64 { ":" } else { ", such as" };
            test(cause).then(|| {
                let examples = Vec::from_iter(examples.iter().map(|it| quote(it))).join(", ");
                format!("skipped {count} {}{which} {examples}", cause.description()).into()
            })
        };
        self.skipped.iter().filter_map(describe).collect()
    }

    /// How many entries were skipped for the causes that pass `test`.
    pub(crate) fn count(&self, test: impl Fn(Cause) -> bool) -> u64 {
        self.skipped.iter().filter(|&(&cause, _)| test(cause)).map(|(_, (count, _))| count).sum()
    }

    /// How many entries are words, wanted or not.
    pub(crate) fn words(&self) -> u64 {
        self.kept + self.count(|cause| cause >= Cause::NoValue)
    }

    #[inline]
    pub(crate) fn keep(&mut self, word: &str, has_capital: bool) {
        self.kept += 1;
        self.kept_with_capital += u64::from(has_capital);
        if self.non_ascii.len() < 3 && !word.is_ascii() {
            self.non_ascii.push(quote(word));
        }
    }

    #[inline]
    pub(crate) fn skip(&mut self, cause: Cause, entry: &str) {
        let (count, examples) = self.skipped.entry(cause).or_default();
        *count += 1;
        if examples.len() < cause.most_examples() {
            examples.push(entry.trim().chars().take(256).collect());
        }
    }

    /// These let the user see whether the encoding is right.
    pub(crate) fn non_ascii_examples(&self) -> Option<String> {
        (!self.non_ascii.is_empty()).then(|| self.non_ascii.join(", "))
    }

    pub(crate) fn note(&mut self, name: &str, note: impl Into<Message>) {
        self.notes.push(note.into().about(name, None));
    }

    /// A note that is about no one file.
    pub(crate) fn remark(&mut self, note: String) {
        self.notes.push(note.into());
    }

    pub(crate) fn warn(&mut self, name: &str, warning: impl Into<Message>) {
        self.warnings.push(warning.into().about(name, None));
    }

    /// Adds the report on another list.
    pub(crate) fn add(&mut self, other: Report) {
        self.kept += other.kept;
        self.kept_with_capital += other.kept_with_capital;
        for (cause, (more, more_examples)) in other.skipped {
            let (count, examples) = self.skipped.entry(cause).or_default();
            *count += more;
            examples.extend(more_examples);
            examples.truncate(cause.most_examples());
        }
        self.accept_only.extend(other.accept_only);
        self.notes.extend(other.notes);
        self.warnings.extend(other.warnings);
    }

    /// For a file to which the option that drops capitals does not apply.
    pub(crate) fn forget_capitals(&mut self) {
        self.kept_with_capital = 0;
    }

    /// `problem`, and then indented lines on why no word is left.
    pub(crate) fn explain_nothing_left(&self, problem: &str) -> Message {
        let mut lines = [self.notes(), self.warnings.clone()].concat();
        lines.extend(self.skipped.keys().filter_map(|cause| cause.way_to_keep()));
        if lines.is_empty() {
            return format!("{problem}: the list is empty").into();
        }
        lines.into_iter().fold(problem.into(), Message::line)
    }
}
