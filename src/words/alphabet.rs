//! What a letter is in some language.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;
use unicode_segmentation::UnicodeSegmentation;

use super::normal_form::{normalize, normalize_into};

/// The rules that say what a letter is. They come from a small text file, which
/// `docs/reference/languages.md` describes, and an index carries the one that it was built with.
///
/// ```
/// let welsh: word_ladder::Alphabet = "letter ll ch\nignore U+0300-U+036F".parse()?;
/// assert_eq!(welsh.spell("Llân"), ["ll", "a", "n"]);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Alphabet(pub(super) Arc<Rules>);

#[derive(Debug, Default)]
pub(super) struct Rules {
    /// The file, as it was written.
    pub text: String,
    pub name: String,
    pub unit: Unit,
    /// Capitals whose lower case is not Unicode's default.
    pub lower_case: Vec<(char, char)>,
    pub ignored: Vec<RangeInclusive<char>>,
    /// By first character, and longest first.
    pub spellings: BTreeMap<char, Vec<Spelling>>,
    /// Which of the first 128 characters begin a spelling, a bit each.
    pub ascii_starts: u128,
    /// The characters that occur in `spellings`. They keep their accents until the spellings have
    /// been tried.
    pub protected: BTreeSet<char>,
    /// Whether `ignore` would otherwise remove any of those characters, or one of their accents.
    pub has_protected_accents: bool,
}

/// How text is cut into letters where no rule applies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Unit {
    #[default]
    Character,
    Grapheme,
    /// A character, once Hangul syllables have been taken apart.
    Jamo,
}

/// Some text, and the letter or letters that it stands for.
#[derive(Debug)]
pub(super) struct Spelling {
    pub text: String,
    pub letters: Vec<String>,
}

impl Alphabet {
    /// The name that its file gives it, or the empty string.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its file.
    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// The letters of `word`.
    pub fn spell(&self, word: &str) -> Vec<String> {
        let (mut normal, mut letters) = (String::new(), Vec::new());
        self.normalize_into(word, &mut normal);
        self.for_each_letter(&normal, |letter, _| letters.push(letter.into()));
        letters
    }

    /// The letters that its `letter` lines name.
    #[cfg(feature = "compiler")]
    pub(crate) fn named_letters(&self) -> Vec<&str> {
        let spellings = self.0.spellings.values().flatten();
        spellings.filter(|one| one.letters.len() == 1).map(|one| one.text.as_str()).collect()
    }

    /// The normal form, with this alphabet's own lower case.
    #[inline]
    pub(crate) fn normalize_into(&self, text: &str, word: &mut String) {
        if self.0.lower_case.is_empty() {
            normalize_into(text, word)
        } else {
            *word = self.0.lower(text)
        }
    }

    /// Calls `visit` on each letter of a normalised word, and says whether a rule named it.
    #[inline]
    pub(crate) fn for_each_letter(&self, word: &str, mut visit: impl FnMut(&str, bool)) {
        let rules = &*self.0;
        let word = rules.without_ignored(word, |c| rules.protected.contains(&c));
        let mut rest = &*word;
        while let Some(first) = rest.chars().next() {
            let len = match rules.longest_spelling(first, rest) {
                Some(spelling) => {
                    spelling.letters.iter().for_each(|letter| visit(letter, true));
                    spelling.text.len()
                }
                None => {
                    let unit = rules.first_unit(rest);
                    if !rules.has_protected_accents {
                        visit(unit, false);
                    } else if let bare = rules.without_ignored(unit, |_| false)
                        && !bare.is_empty()
                    {
                        // No spelling matched here, so the accents that were kept for one are
                        // removed after all.
                        visit(&bare, false);
                    }
                    unit.len()
                }
            };
            rest = &rest[len..];
        }
    }

    /// Whether `c` may be left out of a word's letters: it is ignored, or its base character is.
    pub(crate) fn ignores(&self, c: char) -> bool {
        let mut base = None;
        decompose_canonical(c, |part| base = base.or(Some(part)));
        self.0.is_ignored(c) || base.is_some_and(|base| self.0.is_ignored(base))
    }
}

impl Rules {
    pub fn lower(&self, text: &str) -> String {
        let own = |c| self.lower_case.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
        normalize(&String::from_iter(text.nfc().map(own)))
    }

    #[inline]
    fn is_ignored(&self, c: char) -> bool {
        self.ignored.iter().any(|range| range.contains(&c))
    }

    /// `word` without its ignored characters and accents, except in characters for which
    /// `keeps_whole` is true. For jamo, Hangul syllables are decomposed too.
    #[inline]
    pub fn without_ignored<'a>(
        &self,
        word: &'a str,
        keeps_whole: impl Fn(char) -> bool,
    ) -> Cow<'a, str> {
        let ignores_ascii = self.ignored.iter().any(|range| range.start().is_ascii());
        if (self.ignored.is_empty() && self.unit != Unit::Jamo)
            || (word.is_ascii() && !ignores_ascii)
        {
            return word.into();
        }
        let mut bare = String::with_capacity(word.len());
        for c in word.chars() {
            if (c.is_ascii() && !ignores_ascii) || keeps_whole(c) {
                bare.push(c);
                continue;
            }
            let (start, mut lost_any) = (bare.len(), self.is_ignored(c));
            if !lost_any {
                decompose_canonical(c, |part| {
                    if self.is_ignored(part) { lost_any = true } else { bare.push(part) }
                });
            }
            if self.unit == Unit::Jamo && ('가'..='힣').contains(&c) {
                continue;
            } else if !lost_any {
                bare.truncate(start);
                bare.push(c);
            } else if bare[start..].chars().nth(1).is_some() {
                let parts = bare.split_off(start);
                bare.extend(parts.nfc());
            }
        }
        bare.into()
    }

    #[inline]
    fn first_unit<'a>(&self, text: &'a str) -> &'a str {
        match self.unit {
            Unit::Grapheme => text.graphemes(true).next().unwrap_or(text),
            Unit::Character | Unit::Jamo => &text[..text.ceil_char_boundary(1)],
        }
    }

    /// The longest spelling with which `text` begins, if it ends where a unit does.
    #[inline]
    fn longest_spelling(&self, first: char, text: &str) -> Option<&Spelling> {
        if first.is_ascii() && self.ascii_starts >> first as u32 & 1 == 0 {
            return None;
        }
        let ends_a_unit = |len: usize| {
            self.unit != Unit::Grapheme
                || len == text.len()
                || text.grapheme_indices(true).any(|(at, _)| at == len)
        };
        let mut candidates = self.spellings.get(&first)?.iter();
        candidates
            .find(|spelling| text.starts_with(&spelling.text) && ends_a_unit(spelling.text.len()))
    }
}
