//! All the shortest ladders of one query.

use std::{fmt, sync::Arc};

use num_bigint::BigUint;

use crate::format::Outline;
use crate::graph::adjacency::Adjacency;
use crate::output::dot;
use crate::search::route::{LEADS_NOWHERE, Route};
use crate::{Answer, Damage, NoLadder};

/// Every shortest ladder between two words, held as the graph that they form.
///
/// Its size depends on the words in that graph, never on the number of ladders. A clone is cheap.
///
/// ```
/// # #[cfg(feature = "english")] {
/// let ladders = word_ladder::Index::english().searcher().ladders("cold", "warm")?;
/// println!("{} ways, going first to one of {:?}", ladders.count(), ladders.hints());
/// for ladder in ladders.iter().take(3) {
///     println!("{}", ladder.join(" "));
/// }
/// # }
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ladders(Arc<Graph>);

#[derive(Debug)]
struct Graph {
    first: Answer<'static>,
    /// Level by level from the start, and sorted within a level. The target is last.
    words: Vec<String>,
    /// For each of `words`, the positions of those that can follow it.
    next: Adjacency,
}

impl Ladders {
    pub(super) fn new(
        outline: &Outline,
        from: &str,
        to: &str,
        route: Result<Route, NoLadder>,
    ) -> Result<Self, Damage> {
        let (mut words, mut next, mut line) = (Vec::new(), Adjacency::default(), Vec::new());
        let length = match route {
            Ok(route) => {
                (words, next) = unfold(&route)?;
                Ok(route.write_first(&mut Vec::new(), &mut line)?)
            }
            Err(reason) => Err(reason),
        };
        let line = String::from_utf8_lossy(&line);
        let first = Answer::new(outline, from, to, &line, length).into_owned();
        Ok(Ladders(Arc::new(Graph { first, words, next })))
    }

    /// The first ladder, or the reason why there is none.
    pub fn first(&self) -> &Answer<'static> {
        &self.0.first
    }

    /// The ladders in order, each made only when it is asked for.
    pub fn iter(&self) -> LadderIter {
        let pending = if self.0.words.is_empty() { Vec::new() } else { vec![(0, 0)] };
        LadderIter { ladders: self.clone(), path: Vec::new(), pending }
    }

    /// How many there are, found without listing them.
    pub fn count(&self) -> Count {
        let mut ways = vec![BigUint::ZERO; self.0.words.len()];
        let mut here = BigUint::ZERO;
        for (position, next) in self.0.next.lists().enumerate() {
            here = if position == 0 { 1u8.into() } else { std::mem::take(&mut ways[position]) };
            next.iter().for_each(|&next| ways[next as usize] += &here);
        }
        Count(here)
    }

    /// The words that can come next after the start, in order.
    pub fn hints(&self) -> Vec<&str> {
        let next = self.0.next.lists().next().unwrap_or_default();
        next.iter().map(|&next| self.word(next)).collect()
    }

    /// Every step that some ladder takes, level by level from the start.
    pub fn edges(&self) -> impl Iterator<Item = (&str, &str)> {
        (self.0.words.iter().zip(self.0.next.lists()))
            .flat_map(move |(word, next)| next.iter().map(move |&next| (&**word, self.word(next))))
    }

    /// One picture of them all, in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        let mut picture = String::from(
            "digraph ladders {\n  rankdir=LR\n  \
             node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica]\n",
        );
        for (position, word) in self.0.words.iter().enumerate() {
            let is_end = position == 0 || position == self.0.words.len() - 1;
            picture += &dot::node(word, is_end.then_some("fillcolor=gold"));
        }
        self.edges().for_each(|(word, next)| picture += &dot::edge(word, "->", next));
        picture + "}\n"
    }

    fn word(&self, position: u32) -> &str {
        &self.0.words[position as usize]
    }
}

impl IntoIterator for &Ladders {
    type Item = Vec<String>;
    type IntoIter = LadderIter;

    fn into_iter(self) -> LadderIter {
        self.iter()
    }
}

/// Follows `route` level by level, and writes down its words and steps.
fn unfold(route: &Route) -> Result<(Vec<String>, Adjacency), Damage> {
    let (mut words, mut next) = (Vec::new(), Adjacency::default());
    let mut level = route.entries.to_vec();
    if let Some(start) = route.outside_start {
        words.push(start.to_owned());
        next.push(1..=level.len() as u32);
    }
    while level != [route.target] {
        if level.is_empty() || words.len() > route.component.len() {
            return Err(LEADS_NOWHERE);
        }
        let mut below: Vec<_> = level.iter().flat_map(|&node| route.next(node)).collect();
        below.sort_unstable();
        below.dedup();
        words.extend(level.iter().map(|&node| route.component.word(node).to_owned()));
        for &node in &level {
            let position = |next| words.len() + below.partition_point(|&other| other < next);
            next.push(route.next(node).map(|next| position(next) as u32));
        }
        level = below;
    }
    if next.lists().any(<[_]>::is_empty) {
        return Err(LEADS_NOWHERE);
    }
    words.push(route.to.to_owned());
    next.push([]);
    Ok((words, next))
}

/// The iterator of [`Ladders::iter`]: a depth-first walk that pauses at the target.
#[derive(Clone, Debug)]
pub struct LadderIter {
    ladders: Ladders,
    path: Vec<u32>,
    /// Words still to be tried, each with its depth. The next in order is on top.
    pending: Vec<(u32, usize)>,
}

impl Iterator for LadderIter {
    type Item = Vec<String>;

    fn next(&mut self) -> Option<Vec<String>> {
        loop {
            let (position, depth) = self.pending.pop()?;
            self.path.truncate(depth);
            self.path.push(position);
            let next = self.ladders.0.next.of(position);
            if next.is_empty() {
                return Some(
                    self.path.iter().map(|&at| self.ladders.word(at).to_owned()).collect(),
                );
            }
            self.pending.extend(next.iter().rev().map(|&next| (next, depth + 1)));
        }
    }
}

/// An exact number of ladders, which can pass any fixed width. It serializes as a decimal string.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(BigUint);

impl Count {
    pub(crate) fn one() -> Count {
        Count(1u8.into())
    }

    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Count {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Count {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Count, D::Error> {
        String::deserialize(deserializer)?.parse().map(Count).map_err(serde::de::Error::custom)
    }
}
