//! `ladder-query`, end to end.

use std::io::{BufRead, BufReader, Read, Write};

use crate::common::all_strings;
use crate::common::commands::{Folder, INDEX, QUERY, Ran, lines, run, utf16le};
use serde_json::json;

const LADDER: &str = "hit hot dot dog cog\n";
const OTHER: &str = "hit hot lot log cog\n";

#[test]
fn a_ladder_its_length_and_its_json() {
    let folder = Folder::with_example();
    assert_eq!(folder.query("idx.bin HIT cog").is(0, LADDER).stderr, "");
    folder.query("idx.bin hit cog --length").is(0, "5\n");
    let object = r#"{"from":"hit","to":"cog","length":5,"steps":4,"ladder":["hit","hot","dot","dog","cog"]}"#;
    folder.query("idx.bin hit cog --json").is(0, &lines(object));
    folder.query("cold warm --length").is(0, "5\n");
    folder.query("help hell").is(0, "help hell\n");
}

#[test]
fn no_ladder_exits_1_and_says_why() {
    let folder = Folder::with_example();
    folder.query("idx.bin hit zip").is(1, "").says("not connected").says("one step from \"zip\"");
    folder.query("idx.bin hit dgo").is(1, "").says("not in the index").says("near matches: dog");
    for flag in ["--length", "--count"] {
        folder.query(&format!("idx.bin hits cog {flag}")).is(1, "0\n").says("different lengths");
    }
    for flag in ["--all", "--hint", "--dot"] {
        folder.query(&format!("idx.bin hit cog --avoid hot {flag}")).is(1, "").says("filter");
    }
    let object = r#"{"from":"hit","to":"cat","length":0,"steps":null,"ladder":[],"reason":"target_not_in_index"}"#;
    folder.query("idx.bin hit cat --json").is(1, &lines(object));
}

#[test]
fn mistakes_exit_2_and_each_has_its_own_message() {
    let folder = Folder::with_example();
    folder.write("cut.bin", &folder.read("idx.bin")[..100]);
    for (arguments, message) in [
        ("idx.bin hit", "a word is missing"),
        ("idx.bin", "a word is missing"),
        ("idx.bin a b c", "too many words"),
        ("none.bin hit cog", "none.bin: no such file"),
        (". hit cog", "is a directory"),
        ("cut.bin hit cog", "cut.bin is damaged"),
        ("idx.bin hit cog --limit 2", "--all"),
        ("idx.bin hit cog --threads 2", "--batch"),
        ("idx.bin hit cog --all --count", "cannot be used with"),
        ("idx.bin hit cog --neighbors hot", "take no FROM and TO"),
        ("idx.bin --batch - --all", "needs --json"),
        ("idx.bin --batch - --check hit,hot", "cannot be used with"),
        ("idx.bin --batch none.txt", "none.txt"),
    ] {
        folder.query(arguments).fails(message);
    }
}

#[test]
fn the_game_makers_questions() {
    let folder = Folder::with_example();
    folder.write("avoid.txt", "\u{feff}DOT\r\n# and\r\npot\r\n");
    folder.query("idx.bin hit cog --all").is(0, &[LADDER, OTHER].concat());
    folder.query("idx.bin hit cog --all --limit 1").is(0, LADDER);
    folder.query("idx.bin hit cog --count").is(0, "2\n");
    folder.query("idx.bin hot cog --hint").is(0, &lines("dot lot"));
    for filter in ["--avoid dot,pot", "--avoid-file avoid.txt", "--top 4", "--prefer-common"] {
        folder.query(&format!("idx.bin hit cog {filter}")).is(0, OTHER);
    }
    folder.query("idx.bin --neighbors hog").is(0, &lines("cog dog hot log"));
    folder.query("idx.bin --neighbors zip").is(0, "");
    folder
        .query("idx.bin --distances cog")
        .is(0, &lines("cog\t1 dog\t2 log\t2 dot\t3 lot\t3 hot\t4"));
    folder.query("idx.bin --distances cot").is(1, "").says("not in the index");
    assert!(folder.query("idx.bin hit cog --dot").stdout.contains("\"hot\" -> \"lot\""));

    let field = |arguments: &str, name: &str| {
        folder.query(&format!("idx.bin {arguments} --json")).json()[name].clone()
    };
    assert_eq!(field("hit cog --count", "count"), "2");
    assert_eq!(field("dot cog --all", "ladders"), json!([["dot", "dog", "cog"]]));
    assert_eq!(field("hot cog --hint", "hints"), json!(["dot", "lot"]));
    assert_eq!(field("hit cog --dot", "dot"), folder.query("idx.bin hit cog --dot").stdout);
    assert_eq!(field("--neighbors hit", "neighbors"), json!(["hot"]));
    assert_eq!(field("--distances zip", "distances"), json!([{"word": "zip", "length": 1}]));
    assert_eq!(field("hit cog --avoid hot", "reason"), "blocked_by_filter");
}

