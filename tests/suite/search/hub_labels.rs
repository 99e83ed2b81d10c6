//! Hub labels change no answer. Other tests hold the index without them to the model.

use crate::common::{Random, build_with, chain, forge, letter};
use word_ladder::compiler::{Frequencies, verify};
use word_ladder::{Error, Filter, GuideKind, Index, Moves};

/// A long and narrow graph, as labels like: each word is a change of a recent one.
fn winding(seed: u64, len: usize) -> Vec<String> {
    let (mut random, mut words) = (Random::new(seed), vec![vec![letter(0); 3]]);
    while words.len() < len {
        let mut word = words[words.len() - 1 - random.below(words.len().min(40))].clone();
        word[random.below(3)] = letter(words.len() / 12 + random.below(3));
        words.push(word);
    }
    words.into_iter().map(String::from_iter).collect()
}

/// With a budget that holds labels but no table, and with none.
fn indexes(words: &[String], moves: Moves) -> [Index; 2] {
    let indexes = [(words.len() * words.len() / 12) as u64, 0].map(|budget| {
        build_with(words, |options| {
            (options.moves, options.table_budget) = (moves, budget);
            options.frequencies = Some(Frequencies::from_counts(words.iter().zip((0..9).cycle())));
        })
    });
    let info = indexes[0].info().unwrap();
    assert_eq!(info.largest_components[0].guide, GuideKind::Labels);
    assert!(info.label_bytes + info.table_bytes <= (words.len() * words.len() / 12) as u64);
    indexes
}

#[test]
fn every_query_is_the_same_with_labels_as_without() {
    for (seed, moves) in (0..).zip(["change", "change,anagram", "change,add-remove", "change"]) {
        let (words, mut random) = (winding(seed, 2500), Random::new(seed));
        let indexes = indexes(&words, moves.parse().unwrap());
        verify(&indexes[0]).unwrap();
        let mut searchers = indexes.each_ref().map(Index::searcher);
        for round in 0..400 {
            let (mut from, to) = (random.pick(&words).clone(), random.pick(&words));
            if round % 3 == 0 {
                from = String::from_iter(from.chars().take(2).chain(['x']));
            }
            let avoided = Vec::from_iter((0..round % 4 * 20).map(|_| random.pick(&words)));
            let filter = Filter::new().avoid(avoided).prefer_common(round % 5 == 0);
            let [with, without] = searchers.each_mut().map(|searcher| {
                searcher.set_filter(&filter).unwrap();
                let all = searcher.ladders(&from, to).unwrap();
                (searcher.ladder(&from, to).unwrap().into_owned(), all.to_dot(), all.count())
            });
            assert_eq!(with, without, "seed {seed}");
        }
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_number_of_threads() {
    let words = winding(9, 2500);
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| indexes(&words, Moves::CHANGE)[0].as_bytes().to_vec())
    });
    assert!(one == five);
}

#[test]
fn a_chain_too_long_for_labels_is_searched() {
    let words = chain(3000);
    let index = build_with(&words, |options| options.table_budget = 1 << 20);
    assert_eq!(index.info().unwrap().largest_components[0].guide, GuideKind::Search);
    assert_eq!(index.ladder(&words[0], &words[2999]).unwrap().length(), 3000);
}

