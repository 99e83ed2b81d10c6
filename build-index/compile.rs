//! The steps of a build, in order.
//!
//! ```text
//! sort ─┬─ FST ───────────────────────────────────────────┐
//!       └─ edges ─ components ─ labels ─ records ─ tables ┴─ index
//! ```

use super::components::Components;
use super::guides::plan::{self, Plan};
use super::guides::tables;
use super::usage::Annotations;
use super::vocabulary::Vocabulary;
use super::{Frequencies, WordList, edges, extras, word_map};
use crate::files::NO_CLUE_FITS;
use crate::format::component::Member;
use crate::format::manifest::Manifest;
use crate::format::places::ISOLATED;
use crate::format::writer::Writer;
use crate::format::{Ordinal, Place};
use crate::graph::adjacency::Adjacency;
use crate::threads::in_pool;
use crate::{Error, Index, Job, Limit, Moves, PuzzlePair, Result};

const MAX_NAME_BYTES: usize = 1024;

/// How to compile. Start from the default and set the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompileOptions {
    /// What counts as a step. By default, changing a letter.
    pub moves: Moves,
    /// The most bytes to spend on distance tables and hub labels, 32 MiB by default. They make
    /// queries faster, and never change an answer.
    pub table_budget: u64,
    /// The source of the words' counts and ranks. By default there is none.
    pub frequencies: Option<Frequencies>,
    /// The words that are suitable as a puzzle's start or target. Any that are not in the list are
    /// ignored.
    pub ends: Vec<String>,
    /// Ends that come from another index. It is no mistake if none of them is in the list.
    pub(super) borrowed_ends: Vec<String>,
    /// The words that a player may use, and that are never proposed.
    pub accept_only: Vec<String>,
    /// Words and their clues. Any words that are not in the list are ignored.
    pub clues: Vec<(String, String)>,
    /// If the first clues are from a file, its name and their number. One of them must be for a listed word.
    pub(super) clues_file: Option<(String, usize)>,
    /// Related pairs, for puzzles. Any with an end that is not in the list are ignored.
    pub pairs: Vec<PuzzlePair>,
    /// A title to carry in the index, of at most 1 KiB.
    pub name: String,
    /// A licence notice to carry in the index.
    pub notice: String,
}

impl Default for CompileOptions {
    fn default() -> Self {
        CompileOptions {
            moves: Moves::CHANGE,
            table_budget: 32 << 20,
            frequencies: None,
            ends: Vec::new(),
            borrowed_ends: Vec::new(),
            accept_only: Vec::new(),
            clues: Vec::new(),
            clues_file: None,
            pairs: Vec::new(),
            name: String::new(),
            notice: String::new(),
        }
    }
}

/// Compiles `list` on all cores. The same words and options always give the same bytes.
///
/// # Errors
/// If no word is left, the list was doubtful, or the result would be past a
/// [`Limit`](crate::Limit).
pub fn compile(list: WordList, options: &CompileOptions) -> Result<Index> {
    compile_in(list, options, &Job::new())
}

/// [`compile`], with reports to `job`.
pub(super) fn compile_in(list: WordList, options: &CompileOptions, job: &Job) -> Result<Index> {
    if options.name.len() > MAX_NAME_BYTES {
        return Err(Limit::Name.into());
    }
    in_pool(|| {
        job.begin("sorting words");
        let (alphabet, pronunciations) =
            (list.options.alphabet.clone(), list.options.pronunciations.clone());
        let marked = list.report().accept_only;
        let words = list.into_words()?;
        let counts =
            options.frequencies.as_ref().filter(|_| alphabet.is_some() || pronunciations.is_some());
        let rarity = counts.map(|counts| counts.rarity_of_spellings(alphabet.as_ref()));
        let rarity = |spelling: &str| rarity.as_ref().map(|rarity| rarity(spelling));
        let vocabulary = match (alphabet.clone(), pronunciations) {
            (Some(alphabet), _) => Vocabulary::with_alphabet(&words, alphabet, rarity)?,
            (None, Some(pronunciations)) => Vocabulary::by_sound(&words, &pronunciations, rarity)?,
            (None, None) => Vocabulary::without_alphabet(words),
        };
        if let Some((name, number)) = &options.clues_file
            && options.clues[..*number].iter().all(|(word, _)| vocabulary.find(word).is_none())
        {
            return Err(Error::bad_input(name, None, NO_CLUE_FITS));
        }
        compile_words(&vocabulary, &Annotations::new(&vocabulary, options, &marked)?, options, job)
    })
}

