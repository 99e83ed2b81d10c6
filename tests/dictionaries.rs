//! Debian's dictionaries, against a search that tries every letter. Run it with `--release`.
//!
//! It fetches them with `scripts/fetch-debian`, and needs Graphviz's `dot`.

mod common;

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::process::Command;

use common::Random;
use common::commands::Folder;
use word_ladder::Index;

fn fetch(package: &str, file: &str) -> String {
    // The script keeps one folder, so tests take turns at it.
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/fetch-debian");
    let output = Command::new(script).arg(package).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    format!("{}/usr/share/{file}", String::from_utf8(output.stdout).unwrap().trim())
}

fn neighbors<'a>(
    word: &str,
    words: &HashSet<&'a str>,
    alphabet: &BTreeSet<char>,
) -> BTreeSet<&'a str> {
    let changes = word.char_indices().flat_map(|(at, old)| {
        let others = alphabet.iter().filter(move |&&new| new != old);
        others.map(move |new| format!("{}{new}{}", &word[..at], &word[at + old.len_utf8()..]))
    });
    changes.filter_map(|changed| words.get(&*changed).copied()).collect()
}

/// Builds a list, and compares the ladders from a few starts to everything that they reach.
fn agrees_with_a_plain_search(package: &str, list: &str, starts: [&str; 2]) {
    let (folder, path) = (Folder::new(), fetch(package, &format!("dict/{list}")));
    std::fs::copy(&path, folder.path("words.txt")).unwrap();
    // A cap on address space is stricter than one on memory, and each thread reserves some.
    let build = "ulimit -v 1048576; RAYON_NUM_THREADS=2 $INDEX build words.txt --skip-capitalized";
    folder.shell(build).is(0, "");
    folder.index("verify idx.bin").is(0, "idx.bin: ok\n");

    let text = std::fs::read_to_string(path).unwrap();
    let is_word = |line: &&str| !line.is_empty() && line.chars().all(char::is_lowercase);
    let words: HashSet<&str> = text.lines().filter(is_word).collect();
    let alphabet: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let index = Index::open(folder.path("idx.bin")).unwrap();
    assert_eq!(index.word_count(), words.len());

    let (mut searcher, mut random) = (index.searcher(), Random::new(1));
    for start in starts {
        // Taking neighbours in order reaches each word first by its first ladder.
        let (mut parents, mut order) = (HashMap::from([(start, None)]), Vec::new());
        let mut queue = VecDeque::from([start]);
        while let Some(word) = queue.pop_front() {
            for next in neighbors(word, &words, &alphabet) {
                parents.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    order.push(next);
                    Some(word)
                });
            }
        }
        assert!(order.len() > 100, "{start} reaches only {}", order.len());
        for _ in 0..1000 {
            let to = *random.pick(&order);
            let mut ladder: Vec<_> =
                std::iter::successors(Some(to), |word| parents[word]).collect();
            ladder.reverse();
            assert_eq!(searcher.ladder(start, to).unwrap().as_str(), ladder.join(" "));
        }
    }
}

#[test]
fn american_english() {
    agrees_with_a_plain_search("wamerican", "american-english", ["cold", "blaxk"]);
}

#[test]
fn french() {
    agrees_with_a_plain_search("wfrench", "french", ["mère", "portéx"]);
}

#[test]
fn german() {
    agrees_with_a_plain_search("wngerman", "ngerman", ["läuten", "lebx"]);
}

#[test]
fn polish() {
    agrees_with_a_plain_search("wpolish", "polish", ["przebyło", "żabx"]);
}

#[test]
fn the_other_lists_build() {
    let folder = Folder::new();
    let build = |package, file, flags: &str| {
        folder.shell(&format!("$INDEX build '{}' {flags}", fetch(package, file)))
    };
    build("wswedish", "dict/swedish", "").fails("--encoding latin1");
    for (package, file, flags, word) in [
        ("wswedish", "dict/swedish", "--encoding latin1", "björn"),
        ("wspanish", "dict/spanish", "", "niño"),
        ("wukrainian", "dict/ukrainian", "", "їжак"),
        ("wamerican-insane", "dict/american-english-insane", "", "zyzzyva"),
        ("hunspell-en-us", "hunspell/en_US.dic", "", "walk"),
    ] {
        build(package, file, flags).is(0, "");
        assert!(Index::open(folder.path("idx.bin")).unwrap().contains(word).unwrap(), "{word}");
    }
}

