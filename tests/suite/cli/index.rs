//! `ladder-index`, end to end. `word_lists.rs` covers what it reads.

use crate::common::commands::{Folder, INDEX, lines, run};
use serde_json::json;

#[test]
fn build_merges_lists_and_sums_up() {
    let folder = Folder::new();
    folder.write("one.txt", "hot\ndot\n2nd\n");
    let built = run(&mut folder.command(INDEX, "build one.txt - -o out.bin"), b"dog\nhot\nzip\n");
    built.is(0, "").says("wrote out.bin: 4 words, 2 edges, 1 skipped").says("\"2nd\"");
    let info = folder.index("info out.bin --json").json();
    let fields =
        ["format_version", "words", "edges", "components", "moves"].map(|name| &info[name]);
    assert_eq!(json!(fields), json!([1, 4, 2, 2, ["change"]]));
    folder.index("verify out.bin").is(0, "out.bin: ok\n");
    folder.index("export out.bin --format edges").is(0, "dog\tdot\ndot\thot\n");
}

#[test]
fn a_budget_may_be_a_fraction() {
    let folder = Folder::with_example();
    for (budget, has_tables) in [("0.01", true), ("0.000001", false)] {
        folder.index(&format!("build words.txt --table-budget {budget}")).is(0, "");
        assert_eq!(folder.index("info idx.bin").stdout.contains("no table"), !has_tables);
    }
    for budget in ["nan", "-1", "lots"] {
        folder.index(&format!("build words.txt --table-budget={budget}")).is(2, "");
    }
}

#[test]
fn info_names_the_components_without_a_table_and_shows_text_as_text() {
    let folder = Folder::with_example();
    folder.write("notice.txt", "Free \x1b[2Jto use.\r\n");
    folder.index("build words.txt --table-budget 0 --name T\x1bitle --notice notice.txt").is(0, "");
    let info = folder.index("info idx.bin").stdout;
    assert!(
        info.contains("6 words, starting with \"cog\"")
            && info.contains("Free \\u{1b}[2Jto use.\n")
    );
    assert!(!info.contains('\x1b'));
    assert!(folder.index("info").stdout.contains("export english --format notice"));
}

