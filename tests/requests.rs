//! `--requests` answers as `--json` does, and a bad request keeps its place.

#![cfg(all(feature = "cli", feature = "english"))]

mod common;

use common::commands::Folder;
use word_ladder::Index;

#[test]
fn a_request_gets_what_its_options_print() {
    let folder = Folder::new();
    let mut searcher = Index::english().searcher();
    for (request, options) in [
        (r#""from":"Cold","to":"warm","avoid":["card"]"#, "Cold warm --avoid card"),
        (r#""from":"cold","to":"warm","length":true,"all":false"#, "cold warm --length"),
        (r#""from":"cold","to":"qqqq","json":true"#, "cold qqqq"),
        (r#""from":"cold","to":"warm","all":true,"limit":2"#, "cold warm --all --limit 2"),
        (r#""from":"cold","to":"warm","count":true,"zipf":3"#, "cold warm --count --zipf 3"),
        (r#""from":"cold","to":"warm","hint":true,"top":9"#, "cold warm --hint --top 9"),
        (
            r#""from":"cold","to":"warm","dot":true,"prefer_common":true"#,
            "cold warm --dot --prefer-common",
        ),
        (r#""from":"east","to":"west","natural":true,"hint":true"#, "east west --natural --hint"),
        (r#""from":"cold","to":"warm","check":["cold","gold"]"#, "cold warm --check cold,gold"),
        (r#""check":"cold,warm""#, "--check cold,warm"),
        (r#""neighbors":"ugly""#, "--neighbors ugly"),
        (r#""distances":"opal""#, "--distances opal"),
        (
            r#""fill":["cat","*","*","dog"],"all":true,"limit":3"#,
            "--fill cat,*,*,dog --all --limit 3",
        ),
    ] {
        let answer = searcher.request(&format!("{{{request}}}")).unwrap();
        assert_eq!(answer + "\n", folder.query(&format!("{options} --json")).stdout, "{request}");
    }
    let line = folder.query("--nearest cold --limit 1 --json").stdout;
    let answer = searcher.request(r#"{"nearest":"cold","limit":1}"#).unwrap();
    assert_eq!(answer, format!(r#"{{"nearest":[{}]}}"#, line.trim()));
}

#[test]
fn a_bad_request_says_why() {
    let mut searcher = Index::english().searcher();
    for (request, problem) in [
        (r#"["cold","warm"]"#, "must be a JSON object"),
        (r#"{"from":"cold""#, "at column 14"),
        (r#"{"from":"cold","check":["cold"]}"#, "a word is missing"),
        (r#"{"avoid_file":"words.txt"}"#, "unknown field `avoid_file`"),
        (r#"{"check":7}"#, "expected a list of words"),
        (r#"{"from":"a","to":"b","all":true}"#, r#""limit" of at most 10000"#),
        (r#"{"from":"a","to":"b","all":true,"limit":10001}"#, r#""limit" of at most 10000"#),
        (r#"{"from":"a","to":"b","limit":1}"#, r#""limit" applies only"#),
        (
            r#"{"from":"a","to":"b","count":true,"hint":true}"#,
            r#""hint" cannot be used with "count""#,
        ),
        (r#"{"from":"a","neighbors":"b"}"#, r#""from" cannot be used with "neighbors""#),
    ] {
        let error = searcher.request(request).unwrap_err().to_string();
        assert!(error.contains(problem), "{request}: {error}");
    }
}

#[test]
fn a_stream_goes_on_after_a_bad_line() {
    let folder = Folder::with_example();
    let check = r#"{"from":"hit","to":"cog","check":["hit","hot"]}"#;
    folder.write("requests", format!("\u{feff}{check}\r\n\r\n# next\r\nhit cog\r\n{check}"));
    let verdict = r#"{"valid":true,"length":2,"shortest":5,"complete":false,"steps_remaining":3}"#;
    let refusal = r#"{"error":"a request must be a JSON object","line":4}"#;
    folder
        .query("idx.bin --requests requests --threads 2")
        .is(2, &format!("{verdict}\n{refusal}\n{verdict}\n"))
        .says("requests, line 4");
    folder.query("idx.bin --requests requests --hint").fails("cannot be used with");
}
