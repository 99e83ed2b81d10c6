//! A list may stand where an index does, and an index where a list does.

use crate::common::commands::{Folder, QUERY, run};
use crate::common::disguise::Disguise;
use crate::common::{Case, EXAMPLE};
use serde_json::json;
use word_ladder::compiler::{Input, Recipe};
use word_ladder::{Export, Index, Job, PuzzlePair};

fn build(recipe: Recipe) -> Index {
    recipe.build(&mut |_, _, _| {}, &Job::new()).unwrap().0
}

fn rebuilt(index: &Index, budget: u64) -> Index {
    let lists = vec![Input::Index(index.clone())];
    build(Recipe {
        lists,
        table_budget: Some(budget as f64 / f64::from(1 << 20)),
        ..Recipe::default()
    })
}

#[test]
fn building_from_a_random_index_gives_the_same_bytes() {
    for seed in 0..42 {
        let mut case = Case::new(seed);
        if seed % 2 == 0 {
            case = case.with_everyday_words();
        }
        let words = &case.model.words;
        let some = |step| words.iter().step_by(step).cloned();
        let with_everything = |is_by_sound: bool| {
            // Words that differ only after their third letter are homophones.
            let said = |word: String| {
                (
                    word.clone(),
                    Vec::from_iter(word.chars().take(3).map(|c| format!("S{:x}H", c as u32)))
                        .join(" "),
                )
            };
            let pair = |word: String| PuzzlePair::new(word, &words[0]);
            build(Recipe {
                lists: vec![Input::Given(words.clone())],
                frequencies: Some(Input::Index(case.indexes[0].clone())),
                ends: vec![Input::Given(words.clone())],
                accept_only: vec![Input::Given(some(5).collect())],
                clues: Some(Input::Given(
                    some(3).map(|word| (word, "a | \"clue\"".into())).collect(),
                )),
                pairs: Some(Input::Given(some(7).map(pair).collect())),
                pronunciations: is_by_sound.then(|| Input::Given(some(1).map(said).collect())),
                keep_stress: seed % 3 == 0,
                language: Some("none".into()),
                name: Some("A name".into()),
                notice: Some(Input::Given("A notice\n".into())),
                table_budget: Some(0.0),
                ..Recipe::default()
            })
        };
        let disguised = Disguise::new(&case, seed).indexes;
        let others =
            [(&disguised[1], 0), (&with_everything(false), 0), (&with_everything(true), 0)];
        for (index, budget) in case.indexes.iter().zip([u64::MAX, 60, 0]).chain(others) {
            assert!(rebuilt(index, budget).as_bytes() == index.as_bytes(), "seed {seed}");
        }
    }
}

