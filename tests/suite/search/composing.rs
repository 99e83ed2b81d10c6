//! Ladders of an exact length, and the filters that name their words, against exhaustive search.

use crate::common::Case;
use crate::common::commands::Folder;
use word_ladder::compiler::{CompileOptions, ListOptions, WordList, compile};
use word_ladder::{Filter, NoLadder};

/// Every way to finish `path` with no shortcut, in order.
fn finish(
    case: &Case,
    path: &mut Vec<String>,
    to: &str,
    rungs: usize,
    found: &mut Vec<Vec<String>>,
) {
    if path.len() == rungs {
        return found.push(path.clone());
    }
    for word in case.model.neighbors(&path[path.len() - 1]) {
        let is_shortcut =
            |earlier: &String| *earlier == word || case.model.neighbors(earlier).contains(&word);
        let fits = if path.len() + 1 == rungs {
            word == to
        } else {
            word != to && !case.accept_only.contains(&word)
        };
        if fits && !path[..path.len() - 1].iter().any(is_shortcut) {
            path.push(word);
            finish(case, path, to, rungs, found);
            path.pop();
        }
    }
}

#[test]
fn a_composed_ladder_is_the_first_of_the_cheapest_that_have_no_shortcut() {
    let mut composed = 0;
    for seed in (0..90).filter(|seed| seed % 5 != 0) {
        let mut case = Case::new(seed).with_everyday_words();
        // The same words with no counts, and with each letter written as two characters.
        let doubled = |word: &str| String::from_iter(word.chars().flat_map(|c| [c, 'x']));
        let (mut reading, mut options) = (ListOptions::default(), CompileOptions::default());
        reading.alphabet = Some("letter ax bx cx dx éx èx zx яx юx 語x 𐐨x øx".parse().unwrap());
        options.moves = case.model.moves;
        options.accept_only = case.accept_only.iter().map(|word| doubled(word)).collect();
        let mut list = WordList::new(reading).unwrap();
        list.add_words(case.model.words.iter().map(|word| doubled(word))).unwrap();
        let with_alphabet = compile(list, &options).unwrap();

        for _ in 0..40 {
            let ((from, to), rungs, mut all) = (case.pair(), 3 + case.random.below(4), Vec::new());
            finish(&case, &mut vec![from.clone()], &to, rungs, &mut all);
            let best = all
                .iter()
                .min_by_key(|ladder| ladder.iter().map(|word| case.cost(word)).sum::<u64>());
            let mut searcher = case.indexes[seed as usize % 3].searcher();
            let answer = searcher.compose(&from, &to, rungs).unwrap();
            assert_eq!(
                answer.as_str(),
                best.map_or(String::new(), |best| best.join(" ")),
                "seed {seed}"
            );
            composed += usize::from(best.is_some());

            let mut searcher = with_alphabet.searcher();
            let answer = searcher.compose(&doubled(&from), &doubled(&to), rungs).unwrap();
            assert_eq!(
                answer.as_str().replace('x', ""),
                all.first().map_or(String::new(), |first| first.join(" ")),
                "seed {seed}"
            );
        }
    }
    assert!(composed > 60, "{composed}");
}

#[test]
fn only_made_of_and_avoid_combine() {
    let mut found = 0;
    for seed in 0..40 {
        let mut case = Case::new(seed);
        let only =
            Vec::from_iter(case.model.words.iter().filter(|_| case.random.below(5) > 0).cloned());
        let (avoided, letters) = (case.word(), "abcéèяю語");
        let filter = Filter::new().only(&only).made_of(letters).avoid([&avoided]);
        let passes = |word: &str| {
            only.iter().any(|one| one == word)
                && word != avoided
                && word.chars().all(|c| letters.contains(c))
        };
        for _ in 0..20 {
            let (from, to) = case.pair();
            let first = case
                .model
                .ladders(&from, &to, &passes)
                .map_or(String::new(), |all| all[0].join(" "));
            found += usize::from(!first.is_empty());
            for index in &case.indexes {
                assert_eq!(
                    index.searcher_with(&filter).unwrap().ladder(&from, &to).unwrap().as_str(),
                    first,
                    "seed {seed}"
                );
            }
        }
    }
    assert!(found > 50, "{found}");
}

#[test]
fn the_command_composes_or_says_why_not() {
    let folder = Folder::with_example();
    folder.query("idx.bin hit cog --rungs 5").is(0, "hit hot lot log cog\n");
    folder.query("idx.bin hit cog --rungs 5 --made-of dotgh").is(0, "hit hot dot dog cog\n");
    let none = folder.query("idx.bin hit cog --rungs 9 --json");
    assert_eq!(
        (none.code, &none.json()["reason"]),
        (Some(1), &serde_json::json!(NoLadder::NoLadderOfThatLength))
    );
    folder.query("idx.bin hit cog --rungs 21").fails("3 to 20");
    folder.query("idx.bin hit cog --rungs 5 --count").fails("cannot be used");
    folder.query("idx.bin hit cog --clued").fails("no clues");
    folder.write("p.txt", "hit cog\nhot dot\nhot dog\n");
    folder.query("idx.bin --batch p.txt --rungs 3").is(0, "\n\nhot dot dog\n");
}

#[test]
fn a_unit_of_several_letters_is_used_whole() {
    let index = crate::common::build_with(
        &["chip", "ship", "shin", "shop", "snip", "whip", "hips"],
        |_| {},
    );
    let allowed = |units: &str| {
        let searcher = index.searcher_with(&Filter::new().made_of(units)).unwrap();
        searcher.neighbors("?hip").unwrap().join(" ")
    };
    assert_eq!(allowed("s i p w c sh"), "ship");
    assert_eq!(allowed("CH, wh,  ip"), "chip whip");
    assert_eq!(allowed("s h i p"), "ship");
    assert_eq!(allowed("sipwch"), "chip ship whip");
    // Taking the longest unit first would fail.
    assert_eq!(allowed("shi sh ip"), "ship");
    assert_eq!(allowed(&"pihs".repeat(16_000)), "ship");
}

/// `dry` has one cheap way in, which a long ladder from `toy` is apt to block.
#[test]
fn a_long_ladder_to_a_word_with_few_ways_in_is_still_the_cheapest() {
    let index = word_ladder::Index::english();
    let mut searcher = index.searcher_with(&Filter::new().zipf(3.0)).unwrap();
    let ladder = searcher.compose("toy", "dry", 16).unwrap();
    assert!(ladder.as_str().ends_with("day dry") && ladder.length() == 16, "{ladder}");
}
