//! The first ladder: the README's example, its traps, and random lists against the model.

use crate::common::model::Model;
use crate::common::{Case, EXAMPLE, Random, all_strings, both, build_with, chain, letter};
use word_ladder::compiler::{CompileOptions, WordList, compile, verify};
use word_ladder::{Index, Job, Moves, NoLadder, Searcher};

#[track_caller]
fn assert_ladder(
    words: &[impl AsRef<str>],
    from: &str,
    to: &str,
    expected: Result<&str, NoLadder>,
) {
    for index in both(words) {
        let answer = index.ladder(from, to).unwrap();
        assert_eq!(answer.reason().map_or(Ok(answer.as_str()), Err), expected);
        assert_eq!(answer.length(), expected.map_or(0, |line| line.split(' ').count()));
    }
}

#[test]
fn the_example() {
    assert_ladder(&EXAMPLE, "hit", "cog", Ok("hit hot dot dog cog"));
    assert_ladder(&EXAMPLE, " HIT\u{feff}", "Cog\n", Ok("hit hot dot dog cog"));
    assert_ladder(&EXAMPLE, "cog", "cog", Ok("cog"));
}

#[test]
fn reasons_come_in_their_order() {
    assert_ladder(&EXAMPLE, "hits", "cat", Err(NoLadder::DifferentLengths));
    assert_ladder(&EXAMPLE, "hit", "hit", Err(NoLadder::TargetNotInIndex));
    assert_ladder(&EXAMPLE, "zzz", "cat", Err(NoLadder::TargetNotInIndex));
    assert_ladder(&EXAMPLE, "zzz", "cog", Err(NoLadder::NotConnected));
}

#[test]
fn isolated_words_reach_only_themselves_but_can_be_reached_from_outside() {
    assert_ladder(&["abc", "xyz"], "abc", "abc", Ok("abc"));
    assert_ladder(&["abc", "xyz"], "abc", "xyz", Err(NoLadder::NotConnected));
    assert_ladder(&["abc", "xyz"], "abd", "abc", Ok("abd abc"));
    assert_ladder(&["abc", "xyz"], "abd", "xyz", Err(NoLadder::NotConnected));
}

#[test]
fn a_letter_is_a_scalar_value_of_the_normal_form() {
    assert_ladder(&["cafe\u{301}", "cafe"], "CAFÉ", "cafe", Ok("café cafe"));
    assert_ladder(&["Straße", "strasse"], "straße", "strasse", Err(NoLadder::DifferentLengths));
}

#[test]
fn a_start_that_cannot_stand_in_a_line_has_no_ladder() {
    for from in ["h t", "h\x1bt", "h\nt"] {
        assert_ladder(&EXAMPLE, from, "cog", Err(NoLadder::NotConnected));
    }
    let (longest, too_long) = ("a".repeat(255), "a".repeat(254) + "é");
    assert_ladder(&[&longest, &too_long], &too_long, &longest, Err(NoLadder::NotConnected));
    assert_ladder(&[&longest, &too_long], &longest, &too_long, Err(NoLadder::TargetNotInIndex));
}

#[test]
fn a_start_outside_may_have_neighbours_in_several_components() {
    let words = ["aax", "aay", "xaa", "xba", "xbb"];
    assert_ladder(&words, "aaa", "xbb", Ok("aaa xaa xba xbb"));
    assert_ladder(&words, "aaa", "aay", Ok("aaa aay"));
}

#[test]
fn ladders_pass_255_steps() {
    let words = chain(1500);
    assert_ladder(&words, &words[0], &words[1499], Ok(&words.join(" ")));
    // One neighbour of this start is 1,496 steps nearer than the other, and sorts later.
    let start = String::from_iter([letter(749), letter(0)]);
    assert_ladder(&words, &start, &words[1499], Ok(&format!("{start} {}", words[1499])));
}

#[test]
fn components_pass_65536_words() {
    let index = build_with(&all_strings("ab", 17), |_| {});
    let ladder: Vec<_> = (0..=17).map(|done| "a".repeat(17 - done) + &"b".repeat(done)).collect();
    assert_eq!(index.ladder(&ladder[0], &ladder[17]).unwrap().as_str(), ladder.join(" "));
    assert_eq!(index.edge_count(), 17 << 16);
}

#[test]
fn an_edge_that_arises_twice_counts_once() {
    let index = build_with(&["good", "god", "goood"], |options| options.moves = Moves::ADD_REMOVE);
    assert_eq!(index.edge_count(), 2);
    assert_eq!(index.searcher().neighbors("good").unwrap(), ["god", "goood"]);
}

#[test]
fn words_that_differ_only_deep_inside_are_told_apart() {
    let words = ["aa", "ab", "bb", "cc"].map(|middle| format!("{0}{middle}{0}", "x".repeat(40)));
    let words = [&words[..], &words.clone().map(|word| word.replacen('x', "y", 1))].concat();
    assert_eq!(both(&words)[0].edge_count(), Model::new(&words, Moves::CHANGE).edges().len());
}

