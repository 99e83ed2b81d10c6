//! A random alphabet in which to write a [`Case`], so that its plain model still knows the answers.

use std::collections::HashMap;

use word_ladder::compiler::{CompileOptions, Frequencies, ListOptions, WordList, compile};
use word_ladder::{Index, normalize};

use super::{Case, Random};

/// Letters in order, each with its spellings and the rule that it needs. No two run together.
const LATIN: [(&[&str], &str); 9] = [
    (&["'", "’"], "same ' ’"),
    (&["a", "á", "A\u{300}", "a-"], ""),
    (&["ch", "CH", "çh"], "letter ch"),
    (&["dzs", "q"], "same dzs q"),
    (&["e", "Ê"], ""),
    (&["l·l"], "letter l·l"),
    (&["ñ", "N\u{303}"], "letter ñ"),
    (&["ı", "I"], "lower I ı"),
    (&["σ", "ς"], "same σ ς"),
];
const CLUSTERS: [(&[&str], &str); 7] = [
    (&["क"], ""),
    (&["का"], ""),
    (&["कि"], ""),
    (&["क्ष"], ""),
    (&["ख", "ग"], "same ख ग"),
    (&["ก"], ""),
    (&["กั"], ""),
];

pub struct Disguise {
    /// For each letter of the model, the ways to write it.
    spellings: HashMap<char, &'static [&'static str]>,
    /// Two letters that `œ` stands for, if it does.
    ligature: Option<String>,
    /// Every spelling given out, normalised, and the model's word for it.
    originals: HashMap<String, String>,
    random: Random,
    /// With tables, and without.
    pub indexes: Vec<Index>,
}

impl Disguise {
    /// The model's letters keep their order, so the first ladder is still the first.
    pub fn new(case: &Case, seed: u64) -> Disguise {
        let (mut random, is_latin) = (Random::new(seed), seed % 4 != 3);
        let mut letters = [&case.letters[..], &['ø']].concat();
        letters.sort_unstable();
        let mut chosen = if is_latin { LATIN.to_vec() } else { CLUSTERS.to_vec() };
        while chosen.len() > letters.len() {
            chosen.remove(random.below(chosen.len()));
        }
        let mut rules = Vec::from_iter(chosen.iter().map(|(_, rule)| rule.to_string()));
        rules.push(if is_latin {
            format!("ignore - U+0300-U+036F\nexpand œ {} {}", chosen[0].0[0], chosen[2].0[0])
        } else {
            "split graphemes".into()
        });
        let mut disguise = Disguise {
            ligature: is_latin.then(|| String::from_iter([letters[0], letters[2]])),
            spellings: letters.into_iter().zip(chosen.iter().map(|letter| letter.0)).collect(),
            originals: HashMap::new(),
            random,
            indexes: Vec::new(),
        };

        let mut reading = ListOptions::default();
        reading.alphabet = Some(rules.join("\n").parse().unwrap());
        let listed = Vec::from_iter(
            case.model.words.iter().chain(&case.model.words).map(|word| disguise.write(word)),
        );
        let counts =
            Vec::from_iter(case.counts.iter().map(|(word, count)| (disguise.write(word), *count)));
        let accept_only = disguise.write_all(&case.accept_only);
        for budget in [u64::MAX, 0] {
            let (mut list, mut options) =
                (WordList::new(reading.clone()).unwrap(), CompileOptions::default());
            list.add_words(&listed).unwrap();
            (options.moves, options.table_budget) = (case.model.moves, budget);
            options.accept_only.clone_from(&accept_only);
            options.frequencies = Some(Frequencies::from_counts(counts.clone()));
            disguise.indexes.push(compile(list, &options).unwrap());
        }
        disguise
    }

    /// One of the ways to write a word of the model. A pattern's `?` and `*` stay as they are.
    pub fn write(&mut self, word: &str) -> String {
        let short = match &self.ligature {
            Some(pair) if self.random.below(2) == 0 => word.replace(pair, "œ"),
            _ => word.into(),
        };
        let mut spell = |c: char| match self.spellings.get(&c) {
            Some(spellings) => self.random.pick(spellings).to_string(),
            None => c.into(),
        };
        let written: String = short.chars().map(&mut spell).collect();
        self.originals.insert(normalize(&written.replace('I', "ı")), word.into());
        written
    }

    pub fn write_all(&mut self, words: &[String]) -> Vec<String> {
        words.iter().map(|word| self.write(word)).collect()
    }

    /// The model's word for one that an index printed.
    pub fn read(&self, printed: &str) -> String {
        self.originals[printed].clone()
    }

    pub fn read_all(&self, printed: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
        printed.into_iter().map(|word| self.read(word.as_ref())).collect()
    }

    /// `value` as JSON, with the model's words in place of the printed ones.
    pub fn read_json(&self, value: impl serde::Serialize) -> serde_json::Value {
        use serde_json::Value;
        match serde_json::json!(value) {
            Value::String(text) => self.originals.get(&text).unwrap_or(&text).clone().into(),
            Value::Array(items) => items.iter().map(|item| self.read_json(item)).collect(),
            Value::Object(fields) => {
                fields.into_iter().map(|(key, item)| (key, self.read_json(item))).collect()
            }
            other => other,
        }
    }
}
