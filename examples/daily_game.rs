//! A daily game for the terminal. Type a word to move, `?` for a hint, or `<` to take one back.
//!
//! `cargo run --example daily_game`

use std::time::{Duration, UNIX_EPOCH};

use word_ladder::{Filter, Index, PuzzleOptions, normalize, printable};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let index = Index::english();

    // Puzzles are set from common words, and the player may use any word.
    let mut options = PuzzleOptions::new(5, 2027);
    options.letters = 4..=4;
    options.filter = Filter::new().top(10_000);
    let today = (UNIX_EPOCH.elapsed()?.as_secs() / DAY.as_secs() % 365) as usize;
    let puzzle = index.puzzles(&options)?.nth(today).ok_or("too few puzzles")??;
    println!("From {} to {}. Par is {} steps.", puzzle.from, puzzle.to, puzzle.steps);

    let mut judge = index.searcher();
    let mut adviser = index.searcher_with(&Filter::new().prefer_common(true))?;
    let mut ladder = vec![puzzle.from.clone()];
    for line in std::io::stdin().lines() {
        match &*normalize(&line?) {
            "?" => {
                let ladders = adviser.ladders(&ladder[ladder.len() - 1], &puzzle.to)?;
                println!("Try {}.", ladders.hints().join(" or "));
            }
            "<" => ladder.truncate((ladder.len() - 1).max(1)),
            word => ladder.push(word.into()),
        }
        let verdict = judge.check_game(&puzzle.from, &puzzle.to, &ladder)?;
        if let Some(flaw) = verdict.reason {
            println!("\"{}\" {flaw}.", printable(&ladder.pop().unwrap_or_default()));
        } else if verdict.complete == Some(true) {
            println!("Solved in {} steps!", ladder.len() - 1);
            break;
        }
        println!("{}", ladder.join(" "));
    }
    Ok(())
}
