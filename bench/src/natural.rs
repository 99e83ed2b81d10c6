//! Natural ladders beside petgraph's Dijkstra on the same costs.

use anyhow::{Context, Result, ensure};
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;
use word_ladder::{Export, Index};

use crate::timing::{duration, figure, mean, timed};

const PAIRS: usize = 3000;
const COMMON_ZIPF: f64 = 4.0;

/// A word's cost, by the manual's formula.
pub fn cost(zipf: Option<f64>) -> u64 {
    zipf.map_or(2600.0, |zipf| 100.0 + 150.0 * (4.0 - zipf.clamp(0.0, 4.0)).powi(2)).round() as u64
}

/// The ends are common words of four or five letters.
pub fn run(name: &str, index: &Index) -> Result<()> {
    let mut accept_only = Vec::new();
    index.export(Export::AcceptOnly, &mut accept_only)?;
    let accept_only = String::from_utf8(accept_only)?;
    let mut words = index.words().collect::<Result<Vec<_>, _>>()?;
    words.retain(|word| {
        index.spell(word).len() <= 5 && !accept_only.contains(&format!("\"{word}\""))
    });

    // Each node's weight is its word's cost.
    let (mut graph, mut nodes, mut common) =
        (UnGraph::<u64, ()>::default(), FxHashMap::<&str, NodeIndex>::default(), Vec::new());
    for word in &words {
        let zipf = index.zipf(word)?;
        nodes.insert(word, graph.add_node(cost(zipf)));
        if zipf >= Some(COMMON_ZIPF) && index.spell(word).len() >= 4 {
            common.push(word);
        }
    }
    index.for_each_edge(|word, other| {
        if let (Some(&a), Some(&b)) = (nodes.get(word), nodes.get(other)) {
            graph.add_edge(a, b, ());
        }
    })?;

    let (mut random, mut searcher) = (ChaCha8Rng::seed_from_u64(1), index.searcher());
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    while ours.len() < PAIRS {
        let [from, to] =
            [(); 2].map(|()| common[random.next_u32() as usize % common.len()].as_str());
        let (answer, time) = timed(|| searcher.natural_ladder(from, to));
        let cost: u64 = answer?.words().skip(1).map(|word| graph[nodes[word]]).sum();
        if cost > 0 {
            let search = || {
                petgraph::algo::dijkstra(&graph, nodes[from], Some(nodes[to]), |edge| {
                    graph[edge.target()]
                })
            };
            let (costs, their_time) = timed(search);
            ensure!(
                *costs.get(&nodes[to]).context("no ladder")? == cost,
                "the costs from {from} to {to} differ"
            );
            ours.push(time);
            theirs.push(their_time);
        }
    }
    let (ours, theirs) = (mean(&ours), mean(&theirs));
    println!("\n| natural ladders between common words, {name} | mean | × ours |\n|---|--:|--:|");
    println!("| word-ladder | {} | 1 |", duration(ours));
    println!("| petgraph dijkstra | {} | {} |", duration(theirs), figure(theirs / ours));
    Ok(())
}
