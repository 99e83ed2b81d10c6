//! No word of a list is lost unseen, and the advice about one is true.

use std::collections::BTreeSet;

use crate::common::Random;
use crate::common::commands::{Folder, INDEX, Ran, run};

const FOUR: Option<&str> = Some("ant bee elk owl");

/// Builds the first of `files`, with the others beside it.
#[track_caller]
fn build(files: &[(&str, &[u8])], flags: &str, words: Option<&str>) -> Ran {
    let folder = Folder::new();
    files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
    folder.builds(files[0].0, flags, words)
}

#[track_caller]
fn list(name: &str, text: &str, flags: &str, words: Option<&str>) -> Ran {
    build(&[(name, text.as_bytes())], flags, words)
}

#[test]
fn the_summary_accounts_for_every_entry_of_any_list() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let size = if seed % 20 < 2 { 2500 } else { 3 + random.below(40) };
        let mut entries = vec!["ant".to_owned()];
        entries.extend((0..size).map(|_| {
            let (len, flaw) =
                (1 + random.below(3), *random.pick(&["", "", "", "", "2", " x", "'s"]));
            random.word(&['a', 'é', 'B'], len) + flaw
        }));
        let each = |line: &dyn Fn(&String) -> String| Vec::from_iter(entries.iter().map(line));
        // The name, the text, and how many entries it has besides those.
        let (name, text, more) = match seed % 8 {
            0 => ("w.txt", each(&|e| format!("{e} # note\n")).join("\r\n"), 0),
            1 => (
                "w.csv",
                format!("A title\n\nid,word\n{}\n9,\n", each(&|e| format!("7,\"{e}\"")).join("\n")),
                3,
            ),
            2 => ("w.tsv", each(&|e| format!("{e}\t\"a note")).join("\n"), 0),
            3 => ("w.json", format!("{entries:?}"), 0),
            4 => ("w.json", format!(r#"{{"name": "x", "all": {entries:?}, "sizes": [1]}}"#), 2),
            5 => (
                "w.jsonl",
                each(&|e| format!(r#"{{"n": 1, "word": "{e}"}}"#)).join("\n") + "\n{}",
                1,
            ),
            6 => ("w.dic", format!("9\n{}", each(&|e| format!("{e}/AB")).join("\n")), 1),
            _ => ("w.txt", each(&|e| format!("{e};50")).join("\n"), 0),
        };
        let kept = Vec::from_iter(entries.iter().filter(|e| e.chars().all(char::is_alphabetic)));
        let words =
            Vec::from_iter(BTreeSet::from_iter(kept.iter().map(|word| word.to_lowercase())));
        let read = entries.len() + more;
        let flags =
            if name == "w.tsv" { "--allow-skipped --column 1" } else { "--allow-skipped --stems" };
        list(name, &text, flags, Some(&words.join(" ")))
            .says(&format!("read {read} entries: {} word", words.len()))
            .says(&format!(", {} repeat", kept.len() - words.len()))
            .says(&format!(", {} skipped\n", read - kept.len()));
    }
}

#[test]
fn a_header_takes_no_word_with_it_in_silence() {
    list("w.csv", "ant,\nbee,\nelk,deer\nowl,4\n", "--column 1", None).says("\"ant\" stands above");
    list("w.csv", "ant,\nbee,busy\nelk,4\nowl,\n", "", FOUR);
    list("w.csv", "ant,n/a\nbee,3\nelk,4\nowl,1\n", "", FOUR);
    list("w.txt", "animal\nant\nbee\nelk, owl\nowl\n", "--header", FOUR);
    list("w.csv", "Pets,2024\nBy size\nword,n\nant,1\nbee,1\nelk,1\nowl,1", "", FOUR)
        .says("skipped 2 as a title: \"Pets, 2024\"")
        .says("skipped 1 as a header: \"word, n\"");
    list("w.csv", "ant,insect\nword,noun\n", "--column 1", Some("ant word"));
}

#[test]
fn delimiters_and_quotes() {
    list("w.txt", "ant 1,200\nbee 1,100\nelk 90\nowl 2,000", "", FOUR);
    list("w.txt", "ant;a,b\nbee;c,d\nelk;e\nowl", "--delimiter semicolon --column 1", FOUR);
    list("w.txt", "a;b,ant\nc;d,bee\n;,elk\n;,owl", "--delimiter comma --column 2", FOUR);
    list("w.js", "const all = [\n  'ant',\n  'bee',\n  \"elk\",\n  'owl',\n];", "", FOUR);
    list("w.tsv", "ant\t\"small\nbee\tx\nelk\tsays \"hi\nowl\t\"", "--column 1", FOUR);
    list("w.tsv", "ant\t\"two\nlines\"\nbee\tx\nelk\ty\nowl\tz", "--column 1", FOUR);
    list("w.csv", "ant,\"small\nbee,x\nelk,says \"hi\nowl,y", "", None)
        .says("line 1")
        .says("quote");
}

#[test]
fn a_refusal_names_a_way_on_that_gives_the_words() {
    for (name, text, way_on) in [
        ("w.txt", "ant bee elk owl", "--split"),
        ("w.txt", "ant, bee\nelk, owl", "--split"),
        ("g.csv", "3_letter,3_more\nant,bee\nelk,owl\n", "--split"),
        ("w.txt", "1 ant\n2 bee\n3 elk\n4 owl", "--delimiter space"),
        (
            "w.txt",
            "ANT a small insect [n -S]\nBEE a hummer\nELK a deer\nOWL a bird",
            "--delimiter space --column 1",
        ),
        (
            "w.dict",
            "ant AE1 N T\nbee B IY1\nelk EH1 L K\nowl AW1 L",
            "--delimiter space --column 1",
        ),
        ("w.txt", "ant\nbee\nelk\nowl\na b\nc d\ne f\ng h\ni j", "--allow-skipped"),
    ] {
        list(name, text, "", None).says(&format!("use {way_on}"));
        list(name, text, way_on, FOUR).never_says("warning");
    }
}

#[test]
fn what_is_no_list_is_refused() {
    for text in [
        "ice cream\nhot dog\nsea lion",
        "const W = [\"ant\",\"bee\"];",
        "words = ['ant', 'bee', 'elk', 'owl', 'yak']",
        " word=ant,f=200\n word=bee,f=90",
        "ant/SM\nbee/S",
        "<li>ant</li>\n<li>bee</li>",
    ] {
        list("w.txt", text, "", None).says("w.txt");
    }
    list("w.json", r#"["ice cream", "hot dog"]"#, "", None).says("no words");
    list("w.csv", "ant,fourmi\nbee,abeille\n", "", None).says("\"fourmi\"").says("w.csv::COLUMN");
}

#[test]
fn an_encoding_is_asked_for_and_then_shown() {
    let files = [("w.txt", &b"\xea\xee\xf2\n"[..])];
    build(&files, "", None).says("own encoding").says("windows-1251");
    build(&files, "--encoding latin1", Some("êîò")).says("such as \"êîò\"");
    build(&files, "--encoding windows-1251", Some("кот")).says("such as \"кот\"");
}

#[test]
fn a_file_that_is_not_text_is_called_what_it_is() {
    for (name, start, what) in [
        ("w.txt", &b"PK\x03\x04\x14\0"[..], "unzip"),
        ("w.xlsx", b"PK\x03\x04\x14\0", "spreadsheet"),
        ("w.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "CSV"),
        ("w.docx", b"PK\x03\x04\x14\0", "plain text"),
        ("w.txt.xz", b"\xfd7zXZ\0", "unxz"),
        ("w.bz2", b"BZh91AY&SY", "bunzip2"),
    ] {
        build(&[(name, start)], "", None).says(what).never_says("utf-16");
    }
    let folder = Folder::new();
    folder.write("w.gz", "ant\nbee\n");
    run(&mut folder.command(INDEX, "build -"), &folder.read("w.gz")).is(0, "").says("2 words");
}

#[test]
fn json_that_holds_arrays_or_objects() {
    list("w.json", r#"{"v": 2, "small": ["ant", "bee"], "big": ["elk", "owl"]}"#, "", FOUR)
        .says("\"small\", \"big\"");
    let objects =
        r#"[{"id": 1, "Word": "ant"}, {"Word": "bee"}, {"Word": "elk", "x": []}, {"Word": "owl"}]"#;
    list("w.json", objects, "", FOUR);
    list(
        "w.json",
        &format!(r#"{{"items": {}}}"#, objects.replace("Word", "a")),
        "--column a",
        FOUR,
    );
    let keyed = |keys: usize| {
        format!("{{{}}}", Vec::from_iter((0..keys).map(|n| format!(r#""{n}": ["ant"]"#))).join(","))
    };
    list("w.json", &keyed(50), "", Some("ant"));
    list("w.json", &keyed(51), "", None).says("may themselves be the words");
    let wide = Vec::from_iter((0..300).map(|n| format!(r#"{{"{n}": 1}}"#))).join("\n");
    list("w.jsonl", &wide, "", None).says("256 columns");
    list("w.jsonl", "{\"word\": \"ant\"}\n{\"word\": \n", "", None).says("line 2");
}

#[test]
fn hunspells_affix_file_says_which_stems_are_words() {
    let marks = |f: &str, n: &str, o: &str| {
        format!("FORBIDDENWORD {f}\nNEEDAFFIX {n}\nONLYINCOMPOUND {o}\n")
    };
    for (affixes, [plain, forbidden, needy, inner]) in [
        (marks("X", "N", "O"), ["S", "X", "SN", "O"]),
        (format!("FLAG long\n{}", marks("Xx", "Nn", "Oo")), ["SXxS", "Xx", "SsNn", "Oo"]),
        (format!("FLAG num\n{}", marks("1", "2", "3")), ["12,31", "1", "12,2", "3"]),
        (format!("SET UTF-8\nFLAG UTF-8\n{}", marks("é", "è", "ê")), ["ë", "é", "ëè", "ê"]),
        (
            format!("AF 4\nAF S\nAF X # 2\nAF SN\nAF O\n{}", marks("X", "N", "O")),
            ["1", "2", "3", "4"],
        ),
    ] {
        let stems = format!(
            "8\nant/{plain}\nbee\ncat/{forbidden}\ncat\ndog/{needy}\nelk/{needy}\nelk\nfox/{inner} po:x\nowl"
        );
        build(&[("w.dic", stems.as_bytes()), ("w.aff", affixes.as_bytes())], "", FOUR)
            .says("skipped 5 that the .aff");
    }
    // A stem that needs an affix is a word if one of its affixes changes nothing.
    let affixes = marks("X", "N", "O")
        + "SFX A 0 0 [^g]\nSFX B lk lk/S .\nSFX C 0 0/O .\nSFX D 0 s .\nPFX E 0 0 o";
    build(
        &[
            ("w.dic", b"5\nant/NA\ndog/NA\nelk/NB\nfox/NBCD\nyak/OA\nowl/NE\nemu/NE"),
            ("w.aff", affixes.as_bytes()),
        ],
        "--stems",
        Some("ant elk owl"),
    );
    build(&[("w.dic", b"1\nsie\xe6"), ("w.aff", b"# \xb3\nSET ISO8859-2\n")], "", Some("sieć"));
    build(
        &[("w.dic", "1\nrĳk".as_bytes()), ("w.aff", "OCONV 1\nOCONV ĳ ij".as_bytes())],
        "",
        Some("rijk"),
    );
    build(&[("w.dic", b"1\nant"), ("w.aff", b"SET ISCII-DEVANAGARI")], "", None)
        .says("w.aff")
        .says("ISCII");
    list("w.dic", "1\nant", "", Some("ant")).never_says("warning");
}

#[test]
fn a_file_that_an_option_names_is_reported_and_must_give_a_word() {
    let with = |text: &'static [u8]| [("w.txt", &b"ant\nbee\nelk\nowl\nyak"[..]), ("x.txt", text)];
    build(&with(b"Yak\nyak\n2nd"), "--exclude x.txt", FOUR)
        .says("x.txt: read 3 entries: 1 word, 1 repeat, 1 skipped");
    build(&with(b"yak,emu,term"), "--exclude x.txt", FOUR);
    build(&with(b"a yak\nan emu\nelk"), "--exclude x.txt", None)
        .says("x.txt: 2 of its 3")
        .never_says("--split");
    build(&with(b"a yak\nan emu\nyak"), "--exclude x.txt --allow-skipped", FOUR);
    build(&with(b"# none yet"), "--exclude x.txt", Some("ant bee elk owl yak"));
}

#[test]
fn the_column_of_counts_is_found_by_its_heading_or_named() {
    let ranked = |name: &str, text: &str, flags: &str, words| {
        let files = [("w.txt", &b"ant\nbee\nelk\nowl"[..]), (name, text.as_bytes())];
        build(&files, &format!("--frequencies {name}{flags}"), words)
    };
    for (name, text, flags, column) in [
        ("f.csv", "word,rank,count\nelk,1,900\nant,2,50\nbee,3,7", "", "counts from column 3"),
        ("f.csv", "word,rank\nbee,3\nelk,1\nant,2", "", "order from column 2"),
        ("f.txt", "word rank\nbee 3\nelk 1\nant 2", "", "order from column 2"),
        ("f.csv", "Frequency rank,token\n3,bee\n1,elk\n2,ant", "", "order from column 1"),
        ("f.csv", "count,word\n7,bee\n1.2E+03,elk\n50,ant", "", "counts from column 1"),
        (
            "f.tsv",
            "ortho\tphon\tfreqfilms\nant\tA\t3\nbee\tB\t1.5\nelk\tE\t5.5",
            "",
            "\"freqfilms\"",
        ),
        ("f.txt", "rank word freq\n1 elk 9\n2 ant 8\n3 bee 7", "", "counts from column 3"),
        ("f.txt", "   9 elk\n   8 ant\n   7 bee", "", "counts from column 1"),
        ("f.csv", "a,b,c\n1,elk,9\n2,ant,8\n3,bee,7", "::b,c", "\"c\""),
        (
            "f.json",
            r#"[{"word":"ant","count":2},{"count":3,"word":"elk"},{"word":"bee","count":1}]"#,
            "",
            "\"count\"",
        ),
    ] {
        ranked(name, text, flags, FOUR).says("the commonest are elk, ant, bee").says(column);
    }
    ranked("f.txt", "1\telk\t9\n2\tant\t8", "", None).says("f.txt::WORD,COUNT");
    ranked("f.txt", "1 elk\n2 ant", "", None).says("ranks or counts");
    ranked("f.csv", "elk,1,900\nant,2,50\nbee,3,7", "", None).says("f.csv::WORD,COUNT");
}

#[test]
fn hunspell_removes_ignored_characters_and_pairs_flags_by_byte() {
    let stems = "5\na\u{301}nt\nbe-e\n-\nelk\nowl";
    let affixes = "SET UTF-8\nIGNORE -\u{301}";
    build(&[("w.dic", stems.as_bytes()), ("w.aff", affixes.as_bytes())], "", FOUR);
    // In Latin-1 `\xe9S` is one flag, so the `Xx` after it is the next.
    let stems = b"5\nant\nbee/\xe9SSs\ncat/\xe9SXx\nelk/\xe9Xx\xe9\nowl";
    build(&[("w.dic", stems), ("w.aff", b"SET ISO8859-1\nFLAG long\nFORBIDDENWORD Xx")], "", FOUR);
}

#[test]
fn many_words_lost_to_an_invisible_character_get_a_warning() {
    let words = "ant\nbee\nelk\nowl\n";
    list("w.txt", &format!("{words}ya\u{200d}k"), "", FOUR).says("warning").says("U+200D");
    list("w.txt", &format!("{}ya\u{200d}k", words.repeat(10)), "", FOUR).never_says("warning");
}
