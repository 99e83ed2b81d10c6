//! The embedded index.

use word_ladder::compiler::{
    CompileOptions, Frequencies, Source, WordList, compile, read_clues, read_puzzles, read_words,
    verify,
};
use word_ladder::{Filter, GuideKind, Index, Puzzle, PuzzleOptions};

#[test]
fn it_is_what_todays_compiler_writes() {
    let (index, path) = (Index::english(), |name| {
        format!("{}/dictionaries/english/{name}", env!("CARGO_MANIFEST_DIR"))
    });
    let mut list = WordList::new(Default::default()).unwrap();
    list.read_path(path("words.txt")).unwrap();
    let mut options = CompileOptions::default();
    options.table_budget = 39 << 18;
    options.frequencies = Some(
        Frequencies::read(Source::open(path("counts.csv")).unwrap(), &Default::default())
            .unwrap()
            .0,
    );
    options.ends =
        read_words(Source::open(path("ends.txt")).unwrap(), &Default::default()).unwrap().0;
    options.accept_only =
        read_words(Source::open(path("accept-only.txt")).unwrap(), &Default::default()).unwrap().0;
    options.clues =
        read_clues(Source::open(path("clues.tsv")).unwrap(), &Default::default()).unwrap().0;
    options.pairs =
        read_puzzles(Source::open(path("pairs.csv")).unwrap(), &Default::default()).unwrap().0;
    options.name = "English (SCOWL 60)".into();
    options.notice = include_str!("../../../dictionaries/english/NOTICE").into();

    let fresh = compile(list, &options).unwrap();
    assert!(fresh.as_bytes() == index.as_bytes(), "run scripts/make-english --index-only");
    verify(&index).unwrap();
    assert!(index.as_bytes().len() < 12_500_000);
    let largest = index.info().unwrap().largest_components;
    for letters in [4, 5] {
        let component = largest.iter().find(|component| component.first_word.len() == letters);
        assert_eq!(component.unwrap().guide, GuideKind::Table, "games ask about {letters} letters");
    }
    assert!(index.info().unwrap().notice.contains("Copyright 2000-2011 by Kevin Atkinson"));
}

