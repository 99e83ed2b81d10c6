//! One line for each list: our indexes beside the textbook bidirectional search.

use std::path::Path;

use anyhow::Result;
use word_ladder::compiler::{CompileOptions, Frequencies};
use word_ladder::{Filter, Index, Moves};

use crate::builds::compile_list_with;
use crate::dictionary::{Dictionary, Pair};
use crate::queries::{mapped, ours, race, times};
use crate::textbook;
use crate::timing::{duration, figure, mean, megabytes, percentile};

const MIB: u64 = 1 << 20;

pub const HEADER: &str = "\
| list | words | textbook | default index | speed-up | 128 MiB: speed-up, and at the 99th percentile | no tables | filtered: default, and no tables | size |
|---|--:|--:|--:|--:|--:|--:|--:|--:|";

pub struct Line {
    pub name: String,
    pub text: String,
    /// The mean seconds of the default index and of the textbook search.
    pub means: [f64; 2],
}

/// Whether the word with that number passes the benchmark's filter, as nine in ten do.
fn is_common(word: u32) -> bool {
    word.wrapping_mul(0x9e37_79b9) > u32::MAX / 10
}

/// `dictionary` is the list at `path`, read with the same `moves`.
pub fn run(
    path: &Path,
    moves: Moves,
    dictionary: &Dictionary,
    pairs: &[Pair],
    seconds: f64,
) -> Result<Line> {
    let folder = tempfile::tempdir()?;
    let build = |budget: u64, ranks: Option<&Frequencies>| -> Result<Index> {
        let index = compile_list_with(path, |options| {
            (options.moves, options.table_budget, options.frequencies) =
                (moves, budget, ranks.cloned())
        })?;
        mapped(&index, folder.path(), &format!("{budget}-{}", ranks.is_some()))
    };
    let default_budget = CompileOptions::default().table_budget;
    let (default, large, bare) =
        (build(default_budget, None)?, build(128 * MIB, None)?, build(0, None)?);
    let mut contenders = [
        textbook::bidirectional(dictionary, |_| true),
        ours("the default index", default.searcher()),
        ours("128 MiB", large.searcher()),
        ours("no tables", bare.searcher()),
    ];
    let samples = Vec::from_iter(race(&mut contenders, pairs, seconds)?.iter().map(times));
    let speed_up = |ours: usize| figure(mean(&samples[0]) / mean(&samples[ours]));
    let at_the_tail = figure(percentile(&samples[0], 99) / percentile(&samples[2], 99));

    // The same filter for both: the words that pass are the only ones with a rank.
    let common = (0..)
        .zip(&dictionary.words)
        .filter(|&(word, _)| is_common(word) && !dictionary.neighbors(word).is_empty());
    let ranks = Frequencies::from_counts(common.map(|(_, word)| (word, 1)));
    let ranked = [build(default_budget, Some(&ranks))?, build(0, Some(&ranks))?];
    let mut contenders = [
        textbook::bidirectional(dictionary, is_common),
        ours("a filter", ranked[0].searcher_with(&Filter::new().top(1))?),
        ours("a filter and no tables", ranked[1].searcher_with(&Filter::new().top(1))?),
    ];
    let filtered = race(&mut contenders, &dictionary.filtered_pairs(is_common)?, seconds)?;
    let [filtered, filtered_bare] =
        [1, 2].map(|ours| figure(mean(&times(&filtered[0])) / mean(&times(&filtered[ours]))));

    let means = [mean(&samples[1]), mean(&samples[0])];
    let mut name = path.file_stem().unwrap_or_default().display().to_string();
    if moves.contains(Moves::TWO_LETTERS) {
        name += ", two-letters";
    } else if moves.contains(Moves::ADD_REMOVE) {
        name += ", add-remove";
    }
    let text = format!(
        "| {name} | {} | {} | {} | **{}** | {}, {at_the_tail} | {} | {filtered}, {filtered_bare} | {} |",
        default.word_count(),
        duration(means[1]),
        duration(means[0]),
        speed_up(1),
        speed_up(2),
        speed_up(3),
        megabytes(default.as_bytes().len() as u64),
    );
    Ok(Line { name, text, means })
}
