//! The graphemes of phonics, which are the letters of the index `phonics`.
//!
//! That is an ordinary index by sound. The "sounds" of `cape` are `c a_e p`, and those of `his` are
//! `h i s=is`, where `s=is` is the `s` that is heard in `is`.

use once_cell::race::OnceBox;
use serde::Serialize;

use super::lettering::Lettering;
use crate::{Error, Index, Result, normalize, printable};

const TABLE: &str = include_str!("../../dictionaries/phonics/graphemes.tsv");

/// A way to write one sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grapheme {
    /// Its letters, such as `sh` or `a_e`. Unless its sound is the one taught first, `=` and its key word follow.
    pub name: &'static str,
    /// A word that has it.
    pub key_word: &'static str,
    /// Its sound as a teacher writes it, such as `k` for `ck`.
    pub sound: &'static str,
    /// When it is usually taught, counting from 1.
    pub stage: u8,
}

impl Grapheme {
    /// Every grapheme of the index `phonics`, in a usual teaching order.
    pub fn all() -> impl Iterator<Item = Grapheme> {
        static ALL: OnceBox<Vec<Grapheme>> = OnceBox::new();
        let read = |line: &'static str| {
            let mut cells = line.split('\t');
            let stage = cells.next()?.parse().ok()?;
            Some(Grapheme {
                stage,
                name: cells.next()?,
                key_word: cells.next()?,
                sound: cells.next()?,
            })
        };
        ALL.get_or_init(|| Box::new(TABLE.lines().filter_map(read).collect())).iter().copied()
    }

    pub(crate) fn named(name: &str) -> Option<Grapheme> {
        Grapheme::all().find(|grapheme| grapheme.name == name)
    }

    /// Its name, without any key word.
    pub(crate) fn letters(&self) -> &'static str {
        self.name.split('=').next().unwrap_or_default()
    }
}

impl Lettering {
    /// Whether the letters are graphemes. An index by sound could have `k a t` by chance, but not `a_e` or `s=is`.
    pub fn is_phonics(&self) -> bool {
        let letters = self.known_letters();
        self.sounds().is_some()
            && letters.iter().any(|letter| letter.contains(['_', '=']))
            && letters.iter().all(|letter| Grapheme::named(letter).is_some())
    }
}

impl Index {
    /// The keys of the units that a user typed, as in `s a t sh`. In phonics, each must be a grapheme.
    pub(crate) fn keys_of_units(&self, typed: &str) -> Result<Vec<String>> {
        let lettering = self.lettering();
        if !lettering.is_phonics() {
            return Ok(lettering.keys_of_units(typed));
        }
        let typed = normalize(typed);
        let mut names = Vec::from_iter(
            typed.split([' ', '\t', '\n', ',', ';']).filter(|name| !name.is_empty()),
        );
        // As in any index, letters may be run together: `satpin`.
        if let [run] = names[..]
            && run.len() > 4
            && run.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            names = run.split_inclusive(|_| true).collect();
        }
        let key = |name| Ok(lettering.key_of_letter(self.grapheme(name)?.name).into());
        names.into_iter().map(key).collect()
    }

    /// Reads `sh`, `a_e` or `a-e`. After `=` may come any listed word that has the grapheme, as in `oo=look`.
    fn grapheme(&self, typed: &str) -> Result<Grapheme> {
        let name = typed.replace('-', "_");
        let by_key_word = || {
            let (letters, word) = name.split_once('=')?;
            let of_word = self.spell(word).into_iter().filter_map(|name| Grapheme::named(&name));
            let with_key_word = Grapheme::all().filter(|grapheme| grapheme.key_word == word);
            with_key_word.chain(of_word).find(|grapheme| grapheme.letters() == letters)
        };
        Grapheme::named(&name).or_else(by_key_word).ok_or_else(|| {
            let known = Vec::from_iter(Grapheme::all().map(|grapheme| grapheme.name)).join(" ");
            Error::bad_option(format!(
                "\"{}\" is not a grapheme\n  Put spaces between them, and choose from: {known}",
                printable(typed)
            ))
        })
    }

    /// The graphemes of `word`, in an index of phonics.
    pub(crate) fn graphemes_of(&self, word: &str) -> Vec<Grapheme> {
        self.spell(word).iter().filter_map(|name| Grapheme::named(name)).collect()
    }
}
