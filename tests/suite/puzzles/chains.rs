//! Chains through a spelling list, and in phonics.

use std::collections::HashSet;

use serde_json::json;
use word_ladder::{ChainOptions, Chains, Filter, Grapheme, Index, Job, Moves, WhyUnplaced};

use crate::common::commands::Folder;
use crate::common::model::is_step;

/// What each lesson adds. The last of those graphemes is its focus.
const LESSONS: [&str; 14] = [
    "s a t p i n",
    "m d",
    "g o",
    "c k ck",
    "e u r",
    "h b f l",
    "sh",
    "ch",
    "th",
    "ng",
    "ai",
    "ee",
    "a_e",
    "i_e",
];

fn compose(index: &Index, set: impl FnOnce(&mut ChainOptions)) -> Chains {
    let mut options = ChainOptions::default();
    set(&mut options);
    index.chains(&options, &mut Job::new()).unwrap()
}

fn through(words: &str) -> Chains {
    compose(&Index::english(), |options| {
        options.through = Some(words.split(' ').map(String::from).collect())
    })
}

fn sound_of(word: &str) -> String {
    let sound = |name: String| Grapheme::all().find(|it| it.name == name).unwrap().sound;
    Index::phonics().spell(word).into_iter().map(sound).collect()
}

#[test]
fn the_chains_of_each_lesson_are_decodable_in_focus_and_varied() {
    let index = Index::phonics();
    for lesson in 0..LESSONS.len() {
        let taught = LESSONS[..=lesson].join(" ");
        let focus = taught.rsplit(' ').next().unwrap();
        let found = compose(&index, |options| {
            (options.focus, options.number) = (Some(focus.into()), Some(3));
            options.filter = Filter::new().made_of(&taught);
        });
        let distinct = HashSet::<_>::from_iter(found.chains.iter().map(|chain| &chain.ladder));
        assert_eq!((distinct.len(), found.shortfall), (3, None), "{focus}");
        for chain in &found.chains {
            let words = Vec::from_iter(chain.ladder.iter().map(|word| index.spell(word)));
            let is_taught = |name: &String| taught.split(' ').any(|known| known == name);
            assert!(words.iter().flatten().all(is_taught), "{chain:?}");
            assert!(
                words.iter().filter(|word| word.iter().any(|name| name == focus)).count() >= 7,
                "{chain:?}"
            );
            assert!(index.searcher().check(&chain.ladder).unwrap().valid);
            assert_eq!(
                HashSet::<_>::from_iter(chain.ladder.iter().map(|word| sound_of(word))).len(),
                10
            );
            assert!(
                chain
                    .moves
                    .chunk_by(|one, next| one.position == next.position)
                    .all(|run| run.len() <= 3)
            );
        }
    }
}

#[test]
fn a_chain_with_little_of_its_focus_says_so() {
    let chains = Folder::new().index("chains phonics --focus mb");
    let ladder = chains.stdout.split_whitespace();
    let in_focus = ladder.filter(|word| word.contains("mb")).count();
    assert!((1..7).contains(&in_focus));
    chains.says(&format!("only {in_focus} of the 10 in chain 1 have it"));
}

#[test]
fn words_are_cut_as_a_teacher_would_cut_them() {
    let index = Index::phonics();
    for (word, graphemes) in [
        ("cape", "c a_e p"),
        ("was", "w a=was s=is"),
        ("son", "s o=son n"),
        ("ball", "b a=ball ll"),
        ("bush", "b u=put sh"),
        ("soap", "s oa p"),
        ("lodged", "l o dge ed"),
        ("baked", "b a_e k ed=jumped"),
    ] {
        assert_eq!(index.spell(word).join(" "), graphemes);
    }
    let is_step = |ladder: [&str; 2]| index.searcher().check(&ladder).unwrap().valid;
    assert!(is_step(["cap", "cape"]) && !is_step(["land", "lane"]));
    for Grapheme { name, key_word, .. } in Grapheme::all() {
        assert!(
            index.spell(key_word).iter().any(|letter| letter == name),
            "{name} is not in {key_word}"
        );
    }
}