#[test]
fn it_has_ordinary_words_and_none_that_are_left_out() {
    let index = Index::english();
    let lines = include_str!("../../../dictionaries/english/left-out.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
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
    assert!(rank("water") < rank("wager"));
    assert_eq!(index.ladder("cold", "warm").unwrap().length(), 5);
}

#[test]
fn an_everyday_word_has_no_obscene_neighbour() {
    let neighbors = Index::english().searcher().neighbors("milk").unwrap();
    assert_eq!(neighbors, ["bilk", "mild", "mile", "mill", "mils", "milt", "mink", "silk"]);
}

#[test]
fn it_accepts_what_players_type_and_proposes_nothing_doubtful() {
    let index = Index::english();
    for word in "grey mown sawn tech app axe cafe donut flyer colour tyre damning".split(' ') {
        assert!(index.contains(word).unwrap(), "{word}");
    }
    let mut searcher = index.searcher();
    for (from, doubtful, to) in [
        ("bone", "bong", "song"),
        ("take", "toke", "poke"),
        ("seat", "teat", "text"),
        ("wife", "wive", "give"),
    ] {
        assert!(searcher.check(&[from, doubtful, to]).unwrap().valid);
        assert!(!searcher.natural_hints(from, to).unwrap().contains(&doubtful.into()));
        assert!(!index.searcher().near_matches(from).unwrap().contains(&doubtful.into()));
    }
}

/// The expected values are those of the `wordfreq` package, which shares no source of ours but subtitles.
#[test]
fn common_words_have_common_counts() {
    let index = Index::english();
    for (word, expected) in [
        ("afternoon", 4.7),
        ("math", 4.5),
        ("favorite", 5.0),
        ("page", 5.1),
        ("realise", 4.3),
        ("meds", 3.6),
    ] {
        let zipf = index.zipf(word).unwrap().unwrap();
        assert!((zipf - expected).abs() < 0.5, "{word} has {zipf}");
    }
    assert_eq!(index.searcher().natural_ladder("path", "myth").unwrap().as_str(), "path math myth");
}

#[test]
fn its_notice_credits_the_sources_of_its_counts() {
    let index = Index::english();
    let notice = index.notice().unwrap();
    assert!(notice.contains("Carnegie Mellon") && notice.contains("opensubtitles.org"));
    assert!(!notice.contains("Google"));
}

#[test]
fn clipped_words_are_accepted_and_underwear_is_not_proposed() {
    let index = Index::english();
    for word in ["meds", "stat", "orca", "pogo", "intro", "bras"] {
        assert!(index.contains(word).unwrap(), "{word}");
    }
    let proposed = index.searcher_with(&Filter::new().zipf(0.0)).unwrap();
    assert!(!proposed.neighbors("brag").unwrap().contains(&"bras".into()));
    // These only look like inflections of accept-only words.
    for (word, neighbor) in [("had", "has"), ("feed", "need"), ("sled", "shed")] {
        assert!(proposed.neighbors(word).unwrap().contains(&neighbor.into()), "{neighbor}");
    }
}

/// A word, and the word without each ending that it may have.
fn stems(word: &str) -> Vec<&str> {
    let endings = ["", "s", "es", "d", "ed", "ing", "r", "er", "y", "ly", "n", "en"];
    let stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
    stems.filter(|stem| stem.len() >= 3).collect()
}

#[test]
fn every_short_everyday_word_has_a_brief_clue_that_does_not_give_it_away() {
    let (index, mut clued) = (Index::english(), 0);
    let accept_only =
        Vec::from_iter(include_str!("../../../dictionaries/english/accept-only.txt").lines());
    for word in index.words() {
        let word = &*word.unwrap();
        let Some(clue) = index.clue(word).unwrap() else {
            let is_everyday =
                index.zipf(word).unwrap() >= Some(3.0) && !accept_only.contains(&word);
            assert!(!(is_everyday && (3..=4).contains(&word.len())), "{word} has no clue");
            continue;
        };
        clued += 1;
        let lower = clue.to_lowercase();
        let gives_away = |part: &str| {
            part.contains(word) || stems(part).iter().any(|stem| stems(word).contains(stem))
        };
        assert!(!lower.split(|c: char| !c.is_alphabetic()).any(gives_away), "{word}: {clue}");
        assert!(clue.split(' ').count() <= 10 && !accept_only.contains(&word), "{word}: {clue}");
    }
    assert!(clued >= 3000);
}

#[test]
fn every_related_pair_has_a_title_and_a_short_ladder_of_clued_words() {
    let (index, pairs) = (Index::english(), Index::english().pairs().unwrap());
    assert!(pairs.len() >= 400);
    for theme in index.info().unwrap().themes {
        assert!(
            pairs.iter().filter(|pair| pair.theme.as_ref() == Some(&theme)).count() >= 15,
            "{theme}"
        );
    }
    let mut options = PuzzleOptions::default();
    options.related = true;
    let puzzles = Vec::from_iter(index.puzzles(&options).unwrap().map(Result::unwrap));
    assert_eq!(puzzles.len(), pairs.len());
    let mut everyday = index.searcher_with(&Filter::new().zipf(3.0)).unwrap();
    for Puzzle { from, to, ladder, title, clues, .. } in puzzles {
        let (title, [first, last]) = (title.unwrap(), [&from, &to].map(|end| end.to_uppercase()));
        assert!(title.contains(&first) && title.contains(&last) && !title.contains('-'), "{title}");
        assert!(
            (4..=11).contains(&ladder.len()) && clues.iter().all(Option::is_some),
            "{ladder:?}"
        );

        let best = everyday.ladder(&from, &to).unwrap();
        assert!(!best.is_found() || ladder.len() <= best.length(), "{best} beats {ladder:?}");
        let stems = ladder.iter().filter_map(|word| word.strip_suffix('s'));
        assert!(stems.filter(|stem| index.contains(stem).unwrap()).count() <= 2, "{ladder:?}");
    }
}

#[test]
fn top_allows_the_commonest_words() {
    let index = Index::english();
    let is_top = |word: &String| index.rank(word).unwrap().is_some_and(|rank| rank <= 100);
    let top = Vec::from_iter(index.words().map(Result::unwrap).filter(is_top));
    assert_eq!((top.len(), index.rank("the").unwrap()), (100, Some(1)));
    assert!(top.iter().all(|word| index.zipf(word).unwrap() > Some(6.0)));
}

#[test]
fn no_hint_is_heard_as_an_insult() {
    let mut searcher = Index::english().searcher();
    for (from, to, insult) in [("days", "gabs", "gays"), ("toes", "hues", "hoes")] {
        let turn = searcher.turn(from, to, &[from]).unwrap();
        assert!(searcher.ladders(from, to).unwrap().hints().contains(&insult));
        assert!(turn.hint.is_some_and(|hint| hint != insult));
    }
}
