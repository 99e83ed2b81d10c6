//! Neighbourhood measures, against brute force.

use crate::common::commands::{Folder, QUERY, run};
use crate::common::disguise::Disguise;
use crate::common::{Case, Random, build_with, letter};
use serde_json::{Value, json};
use word_ladder::{Index, Job};

fn distance(word: &str, other: &str) -> usize {
    let (word, other) = (Vec::from_iter(word.chars()), Vec::from_iter(other.chars()));
    let mut table = vec![vec![0; other.len() + 1]; word.len() + 1];
    for (i, j) in (0..=word.len()).flat_map(|i| (0..=other.len()).map(move |j| (i, j))) {
        table[i][j] = match (i, j) {
            (0, _) | (_, 0) => i + j,
            _ => (table[i - 1][j - 1] + usize::from(word[i - 1] != other[j - 1]))
                .min(table[i - 1][j].min(table[i][j - 1]) + 1),
        };
    }
    table[word.len()][other.len()]
}

type Zipf<'a> = &'a dyn Fn(&str) -> Option<f64>;

/// Every column, and every other word by its distance. `words` are sorted and distinct.
fn brute_force(words: &[String], probe: &str, zipf: Option<Zipf>) -> (Value, Value) {
    let mut all = Vec::from_iter(
        words.iter().filter(|word| *word != probe).map(|word| (distance(probe, word), word)),
    );
    all.sort();
    let near = Vec::from_iter(
        all.iter().filter(|(distance, _)| *distance == 1).map(|(_, word)| word.as_str()),
    );
    let letters = Vec::from_iter(probe.chars());
    let of_length = |len: usize| near.iter().filter(|word| word.chars().count() == len).count();
    let swaps = (1..letters.len()).filter(|&at| {
        let mut swapped = letters.clone();
        swapped.swap(at - 1, at);
        swapped != letters && words.contains(&String::from_iter(swapped))
    });
    let rounded = |value: f64| (value * 1e4).round() / 1e4;
    let mean = |values: &[f64]| {
        (!values.is_empty()).then(|| rounded(values.iter().sum::<f64>() / values.len() as f64))
    };
    let zipfs = Vec::from_iter(near.iter().filter_map(|word| zipf?(word)));
    let own = zipf.and_then(|zipf| zipf(probe));
    let pairs = Vec::from_iter(near.iter().flat_map(|a| {
        near.iter().filter(move |&b| a < b).map(move |b| f64::from(distance(a, b) == 1))
    }));
    let measures = json!({
        "word": probe, "letters": letters.len(), "listed": words.iter().any(|word| word == probe), "zipf": own.map(rounded),
        "substitutions": of_length(letters.len()), "additions": of_length(letters.len() + 1),
        "deletions": of_length(letters.len().wrapping_sub(1)), "transpositions": swaps.count(), "density": near.len(),
        "old20": all.get(..20).and_then(|nearest| mean(&Vec::from_iter(nearest.iter().map(|near| near.0 as f64)))),
        "neighbor_zipf": mean(&zipfs),
        "commoner_neighbors": zipf.map(|_| zipfs.iter().filter(|&&other| Some(other) > own).count()),
        "clustering": mean(&pairs).unwrap_or(0.0),
    });
    (
        measures,
        all.iter()
            .take(30)
            .map(|(distance, word)| json!({"word": word, "distance": distance}))
            .collect(),
    )
}

fn ask(index: &Index, probe: &str) -> (Value, Value) {
    (
        json!(index.measures(probe).unwrap()),
        json!(index.nearest(probe, 30, &mut Job::new()).unwrap()),
    )
}

#[test]
fn every_column_for_words_and_pseudowords_with_and_without_an_alphabet() {
    for seed in 0..42 {
        let mut case = Case::new(seed).with_everyday_words();
        let mut disguise = Disguise::new(&case, seed);
        for round in 0..25 {
            let probe = if round % 5 == 0 { case.word() + &case.word() } else { case.word() };
            let expected = brute_force(&case.model.words, &probe, Some(&|word| case.zipf(word)));
            assert_eq!(ask(&case.indexes[2], &probe), expected, "seed {seed}");
            let written = disguise.write(&probe);
            let (measures, nearest) = ask(&disguise.indexes[1], &written);
            assert_eq!(
                (disguise.read_json(measures), disguise.read_json(nearest)),
                expected,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn long_words_and_hundreds_of_letters() {
    let mut random = Random::new(1);
    for (letters, len) in [(3, 62), (26, 64), (26, 80), (100, 4), (600, 3)] {
        let letters = Vec::from_iter((0..letters).map(letter));
        let stem = Vec::from_iter(random.word(&letters, len).chars());
        let mut mutant = || {
            let mut word = stem.clone();
            for _ in 0..1 + random.below(3) {
                let at = random.below(word.len() - 1);
                match random.below(4) {
                    0 => word.insert(at, *random.pick(&letters)),
                    1 if word.len() > 2 => _ = word.remove(at),
                    2 => word.swap(at, at + 1),
                    _ => word[at] = *random.pick(&letters),
                }
            }
            String::from_iter(word)
        };
        let mut words = Vec::from_iter((0..if len < 10 { 600 } else { 60 }).map(|_| mutant()));
        words.sort();
        words.dedup();
        let index = build_with(&words, |_| {});
        for probe in (0..12).map(|_| mutant()).chain([String::from_iter(&stem), "unknown".into()]) {
            assert_eq!(ask(&index, &probe), brute_force(&words, &probe, None));
        }
    }
}

#[test]
fn the_table_has_a_row_for_every_probe_in_order() {
    let folder = Folder::with_example();
    folder.write("p.csv", "id,word\r\n1,LOT\n2,hot dog\n3,\n4,=1\n5,lot\n");
    let table = folder.query("idx.bin --measures p.csv --threads 2").stdout;
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split('\t'))));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row[0])),
        ["word", "lot", "hot dog", "", "\"'=1\"", "lot"]
    );
    assert_eq!(rows[1][1..].join(" "), "3 true 8.4629 3 0 0 0 3  8.0914 0 0.3333");

    let object = run(&mut folder.command(QUERY, "idx.bin --measures - --json"), b"lot").json();
    let mut keys = rows[0].clone();
    keys.sort_unstable();
    assert!(object.as_object().unwrap().keys().eq(keys));
    folder.query("idx.bin --nearest hit --limit 3").is(0, "hot\t1\ndot\t2\nlot\t2\n");
    folder.query("idx.bin --nearest hit --top 3").fails("cannot be used with");
    folder.query(&format!("idx.bin --nearest {}", "x".repeat(1001))).fails("1,000 letters");
}

#[test]
fn a_probe_over_the_limit_is_named_by_its_line() {
    let folder = Folder::with_example();
    folder.write("p.txt", format!("hot\n\n{}\ncog", "x".repeat(1001)));
    folder.query("idx.bin --measures p.txt").fails("p.txt, line 3").says("1,000 letters");
}

#[test]
fn an_empty_probe_has_empty_measures() {
    let folder = crate::common::commands::Folder::new();
    folder.write("p.csv", "id,word\n1,cat\n2,\n");
    let table = folder.query("--measures p.csv").stdout;
    assert_eq!(table.lines().nth(2).unwrap().replace('\t', ""), "false");
}