#[test]
fn a_grapheme_has_several_names_and_an_unknown_one_is_refused() {
    let chains = |made_of: &str, focus: &str| {
        let request = json!({"chains": {"made_of": made_of, "focus": focus}});
        Index::phonics().searcher().request(&request.to_string()).map_err(|error| error.to_string())
    };
    assert_eq!(chains("s a t p i n", "a_e").unwrap(), chains("satpin", "A-E").unwrap());
    assert_eq!(
        chains("b c h l t k", "oo=book").unwrap(),
        chains("b, c, h, l, t=top, k", "oo=look").unwrap()
    );
    for (made_of, focus) in [("s a t xh", "s"), ("s a t", "xh")] {
        let error = chains(made_of, focus).unwrap_err();
        assert!(
            error.contains("\"xh\" is not a grapheme") && error.contains("sh th th=this"),
            "{error}"
        );
    }
}

#[test]
fn too_few_words_give_the_longest_chain_and_say_so() {
    let folder = Folder::new();
    let ran = folder.index("chains phonics --made-of a,t,s");
    assert_eq!((ran.code, ran.stdout.split(' ').count()), (Some(0), 2));
    ran.says("has 2 words, not 10");
    folder.index("chains phonics --made-of s,t").is(1, "").says("no chain");
}

#[test]
fn a_spelling_list_becomes_the_answers_of_clued_chains() {
    let (index, moves) = (Index::english(), Moves::CHANGE | Moves::ADD_REMOVE | Moves::TWO_LETTERS);
    for list in [
        "rain train wait paid snail day play stay tray may",
        "badge edge bridge dodge fudge age huge change charge village",
        "ball call walk talk always all other mother brother nothing",
    ] {
        let found = through(list);
        let answers =
            HashSet::<_>::from_iter(found.chains.iter().flat_map(|chain| &chain.ladder[1..]));
        assert!(
            list.split(' ').all(|word| answers.contains(&word.to_owned()))
                && found.unplaced.is_empty()
        );
        assert!(found.chains.len() <= 4, "{found:?}");
        for chain in &found.chains {
            assert!(chain.chain && chain.ladder.len() <= 10 && chain.word_bank.join(" ") == list);
            assert!(chain.ladder.windows(2).all(|step| is_step(&step[0], &step[1], moves)));
            assert_eq!(HashSet::<_>::from_iter(&chain.ladder).len(), chain.ladder.len());
            assert!(
                chain
                    .ladder
                    .iter()
                    .all(|word| chain.word_bank.contains(word)
                        || index.clue(word).unwrap().is_some())
            );
        }
    }
}

#[test]
fn a_word_that_cannot_be_placed_is_named() {
    let reasons = Vec::from_iter(
        through("rain squirrel raain").unplaced.into_iter().map(|it| (it.word, it.reason)),
    );
    assert_eq!(
        reasons,
        [("squirrel".into(), WhyUnplaced::NoNeighbor), ("raain".into(), WhyUnplaced::NotInIndex)]
    );
    let folder = Folder::new();
    folder.write("list.txt", "Week 5\n1. rain\n2. squirrel\n");
    let ran = folder.index("chains --through list.txt");
    assert!(ran.code == Some(1) && ran.stdout.ends_with(" rain\n"));
    ran.says("no chain has \"squirrel\"");
}

#[test]
fn chains_are_read_back_as_they_were_written() {
    let folder = Folder::new();
    folder.write("list.txt", "badge\nedge\nbridge\nhuge\n");
    for (index, options) in
        [("english", "--through list.txt"), ("phonics", "--focus sh --number 2")]
    {
        for format in ["--json", "--csv"] {
            let written = folder.index(&format!("chains {index} {options} {format}")).stdout;
            folder.write("chains.txt", &written);
            for command in ["puzzles", "chains"] {
                folder
                    .index(&format!("{command} {index} --pairs chains.txt {format}"))
                    .is(0, &written);
            }
        }
    }
    folder.write("own.txt", "walk talk chalk\ncat cot cat\ncat act\n");
    folder
        .index("chains --pairs own.txt")
        .is(1, "walk talk chalk\n")
        .says("comes twice")
        .says("the move anagram");
    folder.index("puzzles --pairs own.txt").says("the move two-letters would allow it");
}
