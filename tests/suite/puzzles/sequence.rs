//! Puzzles: all of them, each once, in an order that never changes.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::{Case, all_strings, both};
use std::sync::Mutex;
use word_ladder::{Filter, Index, Job, Progress, Puzzle, PuzzleOptions};

fn draw(index: &Index, options: &PuzzleOptions, number: usize) -> Vec<Puzzle> {
    index.puzzles(options).unwrap().take(number).map(Result::unwrap).collect()
}

#[test]
fn the_sequence_holds_every_such_puzzle_once() {
    let mut total = 0;
    for seed in (0..105).filter(|seed| seed % 5 != 0) {
        let mut case = Case::new(seed);
        let mut options = PuzzleOptions::new(1 + case.random.below(5), seed);
        let (avoided, top) = (case.word(), (seed % 4 == 1).then_some(30));
        options.letters = 2 + case.random.below(2)..=4;
        (options.unique, options.natural) = (seed % 2 == 0, Some(false));
        options.filter = Filter::new().avoid([&avoided]).top(top);

        let model = &case.model;
        let passes = |word: &str| {
            word != avoided
                && top.is_none_or(|top| model.ranks.get(word).is_some_and(|&r| r <= top))
        };
        let solutions = |from: &str, to: &str| {
            let all = model.ladders(from, to, &|_| true).unwrap();
            (all.len(), all.into_iter().find(|ladder| ladder.iter().all(|word| passes(word))))
        };
        let mut expected = BTreeSet::new();
        let is_end = |word: &str| options.letters.contains(&word.chars().count());
        for to in model.words.iter().filter(|to| is_end(to)) {
            for (from, steps) in model.steps_to(to, &|_| true) {
                if steps == *options.steps.as_ref().unwrap().start() && is_end(from) && from < &**to
                {
                    let (count, ladder) = solutions(from, to);
                    if ladder.is_some() && (count == 1 || !options.unique) {
                        expected.insert((from, &**to));
                    }
                }
            }
        }

        let puzzles = draw(&case.indexes[0], &options, usize::MAX);
        let ends = puzzles.iter().map(|p| ((&*p.from).min(&p.to), (&*p.from).max(&p.to)));
        assert_eq!(
            (BTreeSet::from_iter(ends), puzzles.len()),
            (expected.clone(), expected.len()),
            "seed {seed}"
        );
        assert_eq!(puzzles, draw(&case.indexes[2], &options, usize::MAX));
        for puzzle in &puzzles {
            let (count, ladder) = solutions(&puzzle.from, &puzzle.to);
            assert_eq!(
                (puzzle.count.to_u64(), Some(&puzzle.ladder)),
                (Some(count as u64), ladder.as_ref())
            );
            let ranks: Option<Vec<_>> =
                puzzle.ladder.iter().map(|word| model.ranks.get(word).copied()).collect();
            assert_eq!(puzzle.rarest_rank, ranks.and_then(|ranks| ranks.into_iter().max()));
        }
        total += puzzles.len();
    }
    assert!(total > 1000, "only {total} puzzles");
}

/// Games' calendars rest on this. If it fails, mend the code, never the test.
#[test]
fn the_sequence_is_the_same_in_every_release() {
    let index =
        Index::open(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1/tables.bin")).unwrap();
    let puzzles = draw(&index, &PuzzleOptions::new(3, 1), usize::MAX);
    let ends: Vec<String> = puzzles.iter().map(|p| format!("{} {}", p.from, p.to)).collect();
    assert_eq!(ends[..4], ["qxj kjx", "qqz vkv", "xjk vkx", "zqj vxk"]);
    assert_eq!((ends.len(), crc32fast::hash(ends.join("\n").as_bytes())), (23257, 3707668704));
}

#[test]
fn skipping_earlier_puzzles_continues_the_sequence() {
    let (index, mut options) = (&both(&all_strings("abc", 4))[0], PuzzleOptions::new(3, 9));
    let puzzles = draw(index, &options, 100);
    options.skip = puzzles[..60].iter().map(|p| (p.to.to_uppercase(), p.from.clone())).collect();
    assert_eq!(draw(index, &options, 40), puzzles[60..]);
    assert_ne!(draw(index, &PuzzleOptions::new(3, 10), 100), puzzles);
}

#[test]
fn a_year_of_english_puzzles_is_varied() {
    let mut options = PuzzleOptions::new(5, 1);
    (options.letters, options.natural) = (4..=4, Some(false));
    for (top, most) in [(None, 1), (Some(5000), 6)] {
        options.filter = Filter::new().top(top);
        let mut uses = BTreeMap::<String, usize>::new();
        for puzzle in draw(&Index::english(), &options, 365) {
            let differ = puzzle.from.chars().zip(puzzle.to.chars()).filter(|(a, b)| a != b).count();
            assert_eq!((puzzle.steps, puzzle.detour), (5, 5 - differ));
            [puzzle.from, puzzle.to].into_iter().for_each(|end| *uses.entry(end).or_default() += 1);
        }
        assert_eq!(uses.values().sum::<usize>(), 730);
        assert!(uses.values().all(|&uses| uses <= most), "{uses:?}");
    }
}

#[test]
fn an_impossible_request_ends() {
    assert_eq!(draw(&Index::english(), &PuzzleOptions::new(200, 1), 1), []);
    assert_eq!(draw(&Index::english(), &PuzzleOptions::new(usize::MAX, 1), 1), []);
    assert!(Index::english().puzzles(&PuzzleOptions::new(0, 1)).is_err());
}

#[test]
fn a_search_for_a_rare_puzzle_reports_each_start() {
    let (index, reports) = (&both(&all_strings("ab", 3))[0], Mutex::new(Vec::new()));
    let note = |report: Progress| reports.lock().unwrap().push((report.done, report.total));
    let mut puzzles = index.puzzles(&PuzzleOptions::new(4, 1)).unwrap();
    assert!(puzzles.next_in(&mut Job::new().progress(&note)).is_none());
    assert_eq!(*reports.lock().unwrap(), Vec::from_iter((0..8).map(|done| (done, 8))));
}
