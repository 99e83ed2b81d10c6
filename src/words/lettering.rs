//! How one index turns text into letters. All code that looks up a word or counts letters goes
//! through this.
//!
//! The word map and the edge finder take a letter to be one character. Under an alphabet they
//! work on *keys*, which have one character for each letter. If the letters of a Welsh list are
//!
//! ```text
//! letter   a  ll  n  t
//! in keys  !  "   #  $
//! ```
//!
//! then `llan` is `"!#` and `tân` is `$!#`, one step apart. The letters are in order, so keys sort
//! as words do, and the first 94 take one byte. Without an alphabet a word is its own key.
//!
//! In an index by sound the letters are sounds, and a table gives each spelling its key.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::alphabet::Alphabet;
use super::normal_form::normalize_into;
use super::sounds::{self, SEPARATOR, Sounds, between_slashes};

/// The characters that keys use, in order. They are those with the shortest UTF-8 that are neither
/// spaces nor controls.
const KEY_CHARACTERS: [RangeInclusive<u32>; 4] =
    [0x21..=0x7e, 0x100..=0x7ff, 0x3001..=0xd7ff, 0x1_0000..=0x10_fffe];

/// Stands for every letter that no listed word has.
const UNKNOWN: char = char::MAX;

/// In a pattern, any one letter.
pub(crate) const BLANK: &str = "?";

/// Where a word's letters come from.
#[derive(Default)]
pub(crate) enum Rules {
    /// Each character is a letter.
    #[default]
    Plain,
    Alphabet(Alphabet),
    Sounds(Sounds),
}

#[derive(Default)]
pub(crate) struct Lettering {
    rules: Rules,
    /// Unless the rules are plain, every letter of the listed words, ascending.
    letters: Vec<String>,
    /// By code point, the key of each letter that is one character. This saves most binary
    /// searches.
    keys_of_characters: Vec<char>,
}

fn key_character(mut position: usize) -> char {
    for range in KEY_CHARACTERS {
        match position.checked_sub((range.end() - range.start()) as usize + 1) {
            Some(rest) => position = rest,
            None => return char::from_u32(range.start() + position as u32).unwrap_or(UNKNOWN),
        }
    }
    UNKNOWN
}

impl Lettering {
    /// `None` unless `letters` ascend, and are few enough for each to have a character.
    pub fn new(rules: Rules, letters: Vec<String>) -> Option<Lettering> {
        let mut keys_of_characters = Vec::new();
        for (position, letter) in letters.iter().enumerate() {
            if let Ok(c @ ..='\u{ffff}') = letter.parse::<char>() {
                keys_of_characters.resize(keys_of_characters.len().max(c as usize + 1), UNKNOWN);
                keys_of_characters[c as usize] = key_character(position);
            }
        }
        (letters.is_sorted_by(|one, other| one < other) && key_character(letters.len()) != UNKNOWN)
            .then_some(Lettering { rules, letters, keys_of_characters })
    }

    #[inline]
    pub fn alphabet(&self) -> Option<&Alphabet> {
        if let Rules::Alphabet(alphabet) = &self.rules { Some(alphabet) } else { None }
    }

    #[inline]
    pub fn sounds(&self) -> Option<&Sounds> {
        if let Rules::Sounds(sounds) = &self.rules { Some(sounds) } else { None }
    }

    /// Whether a word's key differs from its spelling, so that a word may have several spellings.
    #[inline]
    pub fn has_keys(&self) -> bool {
        !matches!(self.rules, Rules::Plain)
    }

    /// Under an alphabet, every letter of the listed words, ascending.
    pub fn known_letters(&self) -> &[String] {
        &self.letters
    }

    /// The letters that `key` stands for, end to end.
    #[cfg(feature = "compiler")]
    pub fn text_of_key(&self, key: &str) -> Option<String> {
        self.letters_of_key(key).map(|letters| letters.concat())
    }

