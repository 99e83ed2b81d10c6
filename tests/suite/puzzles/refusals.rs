//! A pair that gives no puzzle is refused for its true cause.

use serde_json::{Value, json};
use word_ladder::{Index, PuzzleOptions, PuzzlePair};

fn refusal(mut options: Value, pair: Value) -> Value {
    options["pairs"] = if pair[0].is_array() { pair } else { json!([pair]) };
    let reply = Index::english().searcher().request(&json!({ "puzzles": options }).to_string());
    serde_json::from_str::<Value>(&reply.unwrap()).unwrap()["refused"][0].take()
}

#[test]
fn each_refusal_has_its_code() {
    let (none, pair) = (json!({}), json!(["cold", "warm"]));
    let ladder = ["cold", "cord", "card", "ward", "warm"];
    for (code, options, pair) in [
        ("missing_end", &none, &json!({"to": "warm"})),
        ("unlisted_start", &none, &json!(["cxld"])),
        ("isolated_start", &none, &json!(["rhythm"])),
        ("no_target", &json!({"steps": 30}), &json!(["cold"])),
        ("same_ends", &none, &json!(["cold", "cold"])),
        ("skipped", &json!({"skip": [["warm", "cold"]]}), &pair),
        ("other_target", &json!({"to": "heat"}), &pair),
        ("other_letters", &json!({"letters": 3}), &pair),
        ("other_letters", &json!({"letters": 3}), &json!(["rain"])),
        ("end_not_allowed", &json!({"ends": ["cold"]}), &pair),
        ("other_par", &json!({"steps": 5}), &pair),
        ("not_unique", &json!({"unique": true}), &pair),
        ("no_ladder", &none, &json!(["cold", "hot"])),
        ("filtered", &json!({"made_of": "cold"}), &pair),
        ("illegal_ladder", &none, &json!(["cold", "card", "ward"])),
        (
            "ladder_misses_target",
            &none,
            &json!({"from": "cold", "to": "warm", "ladder": ladder[..3]}),
        ),
        ("wrong_number_of_clues", &none, &json!({"ladder": ladder, "clues": ["Just one"]})),
        ("too_many_plurals", &json!({"varied": true}), &json!(["cats", "cots", "dots"])),
        ("like_a_recent_one", &json!({"varied": true}), &json!([ladder, ladder])),
    ] {
        assert_eq!(refusal(options.clone(), pair.clone())["code"], code, "{options} {pair}");
    }
}

/// Among all pairs of nine letters, no ladder without a shortcut has 20 rungs. Proving that takes too long.
#[test]
fn a_search_that_reaches_its_limit_is_not_taken_for_proof() {
    let letters = || 'a'..='i';
    let words = letters().flat_map(|one| letters().map(move |other| format!("{one}{other}")));
    let index = crate::common::build_with(&Vec::from_iter(words), |_| {});
    let mut options = PuzzleOptions::default();
    (options.pairs, options.rungs) = (Some(vec![PuzzlePair::new("aa", "ii")]), Some(20));
    let mut puzzles = index.puzzles(&options).unwrap();
    assert!(puzzles.next().is_none());
    assert_eq!(json!(puzzles.refused()[0])["code"], "too_hard_to_compose");
}

#[test]
fn a_want_of_clues_is_named() {
    let folder = crate::common::commands::Folder::new();
    folder.write("p.txt", "dog puppy");
    folder
        .index("puzzles --pairs p.txt --moves all --rungs 10 --clued")
        .is(1, "")
        .says("lacks a clue");
}
