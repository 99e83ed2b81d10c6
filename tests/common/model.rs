//! The plainest possible ladder engine, for the real one to be compared with.

use std::collections::{BTreeMap, HashMap, VecDeque};

use word_ladder::{Moves, NoLadder};

pub struct Model {
    /// Sorted and distinct.
    pub words: Vec<String>,
    pub moves: Moves,
    pub ranks: HashMap<String, u32>,
    neighbors: HashMap<String, Vec<String>>,
}

pub type Allowed<'a> = &'a dyn Fn(&str) -> bool;

pub fn keeps_length(moves: Moves) -> bool {
    !moves.contains(Moves::ADD_REMOVE) && !moves.contains(Moves::TWO_LETTERS)
}

pub fn is_step(one: &str, other: &str, moves: Moves) -> bool {
    let (mut short, mut long): (Vec<char>, Vec<char>) =
        (one.chars().collect(), other.chars().collect());
    if short.len() > long.len() {
        std::mem::swap(&mut short, &mut long);
    }
    let differ_in_a_run = |start: usize, end: usize| {
        start + end <= short.len()
            && short[..start] == long[..start]
            && long.ends_with(&short[short.len() - end..])
    };
    if moves.contains(Moves::TWO_LETTERS) && long.len() >= 5 && short != long {
        let same = long.len() - 2;
        if (0..=same).any(|start| differ_in_a_run(start, same - start)) {
            return true;
        }
    }
    if short.len() < long.len() {
        let without = |at: usize| [&long[..at], &long[at + 1..]].concat();
        return moves.contains(Moves::ADD_REMOVE) && (0..long.len()).any(|at| without(at) == short);
    }
    let differences = short.iter().zip(&long).filter(|(a, b)| a != b).count();
    short.sort_unstable();
    long.sort_unstable();
    (moves.contains(Moves::CHANGE) && differences == 1)
        || (moves.contains(Moves::ANAGRAM) && differences > 0 && short == long)
}

impl Model {
    pub fn new(words: impl IntoIterator<Item = impl Into<String>>, moves: Moves) -> Model {
        let mut words: Vec<String> = words.into_iter().map(Into::into).collect();
        words.sort();
        words.dedup();
        let mut model = Model { words, moves, ranks: HashMap::new(), neighbors: HashMap::new() };
        model.neighbors =
            model.words.iter().map(|word| (word.clone(), model.neighbors(word))).collect();
        model
    }

    pub fn with_counts(mut self, counts: &[(String, u64)]) -> Model {
        let mut totals = HashMap::<&str, u64>::new();
        for (word, count) in counts.iter().filter(|(word, _)| self.contains(word)) {
            *totals.entry(word).or_default() += count;
        }
        let rank = |count: u64| 1 + totals.values().filter(|&&other| other > count).count() as u32;
        self.ranks = totals.iter().map(|(word, &count)| (word.to_string(), rank(count))).collect();
        self
    }

    pub fn contains(&self, word: &str) -> bool {
        self.neighbors.contains_key(word)
    }

    pub fn neighbors(&self, word: &str) -> Vec<String> {
        let compared =
            || self.words.iter().filter(|w| is_step(word, w, self.moves)).cloned().collect();
        self.neighbors.get(word).cloned().unwrap_or_else(compared)
    }

    /// The steps to `to` from each listed word that reaches it through allowed words.
    pub fn steps_to(&self, to: &str, allowed: Allowed) -> BTreeMap<&str, usize> {
        let mut queue = VecDeque::from_iter(self.neighbors.get_key_value(to).map(|(to, _)| &**to));
        let mut steps: BTreeMap<&str, usize> = queue.iter().map(|&to| (to, 0)).collect();
        while let Some(word) = queue.pop_front() {
            for next in &self.neighbors[word] {
                if (word == to || allowed(word)) && !steps.contains_key(&**next) {
                    steps.insert(next, steps[word] + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    /// Every shortest ladder, in order, or the reason why there is none.
    pub fn ladders(
        &self,
        from: &str,
        to: &str,
        allowed: Allowed,
    ) -> Result<Vec<Vec<String>>, NoLadder> {
        if from.chars().count() != to.chars().count() && keeps_length(self.moves) {
            return Err(NoLadder::DifferentLengths);
        }
        if !self.contains(to) {
            return Err(NoLadder::TargetNotInIndex);
        }
        let steps = self.steps_to(to, allowed);
        let mut ladders = vec![vec![from.to_owned()]];
        while ladders.first().is_some_and(|ladder| ladder[ladder.len() - 1] != to) {
            let mut longer = Vec::new();
            for ladder in &ladders {
                let mut next = self.neighbors(&ladder[ladder.len() - 1]);
                next.retain(|word| steps.contains_key(&**word) && (word == to || allowed(word)));
                let least = next.iter().map(|word| steps[&**word]).min();
                next.retain(|word| Some(steps[&**word]) == least);
                longer.extend(next.into_iter().map(|word| [&ladder[..], &[word]].concat()));
            }
            ladders = longer;
        }
        if !ladders.is_empty() {
            return Ok(ladders);
        }
        let unfiltered = self.steps_to(to, &|_| true);
        if self.neighbors(from).iter().any(|word| unfiltered.contains_key(&**word)) {
            Err(NoLadder::BlockedByFilter)
        } else {
            Err(NoLadder::NotConnected)
        }
    }

    /// The first shortest ladder as a line, which is empty if there is none.
    pub fn line(&self, from: &str, to: &str) -> String {
        self.ladders(from, to, &|_| true).map(|all| all[0].join(" ")).unwrap_or_default()
    }

    /// Each edge once, sorted.
    pub fn edges(&self) -> Vec<(&str, &str)> {
        let arcs =
            self.words.iter().flat_map(|w| self.neighbors[w].iter().map(move |n| (&**w, &**n)));
        arcs.filter(|(word, other)| word < other).collect()
    }
}
