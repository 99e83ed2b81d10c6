//! Runs petgraph's algorithms on the mapped graph, to find the words that a ladder cannot avoid.
//!
//! `cargo run --example bottlenecks -- house among`

use petgraph::algo::dominators::simple_fast;
use word_ladder::Index;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let from = arguments.next().unwrap_or("house".into());
    let to = arguments.next().unwrap_or("among".into());

    let index = Index::english();
    let graph = index.graph()?;
    let node = |word: &str| graph.node(word).ok_or(format!("{word:?} is not in the index"));

    // A word dominates the target if every ladder from the start, of any length, goes through it.
    let dominators = simple_fast(&graph, node(&from)?);
    let unavoidable = dominators.dominators(node(&to)?).ok_or("the words are not connected")?;
    let mut words: Vec<&str> = unavoidable.filter_map(|node| graph.word(node)).collect();
    words.reverse();
    println!("every ladder passes through: {}", words.join(" "));
    Ok(())
}
