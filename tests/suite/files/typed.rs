//! Files as people type them.

use crate::common::commands::{Folder, QUERY, Ran, run};

#[track_caller]
fn list(text: &str, flags: &str, words: &str) -> Ran {
    let folder = Folder::new();
    folder.write("w.txt", text);
    folder.builds("w.txt", flags, Some(words))
}

#[test]
fn what_stands_round_an_entry_is_no_part_of_it() {
    for text in [
        "1. rain\n2)boat\n(3)\tcoat\n4.\n",
        "\t• rain\n  – boat\n* “coat”\n",
        "Rain, boat, coat.",
        "1. rain, 2. boat, 3. coat",
        "['rain', 'boat',\n 'coat'];",
        "rain\tboat\ncoat\n",
        "Week 5\nrain\nboat\n\nWeek 6\ncoat\n",
        "Long vowels:\nrain, boat\nMore:\ncoat\n",
        "rain|boat;coat",
    ] {
        list(text, "", "boat coat rain");
    }
    list("Week 5\n1. rain 2. boat • coat", "--split", "boat coat rain")
        .says("as a title: \"Week 5\"");
    list("Animals\ncat\netc.\n", "", "animals cat");
    list("The 500\ncat 3\n", "", "cat the");
    list("form, farm\nfoam\n", "", "farm foam form");
    list("1.x\n[a,b]\n“c”\n2. d\n", "--keep-symbols", "1.x [a,b] d “c”");
}

#[test]
fn a_ban_is_whole_only_if_the_index_lists_it() {
    let folder = Folder::new();
    folder.write("w.txt", "a,b\na\nb\nc\nd\n");
    folder.write("bans.txt", "a,b\nc|d\n1. e\n");
    folder.index("build w.txt --keep-symbols -o w.bin").is(0, "");
    folder.builds("w.bin", "--exclude bans.txt", Some("a b"));
}

#[test]
fn a_clue_follows_its_word_after_any_separator() {
    let folder = Folder::with_example();
    for separator in ["\t", ",", "; ", ": ", " - ", " = ", "—", " – "] {
        folder.write(
            "c.txt",
            format!("1. dog{separator}A pet: furry, loyal - good\n2. log{separator}Wood\n"),
        );
        folder.index("build words.txt --clues c.txt").is(0, "");
        let clues = "word,clue\n\"dog\",\"A pet: furry, loyal - good\"\n\"log\",\"Wood\"\n";
        folder.index("export idx.bin --format clues").is(0, clues);
    }
    folder.write("c.txt", "zebra: Striped\n");
    folder.index("puzzles idx.bin --clues c.txt").fails("no clue for any word");
}

#[test]
fn the_numbers_of_a_file_settle_its_decimal_mark() {
    let folder = Folder::with_example();
    for (counts, dog) in [
        ("7,100;1,200,000", "7100"),
        ("7.100;1.200.000", "7100"),
        ("7,100;0,5", "7.1"),
        ("7,100;0.5", "7100"),
    ] {
        let (first, last) = counts.split_once(';').unwrap();
        let filler = "zip;3\n".repeat(2000);
        folder.write("f.csv", format!("word;count\ndog;{first}\n{filler}log;{last}\n"));
        folder.index("build words.txt --frequencies f.csv").is(0, "");
        assert!(
            folder
                .index("export idx.bin --format counts")
                .stdout
                .contains(&format!("\"dog\",{dog}\n")),
            "{counts}"
        );
    }
}

#[test]
fn a_row_of_puzzles_is_certain_or_refused() {
    let folder = Folder::new();
    folder.write("w.txt", "go\nto\ndo\nso\ncat\ncot\n");
    folder
        .write("p.txt", "Week 5\n1. go to do\n2. CAT to COT\n• so-do\n[\"so\", \"to\", \"go\"]\n");
    folder.index("puzzles w.txt --pairs p.txt").is(0, "go to do\ncat cot\nso do\nso to go\n");
    folder.write("p.txt", "rain\twet day\n");
    folder.index("puzzles --pairs p.txt").fails("line 1").says("headings");
}

#[test]
fn a_batch_may_be_typed_or_gzipped() {
    let folder = Folder::with_example();
    folder.write("b.gz", "1. hot - dog\n[\"hot\", \"dog\"]\nhot→dog\n");
    folder.query("idx.bin --batch b.gz").is(0, &"hot dot dog\n".repeat(3));
}

#[test]
fn standard_input_stands_for_any_one_file() {
    let folder = Folder::with_example();
    let query = |arguments| run(&mut folder.command(QUERY, arguments), b"dot\n");
    query("idx.bin hot cog --avoid-file -").is(0, "hot lot log cog\n");
    query("idx.bin --batch - --avoid-file -").fails("only one file");
}
