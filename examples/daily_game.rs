//! A daily game for the terminal. Type a word to move, `?` for a hint, or `<` to take one back.
//!
//! `cargo run --example daily_game`

use std::time::{Duration, UNIX_EPOCH};

use word_ladder::{Index, PuzzleOptions, printable};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// The calendar starts on the day from which the clock counts, and repeats after whole weeks.
const FIRST_DAY: &str = "1970-01-01";
const DAYS: u64 = 52 * 7;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let index = Index::english();

    // Puzzles are set from everyday words, and the player may use any word.
    let mut options = PuzzleOptions::default();
    options.letters = 4..=4;
    options.start = Some(FIRST_DAY.into());
    let today = UNIX_EPOCH.elapsed()?.as_secs() / DAY.as_secs() % DAYS;
    let puzzle = index.puzzles(&options)?.nth(today as usize).ok_or("too few puzzles")??;
    println!("From {} to {}. Par is {} steps.", puzzle.from, puzzle.to, puzzle.steps);

    let mut searcher = index.searcher();
    let mut ladder = vec![puzzle.from.clone()];
    for line in std::io::stdin().lines() {
        let typed = index.spelling(&line?)?;
        match &*typed {
            "?" => {}
            "<" => ladder.truncate((ladder.len() - 1).max(1)),
            word => ladder.push(word.into()),
        }
        let turn = searcher.turn(&puzzle.from, &puzzle.to, &ladder)?;
        let verdict = turn.verdict;
        if typed == "?" {
            println!("Try {}.", turn.hint.as_deref().unwrap_or("going back"));
        }
        if let Some(flaw) = verdict.reason {
            println!("\"{}\" {flaw}.", printable(&ladder.pop().unwrap_or_default()));
        } else if verdict.complete == Some(true) {
            println!("Solved in {} steps! Ours was: {}", ladder.len() - 1, puzzle.ladder.join(" "));
            break;
        }
        println!("{}", ladder.join(" "));
    }
    Ok(())
}
