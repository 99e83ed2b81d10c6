//! The requests that a game makes, each beside a textbook search that answers the same question.
//!
//! Our time includes reading and writing JSON, and the textbook's does not.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use petgraph::algo::astar;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};
use word_ladder::{Export, Index};

use crate::timing::{duration, figure, median, timed};

const GAMES: usize = 2000;
const ROUNDS: usize = 7;
const LETTERS: &str = "satpinmdgocker";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Plain,
    Turn,
    Avoid,
    Only,
    MadeOf,
    Clued,
}

/// A shortest ladder between two ends, and twenty words for a filter.
struct Game {
    ladder: Vec<String>,
    avoided: Vec<String>,
    allowed: Vec<String>,
}

impl Game {
    fn ends(&self) -> [&str; 2] {
        [&self.ladder[0], &self.ladder[self.ladder.len() - 1]]
    }

    /// The player has made up to two moves, and has not yet arrived.
    fn played(&self) -> &[String] {
        &self.ladder[..(self.ladder.len() - 1).min(3)]
    }

    fn request(&self, question: Question) -> String {
        let mut request = match question {
            Question::Plain => json!({}),
            Question::Turn => json!({"check": self.played(), "hint": true}),
            Question::Avoid => json!({"avoid": self.avoided}),
            Question::Only => json!({"only": self.allowed}),
            Question::MadeOf => json!({"made_of": LETTERS}),
            Question::Clued => json!({"clued": true}),
        };
        [request["from"], request["to"]] = self.ends().map(Value::from);
        request.to_string()
    }
}

struct Word {
    text: String,
    has_clue: bool,
    /// What it costs in a hint's ladder. An accept-only word has no cost.
    cost: Option<u64>,
}

/// One component in memory.
struct Textbook {
    graph: UnGraph<Word, ()>,
    nodes: FxHashMap<String, NodeIndex>,
    /// For each side of a search and each word, the search that last reached it.
    reached: [Vec<u32>; 2],
    searches: u32,
}

impl Textbook {
    fn new(index: &Index, first_word: &str) -> Result<Textbook> {
        let (mut graph, mut nodes, searcher) =
            (UnGraph::default(), FxHashMap::default(), index.searcher());
        let accept_only = marked(index, Export::AcceptOnly)?;
        for text in searcher.distances(first_word)?.into_iter().map(|reached| reached.word) {
            let zipf = if index.has_counts() { index.zipf(&text)? } else { None };
            let cost =
                (!accept_only.contains(&text)).then(|| (1 << 31) + crate::natural::cost(zipf));
            let has_clue = index.clue(&text)?.is_some();
            nodes.insert(text.clone(), graph.add_node(Word { text, has_clue, cost }));
        }
        for node in graph.node_indices() {
            let neighbors = searcher.neighbors(&graph[node].text)?;
            for other in neighbors.iter().map(|word| nodes[word]).filter(|&other| other > node) {
                graph.add_edge(node, other, ());
            }
        }
        Ok(Textbook {
            reached: [vec![0; nodes.len()], vec![0; nodes.len()]],
            graph,
            nodes,
            searches: 0,
        })
    }

    /// The length of a shortest ladder or 0, by breadth-first search from both ends.
    fn length(&mut self, ends: [&str; 2], admits: impl Fn(NodeIndex, &Word) -> bool) -> usize {
        self.searches += 1;
        let ends = ends.map(|end| self.nodes[end]);
        let (mut frontiers, mut length) = (ends.map(|end| vec![end]), 1);
        (0..2).for_each(|side| self.reached[side][ends[side].index()] = self.searches);
        while !frontiers.iter().any(Vec::is_empty) {
            let side = usize::from(frontiers[1].len() < frontiers[0].len());
            length += 1;
            for node in std::mem::take(&mut frontiers[side]) {
                for next in self.graph.neighbors(node) {
                    if self.reached[1 - side][next.index()] == self.searches {
                        return length;
                    } else if self.reached[side][next.index()] != self.searches
                        && admits(next, &self.graph[next])
                    {
                        self.reached[side][next.index()] = self.searches;
                        frontiers[side].push(next);
                    }
                }
            }
        }
        0
    }

