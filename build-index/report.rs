//! The report on a list: what was skipped, how the file was understood, and any warnings.

use std::collections::BTreeMap;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::terminal::is_terminal_command;
use crate::{Advice, Message, Setting, printable};

/// Why an entry was skipped. The faults in its text come first, from the most serious to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    Undecodable,
    Phrase,
    Invisible,
    OnlyIgnored,
    Symbols,
    TooLong,
    EmptyCell,
    Header,
    AboveHeader,
    Total,
    OtherValue,
    NoWordAlone,
    NoPronunciation,
    Capitalized,
    OtherLength,
    Excluded,
}

impl Cause {
    fn description(self) -> &'static str {
        match self {
            Cause::Undecodable => "with characters that could not be decoded",
            Cause::Phrase => "with spaces",
            Cause::Invisible => "with invisible characters",
            Cause::OnlyIgnored => "with only characters that the alphabet ignores",
            Cause::Symbols => "with digits or punctuation",
            Cause::TooLong => "over 255 bytes",
            Cause::EmptyCell => "with nothing where the word should be",
            Cause::Header => "as a header",
            Cause::AboveHeader => "above a header",
            Cause::Total => "as the total of the counts",
            Cause::OtherValue => "of other kinds of JSON value",
            Cause::NoWordAlone => "that the .aff file says are no words alone",
            Cause::NoPronunciation => "with no pronunciation",
            Cause::Capitalized => "with a capital",
            Cause::OtherLength => "of other lengths",
            Cause::Excluded => "excluded",
        }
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

/// How many words a summary shows as examples.
const EXAMPLES: usize = 3;

/// Counts of entries.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    kept: u64,
    kept_with_capital: u64,
    /// By cause, how many entries were skipped, and the first as an example.
    skipped: BTreeMap<Cause, (u64, String)>,
    /// How many of those skipped for their symbols could be words that have them, as `can't` could.
    words_with_symbols: u64,
    /// The first formatting character, such as a joiner, for which an entry was skipped.
    first_invisible: Option<char>,
    non_ascii: Vec<String>,
}

impl Tally {
    #[inline]
    pub fn keep(&mut self, word: &str, has_capital: bool) {
        self.kept += 1;
        self.kept_with_capital += u64::from(has_capital);
        if self.non_ascii.len() < EXAMPLES && !word.is_ascii() {
            self.non_ascii.push(quote(word));
        }
    }

    #[inline]
    pub fn skip(&mut self, cause: Cause, entry: &str) {
        match self.skipped.get_mut(&cause) {
            Some((count, _)) => *count += 1,
            None => _ = self.skipped.insert(cause, (1, quote(entry.trim()))),
        }
        if cause == Cause::Invisible && self.first_invisible.is_none() {
            self.first_invisible = entry.chars().find(|&c| {
                c.general_category() == GeneralCategory::Format && !is_terminal_command(c)
            });
        }
        self.words_with_symbols +=
            u64::from(cause == Cause::Symbols && could_be_word(entry.trim()));
    }

    /// A few words that have letters outside ASCII. They let the user see whether the encoding is
    /// right.
    pub fn non_ascii_examples(&self) -> Option<String> {
        (!self.non_ascii.is_empty()).then(|| self.non_ascii.join(", "))
    }

    fn counts(&self) -> impl Iterator<Item = (Cause, u64)> + Clone {
        self.skipped.iter().map(|(&cause, &(count, _))| (cause, count))
    }

    fn entries(&self) -> u64 {
        self.kept + self.counts().map(|(_, count)| count).sum::<u64>()
    }

    /// A warning if much was skipped that the user did not ask to skip. `other_reading` is the
    /// advice for a list whose shape was mistaken.
    fn warning(&self, other_reading: Option<Message>) -> Option<Message> {
        let is_unwanted =
            |cause| cause <= Cause::TooLong || (cause == Cause::EmptyCell && self.kept == 0);
        let mut unwanted = self.counts().filter(|&(cause, _)| is_unwanted(cause));
        let skipped: u64 = unwanted.clone().map(|(_, count)| count).sum();
        let candidates =
            self.entries() - self.skipped.get(&Cause::Header).map_or(0, |header| header.0);
        // The user cannot see these two faults in the file, so they need less to earn a warning.
        let is_hidden_loss = |&(cause, count): &(Cause, u64)| {
            cause == Cause::Undecodable || (cause == Cause::Invisible && 20 * count > candidates)
        };
        let (cause, count) = if 2 * skipped > candidates {
            unwanted.max_by_key(|&(_, count)| count)?
        } else {
            unwanted.find(is_hidden_loss)?
        };
        let advice = match cause {
            Cause::Undecodable => {
                Some("Its text was damaged, or is in another encoding than the one named".into())
            }
            Cause::Invisible => self.first_invisible.map(|c| {
                format!("An alphabet can ignore them, with the line: ignore U+{:04X}", u32::from(c))
                    .into()
            }),
            Cause::OnlyIgnored | Cause::TooLong => None,
            Cause::Symbols if 10 * self.words_with_symbols >= 9 * count => Some(
                Message::from("To treat digits and punctuation as letters, ")
                    .then(Advice::Enable(Setting::KeepSymbols)),
            ),
            _ => other_reading,
        };
        let problem = format!(
            "skipped {skipped} of {} entries, {count} of them {}",
            self.entries(),
            cause.description()
        );
        Some(advice.into_iter().fold(problem.into(), Message::line))
    }
}

