//! Signs that a list needs an alphabet, because a character is not what its players call a letter.

use crate::files::report::quote;
use crate::{Advice, Message, Setting};

/// Scripts in which a character is not what a player calls a letter, each with the language whose
/// rules suit it. The other Indic scripts take graphemes just as Hindi does.
const SCRIPTS: [(char, char, &str, &str); 7] = [
    ('\u{370}', '\u{3ff}', "Greek", "el"),
    ('\u{590}', '\u{5ff}', "Hebrew", "he"),
    ('\u{b80}', '\u{bff}', "Tamil", "ta"),
    ('\u{900}', '\u{dff}', "an Indic script", "hi"),
    ('\u{e00}', '\u{e7f}', "Thai", "th"),
    ('\u{1100}', '\u{11ff}', "Hangul", "ko"),
    ('\u{ac00}', '\u{d7a3}', "Hangul", "ko"),
];

/// Watches a list that has no alphabet.
#[derive(Default)]
pub(crate) struct ScriptWatch {
    entries: u64,
    /// How many entries begin in each of [`SCRIPTS`].
    in_script: [u64; SCRIPTS.len()],
    /// How many have Turkish's `İ`, and how many Persian's joiner, each with an example.
    with_dotted_capital: (u64, String),
    with_joiner: (u64, String),
}

impl ScriptWatch {
    #[inline]
    pub fn see(&mut self, entry: &str, has_capital: bool) {
        let count = |(count, example): &mut (u64, String)| {
            *count += 1;
            if example.is_empty() {
                *example = quote(entry);
            }
        };
        self.entries += 1;
        if has_capital && !entry.is_ascii() && (entry.contains('İ') || entry.contains("I\u{307}"))
        {
            count(&mut self.with_dotted_capital);
        }
        let Some(first @ '\u{370}'..) = entry.chars().next() else { return };
        if let Some(script) =
            SCRIPTS.iter().position(|&(from, to, ..)| (from..=to).contains(&first))
        {
            self.in_script[script] += 1;
        } else if ('\u{600}'..='\u{6ff}').contains(&first) && entry.contains('\u{200c}') {
            count(&mut self.with_joiner);
        }
    }

    /// Why the list cannot be read without an alphabet, if it cannot.
    pub fn refusal(self) -> Option<Message> {
        // An English list may well have `π` or `İzmir`, so a few such words mean nothing.
        let script =
            SCRIPTS.iter().zip(self.in_script).find(|&(_, count)| 4 * count > self.entries);
        let common =
            |(count, example): (u64, String)| (100 * count > self.entries).then_some(example);
        let (problem, purpose, language) =
            match (script, common(self.with_dotted_capital), common(self.with_joiner)) {
                (Some((&(.., script, language), _)), ..) => (
                    format!("it is in {script}, where a character is not always a letter"),
                    "To count letters as its players do",
                    language,
                ),
                (_, Some(word), _) => (
                    format!("the İ of {word} would become two letters"),
                    "If the list is Turkish",
                    "tr",
                ),
                (.., Some(word)) => (
                    format!("words with a joiner, such as {word}, would be skipped"),
                    "If the list is Persian",
                    "fa",
                ),
                _ => return None,
            };
        let message = Message::from(problem)
            .coded("needs_language")
            .advise(purpose, Advice::set(Setting::Language, language));
        Some(message.advise("To count characters", Advice::set(Setting::Language, "none")))
    }
}