#[test]
fn a_build_overwrites_only_an_index() {
    let folder = Folder::with_example();
    let (words, counts) = (folder.read("words.txt"), folder.read("counts.txt"));
    folder.index("build words.txt -o counts.txt").fails("--force");
    folder.index("build words.txt -o ./words.txt --force").fails("input of this build");
    folder.index("build words.txt -o . --force").fails("directory");
    folder.index("build words.txt -o nowhere/idx.bin").fails("no such file");
    assert_eq!((folder.read("words.txt"), folder.read("counts.txt")), (words, counts));
    folder.index("build words.txt -o counts.txt --force").is(0, "");

    folder.write("idx.bin", &folder.read("idx.bin")[..50]);
    folder.index("verify idx.bin").fails("idx.bin is damaged");
    folder.index("build words.txt").is(0, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_that_is_killed_or_cannot_write_leaves_the_old_index() {
    let folder = Folder::with_example();
    folder.write("more.txt", crate::common::all_strings("abcdef", 4).join("\n"));
    let before = (folder.read("idx.bin"), folder.names());
    // Past this limit a write kills the process, unless the signal is ignored, and then it fails.
    folder
        .shell("trap '' XFSZ; ulimit -f 16; $INDEX build more.txt")
        .fails("idx.bin: file too large");
    assert_eq!((folder.read("idx.bin"), folder.names()), before);
    let killed = folder.shell("ulimit -c 0 -f 16; exec $INDEX build more.txt");
    assert_eq!((killed.code, folder.read("idx.bin")), (None, before.0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_index_has_ordinary_permissions_and_a_link_is_followed() {
    let folder = Folder::with_example();
    folder.shell("umask 022; $INDEX build words.txt -o new.bin; stat -c %a new.bin").is(0, "644\n");
    let script =
        "ln -s new.bin link.bin; echo one | $INDEX build - -o link.bin; $INDEX export new.bin";
    folder.shell(script).is(0, "one\n");
    folder.shell("$INDEX export idx.bin >/dev/full").fails("no space");
}

#[test]
fn an_index_can_be_rebuilt_from_its_exports() {
    let folder = Folder::new();
    folder.write("words.json", r##"["#a", "\"a\"", "a,b", "a;b", "word", "12", "a\\", "ab"]"##);
    folder.write("counts.json", r##"{"a,b": 7, "#a": 7, "12": 9, "word": 0.5}"##);
    folder.write("notice.txt", "Free\tto use.");
    let flags = "--keep-symbols --moves change,anagram --notice notice.txt";
    folder
        .index(&format!("build words.json --frequencies counts.json {flags}"))
        .is(0, "")
        .says("8 words");
    for (format, name) in [("csv", "w.csv"), ("counts", "c.csv"), ("notice", "notice.txt")] {
        folder.write(name, folder.index(&format!("export idx.bin --format {format}")).stdout);
    }
    folder.index(&format!("build w.csv --frequencies c.csv -o again.bin {flags}")).is(0, "");
    assert_eq!(folder.read("again.bin"), folder.read("idx.bin"));
}

#[test]
fn dot_quotes_any_word() {
    let folder = Folder::new();
    folder.write("words.json", r#"["a\"", "a\\", "&lt;", "node"]"#);
    folder.index("build words.json --keep-symbols").is(0, "");
    let expected = r#"graph words {
  "&lt;" [label="&amp;lt;"]
  "a\""
  "a\\"
  "node"
  "a\"" -- "a\\"
}
"#;
    folder.index("export idx.bin --format dot").is(0, expected);
}

#[test]
fn puzzles_extend_skip_and_run_out() {
    let folder = Folder::with_example();
    let puzzles =
        |flags: &str| folder.index(&format!("puzzles --letters 4 --steps 5 --seed 3 {flags}"));
    let (five, eight) = (puzzles("--number 5").stdout, puzzles("--number 8").stdout);
    assert_eq!(eight.lines().count(), 8);
    folder.write("plain.txt", five.replace('\n', "\r\n").to_uppercase());
    folder.write("json.txt", puzzles("--number 5 --json").stdout);
    for earlier in ["plain.txt", "json.txt"] {
        puzzles(&format!("--number 3 --skip {earlier}")).is(0, eight.strip_prefix(&five).unwrap());
    }
    puzzles("--skip words.txt").fails("words.txt, line 1");

    let few = folder.index("puzzles idx.bin --steps 3 --number 5 --top 4 --json");
    assert_eq!(few.says("only 1 puzzle").code, Some(1));
    let fields = ["steps", "count", "rarest_rank", "detour"].map(|name| few.json()[name].clone());
    assert_eq!(json!(fields), json!([3, "2", 4, 1]));
}

#[test]
fn stats() {
    let folder = Folder::with_example();
    let stats = folder.index("stats idx.bin --json").json();
    assert_eq!(stats["longest_ladder"], json!(["cog", "dog", "dot", "hot"]));
    assert_eq!(stats["by_length"][0]["isolated_words"], 1);
    assert!(folder.index("stats idx.bin").stdout.contains("4 words, cog to hot"));
}

#[test]
fn bad_options_say_what_would_do() {
    let folder = Folder::with_example();
    for (flags, message) in [
        ("--moves swap", "change,add-remove,anagram"),
        ("--letters 5-4", "4-5"),
        ("--column 0", "count from 1"),
        ("--encoding klingon", "latin1"),
        ("--split --header", "cannot be used with"),
        (&format!("--name {}", "x".repeat(2000)), "1 KiB"),
    ] {
        folder.index(&format!("build words.txt {flags}")).fails(message);
    }
}

#[test]
fn completions_and_man_pages_come_from_the_definitions() {
    let folder = Folder::new();
    assert!(folder.index("--completions bash").stdout.contains("--table-budget"));
    assert!(folder.query("--completions fish").stdout.contains("prefer-common"));
    folder.index("--man-pages .").is(0, "");
    folder.query("--man-pages .").is(0, "");
    let pages = "-build -chains -export -info -puzzles -stats -verify "
        .split(' ')
        .map(|part| format!("ladder-index{part}.1"));
    assert_eq!(
        lines(&folder.names().join(" ")),
        lines(&(pages.collect::<Vec<_>>().join(" ") + " ladder-query.1"))
    );
    assert!(
        String::from_utf8(folder.read("ladder-index-build.1")).unwrap().contains("frequencies")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_goes_where_its_name_says_or_is_refused_before_the_build() {
    let folder = Folder::with_example();
    let dangling = "umask 022; mkdir d; ln -s new.bin d/link; $INDEX build words.txt -o d/link";
    folder
        .shell(&format!("{dangling}; stat -c '%F %a' d/*"))
        .is(0, "symbolic link 777\nregular file 644\n");
    folder.shell("$INDEX build words.txt --frequencies counts.txt -o - | cmp - idx.bin").is(0, "");
    let before = (folder.read("words.txt"), folder.names());
    for output in ["nope/", "nope/."] {
        folder.index(&format!("build words.txt -o {output}")).fails("names a directory");
    }
    folder.shell("$INDEX build - -o words.txt --force <words.txt").fails("input of this build");
    // Nobody can create a file there, and the missing list shows that nothing was read first.
    folder.index("build missing.txt -o /sys/idx.bin").fails("/sys/idx.bin");
    assert_eq!((folder.read("words.txt"), folder.names()), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_that_grants_no_threads_still_builds_and_verifies() {
    // No thread can have a stack as large as this.
    let script =
        "export RUST_MIN_STACK=9000000000000000; $INDEX build words.txt && $INDEX verify idx.bin";
    Folder::with_example().shell(script).is(0, "idx.bin: ok\n");
}

#[test]
fn an_exported_cell_is_no_formula_and_reads_back_exactly() {
    let folder = Folder::new();
    folder.write("words.json", r#"["=1+1", "'=1", "-a", "+a", "@a", "'a", "a="]"#);
    folder.index("build words.json --keep-symbols").is(0, "");
    let cells = r#"word "''=1" "'a" "'+a" "'-a" "'=1+1" "'@a" "a=""#;
    folder.write("w.csv", &folder.index("export idx.bin --format csv").is(0, &lines(cells)).stdout);
    folder.index("build w.csv --keep-symbols -o again.bin").is(0, "");
    assert_eq!(folder.read("again.bin"), folder.read("idx.bin"));
}

#[cfg(unix)]
#[test]
fn bash_completes_after_a_subcommand() {
    let complete = |line: &str| {
        Folder::new().shell(&format!(
            "eval \"$($INDEX --completions bash; $QUERY --completions bash)\"
             COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             [[ $(complete -p $COMP_WORDS) =~ -F\\ ([^ ]+) ]]
             ${{BASH_REMATCH[1]}} $COMP_WORDS ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}
             echo ${{COMPREPLY[*]}}"
        ))
    };
    complete("ladder-index bu").is(0, "build\n");
    complete("ladder-index build --tab").is(0, "--table-budget\n");
    complete("ladder-index export --format ed").is(0, "edges\n");
    complete("ladder-query --pref").is(0, "--prefer-common\n");
}

#[test]
fn a_build_never_replaces_the_affix_file_that_it_reads() {
    let folder = Folder::with_example();
    folder.write("h.dic", "1\nant");
    folder.write("h.aff", "SET UTF-8");
    for inputs in ["h.dic", "words.txt --exclude h.dic"] {
        folder.index(&format!("build {inputs} -o h.aff --force")).fails("input of this build");
    }
    assert_eq!(folder.read("h.aff"), b"SET UTF-8");
}

#[cfg(unix)]
#[test]
fn a_man_page_replaces_a_symbolic_link_and_not_its_target() {
    let folder = Folder::new();
    folder.write("thesis.txt", "mine");
    std::os::unix::fs::symlink("thesis.txt", folder.path("ladder-index-build.1")).unwrap();
    folder.index("--man-pages .").is(0, "");
    assert_eq!(folder.read("thesis.txt"), b"mine");
    assert!(String::from_utf8(folder.read("ladder-index-build.1")).unwrap().contains(".TH"));
}
