//! One rung of a ladder to be filled in: a word, a pattern such as `c?r?`, or `*`.

use crate::words::lettering::{BLANK, Lettering};
use crate::{Error, Result, printable};

const ANY_WORD: &str = "*";

pub(super) enum Rung {
    /// Normalised.
    Word(String),
    /// The key of each letter, or `None` for a blank.
    Pattern(Vec<Option<char>>),
    Any,
}

impl Rung {
    pub fn parse(text: &str, lettering: &Lettering) -> Result<Rung> {
        let text = lettering.normalize(text);
        if text == ANY_WORD {
            Ok(Rung::Any)
        } else if text.contains(ANY_WORD) {
            Err(Error::bad_option(format!(
                "in \"{}\", * must stand alone, for a whole word. Use ? for one letter",
                printable(&text)
            )))
        } else if text.contains(BLANK) {
            let key = |letter: Option<String>| Some(lettering.key_of_letter(&letter?));
            Ok(Rung::Pattern(lettering.read_pattern(&text).into_iter().map(key).collect()))
        } else {
            Ok(Rung::Word(text))
        }
    }

    /// Whether the word with that key fits this open rung. It is always false for a rung that is a
    /// given word.
    pub fn takes(&self, key: &str) -> bool {
        match self {
            Rung::Word(_) => false,
            Rung::Any => true,
            Rung::Pattern(letters) => {
                let mut found = key.chars();
                letters.iter().all(|wanted| {
                    found.next().is_some_and(|c| wanted.is_none_or(|wanted| wanted == c))
                }) && found.next().is_none()
            }
        }
    }
}