#[test]
fn random_lists_agree_with_the_model() {
    let mut found = 0;
    for seed in 0..105 {
        let mut case = Case::new(seed);
        let mut searchers = case.indexes.each_ref().map(Index::searcher);
        for index in &case.indexes {
            verify(index).unwrap();
            assert_eq!(index.edge_count(), case.model.edges().len(), "seed {seed}");
        }
        for _ in 0..60 {
            let (from, to) = case.pair();
            let expected = case.model.ladders(&from, &to, &|_| true).map(|all| all[0].join(" "));
            found += usize::from(expected.is_ok());
            for searcher in &mut searchers {
                let answer = searcher.ladder(&from, &to).unwrap();
                assert_eq!(
                    answer.reason().map_or(Ok(answer.to_string()), Err),
                    expected,
                    "seed {seed}"
                );
            }
        }
    }
    assert!(found > 2000, "only {found} pairs had a ladder");
}

/// These are large enough for two-byte nodes, shortcuts and several strips of table.
#[test]
fn large_components_agree_with_the_model() {
    for (seed, letters, len) in [(1, "abcdefghij", 4), (2, "abéяz語", 5)] {
        let (mut random, letters) = (Random::new(seed), Vec::from_iter(letters.chars()));
        let words: Vec<String> = (0..1100).map(|_| random.word(&letters, len)).collect();
        let (indexes, model) = (both(&words), Model::new(&words, Moves::CHANGE));
        assert!(indexes[0].stats(&mut Job::new()).unwrap().overall.largest_component > 600);
        for _ in 0..150 {
            let outside = random.word(&letters, len);
            let to = random.pick(&words);
            for from in [random.pick(&words), &outside] {
                let expected = model.line(from, to);
                indexes
                    .iter()
                    .for_each(|i| assert_eq!(i.ladder(from, to).unwrap().as_str(), expected));
            }
        }
    }
}

#[test]
fn the_bytes_depend_on_neither_input_order_nor_threads() {
    let mut random = Random::new(7);
    let mut words: Vec<String> =
        (0..20_000).map(|_| random.word(&['a', 'b', 'c', 'd', 'é'], 8)).collect();
    let build = |words: &[String], threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| build_with(words, |_| {}).as_bytes().to_vec())
    };
    let first = build(&words, 1);
    words.reverse();
    words.extend_from_within(..500);
    assert!(first == build(&words, 5));
}

#[test]
fn the_budget_goes_where_it_saves_most_for_each_byte() {
    let words = [chain(8), all_strings("ab", 4), all_strings("ab", 2)].concat();
    let without = |budget| {
        let info = build_with(&words, |options| options.table_budget = budget).info().unwrap();
        let largest = info.largest_components.iter();
        let without = largest.filter(|one| one.guide != word_ladder::GuideKind::Table);
        (info.table_bytes, Vec::from_iter(without.map(|one| one.words)))
    };
    assert_eq!(without(0), (0, vec![16, 8, 4]));
    assert_eq!(without(63), (4 + 16, vec![16]));
    assert_eq!(without(83), (64 + 16, vec![4]));
    assert_eq!(without(84), (4 + 16 + 64, vec![]));
}

#[test]
fn an_index_reads_at_any_alignment_and_on_any_thread() {
    fn is_shareable<T: Send + Sync>() {}
    is_shareable::<Index>();
    is_shareable::<Searcher>();

    struct Shifted(Vec<u8>);
    impl AsRef<[u8]> for Shifted {
        fn as_ref(&self) -> &[u8] {
            &self.0[1..]
        }
    }
    let index = Index::from_bytes(Shifted([&[0], both(&EXAMPLE)[0].as_bytes()].concat())).unwrap();
    let length = std::thread::spawn(move || index.ladder("hit", "cog").unwrap().length());
    assert_eq!(length.join().unwrap(), 5);
}

#[test]
fn a_list_of_no_words_is_an_error() {
    let error = compile(WordList::from_words(["2nd", ""]).unwrap(), &CompileOptions::default());
    assert!(error.unwrap_err().to_string().contains("`keep_symbols`"));
}

/// Wide frontiers are searched in batches, and long lists of neighbours are read in their own way.
#[test]
fn a_search_finds_the_first_ladder_where_some_words_have_many_neighbours() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        // Early letters are far likelier, so that a word has anything from 1 to 70 neighbours.
        let mut skewed = || {
            let bound = (0..3).fold(90, |bound, _| 1 + random.below(bound));
            letter(bound * 37 % 91)
        };
        let words = Vec::from_iter((0..4000).map(|_| String::from_iter([(); 3].map(|_| skewed()))));
        let [mut by_table, mut by_search] = both(&words).map(|index| index.searcher());
        for _ in 0..1500 {
            let (from, to) = (random.pick(&words), random.pick(&words));
            assert_eq!(by_search.ladder(from, to).unwrap(), by_table.ladder(from, to).unwrap());
        }
    }
}
