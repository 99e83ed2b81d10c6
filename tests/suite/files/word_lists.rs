//! Word lists as people have them.

use crate::common::all_strings;
use crate::common::commands::{Folder, Ran, utf16le};

const FOUR: Option<&str> = Some("ant bee elk owl");

#[track_caller]
fn list(name: &str, bytes: impl AsRef<[u8]>, flags: &str, words: Option<&str>) -> Ran {
    let folder = Folder::new();
    folder.write(name, bytes);
    folder.builds(name, flags, words)
}

#[test]
fn what_changes_nothing_in_a_plain_list() {
    for text in [
        "owl\n\nant\nelk\nant\n\t bee \t",
        "OWL\rAnt\r\nelk\nbee\r\n",
        "\u{feff}ant\nbee\n\u{feff}elk\u{feff}\nowl\n",
        "# pets, wild; and \"more\nant # small, busy\nbee\t# buzzes\n  # \nelk\nowl\n",
        "\"ant\"\n \"bee\" 4\n\" elk \"\nowl\u{a0}\n",
        "ant 1,200\nbee   7\nelk 2.5\nowl\u{a0}-1e3\n",
        "\tant\n\tbee\n\telk\n\towl\n",
    ] {
        assert!(!list("w.txt", text, "", FOUR).stderr.contains("warning"), "{text:?}");
        list("w.txt.gz", text, "", FOUR);
    }
}

/// The first thousand rows are a sample, and the simplest lines after them take a fast path.
#[test]
fn a_line_reads_the_same_early_or_late_in_a_long_list() {
    let (filler, folder) = ("ant\n".repeat(2000), Folder::new());
    let lines = "bee\n'cat'\n\u{a0}'cow'\n\u{a0}Élan\u{3000}\n\u{a0}\n\ndog's\nsea\u{a0}lion\n\
                 elk\u{a0}7\nemu # big\nfox|gnu\n\"hen\"\n;;; note\nOwl";
    for text in [format!("{lines}\n{filler}"), format!("{filler}{lines}")] {
        folder.write("w.txt", text);
        folder
            .builds("w.txt", "", Some("ant bee cat cow elk emu fox gnu hen owl élan"))
            .says("read 2012 entries")
            .says("skipped 1 with spaces")
            .says("skipped 1 with digits or punctuation");
    }
    list("w.txt", [filler.as_bytes(), b"\xf6l"].concat(), "", None).says("line 2001");
}

#[test]
fn encodings() {
    let marked = utf16le("\u{feff}ant\r\nbee\r\nelk\r\nowl");
    list("w.txt", &marked, "", FOUR);
    list("w.txt", &marked, "--encoding latin1", FOUR);
    list(
        "w.txt",
        marked.chunks(2).flat_map(|unit| [unit[1], unit[0]]).collect::<Vec<_>>(),
        "",
        FOUR,
    );
    list("w.txt", &marked[2..], "", None).says("line 1").says("--encoding");
    list("w.txt", &marked[2..], "--encoding utf-16-le", FOUR);
    list("w.txt", &marked[..marked.len() - 1], "", Some("ant bee elk"))
        .says("warning")
        .says("decoded");
    list("w.txt", b"\xef\xbb\xbfol\r\n\r\n\xf6l\r\n", "", None)
        .says("w.txt, line 3")
        .says("--encoding latin1");
    list("w.txt", b"\xf6l", "--encoding utf8", None).says("not valid UTF-8");
    list("w.txt", b"\xf6l", "--encoding latin-1", Some("öl"));
    list("w.txt", "\u{feff}öl", "--encoding latin1", Some("öl"));
    list("w.txt", b"\xb3za", "--encoding windows-1250", Some("łza"));
    list("w.dat", b"PK\x03\x04\x00\x00", "", None).says("not text");
}

#[test]
fn a_gzip_file_is_read_to_its_end_or_refused() {
    let folder = Folder::new();
    folder.write("a.gz", "ant\nbee\n");
    folder.write("b.gz", "elk\nowl\n");
    let joined = [folder.read("a.gz"), folder.read("b.gz")].concat();
    std::fs::write(folder.path("cut.gz"), &joined[..joined.len() - 9]).unwrap();
    folder.builds("cut.gz", "", None).says("cut.gz");
    std::fs::write(folder.path("JOINED.GZ"), joined).unwrap();
    folder.builds("JOINED.GZ", "", FOUR);
}