    /// `None` if some character of `key` stands for no letter.
    pub fn letters_of_key(&self, key: &str) -> Option<Vec<&str>> {
        let letter = |c: char| {
            let before = |range: RangeInclusive<u32>| {
                u32::from(c).min(range.end() + 1).saturating_sub(*range.start())
            };
            let position = KEY_CHARACTERS.map(before).iter().sum::<u32>() as usize;
            self.letters.get(position).filter(|_| key_character(position) == c).map(String::as_str)
        };
        key.chars().map(letter).collect()
    }

    pub fn normalize(&self, text: &str) -> String {
        let mut word = String::new();
        self.normalize_into(text, &mut word);
        word
    }

    #[inline]
    pub fn normalize_into(&self, text: &str, word: &mut String) {
        match &self.rules {
            Rules::Alphabet(alphabet) => alphabet.normalize_into(text, word),
            Rules::Sounds(_) if let Some(said) = between_slashes(text) => {
                *word = self.write_pattern(&self.split_sounds(said))
            }
            _ => normalize_into(text, word),
        }
    }

    /// The sounds of a pronunciation as a user typed it, with spaces between them or not.
    fn split_sounds(&self, text: &str) -> Vec<String> {
        let keeps_stress = self.sounds().is_some_and(|sounds| sounds.keeps_stress);
        // An index keeps its sounds as they were cut when it was built, so those are taken as they stand.
        let typed = Vec::from_iter(text.split([' ', SEPARATOR]).filter(|sound| !sound.is_empty()));
        let is_known = |sound: &str| sound == BLANK || self.key_of_letter(sound) != UNKNOWN;
        if typed.iter().all(|sound| is_known(sound)) {
            return typed.into_iter().map(String::from).collect();
        }
        let spaced = sounds::split(text, true, keeps_stress, &self.letters);
        if typed.len() > 1 || spaced.iter().all(|sound| is_known(sound)) {
            return spaced;
        }
        sounds::split(text, false, keeps_stress, &self.letters)
    }

    /// Letters, of which some may be [`BLANK`], as one word: `c?ld`, or by sound `/K·?·L·D/`.
    pub fn write_pattern(&self, letters: &[impl std::borrow::Borrow<str>]) -> String {
        if self.sounds().is_some() {
            format!("/{}/", letters.join(&SEPARATOR.to_string()))
        } else {
            letters.concat()
        }
    }

    /// The letters of a normalised pattern, with `None` for each blank.
    pub fn read_pattern(&self, pattern: &str) -> Vec<Option<String>> {
        if self.sounds().is_some() && between_slashes(pattern).is_some() {
            return self
                .letters(pattern)
                .into_iter()
                .map(|sound| Some(sound).filter(|sound| sound != BLANK))
                .collect();
        }
        let known = pattern
            .split(BLANK)
            .map(|part| Vec::from_iter(self.letters(part).into_iter().map(Some)));
        Vec::from_iter(known).join(&None)
    }

    /// A normalised word as a user would type it.
    pub fn as_typed(&self, word: String) -> String {
        if self.sounds().is_some() && between_slashes(&word).is_some() {
            word.replace(SEPARATOR, " ")
        } else {
            word
        }
    }

    /// Whether a normalised word is a spelling whose sounds the index does not know. Its key is empty.
    pub fn is_unpronounced(&self, word: &str) -> bool {
        self.sounds().is_some() && self.key(word).is_empty()
    }

    /// The key of a word as a user typed it.
    pub fn key_of_typed(&self, text: &str) -> String {
        self.key(&self.normalize(text)).into_owned()
    }

