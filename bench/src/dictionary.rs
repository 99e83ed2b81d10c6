//! A word list and its graph, worked out here so that answers are checked without the library.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use word_ladder::Moves;

use crate::words::sorted_words;

/// Letters are coded as bytes from 1, so that no contender pays for UTF-8. This one is `*`.
pub const WILDCARD: u8 = 0;

/// Words are numbered by component, so a search in any contender stays in one dense range.
pub struct Dictionary {
    pub words: Vec<&'static str>,
    pub numbers: FxHashMap<&'static str, u32>,
    pub coded: Vec<&'static [u8]>,
    pub alphabet: FxHashMap<char, u8>,
    /// The words that fit each pattern such as `h*t`, for the patterns that several fit.
    pub buckets: FxHashMap<Box<[u8]>, Vec<u32>>,
    /// The first word of each component, and then the number of words.
    pub component_starts: Vec<u32>,
    arc_starts: Vec<u32>,
    arcs: Vec<u32>,
}

/// A query with its right answer, which is empty if there is no ladder.
pub struct Pair {
    pub from: String,
    pub to: String,
    pub ladder: String,
}

impl Dictionary {
    /// A step changes a letter, or is `add-remove` or `two-letters` if `moves` has those.
    pub fn read(path: &Path, moves: Moves) -> Result<Dictionary> {
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let mut spare = String::new();
        let words = sorted_words(&text, &mut spare);
        let mut alphabet = FxHashMap::default();
        for letter in words.iter().flat_map(|word| word.chars()) {
            let code = u8::try_from(alphabet.len() + 1).context("over 254 different letters")?;
            alphabet.entry(letter).or_insert(code);
        }
        let code = |word: &str| word.chars().map(|letter| alphabet[&letter]).collect::<Vec<u8>>();
        let mut buckets = find_buckets(&words.iter().map(|word| code(word)).collect::<Vec<_>>());
        let mut neighbors = vec![Vec::new(); words.len()];
        for bucket in buckets.values() {
            for &word in bucket {
                neighbors[word as usize].extend(bucket.iter().filter(|&&other| other != word));
            }
        }
        if moves.contains(Moves::ADD_REMOVE) {
            join_by_removal(&words, &mut neighbors);
        }
        if moves.contains(Moves::TWO_LETTERS) {
            join_round_gaps(&words, &mut neighbors);
        }

        let (order, component_starts) = order_by_component(&neighbors);
        let mut renumbered = vec![0; words.len()];
        (0..).zip(&order).for_each(|(new, &old)| renumbered[old as usize] = new);
        buckets.values_mut().flatten().for_each(|word| *word = renumbered[*word as usize]);
        let (mut arc_starts, mut arcs) = (vec![0], Vec::new());
        for &old in &order {
            neighbors[old as usize].sort_unstable();
            arcs.extend(neighbors[old as usize].iter().map(|&other| renumbered[other as usize]));
            arc_starts.push(arcs.len() as u32);
        }

        // Leaked, so that every contender can borrow them, and laid out in the new order.
        let ordered = || order.iter().map(|&old| words[old as usize]);
        let mut text = &*String::from_iter(ordered()).leak();
        let mut codes = &*code(text).leak();
        let (mut words, mut coded) = (Vec::new(), Vec::new());
        for word in ordered() {
            words.push(&text[..word.len()]);
            text = &text[word.len()..];
            coded.extend(codes.split_off(..word.chars().count()));
        }
        let numbers = words.iter().copied().zip(0..).collect();
        Ok(Self { words, numbers, coded, alphabet, buckets, component_starts, arc_starts, arcs })
    }

    #[inline]
    pub fn neighbors(&self, word: u32) -> &[u32] {
        &self.arcs
            [self.arc_starts[word as usize] as usize..self.arc_starts[word as usize + 1] as usize]
    }

    pub fn edges(&self) -> usize {
        self.arcs.len() / 2
    }

    pub fn component(&self, word: u32) -> std::ops::Range<u32> {
        let next = self.component_starts.partition_point(|&start| start <= word);
        self.component_starts[next - 1]..self.component_starts[next]
    }

