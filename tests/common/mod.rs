//! What several test targets need.

#![allow(dead_code, reason = "each target uses a part")]

pub mod commands;
pub mod disguise;
pub mod forge;
pub mod model;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use word_ladder::compiler::{CompileOptions, Frequencies, WordList, compile};
use word_ladder::{Index, Moves};

use model::Model;

/// The README's example. `hit` is not among them.
pub const EXAMPLE: [&str; 6] = ["hot", "dot", "dog", "lot", "log", "cog"];

pub fn build_with(words: &[impl AsRef<str>], set: impl FnOnce(&mut CompileOptions)) -> Index {
    let mut options = CompileOptions::default();
    set(&mut options);
    compile(WordList::from_words(words).unwrap(), &options).unwrap()
}

/// The index with tables, and the one without.
pub fn both(words: &[impl AsRef<str>]) -> [Index; 2] {
    [u64::MAX, 0].map(|budget| build_with(words, |options| options.table_budget = budget))
}

/// Every string of `len` of those letters, in order.
pub fn all_strings(letters: &str, len: usize) -> Vec<String> {
    (0..len).fold(vec![String::new()], |words, _| {
        words.iter().flat_map(|word| letters.chars().map(move |c| format!("{word}{c}"))).collect()
    })
}

/// The `n`th of many letters that have no case.
pub fn letter(n: usize) -> char {
    char::from_u32(0x4e00 + n as u32).unwrap()
}

/// Words that form one chain, in its order.
pub fn chain(len: usize) -> Vec<String> {
    (0..len).map(|n| [letter(n / 2), letter(n.div_ceil(2))].iter().collect()).collect()
}

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn word(&mut self, letters: &[char], len: usize) -> String {
        (0..len).map(|_| *self.pick(letters)).collect()
    }
}

/// A random list, as a plain model and as indexes with all, some and no tables.
pub struct Case {
    pub model: Model,
    pub indexes: [Index; 3],
    pub random: Random,
    pub counts: Vec<(String, u64)>,
    /// None, until [`Case::with_everyday_words`].
    pub accept_only: Vec<String>,
    letters: Vec<char>,
}

impl Case {
    /// The seed cycles through every set of moves, and alphabets of one to four bytes a letter.
    pub fn new(seed: u64) -> Case {
        let mut random = Random::new(seed);
        let names = ["change", "add-remove", "anagram"].into_iter().enumerate();
        let names: Vec<_> =
            names.filter(|(bit, _)| (seed % 7 + 1) >> bit & 1 == 1).map(|(_, n)| n).collect();
        let moves: Moves = match seed % 11 {
            9 => Moves::TWO_LETTERS,
            2 | 6 => names.join(",").parse::<Moves>().unwrap() | Moves::TWO_LETTERS,
            _ => names.join(",").parse().unwrap(),
        };
        let letters: Vec<char> = ["abcd", "aéèz", "bяю語𐐨"][seed as usize % 3].chars().collect();

        let mut words = Vec::new();
        for _ in 0..10 + random.below(if seed.is_multiple_of(5) { 700 } else { 120 }) {
            let len = *random.pick(&[1, 2, 3, 3, 4, 4, 4, 5, 5]);
            words.push(random.word(&letters, len));
        }
        let mut counts = vec![(words[0].clone(), 3), ("unlisted".into(), 99)];
        counts.extend(
            (0..words.len()).map(|_| (random.pick(&words).clone(), random.below(6) as u64)),
        );

        let indexes = [u64::MAX, 60, 0].map(|budget| {
            build_with(&words, |options| {
                (options.moves, options.table_budget) = (moves, budget);
                options.frequencies = Some(Frequencies::from_counts(counts.iter().cloned()));
            })
        });
        Case {
            model: Model::new(words, moves).with_counts(&counts),
            indexes,
            random,
            counts,
            accept_only: Vec::new(),
            letters,
        }
    }

    /// The same words, with counts from very common to very rare, and with some accept-only.
    pub fn with_everyday_words(mut self) -> Case {
        let (model, random) = (&self.model, &mut self.random);
        let counted = Vec::from_iter(model.words.iter().filter(|_| random.below(8) > 0));
        let count = |word: &String| {
            (
                word.clone(),
                *random.pick(&[0, 10, 300, 1000, 1000, 3000, 10_000, 10_000, 90_000, 90_000]),
            )
        };
        self.counts = counted.into_iter().map(count).collect();
        let listed: u64 = self.counts.iter().map(|(_, count)| count).sum();
        self.counts.push(("unlisted".into(), 1_000_000_000 - listed));
        self.accept_only = model.words.iter().filter(|_| random.below(10) == 0).cloned().collect();
        self.indexes = [u64::MAX, 60, 0].map(|budget| {
            build_with(&model.words, |options| {
                (options.moves, options.table_budget) = (model.moves, budget);
                options.frequencies = Some(Frequencies::from_counts(self.counts.iter().cloned()));
                options.accept_only.clone_from(&self.accept_only);
            })
        });
        self
    }

    /// After [`Case::with_everyday_words`], whose counts add up to a billion.
    pub fn zipf(&self, word: &str) -> Option<f64> {
        self.counts
            .iter()
            .find(|(known, count)| known == word && *count > 0)
            .map(|(_, count)| (*count as f64).log10())
    }

    /// In hundredths, as the manual gives it.
    pub fn cost(&self, word: &str) -> u64 {
        self.zipf(word)
            .map_or(2600, |zipf| (100.0 + 150.0 * (4.0 - zipf).max(0.0).powi(2)).round() as u64)
    }

    /// Usually a listed word, and otherwise one that may not be, or may have a foreign letter.
    pub fn word(&mut self) -> String {
        let len = 1 + self.random.below(5);
        match self.random.below(8) {
            0 => self.random.word(&self.letters, len),
            1 => self.random.word(&self.letters, len - 1) + "ø",
            _ => self.random.pick(&self.model.words).clone(),
        }
    }

    /// Two words, more often than not of one length.
    pub fn pair(&mut self) -> (String, String) {
        let from = self.word();
        let mut to = self.word();
        for _ in 0..6 {
            if to.chars().count() != from.chars().count() {
                to = self.word();
            }
        }
        (from, to)
    }
}
