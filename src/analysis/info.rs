//! What an index says about itself.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::format::table;
use crate::{Index, Moves, Result};

/// The most components that an [`Info`] names.
const NAMED: usize = 10;

/// A description of an index. It serializes as the object that `info --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// The version of the file format.
    pub format_version: u32,
    /// The name given at build, or the empty string.
    pub name: String,
    /// The number of words.
    pub words: usize,
    /// The number of pairs of words one step apart.
    pub edges: usize,
    /// The number of components. An isolated word counts as one.
    pub components: usize,
    /// The number of words that have no neighbour.
    pub isolated_words: usize,
    /// The number of words that have a rank.
    pub ranked_words: usize,
    /// The number of words that have a count.
    pub counted_words: usize,
    /// Whether the counts were estimated from an order.
    pub counts_are_estimates: bool,
    /// The number of words marked as fit to end a puzzle.
    pub ends: usize,
    /// The number of words that are accepted and never proposed.
    pub accept_only_words: usize,
    /// The number of words that have a clue.
    pub clues: usize,
    /// The number of related pairs.
    pub pairs: usize,
    /// The themes of those pairs, in order.
    pub themes: Vec<String>,
    /// What counts as a step.
    pub moves: Moves,
    /// The name of its alphabet, which may be empty, or `None` if it has no alphabet.
    pub alphabet: Option<String>,
    /// In an index by sound, the number of spellings, homophones included. Otherwise 0.
    pub pronunciations: usize,
    /// Whether it is by sound and tells sounds apart by their stress.
    pub keeps_stress: bool,
    /// The size of the file.
    pub bytes: u64,
    /// The bytes of distance tables and of the word hash, which come from the budget.
    pub table_bytes: u64,
    /// The bytes of hub labels, which come from the same budget.
    pub label_bytes: u64,
    /// What tables for every component would take.
    pub all_tables_bytes: u64,
    /// The number of components of two or more words that have no table.
    pub components_without_table: usize,
    /// The ten largest components of two or more words, largest first.
    pub largest_components: Vec<ComponentInfo>,
    /// The licence notice given at build, or the empty string.
    pub notice: String,
}

/// One component, known by its first word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ComponentInfo {
    /// Its first word, in sorted order.
    pub first_word: String,
    /// Its number of words.
    pub words: usize,
    /// What guides its queries.
    pub guide: GuideKind,
}

/// What guides the queries in a component. It changes their speed, and never their answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GuideKind {
    /// A distance table, which is the fastest.
    Table,
    /// Hub labels.
    Labels,
    /// Nothing is precomputed, so each query runs a bidirectional search.
    Search,
}

impl Index {
    /// Describes the index. This reads every component.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn info(&self) -> Result<Info> {
        self.read(|file| {
            let (mut table_bytes, mut label_bytes, mut all_tables_bytes) =
                (file.hash_len(), 0u64, file.hash_len());
            let mut all = Vec::new();
            for (number, component) in (1..).zip(file.components()) {
                let (component, labels) = (component?, file.labels(number)?);
                all_tables_bytes =
                    all_tables_bytes.saturating_add(table::table_len(component.len()));
                table_bytes +=
                    if component.has_table() { table::table_len(component.len()) } else { 0 };
                label_bytes += labels
                    .iter()
                    .chain(&file.cost_labels(number)?)
                    .map(|it| it.cost())
                    .sum::<u64>();
                let guide = match labels {
                    _ if component.has_table() => GuideKind::Table,
                    Some(_) => GuideKind::Labels,
                    None => GuideKind::Search,
                };
                all.push((component.len(), component.word(0), guide));
            }
            all.sort_by_key(|&(words, ..)| Reverse(words));
            let without_table = all.iter().filter(|&&(.., guide)| guide != GuideKind::Table);
            let describe = |&(words, first, guide): &(usize, &str, GuideKind)| ComponentInfo {
                first_word: first.into(),
                words,
                guide,
            };
            let manifest = &file.outline.manifest;
            let isolated_words = manifest.isolated_words as usize;
            let (mut counted_words, mut ends, mut accept_only_words) = (0, 0, 0);
            let (mut clues, pairs) = (0, file.pairs()?);
            for ordinal in 0..manifest.words {
                clues += usize::from(file.clue(ordinal)?.is_some());
                let usage = file.usage(ordinal)?;
                counted_words += usize::from(usage.class() > 0);
                ends += usize::from(usage.is_end());
                accept_only_words += usize::from(usage.is_accept_only());
            }
            Ok(Info {
                clues,
                pairs: pairs.len(),
                themes: BTreeSet::from_iter(pairs.into_iter().filter_map(|pair| pair.theme))
                    .into_iter()
                    .collect(),
                counted_words,
                ends,
                accept_only_words,
                counts_are_estimates: file.counts()?.is_some_and(|counts| counts.are_estimates),
                format_version: file.outline.version,
                name: manifest.name.clone(),
                words: self.word_count(),
                edges: self.edge_count(),
                components: isolated_words.saturating_add(manifest.stored_components as usize),
                isolated_words,
                ranked_words: manifest.ranked_words as usize,
                moves: self.moves(),
                alphabet: self.alphabet().map(|alphabet| alphabet.name().into()),
                pronunciations: self
                    .lettering()
                    .sounds()
                    .map_or(0, |sounds| sounds.spellings().count()),
                keeps_stress: self.lettering().sounds().is_some_and(|sounds| sounds.keeps_stress),
                bytes: file.bytes.len() as u64,
                table_bytes,
                all_tables_bytes,
                components_without_table: without_table.count(),
                largest_components: all.iter().take(NAMED).map(describe).collect(),
                label_bytes,
                notice: file.notice()?.into(),
            })
        })
    }
}
