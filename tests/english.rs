//! The embedded index.

use word_ladder::Index;
use word_ladder::compiler::{CompileOptions, Frequencies, WordList, compile, verify};

#[test]
fn it_is_what_todays_compiler_writes() {
    let (index, path) =
        (Index::english(), concat!(env!("CARGO_MANIFEST_DIR"), "/english/words.txt"));
    let mut list = WordList::new(Default::default()).unwrap();
    list.read_path(path).unwrap();
    let mut options = CompileOptions::default();
    options.table_budget = 0;
    options.frequencies = Some(Frequencies::read(path, false).unwrap().0);
    options.name = "English (SCOWL 60)".into();
    options.notice = include_str!("../english/NOTICE").into();

    let fresh = compile(list, &options).unwrap();
    assert!(fresh.as_bytes() == index.as_bytes(), "run scripts/make-english --index-only");
    verify(&index).unwrap();
    assert!(index.as_bytes().len() < 3_000_000);
    assert!(index.info().unwrap().notice.contains("Copyright 2000-2011 by Kevin Atkinson"));
}

#[test]
fn it_has_ordinary_words_and_none_that_are_left_out() {
    let index = Index::english();
    let lines =
        include_str!("../english/left-out.txt").lines().filter(|line| !line.starts_with('#'));
    let left_out: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    assert!(left_out.len() > 400);
    for word in left_out {
        assert!(!index.contains(word).unwrap(), "{word}");
    }
    for word in
        ["class", "assess", "cocktail", "spice", "grape", "scrap", "raccoon", "as", "us", "a"]
    {
        assert!(index.contains(word).unwrap(), "{word}");
    }
    let rank = |word| index.rank(word).unwrap().unwrap();
    assert!(rank("water") < rank("wader"));
    assert_eq!(index.ladder("cold", "warm").unwrap().length(), 5);
}

#[test]
fn an_everyday_word_has_no_obscene_neighbour() {
    let neighbors = Index::english().searcher().neighbors("milk").unwrap();
    assert_eq!(neighbors, ["bilk", "mild", "mile", "mill", "mils", "milt", "mink", "silk"]);
}
