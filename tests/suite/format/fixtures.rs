//! An index that a release wrote opens, whole, in every later one. These tests never change.

use crate::common::model::Model;
use word_ladder::compiler::verify;
use word_ladder::{Filter, GuideKind, Index};

/// Opens a fixture, and checks its words and a spread of its ladders.
fn open(name: &str, moves: &str) -> Index {
    let index =
        Index::open(format!("{}/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    verify(&index).unwrap();
    assert_eq!((index.info().unwrap().format_version, &*index.moves().to_string()), (1, moves));

    let model =
        Model::new(include_str!("../../../fixtures/format-1/words.txt").lines(), index.moves());
    let words = Vec::from_iter(index.words().map(Result::unwrap));
    assert_eq!(words, model.words);
    for (from, to) in words.iter().zip(words.iter().cycle().step_by(7)) {
        assert_eq!(index.ladder(from, to).unwrap().as_str(), model.line(from, to));
    }
    index
}

#[test]
fn format_1_with_tables() {
    let index = open("tables.bin", "change");
    let info = index.info().unwrap();
    assert_eq!((&*info.name, info.components_without_table), ("Format 1", 0));
    assert_eq!(info.notice, include_str!("../../../fixtures/format-1/notice.txt"));
    assert_eq!(index.ladder("hit", "cog").unwrap().as_str(), "hit hot dot dog cog");
    assert_eq!(index.ladder("café", "care").unwrap().as_str(), "café cafe care");

    let ranks = ["log", "lot", "hot", "alone", "dog"].map(|word| index.rank(word).unwrap());
    assert_eq!(ranks, [Some(1), Some(1), Some(3), Some(6), None]);
    let mut searcher = index.searcher_with(&Filter::new().prefer_common(true)).unwrap();
    assert_eq!(searcher.ladder("hit", "cog").unwrap().as_str(), "hit hot lot log cog");
}

#[test]
fn format_1_without_tables() {
    let index = open("no-tables.bin", "change,add-remove,anagram");
    assert_eq!(index.info().unwrap().table_bytes, 0);
    assert_eq!(index.ladder("good", "hot").unwrap().as_str(), "good god dog dot hot");
    assert_eq!(index.ladder("café", "act").unwrap().as_str(), "café cafe care car cat act");
}

#[test]
fn format_1_with_hub_labels() {
    let index =
        Index::open(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1/labels.bin")).unwrap();
    verify(&index).unwrap();
    assert_eq!(index.info().unwrap().largest_components[0].guide, GuideKind::Labels);
    let model =
        Model::new(include_str!("../../../fixtures/format-1/winding.txt").lines(), index.moves());
    for (from, to) in model.words.iter().zip(model.words.iter().cycle().step_by(7)).step_by(4) {
        assert_eq!(index.ladder(from, to).unwrap().as_str(), model.line(from, to));
    }
}

#[test]
fn format_2_with_an_alphabet() {
    let index = Index::open(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-2/alphabet.bin"))
        .unwrap();
    verify(&index).unwrap();
    assert_eq!((index.info().unwrap().format_version, index.word_count()), (2, 22));
    assert_eq!(
        index.alphabet().unwrap().as_str(),
        include_str!("../../../fixtures/format-2/alphabet.txt")
    );
    for (from, to, ladder) in [
        ("LLYN", "math", "llŷn llan mân math"),
        ("soer", "soir", "sœr soir"),
        ("cana", "caña", "cana caña"),
    ] {
        assert_eq!(index.ladder(from, to).unwrap().as_str(), ladder);
    }
    assert_eq!(index.spell("Qjllœ"), ["k", "y", "ll", "o", "e"]);
    assert_eq!(["tan", "cor", "unig"].map(|word| index.rank(word).unwrap()), [1, 3, 4].map(Some));
}

#[test]
fn format_1_with_the_word_hash_clues_and_pairs() {
    let index = open("extras.bin", "change");
    assert_eq!(index.clue("dot").unwrap(), Some("A small mark"));
    assert_eq!(index.pairs().unwrap()[0].title.as_deref(), Some("Lunch"));
}

#[test]
fn format_3_by_sound() {
    let index =
        Index::open(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-3/sounds.bin")).unwrap();
    verify(&index).unwrap();
    let info = index.info().unwrap();
    assert_eq!((info.format_version, info.words, info.pronunciations), (3, 9, 12));
    assert_eq!(index.ladder("cold", "warm").unwrap().as_str(), "cold called cord ward warm");
    assert_eq!(
        index.ladder("/K OW L T/", "cored").unwrap().as_str(),
        "/K·OW·L·T/ cold called cord"
    );
    assert_eq!(index.spell("read"), ["R", "IY", "D"]);
    assert_eq!(
        (&*index.spelling("Knight").unwrap(), index.frequency("knight").unwrap()),
        ("night", Some(100.0))
    );
}

#[test]
fn format_4_with_two_letters() {
    let [plain, alphabet, sounds] = ["plain", "alphabet", "sounds"].map(|name| {
        let index =
            Index::open(format!("{}/fixtures/format-4/{name}.bin", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        verify(&index).unwrap();
        assert_eq!(index.info().unwrap().format_version, 4);
        index
    });
    let model =
        Model::new(include_str!("../../../fixtures/format-4/words.txt").lines(), plain.moves());
    assert_eq!((plain.word_count(), plain.edge_count()), (11, model.edges().len()));
    assert_eq!(plain.ladder("tall", "chalk").unwrap().as_str(), "tall talk chalk");
    // With `ch` as one letter, both words are too short for the move.
    assert_eq!(
        [alphabet.searcher().neighbors("chalk").unwrap(), alphabet.spell("chalk")],
        [vec!["stalk"], vec!["ch", "a", "l", "k"]]
    );
    assert_eq!(sounds.spell("read"), ["R", "IY", "D"]);
}
