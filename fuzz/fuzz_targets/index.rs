//! Any bytes as an index, with the checksums made good so that the fuzzer gets past them.

#![no_main]

#[allow(dead_code, reason = "only sealing is needed")]
#[path = "../../tests/common/forge.rs"]
mod forge;

use std::panic::{catch_unwind, set_hook};

use word_ladder::{Export, Filter, Index, Job, PuzzleOptions, compiler};

/// The `fst` crate may panic on a forged map, as `docs/format.md` says. Nothing else may.
fn forgive_only_fst() {
    set_hook(Box::new(|panic| {
        if !panic.location().is_some_and(|at| at.file().contains("/fst-")) {
            eprintln!("{panic}");
            std::process::abort();
        }
    }));
}

fn exercise(index: &Index) {
    let ranked = Filter::new().prefer_common(true);
    for filter in [
        Filter::new(),
        Filter::new().avoid(["dot", "jjq"]),
        ranked.clone(),
        ranked.top(4),
        Filter::new().zipf(3.0),
    ] {
        let Ok(mut searcher) = index.searcher_with(&filter) else { continue };
        for (from, to) in [
            ("hit", "cog"),
            ("dot", "log"),
            ("jjk", "zzz"),
            ("jaj", "zzx"),
            ("café", "act"),
            ("llyn", "math"),
            ("unig", "unig"),
            ("cold", "worn"),
            ("/K OW L T/", "knight"),
            ("aaaaa", "osvdq"),
        ] {
            let _ = searcher.ladder(from, to);
            let _ = searcher.natural_ladder(from, to);
            let _ = searcher.fill([from, "*", "???", to]).map(|fillings| fillings.take(3).count());
            let _ = searcher
                .ladders(from, to)
                .map(|all| (all.count(), all.to_dot(), all.iter().nth(3)));
            let _ = (searcher.check(&[from, to]), searcher.neighbors(from));
        }
        let _ = searcher.distances("cog");
    }
    let _ = (
        index.info(),
        index.stats(&mut Job::new()),
        index.searcher().near_matches("dgo"),
        index.graph(),
    );
    let _ = index.puzzles(&PuzzleOptions::new(2, 1)).map(|puzzles| puzzles.take(4).count());
    let _ = (index.measures("dot"), index.nearest("llan", 5, &mut Job::new()));
    let _ = (
        index.network(&["dot", "cold"], &mut Job::new().threads(1)),
        index.distance_matrix(&["dot", "cog"], &mut word_ladder::Job::new().threads(1)),
        index.searcher().compose("hit", "cog", 5),
    );
    let mut natural = PuzzleOptions::new(2, 1);
    (natural.natural, natural.blanks) = (Some(true), true);
    let _ = index.puzzles(&natural).map(|puzzles| puzzles.take(4).count());
    for format in [
        Export::Edges,
        Export::Counts,
        Export::Ends,
        Export::Pairs,
        Export::Clues,
        Export::Pronunciations,
    ] {
        let _ = index.export(format, std::io::sink());
    }
    let _ = compiler::verify(index);
}

libfuzzer_sys::fuzz_target!(init: forgive_only_fst(), |body: &[u8]| {
    let _ = Index::from_bytes(body.to_vec());
    if body.len() >= 32 {
        let _ = catch_unwind(|| Index::from_bytes(forge::seal(body.to_vec())).map(|index| exercise(&index)));
    }
});
