//! Checks that an index is undamaged, and that its graph and guides are right for its words.
//!
//! It compares the contents and not the bytes, so an index from an earlier compiler still passes.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;

use super::components::Components;
use super::edges;
use super::guides::cost_labelling::CostLabelling;
use super::guides::labelling;
use super::guides::tables::{self, Workspaces};
use super::words::Words;
use crate::files::{MAX_TEXT, MAX_WORDS};
use crate::format::labels::Labels;
use crate::format::word_hash::Hashed;
use crate::format::word_map::{self, WordMap};
use crate::format::{Node, Ordinal, Reader};
use crate::graph::adjacency::Adjacency;
use crate::search::cost::WordCosts;
use crate::threads::in_pool;
use crate::words::lettering::Lettering;
use crate::words::normal_form::{fits_a_ladder, has_settled_normal_form};
use crate::{Damage, Index, Result};

/// Checks every checksum, then works out the graph, the tables and the labels afresh from the words and
/// compares them with the file's. It takes about as long as a build.
///
/// # Errors
/// [`Error::Damaged`](crate::Error::Damaged), for the first part that is wrong.
pub fn verify(index: &Index) -> Result<()> {
    in_pool(|| index.read(check))
}

fn check(file: Reader) -> Result<(), Damage> {
    file.check_everything()?;
    file.notice()?;
    // The `fst` crate panics on some forged maps, and this is where those should be found.
    let words = catch_unwind(AssertUnwindSafe(|| read_words(file)));
    let words = words.unwrap_or(Err(word_map::MALFORMED))?;
    let graph = edges::find(&words, file.outline.moves).map_err(|_| word_map::MALFORMED)?;
    let components = Components::find(&graph);

    let manifest = &file.outline.manifest;
    let counts_agree = manifest.edges as usize == graph.arcs.len() / 2
        && manifest.stored_components as usize == components.members().count()
        && manifest.isolated_words as usize == components.isolated_words();
    require(counts_agree, "count of edges or components")?;
    for place in components.places() {
        require(file.place(place.ordinal)? == place, "numbering")?;
    }
    check_pronunciations(file, &words)?;
    check_ranks(file)?;
    check_counts(file)?;
    check_word_hash(file, &words)?;
    file.pairs()?;
    (0..manifest.words).try_for_each(|word| file.clue(word).map(drop))?;

    let numbered: Vec<_> = (1..).zip(components.members()).collect();
    let workspaces = Workspaces::default();
    numbered.into_par_iter().try_for_each(|(number, members)| {
        let expected = components.graph_of(&graph, members);
        check_component(file, number, members, &words, &expected, &workspaces)
    })
}

fn require(holds: bool, part: &'static str) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(Damage::Inconsistent(part)) }
}

/// Reads the keys. They must be in order, a lookup must find each, and each must be the key of its
/// word's spelling.
fn read_words(file: Reader) -> Result<Words, Damage> {
    let map = WordMap::new(file)?;
    let (mut keys, mut text) = (Words::default(), 0);
    map.for_each_key(|key, place| {
        text += key.len() as u64;
        let sound = fits_a_ladder(key)
            && place.ordinal.checked_sub(1).is_none_or(|before| keys.get(before) < key)
            && map.find_key(key)? == Some(place)
            && (keys.len() < MAX_WORDS && text <= MAX_TEXT);
        keys.push(key);
        require(sound, "word map")?;
        let lettering = &file.outline.lettering;
        let part = if lettering.has_keys() { "text" } else { "word map" };
        require(is_spelling_of(file.spelling(key, place)?, key, lettering), part)
    })?;
    Ok(keys)
}

fn is_spelling_of(word: &str, key: &str, lettering: &Lettering) -> bool {
    let is_exact = lettering.normalize(word) == word && lettering.key(word) == key;
    // Another Unicode may have had other capitals, or cut the same text into other graphemes.
    let is_excused = || {
        !has_settled_normal_form(word)
            && lettering.sounds().is_none_or(|sounds| sounds.key(word) == Some(key))
            && (lettering.alphabet().is_none()
                || lettering.text_of_key(key) == Some(lettering.letters(word).concat()))
    };
    let has_known_letters = !lettering.has_keys() || lettering.text_of_key(key).is_some();
    fits_a_ladder(word) && has_known_letters && (is_exact || is_excused())
}

/// The spellings are in order and in normal form, a search finds each, and each has a listed key.
fn check_pronunciations(file: Reader, keys: &Words) -> Result<(), Damage> {
    let Some(sounds) = file.outline.lettering.sounds() else { return Ok(()) };
    let is_sound = |(word, key): (&str, &str)| {
        let is_normal = crate::normalize(word) == word || !has_settled_normal_form(word);
        fits_a_ladder(word)
            && is_normal
            && sounds.key(word) == Some(key)
            && keys.position(key).is_some()
    };
    require(
        sounds.spellings().is_sorted_by(|one, other| one.0 < other.0)
            && sounds.spellings().all(is_sound),
        "pronunciations",
    )
}

