//! The game makers' queries, against an exhaustive search.

use std::collections::BTreeSet;

use crate::common::model::{is_step, keeps_length};
use crate::common::{Case, EXAMPLE, all_strings, both, letter};
use word_ladder::{Error, Filter, Flaw, NoLadder};

/// A random filter, and the words that pass it.
fn random_filter(case: &mut Case) -> (Filter, BTreeSet<String>) {
    let avoid: Vec<String> = (0..case.random.below(4) * 3).map(|_| case.word()).collect();
    let top = (case.random.below(3) == 0).then(|| case.random.below(case.model.words.len()) as u32);
    let is_common =
        |word: &String| top.is_none_or(|top| case.model.ranks.get(word).is_some_and(|&r| r <= top));
    let passing = case.model.words.iter().filter(|word| !avoid.contains(word) && is_common(word));
    (Filter::new().avoid(&avoid).top(top), passing.cloned().collect())
}

#[test]
fn all_ladders_counts_and_hints_under_any_filter() {
    let (mut several, mut blocked) = (0, 0);
    for seed in 0..84 {
        let mut case = Case::new(seed);
        let mut searchers = case.indexes.each_ref().map(|index| index.searcher());
        for round in 0..40 {
            let ((filter, passing), (from, to)) = (random_filter(&mut case), case.pair());
            let (model, prefer_common) = (&case.model, round % 2 == 1);
            let found = model.ladders(&from, &to, &|word| passing.contains(word));
            let mut expected = found.clone().unwrap_or_default();
            if prefer_common {
                let rank =
                    |word| model.ranks.get(word).map_or(model.ranks.len() + 1, |&r| r as usize);
                let sums: Vec<usize> =
                    found.iter().flatten().map(|l| l.iter().map(rank).sum()).collect();
                let mut is_least = sums.iter().map(|sum| Some(sum) == sums.iter().min());
                expected.retain(|_| is_least.next().unwrap());
            }
            several += usize::from(expected.len() > 1);
            blocked += usize::from(found == Err(NoLadder::BlockedByFilter));
            let hints = BTreeSet::from_iter(expected.iter().filter_map(|ladder| ladder.get(1)));
            let steps = expected.iter().flat_map(|ladder| ladder.windows(2));
            let edges = BTreeSet::from_iter(steps.map(|step| (&*step[0], &*step[1])));

            for searcher in &mut searchers {
                searcher.set_filter(&filter.clone().prefer_common(prefer_common)).unwrap();
                let ladders = searcher.ladders(&from, &to).unwrap();
                assert_eq!(ladders.iter().collect::<Vec<_>>(), expected, "seed {seed}, {filter:?}");
                assert_eq!(ladders.count().to_u64(), Some(expected.len() as u64));
                assert_eq!(ladders.hints(), Vec::from_iter(hints.clone()));
                assert_eq!(BTreeSet::from_iter(ladders.edges()), edges);
                assert_eq!(ladders.first().reason(), found.clone().err());
                assert_eq!(
                    ladders.first().as_str(),
                    expected.first().map_or("".into(), |l| l.join(" "))
                );
                assert_eq!(ladders.first(), &searcher.ladder(&from, &to).unwrap());
            }
        }
    }
    assert!(several > 150 && blocked > 50, "{several} had several ladders, {blocked} were blocked");
}

#[test]
fn neighbours_distances_and_ranks() {
    for seed in 0..63 {
        let mut case = Case::new(seed);
        for _ in 0..15 {
            let ((filter, passing), word) = (random_filter(&mut case), case.word());
            let mut neighbors = case.model.neighbors(&word);
            neighbors.retain(|word| passing.contains(word));
            let steps = case.model.steps_to(&word, &|word| passing.contains(word));
            let mut distances =
                Vec::from_iter(steps.into_iter().map(|(w, steps)| (steps + 1, w.to_owned())));
            distances.sort();
            for index in &case.indexes {
                let searcher = index.searcher_with(&filter).unwrap();
                assert_eq!(searcher.neighbors(&word).unwrap(), neighbors, "seed {seed}");
                let found =
                    searcher.distances(&word).unwrap().into_iter().map(|d| (d.length, d.word));
                assert_eq!(Vec::from_iter(found), distances, "seed {seed}");
                assert_eq!(index.rank(&word).unwrap(), case.model.ranks.get(&word).copied());
            }
        }
    }
}

