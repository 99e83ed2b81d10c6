//! Closeness, eccentricity and the matrix of steps against a plain search, and the word hash.

use std::collections::HashMap;

use crate::common::commands::Folder;
use crate::common::model::Model;
use crate::common::{Case, all_strings, build_with, forge};
use word_ladder::compiler::verify;
use word_ladder::{GuideKind, Index, Job, MeasureOptions};

fn steps_from(model: &Model, start: &str) -> HashMap<String, usize> {
    let (mut steps, mut queue) = (HashMap::from([(start.to_owned(), 0)]), vec![start.to_owned()]);
    for next in 0.. {
        let Some(word) = queue.get(next).cloned() else { break };
        for other in model.neighbors(&word) {
            if !steps.contains_key(&other) {
                steps.insert(other.clone(), steps[&word] + 1);
                queue.push(other);
            }
        }
    }
    steps
}

#[test]
fn every_column_and_cell_agrees_with_a_plain_search() {
    for seed in 0..21 {
        let mut case = Case::new(seed);
        // A few probes, repeats and non-words among them, and then every word.
        let few = Vec::from_iter((0..12).map(|_| case.word()));
        let (model, index, mut options) =
            (&case.model, &case.indexes[2], MeasureOptions::default());
        (options.network, options.neighbors) = (true, true);
        let threads = Some(1 + seed as usize % 2);
        for probes in [&few, &model.words] {
            let rows =
                index.measure_all(probes, &options, &mut Job::new().threads(threads)).unwrap();
            let matrix = index
                .distance_matrix(probes, &mut word_ladder::Job::new().threads(threads))
                .unwrap();
            for ((probe, row), cells) in
                probes.iter().zip(rows).zip(matrix.rows()).step_by(1 + probes.len() / 25)
            {
                let steps = if model.words.contains(probe) {
                    steps_from(model, probe)
                } else {
                    HashMap::new()
                };
                assert!(
                    cells
                        .eq(probes.iter().map(|other| steps.get(other).map(|&steps| steps as u32))),
                    "seed {seed}"
                );
                let (others, total) =
                    (steps.len().saturating_sub(1), steps.values().sum::<usize>());
                let expected = (!steps.is_empty()).then(|| {
                    let closeness = (others > 0).then(|| others as f64 / total as f64);
                    (
                        model.neighbors(probe).len(),
                        steps.len(),
                        closeness,
                        steps.values().copied().max().filter(|&most| most > 0),
                    )
                });
                let found = row
                    .network
                    .map(|it| (it.degree, it.component_words, it.closeness, it.eccentricity));
                assert_eq!(found, expected, "seed {seed}");
                let nearest = index.nearest(probe, row.density, &mut Job::new()).unwrap();
                assert!(nearest.iter().map(|near| &near.word).eq(&row.neighbors.unwrap()));
            }
        }
    }
}

#[test]
fn the_command_and_requests_give_the_columns_and_the_matrix() {
    let folder = Folder::with_example();
    folder.write("p.txt", "hot\ncog\nzip\nhit\n");
    folder.query("idx.bin --matrix p.txt --threads 2").is(
        0,
        "word\thot\tcog\tzip\thit\nhot\t0\t3\t\t\ncog\t3\t0\t\t\nzip\t\t\t0\t\nhit\t\t\t\t\n",
    );
    let table = folder.query("idx.bin --measures p.txt --with network,neighbors").stdout;
    let added = Vec::from_iter(table.lines().map(|line| line.splitn(14, '\t').last().unwrap()));
    assert_eq!(
        added,
        [
            "degree\tcomponent_words\tcloseness\teccentricity\tneighbors",
            "2\t6\t0.5556\t3\tdot lot",
            "2\t6\t0.5556\t3\tdog log",
            "0\t1\t\t\t",
            "\t\t\t\thot"
        ]
    );
    folder.query("idx.bin hot cog --with network").fails("only to --measures");
    folder.write("many.txt", "hot\n".repeat(10_001));
    folder.query("idx.bin --matrix many.txt").fails("10,000");

    let mut searcher = Index::open(folder.path("idx.bin")).unwrap().searcher();
    assert_eq!(
        searcher.request(r#"{"matrix":["hot","hit"]}"#).unwrap(),
        r#"{"words":["hot","hit"],"steps":[[0,null],[null,null]]}"#
    );
    assert!(
        searcher
            .request(r#"{"measures":["hot"],"with":"network"}"#)
            .unwrap()
            .contains(r#""eccentricity":3"#)
    );
}

#[test]
fn a_hypercube_gets_no_labels() {
    let index = build_with(&all_strings("ab", 14), |_| {});
    assert_eq!(index.info().unwrap().largest_components[0].guide, GuideKind::Search);
}

#[test]
fn verify_finds_any_forgery_of_the_word_hash() {
    let index = build_with(&all_strings("abcde", 3), |_| {});
    assert!(!index.ladder("aaa\0", "eee").unwrap().is_found());
    for at in forge::section(index.as_bytes(), b"WHSH").step_by(3) {
        let mut body = forge::body(index.as_bytes());
        body[at] ^= 1;
        assert!(verify(&Index::from_bytes(forge::seal(body)).unwrap()).is_err(), "byte {at}");
    }
}

#[test]
fn a_hash_whose_lengths_do_not_add_up_is_refused() {
    let index = build_with(&all_strings("abcde", 3), |_| {});
    for at in forge::section(index.as_bytes(), b"WHLN") {
        let mut body = forge::body(index.as_bytes());
        body[at] ^= 1;
        let verified = Index::from_bytes(forge::seal(body)).and_then(|index| verify(&index));
        assert!(verified.is_err(), "byte {at}");
    }
}

#[test]
fn a_scan_finds_the_neighbours_of_an_unlisted_start_that_the_word_map_does() {
    // In one list every word has as many bytes, and in the other not. Matches overlap in `aaaa`.
    for letters in ["abcd", "aéè語"] {
        for len in 1..=5 {
            let all = all_strings(letters, len);
            let mut listed = Vec::from_iter(all.iter().cloned().step_by(3));
            // Enough other words for the index to have a hash.
            listed.extend(all_strings("wxyz", 6).into_iter().take(64));
            let [scanned, walked] = crate::common::both(&listed);
            for from in &all {
                let [one, other] = [&scanned, &walked].map(|index| {
                    let ladders = index.searcher().ladders(from, &listed[0]).unwrap();
                    (ladders.count(), ladders.hints().join(" "))
                });
                assert_eq!(one, other, "from {from}");
            }
        }
    }
}
