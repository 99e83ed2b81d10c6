//! Zipf values, natural ladders and fillings, against exhaustive searches.

use std::collections::{BTreeSet, HashMap};

use crate::common::commands::{Folder, QUERY, lines, run};
use crate::common::disguise::Disguise;
use crate::common::model::is_step;
use crate::common::{Case, all_strings, build_with};
use word_ladder::{Filter, NoLadder};

/// A random case, and the same one under a random alphabet.
fn cases(seeds: u64) -> impl Iterator<Item = (u64, Case, Disguise)> {
    (0..seeds).filter(|seed| seed % 5 != 0).map(|seed| {
        let case = Case::new(seed).with_everyday_words();
        let disguise = Disguise::new(&case, seed);
        (seed, case, disguise)
    })
}

/// A random limit, and the words that may be proposed under it.
fn random_limit(case: &mut Case) -> (Option<f64>, BTreeSet<String>) {
    let zipf = *case.random.pick(&[None, None, Some(2.0), Some(3.0)]);
    let passes = |word: &&String| {
        !case.accept_only.contains(word)
            && zipf.is_none_or(|least| case.zipf(word).is_some_and(|z| z >= least))
    };
    (zipf, case.model.words.iter().filter(passes).cloned().collect())
}

#[test]
fn a_zipf_value_filters_as_the_model_does() {
    let mut found = 0;
    for (seed, mut case, mut disguise) in cases(70) {
        for _ in 0..20 {
            let ((zipf, passing), (from, to)) = (random_limit(&mut case), case.pair());
            let expected = case
                .model
                .ladders(&from, &to, &|word| zipf.is_none() || passing.contains(word))
                .unwrap_or_default();
            found += usize::from(zipf.is_some() && !expected.is_empty());
            let filter = Filter::new().zipf(zipf);
            for index in &case.indexes {
                assert_eq!(
                    Vec::from_iter(
                        &index.searcher_with(&filter).unwrap().ladders(&from, &to).unwrap()
                    ),
                    expected,
                    "seed {seed}"
                );
            }
            let mut searcher = disguise.indexes[0].searcher_with(&filter).unwrap();
            let ladders = searcher.ladders(&disguise.write(&from), &disguise.write(&to)).unwrap();
            assert!(
                ladders.iter().map(|ladder| disguise.read_all(ladder)).eq(expected),
                "seed {seed}"
            );
        }
    }
    assert!(found > 80, "only {found} pairs had a ladder");
}

/// The first cheapest ladder and its hints, by improving every word's cost until none improves.
fn cheapest(
    case: &Case,
    from: &str,
    to: &str,
    passing: &BTreeSet<String>,
) -> (Vec<String>, Vec<String>) {
    let mut costs = HashMap::from([(to.to_owned(), 0)]);
    let own_costs = Vec::from_iter(
        passing.iter().filter(|word| *word != to).map(|word| (word, case.cost(word))),
    );
    let best_next = |costs: &HashMap<String, u64>, word: &str| {
        let mut next = case.model.neighbors(word);
        let least = next.iter().filter_map(|next| costs.get(next)).min();
        next.retain(|next| least.is_some() && costs.get(next) == least);
        (least.copied(), next)
    };
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for &(word, own) in &own_costs {
            if let (Some(rest), _) = best_next(&costs, word) {
                is_settled &= costs.insert(word.clone(), own + rest) == Some(own + rest);
            }
        }
    }
    let step = |word: &String| best_next(&costs, word).1.into_iter().next().filter(|_| word != to);
    let ladder = Vec::from_iter(std::iter::successors(Some(from.to_owned()), step));
    if ladder.last().is_some_and(|last| last == to) {
        (ladder, if from == to { Vec::new() } else { best_next(&costs, from).1 })
    } else {
        (Vec::new(), Vec::new())
    }
}

#[test]
fn a_natural_ladder_is_the_first_of_the_cheapest() {
    let (mut longer, mut tied, mut blocked) = (0, 0, 0);
    for (seed, mut case, mut disguise) in cases(105) {
        for _ in 0..25 {
            let ((zipf, passing), (from, to)) = (random_limit(&mut case), case.pair());
            let shortest = case.model.ladders(&from, &to, &|_| true);
            let expected = if shortest.is_ok() {
                cheapest(&case, &from, &to, &passing)
            } else {
                Default::default()
            };
            let reason = shortest
                .clone()
                .err()
                .or(expected.0.is_empty().then_some(NoLadder::BlockedByFilter));
            longer += usize::from(shortest.is_ok_and(|all| all[0].len() < expected.0.len()));
            tied += usize::from(expected.1.len() > 1);
            blocked += usize::from(reason == Some(NoLadder::BlockedByFilter));

            let mut searcher =
                case.indexes[seed as usize % 3].searcher_with(&Filter::new().zipf(zipf)).unwrap();
            let answer = searcher.natural_ladder(&from, &to).unwrap();
            assert_eq!(
                (answer.as_str(), answer.reason()),
                (&*expected.0.join(" "), reason),
                "seed {seed}"
            );
            assert_eq!(searcher.natural_hints(&from, &to).unwrap(), expected.1, "seed {seed}");

            let mut searcher =
                disguise.indexes[1].searcher_with(&Filter::new().zipf(zipf)).unwrap();
            let [from, to] = [from, to].map(|end| disguise.write(&end));
            assert_eq!(
                disguise.read_all(searcher.natural_ladder(&from, &to).unwrap().words()),
                expected.0
            );
        }
    }
    assert!(
        longer > 30 && tied > 5 && blocked > 30,
        "{longer} longer, {tied} tied, {blocked} blocked"
    );
}

