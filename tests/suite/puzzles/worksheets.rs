//! What is printed: chains' sheets, pages with nothing wasted, and the book.

use word_ladder::{Index, Layout, Paper, Puzzle, PuzzleOptions, WorksheetOptions};

use crate::common::commands::Folder;

fn sheet(pairs: &str, arguments: &str) -> String {
    let folder = Folder::new();
    folder.write("pairs.txt", pairs);
    folder.index(&format!("{arguments} pairs.txt --worksheet -")).stdout
}

fn book(puzzles: &[Puzzle], paper: Paper) -> word_ladder::Result<String> {
    let mut options = WorksheetOptions::default();
    (options.layout, options.paper) = (Layout::Book, Some(paper));
    Index::english().worksheet(puzzles, &options)
}

#[test]
fn a_chain_shows_only_its_first_word_and_has_a_word_bank() {
    let page = sheet("walk talk chalk\nearth ear\n", "chains --pairs");
    assert_eq!(page.matches("class=\"end\"").count(), 2);
    assert!(
        page.contains("Take away one letter and add two")
            && page.contains("Take away two letters<")
    );
    let page = sheet("bridge\nbadge\n", "chains --through");
    assert!(page.contains("Word bank</strong> <bdi>badge</bdi> <bdi>bridge</bdi></p>"), "{page}");
}

#[test]
fn a_chain_of_phonics_has_sound_boxes_and_a_script() {
    let page = sheet("shape ship shop hop hops\n", "chains phonics --pairs");
    assert!(page.contains("<b>sh</b><b>a</b><b>pe</b>"));
    for line in ["ship. Change /i/ to /o/. <strong>shop", "hop. Add /s/ at the end. <strong>hops"] {
        assert!(page.contains(line), "{page}");
    }
    assert_eq!(page.matches("<b></b>").count(), 3 + 3 + 3 + 4);
}

#[test]
fn nothing_is_printed_with_no_box_to_fill() {
    let folder = Folder::new();
    folder.write("pairs.txt", "cat cot\ncold warm\n");
    let ran = folder.index("puzzles --pairs pairs.txt --worksheet -");
    assert!(ran.code == Some(1) && ran.stdout.matches("<h2>").count() == 1);
    ran.says("leaves out \"cat\" to \"cot\"");
    folder.write("edge.txt", "edge\n");
    folder
        .index("puzzles --pairs edge.txt --clued --layout classroom --worksheet e.html")
        .is(1, "");
    assert!(!folder.path("e.html").exists());
}

#[test]
fn short_puzzles_share_a_classroom_page() {
    let page =
        sheet("cat cot dot\nhat hot dot\nbat bad bed\n", "puzzles --layout classroom --pairs");
    assert_eq!([page.matches("class=\"page\"").count(), page.matches("<article").count()], [1, 3]);
}

#[test]
fn the_key_counts_only_the_ways_that_the_sheet_leaves() {
    let ways = |arguments: &str| {
        sheet("cat cot dot dog\n", &format!("puzzles {arguments} --pairs")).contains("one of")
    };
    assert_eq!(
        ["--layout grid", "--clued", "--layout classroom", "--layout shuffled"].map(ways),
        [true, false, false, false]
    );
}

#[test]
fn a_book_has_every_puzzle_once_in_rising_sections_on_an_even_number_of_pages() {
    let mut options = PuzzleOptions::default();
    // The example is drawn with the same seed, so it must pass over these.
    (options.steps, options.letters) = (Some(3..=3), 3..=4);
    let mut puzzles =
        Vec::from_iter(Index::english().puzzles(&options).unwrap().take(10).flatten());
    options.steps = Some(4..=9);
    puzzles.extend(Index::english().puzzles(&options).unwrap().take(20).flatten());
    for paper in [Paper::Trade, Paper::A5, Paper::A4, Paper::Letter] {
        let page = book(&puzzles, paper).unwrap();
        assert!(
            page.matches("class=\"leaf\"").count().is_multiple_of(2)
                && !page.contains("class=\"name\"")
        );
        let start = |puzzle: &Puzzle| {
            page.find(&format!("<bdi>{}</bdi>", puzzle.ladder.join("</bdi> → <bdi>"))).unwrap()
        };
        puzzles.sort_by_key(start);
        let ratings = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.difficulty));
        assert!(
            ratings[..10].iter().max() <= ratings[10..20].iter().min()
                && ratings[10..20].iter().max() <= ratings[20..].iter().min()
        );
        let example = page.split("<article").nth(1).unwrap().split("</article>").next().unwrap();
        let shows = |word: &String| {
            example.contains(&String::from_iter(word.chars().map(|c| format!("<b>{c}</b>"))))
        };
        assert!(
            !example.contains("<b></b>")
                && !puzzles.iter().any(|it| shows(&it.from) && shows(&it.to))
        );
    }
}

#[test]
fn a_puzzle_that_cannot_fit_the_paper_is_refused_by_its_number() {
    let mut options = PuzzleOptions::new(3, 1);
    let mut puzzles = Vec::from_iter(Index::english().puzzles(&options).unwrap().take(1).flatten());
    (options.steps, options.natural) = (Some(26..=26), Some(false));
    puzzles.extend(Index::english().puzzles(&options).unwrap().take(1).flatten());
    assert!(book(&puzzles, Paper::A5).unwrap_err().to_string().starts_with("puzzle 2, "));
    assert!(book(&puzzles, Paper::A4).is_ok());
}