/// The counts descend, each is above 0, and every class has one.
fn check_counts(file: Reader) -> Result<(), Damage> {
    let counts = file.counts()?;
    let classes = counts.map_or(0, |counts| counts.classes());
    let values = Vec::from_iter((1..=classes).filter_map(|class| counts?.count(class)));
    let is_count = |count: &f64| count.is_finite() && *count > 0.0;
    let is_sound = counts.is_some() == file.outline.has_counts()
        && counts.is_none_or(|counts| is_count(&counts.total))
        && values.iter().all(is_count)
        && values.is_sorted_by(|one, other| one > other);
    require(is_sound, "counting")?;
    (0..file.outline.manifest.words)
        .try_for_each(|word| require(file.usage(word)?.class() <= classes, "counting"))
}

/// The hash gives the true place of every word that it should hold, and holds no other.
fn check_word_hash(file: Reader, keys: &Words) -> Result<(), Damage> {
    let mut expected = 0;
    for (ordinal, key) in (0..).zip(keys.iter()) {
        let place = file.place(ordinal)?;
        let word = file.spelling(key, place)?.as_bytes();
        let truth = Hashed::Listed { component: place.component, node: place.node };
        require([truth, Hashed::Unknown].contains(&file.hashed(word)?), "word hash")?;
        expected += usize::from(file.is_hashed(word.len()));
    }
    require(file.hashed_words()? == expected, "word hash")
}

/// A rank is 1 plus the number of commoner words.
fn check_ranks(file: Reader) -> Result<(), Damage> {
    let manifest = &file.outline.manifest;
    let mut ranks =
        (0..manifest.words).map(|word| file.rank(word)).collect::<Result<Vec<_>, _>>()?;
    ranks.retain(|&rank| rank > 0);
    ranks.sort_unstable();
    let mut commoner = 0;
    for tied in ranks.chunk_by(|one, other| one == other) {
        require(tied[0] as usize == commoner + 1, "ranking")?;
        commoner += tied.len();
    }
    require(commoner == manifest.ranked_words as usize, "ranking")
}

/// Any order of hubs is valid, and the order determines every entry. So this recovers the order,
/// since a word is the hub at distance 0 in its own label, and builds the labels again.
fn check_labels(
    file: Reader,
    labels: Labels,
    words: usize,
    own_entry: impl Fn(Node) -> Result<Option<(Node, u32)>, Damage>,
    rebuild: impl FnOnce(&[Node]) -> Option<Vec<u8>>,
) -> Result<(), Damage> {
    let mut hubs = vec![Node::MAX; words];
    for node in 0..words as Node {
        let slot = own_entry(node)?.and_then(|(hub, _)| hubs.get_mut(hub as usize));
        require(slot.is_some_and(|slot| std::mem::replace(slot, node) == Node::MAX), "labelling")?;
    }
    let found = file.all_label_bytes(labels)?;
    require(rebuild(&hubs).is_some_and(|fresh| fresh == found), "labelling")
}

fn check_component(
    file: Reader,
    number: u32,
    members: &[Ordinal],
    words: &Words,
    expected: &Adjacency,
    workspaces: &Workspaces,
) -> Result<(), Damage> {
    let component = file.component(number)?;
    require(component.len() == members.len(), "graph")?;
    let usage = file.node_usage(number)?;
    for (node, &word) in (0..).zip(members) {
        require(component.neighbors(node).eq(expected.of(node).iter().copied()), "graph")?;
        // Under an alphabet or by sound, the text has been compared with the keys already.
        let has_keys = file.outline.lettering.has_keys();
        require(has_keys || component.word_bytes(node) == words.bytes(word), "text")?;
        require(component.rank(node) == file.rank(word)?, "ranking")?;
        require(usage.of(node) == file.usage(word)?, "counting")?;
    }
    if let Some(labels) = file.labels(number)? {
        let own = |node| Ok(file.label(labels, members.len(), node)?.entries().last());
        check_labels(file, labels, members.len(), own, |hubs| {
            labelling::in_order(expected, hubs, labels.core)
        })?;
    }
    if let Some(labels) = file.cost_labels(number)? {
        let costs = WordCosts::new(file.counts()?.ok_or(Damage::Inconsistent("labelling"))?);
        let cost =
            |node| Some(usage.of(node)).filter(|it| !it.is_accept_only()).map(|it| costs.of(it));
        let fresh = CostLabelling::new(
            expected,
            &Vec::from_iter(component.nodes().map(cost)),
            labels.cost(),
        );
        let own = |node| Ok(file.cost_label(labels, members.len(), node)?.entries().next());
        check_labels(file, labels, members.len(), own, |hubs| fresh.build_in_order(hubs))?;
    }
    if let Some(table) = file.table(&component)? {
        let mut fresh = vec![0; table.len()];
        tables::fill(expected, &mut fresh, workspaces, &|_| {});
        require(fresh == table, "distance table")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compiler::CompileOptions;
    use crate::compiler::compile::compile_words;
    use crate::compiler::vocabulary::Vocabulary;

    #[test]
    fn a_word_that_only_a_later_unicode_lower_cases_still_verifies() {
        // Cherokee had no lower case before Unicode 8, so an index of that time would hold this.
        for (word, is_sound) in [("\u{13a0}", true), ("A", false), ("É", false)] {
            let mut words = Words::default();
            words.push(word);
            let index = compile_words(
                &Vocabulary::without_alphabet(words),
                &Default::default(),
                &CompileOptions::default(),
                &crate::Job::new(),
            )
            .unwrap();
            assert_eq!(verify(&index).is_ok(), is_sound, "{word}");
        }
    }
}
