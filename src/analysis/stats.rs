//! Statistics of the graph, overall and for each word length.

use std::borrow::Cow;
use std::cmp::Reverse;

use serde::Serialize;

use super::longest::Longest;
use crate::format::word_map::WordMap;
use crate::format::{Component, Node, Reader};
use crate::graph::adjacency::Adjacency;
use crate::words::lettering::Lettering;
use crate::words::normal_form::MAX_WORD_BYTES;
use crate::{Damage, Index, Job, Progress, Result};

/// The most words that [`GraphStats::best_connected`] names.
const NAMED: usize = 10;

/// Statistics of an index. It serializes as the object that `stats --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The whole graph.
    #[serde(flatten)]
    pub overall: GraphStats,
    /// For each word length, ascending, the graph of those words alone.
    pub by_length: Vec<GraphStats>,
}

/// Statistics of one graph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GraphStats {
    /// The number of letters in its words, unless it is the whole graph.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letters: Option<usize>,
    /// The number of words.
    pub words: usize,
    /// The number of pairs of words one step apart.
    pub edges: usize,
    /// The number of components, isolated words among them.
    pub components: usize,
    /// The number of words that have no neighbour.
    pub isolated_words: usize,
    /// The number of words in the largest component.
    pub largest_component: usize,
    /// The ten words with the most neighbours, most first and then in word order.
    pub best_connected: Vec<Degree>,
    /// The longest shortest ladder. Of several, it has the first start and then the first target.
    pub longest_ladder: Vec<String>,
}

/// A word and how many neighbours it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Degree {
    /// The word.
    pub word: String,
    /// Its number of neighbours.
    pub neighbors: usize,
}

impl Index {
    /// Works out the statistics, all of them exact.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn stats(&self, job: &mut Job) -> Result<Stats> {
        let stats = self.read(|file| measure(file, job))?;
        job.check().map(|()| stats)
    }
}

fn measure(file: Reader, job: &mut Job) -> Result<Stats, Damage> {
    let mut by_length = Vec::from_iter((0..=MAX_WORD_BYTES).map(|_| Tally::default()));
    // Only a forged word is longer.
    let letters = |word: &str| word.chars().count().min(MAX_WORD_BYTES);
    // The work is done on keys, which have a character for each letter and sort as words do.
    let words = WordMap::new(file)?;
    words.for_each_key(|word, _| {
        let tally = &mut by_length[letters(word)];
        if tally.words == 0 {
            tally.longest = Longest::new(word);
        }
        tally.words += 1;
        Ok::<(), Damage>(())
    })?;

    let manifest = &file.outline.manifest;
    let (mut done, total) = (0, manifest.words.saturating_sub(manifest.isolated_words).into());
    let lengths_mix = !file.outline.moves.keep_length();
    let mut overall = Tally::default();
    for component in file.components() {
        let component = component?;
        let mut report = |settled: usize, work: usize| {
            (job.report)(Progress {
                scarce: None,
                phase: "measuring ladders",
                done: done + settled as u64,
                total,
            });
            job.spend(work);
            !job.is_spent()
        };
        let whole = Piece::whole(&component, &file.outline.lettering);
        let pieces = if lengths_mix {
            overall.add(&whole, &mut report);
            whole.split_by_length()
        } else {
            vec![whole]
        };
        for piece in pieces {
            by_length[letters(&piece.words[0])].add(&piece, &mut report);
        }
        done += component.len() as u64;
    }

    let by_length =
        Vec::from_iter(by_length.into_iter().enumerate().filter(|(_, tally)| tally.words > 0));
    for (_, tally) in &by_length {
        overall.words += tally.words;
        if !lengths_mix {
            overall.merge_links(tally);
        }
        if !lengths_mix || overall.edges == 0 {
            overall.longest.merge(&tally.longest);
        }
    }
    let spell = |key: &str| {
        Ok(file.spelling(key, words.find_key(key)?.ok_or(Damage::Inconsistent("text"))?)?.into())
    };
    let by_length =
        by_length.into_iter().map(|(letters, tally)| tally.finish(Some(letters), &spell));
    Ok(Stats {
        overall: overall.finish(None, &spell)?,
        by_length: by_length.collect::<Result<_, _>>()?,
    })
}

