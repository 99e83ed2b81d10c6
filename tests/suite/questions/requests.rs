//! `--requests` answers as `--json` does, and a bad request keeps its place.

#![cfg(all(feature = "cli", feature = "english"))]

use crate::common::commands::Folder;
use serde_json::{Value, json};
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
    let verdict = r#"{"valid":true,"length":2,"shortest":5,"flaws":[],"repeated":null,"on_par":false,"complete":false,"steps_remaining":3}"#;
    let refusal = r#"{"error":"a request must be a JSON object","line":4}"#;
    folder
        .query("idx.bin --requests requests --threads 2")
        .is(2, &format!("{verdict}\n{refusal}\n{verdict}\n"))
        .says("requests, line 4");
    folder.query("idx.bin --requests requests --hint").fails("cannot be used with");
}

fn ask(request: &str) -> serde_json::Value {
    serde_json::from_str(&Index::english().searcher().respond(request)).unwrap()
}

#[test]
fn a_request_can_ask_all_that_a_game_needs() {
    let folder = Folder::new();
    assert_eq!(
        ask(r#"{"spell":"Ship"}"#),
        json!({"word": "ship", "letters": ["s", "h", "i", "p"]})
    );
    folder.query("--spell ship").is(0, "s h i p\n");
    assert_eq!(ask(r#"{"info":true}"#), folder.index("info --json").json());
    assert_eq!(ask(r#"{"near_matches":"whte"}"#)["near_matches"][0], "white");
    assert_eq!(ask(r#"{"measures":["cat","blick"]}"#)["measures"][1]["listed"], false);

    let week = folder.index("puzzles --natural --letters 4 --steps 4-7 --number 7 --json").stdout;
    let week = Vec::from_iter(week.lines().map(|line| line.parse::<serde_json::Value>().unwrap()));
    let mut request =
        json!({"puzzles": {"natural": true, "letters": 4.0, "steps": "4-7", "number": 7}});
    assert_eq!(ask(&request.to_string()), json!({"puzzles": week}));
    request["puzzles"]["skip"] =
        json!([week[0], week[1]["ladder"], [week[2]["to"], week[2]["from"]]]);
    assert_eq!(ask(&request.to_string())["puzzles"][0], week[3]);
    assert!(
        ask(r#"{"puzzles":{"csv":true}}"#)["error"].to_string().contains("unknown field `csv`")
    );
    assert!(ask(r#"{"puzzles":{"seed":1.5}}"#)["error"].to_string().contains("seed"));
}

#[test]
fn an_id_comes_back_exactly_even_with_an_error() {
    let mut searcher = Index::english().searcher();
    for id in ["7", "7.0", "123456789012345678901234567890", r#""a\u202e""#] {
        for rest in [r#""spell":"a""#, r#""info":true"#, r#""from":"a","to":"a""#, r#""top":"x""#] {
            let reply = searcher.respond(&format!(r#"{{{rest},"id":{id}}}"#));
            assert!(reply.starts_with(&format!(r#"{{"id":{id},""#)), "{reply}");
        }
    }
    assert!(ask(r#"{"id":[],"info":true}"#)["error"].is_string());
    let folder = Folder::new();
    folder.write("requests", r#"{"id":"x"}"#);
    assert_eq!(folder.query("--requests requests").json()["id"], "x");
}

#[test]
fn one_day_of_a_calendar_is_the_same_as_in_the_whole() {
    let folder = Folder::new();
    let puzzles = |flags: &str| folder.index(&format!("puzzles --natural --letters 4 {flags}"));
    let calendar = puzzles("--start 2027-01-01 --number 20").stdout;
    for line in calendar.lines().step_by(2) {
        puzzles(&format!("--start 2027-01-01 --on {}", &line[..10])).is(0, &format!("{line}\n"));
    }
    puzzles("--on 2027-01-01").fails("starts");
    puzzles("--start 2027-01-02 --on 2027-01-01").fails("before");
    puzzles("--start 2027-01-01 --on 2099-01-01 --to moon").is(1, "");
}

#[test]
fn a_request_for_too_much_work_is_an_error() {
    for request in [
        json!({"puzzles": {"number": 1_000_000_000}}),
        json!({"puzzles": {"start": "2027-01-01", "on": "9999-01-01"}}),
        json!({"measures": vec!["x".repeat(1000); 20]}),
        json!({"check": vec!["cold"; 100_000]}),
    ] {
        assert!(ask(&request.to_string())["error"].to_string().contains("work for one request"));
    }
    let year = json!({"puzzles": {"natural": true, "steps": "4-7", "number": 366, "start": "2027-01-01", "blanks": true}});
    assert_eq!(ask(&year.to_string())["puzzles"].as_array().unwrap().len(), 366);
}

#[test]
fn a_request_gives_statistics_a_word_or_a_worksheet() {
    let folder = Folder::with_example();
    let mut searcher = Index::open(folder.path("idx.bin")).unwrap().searcher();
    let mut ask = |request: Value| -> Value {
        serde_json::from_str(&searcher.request(&request.to_string()).unwrap()).unwrap()
    };
    assert_eq!(ask(json!({"stats": true})), folder.index("stats idx.bin --json").json());

    let word = ask(json!({"word": "LOG"}));
    assert_eq!(json!([word["word"], word["rank"], word["frequency"]]), json!(["log", 2, 8.0]));
    let unlisted = json!({"word": "cat", "listed": false, "rank": null, "frequency": null, "zipf": null, "clue": null});
    assert_eq!(ask(json!({"word": "cat"})), unlisted);

    let puzzles = ask(json!({"puzzles": {"steps": 2}}))["puzzles"].clone();
    let page = ask(json!({"worksheet": {"puzzles": puzzles, "title": "Week"}}));
    let printed = folder.index("puzzles idx.bin --steps 2 --worksheet - --title Week");
    assert_eq!(page["worksheet"], printed.stdout);
}

#[test]
fn a_mismatch_names_only_options_that_were_typed() {
    let ran = Folder::new().query("cold warm --with network");
    ran.fails("--with").says("--measures").never_says("--length");
}

#[test]
fn a_malformed_puzzle_gets_no_key() {
    for layout in ["grid", "classroom", "shuffled"] {
        let ask = |ladder: &[&str]| {
            let puzzle = json!({"from": "cat", "to": "dog", "steps": 9, "ladder": ladder, "count": "1", "detour": 0, "pattern": "?"});
            let request = json!({"worksheet": {"puzzles": [puzzle], "layout": layout}});
            Index::english().searcher().request(&request.to_string())
        };
        let page = ask(&["cat", "cat", "cat"]).unwrap();
        assert!(page.contains("<ol>") && !page.contains("<bdi>cat"), "{page}");
        assert!(ask(&[]).unwrap_err().to_string().contains("no puzzle has a box"));
    }
}

#[test]
fn a_house_rule_applies_to_every_request_together_with_its_own_filter() {
    let folder = Folder::with_example();
    let requests = [
        json!({"from": "hit", "to": "cog", "avoid": ["log"]}),
        json!({"from": "hit", "to": "cog"}),
        json!({"from": "hit", "to": "cog", "top": 2}),
        json!({"from": "hot", "to": "cog", "check": ["hot"], "hint": true, "made_of": "dlotg"}),
        json!({"puzzles": {"steps": 2, "number": 9, "natural": false}}),
    ];
    folder.write("r.jsonl", requests.map(|request| request.to_string()).join("\n"));
    let ran = folder.query("idx.bin --requests r.jsonl --avoid dot --top 3");
    let replies =
        Vec::from_iter(ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!([&replies[0]["length"], &replies[1]["length"], &replies[2]["length"]], [0, 5, 0]);
    assert_eq!([&replies[1]["ladder"][2], &replies[3]["hint"]], ["lot", "lot"]);
    assert_eq!(replies[4]["puzzles"][0]["ladder"][1], "lot");
    assert_eq!(replies[4]["puzzles"].as_array().unwrap().len(), 1);
}