#[test]
fn checking() {
    let folder = Folder::with_example();
    folder.query("idx.bin --check hit,hot,lot,log,cog --avoid dot --json").is(
        0,
        &lines(
            r#"{"valid":true,"length":5,"shortest":5,"flaws":[],"repeated":null,"on_par":true}"#,
        ),
    );
    let bad = r#"{"valid":false,"length":3,"shortest":5,"position":3,"reason":"not_one_step","flaws":[{"position":3,"reason":"not_one_step"}],"repeated":null,"on_par":false}"#;
    folder.query("idx.bin --check hit,hot,cog --json").is(1, &lines(bad)).says("word 3, \"cog\"");
    let going = r#"{"valid":true,"length":2,"shortest":5,"flaws":[],"repeated":null,"on_par":false,"complete":false,"steps_remaining":3}"#;
    folder.query("idx.bin hit cog --check hit,hot --json").is(1, &lines(going));
    folder
        .query("idx.bin hit cog --check hit,hot")
        .is(1, "legal so far: 2 words, 1 step; 3 steps to go\n");
    folder.query("idx.bin hit cog --check hot").is(1, "illegal\n").says("not the start");
}

#[test]
fn colour_marks_the_changed_letter_unless_it_is_declined() {
    let folder = Folder::with_example();
    let mut command = folder.command(QUERY, "idx.bin hit hot");
    run(command.env("CLICOLOR_FORCE", "1"), b"").is(0, "hit h\x1b[1m\x1b[4m\x1b[32mo\x1b[0mt\n");
    run(command.env("NO_COLOR", "1"), b"").is(0, "hit hot\n");
}

#[test]
fn users_text_never_reaches_the_terminal_as_escapes() {
    let folder = Folder::with_example();
    for arguments in
        ["idx.bin h\x1bt cog", "idx.bin hit \x1b[2J", "\x1b.bin a b", "--\x07", "--check a,\x1b"]
    {
        let ran = folder.query(arguments);
        assert!(matches!(ran.code, Some(1 | 2)) && !ran.stderr.is_empty(), "{ran:?}");
        assert!(!(ran.stdout + &ran.stderr).contains(['\x1b', '\x07']));
    }
}

#[test]
fn nor_do_the_controls_beyond_ascii_even_in_json() {
    let folder = Folder::with_example();
    for control in ['\u{202e}', '\u{2066}', '\u{9b}', '\u{7f}'] {
        let start = format!("h{control}t");
        for flags in ["", "--dot", "--all", "--json"] {
            let ran = folder.query(&format!("idx.bin {start} cog {flags}"));
            assert!(ran.code == Some(1) && !(ran.stdout + &ran.stderr).contains(control));
        }
        assert_eq!(folder.query(&format!("idx.bin {start} cog --json")).json()["from"], start);
        folder.index(&format!("build words.txt --name {start} -o named.bin")).is(0, "");
        let info = folder.index("info named.bin --json");
        assert!(info.json()["name"] == start && !info.stdout.contains(control));
    }
}

#[test]
fn an_avoided_word_is_no_near_match() {
    let folder = Folder::with_example();
    for question in ["hit cig", "--distances cig"] {
        folder.query(&format!("idx.bin {question}")).says("near matches: cog");
        assert!(!folder.query(&format!("idx.bin {question} --avoid cog")).stderr.contains("cog"));
    }
}

fn batch(folder: &Folder, flags: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut folder.command(QUERY, &format!("idx.bin --batch - {flags}")), input.as_ref())
}