#[test]
fn letters_and_marks_make_a_word() {
    list("w.txt", "pe\u{300}re\nPÈRE\nMaß\nपानी\nΟΔΟΣ\n", "", Some("maß père οδος पानी"));
    let text = "My Pets (2024), v2\nant\nbee\nelk\nowl\nowl's\nb\u{200b}ee\n";
    list("w.txt", text, "", FOUR)
        .says("1 as a title: \"My Pets")
        .says("1 with digits")
        .says("invisible");
    list("w.txt", format!("ant\nbee\n{}\n", "x".repeat(256)), "", Some("ant bee"))
        .says("over 255 bytes");
    list("w.txt", "b2b\nc++\nant\n", "", None).says("--keep-symbols").says("--allow-skipped");
    // What the user's own options drop does not count.
    list("w.txt", "Al's\nNew York\nwasp\nant\n", "--skip-capitalized --letters 3", Some("ant"));
    list("w.txt", "b2b\nc++\na\x07\n", "--keep-symbols", Some("b2b c++"));
    list("w.txt", "# nothing\n\n", "", None).says("no words");
}

#[test]
fn flags_that_drop_words() {
    let text = "Oslo\nÅre\nant\nbee\nelk\nowl\n";
    list("w.txt", text, "", Some("ant bee elk oslo owl åre")).says("--skip-capitalized");
    list("w.txt", text, "--skip-capitalized", FOUR);
    list("w.txt", "ANT\nBEE\n", "--skip-capitalized", None).says("leave out --skip-capitalized");
    list("w.txt", "a\nöl\nant\nwasp\n", "--letters 2-3", Some("ant öl"));
    list("w.txt", "ant\n", "--letters 9", None).says("--letters");

    let folder = Folder::new();
    folder.write("w.csv", b"1,ant\n2,bee\n3,elk\n4,owl\n5,l\xf6we\n6,yak\n");
    folder.write("drop.txt", "LÖWE\nYak\n");
    folder.builds(
        "w.csv",
        "--column 2 --encoding latin1 --skip-capitalized --exclude drop.txt",
        FOUR,
    );
    folder.write("drop.txt", b"l\xf6we\n");
    folder.index("build w.csv --encoding latin1 --exclude drop.txt").fails("save it as UTF-8");
}

#[test]
fn tables() {
    for (name, text) in [
        (
            "w.txt",
            "Pets, defined\n\nANT\tsmall, busy\nBEE\tit buzzes; it stings\nELK\ta 7\" hoof\nOWL\thoots loudly\n",
        ),
        ("w.txt", "ant;50\nbee;40\nelk;5,5\nowl;1\n"),
        ("w.txt", "Form\tCount\nant\t12\nbee\t8\nelk\t1\nowl\t9\n"),
        ("w.csv", "Word\nant\nbee\nelk\nowl\n"),
        ("w.CSV", "sep=;\nListe;\n;\nmot;fréquence\nant;1,5\n;\nbee;1\nelk;2\nowl;3\n"),
        (
            "w.csv",
            "id, Lemma ,n\n1, \"ant\",0.5\n2,\"bee\",0.4\n# no, not this\n3,elk,# or this\n4,owl,1",
        ),
        (
            "w.csv",
            "term,clue\r\nant,\"one\r\n# two\r\n\r\nthree, \"\"3\"\"\"\r\nbee,\"a; b\"\r\nelk,a b\r\nowl,\"c #1\r\nd\"\r\n",
        ),
        ("w.tsv", "n\tsource\tword\n1\t#N/A\tant\n2\ta, b; c\tbee\n\t\telk\n4\t\towl\n"),
        ("w.txt", "\"ant\",\n\"bee\",\n\"elk\",\n\"owl\"\n"),
    ] {
        assert!(!list(name, text, "", FOUR).says("column").stderr.contains("warning"), "{text:?}");
    }
    list("w.csv", "word,9\nnull,8\nnan,7\n", "", Some("nan null word")).says("no header");
    list("w.txt", "word\nant\n", "", Some("ant word"));
    list("w.txt", "word count\nant 12\nbee 3\n", "--header", Some("ant bee"));
    list("w.txt", "animal\nant\n", "--header", Some("ant")).says("header \"animal\"");
}

