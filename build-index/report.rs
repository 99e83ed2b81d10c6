//! What reading found that the user should know.

use crate::{Advice, Message, Setting, printable};

/// Why an entry was skipped, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    Undecodable,
    Phrase,
    Invisible,
    Symbols,
    TooLong,
    Capitalized,
    OtherLength,
    Excluded,
}

impl Cause {
    const ALL: [Cause; 8] = {
        use Cause::*;
        [Undecodable, Phrase, Invisible, Symbols, TooLong, Capitalized, OtherLength, Excluded]
    };

    fn description(self) -> &'static str {
        match self {
            Cause::Undecodable => "with characters that could not be decoded",
            Cause::Phrase => "with spaces",
            Cause::Invisible => "with invisible characters",
            Cause::Symbols => "with digits or punctuation",
            Cause::TooLong => "over 255 bytes",
            Cause::Capitalized => "with a capital",
            Cause::OtherLength => "of other lengths",
            Cause::Excluded => "excluded",
        }
    }

    fn advice(self) -> Message {
        use {Advice::*, Setting::*};
        let (purpose, advice) = match self {
            Cause::Undecodable | Cause::Invisible => {
                ("If the list has another encoding", Advice::set(Encoding, "NAME"))
            }
            Cause::Phrase => ("To take every word of a line", Enable(Split)),
            Cause::Symbols => ("To treat digits and punctuation as letters", Enable(KeepSymbols)),
            Cause::TooLong => return "A word may have at most 255 bytes".into(),
            Cause::Capitalized => ("To keep entries with a capital", Remove(SkipCapitalized)),
            Cause::OtherLength => ("To keep other lengths", Change(Letters)),
            Cause::Excluded => ("To keep excluded words", Remove(Exclude)),
        };
        Message::from(purpose).then(", ").then(advice)
    }

    fn was_asked_for(self) -> bool {
        self >= Cause::Capitalized
    }
}

/// Counts of entries.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    kept: u64,
    kept_with_capital: u64,
    /// By cause, how many and the first.
    skipped: [(u64, String); Cause::ALL.len()],
}

impl Tally {
    #[inline]
    pub fn keep(&mut self, has_capital: bool) {
        self.kept += 1;
        self.kept_with_capital += u64::from(has_capital);
    }

    pub fn skip(&mut self, cause: Cause, entry: &str) {
        let (count, example) = &mut self.skipped[cause as usize];
        if *count == 0 {
            *example = quote(entry.trim());
        }
        *count += 1;
    }

    fn counts(&self) -> impl Iterator<Item = (Cause, u64)> + Clone + use<> {
        let counts = Cause::ALL.map(|cause| (cause, self.skipped[cause as usize].0));
        counts.into_iter().filter(|&(_, count)| count > 0)
    }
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
    /// The warnings among them, as [`Report::warnings`] lends them.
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
    /// Entries that were skipped for one cause.
    Skipped,
    /// Words that were kept, and that the user may not want.
    Kept,
    /// A sign that a list was not read as its owner meant.
    Warning,
}

impl Report {
    /// The number of entries skipped, whatever the cause.
    pub fn skipped(&self) -> u64 {
        self.tally.counts().map(|(_, count)| count).sum()
    }

    /// All that there is to say: how each file was understood, what was skipped, and warnings.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let (warnings, mut all): (Vec<_>, Vec<_>) =
            self.diagnostics.iter().cloned().partition(|one| one.topic == Topic::Warning);
        all.extend(self.tally.counts().map(|(cause, count)| {
            let (description, example) =
                (cause.description(), &self.tally.skipped[cause as usize].1);
            let message = format!("skipped {count} {description}, such as {example}").into();
            Diagnostic { topic: Topic::Skipped, message }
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
        self.warnings.push(message.to_string());
        self.diagnostics.push(Diagnostic { topic: Topic::Warning, message });
    }

    /// Takes in the counts of one list. `takes_flags` is whether the reading flags apply to it.
    pub(super) fn add(&mut self, name: &str, tally: Tally, takes_flags: bool) {
        let unwanted = tally.counts().filter(|(cause, _)| !cause.was_asked_for());
        let skipped: u64 = unwanted.clone().map(|(_, count)| count).sum();
        let entries = tally.kept + tally.counts().map(|(_, count)| count).sum::<u64>();
        let main_cause = unwanted.clone().max_by_key(|&(_, count)| count);
        let worry = main_cause.filter(|_| 2 * skipped > entries);
        let worry = worry.or(unwanted.clone().find(|&(cause, _)| cause == Cause::Undecodable));
        if let Some((cause, count)) = worry {
            let advice = match takes_flags || cause == Cause::Symbols {
                true => cause.advice(),
                false => "Save it as UTF-8, with one word a line".into(),
            };
            let description = cause.description();
            let problem =
                format!("skipped {skipped} of {entries} entries, {count} of them {description}");
            self.warn(name, Message::from(problem).line(advice));
        }

        self.tally.kept += tally.kept;
        self.tally.kept_with_capital += tally.kept_with_capital;
        for (total, (count, example)) in self.tally.skipped.iter_mut().zip(tally.skipped) {
            *total = (
                total.0 + count,
                if total.0 == 0 { example } else { std::mem::take(&mut total.1) },
            );
        }
    }

    /// Indented lines for the error that no word is left.
    pub(super) fn why_nothing_is_left(&self) -> Message {
        let asked_for = self.tally.counts().filter(|(cause, _)| cause.was_asked_for());
        let mut lines: Vec<Message> =
            self.diagnostics().into_iter().map(|one| one.message).collect();
        lines.extend(asked_for.map(|(cause, _)| cause.advice()));
        if lines.is_empty() {
            return ": the list is empty".into();
        }
        lines.into_iter().fold(Message::default(), Message::line)
    }
}