    /// Draws ordered pairs of distinct words, uniformly from all that are connected.
    pub fn draw_connected(&self, seed: u64, count: usize) -> Result<Vec<(u32, u32)>> {
        let sizes = self.component_starts.windows(2).map(|ends| u64::from(ends[1] - ends[0]));
        let mut total = 0;
        let running: Vec<u64> = (sizes.map(|size| size * (size - 1)))
            .map(|pairs| {
                total += pairs;
                total
            })
            .collect();
        ensure!(total > 0, "no two words are connected");
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut draw = || {
            let pick = random.next_u64() % total;
            let words =
                self.component(self.component_starts[running.partition_point(|&r| r <= pick)]);
            let size = words.end - words.start;
            let (from, apart) = (random.next_u32() % size, 1 + random.next_u32() % (size - 1));
            (words.start + from, words.start + (from + apart) % size)
        };
        Ok((0..count).map(|_| draw()).collect())
    }

    /// Enough pairs that their table rows do not all stay in the cache, as time allows.
    pub fn connected_pairs(&self) -> Result<Vec<Pair>> {
        let count = if self.words.len() < 100_000 { 50_000 } else { 5_000 };
        let solve = |(from, to): (u32, u32)| self.solve(self.words[from as usize], &[from], to);
        Ok(self.draw_connected(1, count)?.into_par_iter().map(solve).collect())
    }

    /// Connected pairs that pass a filter, with their ladders under it. Some have none.
    pub fn filtered_pairs(&self, admits: fn(u32) -> bool) -> Result<Vec<Pair>> {
        let pairs = self
            .draw_connected(4, 2_500)?
            .into_par_iter()
            .filter(|&(from, to)| admits(from) && admits(to));
        Ok(pairs
            .map(|(from, to)| self.solve_through(self.words[from as usize], &[from], to, admits))
            .collect())
    }

    /// Listed words of one length that no ladder joins.
    pub fn unconnected_pairs(&self) -> Vec<Pair> {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        let mut draw = || (random.next_u64() % self.words.len() as u64) as u32;
        let apart = |&(from, to): &(u32, u32)| {
            self.coded[from as usize].len() == self.coded[to as usize].len()
                && !self.component(from).contains(&to)
        };
        let pairs = (0..1_000_000).map(|_| (draw(), draw())).filter(apart).take(5_000);
        pairs.map(|(from, to)| self.solve(self.words[from as usize], &[], to)).collect()
    }

    /// Connected pairs with one letter of the start changed, so that it is not listed.
    pub fn outside_pairs(&self) -> Result<Vec<Pair>> {
        let mut letters: Vec<char> = self.alphabet.keys().copied().collect();
        letters.sort_unstable();
        let changed = |word: &str, at: usize, new: char| -> String {
            word.chars().enumerate().map(|(i, old)| if i == at { new } else { old }).collect()
        };
        let solve = |(n, (from, to)): (usize, (u32, u32))| {
            let len = self.coded[from as usize].len();
            let start =
                changed(self.words[from as usize], n % len, letters[n / len % letters.len()]);
            let variants = (0..len).flat_map(|at| letters.iter().map(move |&new| (at, new)));
            let entries: Vec<u32> = variants
                .filter_map(|(at, new)| self.numbers.get(&*changed(&start, at, new)).copied())
                .collect();
            (!self.numbers.contains_key(&*start)).then(|| self.solve(&start, &entries, to))
        };
        Ok(self.draw_connected(3, 2_000)?.into_par_iter().enumerate().filter_map(solve).collect())
    }

    /// The first shortest ladder through one of `entries`, by a plain search from the target.
    fn solve(&self, from: &str, entries: &[u32], to: u32) -> Pair {
        self.solve_through(from, entries, to, |_| true)
    }

