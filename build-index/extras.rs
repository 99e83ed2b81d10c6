//! What an index carries for setters: clues, and related pairs.

use std::collections::{BTreeMap, HashSet};

use super::CompileOptions;
use super::vocabulary::Vocabulary;
use crate::PuzzlePair;
use crate::format::Ordinal;
use crate::format::writer::Writer;
use crate::terminal::one_line;

/// Writes the clues of the listed words. Of several clues for a word, the first is kept.
pub(super) fn write_clues(writer: &mut Writer, vocabulary: &Vocabulary, options: &CompileOptions) {
    let listed =
        |(word, clue): &(String, String)| Some((vocabulary.find_printed(word)?, one_line(clue)));
    let clues = options.clues.iter().rev().filter_map(listed).filter(|(_, clue)| !clue.is_empty());
    let clues = BTreeMap::from_iter(clues);
    if !clues.is_empty() {
        let ordinals = 0..vocabulary.keys.len() as Ordinal;
        writer.clues(ordinals.map(|ordinal| clues.get(&ordinal).map_or("", String::as_str)));
    }
}

/// Writes the pairs whose ends are both listed. Of several with the same ends, the first is kept.
/// A ladder that passes through an unlisted word is left out, with its clues.
pub(super) fn write_pairs(writer: &mut Writer, vocabulary: &Vocabulary, options: &CompileOptions) {
    let (mut seen, mut kept) = (HashSet::new(), Vec::new());
    for pair in &options.pairs {
        if let [Some(from), Some(to)] = pair.ends().map(|end| vocabulary.find(end))
            && seen.insert((from, to))
        {
            let [from, to] = [from, to].map(|end| vocabulary.spellings().get(end).to_owned());
            let mut pair = PuzzlePair { from, to, ..pair.clone() };
            if pair.ladder.iter().any(|word| vocabulary.find(word).is_none()) {
                (pair.ladder, pair.clues) = Default::default();
            }
            kept.push(pair);
        }
    }
    if !kept.is_empty() {
        writer.pairs(&kept);
    }
}