    /// The key of a normalised word.
    #[inline]
    pub fn key<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if !self.has_keys() {
            return word.into();
        }
        let mut key = String::with_capacity(word.len());
        self.push_key(word, &mut key);
        key.into()
    }

    /// Appends the key of a normalised word.
    pub fn push_key(&self, word: &str, key: &mut String) {
        match &self.rules {
            Rules::Plain => key.push_str(word),
            Rules::Sounds(sounds) => match between_slashes(word) {
                Some(said) => key
                    .extend(self.split_sounds(said).iter().map(|sound| self.key_of_letter(sound))),
                None => key.push_str(sounds.key(word).unwrap_or_default()),
            },
            Rules::Alphabet(alphabet) => {
                alphabet.for_each_letter(word, |letter, _| key.push(self.key_of_letter(letter)))
            }
        }
    }

    #[inline]
    pub fn key_of_letter(&self, letter: &str) -> char {
        if !self.has_keys() {
            return letter.chars().next().unwrap_or(UNKNOWN);
        }
        match letter.parse::<char>().ok().and_then(|c| self.keys_of_characters.get(c as usize)) {
            Some(&key) => key,
            None => self
                .letters
                .binary_search_by(|known| known.as_str().cmp(letter))
                .map_or(UNKNOWN, key_character),
        }
    }

    /// The keys of the units that a user typed. If spaces or commas separate them, a unit may be
    /// several letters, as `sh` is in `s a t sh`. Otherwise each letter is one.
    pub fn keys_of_units(&self, typed: &str) -> Vec<String> {
        if self.sounds().is_some() {
            let said = between_slashes(typed).unwrap_or(typed).replace(',', " ");
            let key = |sound: &String| self.key_of_letter(sound).into();
            return self.split_sounds(&said).iter().map(key).collect();
        }
        let key = |unit: &str| self.key_of_typed(unit);
        let units = Vec::from_iter(typed.trim().split(|c: char| c == ',' || c.is_whitespace()));
        match units[..] {
            [letters] => key(letters).chars().map(String::from).collect(),
            _ => units.into_iter().map(key).filter(|key| !key.is_empty()).collect(),
        }
    }

    /// The sounds of a normalised word that no listed word has, each once.
    pub fn unknown_sounds(&self, word: &str) -> Vec<String> {
        let mut unknown = Vec::new();
        for sound in self.sounds().map_or(Vec::new(), |_| self.letters(word)) {
            if self.key_of_letter(&sound) == UNKNOWN && !unknown.contains(&sound) {
                unknown.push(sound);
            }
        }
        unknown
    }

    /// The letters of a normalised word.
    pub fn letters(&self, word: &str) -> Vec<String> {
        match &self.rules {
            Rules::Plain => word.chars().map(String::from).collect(),
            Rules::Alphabet(alphabet) => alphabet.spell(word),
            Rules::Sounds(_) => match between_slashes(word) {
                Some(said) => self.split_sounds(said),
                None => self
                    .letters_of_key(&self.key(word))
                    .into_iter()
                    .flatten()
                    .map(String::from)
                    .collect(),
            },
        }
    }

    /// The number of letters in a normalised word.
    #[inline]
    pub fn count(&self, word: &str) -> usize {
        if !self.has_keys() && word.is_ascii() {
            word.len()
        } else {
            self.key(word).chars().count()
        }
    }
}

#[cfg(all(test, feature = "compiler"))]
mod tests {
    use super::*;
    use crate::words::normal_form::fits_a_ladder;

    #[test]
    fn keys_keep_the_order_of_any_number_of_letters_and_read_back() {
        let letters: Vec<String> = ('\u{20000}'..).take(50_000).map(String::from).collect();
        let lettering =
            Lettering::new(Rules::Alphabet("".parse().unwrap()), letters.clone()).unwrap();
        let keys: Vec<_> = letters.iter().map(|letter| lettering.key(letter)).collect();
        assert!(keys.is_sorted_by(|one, other| one < other));
        for (letter, key) in letters.iter().zip(&keys) {
            assert!(fits_a_ladder(key) && lettering.text_of_key(key).as_ref() == Some(letter));
        }
        assert_eq!(lettering.text_of_key(&lettering.key("a")), None);
    }
}
