//! The words of an index, each with its key and its spelling.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Pronunciations;
use super::words::Words;
use crate::format::Ordinal;
use crate::words::lettering::{Lettering, Rules};
use crate::words::normal_form::MAX_WORD_BYTES;
use crate::words::sounds::Sounds;
use crate::{Alphabet, Limit, Result};

pub(super) struct Vocabulary {
    pub lettering: Lettering,
    /// Sorted and distinct.
    pub keys: Words,
    /// By ordinal. `None` without an alphabet, where each word is its own key.
    spellings: Option<Words>,
}

/// How many words a thread takes at a time.
const CHUNK: usize = 4096;

fn chunks(words: &Words) -> impl IndexedParallelIterator<Item = impl Iterator<Item = &str>> {
    (0..words.len()).into_par_iter().step_by(CHUNK).map(move |first| {
        (first..words.len().min(first + CHUNK)).map(move |word| words.get(word as Ordinal))
    })
}

impl Vocabulary {
    pub fn without_alphabet(words: Words) -> Vocabulary {
        Vocabulary { lettering: Lettering::default(), keys: words, spellings: None }
    }

    pub fn with_alphabet<Rarity: Ord>(
        listed: &Words,
        alphabet: Alphabet,
        rarity: impl Fn(&str) -> Rarity,
    ) -> Result<Vocabulary> {
        let letters = distinct_letters(listed, &alphabet);
        Vocabulary::new(
            listed,
            Lettering::new(Rules::Alphabet(alphabet), letters).ok_or(Limit::Letters)?,
            rarity,
        )
    }

    /// Every one of the `listed` spellings has a pronunciation.
    pub fn by_sound<Rarity: Ord>(
        listed: &Words,
        pronunciations: &Pronunciations,
        rarity: impl Fn(&str) -> Rarity,
    ) -> Result<Vocabulary> {
        let distinct = FxHashSet::from_iter(listed.iter().flat_map(|word| pronunciations.of(word)));
        let sounds = Vec::from_iter(BTreeSet::from_iter(distinct).into_iter().map(String::from));
        let with_table = |table| {
            let rules =
                Rules::Sounds(Sounds { keeps_stress: pronunciations.keeps_stress(), table });
            Lettering::new(rules, sounds.clone()).ok_or(Limit::Letters)
        };
        let (numbering, mut table) = (with_table(String::new())?, String::new());
        for word in listed.iter() {
            table.extend([word, "\t"]);
            table.extend(pronunciations.of(word).map(|sound| numbering.key_of_letter(sound)));
            table.push('\n');
        }
        Vocabulary::new(listed, with_table(table)?, rarity)
    }

    /// Merges the `listed` spellings that have the same letters into one word. The spelling that is
    /// kept is the commonest by `rarity`, or else the first.
    fn new<Rarity: Ord>(
        listed: &Words,
        lettering: Lettering,
        rarity: impl Fn(&str) -> Rarity,
    ) -> Result<Vocabulary> {
        let keyed: Vec<Words> = chunks(listed)
            .map(|chunk| {
                let (mut keys, mut key) = (Words::default(), String::new());
                for word in chunk {
                    key.clear();
                    lettering.push_key(word, &mut key);
                    keys.push(&key);
                }
                keys
            })
            .collect();
        let mut order: Vec<(&str, &str)> =
            keyed.iter().flat_map(Words::iter).zip(listed.iter()).collect();
        order.par_sort_by_key(|&(key, _)| key);

        let (mut keys, mut spellings) = (Words::default(), Words::default());
        for alike in order.chunk_by(|one, other| one.0 == other.0) {
            let (key, spelling) = match alike {
                [only] => *only,
                _ => *alike
                    .iter()
                    .min_by_key(|(_, spelling)| rarity(spelling))
                    .expect("a chunk is not empty"),
            };
            if key.len() > MAX_WORD_BYTES {
                return Err(Limit::WordBytes.into());
            }
            keys.push(key);
            spellings.push(spelling);
        }
        Ok(Vocabulary { lettering, keys, spellings: Some(spellings) })
    }

    /// The words as they are printed, by ordinal.
    pub fn spellings(&self) -> &Words {
        self.spellings.as_ref().unwrap_or(&self.keys)
    }

    /// The ordinal of a word as a user typed it, if it is listed.
    pub fn find(&self, text: &str) -> Option<Ordinal> {
        self.keys.position(&self.lettering.key_of_typed(text))
    }

    /// [`Vocabulary::find`], but by sound only for the spelling that is printed. What is said of
    /// `butt` does not hold for `but`.
    pub fn find_printed(&self, text: &str) -> Option<Ordinal> {
        self.find(text).filter(|&ordinal| {
            self.lettering.sounds().is_none()
                || self.spellings().get(ordinal) == self.lettering.normalize(text)
        })
    }
}

fn distinct_letters(words: &Words, alphabet: &Alphabet) -> Vec<String> {
    let of_chunk = chunks(words).map(|chunk| {
        // Nearly every letter is one byte, and a bit is quicker than a set.
        let (mut ascii, mut others) = (0u128, BTreeSet::new());
        chunk.for_each(|word| {
            alphabet.for_each_letter(word, |letter, _| match letter.as_bytes() {
                [byte] => ascii |= 1 << byte,
                _ if others.contains(letter) => {}
                _ => _ = others.insert(letter.to_owned()),
            })
        });
        others.extend(
            (0..128u8)
                .filter(|byte| ascii >> byte & 1 == 1)
                .map(|byte| char::from(byte).to_string()),
        );
        others
    });
    of_chunk.flatten().collect::<BTreeSet<_>>().into_iter().collect()
}
