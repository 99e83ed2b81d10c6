//! The alphabets that come with the compiler. Each is a file in this folder, like any other.

use std::path::Path;

use super::jobs::{Audience, explain};
use super::read::Source;
use super::report::quote;
use crate::words::alphabet_file::{ALPHABET_TOO_LARGE, MAX_ALPHABET_BYTES};
use crate::{Advice, Alphabet, Error, Message, Result, Setting};

macro_rules! files {
    ($($code:literal)*) => { [$(($code, include_str!(concat!($code, ".txt")))),*] };
}

const LANGUAGES: &[(&str, &str)] = &files!(
    "ca" "cs" "cy" "de" "el" "en" "es" "fa" "fr" "he" "hi" "hr" "hu" "it" "ko" "nl" "pt" "ru" "ta" "th" "tr" "uk"
);

impl Alphabet {
    /// The alphabet of a language, by its code or its English name: `fr`, `fr_CA` or `French`.
    pub fn for_language(language: &str) -> Result<Alphabet> {
        let code = language.split(['-', '_']).next().unwrap_or_default();
        for (known, text) in LANGUAGES {
            let name = text.lines().next().and_then(|line| line.strip_prefix("name "));
            if known.eq_ignore_ascii_case(code)
                || name.is_some_and(|name| name.eq_ignore_ascii_case(language))
            {
                return text.parse();
            }
        }
        let codes = Vec::from_iter(LANGUAGES.iter().map(|(code, _)| *code)).join(" ");
        Err(Error::bad_option(format!(
            "{} is not a known language; choose from {codes}\n  \
             A language whose letters are single characters needs none. For any other, write an alphabet",
            quote(language)
        )))
    }

    /// Reads an alphabet's file, which may be saved in any way that a word list may.
    pub fn read(path: impl AsRef<Path>) -> Result<Alphabet> {
        let (source, mut text) = (Source::open(path.as_ref())?, String::new());
        let name = source.name.clone();
        source
            .for_each_line(None, false, |_, line| {
                text.extend([line, "\n"]);
                if text.len() > MAX_ALPHABET_BYTES { Err(ALPHABET_TOO_LARGE) } else { Ok(()) }
            })
            .map_err(|stop| {
                explain(
                    stop,
                    &name,
                    Audience {
                        takes_flags: false,
                        shapes: "An alphabet is a text file with a rule on each line",
                    },
                )
            })?;
        Alphabet::parse(&name, &text)
    }
}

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

/// Watches a list that has no alphabet for signs that it needs one.
#[derive(Default)]
pub(super) struct ScriptWatch {
    entries: u64,
    /// How many entries begin in each of [`SCRIPTS`].
    in_script: [u64; SCRIPTS.len()],
    with_dotted_capital: Option<String>,
    with_joiner: Option<String>,
}

impl ScriptWatch {
    #[inline]
    pub fn see(&mut self, entry: &str, has_capital: bool) {
        self.entries += 1;
        if has_capital
            && self.with_dotted_capital.is_none()
            && (entry.contains('İ') || entry.contains("I\u{307}"))
        {
            self.with_dotted_capital = Some(quote(entry));
        }
        let Some(first @ '\u{370}'..) = entry.chars().next() else { return };
        if let Some(script) =
            SCRIPTS.iter().position(|&(from, to, ..)| (from..=to).contains(&first))
        {
            self.in_script[script] += 1;
        } else if ('\u{600}'..='\u{6ff}').contains(&first)
            && self.with_joiner.is_none()
            && entry.contains('\u{200c}')
        {
            self.with_joiner = Some(quote(entry));
        }
    }

    pub fn warning(self) -> Option<Message> {
        // An English list may well have `π`, so a few words of a script mean nothing.
        let script =
            SCRIPTS.iter().zip(self.in_script).find(|&(_, count)| 4 * count > self.entries);
        let (problem, purpose, language) =
            match (script, self.with_dotted_capital, self.with_joiner) {
                (Some((&(.., script, language), _)), ..) => (
                    format!("it is in {script}, where a character is not always a letter"),
                    "To count letters as its players do",
                    language,
                ),
                (_, Some(word), _) => {
                    (format!("the İ of {word} became two letters"), "If the list is Turkish", "tr")
                }
                (.., Some(word)) => (
                    format!("words with a joiner, such as {word}, were skipped"),
                    "If the list is Persian",
                    "fa",
                ),
                _ => return None,
            };
        Some(Message::from(problem).advise(purpose, Advice::set(Setting::Language, language)))
    }
}