#[test]
fn building_from_a_fixture_loses_nothing() {
    use Export::*;
    let plain =
        ["tables", "no-tables", "labels", "everyday", "extras"].map(|name| format!("1/{name}"));
    for name in plain.into_iter().chain(["2/alphabet".into(), "3/sounds".into()]) {
        let old = Index::open(format!("{}/fixtures/format-{name}.bin", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        let new = rebuilt(&old, 0);
        let exported = |index: &Index, part| {
            let mut text = Vec::new();
            let lacks =
                |error: word_ladder::Error| assert_eq!(error.code(), "bad_option", "{error}");
            index.export(part, &mut text).map_err(lacks).ok().map(|()| text)
        };
        for part in [Csv, Edges, Notice, Alphabet, Ends, AcceptOnly, Clues, Pairs, Pronunciations] {
            assert_eq!(exported(&old, part), exported(&new, part), "{name}: {part:?}");
        }
        assert!(exported(&old, Csv).is_some_and(|words| words.len() > 20), "{name}");
        let (before, after) = (old.info().unwrap(), new.info().unwrap());
        assert_eq!((&before.name, before.moves), (&after.name, after.moves));
        if old.has_counts() {
            assert_eq!(exported(&old, Counts), exported(&new, Counts), "{name}");
        } else {
            assert_eq!(after.counts_are_estimates, before.ranked_words > 0, "{name}");
        }
        for word in old.words().map(Result::unwrap) {
            assert_eq!(old.rank(&word).unwrap(), new.rank(&word).unwrap(), "{name}: {word}");
        }
    }
}

#[test]
fn an_index_takes_new_words_and_may_be_the_output() {
    let folder = Folder::new();
    folder.index("build english --letters 3 --table-budget 0 -o game.bin").is(0, "");
    folder.write("new.txt", "qat\n");
    folder.write("gone.txt", "cot\n");
    folder.index("build game.bin new.txt --exclude gone.txt -o game.bin").is(0, "");
    let (game, english) = (Index::open(folder.path("game.bin")).unwrap(), Index::english());
    assert_eq!([game.contains("qat").unwrap(), game.contains("cot").unwrap()], [true, false]);
    assert_eq!(game.zipf("cat").unwrap(), english.zipf("cat").unwrap());
    assert_eq!(game.clue("cat").unwrap(), english.clue("cat").unwrap());
    assert_eq!(game.notice().unwrap(), english.notice().unwrap());

    folder.write("clues.csv", "word,clue\nqat,A leaf\n");
    let clues = format!("stored {} clues", game.info().unwrap().clues + 1);
    folder.index("build game.bin --clues clues.csv --moves all").says(&clues);
    folder.index("build game.bin english").fails("only one");
    folder.index("build new.txt --frequencies game.bin -o game.bin").fails("input of this build");
    // No word this long is an end, and that is no mistake of the user's.
    folder.index("build english --letters 20").is(0, "");
}

#[test]
fn an_index_lends_one_part_with_its_notice() {
    let folder = Folder::with_example();
    folder.write("own.txt", "Mine");
    folder.index(
        "build words.txt --frequencies english --ends english --clues english --notice own.txt",
    );
    let (own, english) = (Index::open(folder.path("idx.bin")).unwrap(), Index::english());
    assert_eq!((own.word_count(), own.zipf("dog").unwrap()), (7, english.zipf("dog").unwrap()));
    assert_eq!(own.notice().unwrap(), format!("Mine\n\n{}", english.notice().unwrap()));
    let puzzle = folder.index("puzzles words.txt --steps 2 --clues english --json").json();
    assert_eq!(
        puzzle["clues"][1],
        json!(english.clue(puzzle["ladder"][1].as_str().unwrap()).unwrap())
    );

    folder.write("english", "ant\n");
    folder.index("export english").is(0, "ant\n");
}

#[test]
fn a_list_is_compiled_for_one_run() {
    let folder = Folder::with_example();
    folder.query("words.txt hit cog").is(0, "hit hot dot dog cog\n");
    let piped = json!(EXAMPLE).to_string();
    run(&mut folder.command(QUERY, "- hit cog --length"), piped.as_bytes()).is(0, "5\n");
    run(&mut folder.command(QUERY, "- --batch -"), b"hot").fails("only one file");
    folder.index("verify words.txt").fails("not a word-ladder index");
    folder.write("cut.bin", &folder.read("idx.bin")[..99]);
    folder.query("cut.bin hit cog").fails("damaged");
    folder.write("prose.txt", "one two\nthree four\nfive six\n");
    folder.query("prose.txt hit cog").fails("ladder-index build prose.txt");
    folder.query("idx.bin hot cog --only words.txt").never_says("lacks");
    folder.write("more.txt", "dot\ndog\nhog\n");
    folder
        .query("idx.bin hot cog --only more.txt")
        .is(0, "hot dot dog cog\n")
        .says("lacks 1 of the 3");
}

#[test]
fn other_moves_recompile_in_memory() {
    let folder = Folder::new();
    folder.write("w.txt", "cat\ncoat\nact\n");
    folder.index("build w.txt");
    let stored = folder.read("idx.bin");
    folder.query("idx.bin coat act").is(1, "");
    folder.query("idx.bin coat act --moves all").is(0, "coat cat act\n");
    assert_eq!(
        folder.index("puzzles idx.bin --steps 2 --moves all --json").json()["ladder"][1],
        "cat"
    );
    assert!(folder.read("idx.bin") == stored);
}

#[test]
fn a_spelling_list_gives_a_puzzle_for_each_word_that_can_start_one() {
    let folder = Folder::new();
    for (name, header) in [("w.txt", ""), ("w.csv", "word\n")] {
        folder.write(name, format!("{header}start\nRain\nbecause\nzorb\npeople\nmother\n"));
        let ran = folder.index(&format!("puzzles --pairs {name}"));
        ran.says("\"because\": no word is one step").says("\"zorb\": that word is not in");
        ran.says("\"mother\": it leads to no word two or more steps away");
        let ladders =
            Vec::from_iter(ran.stdout.lines().map(|line| Vec::from_iter(line.split(' '))));
        assert!(ladders.iter().map(|ladder| ladder[0]).eq(["start", "rain"]), "{ran:?}");
        assert_eq!((ladders[0].len(), ladders[1].len(), ran.code), (6, 6, Some(1)));
        let is_common = |word: &&str| Index::english().zipf(word).unwrap() >= Some(3.0);
        assert!(ladders.iter().flatten().all(is_common));
    }
    folder.write("w.txt", "rain\n");
    let field = |flags, key| {
        folder.index(&format!("puzzles --pairs w.txt --json {flags}")).json()[key].clone()
    };
    assert_eq!([field("--steps 3", "steps"), field("--to snow", "to")], [json!(3), json!("snow")]);
    assert_eq!(field("--rungs 7", "ladder").as_array().unwrap().len(), 7);
}
