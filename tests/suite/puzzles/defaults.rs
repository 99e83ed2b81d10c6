//! What `puzzles` gives with no flags, and the flags that give each released calendar.

use crate::common::commands::Folder;
use serde_json::json;
use word_ladder::{Demand, Index, Job, PuzzleOptions};

const EVERYDAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1/everyday.bin");

/// The checksums are of what release 0.2.0 printed with the flags in the comments. Games' calendars
/// rest on them. If this fails, mend the code, never the test.
#[test]
fn each_released_calendar_is_one_flag_away() {
    let folder = Folder::new();
    for (kind, sums) in [
        ("--steps 3-5 --start 2027-01-06", [1005522121, 4129390290, 1899619301, 1899619301]),
        ("--steps 4 --to zzz", [2472286650, 2472286650, 3821378840, 21841856]),
        ("--rungs 6", [4286124506, 383988407, 1058336387, 1084433199]),
    ] {
        // --natural --varied; --natural; no flag; --varied
        let flags = ["--varied", "--no-varied", "--no-natural", "--no-natural --varied"];
        let drawn = flags
            .map(|flag| folder.index(&format!("puzzles {EVERYDAY} --number 300 {kind} {flag}")));
        assert_eq!(drawn.map(|ran| crc32fast::hash(ran.stdout.as_bytes())), sums, "{kind}");
    }
}

#[test]
fn the_default_is_the_varied_puzzles_and_then_the_rest() {
    let folder = Folder::new();
    for kind in ["--to moon", "--to cat --rungs 6", "--letters 3 --steps 8"] {
        let draw = |flag: &str| {
            let drawn = folder.index(&format!("puzzles --number 100000 {kind} {flag}")).stdout;
            Vec::from_iter(drawn.lines().map(String::from))
        };
        let (varied, all) = (draw("--varied"), draw("--no-varied"));
        let rest = Vec::from_iter(all.into_iter().filter(|puzzle| !varied.contains(puzzle)));
        assert!(!varied.is_empty() && !rest.is_empty(), "{kind}");
        let expected = [varied, rest].concat();
        assert_eq!((&draw(""), &draw("--natural")), (&expected, &expected), "{kind}");
    }
}

#[test]
fn without_counts_only_no_natural_draws_an_accept_only_word() {
    let folder = Folder::with_example();
    folder.write("doubtful.txt", "dot\n");
    folder.index("build words.txt --accept-only doubtful.txt").is(0, "");
    for kind in ["--steps 1-3", "--rungs 4", "--steps 1-3 --to cog"] {
        let draw =
            |flag| folder.index(&format!("puzzles idx.bin --number 99 {kind} {flag}")).stdout;
        assert!(draw("").contains("lot") && !draw("").contains("dot"), "{kind}");
        assert!(draw("--no-natural").contains("dot"), "{kind}");
    }
    folder.index("puzzles idx.bin --natural").fails("no counts");
}

#[test]
fn a_shortage_names_no_natural_only_if_that_would_help() {
    let folder = Folder::new();
    folder.index("puzzles --letters 2 --steps 6").is(1, "").says("--no-natural");
    folder.index("puzzles --letters 20").is(1, "").says("--letters").never_says("--no-natural");

    let (index, mut options) = (Index::english(), PuzzleOptions::new(6, 1));
    options.letters = 2..=2;
    let mut puzzles = index.puzzles(&options).unwrap();
    assert!(puzzles.next().is_none());
    assert!(puzzles.shortage(&Job::new()).unwrap().demands.contains(&Demand::Natural));

    let ask = |puzzles: serde_json::Value| -> serde_json::Value {
        let reply = index.searcher().request(&json!({ "puzzles": puzzles }).to_string());
        serde_json::from_str(&reply.unwrap()).unwrap()
    };
    let short = ask(json!({"letters": 2, "steps": 6}));
    assert!(short["shortage"]["advice"].as_str().unwrap().contains(r#""natural": false"#));
    let enough = ask(json!({"letters": 2, "steps": 6, "natural": false}));
    assert!(enough["puzzles"][0].is_object() && enough.get("shortage").is_none());
}
