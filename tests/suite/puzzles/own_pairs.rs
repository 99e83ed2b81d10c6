//! A setter's own puzzles, related pairs, varied sequences, and worksheets for a class.

use std::collections::HashSet;

use crate::common::commands::Folder;
use serde_json::json;
use word_ladder::{Index, Layout, PuzzleOptions, PuzzlePair, WorksheetOptions};

const PAIRS: &str = "from,to,title,theme\nhot,cog,<i>Gears</i>,Works\nhot,dog,Lunch #1,food\nlot,cog,,works\ndot,log,,food\nhot,nope,,food\n";
const CLUES: &str = "word,clue\ndot,A <small> | mark\nlot,=Plenty\nlog,Wood\n";

/// The example's words, with those pairs and clues.
fn stocked() -> Folder {
    let folder = Folder::with_example();
    folder.write("pairs.csv", PAIRS);
    folder.write("clues.csv", CLUES);
    let built = folder
        .index("build words.txt --frequencies counts.txt --pairs pairs.csv --clues clues.csv");
    built.is(0, "").says("stored 3 clues and 4 pairs").never_says("warning");
    folder
}

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[test]
fn an_index_carries_pairs_and_clues_and_gives_them_back() {
    let folder = stocked();
    let info = folder.index("info idx.bin --json").json();
    assert_eq!(
        json!([info["clues"], info["pairs"], info["themes"], info["format_version"]]),
        json!([3, 4, ["Works", "food", "works"], 1])
    );
    for part in ["pairs", "clues"] {
        folder.write(
            &format!("{part}.csv"),
            folder.index(&format!("export idx.bin --format {part}")).stdout,
        );
    }
    folder.index(
        "build words.txt --frequencies counts.txt --pairs pairs.csv --clues clues.csv -o again.bin",
    );
    assert!(folder.read("again.bin") == folder.read("idx.bin"));
    assert_eq!(folder.index("verify idx.bin").code, Some(0));
    folder.query("idx.bin hot cog --clued --all").is(0, "hot lot log cog\n");
}

#[test]
fn the_new_sequences_never_change() {
    let folder = stocked();
    folder
        .index("puzzles idx.bin --related --number 4")
        .is(0, "lot log cog\nhot lot log cog\nhot dot dog\ndot lot log\n");
    folder
        .index("puzzles idx.bin --theme WORKS --number 2 --seed 3")
        .is(0, "hot lot log cog\nlot log cog\n");
    folder
        .index("puzzles idx.bin --rungs 4 --number 3 --no-natural")
        .is(0, "lot dot dog cog\ndog log lot hot\nlog dog dot hot\n");
    folder.index("puzzles idx.bin --theme sport").fails("its themes are");
}

#[test]
fn own_puzzles_keep_their_order_ladders_and_clues_and_bad_rows_are_named() {
    let folder = stocked();
    folder.write("mine.csv", "from,to,title,ladder,clues\nhot,cog,Long way,hot dot lot log cog,a | b | c\nhot,zip,,,\nhot,cog,,hot cog,\nHOT,dog,,,\nlot,lot,,,\n");
    let ran = folder.index("puzzles idx.bin --pairs mine.csv --json --blanks --start 2027-01-04");
    ran.says("line 3")
        .says("not connected")
        .says("line 4")
        .says("not one step")
        .says("line 6")
        .says("longer than par");
    let set = Vec::from_iter(
        ran.stdout.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()),
    );
    assert_eq!((ran.code, set.len()), (Some(1), 2));
    let first = json!([
        set[0]["steps"],
        set[0]["title"],
        set[0]["clues"],
        set[0]["moves"][3],
        set[0]["pattern"]
    ]);
    assert_eq!(
        first,
        json!([3, "Long way", [null, "a", "b", "c", null], {"kind": "change", "position": 1}, null])
    );
    assert_eq!(
        json!([set[1]["date"], set[1]["title"], set[1]["clues"][1]]),
        json!(["2027-01-05", null, "A <small> | mark"])
    );
}