/// Every filling, by trying every word at every rung.
fn fillings(case: &Case, rungs: &[String], passing: &BTreeSet<String>) -> Vec<Vec<String>> {
    let mut ladders = vec![Vec::<String>::new()];
    for (position, rung) in rungs.iter().enumerate() {
        let fits = |word: &&String| {
            rung == "*"
                || (word.chars().count() == rung.chars().count()
                    && word
                        .chars()
                        .zip(rung.chars())
                        .all(|(c, wanted)| wanted == '?' || c == wanted))
        };
        let is_end = position == 0 || position == rungs.len() - 1;
        let choices = if rung.contains(['?', '*']) {
            Vec::from_iter(passing.iter().filter(fits))
        } else {
            Vec::from_iter(Some(rung).filter(|word| is_end || case.model.contains(word)))
        };
        let extend = |ladder: &Vec<String>| {
            let follows = |word: &&&String| {
                !ladder.contains(word)
                    && ladder.last().is_none_or(|last| is_step(last, word, case.model.moves))
            };
            Vec::from_iter(
                choices
                    .iter()
                    .filter(follows)
                    .map(|&word| [&ladder[..], std::slice::from_ref(word)].concat()),
            )
        };
        ladders = ladders.iter().flat_map(extend).collect();
    }
    ladders
}

#[test]
fn fillings_are_all_the_legal_ladders_that_fit_in_order() {
    let (mut found, mut outside) = (0, 0);
    for (seed, mut case, mut disguise) in cases(70) {
        for _ in 0..20 {
            // A random walk, often with unlisted ends, and with some of it hidden.
            let (mut walk, len) = (vec![case.word()], 2 + case.random.below(3));
            while walk.len() < len {
                let neighbors = case.model.neighbors(&walk[walk.len() - 1]);
                walk.push(if neighbors.is_empty() {
                    case.word()
                } else {
                    case.random.pick(&neighbors).clone()
                });
            }
            if case.random.below(3) == 0 {
                walk[len - 1] =
                    String::from_iter(['ø'].into_iter().chain(walk[len - 2].chars().skip(1)));
            }
            let hide = |word: &String| match case.random.below(5) {
                0 => "*".into(),
                1 => word.chars().map(|c| *case.random.pick(&[c, '?', '?'])).collect(),
                _ => word.clone(),
            };
            let rungs = Vec::from_iter(walk.iter().map(hide));
            let (zipf, passing) = random_limit(&mut case);
            let expected = fillings(&case, &rungs, &passing);
            found += usize::from(expected.len() > 1);
            outside +=
                usize::from(expected.iter().flatten().any(|word| !case.model.contains(word)));

            let filter = Filter::new().zipf(zipf);
            let filled = case.indexes[2].searcher_with(&filter).unwrap().fill(&rungs).unwrap();
            assert_eq!(
                Vec::from_iter(filled.map(Result::unwrap)),
                expected,
                "seed {seed}: {rungs:?}"
            );
            let filled = disguise.indexes[0]
                .searcher_with(&filter)
                .unwrap()
                .fill(disguise.write_all(&rungs))
                .unwrap();
            assert!(
                filled.map(|ladder| disguise.read_all(ladder.unwrap())).eq(expected),
                "seed {seed}: {rungs:?}"
            );
        }
    }
    assert!(found > 100 && outside > 50, "{found} had several fillings, {outside} an unlisted end");
}

#[test]
fn a_hopeless_filling_ends_with_an_error() {
    // The 24 words with an `a` are all that may fill 25 rungs, though 39 are connected.
    let words = [
        all_strings("abcdefghijklmnopqrstuvwx", 1).iter().map(|c| format!("a{c}")).collect(),
        all_strings("bcdefghijklmnop", 1).iter().map(|c| format!("{c}a")).collect::<Vec<_>>(),
    ]
    .concat();
    let mut fillings = build_with(&words, |_| {}).searcher().fill(["a?"; 25]).unwrap();
    assert!(
        fillings.next().unwrap().unwrap_err().to_string().contains("limit of 20 million tries")
    );
    assert!(fillings.next().is_none());
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("w.txt", lines("east wast west vast vest best bast"));
    folder.write("c.txt", "east 100000\nwest 90000\nvast 20000\nvest 10000\nbest 90000\nbast 90000\nwast 9\n's 999599991\n");
    folder.write("a.txt", "bast");
    folder.write("e.txt", "east\nwest");
    folder
        .index("build w.txt --frequencies c.txt --accept-only a.txt --ends e.txt")
        .is(0, "")
        .says("marked 2 as ends, and 1 as accept-only");
    folder
}

