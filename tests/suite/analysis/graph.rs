//! The graph as a whole: statistics, exports and the view for petgraph.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::common::model::Model;
use crate::common::{Case, all_strings, both};
use petgraph::visit::IntoEdgeReferences;
use word_ladder::{Export, GraphStats, Index, Job};

fn assert_stats(stats: &GraphStats, model: &Model) {
    let reach: Vec<_> = model.words.iter().map(|word| model.steps_to(word, &|_| true)).collect();
    let components = BTreeSet::from_iter(reach.iter().map(|steps| steps.keys().next()));
    let sizes = || reach.iter().map(|steps| steps.len());
    assert_eq!(
        (stats.words, stats.edges, stats.components),
        (model.words.len(), model.edges().len(), components.len())
    );
    assert_eq!(stats.isolated_words, sizes().filter(|&size| size == 1).count());
    assert_eq!(Some(stats.largest_component), sizes().max());

    let degrees = model.words.iter().map(|word| (Reverse(model.neighbors(word).len()), word));
    let best = BTreeSet::from_iter(degrees.filter(|(degree, _)| degree.0 > 0)).into_iter().take(10);
    assert!(stats.best_connected.iter().map(|best| (Reverse(best.neighbors), &best.word)).eq(best));

    let pairs =
        model.words.iter().zip(&reach).flat_map(|(from, steps)| {
            steps.iter().map(move |(to, &steps)| (Reverse(steps), from, to))
        });
    let (_, from, to) = pairs.min().unwrap();
    assert_eq!(stats.longest_ladder.join(" "), model.line(from, to));
}

#[test]
fn statistics_agree_with_a_search_from_every_word() {
    for seed in 0..49 {
        let Case { model, indexes, .. } = Case::new(seed);
        let stats = indexes[0].stats(&mut Job::new()).unwrap();
        assert_eq!(stats, indexes[2].stats(&mut Job::new()).unwrap());
        assert_stats(&stats.overall, &model);
        assert_eq!(stats.by_length.iter().map(|part| part.words).sum::<usize>(), model.words.len());
        for part in &stats.by_length {
            let words =
                model.words.iter().filter(|word| Some(word.chars().count()) == part.letters);
            assert_stats(part, &Model::new(words, model.moves));
        }
    }
}

/// Bounds rule out nothing where all words are alike, so the search goes on in waves.
#[test]
fn the_longest_ladder_is_found_where_bounds_do_not_bite() {
    let mut words = all_strings("abcdefgh", 3);
    for extra in ["", "hhz", "zhz"] {
        words.extend(Some(extra.to_owned()).filter(|extra| !extra.is_empty()));
        let index = &both(&words)[1];
        assert_stats(
            &index.stats(&mut Job::new()).unwrap().overall,
            &Model::new(&words, index.moves()),
        );
    }
}

fn export(index: &Index, format: Export) -> String {
    let mut text = Vec::new();
    index.export(format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn exports_and_the_petgraph_view_hold_the_models_graph() {
    for seed in 0..28 {
        let Case { model, indexes: [index, ..], .. } = Case::new(seed);
        assert!(export(&index, Export::Words).lines().eq(&model.words));
        let edges = export(&index, Export::Edges);
        assert!(edges.lines().map(|line| line.split_once('\t').unwrap()).eq(model.edges()));

        let graph = index.graph().unwrap();
        let word = |node| graph.word(node).unwrap();
        let mut edges: Vec<_> =
            graph.edge_references().map(|(a, b, _)| (word(a), word(b))).collect();
        edges.sort_unstable();
        assert_eq!(edges, model.edges());
        assert!(model.words.iter().all(|listed| word(graph.node(listed).unwrap()) == listed));
        assert_eq!((graph.node("unlisted"), graph.word(model.words.len() as u32)), (None, None));

        let source = &model.words[model.words.len() / 2];
        let steps = petgraph::algo::dijkstra(&graph, graph.node(source).unwrap(), None, |_| 1);
        let steps = steps.into_iter().map(|(node, steps)| (word(node), steps)).collect();
        assert_eq!(model.steps_to(source, &|_| true), steps);
        assert_eq!(petgraph::algo::connected_components(&graph), index.info().unwrap().components);
    }
}

#[test]
fn edges_ladders_and_cliques_come_without_detours_through_text() {
    let index = crate::common::build_with(&crate::common::EXAMPLE, |options| {
        options.notice = "Free.".into()
    });
    let (model, mut edges) = (Model::new(crate::common::EXAMPLE, index.moves()), Vec::new());
    index.for_each_edge(|word, other| edges.push(format!("{word} {other}"))).unwrap();
    assert_eq!(edges, Vec::from_iter(model.edges().iter().map(|(a, b)| format!("{a} {b}"))));
    assert_eq!(index.notice().unwrap(), "Free.");

    let ladders = index.searcher().ladders("hit", "cog").unwrap();
    assert_eq!(Vec::from_iter(&ladders).len(), 2);
    assert!(ladders.first().is_found() && !index.ladder("hit", "cat").unwrap().is_found());

    let cliques = petgraph::algo::maximal_cliques(&index.graph().unwrap());
    assert_eq!((cliques.len(), cliques.iter().filter(|clique| clique.len() == 3).count()), (4, 2));
}