#[test]
fn a_batch_reads_pairs_as_people_write_them() {
    let folder = Folder::with_example();
    let pairs = "\u{feff}hit cog\r\n\r\n# note\r HIT\tCog \n\"hit\", \"cog\",\n;\n\"\",\"\"\nhit;cog # again\nhit\u{a0}zip";
    batch(&folder, "", pairs).is(0, &(LADDER.repeat(4) + "\n"));
    batch(&folder, "--length", utf16le(pairs)).is(0, &lines("5 5 5 5 0"));
    batch(&folder, "--count --avoid dot", "hit cog\nhit zip\n").is(0, &lines("1 0"));
    assert_eq!(batch(&folder, "--all --json", "hit cog").json()["ladders"][1][2], "lot");
}

#[test]
fn a_malformed_line_keeps_its_place() {
    let folder = Folder::with_example();
    let pairs = [b"hit\n\xff x\n\"a b\na b c\n", &[b'x'; 70_000][..], b"\nhit cog\n"].concat();
    let ran = batch(&folder, "", &pairs);
    ran.is(2, &("\n".repeat(5) + LADDER)).says("line 2: not valid UTF-8").says("line 5: longer");
    batch(&folder, "--json", "\nhit\n")
        .is(2, "{\"error\":\"expected two words, found 1\",\"line\":2}\n");
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_threads() {
    let folder = Folder::with_example();
    let asked = || {
        (0..60_000u32).map(|n| {
            [("hit cog", "5"), ("dot cog", "3"), ("oops", "")][n.count_ones() as usize % 3]
        })
    };
    let pairs: String = asked().map(|(pair, _)| format!("{pair}\n")).collect();
    let lengths: String = asked().map(|(_, length)| format!("{length}\n")).collect();
    let [one, four] =
        [1, 4].map(|threads| batch(&folder, &format!("--length --threads {threads}"), &pairs));
    assert!(one.stdout == lengths && four.stdout == lengths && one.stderr == four.stderr);
}

#[test]
fn a_game_can_keep_a_batch_open_while_the_index_is_replaced() {
    let folder = Folder::with_example();
    let mut child = folder.command(QUERY, "idx.bin --batch - --threads 3").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for line_end in ["\n", "\r", "\r\n"] {
        input.write_all(format!("hit cog{line_end}").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), LADDER.trim());
        let rebuilt = run(&mut folder.command(INDEX, "build -"), b"other\n");
        if cfg!(windows) {
            rebuilt.fails("Windows cannot replace a file that a program has open");
        } else {
            rebuilt.is(0, "");
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    folder.write("words.txt", all_strings("ab", 14).join("\n"));
    folder.index("build words.txt --table-budget 0").is(0, "");
    let pair = format!("{} {}", "a".repeat(14), "b".repeat(14));
    folder.write("pairs.txt", &pair);
    for (program, arguments) in [
        (QUERY, &*format!("idx.bin {pair} --all")),
        (QUERY, "idx.bin --batch pairs.txt --all --json"),
        (INDEX, "export idx.bin --format edges"),
        (INDEX, "puzzles idx.bin --number 1000000"),
    ] {
        let mut child = folder.command(program, arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn a_newcomers_slips_get_the_command_that_was_meant() {
    let folder = Folder::with_example();
    for (typed, code, help) in [
        ("cold", 2, "ladder-query cold TARGET"),
        ("cold to warm", 2, "ladder-query cold warm"),
        ("cold warm words.txt", 2, "ladder-query words.txt cold warm"),
        ("cat coat", 1, "--moves"),
        (
            "cold zyzz",
            1,
            "built-in English. For your own words, name them first: ladder-query idx.bin",
        ),
        ("--check cold cord card", 1, "--check cold,cord,card"),
        ("--check cold cord card ward", 2, "--check cold,cord,card,ward"),
        ("--fill cold,?,?,?,warm", 1, "write *"),
    ] {
        assert_eq!(folder.query(typed).says(help).code, Some(code), "{typed}");
    }
    folder.query("idx.bin hot zip").never_says("built-in");
    Folder::new().query("cold zyzz").says("ladder-query words.txt");
    Folder::new().query("--check cold,warm").never_says("built-in");
    for ladder in ["cold -> cord", "cold→cord", "cold cord"] {
        let verdict = run(folder.command(QUERY, "--json --check").arg(ladder), b"").json();
        assert_eq!(
            verdict,
            json!({"valid": true, "length": 2, "shortest": 2, "flaws": [], "repeated": null, "on_par": true})
        );
    }
}
