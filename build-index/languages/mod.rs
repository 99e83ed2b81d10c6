//! The alphabets that come with the compiler. Each is a file in this folder, like any other.

use std::path::Path;

use crate::files::{Lines, Purpose, Source, quote};
use crate::words::alphabet_file::MAX_ALPHABET_BYTES;
use crate::{Alphabet, Error, Limit, Result};

macro_rules! files {
    ($($code:literal)*) => { [$(($code, include_str!(concat!($code, ".txt")))),*] };
}

const LANGUAGES: &[(&str, &str)] = &files!(
    "ca" "cs" "cy" "de" "el" "en" "es" "fa" "fr" "he" "hi" "hr" "hu" "it" "ko" "nl" "pt" "ru" "ta" "th" "tr" "uk"
);

impl Alphabet {
    /// The alphabet of a language, by its code or its English name: `fr`, `fr_CA` or `French`.
    ///
    /// # Errors
    /// If there is no alphabet for that language.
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
    ///
    /// # Errors
    /// If the file cannot be read, or is no alphabet.
    pub fn read(path: impl AsRef<Path>) -> Result<Alphabet> {
        Alphabet::from_source(Source::open(path)?)
    }

    pub(super) fn from_source(source: Source) -> Result<Alphabet> {
        let name = source.name.clone();
        let lines = Lines::new(source, None, Purpose::OptionOfBuild, false);
        let mut text = lines.into_text(MAX_ALPHABET_BYTES, Limit::Alphabet)?;
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Alphabet::parse(&name, &text)
    }
}