#[test]
fn a_long_table_is_read_past_its_sample() {
    let words = all_strings("abcdefghijklm", 3);
    let rows: String = words.iter().map(|word| format!("7,\"{word}\"\n")).collect();
    list("w.txt", format!("n,word\n{rows}"), "", Some(&words.join(" ")));
}

#[test]
fn choosing_a_column() {
    let text = "Pets,by size\nsmall,big\nant,elk\n,owl\n";
    list("w.csv", text, "--column BIG", Some("elk owl"));
    list("w.csv", text, "--column huge", None).says("no column is named \"huge\"");
    list(
        "w.txt",
        "small\tbig\nant\telk\n\towl\n\tyak\n",
        "--column 2 --header",
        Some("elk owl yak"),
    );
    list("w.csv", "1,ant\n2,bee\n", "", Some("ant bee"));
    list("w.csv", "1,ant\n2,bee\n", "--column 7", None).says("no column 7").says("2  \"ant\"");
    list("w.csv", "id,word\n1,ant\n2,\n3,\n", "", None).says("2 of its 3 entries");
    list("w.csv", "id,word\n1,ant\n2,\n3,\n", "--column word", Some("ant"));
    list("w.tsv", "1_ortho\t2_phon\tlemma\nant\tx\ty\n", "", Some("ant"));
    list("w.csv", "ant,bee\nelk,owl\n", "", None).says("--split");
}

#[test]
fn a_stray_quote_loses_no_rows_in_silence() {
    list("w.csv", "ant,1\nbee,\"2\nelk,3\n", "", None).says("line 2").says("quote");
    list("w.tsv", "ant\t1\n\"\t2\nelk\t3\n\"\t4\n", "", Some("ant elk")).says("2 skipped");
    list("w.csv", format!("ant,\"1\n{}", "bee,2\n".repeat(20_000)), "", None)
        .says("line 1")
        .says("64 KiB");
}

#[test]
fn many_words_on_a_line() {
    list("w.txt", "ant bee elk owl", "", None).says("--split");
    list("w.txt", "ant,word,elk", "", Some("ant elk word"));
    list("w.csv", "id,word,note", "", None).says("could be a header");
    list("w.txt", "Week 5 spellings\nant, bee; elk\nowl\n", "", FOUR);
    list("w.csv", "Pack,Words\nOne,\"ant; bee\"\nTwo,elk|owl\n", "", FOUR);
    list("w.csv", "Pack,Words\nOne,ant;bee\nTwo,elk;owl\n", "", FOUR);
    list("w.txt", "ant, \"bee\";elk\towl # yak\n", "--split", FOUR);
    let words = all_strings("abcdéf", 6).join(" ");
    let mut sorted = all_strings("abcdfé", 6).join(" ");
    list("w.txt", &words, "", None).says("64 KiB").says("--split");
    sorted.insert_str(0, "a ");
    list("w.txt", format!("{words} # {}\na", "yak ".repeat(50_000)), "--split", Some(&sorted));
    list("w.txt", "x".repeat(200_000), "--split", None).says("64 KiB");
}

