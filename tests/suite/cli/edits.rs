//! Building from an index keeps what the options do not name.

use std::io::Write;

use serde_json::json;

use crate::common::commands::{Folder, INDEX};

/// A folder whose `g.bin` has every part.
fn with_game() -> Folder {
    let folder = Folder::new();
    for (name, text) in [
        ("w.txt", "cat\ncot\ncog\ndog\ndot\n"),
        ("f.txt", "cat 9\ncot 8\ndog 6\n"),
        ("cog.txt", "cog"),
        ("dot.txt", "dot"),
        ("c.csv", "word,clue\ncat,A pet\ncot,A bed\n"),
        ("p.csv", "from,to,title\ncat,dog,Old pets\ncot,dog,Old bed\n"),
        ("n.txt", "Theirs\n"),
    ] {
        folder.write(name, text);
    }
    let parts =
        "--frequencies f.txt --accept-only cog.txt --ends cog.txt --clues c.csv --pairs p.csv";
    folder.index(&format!("build w.txt {parts} --notice n.txt -o g.bin")).is(0, "");
    folder
}

fn part(folder: &Folder, index: &str, format: &str) -> String {
    folder.index(&format!("export {index} --format {format}")).stdout.replace('"', "")
}

#[test]
fn marks_clues_pairs_and_notices_are_added() {
    let folder = with_game();
    folder.write("c.csv", "word,clue\ndog,It barks\ncot,A crib\n");
    folder.write("p.csv", "from,to,title\ndot,cat,New spot\ncat,dog,New pets\n");
    folder.write("n.txt", "Mine");
    let edit =
        "build g.bin --accept-only dot.txt --clues c.csv --pairs p.csv --notice n.txt -o g.bin";
    folder.index(edit).is(0, "").never_says("replaced");
    assert_eq!(part(&folder, "g.bin", "accept-only"), "word\ncog\ndot\n");
    assert_eq!(part(&folder, "g.bin", "clues"), "word,clue\ncat,A pet\ncot,A crib\ndog,It barks\n");
    let pairs = word_ladder::Index::open(folder.path("g.bin")).unwrap().pairs().unwrap();
    let titles = Vec::from_iter(pairs.into_iter().flat_map(|pair| pair.title));
    assert_eq!(titles, ["New pets", "Old bed", "New spot"]);
    assert_eq!(part(&folder, "g.bin", "notice"), "Theirs\n\n\nMine");
}

#[test]
fn the_summary_says_what_was_replaced_or_lost() {
    let folder = with_game();
    let built = folder.index("build g.bin --frequencies w.txt --ends dot.txt --moves all");
    built.says("replaced the index's counts, ends, moves").says("estimated from the words' order");
    assert_eq!(part(&folder, "idx.bin", "ends"), "word\ndot\n");
    let afresh = folder.index("build w.txt --frequencies f.txt");
    afresh.says("had marked ends, accept-only marks, clues, pairs, a notice, which this one lacks");
}

#[test]
fn borrowed_counts_bring_their_marks() {
    let folder = with_game();
    folder.index("build w.txt --frequencies g.bin").is(0, "");
    assert_eq!(part(&folder, "idx.bin", "accept-only"), "word\ncog\n");
}

#[test]
fn nothing_is_borrowed_from_an_index_that_lacks_it() {
    let folder = with_game();
    folder.index("build w.txt -o bare.bin").is(0, "");
    for (option, part) in [("frequencies", "counts"), ("clues", "clues"), ("alphabet", "alphabet")]
    {
        folder
            .index(&format!("build g.bin --{option} bare.bin"))
            .fails(&format!("bare.bin: it has no {part}"));
    }
    folder.write("empty.txt", "# Nothing yet\n");
    folder.index("build g.bin empty.txt").fails("empty.txt: it has no words");
}

#[test]
fn of_two_builds_that_edit_one_index_the_later_is_refused() {
    let folder = with_game();
    let mut slow = folder.command(INDEX, "build g.bin - -o g.bin").spawn().unwrap();
    // More than a pipe holds, so the build has begun to read once this returns.
    let mut words = slow.stdin.take().unwrap();
    words.write_all("hot\n".repeat(1 << 17).as_bytes()).unwrap();
    folder.write("more.txt", "hat");
    let quick = folder.index("build g.bin more.txt -o g.bin");
    drop(words);
    let slow = slow.wait_with_output().unwrap();
    // On Windows the slow build's map of the file stops the quick one.
    let (codes, added) = if quick.code == Some(0) { ([0, 2], "hat") } else { ([2, 0], "hot") };
    assert_eq!(json!([quick.code, slow.status.code()]), json!(codes));
    assert!(part(&folder, "g.bin", "words").contains(added));
}

#[test]
fn a_notice_is_text_of_a_limited_size() {
    let folder = with_game();
    folder.write("g.gz", folder.read("g.bin"));
    folder.index("build w.txt --notice g.gz").fails("an index, not text");
    folder.write("long.txt", "All rights reserved\n".repeat(60_000));
    folder.index("build w.txt --notice long.txt").fails("1 MiB for a notice");
}

#[test]
fn a_list_in_place_of_an_index_names_what_it_skips() {
    let folder = Folder::new();
    folder.write("w.txt", "cat\nc0t\nd0t\ndog\ndig\n");
    folder
        .query("w.txt cat dog")
        .is(1, "")
        .says(r#"skipped 2 with digits or punctuation: "c0t", "d0t""#);
}