#[test]
fn damaged_labels_give_the_right_answer_or_an_error_and_forged_ones_fail_verify() {
    let (words, mut random) = (winding(3, 2500), Random::new(1));
    let [index, plain] = indexes(&words, Moves::CHANGE);
    let pairs = Vec::from_iter((0..10).map(|_| (random.pick(&words), random.pick(&words))));
    let (mut answered, mut refused) = (0, 0);
    for round in 0..60 {
        let section = forge::section(index.as_bytes(), if round < 6 { b"LDIR" } else { b"LABL" });
        let mut file = index.as_bytes().to_vec();
        // A component that the directory no longer names is merely searched, so that is left alone.
        file[section.start + 8 + random.below(section.len() - 8)] ^= 1 << random.below(8);
        let (forged, damaged) =
            (Index::from_bytes(forge::seal(forge::body(&file))).unwrap(), Index::from_bytes(file));
        for (from, to) in &pairs {
            let _ = (forged.ladder(from, to), forged.searcher().ladders(from, to));
            match damaged.as_ref().map(|damaged| damaged.ladder(from, to)) {
                Ok(Ok(answer)) => {
                    assert_eq!(answer, plain.ladder(from, to).unwrap());
                    answered += 1;
                }
                Ok(Err(Error::Damaged { .. })) | Err(Error::Damaged { .. }) => refused += 1,
                other => panic!("{other:?}"),
            }
        }
        assert!(verify(&forged).unwrap_err().to_string().contains("labelling"));
    }
    assert!(answered > 20 && refused > 20, "{answered} answered, {refused} refused");
}

/// With cost labels, and with none. The counts run from common to unknown, and many tie.
fn by_cost(seed: u64, moves: &str) -> (Vec<String>, [Index; 2]) {
    let words = winding(seed, 900);
    let indexes = [u64::MAX, 0].map(|budget| {
        build_with(&words, |options| {
            (options.moves, options.table_budget) = (moves.parse().unwrap(), budget);
            let counts = [0, 300, 1000, 90_000, 90_000, 90_000, 3000].into_iter().cycle();
            let frequencies = Frequencies::from_counts(words.iter().zip(counts));
            options.frequencies = Some(frequencies.with_corpus_size(1e9).unwrap());
            options.accept_only = words.iter().step_by(23).cloned().collect();
        })
    });
    assert!(!forge::section(indexes[0].as_bytes(), b"CLAB").is_empty());
    (words, indexes)
}

#[test]
fn a_natural_ladder_is_the_same_with_cost_labels_as_without() {
    for (seed, moves) in (0..).zip(["change", "change,anagram", "change"]) {
        let ((words, indexes), mut random) = (by_cost(seed, moves), Random::new(seed));
        verify(&indexes[0]).unwrap();
        let mut searchers = indexes.each_ref().map(Index::searcher);
        for round in 0..1500 {
            let (mut from, mut to) = (random.pick(&words).clone(), random.pick(&words).clone());
            if round % 50 == 1 {
                to.clone_from(&from);
            }
            if round % 3 == 0 {
                from = String::from_iter(from.chars().take(2).chain(['x']));
            }
            let [with, without] = searchers.each_mut().map(|searcher| {
                (
                    searcher.natural_ladder(&from, &to).unwrap().into_owned(),
                    searcher.natural_hints(&from, &to).unwrap(),
                )
            });
            assert_eq!(with, without, "seed {seed}");
        }
    }
}

#[test]
fn damage_to_cost_labels_is_found() {
    let ((words, [index, plain]), mut random) = (by_cost(5, "change"), Random::new(1));
    let (section, mut refused) = (forge::section(index.as_bytes(), b"CLAB"), 0);
    for _ in 0..30 {
        let mut file = index.as_bytes().to_vec();
        file[section.start + random.below(section.len())] ^= 1 << random.below(8);
        let forged = Index::from_bytes(forge::seal(forge::body(&file))).unwrap();
        assert!(verify(&forged).unwrap_err().to_string().contains("labelling"));
        let Ok(damaged) = Index::from_bytes(file) else { continue };
        for _ in 0..20 {
            let (from, to) = (random.pick(&words), random.pick(&words));
            let _ = forged.searcher().natural_ladder(from, to);
            match damaged.searcher().natural_ladder(from, to) {
                Ok(answer) => {
                    assert_eq!(answer, plain.searcher().natural_ladder(from, to).unwrap())
                }
                Err(error) => refused += usize::from(matches!(error, Error::Damaged { .. })),
            }
        }
    }
    assert!(refused > 20, "{refused}");
}
