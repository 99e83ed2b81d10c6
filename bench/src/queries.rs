//! Words in, ladder out: every contender on the same pairs, every answer checked.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use word_ladder::compiler::{Overwrite, save};
use word_ladder::{Export, Index, Searcher};

use crate::contender::Contender;
use crate::dictionary::{Dictionary, Pair};
use crate::timing::{clock_overhead, duration, figure, mean, median, percentile, timed};
use crate::{builds, peers, textbook};

/// Contenders take turns this many times, so that a slow spell of the machine hits them all.
const ROUNDS: usize = 5;

/// Saves `index` under that name, and opens the file.
pub fn mapped(index: &Index, folder: &Path, name: &str) -> Result<Index> {
    save(index, folder.join(name), Overwrite::OnlyIndex)?;
    let index = Index::open(folder.join(name))?;
    // An export checks every block, which puts first uses off the clock. The whole-process figures include them.
    index.export(Export::Notice, std::io::sink())?;
    Ok(index)
}

pub fn ours(name: &'static str, mut searcher: Searcher) -> Contender<'static> {
    let trial = move |pair: &Pair| {
        let (answer, time) = timed(|| searcher.ladder(&pair.from, &pair.to));
        ensure!(
            answer?.as_str() == pair.ladder,
            "{name} is wrong from {} to {}",
            pair.from,
            pair.to
        );
        Ok(time)
    };
    Contender::new(name, true, trial)
}

fn two_lookups(dictionary: &Dictionary) -> Result<Contender<'static>> {
    let mut words = dictionary.words.clone();
    words.sort_unstable();
    let map = fst::Map::from_iter(words.iter().zip(0..))?;
    let trial = move |pair: &Pair| {
        let (found, time) = timed(|| (map.get(&pair.from), map.get(&pair.to)));
        let word = |found: Option<u64>| found.map(|ordinal| words[ordinal as usize]);
        ensure!(
            word(found.0) == Some(&pair.from) && word(found.1) == Some(&pair.to),
            "a lookup is wrong"
        );
        Ok(time)
    };
    Ok(Contender::new("two FST lookups (the floor)", false, trial))
}

/// Prints the tables.
pub fn run(
    path: &Path,
    dictionary: &Dictionary,
    connected: &[Pair],
    seconds: f64,
    with_slow: bool,
) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let open = |with_tables: bool| {
        mapped(&builds::compile_list(path, with_tables)?, folder.path(), &with_tables.to_string())
    };
    let (default, no_tables) = (open(true)?, open(false)?);
    let sizes = (dictionary.words.len(), dictionary.edges());
    ensure!((default.word_count(), default.edge_count()) == sizes, "the index has another graph");
    println!("{} words, {} edges.\n", sizes.0, sizes.1);

    let mut contenders = vec![
        ours("word-ladder", default.searcher()),
        ours("word-ladder, no tables", no_tables.searcher()),
        two_lookups(dictionary)?,
    ];
    contenders.extend(peers::all(dictionary, with_slow));
    if with_slow {
        contenders.extend(textbook::all(dictionary));
    }

    let samples = race(&mut contenders, connected, seconds)?;
    println!(
        "| connected pairs | pairs | median | 99th percentile | mean | × ours | × ours, no tables |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (contender, own) in contenders.iter().zip(&samples) {
        // A ratio is of medians over the pairs that both answered.
        let ratio = |ours: &Samples| {
            let both = own.iter().filter_map(|(pair, &time)| Some((time, *ours.get(pair)?)));
            let (own, ours): (Vec<f64>, Vec<f64>) = both.unzip();
            figure(median(&own) / median(&ours))
        };
        let (times, ratios) =
            (times(own), format!("{} | {}", ratio(&samples[0]), ratio(&samples[1])));
        println!(
            "| {} | {} | {} | {ratios} |",
            contender.name,
            summary(&times),
            duration(mean(&times))
        );
    }

    let listed = median(&times(&samples[0]));
    let (unconnected, outside) = (dictionary.unconnected_pairs(), dictionary.outside_pairs()?);
    table("unconnected pairs", &mut contenders, &unconnected, seconds / 3.0, listed)?;
    contenders.retain(|contender| contender.starts_outside);
    table("starts outside the list", &mut contenders, &outside, seconds / 3.0, listed)?;
    println!();
    Ok(())
}

/// `listed` is our median time for a connected pair of listed words.
fn table(
    title: &str,
    contenders: &mut [Contender],
    pairs: &[Pair],
    seconds: f64,
    listed: f64,
) -> Result<()> {
    if pairs.is_empty() {
        return Ok(());
    }
    let samples = Vec::from_iter(race(contenders, pairs, seconds)?.iter().map(times));
    println!("\n| {title} | pairs | median | 99th percentile | × ours | × ours, connected |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (contender, own) in contenders.iter().zip(&samples) {
        let ratios = [median(&samples[0]), listed].map(|ours| figure(median(own) / ours));
        println!("| {} | {} | {} |", contender.name, summary(own), ratios.join(" | "));
    }
    Ok(())
}

fn summary(times: &[f64]) -> String {
    let tail = if times.len() >= 100 { duration(percentile(times, 99)) } else { "too few".into() };
    format!("{} | {} | {tail}", times.len(), duration(median(times)))
}

/// One contender's seconds for each pair that it had time for, by the pair's position.
pub type Samples = BTreeMap<usize, f64>;

pub fn times(samples: &Samples) -> Vec<f64> {
    samples.values().copied().collect()
}

/// Each round has its own share of the pairs. A contender warms up on the others, and then takes
/// as many of that share as its time allows. Those that any two both took, they took in one round.
pub fn race(contenders: &mut [Contender], pairs: &[Pair], seconds: f64) -> Result<Vec<Samples>> {
    let overhead = clock_overhead();
    let mut all = vec![Samples::new(); contenders.len()];
    for round in 0..ROUNDS {
        let share = pairs.len() * round / ROUNDS..pairs.len() * (round + 1) / ROUNDS;
        let allowed = seconds * (round + 1) as f64 / ROUNDS as f64;
        for (contender, samples) in contenders.iter_mut().zip(&mut all) {
            let (mut spent, mut warming) = (samples.values().sum::<f64>(), 0.0);
            for pair in pairs[share.end..].iter().chain(&pairs[..share.start]) {
                if contender.is_slow || warming > seconds / 50.0 {
                    break;
                }
                warming += (contender.trial)(pair)?;
            }
            contender.is_slow |= warming > seconds;
            for position in share.clone() {
                if spent > allowed {
                    break;
                }
                let time = ((contender.trial)(&pairs[position])? - overhead).max(1e-9);
                samples.insert(position, time);
                spent += time;
            }
        }
    }
    Ok(all)
}
