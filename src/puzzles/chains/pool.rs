//! The words that a chain may use, and the steps between them.
//!
//! A chain has its own moves, so the index's graph is of no use to it. But it has only a few thousand
//! words, and their graph takes milliseconds to make.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ChainOptions;
use crate::format::Node;
use crate::format::word_map::WordMap;
use crate::graph::adjacency::Adjacency;
use crate::search::resolved_filter::{ResolvedFilter, Role};
use crate::{Error, Filter, Index, Job, Moves, Result};

const MOST_WORDS: usize = 200_000;

/// In the units of a [`Job`]'s work.
const WORK_TO_TEST_A_WORD: usize = 150;
const WORK_TO_LINK_A_WORD: usize = 10_000;

pub(super) struct Word {
    pub spelling: String,
    /// Its key.
    pub letters: Vec<char>,
    /// It is on the spelling list, or has the focus. With neither of those, every word is wanted.
    pub is_wanted: bool,
    /// As in a natural ladder: 100 for a common word, and 250 for the rarest everyday one.
    pub cost: i32,
    /// It is another word plus `s`, which makes a dull step.
    pub is_plural: bool,
    /// Words that sound the same have the same number.
    pub sound: usize,
}

pub(super) struct Pool {
    /// By node.
    pub words: Vec<Word>,
    pub steps: Adjacency,
}

impl Pool {
    pub fn new(index: &Index, options: &ChainOptions, moves: Moves, job: &mut Job) -> Result<Pool> {
        job.spend(index.word_count() * WORK_TO_TEST_A_WORD);
        job.check()?;
        let mut words = usable_words(index, options)?;
        if words.len() > MOST_WORDS {
            return Err(Error::bad_option(
                "a chain may choose among 200,000 words; give a filter that allows fewer",
            ));
        }
        job.spend(words.len() * WORK_TO_LINK_A_WORD);
        job.check()?;
        let (is_phonics, mut sounds) = (index.lettering().is_phonics(), FxHashMap::default());
        for (node, word) in words.iter_mut().enumerate() {
            let said =
                || String::from_iter(index.graphemes_of(&word.spelling).iter().map(|it| it.sound));
            word.sound = if is_phonics { *sounds.entry(said()).or_insert(node) } else { node };
            if let Some(stem) = word
                .spelling
                .strip_suffix('s')
                .filter(|stem| stem.len() > 2 && !stem.ends_with('s'))
            {
                word.is_plural = index.contains(stem)?;
            }
        }
        Ok(Pool { steps: steps_between(&words, moves), words })
    }

    pub fn word(&self, node: Node) -> &Word {
        &self.words[node as usize]
    }

    /// How many of `words` are wanted.
    pub fn wanted_among(&self, words: &[Node]) -> usize {
        words.iter().filter(|&&word| self.word(word).is_wanted).count()
    }

    pub fn find(&self, spelling: &str) -> Option<Node> {
        self.words.iter().position(|word| word.spelling == spelling).map(|node| node as Node)
    }
}

/// The words of the spelling list, and those that pass the filter. Their sounds and plurals are not filled in.
fn usable_words(index: &Index, options: &ChainOptions) -> Result<Vec<Word>> {
    let (lettering, costs) = (index.lettering(), index.word_costs_or_equal()?);
    let listed = FxHashSet::from_iter(
        options.through.iter().flatten().map(|word| lettering.key_of_typed(word)),
    );
    let focus = match &options.focus {
        // The comma makes `sh` one unit, and not two letters.
        Some(focus) => index.keys_of_units(&format!("{focus},"))?,
        None => Vec::new(),
    };
    let filter = ResolvedFilter::new(index, &whole_filter(index, options))?;
    index.read(|file| {
        let mut words = Vec::new();
        WordMap::new(file)?.for_each_key(|key, place| {
            let is_listed = listed.contains(key);
            if is_listed
                || options.letters.contains(&key.chars().count())
                    && filter.admits(file, place, Role::Proposed)?
            {
                let has_focus = focus.is_empty() || focus.iter().any(|unit| key.contains(unit));
                words.push(Word {
                    spelling: file.spelling(key, place)?.into(),
                    letters: key.chars().collect(),
                    is_wanted: if options.through.is_some() { is_listed } else { has_focus },
                    cost: costs.of(file.usage(place.ordinal)?) as i32,
                    is_plural: false,
                    sound: 0,
                });
            }
            Ok(())
        })?;
        Ok(words)
    })
}

/// The filter, with all that a chain implies.
fn whole_filter(index: &Index, options: &ChainOptions) -> Filter {
    let mut filter = options.filter.with_own_clues(&options.clues);
    if index.has_counts() {
        filter = filter.or_everyday();
    }
    if index.file().has_clues() {
        filter = filter.clued(true);
    }
    // The grapheme in focus is being taught now, so it need not be named twice.
    if let Some(focus) = options.focus.as_ref().filter(|_| index.lettering().is_phonics()) {
        filter.also_made_of.clone_from(focus);
    }
    filter
}

/// Two words can be a step apart only if they are the same round a gap, or have the same letters.
fn steps_between(words: &[Word], moves: Moves) -> Adjacency {
    let widest_gap = if moves.contains(Moves::TWO_LETTERS) { 2 } else { 1 };
    let (mut round_a_gap, mut by_letters) =
        (FxHashMap::<_, Vec<Node>>::default(), FxHashMap::<_, Vec<Node>>::default());
    for (node, Word { letters, .. }) in (0..).zip(words) {
        for start in 0..=letters.len() {
            for end in start..=letters.len().min(start + widest_gap) {
                round_a_gap.entry((&letters[..start], &letters[end..])).or_default().push(node);
            }
        }
        if moves.contains(Moves::ANAGRAM) {
            let mut sorted = letters.clone();
            sorted.sort_unstable();
            by_letters.entry(sorted).or_default().push(node);
        }
    }
    let mut neighbors = vec![Vec::new(); words.len()];
    for bucket in round_a_gap.values().chain(by_letters.values()) {
        for &node in bucket {
            let word = &words[node as usize];
            let is_step = |&&other: &&Node| {
                let other = &words[other as usize];
                word.sound != other.sound && moves.join(&word.letters, &other.letters)
            };
            neighbors[node as usize].extend(bucket.iter().filter(is_step));
        }
    }
    for list in &mut neighbors {
        list.sort_unstable();
        list.dedup();
    }
    neighbors.into_iter().collect()
}