/// Whether an entry's symbols could belong to a word, as in `b2b` and `c++`, and are not the syntax
/// around one, as in `word=cat` and `1.cat`.
fn could_be_word(entry: &str) -> bool {
    entry.contains(char::is_alphabetic)
        && entry.chars().all(|c| c.is_alphanumeric() || !c.is_ascii() || "'-+#&".contains(c))
        && !entry.starts_with(['-', '•'])
}

/// Users' text for a message: quoted, harmless to a terminal, and cut short.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown: String = text.chars().take(LONGEST).collect();
    format!("\"{}{}\"", printable(&shown), if shown.len() < text.len() { "…" } else { "" })
}

/// What was skipped and how the lists were understood, in words meant for people.
#[derive(Clone, Debug, Default)]
pub struct Report {
    tally: Tally,
    /// Everything but the totals, which `tally` has.
    diagnostics: Vec<Diagnostic>,
    /// The text of the warnings among them, kept so that [`Report::warnings`] can return a slice.
    warnings: Vec<String>,
}

/// One thing that a [`Report`] has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What it is about.
    pub topic: Topic,
    /// What to tell the user.
    pub message: Message,
}

/// What a [`Diagnostic`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// How a file was understood, such as which column holds its words.
    Layout,
    /// Entries that were skipped because they are not words.
    NotWords,
    /// Entries that were skipped as expected: a header, or what an option leaves out.
    Skipped,
    /// Words that were kept, and that the user may not want.
    Kept,
    /// A sign that a list was not read as its owner meant.
    Warning,
}

impl Report {
    /// The number of entries read. Each is a word, a repeat of one, or skipped.
    pub fn entries(&self) -> u64 {
        self.tally.entries()
    }

    /// The number of entries skipped, whatever the cause.
    pub fn skipped(&self) -> u64 {
        self.tally.counts().map(|(_, count)| count).sum()
    }

    /// All that there is to say: how each file was understood, what was skipped, and warnings.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let (warnings, mut all): (Vec<_>, Vec<_>) =
            self.diagnostics.iter().cloned().partition(|one| one.topic == Topic::Warning);
        all.extend(self.tally.skipped.iter().map(|(cause, (count, example))| {
            let which = if *count == 1 && *cause > Cause::TooLong { ":" } else { ", such as" };
            let message =
                format!("skipped {count} {}{which} {example}", cause.description()).into();
            Diagnostic {
                topic: if *cause <= Cause::TooLong { Topic::NotWords } else { Topic::Skipped },
                message,
            }
        }));
        let capitals = self.tally.kept_with_capital;
        if capitals > 0 && capitals < self.tally.kept {
            let message = Message::from(format!("kept {capitals} with a capital; to drop names, "))
                .then(Advice::Enable(Setting::SkipCapitalized));
            all.push(Diagnostic { topic: Topic::Kept, message });
        }
        [all, warnings].concat()
    }

    /// Lines for a summary: the diagnostics that are not warnings.
    pub fn notes(&self) -> Vec<String> {
        let notes = self.diagnostics().into_iter().filter(|one| one.topic != Topic::Warning);
        notes.map(|note| note.message.to_string()).collect()
    }

    /// Signs that a list was not read as its owner meant, each with the way out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(super) fn note(&mut self, name: &str, note: impl Into<Message>) {
        let message = note.into().about(name, None);
        self.diagnostics.push(Diagnostic { topic: Topic::Layout, message });
    }

    pub(super) fn warn(&mut self, name: &str, warning: impl Into<Message>) {
        let message = warning.into().about(name, None);
        if self.warnings.contains(&message.to_string()) {
            return;
        }
        self.warnings.push(message.to_string());
        self.diagnostics.push(Diagnostic { topic: Topic::Warning, message });
    }

    /// Adds the tally of one list. `other_reading` is advice on another way to read it, for use if
    /// much was skipped.
    pub(super) fn add(&mut self, name: &str, tally: Tally, other_reading: Option<Message>) {
        if let Some(warning) = tally.warning(other_reading) {
            self.warn(name, warning);
        }
        self.tally.kept += tally.kept;
        self.tally.kept_with_capital += tally.kept_with_capital;
        for (cause, (count, example)) in tally.skipped {
            self.tally.skipped.entry(cause).or_insert((0, example)).0 += count;
        }
    }

    /// For a file to which the option that drops capitals does not apply.
    pub(super) fn forget_capitals(&mut self) {
        self.tally.kept_with_capital = 0;
    }

    /// Indented lines for the error that no word is left.
    pub(super) fn why_nothing_is_left(&self) -> Message {
        let mut lines: Vec<Message> =
            self.diagnostics().into_iter().map(|one| one.message).collect();
        lines.extend(self.tally.counts().filter_map(|(cause, _)| cause.way_to_keep()));
        if lines.is_empty() {
            return ": the list is empty".into();
        }
        lines.into_iter().fold(Message::default(), Message::line)
    }
}
