//! One line for each list: our indexes beside the textbook bidirectional search.

use std::path::Path;

use anyhow::Result;
use word_ladder::compiler::Frequencies;
use word_ladder::{Filter, Index};

use crate::builds::compile_list_with;
use crate::dictionary::{Dictionary, Pair};
use crate::queries::{mapped, ours, race, times};
use crate::textbook;
use crate::timing::{duration, figure, mean, megabytes, percentile};

const MIB: u64 = 1 << 20;

pub const HEADER: &str = "\
| list | words | textbook | default index | speed-up | 128 MiB: speed-up, and at the 99th percentile | no tables | filtered | size |
|---|--:|--:|--:|--:|--:|--:|--:|--:|";

pub struct Line {
    pub text: String,
    /// The mean seconds of the default index and of the textbook search.
    pub means: [f64; 2],
}

/// Whether the word with that number passes the benchmark's filter, as nine in ten do.
fn is_common(word: u32) -> bool {
    word.wrapping_mul(0x9e37_79b9) > u32::MAX / 10
}

pub fn run(path: &Path, dictionary: &Dictionary, pairs: &[Pair], seconds: f64) -> Result<Line> {
    let folder = tempfile::tempdir()?;
    let default = mapped(&compile_list_with(path, |_| {})?, folder.path(), "default")?;
    let words = default.word_count();
    let with_budget = |mib: u64| -> Result<Index> {
        mapped(
            &compile_list_with(path, |options| options.table_budget = mib * MIB)?,
            folder.path(),
            &mib.to_string(),
        )
    };
    let (large, bare) = (with_budget(128)?, with_budget(0)?);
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
    let ranked = compile_list_with(path, |options| {
        (options.ranks, options.table_budget) = (Some(ranks), 0)
    })?;
    let mut contenders = [
        textbook::bidirectional(dictionary, is_common),
        ours("a filter", ranked.searcher_with(&Filter::new().top(1))?),
    ];
    let filtered = race(&mut contenders, &dictionary.filtered_pairs(is_common)?, seconds)?;
    let filtered = figure(mean(&times(&filtered[0])) / mean(&times(&filtered[1])));

    let means = [mean(&samples[1]), mean(&samples[0])];
    let text = format!(
        "| {} | {words} | {} | {} | **{}** | {}, {at_the_tail} | {} | {filtered} | {} |",
        path.file_stem().unwrap_or_default().display(),
        duration(means[1]),
        duration(means[0]),
        speed_up(1),
        speed_up(2),
        speed_up(3),
        megabytes(default.as_bytes().len() as u64),
    );
    Ok(Line { text, means })
}