#[test]
fn the_command_line() {
    let (folder, natural) = (folder(), "east vast vest west\n");
    folder.query("idx.bin east west").is(0, "east wast west\n");
    folder.query("idx.bin east west --natural").is(0, natural);
    folder.query("idx.bin east west --zipf 4").is(0, natural);
    folder.query("idx.bin east west --zipf 4.01").is(1, "").says("filter");
    folder.query("idx.bin east west --natural --length").is(0, "4\n");
    folder.query("idx.bin east west --natural --hint").is(0, "vast\n");
    let object = r#"{"from":"east","to":"west","length":4,"steps":3,"ladder":["east","vast","vest","west"],"shortest":3}"#;
    folder.query("idx.bin east west --natural --json").is(0, &lines(object));
    run(&mut folder.command(QUERY, "idx.bin --batch - --natural"), b"east west\neast zzzz")
        .is(0, &format!("{natural}\n"));

    folder.query("idx.bin --fill east,*,?e??,west").is(0, natural);
    folder.query("idx.bin --fill fast,?ast,lest --all").is(1, "").says("no ladder fits");
    folder
        .query("idx.bin --fill fast,?ast,last --all --limit 2")
        .is(0, "fast east last\nfast vast last\n");
    assert_eq!(
        folder.query("idx.bin --fill fast,*,last --all --json").json()["ladders"][2][1],
        "wast"
    );
    folder.query("idx.bin --fill east").fails("2 to 32");
    folder.query("idx.bin --fill e*,west").fails("stand alone");
    folder.query("idx.bin e??t west").is(1, "").says("--fill");
    folder
        .query("idx.bin esat west")
        .is(1, "")
        .says("the start, \"esat\", is not in the index")
        .says("near matches: east");
    folder.query("idx.bin east west --zipf nan").fails("a number");
}

#[test]
fn what_needs_counts_says_how_to_add_them() {
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1/tables.bin");
    let folder = Folder::new();
    for flag in ["--natural", "--zipf 3"] {
        folder
            .query(&format!("{released} hit cog {flag}"))
            .fails("no counts")
            .says("--frequencies");
        folder.index(&format!("puzzles {released} {flag}")).fails("no counts");
    }
}

#[test]
fn counts_marks_and_estimates_survive_an_export() {
    let folder = folder();
    folder.write("order.txt", lines("the west east vast"));
    for (flags, are_estimates) in
        [("--frequencies c.txt", false), ("--frequencies order.txt", true)]
    {
        folder.index(&format!("build w.txt --ends e.txt {flags}")).is(0, "");
        assert_eq!(
            folder.index("info idx.bin --json").json()["counts_are_estimates"],
            are_estimates
        );
        for format in ["csv", "counts", "ends", "accept-only"] {
            folder.write(
                &format!("{format}.csv"),
                folder.index(&format!("export idx.bin --format {format}")).stdout,
            );
        }
        let files = "--frequencies counts.csv --ends ends.csv --accept-only accept-only.csv";
        folder
            .index(&format!("build csv.csv {files} -o again.bin"))
            .is(0, "")
            .never_says("warning");
        assert_eq!(folder.read("again.bin"), folder.read("idx.bin"));
    }
}

#[test]
fn a_word_given_twice_has_no_filling() {
    let folder = Folder::new();
    for rungs in ["cold,*,*,*,*,*,*,*,*,COLD", "hold,cold,*,*,*,*,*,*,*,*,cold,*"] {
        folder.query(&format!("--fill {rungs}")).is(1, "").says("no ladder fits");
    }
}

#[test]
fn a_mistyped_end_and_an_idle_option_are_noted() {
    let folder = folder();
    folder
        .query("idx.bin --fill east,*,vasx")
        .is(0, "east vast vasx\n")
        .says("\"vasx\" is not in the index")
        .says("near matches: vast");
    folder.query("idx.bin --fill esat,*,west").is(1, "").says("near matches: east");
    folder.query("idx.bin east west --natural --prefer-common").says("has no effect");
    folder.index("puzzles idx.bin --natural --prefer-common").says("has no effect");
    folder.query("idx.bin east west --prefer-common").never_says("warning");
}

#[test]
fn a_request_has_one_budget_for_all_its_fillings() {
    // All these words are neighbours, so each filling costs 2,100 tries.
    let words = Vec::from_iter((0..2100).map(|n| crate::common::letter(n).to_string()));
    let mut searcher = build_with(&words, |options| options.table_budget = 0).searcher();
    let mut request = |limit: usize| {
        let rungs = [&words[0], "*", "*", &words[1]];
        searcher
            .request(&serde_json::json!({"fill": rungs, "all": true, "limit": limit}).to_string())
    };
    assert_eq!(request(100).unwrap().matches('[').count(), 102);
    assert!(request(10_000).unwrap_err().to_string().contains("20 million tries"));
}
