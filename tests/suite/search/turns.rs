//! A game's turn: the hint and the score, against the plain model.

use crate::common::Case;
use crate::common::commands::{Folder, lines};
use word_ladder::{Index, PuzzleOptions};

#[test]
fn a_hint_is_on_the_most_natural_of_the_shortest_ways_that_may_be_proposed() {
    let (mut hinted, mut no_closer) = (0, 0);
    for seed in (0..70).filter(|seed| seed % 5 != 0) {
        let mut case = Case::new(seed).with_everyday_words();
        let without_counts = crate::common::build_with(&case.model.words, |options| {
            options.moves = case.model.moves;
            options.accept_only.clone_from(&case.accept_only);
        });
        for _ in 0..25 {
            let (from, to) = case.pair();
            let mut played = vec![from.clone()];
            played.extend(case.model.neighbors(&from).pop());
            let (model, word) = (&case.model, &played[played.len() - 1]);
            let ways = model
                .ladders(word, &to, &|word| !case.accept_only.iter().any(|other| other == word))
                .unwrap_or_default();
            let best =
                ways.iter().min_by_key(|way| way.iter().map(|word| case.cost(word)).sum::<u64>());

            let turn = case.indexes[2].searcher().turn(&from, &to, &played).unwrap();
            assert_eq!(turn.hint.as_ref(), best.and_then(|way| way.get(1)), "seed {seed}");
            let plain = without_counts.searcher().turn(&from, &to, &played).unwrap();
            assert_eq!(plain.hint.as_ref(), ways.first().and_then(|way| way.get(1)), "seed {seed}");

            let steps =
                |from: &str| model.line(from, &to).split_whitespace().count().checked_sub(1);
            let over =
                steps(word).zip(steps(&from)).map(|(left, par)| played.len() - 1 + left - par);
            assert_eq!(turn.over_par, over.map(|over| over as isize), "seed {seed}");
            hinted += usize::from(turn.hint.is_some());
            no_closer += usize::from(best.is_some_and(|way| Some(way.len() - 1) > steps(word)));
        }
    }
    assert!(hinted > 200 && no_closer > 5, "{hinted} hints, {no_closer} no closer");
}

#[test]
fn following_the_hints_makes_par_on_every_day_of_a_year() {
    let (index, mut options) = (Index::english(), PuzzleOptions::default());
    (options.natural, options.letters) = (Some(true), 4..=4);
    let mut searcher = index.searcher();
    for puzzle in index.puzzles(&options).unwrap().take(365).map(Result::unwrap) {
        let mut played = vec![puzzle.from.clone()];
        while let Some(hint) = searcher.turn(&puzzle.from, &puzzle.to, &played).unwrap().hint {
            played.push(hint);
        }
        assert_eq!((played.len() - 1, played.last()), (puzzle.steps, Some(&puzzle.to)));
    }
}

#[test]
fn the_command_line() {
    let folder = Folder::new();
    folder.write("w.txt", crate::common::EXAMPLE.join("\n"));
    folder.index("build w.txt").is(0, "");
    let turn = r#"{"valid":true,"length":2,"shortest":5,"flaws":[],"repeated":null,"on_par":false,"complete":false,"steps_remaining":3,"hint":"dot","hint_position":1,"hint_steps":3,"over_par":0}"#;
    folder.query("idx.bin hit cog --check hit,hot --hint --json").is(0, &lines(turn));
    folder.query("idx.bin hit cog --check hit,hot,zzz --hint").is(1, "illegal\nhint: dot\n");
    let strayed = folder.query("idx.bin hit cog --check hit,hot,lot,dot --hint --json").json();
    assert_eq!([&strayed["hint_position"], &strayed["over_par"]], [3, 1]);
    folder.query("idx.bin --check hit,hot --hint").fails("a word is missing");
}