    /// The length of the ladder, or for a turn the steps that remain.
    fn answer(&mut self, game: &Game, question: Question) -> usize {
        let ends @ [_, to] = game.ends();
        match question {
            Question::Plain => self.length(ends, |_, _| true),
            Question::Avoid | Question::Only => {
                let words = if question == Question::Only { &game.allowed } else { &game.avoided };
                let named = FxHashSet::from_iter(words.iter().map(|word| self.nodes[word]));
                self.length(ends, |node, _| named.contains(&node) == (question == Question::Only))
            }
            Question::MadeOf => {
                self.length(ends, |_, word| word.text.chars().all(|c| LETTERS.contains(c)))
            }
            Question::Clued => self.length(ends, |_, word| word.has_clue),
            Question::Turn => {
                let (played, goal) = (
                    Vec::from_iter(game.played().iter().map(|word| self.nodes[word])),
                    self.nodes[to],
                );
                let is_legal =
                    played.windows(2).all(|step| self.graph.contains_edge(step[0], step[1]));
                let cost = |edge: petgraph::graph::EdgeReference<()>| {
                    self.graph[edge.target()].cost.unwrap_or(1 << 40)
                };
                let hint =
                    astar(&self.graph, played[played.len() - 1], |node| node == goal, cost, |_| 0);
                std::hint::black_box((is_legal, hint, self.length(ends, |_, _| true)));
                self.length([&game.played()[played.len() - 1], to], |_, _| true) - 1
            }
        }
    }
}

fn marked(index: &Index, mark: Export) -> Result<HashSet<String>> {
    let mut csv = Vec::new();
    index.export(mark, &mut csv)?;
    Ok(String::from_utf8(csv)?.lines().skip(1).map(|word| word.trim_matches('"').into()).collect())
}

/// Games between the marked ends of one component, or between any of its words if none is marked.
fn games(index: &Index, textbook: &Textbook) -> Result<Vec<Game>> {
    let (ends, mut random) = (marked(index, Export::Ends)?, ChaCha8Rng::seed_from_u64(1));
    let words = textbook.graph.node_weights().map(|word| &word.text);
    let words = Vec::from_iter(words.filter(|&word| ends.is_empty() || ends.contains(word)));
    let (mut games, mut searcher) = (Vec::new(), index.searcher());
    while games.len() < GAMES {
        let mut draw = || words[random.next_u32() as usize % words.len()].clone();
        let ladder = Vec::from_iter(searcher.ladder(&draw(), &draw())?.words().map(String::from));
        let avoided = Vec::from_iter((0..20).map(|_| draw()));
        let allowed = ladder.iter().chain(&avoided).take(20).cloned().collect();
        games.extend((ladder.len() > 1).then_some(Game { ladder, avoided, allowed }));
    }
    Ok(games)
}

/// Uses the largest components with those numbers of letters, or with none the largest of all.
pub fn run(index: &Index, lengths: &[usize]) -> Result<()> {
    use Question::*;
    let info = index.info()?;
    let of_length =
        |&letters: &usize| info.largest_components.iter().find(|it| it.first_word.len() == letters);
    let components = if lengths.is_empty() {
        vec![info.largest_components.first()]
    } else {
        lengths.iter().map(of_length).collect()
    };
    let mut rows = Vec::new();
    for component in components {
        let first_word = &component.context("no such component")?.first_word;
        let mut textbook = Textbook::new(index, first_word)?;
        let (games, mut searcher) = (games(index, &textbook)?, index.searcher());
        let questions =
            [Plain, Turn, Avoid, Only, MadeOf].into_iter().chain((info.clues > 0).then_some(Clued));
        for question in questions {
            let requests = Vec::from_iter(games.iter().map(|game| game.request(question)));
            let (answers, theirs) =
                timed(|| Vec::from_iter(games.iter().map(|game| textbook.answer(game, question))));
            for (request, answer) in requests.iter().zip(answers) {
                let reply: Value = serde_json::from_str(&searcher.request(request)?)?;
                ensure!(
                    reply[if question == Turn { "steps_remaining" } else { "length" }] == answer,
                    "{request}"
                );
            }
            rows.push((first_word.chars().count(), question, requests, theirs, Vec::new()));
        }
    }
    // The questions take turns, so that a slow moment falls on them all alike.
    let mut searcher = index.searcher();
    for _ in 0..ROUNDS {
        for (_, _, requests, _, ours) in &mut rows {
            ours.push(
                timed(|| {
                    requests.iter().for_each(|it| _ = std::hint::black_box(searcher.request(it)))
                })
                .1,
            );
        }
    }
    println!(
        "\n| letters | request | ours | × the first row | textbook | × ours |\n|--:|---|--:|--:|--:|--:|"
    );
    for (letters, question, _, theirs, ours) in &rows {
        let (ours, each) = (median(ours), |time: f64| duration(time / GAMES as f64));
        let (cost, gain) = (figure(ours / median(&rows[0].4)), figure(theirs / ours));
        println!(
            "| {letters} | {question:?} | {} | {cost} | {} | {gain} |",
            each(ours),
            each(*theirs)
        );
    }
    Ok(())
}
