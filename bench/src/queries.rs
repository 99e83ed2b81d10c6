//! Words in, ladder out: every contender on the same pairs, every answer checked.

use std::path::Path;

use anyhow::{Result, ensure};
use word_ladder::Index;

use crate::dictionary::{Dictionary, Pair};
use crate::timing::{clock_overhead, duration, figure, mean, median, percentile, timed};
use crate::{builds, peers, textbook};

/// Contenders take turns this many times, so that a slow spell of the machine hits them all.
const ROUNDS: usize = 5;

/// Answers one pair, checks the answer, and returns the seconds that answering took.
pub type Trial<'a> = Box<dyn FnMut(&Pair) -> Result<f64> + 'a>;

pub struct Contender<'a> {
    pub name: &'static str,
    pub trial: Trial<'a>,
    /// Whether its method has a way to begin at a word that is not listed.
    pub starts_outside: bool,
}

impl<'a> Contender<'a> {
    /// A contender whose `solve` fills in some shortest ladder after the start, target first.
    pub fn with_ladder(
        name: &'static str,
        starts_outside: bool,
        dictionary: &'a Dictionary,
        mut solve: impl FnMut(&str, &str, &mut Vec<&'static str>) + 'a,
    ) -> Self {
        let mut ladder = Vec::new();
        let trial = move |pair: &Pair| {
            ladder.clear();
            let ((), time) = timed(|| solve(&pair.from, &pair.to, &mut ladder));
            let before = ladder.iter().skip(1).copied().chain([&*pair.from]);
            let is_step = |(word, before): (&&str, &str)| {
                dictionary.numbers.contains_key(word)
                    && word.chars().count() == before.chars().count()
                    && word.chars().zip(before.chars()).filter(|(a, b)| a != b).count() == 1
            };
            let is_right = ladder.len() == pair.ladder.matches(' ').count()
                && ladder.first().is_none_or(|&last| last == pair.to)
                && ladder.iter().zip(before).all(is_step);
            ensure!(is_right, "{name} is wrong from {} to {}", pair.from, pair.to);
            Ok(time)
        };
        Contender { name, trial: Box::new(trial), starts_outside }
    }
}

fn ours(name: &'static str, index: &Index) -> Contender<'static> {
    let mut searcher = index.searcher();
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
    Contender { name, trial: Box::new(trial), starts_outside: true }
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
    Ok(Contender {
        name: "two FST lookups (the floor)",
        trial: Box::new(trial),
        starts_outside: false,
    })
}

/// Prints the tables, and returns each contender's median over connected pairs.
pub fn run(
    path: &Path,
    dictionary: &Dictionary,
    connected: &[Pair],
    seconds: f64,
    with_slow: bool,
) -> Result<Vec<(&'static str, f64)>> {
    let (default, no_tables) =
        (builds::compile_list(path, true)?, builds::compile_list(path, false)?);
    let sizes = (dictionary.words.len(), dictionary.edges());
    ensure!((default.word_count(), default.edge_count()) == sizes, "the index has another graph");
    println!("{} words, {} edges.\n", sizes.0, sizes.1);

    let mut contenders = vec![
        ours("word-ladder", &default),
        ours("word-ladder, no tables", &no_tables),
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
    for (contender, times) in contenders.iter().zip(&samples) {
        // A ratio is of medians over the pairs that both answered.
        let ratio = |ours: &[f64]| {
            let shared = times.len().min(ours.len());
            figure(median(&times[..shared]) / median(&ours[..shared]))
        };
        let ratios = format!("{} | {}", ratio(&samples[0]), ratio(&samples[1]));
        println!(
            "| {} | {} | {} | {ratios} |",
            contender.name,
            summary(times),
            duration(mean(times))
        );
    }
    let medians =
        contenders.iter().zip(&samples).map(|(c, times)| (c.name, median(times))).collect();

    let unconnected = dictionary.unconnected_pairs();
    table("unconnected pairs", &mut contenders, &unconnected, seconds / 3.0)?;
    contenders.retain(|contender| contender.starts_outside);
    table("starts outside the list", &mut contenders, &dictionary.outside_pairs()?, seconds / 3.0)?;
    println!();
    Ok(medians)
}

fn table(title: &str, contenders: &mut [Contender], pairs: &[Pair], seconds: f64) -> Result<()> {
    if pairs.is_empty() {
        return Ok(());
    }
    let samples = race(contenders, pairs, seconds)?;
    println!("\n| {title} | pairs | median | 99th percentile |\n|---|--:|--:|--:|");
    for (contender, times) in contenders.iter().zip(samples) {
        println!("| {} | {} |", contender.name, summary(&times));
    }
    Ok(())
}

fn summary(times: &[f64]) -> String {
    let tail = if times.len() >= 100 { duration(percentile(times, 99)) } else { "too few".into() };
    format!("{} | {} | {tail}", times.len(), duration(median(times)))
}

/// Each contender's time for each pair that it had time for, in the pairs' order.
///
/// In a round a contender warms up on pairs from the far end, then takes its next pairs.
fn race(contenders: &mut [Contender], pairs: &[Pair], seconds: f64) -> Result<Vec<Vec<f64>>> {
    let overhead = clock_overhead();
    let mut samples = vec![Vec::new(); contenders.len()];
    for round in 1..=ROUNDS {
        for (contender, times) in contenders.iter_mut().zip(&mut samples) {
            let (mut spent, allowed) =
                (times.iter().sum::<f64>(), seconds * round as f64 / ROUNDS as f64);
            let mut warming = 0.0;
            // A contender that takes seconds a pair has nothing to gain from a warm cache.
            for pair in pairs.iter().rev().take(pairs.len() / 2).take_while(|_| spent < allowed) {
                if warming > seconds / 50.0 {
                    break;
                }
                warming += (contender.trial)(pair)?;
            }
            for pair in &pairs[times.len()..pairs.len() * round / ROUNDS] {
                if spent > allowed {
                    break;
                }
                times.push(((contender.trial)(pair)? - overhead).max(1e-9));
                spent += times[times.len() - 1];
            }
        }
    }
    Ok(samples)
}