#[test]
fn graphviz_draws_any_word_as_it_is() {
    let folder = Folder::new();
    let words = ["a\"", "a\\", "a<", "a&", "%a", "\\n", "&lt;", "node", "graph", "<b>", "a:b", "é"];
    folder.write("words.json", serde_json::to_string(&words).unwrap());
    folder.index("build words.json --keep-symbols").is(0, "");
    let drawn = |command: &str| -> BTreeSet<String> {
        let graph = folder.shell(&format!("{command} | dot -Tjson")).json();
        let steps = graph["objects"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|n| n["_ldraw_"].as_array().unwrap());
        steps.filter_map(|step| step["text"].as_str().map(String::from)).collect()
    };
    assert_eq!(drawn("$INDEX export idx.bin --format dot"), words.map(String::from).into());
    assert_eq!(
        drawn(r#"$QUERY idx.bin 'b"' 'a\' --dot"#),
        ["b\"", "a\"", "a\\"].map(String::from).into()
    );
}

/// Hunspell itself is the judge of which forms are words, in one letter case or another.
#[test]
fn hunspell_accepts_the_words_of_its_dictionaries() {
    for (package, name, flags, expected) in [
        ("hunspell-en-us", "en_US", "", Some(128_000)),
        ("hunspell-es", "es_ES", "", Some(711_000)),
        ("hunspell-fr-classical", "fr", "", Some(438_000)),
        ("hunspell-de-de", "de_DE", "", Some(290_000)),
        ("hunspell-nl", "nl", "", None),
        ("hunspell-sv", "sv_SE", "", None),
        ("hunspell-da", "da_DK", "", None),
        ("hunspell-el", "el_GR", "--language el", None),
        ("hunspell-pl", "pl_PL", "--letters 1-7", None),
        ("hunspell-hu", "hu_HU", "--letters 1-5", None),
        ("hunspell-tr", "tr_TR", "--stems", None),
    ] {
        let (folder, path) = (Folder::new(), fetch(package, &format!("hunspell/{name}.dic")));
        folder.index(&format!("build {path} --table-budget 0 {flags}")).is(0, "");
        let found = Index::open(folder.path("idx.bin")).unwrap().word_count();
        assert!(
            expected.is_none_or(|all: usize| 100 * all.abs_diff(found) < all),
            "{name}: {found}"
        );
        let words = folder.index("export idx.bin").stdout;
        assert!(words.lines().count() > 40_000, "{name} has lost its words");
        let sample: Vec<&str> = words.lines().step_by(words.lines().count() / 10_000).collect();
        let rejected = |spell: fn(&str) -> String| {
            let spelled: Vec<String> = sample.iter().map(|word| spell(word)).collect();
            folder.write("sample.txt", spelled.join("\n"));
            let stem = path.trim_end_matches(".dic");
            let judged =
                folder.shell(&format!("LC_ALL=C.UTF-8 hunspell -i UTF-8 -d {stem} -L sample.txt"));
            assert_eq!(judged.code, Some(0), "{judged:?}");
            let bad: HashSet<&str> = judged.stdout.lines().collect();
            HashSet::<usize>::from_iter((0..sample.len()).filter(|&at| bad.contains(&*spelled[at])))
        };
        let capitalized = |word: &str| {
            let (first, rest) = word.split_at(word.ceil_char_boundary(1));
            first.to_uppercase() + rest
        };
        let always = &(&rejected(|word| word.into()) & &rejected(capitalized))
            & &rejected(str::to_uppercase);
        let examples = Vec::from_iter(always.iter().take(12).map(|&at| sample[at]));
        println!("{name}: {} of {} rejected: {examples:?}", always.len(), sample.len());
        // Those left are in mixed case, as `mmHg` is, or have Turkish `İ`, which needs an alphabet.
        assert!(always.len() * 500 <= sample.len(), "{name}: {examples:?}");
    }
}
