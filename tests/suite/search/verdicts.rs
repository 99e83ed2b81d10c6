//! A verdict can be trusted with no other checks round it.

use serde_json::{Value, json};
use word_ladder::Index;

use crate::common::commands::{Folder, QUERY, run};

fn judge(ladder: Value, mut more: Value) -> Value {
    [more["from"], more["to"], more["check"]] = ["cold".into(), "warm".into(), ladder];
    serde_json::from_str(&Index::english().searcher().request(&more.to_string()).unwrap()).unwrap()
}

#[test]
fn rules_refuse_a_word_and_preferences_do_not() {
    let ladder = json!("cold cord corm worm warm");
    for rule in [json!({"avoid": ["corm"]}), json!({"only": ["cord", "worm"]})] {
        assert_eq!(
            judge(ladder.clone(), rule)["flaws"],
            json!([{"position": 3, "reason": "not_allowed"}])
        );
    }
    assert_eq!(judge(ladder.clone(), json!({"made_of": "cordm"}))["position"], 4);
    for harmless in [
        json!({"zipf": 3}),
        json!({"top": 50}),
        json!({"clued": true}),
        json!({"avoid": ["cold", "warm"]}),
    ] {
        assert_eq!(judge(ladder.clone(), harmless.clone())["on_par"], true, "{harmless}");
    }
}

#[test]
fn every_flaw_is_listed() {
    let verdict = judge(json!(["cold", "colds", "cxld", "cold", "", "cord", "ward"]), json!({}));
    let flaws = [
        (2, "wrong_length"),
        (3, "not_in_index"),
        (5, "wrong_length"),
        (6, "not_one_step"),
        (7, "not_one_step"),
    ];
    assert_eq!(
        verdict["flaws"],
        json!(flaws.map(|(position, reason)| json!({"position": position, "reason": reason})))
    );
    assert_eq!((&verdict["repeated"], &verdict["on_par"]), (&json!(4), &json!(false)));
    assert_eq!(judge(json!([]), json!({"hint": true}))["reason"], "wrong_start");
    assert!(!Index::english().searcher().check(&[""; 0]).unwrap().valid);

    let detour = judge(json!("cold bold cold cord card ward warm"), json!({}));
    assert_eq!(
        json!([detour["complete"], detour["repeated"], detour["on_par"]]),
        json!([true, 3, false])
    );
}

#[test]
fn a_turn_says_how_long_the_hints_take() {
    let mut searcher = Index::english().searcher();
    let (first, mut played) =
        (searcher.turn("pump", "chop", &["pump"]).unwrap(), vec!["pump".to_owned()]);
    while let Some(hint) = searcher.turn("pump", "chop", &played).unwrap().hint {
        played.push(hint);
    }
    assert_eq!(
        (first.verdict.steps_remaining, first.hint_steps, played.len() - 1),
        (Some(4), Some(7), 7)
    );
}

#[test]
fn only_a_finished_ladder_passes_on_the_command_line() {
    let folder = Folder::new();
    folder.query("cold warm --check cold,cord,card,ward,wart").says("does not reach the target");
    let piped =
        |input: &str| run(&mut folder.command(QUERY, "cold warm --check -"), input.as_bytes());
    let good = "[\"cold\", \"cord\", \"card\", \"ward\", \"warm\"]\ncold -> cord -> word -> worm -> warm\n";
    assert_eq!((piped(good).code, piped(good).stdout.lines().count()), (Some(0), 2));
    for bad in ["cold cord card ward wart", "cold card"] {
        assert_eq!(piped(&format!("{good}{bad}\n")).says("line 3: ").code, Some(1));
        assert_eq!(
            folder.query(&format!("cold warm --check {}", bad.replace(' ', ","))).code,
            Some(1)
        );
    }
    piped("").is(1, "").says("no ladder to check");
}

#[test]
fn a_step_that_another_move_would_allow_names_that_move() {
    let allowed_by =
        |ladder: &[&str]| Index::english().searcher().check(ladder).unwrap().flaws[0].allowed_by;
    assert_eq!(allowed_by(&["walk", "talk", "chalk"]), Some(word_ladder::Moves::TWO_LETTERS));
    assert_eq!(allowed_by(&["cat", "cart"]), Some(word_ladder::Moves::ADD_REMOVE));
    assert_eq!(allowed_by(&["cat", "act"]), Some(word_ladder::Moves::ANAGRAM));
    assert_eq!([allowed_by(&["cat", "dog"]), allowed_by(&["cat", "cqat"])], [None, None]);
}
