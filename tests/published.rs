//! Published answers and sample lists, which are kept outside the repository.
//!
//! `LADDER_REFERENCE` names the folder that holds `data/sgb-words.txt` and `cases/lists.json`.

mod common;

use std::path::PathBuf;

use common::commands::{Folder, utf16le};
use serde_json::{Value, json};
use word_ladder::{Filter, Index};

fn reference(name: &str) -> PathBuf {
    let folder = std::env::var_os("LADDER_REFERENCE").expect("LADDER_REFERENCE is set");
    PathBuf::from(folder).join(name).canonicalize().unwrap()
}

#[test]
fn knuths_five_letter_words() {
    let text = std::fs::read_to_string(reference("data/sgb-words.txt")).unwrap();
    for index in common::both(&Vec::from_iter(text.lines())) {
        let lengths = [("chaos", "order"), ("nodes", "graph"), ("pound", "marks")]
            .map(|(from, to)| index.ladder(from, to).unwrap().length());
        assert_eq!(lengths, [13, 10, 0]);
        assert_eq!(index.searcher().ladders("chaos", "order").unwrap().count().to_u64(), Some(37));

        let stats = json!(index.stats(&mut word_ladder::Job::new()).unwrap());
        let fields = ["words", "edges", "components", "isolated_words", "largest_component"];
        assert_eq!(fields.map(|name| &stats[name]), [5757, 14135, 853, 671, 4493]);
        let longest = stats["longest_ladder"].as_array().unwrap();
        assert_eq!(json!([longest.len(), longest[0], longest[29]]), json!([30, "amigo", "highs"]));
        let best = json!([{"word": "bares", "neighbors": 25}, {"word": "cores", "neighbors": 25}]);
        assert_eq!(json!(stats["best_connected"].as_array().unwrap()[..2]), best);

        let searcher = index.searcher();
        let in_pairs = text.lines().filter(|word| searcher.distances(word).unwrap().len() == 2);
        assert_eq!(in_pairs.count(), 2 * 103);
    }
}

#[test]
fn a_list_in_order_of_frequency_ranks_another() {
    let (folder, [words, counts]) =
        (Folder::new(), ["data/enable1.txt", "data/sgb-words.txt"].map(reference));
    std::fs::copy(words, folder.path("words.txt")).unwrap();
    std::fs::copy(counts, folder.path("counts.txt")).unwrap();
    let built = folder.index("build words.txt --frequencies counts.txt");
    built.is(0, "").says("172823 words").says("which, there, their");
    let index = Index::open(folder.path("idx.bin")).unwrap();
    let mut searcher = index.searcher_with(&Filter::new().top(5757)).unwrap();
    let (filtered, any) = (searcher.ladder("chaos", "order"), index.ladder("chaos", "order"));
    let (filtered, any) = (filtered.unwrap(), any.unwrap());
    let is_knuths = |word| index.rank(word).unwrap().is_some();
    assert!(filtered.length() == 13 && filtered.words().all(is_knuths), "{filtered}");
    assert!(!any.words().all(is_knuths), "{any}");
}

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(reference(name)).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn the_sample_lists() {
    for case in [cases("cases/lists.json"), cases("cases/more-lists.json")].concat() {
        println!("{}", case["name"]);
        let field = |name: &str| case[name].as_str();
        let (folder, name, text) = (Folder::new(), field("file").unwrap(), field("text").unwrap());
        match field("encoding") {
            None => folder.write(name, text),
            Some("utf-16-le") => folder.write(name, utf16le(text)),
            Some(label) => {
                let encoding =
                    encoding_rs::Encoding::for_label(label.replace("latin-", "latin").as_bytes());
                folder.write(name, encoding.unwrap().encode(text).0);
            }
        }
        for (name, text) in case["beside"].as_object().into_iter().flatten() {
            folder.write(name, text.as_str().unwrap());
        }
        let flags = field("flags").unwrap_or("");
        // Where the file is ambiguous, an error that says so is right too.
        let is_refused = field("or_says").is_some()
            && folder.index(&format!("build {name} {flags}")).code == Some(2);
        let built = folder.builds(name, flags, field("words").filter(|_| !is_refused));
        built.says(field(if is_refused { "or_says" } else { "says" }).unwrap_or(""));
        if let Some(text) = field("never_says") {
            built.never_says(text);
        }
    }
}

#[test]
fn the_sample_languages() {
    for case in cases("cases/languages.json") {
        let (folder, field) = (Folder::new(), |name: &str| case[name].as_str().unwrap_or(""));
        folder.write("w.txt", field("words").replace(' ', "\n"));
        folder
            .index(&format!("build w.txt --language {} {}", field("language"), field("flags")))
            .is(0, "");
        let ran = folder.query(&format!("idx.bin {}", field("ask")));
        assert_eq!(
            (ran.stdout.trim(), ran.code),
            (field("ladder"), Some(field("ladder").is_empty().into())),
            "{case}"
        );
    }
}

#[test]
fn the_sample_tables() {
    for case in ["tables", "files", "typed", "inflections"]
        .into_iter()
        .flat_map(|name| cases(&format!("cases/{name}.json")))
    {
        println!("{}", case["name"]);
        let (folder, field) = (Folder::new(), |name: &str| case[name].as_str());
        let list =
            |name: &str| case[name].as_array().into_iter().flatten().filter_map(Value::as_str);
        for (name, text) in case["files"].as_object().unwrap() {
            folder.write(name, text.as_str().unwrap());
        }
        let script = Vec::from_iter(list("run")).join(" && ");
        let ran = folder
            .shell(&script.replace("ladder-index", "$INDEX").replace("ladder-query", "$QUERY"));
        assert_eq!(json!(ran.code), *case.get("exit").unwrap_or(&json!(0)), "{ran:?}");
        ran.says(field("says").unwrap_or("")).never_says(field("never_says").unwrap_or("panicked"));
        let text = field("read")
            .map_or(ran.stdout.clone(), |name| String::from_utf8(folder.read(name)).unwrap());
        assert!(list("holds").all(|part| text.contains(part)), "{text}");
        assert!(!list("lacks").any(|part| text.contains(part)), "{text}");
        if let Some(expected) = field("first_cells") {
            assert_eq!(ran.first_cells(), expected);
        }
    }
}