    fn solve_through(
        &self,
        from: &str,
        entries: &[u32],
        to: u32,
        admits: impl Fn(u32) -> bool,
    ) -> Pair {
        let words = self.component(to);
        let mut distances = vec![u32::MAX; words.len()];
        distances[(to - words.start) as usize] = 0;
        let mut queue = std::collections::VecDeque::from([to]);
        while let Some(word) = queue.pop_front().filter(|_| !entries.is_empty()) {
            for &next in self.neighbors(word) {
                if distances[(next - words.start) as usize] == u32::MAX && admits(next) {
                    distances[(next - words.start) as usize] =
                        distances[(word - words.start) as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        let nearest = |choices: &[u32]| {
            let choices = choices.iter().copied().filter(|word| {
                words.contains(word) && distances[(word - words.start) as usize] != u32::MAX
            });
            choices.min_by_key(|&word| {
                (distances[(word - words.start) as usize], self.words[word as usize])
            })
        };
        let path = std::iter::successors(nearest(entries), |&word| {
            nearest(self.neighbors(word)).filter(|_| word != to)
        });
        let mut ladder: Vec<&str> = path.map(|word| self.words[word as usize]).collect();
        if ladder.first().is_some_and(|&first| first != from) {
            ladder.insert(0, from);
        }
        Pair { from: from.into(), to: self.words[to as usize].into(), ladder: ladder.join(" ") }
    }
}

fn find_buckets(coded: &[Vec<u8>]) -> FxHashMap<Box<[u8]>, Vec<u32>> {
    let longest = coded.iter().map(Vec::len).max().unwrap_or(0);
    let at_position = |at: usize| {
        let parts = |word: &u32| {
            let word = &coded[*word as usize];
            (&word[..at], &word[at + 1..])
        };
        let mut words: Vec<u32> =
            (0..coded.len() as u32).filter(|&w| coded[w as usize].len() > at).collect();
        words.sort_by_key(parts);
        let buckets =
            words.chunk_by(|one, other| parts(one) == parts(other)).filter(|b| b.len() > 1);
        let pattern = |(before, after)| [before, &[WILDCARD][..], after].concat().into();
        buckets.map(|bucket| (pattern(parts(&bucket[0])), bucket.to_vec())).collect::<Vec<_>>()
    };
    (0..longest).into_par_iter().flat_map_iter(at_position).collect()
}

/// Joins each of the sorted `words` to those that it becomes without one of its letters.
fn join_by_removal(words: &[&str], neighbors: &mut [Vec<u32>]) {
    for (long, word) in words.iter().enumerate() {
        for (at, letter) in word.char_indices() {
            let shorter = [&word[..at], &word[at + letter.len_utf8()..]].concat();
            if let Ok(short) = words.binary_search(&&*shorter)
                && !neighbors[long].contains(&(short as u32))
            {
                neighbors[long].push(short as u32);
                neighbors[short].push(long as u32);
            }
        }
    }
}

/// Joins the words that are the same round a gap of up to two letters, if one has at least five.
fn join_round_gaps(words: &[&str], neighbors: &mut [Vec<u32>]) {
    let mut buckets = FxHashMap::<_, Vec<u32>>::default();
    for (number, word) in (0..).zip(words) {
        let cuts = Vec::from_iter(word.char_indices().map(|(at, _)| at).chain([word.len()]));
        for (position, &start) in cuts.iter().enumerate() {
            for &end in cuts[position..].iter().take(3) {
                buckets.entry((&word[..start], &word[end..])).or_default().push(number);
            }
        }
    }
    let is_long = |word: u32| words[word as usize].chars().count() >= 5;
    for bucket in buckets.values() {
        for &word in bucket {
            let others =
                bucket.iter().filter(|&&other| other != word && (is_long(word) || is_long(other)));
            neighbors[word as usize].extend(others);
        }
    }
    for list in neighbors {
        list.sort_unstable();
        list.dedup();
    }
}

/// The words component by component, and where each component starts.
fn order_by_component(neighbors: &[Vec<u32>]) -> (Vec<u32>, Vec<u32>) {
    let (mut order, mut starts) = (Vec::new(), vec![0]);
    let mut seen = vec![false; neighbors.len()];
    for seed in 0..neighbors.len() as u32 {
        let (start, mut pending) = (order.len(), vec![seed]);
        while let Some(word) = pending.pop() {
            if !std::mem::replace(&mut seen[word as usize], true) {
                order.push(word);
                pending.extend(&neighbors[word as usize]);
            }
        }
        if order.len() > start {
            order[start..].sort_unstable();
            starts.push(order.len() as u32);
        }
    }
    (order, starts)
}