#[test]
fn verdicts_on_random_walks() {
    let mut flaws = BTreeSet::new();
    for seed in 0..63 {
        let mut case = Case::new(seed);
        for _ in 0..20 {
            let (from, to) = case.pair();
            let mut walk = vec![from.clone()];
            for _ in 0..case.random.below(5) {
                let neighbors = case.model.neighbors(&walk[walk.len() - 1]);
                let strays = neighbors.is_empty() || case.random.below(6) == 0;
                walk.push(if strays { case.word() } else { case.random.pick(&neighbors).clone() });
            }
            let model = &case.model;
            let flaw = (1..walk.len()).find_map(|at| {
                if keeps_length(model.moves) && walk[at].chars().count() != from.chars().count() {
                    Some((at + 1, Flaw::WrongLength))
                } else if !model.contains(&walk[at]) {
                    Some((at + 1, Flaw::NotInIndex))
                } else {
                    (!is_step(&walk[at - 1], &walk[at], model.moves))
                        .then_some((at + 1, Flaw::NotOneStep))
                }
            });
            flaws.insert(format!("{:?}", flaw.map(|(_, reason)| reason)));
            let length = |from: &str| model.line(from, &to).split_whitespace().count();
            let last_good = &walk[flaw.map_or(walk.len(), |(position, _)| position - 1) - 1];
            for index in &case.indexes {
                let verdict = index.searcher().check_game(&from, &to, &walk).unwrap();
                assert_eq!(
                    (verdict.valid, verdict.position.zip(verdict.reason)),
                    (flaw.is_none(), flaw)
                );
                assert_eq!((verdict.length, verdict.shortest), (walk.len(), length(&from)));
                assert_eq!(verdict.steps_remaining, length(last_good).checked_sub(1));
                assert_eq!(verdict.complete, Some(flaw.is_none() && length(last_good) == 1));
            }
        }
    }
    assert_eq!(flaws.len(), 4);
}

#[test]
fn any_legal_ladder_is_accepted_however_long() {
    let mut searcher = both(&EXAMPLE)[0].searcher_with(&Filter::new().avoid(["dog"])).unwrap();
    let verdict = searcher.check(&["hit", "HOT", "dot", "lot", "log", "cog"]).unwrap();
    assert_eq!((verdict.valid, verdict.length, verdict.shortest), (true, 6, 5));
    assert_eq!(searcher.check(&["hit"]).unwrap().reason, Some(Flaw::NotInIndex));
    assert_eq!(searcher.check(&["hot", "hot"]).unwrap().reason, Some(Flaw::NotOneStep));
    let verdict = searcher.check_game("hit", "cog", &["hot", "dot"]).unwrap();
    assert_eq!((verdict.position, verdict.reason), (Some(1), Some(Flaw::WrongStart)));
}

#[test]
fn millions_of_ladders_are_counted_and_listed_lazily() {
    for index in both(&all_strings("ab", 10)) {
        let ladders = index.searcher().ladders("aaaaaaaaaa", "bbbbbbbbbb").unwrap();
        assert_eq!(ladders.count().to_string(), "3628800");
        assert_eq!(ladders.iter().nth(1).unwrap()[8..], ["aabbbbbbbb", "babbbbbbbb", "bbbbbbbbbb"]);
    }
}

#[test]
fn counts_pass_2_to_the_128() {
    // A row of 130 squares that meet at their corners, each of which can be passed in two ways.
    let word = |first, second| String::from_iter([letter(first), letter(second)]);
    let spell = |n: usize, first: usize, second: usize| {
        let (own, other) = (word(n / 2 + first, n / 2 + second), n.div_ceil(2));
        if n.is_multiple_of(2) { own + &word(other, other) } else { word(other, other) + &own }
    };
    let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let words: Vec<_> = (0..130).flat_map(|n| corners.map(|(a, b)| spell(n, a, b))).collect();
    for index in both(&words) {
        let count = index.searcher().ladders(&words[0], &words[519]).unwrap().count();
        assert_eq!(count.to_string(), "1361129467683753853853498429727072845824");
        assert_eq!(count.to_u64(), None);
    }
}

#[test]
fn common_words_need_ranks() {
    for filter in [Filter::new().top(5), Filter::new().prefer_common(true)] {
        let error = both(&EXAMPLE)[0].searcher_with(&filter).unwrap_err();
        assert!(
            matches!(error, Error::NoRanks { .. }) && error.to_string().contains("`frequencies`")
        );
    }
}