/// A connected graph of two or more words, which are in order.
struct Piece<'a> {
    words: Vec<Cow<'a, str>>,
    graph: Adjacency,
}

impl<'a> Piece<'a> {
    fn whole(component: &Component<'a>, lettering: &Lettering) -> Self {
        Piece {
            words: component.nodes().map(|node| lettering.key(component.word(node))).collect(),
            graph: component.nodes().map(|node| component.neighbors(node)).collect(),
        }
    }

    /// The connected pieces that are left when the edges that add or remove a letter are removed.
    fn split_by_length(&self) -> Vec<Piece<'a>> {
        let lengths: Vec<usize> = self.words.iter().map(|word| word.chars().count()).collect();
        let same_length = |node: Node| {
            let (lengths, neighbors) = (&lengths, self.graph.of(node).iter().copied());
            neighbors.filter(move |&other| lengths[other as usize] == lengths[node as usize])
        };
        let mut seen = vec![false; self.words.len()];
        let mut pieces = Vec::new();
        for seed in 0..self.words.len() as Node {
            let (mut members, mut pending) = (Vec::new(), vec![seed]);
            while let Some(node) = pending.pop() {
                if !std::mem::replace(&mut seen[node as usize], true) {
                    members.push(node);
                    pending.extend(same_length(node).filter(|&other| !seen[other as usize]));
                }
            }
            if members.len() > 1 {
                members.sort_unstable();
                let renumber = |node| members.binary_search(&node).ok().map(|new| new as Node);
                pieces.push(Piece {
                    words: members.iter().map(|&node| self.words[node as usize].clone()).collect(),
                    graph: members.iter().map(|&n| same_length(n).filter_map(renumber)).collect(),
                });
            }
        }
        pieces
    }
}

/// The running totals of one graph.
#[derive(Default)]
struct Tally<'a> {
    words: usize,
    linked_words: usize,
    pieces: usize,
    edges: usize,
    largest: usize,
    best_connected: Vec<(Reverse<usize>, Cow<'a, str>)>,
    longest: Longest,
}

impl<'a> Tally<'a> {
    fn add(&mut self, piece: &Piece<'a>, report: &mut dyn FnMut(usize, usize) -> bool) {
        self.linked_words += piece.words.len();
        self.pieces += 1;
        self.edges += piece.graph.arcs.len() / 2;
        self.largest = self.largest.max(piece.words.len());
        for (neighbors, word) in piece.graph.lists().zip(&piece.words) {
            self.offer(Reverse(neighbors.len()), word);
        }
        self.longest.search_graph(&piece.words, &piece.graph, report);
    }

    fn merge_links(&mut self, other: &Tally<'a>) {
        self.linked_words += other.linked_words;
        self.pieces += other.pieces;
        self.edges += other.edges;
        self.largest = self.largest.max(other.largest);
        other.best_connected.iter().for_each(|(neighbors, word)| self.offer(*neighbors, word));
    }

    #[expect(clippy::ptr_arg, reason = "a borrowed word is kept without copying it")]
    fn offer(&mut self, neighbors: Reverse<usize>, word: &Cow<'a, str>) {
        let best = &mut self.best_connected;
        let position = best.partition_point(|other| (other.0, &other.1) < (neighbors, word));
        if position < NAMED {
            best.insert(position, (neighbors, word.clone()));
            best.truncate(NAMED);
        }
    }

    /// `spell` turns a key back into its word.
    fn finish(
        self,
        letters: Option<usize>,
        spell: &dyn Fn(&str) -> Result<String, Damage>,
    ) -> Result<GraphStats, Damage> {
        let isolated_words = self.words.saturating_sub(self.linked_words);
        let degree =
            |(Reverse(neighbors), key): (_, Cow<str>)| Ok(Degree { word: spell(&key)?, neighbors });
        Ok(GraphStats {
            letters,
            words: self.words,
            edges: self.edges,
            components: self.pieces + isolated_words,
            isolated_words,
            largest_component: self.largest.max(1),
            best_connected: self
                .best_connected
                .into_iter()
                .map(degree)
                .collect::<Result<_, Damage>>()?,
            longest_ladder: self
                .longest
                .ladder
                .iter()
                .map(|key| spell(key))
                .collect::<Result<_, _>>()?,
        })
    }
}