/// The steps after sorting.
pub(super) fn compile_words(
    vocabulary: &Vocabulary,
    annotations: &Annotations,
    options: &CompileOptions,
    job: &Job,
) -> Result<Index> {
    let words = &vocabulary.keys;

    // Building the FST is sequential, so it runs on its own thread, outside the pool, while the
    // pool finds the graph.
    let (word_map, writer) = std::thread::scope(|scope| -> Result<_> {
        let helper = std::thread::Builder::new().spawn_scoped(scope, || word_map::build(words));
        job.begin("finding edges");
        let graph = edges::find(words, options.moves)?;
        job.begin("finding components");
        let writer = write_graph(vocabulary, &graph, annotations, options, job)?;
        job.begin("finishing the word map");
        let word_map = match helper {
            Ok(helper) => helper.join().expect("building the word map does not panic"),
            Err(_) => word_map::build(words),
        };
        Ok((word_map, writer))
    })?;
    Index::from_bytes(writer.finish(&word_map, &options.notice))
}

/// Writes everything but the word map.
fn write_graph(
    vocabulary: &Vocabulary,
    graph: &Adjacency,
    annotations: &Annotations,
    options: &CompileOptions,
    job: &Job,
) -> Result<Writer> {
    let (words, components) = (vocabulary.spellings(), Components::find(graph));
    let ranks = &annotations.ranks;
    let hash = plan::word_hash(&components, words, options.table_budget);
    let mut budget = options.table_budget - hash.bytes();
    job.begin("building cost labels");
    let cost_labels = plan::cost_labels(&components, graph, annotations, &mut budget);
    let Plan { has_table, labels } =
        plan::make(&components, graph, budget, |word| annotations.popularity(word), job);
    job.begin("writing components");
    let mut writer = Writer::new(Manifest {
        moves: options.moves.bits(),
        words: words.len() as u32,
        edges: (graph.arcs.len() / 2) as u32,
        isolated_words: components.isolated_words() as u32,
        ranked_words: ranks.iter().filter(|&&rank| rank > 0).count() as u32,
        name: options.name.clone(),
        ..Manifest::default()
    });

    let (mut rooms, mut described, mut arcs) = (Vec::new(), Vec::new(), Vec::new());
    for (members, has_table) in components.members().zip(has_table) {
        let describe = |&word: &Ordinal| Member {
            word: words.bytes(word),
            rank: ranks.get(word as usize).copied().unwrap_or_default(),
            degree: graph.of(word).len(),
        };
        described.clear();
        described.extend(members.iter().map(describe));
        arcs.clear();
        members.iter().for_each(|&word| arcs.extend(components.neighbors(graph, word)));
        let room = writer.component(&described, &arcs, has_table)?;
        rooms.extend(room.map(|room| (members, room)));
    }
    writer.words(components.places(), ranks);
    annotations.write(&mut writer, &components.members);
    let if_isolated =
        |place: Place| if place.component == ISOLATED { words.bytes(place.ordinal) } else { &[] };
    writer.lettering(&vocabulary.lettering, components.places().map(if_isolated));

    writer.word_hash(hash, components.places().map(|place| (words.bytes(place.ordinal), place)));
    writer.labels(labels, cost_labels);
    extras::write_clues(&mut writer, vocabulary, options);
    extras::write_pairs(&mut writer, vocabulary, options);

    let tables = writer.tables(rooms.iter().map(|(_, room)| room.clone()));
    let jobs = rooms.iter().map(|&(members, _)| members).zip(tables).collect();
    tables::fill_all(jobs, graph, &components, job);
    Ok(writer)
}
