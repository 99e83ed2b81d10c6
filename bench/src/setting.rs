//! Setting puzzles on the embedded index: composing beside listing every filling, and a related year.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use word_ladder::{Index, PuzzleOptions};

use crate::processes::Commands;
use crate::timing::{duration, figure, mean, timed};

const RUNGS: usize = 10;
const PAIRS: [(&str, &str); 3] = [("cold", "warm"), ("head", "tail"), ("love", "hate")];

/// Listing stops after this many fillings, so its time is a lower bound.
const MOST_LISTED: usize = 300_000;

pub fn run(commands: &Commands) -> Result<()> {
    let index = Index::english();
    let (mut searcher, mut costs) = (index.searcher(), HashMap::new());
    for word in index.words() {
        let word = word?;
        let cost = crate::natural::cost(index.zipf(&word)?);
        costs.insert(word, cost);
    }
    let (mut composing, mut listing) = (Vec::new(), Vec::new());
    for (from, to) in PAIRS {
        let (answer, time) =
            timed(|| searcher.compose(from, to, RUNGS).map(|answer| answer.into_owned()));
        let ladder = Vec::from_iter(answer?.words().map(String::from));
        ensure!(ladder.len() == RUNGS && searcher.check(&ladder)?.valid, "no ladder from {from}");
        composing.push(time);

        let fillings = searcher.fill([&[from][..], &["*"; RUNGS - 2], &[to]].concat())?;
        let cost = |ladder: Vec<String>| ladder.iter().map(|word| costs[word]).sum::<u64>();
        listing.push(timed(|| fillings.take(MOST_LISTED).flatten().map(cost).min()).1);
    }
    let mut options = PuzzleOptions::default();
    (options.related, options.start) = (true, Some("2027-01-04".into()));
    let (year, time) = timed(|| index.puzzles(&options).map(|all| all.take(365).flatten().count()));
    ensure!(year? == 365, "too few related puzzles");

    let (composing, listing) = (mean(&composing), mean(&listing));
    println!("\n| setting puzzles | mean | × composing |\n|---|--:|--:|");
    println!("| composing ten rungs | {} | 1 |", duration(composing));
    println!(
        "| listing and ranking the first {MOST_LISTED} fillings | {} | {} |",
        duration(listing),
        figure(listing / composing)
    );
    println!("| a year of related puzzles | {} | |", duration(mean(&[time])));
    chains(commands)
}

/// Each command is a whole process on one thread, from its start to its sheet.
fn chains(commands: &Commands) -> Result<()> {
    let list = commands.scratch("spellings.txt");
    std::fs::write(
        &list,
        "badge,edge,bridge,dodge,fudge,age,huge,change,charge,village".replace(',', "\n"),
    )?;
    let taught = "s a t p i n m d o c k u r h b f l";
    for (name, arguments) in [
        ("chains through ten words", &["--through", &list.to_string_lossy()][..]),
        ("a chain of phonics", &["phonics", "--made-of", taught, "--focus", "sh"]),
    ] {
        let (output, time) = timed(|| commands.chains(arguments).output());
        ensure!(output?.status.success(), "{name} failed");
        println!("| {name}, as a command | {} | |", duration(mean(&[time])));
    }
    Ok(())
}