#[test]
fn json() {
    list("w.json", "\u{feff}[\"owl\", \"ANT\",\r\n \"b\\u0065e\", \"elk\", \"2nd\"]", "", FOUR);
    list("w.json.gz", r#"{"ant": 1, "bee": true, "elk": "a deer", "owl": 0.5}"#, "", FOUR);
    let words = all_strings("abcdef", 6);
    list("w.json", serde_json::to_string(&words).unwrap(), "", Some(&words.join(" ")));
    list("w.txt", r#"[["ant", 1], ["bee", 2], ["elk", 3], ["owl", 4]]"#, "", FOUR);
    list("w.json", r#"{"words": ["ant", "bee", "elk", "owl"], "tags": ["pets"]}"#, "", FOUR);
    Folder::new()
        .shell(r#"echo ' ["ant"]' | $INDEX build - && $INDEX export idx.bin"#)
        .is(0, "ant\n");
    for text in [r#"["ant", 1]"#, "\"ant\"", "[\"ant\"] x"] {
        list("w.json", text, "", None).says("an array of words");
    }
    list("w.json", "[\n\"ant\",\n\"bee", "", None).says("line 3");
}

#[test]
fn hunspell() {
    let text =
        "5\n\tA licence, indented\nant/SM\nbee po:noun\nelk\tst:elk\nowl/S po:noun\nsea lion/S\n";
    list("en.dic", text, "", None).says("no .aff").says("--stems");
    list("en.dic", text, "--stems", FOUR).says("\"sea lion\"");
    list("custom.dic", utf16le("\u{feff}ant\r\nbee\r\nelk\r\nowl\r\n"), "", FOUR);
}

/// The build with those frequencies, and the ranks that it gives.
fn ranked(name: &str, text: &str) -> (Ran, String) {
    let folder = Folder::new();
    folder.write("w.txt", "ant 1\nbee 2\nelk 3\nowl 4\n");
    folder.write(name, text);
    let built = folder.index(&format!("build w.txt --frequencies {name}"));
    let mut ranks = Vec::new();
    if let Ok(index) = word_ladder::Index::open(folder.path("idx.bin")) {
        for word in index.words().map(Result::unwrap) {
            ranks.extend(index.rank(&word).unwrap().map(|rank| format!("{word},{rank}")));
        }
    }
    (built, ranks.join(" "))
}

#[test]
fn frequencies() {
    for (name, text) in [
        ("f.txt", "Counts of 2024, by word\nthe 900\nELK 5\nant 3\nelk 4\nbee 3.0\n"),
        ("f.txt", "ant 0.3\nbee 0.1\nbee .2\nelk 0.300000000000000001\n"),
        (
            "f.csv",
            "rank;word;count\n1;elk;9007199254740993\n2;ant;9007199254740992\n3;bee;9007199254740992\n",
        ),
        ("f.json", r#"{"ant": 1e-7, "bee": "0.0000001", "elk": 1}"#),
    ] {
        let (built, ranks) = ranked(name, text);
        built.is(0, "").says("the commonest are elk, ant, bee");
        assert_eq!(ranks, "ant,2 bee,2 elk,1", "{text:?}");
    }
    assert_eq!(ranked("f.txt", "the\nowl\nant\nowl\n").1, "ant,2 owl,1");
    assert_eq!(ranked("f.csv", "word,kind\nowl,bird\nant,insect\n").1, "ant,2 owl,1");
}

#[test]
fn an_unreadable_count_names_its_line() {
    for text in [
        "ant 5\nbee 1,200\nelk 1",
        "ant 5\nbee -1",
        "ant;5\nbee;1,5,0",
        "ant\t5\nbee\tmany",
        "ant 5\nbee 12x",
        "ant 5\nbee many",
    ] {
        ranked("f.txt", text).0.fails("f.txt, line 2");
    }
    assert_eq!(ranked("f.csv", "word,kind,n\nant,insect,5\nbee,insect,9\n").1, "ant,2 bee,1");
    assert_eq!(ranked("f.txt", "bee\nant 5").1, "ant,1");
    ranked("f.txt", "ant 1.200\nbee 85\n").0.fails("thousands");
    assert_eq!(ranked("f.txt", "ant 1.200\nbee 0.085\nelk 2").1, "ant,2 bee,3 elk,1");
    ranked("f.txt", "yak 5\n").0.fails("ranks no word");
}

#[test]
fn a_count_or_a_sum_past_the_limit_is_refused() {
    let (most, half) = ("9".repeat(20), format!("5{}", "0".repeat(19)));
    assert_eq!(ranked("f.txt", &format!("ant {most}\nbee {half}")).1, "ant,1 bee,2");
    for text in [
        format!("ant 1\nbee 2{}", "0".repeat(20)),
        format!("ant 1\nbee {most}{most}"),
        format!("bee {half}\nbee {half}"),
    ] {
        ranked("f.txt", &text).0.fails("f.txt, line 2").says("limit");
    }
}

#[test]
fn an_encoding_holds_for_the_same_file_wherever_it_is_named() {
    list(
        "w.csv",
        b"word,count\n\xf6l,5\n",
        "--encoding latin1 --frequencies ./w.csv::word,count",
        Some("öl"),
    )
    .says("the commonest are öl");
}