#[test]
fn every_output_can_be_fed_back() {
    let folder = stocked();
    for (flag, name) in
        [("--csv", "m.csv"), ("--json", "m.json"), ("--json", "m.txt"), ("", "m.txt")]
    {
        let drawn = folder
            .index(&format!(
                "puzzles idx.bin --related --number 4 --start 2027-01-04 --blanks {flag}"
            ))
            .stdout;
        folder.write(name, &drawn);
        folder
            .index(&format!("puzzles idx.bin --pairs {name} --start 2027-01-04 --blanks {flag}"))
            .is(0, &drawn);
    }
    for (name, pairs) in [
        ("p.txt", "hot cog\nlot, dog\n"),
        ("p.csv", "hot,cog\nlot,dog\n"),
        ("p.json", r#"[{"from":"hot","to":"cog"},{"from":"lot","to":"dog"}]"#),
        ("p.csv::b,a", "a,b\ncog,hot\ndog,lot\n"),
    ] {
        folder.write(name.split("::").next().unwrap(), pairs);
        folder
            .index(&format!("puzzles idx.bin --pairs {name}"))
            .is(0, "hot lot log cog\nlot dot dog\n");
    }
}

#[test]
fn a_shortage_names_the_demand_and_the_useless_ends() {
    let folder = stocked();
    folder.index("puzzles idx.bin --theme food --number 3").says("--theme");
    folder.index("puzzles idx.bin --steps 3 --unique").says("--unique");
    folder.write("ends.txt", "hot\ncog\nzip\nnope\n");
    folder.index("puzzles idx.bin --steps 3 --ends ends.txt").says("can end no puzzle: nope zip");
}

#[test]
fn a_varied_calendar_repeats_no_three_steps_within_sixty_days() {
    let (index, mut options) = (Index::english(), PuzzleOptions::default());
    options.letters = 5..=5;
    options.start = Some("2027-01-04".into());
    let mut steps = Vec::<HashSet<Vec<String>>>::new();
    for puzzle in index.puzzles(&options).unwrap().take(200) {
        let ladder = puzzle.unwrap().ladder;
        let plurals = ladder
            .iter()
            .filter_map(|word| word.strip_suffix('s'))
            .filter(|stem| index.contains(stem).unwrap());
        assert!(plurals.count() <= 2, "{ladder:?}");
        let own = HashSet::from_iter(ladder.windows(2).map(|step| {
            vec![step.iter().min().unwrap().clone(), step.iter().max().unwrap().clone()]
        }));
        assert!(steps.iter().rev().take(60).all(|earlier| earlier.intersection(&own).count() < 3));
        steps.push(own);
    }
    assert_eq!(steps.len(), 200);
}

#[test]
fn each_layout_prints_its_clues_and_users_text_stays_text() {
    let folder = stocked();
    folder.write("mine.csv", "from,to,title,ladder\nhot,cog,<i>Gears</i>,hot dot lot log cog\n");
    let sheet = |flags: &str| {
        folder.index(&format!("puzzles idx.bin --pairs mine.csv --worksheet s.html --title <u> --instructions <s> {flags}")).says("wrote");
        let page = text(&folder, "s.html");
        assert!(
            page.contains("&lt;i&gt;Gears")
                && !page.contains("<u>")
                && !page.contains("<s>")
                && !page.contains("<small> |")
        );
        page
    };
    assert!(!sheet("").contains("Wood") && sheet("--clued").contains("Wood"));
    let classroom = sheet("--layout classroom");
    assert!(
        classroom.contains("Change the first letter")
            && classroom.contains("Change the last letter")
    );
    let shuffled = sheet("--layout shuffled");
    let places = ["mark", "Plenty", "Wood"].map(|clue| shuffled.find(clue).unwrap());
    assert!(!places.is_sorted() && !places.iter().rev().is_sorted());
}

#[test]
fn a_french_sheet_is_in_french_and_its_key_has_no_accents() {
    let folder = Folder::new();
    folder.write("w.txt", "boude\nbondé\nmonde\n");
    folder.index("build w.txt --language fr").is(0, "");
    folder.index("puzzles idx.bin --steps 2 --layout classroom --worksheet s.html");
    let page = text(&folder, "s.html");
    assert!(
        page.contains("Change la troisième lettre")
            && page.contains("<bdi>bonde</bdi>")
            && page.contains("lang=\"fr\"")
    );
}

#[test]
fn an_illegal_ladder_gets_no_key() {
    let (index, mut options, mut look) =
        (Index::english(), PuzzleOptions::default(), WorksheetOptions::default());
    options.pairs = Some(vec![PuzzlePair::new("cold", "warm")]);
    let mut puzzle = index.puzzles(&options).unwrap().next().unwrap().unwrap();
    let (legal, rung) = (puzzle.clone(), format!("<bdi>{}", puzzle.ladder[2]));
    puzzle.ladder[1] = "zebra".into();
    for layout in [Layout::Grid, Layout::Classroom, Layout::Shuffled] {
        look.layout = layout;
        let page = |puzzle| index.worksheet(std::slice::from_ref(puzzle), &look).unwrap();
        let (with_key, without) = (page(&legal), page(&puzzle));
        assert!(with_key.contains(&rung) && !without.contains(&rung));
        assert!(without.contains("<b>c</b><b>o</b>") && !without.contains("<bdi>zebra"));
    }
}

#[test]
fn a_puzzle_has_the_same_fields_however_it_was_drawn() {
    let folder = Folder::new();
    folder.write("p.txt", "cold warm\n");
    let keys = "clue_source clues count detour difficulty everyday_count from ladder moves \
                rarest_rank steps title to";
    for flags in
        ["--clued", "--clued --rungs 6", "--clued --no-natural", "--related", "--pairs p.txt"]
    {
        let puzzle = folder.index(&format!("puzzles --json {flags}")).json();
        assert!(puzzle.as_object().unwrap().keys().eq(keys.split(' ')), "{flags}: {puzzle}");
        let length = |key: &str| puzzle[key].as_array().unwrap().len();
        assert_eq!([length("clues"), length("moves") + 1], [length("ladder"); 2]);
        assert!(puzzle["clues"][1].is_string() && puzzle["clue_source"] == "dictionary");
    }
}

#[test]
fn a_refused_pair_has_a_code_and_a_sentence() {
    let request =
        json!({"puzzles": {"pairs": [["cat", "cat"], ["cat", "qqq"], ["cat", "hat", "dog"]]}});
    let reply = Index::english().searcher().request(&request.to_string()).unwrap();
    let refused = &serde_json::from_str::<serde_json::Value>(&reply).unwrap()["refused"];
    let codes = [0, 1, 2].map(|row| refused[row]["code"].as_str().unwrap());
    assert_eq!(codes, ["same_ends", "no_ladder", "illegal_ladder"]);
    assert_eq!(refused[0]["reason"], "its ends are the same word");
}

#[test]
fn a_stored_ladder_gives_way_to_rungs_and_to_a_filter_that_it_fails() {
    let folder = Folder::with_example();
    folder.write("p.csv", "from,to,ladder,clues\nhot,cog,hot dot lot log cog,a | b | c\n");
    folder.index("build words.txt --pairs p.csv").is(0, "");
    for (flags, ladder, clue) in [
        ("", "hot dot lot log cog", json!("a")),
        ("--avoid dog", "hot dot lot log cog", json!("a")),
        ("--avoid lot", "hot dot dog cog", json!(null)),
        ("--rungs 4", "hot dot dog cog", json!(null)),
    ] {
        let puzzle = folder.index(&format!("puzzles idx.bin --related --json {flags}")).json();
        assert_eq!(puzzle["ladder"], json!(Vec::from_iter(ladder.split(' '))), "{flags}");
        assert_eq!(puzzle["clues"][1], clue);
    }
}

/// The clues of the one puzzle in `csv`, after `edit`.
fn clues_after(folder: &Folder, index: &str, csv: &str, edit: [&str; 2]) -> serde_json::Value {
    assert!(csv.contains(edit[0]), "{csv}");
    folder.write("edited.csv", csv.replace(edit[0], edit[1]));
    folder.index(&format!("puzzles {index} --pairs edited.csv --json")).json()["clues"].take()
}

#[test]
fn an_edited_ladder_gets_each_words_own_clue() {
    let (folder, english) = (Folder::new(), word_ladder::Index::english());
    folder.write("p.txt", "cold cord word worm warm");
    let csv = folder.index("puzzles --pairs p.txt --csv").stdout;
    let own = |ladder: &str| Vec::from_iter(ladder.split(' ').map(|w| english.clue(w).unwrap()));
    for ladder in [
        "cold cord card ward warm",
        "cold cord card cart wart warm",
        "cold cord card cart part wart warm",
        "cold cord card care core wore worm warm",
    ] {
        let clues = clues_after(&folder, "", &csv, ["cold cord word worm warm", ladder]);
        assert_eq!(clues, json!(own(ladder)), "{ladder}");
    }
    // The setter's own clue stays, in the same edit or in an earlier one.
    let csv = csv.replace(english.clue("cord").unwrap().unwrap(), "Mine");
    let mut expected = own("cold cord card ward warm");
    expected[1] = Some("Mine");
    for csv in [csv.clone(), csv.replace("dictionary", "setter")] {
        let clues = clues_after(&folder, "", &csv, ["word worm", "card ward"]);
        assert_eq!(clues, json!(expected));
    }
}

#[test]
fn an_edited_stored_pair_keeps_no_clue_of_a_word_that_has_gone() {
    let folder = Folder::new();
    folder.write("w.txt", "cat\ncot\ndot\ndog\ncog\n");
    folder.write("c.csv", "word,clue\ncog,A tooth\n");
    folder.write("p.csv", "ladder,clues\ncat cot dot dog,A bed | A spot\n");
    folder.index("build w.txt --pairs p.csv --clues c.csv").is(0, "");
    let expected = json!([null, "A bed", "A tooth", null]);
    let csv = folder.index("puzzles idx.bin --related --csv").stdout;
    assert_eq!(clues_after(&folder, "idx.bin", &csv, ["cot dot", "cot cog"]), expected);
    folder.index("build idx.bin --pairs edited.csv").is(0, "");
    assert_eq!(folder.index("puzzles idx.bin --related --json").json()["clues"], expected);
}

#[test]
fn a_stored_ladder_gives_way_to_a_mark_or_a_ban() {
    let folder = Folder::new();
    folder.write("w.txt", "cat\ncot\ndot\ndog\ncog\n");
    folder.write("p.csv", "ladder\ncat cot dot dog\n");
    folder.write("dot.txt", "dot");
    folder.index("build w.txt --pairs p.csv -o g.bin").is(0, "");
    for option in ["--accept-only", "--exclude"] {
        folder.index(&format!("build g.bin {option} dot.txt")).is(0, "");
        folder.index("puzzles idx.bin --related").is(0, "cat cot cog dog\n");
    }
    assert!(!folder.index("export idx.bin --format pairs").stdout.contains("dot"));
}
