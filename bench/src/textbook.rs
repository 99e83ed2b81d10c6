//! The five textbook solutions. Each keeps its memory between queries, hashes with FxHash, and
//! has whatever its method allows built beforehand, off the clock. The best known of them is also
//! here as it is usually written.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};

use rustc_hash::FxHashMap;

use crate::contender::Contender;
use crate::dictionary::{Dictionary, WILDCARD};

const START: u32 = u32::MAX;

pub fn all(dictionary: &Dictionary) -> Vec<Contender<'_>> {
    vec![
        bidirectional(dictionary, |_| true),
        neighbor_map(dictionary),
        wildcards(dictionary),
        every_letter(dictionary),
        every_letter_untuned(dictionary),
        every_pair(dictionary),
    ]
}

/// Which words one side of a search has reached, and from where.
struct Tree {
    /// For each word, the query that last reached it, and its parent then.
    reached: Vec<(u32, u32)>,
    query: u32,
    queue: Vec<u32>,
}

impl Tree {
    fn new(dictionary: &Dictionary) -> Tree {
        Tree { reached: vec![(0, 0); dictionary.words.len()], query: 0, queue: Vec::new() }
    }

    fn restart(&mut self, root: Option<u32>) {
        self.query += 1;
        self.queue.clear();
        root.into_iter().for_each(|root| self.reach(root, START));
    }

    #[inline]
    fn has(&self, word: u32) -> bool {
        self.reached[word as usize].0 == self.query
    }

    #[inline]
    fn reach(&mut self, word: u32, parent: u32) {
        if !self.has(word) {
            self.reached[word as usize] = (self.query, parent);
            self.queue.push(word);
        }
    }

    /// From `word` back to the root.
    fn path(&self, word: u32) -> impl Iterator<Item = u32> {
        let parent = |&word: &u32| Some(self.reached[word as usize].1).filter(|&up| up != START);
        std::iter::successors(Some(word), parent)
    }
}

/// A breadth-first search in which `expand` works out a word's neighbours from its letters. Its
/// last argument is whether the word is the start.
fn by_letters<'a>(
    name: &'static str,
    starts_outside: bool,
    dictionary: &'a Dictionary,
    mut expand: impl FnMut(&mut [u8], &mut dyn FnMut(u32), bool) + 'a,
) -> Contender<'a> {
    let (mut tree, mut letters) = (Tree::new(dictionary), Vec::new());
    Contender::with_ladder(name, starts_outside, dictionary, move |from, to, ladder| {
        let (start, target) = (dictionary.numbers.get(from).copied(), dictionary.numbers[to]);
        tree.restart(start);
        letters.clear();
        letters.extend(from.chars().map(|letter| dictionary.alphabet[&letter]));
        let mut expanded = tree.queue.len();
        expand(&mut letters, &mut |next| tree.reach(next, START), true);
        while !tree.has(target) {
            let Some(&word) = tree.queue.get(expanded) else { return };
            letters.copy_from_slice(dictionary.coded[word as usize]);
            expand(&mut letters, &mut |next| tree.reach(next, word), false);
            expanded += 1;
        }
        ladder.extend(tree.path(target).map(|word| dictionary.words[word as usize]));
    })
}

fn every_pair(dictionary: &Dictionary) -> Contender<'_> {
    let mut by_length = FxHashMap::<usize, Vec<(&[u8], u32)>>::default();
    for (&word, number) in dictionary.coded.iter().zip(0..) {
        by_length.entry(word.len()).or_default().push((word, number));
    }
    let mut unreached = Vec::new();
    by_letters("BFS comparing every pair", true, dictionary, move |word, reach, is_start| {
        if is_start {
            unreached.clone_from(&by_length[&word.len()]);
        }
        unreached.retain(|&(other, number)| {
            let is_step = word.iter().zip(other).filter(|(a, b)| a != b).take(2).count() == 1;
            if is_step {
                reach(number);
            }
            !is_step
        });
    })
}

fn every_letter(dictionary: &Dictionary) -> Contender<'_> {
    // A hash set for each length is smaller, and needs only the letters used at that length.
    let mut by_length = FxHashMap::<usize, (FxHashMap<&[u8], u32>, Vec<u8>)>::default();
    for (&word, number) in dictionary.coded.iter().zip(0..) {
        let (words, alphabet) = by_length.entry(word.len()).or_default();
        words.insert(word, number);
        for letter in word {
            if !alphabet.contains(letter) {
                alphabet.push(*letter);
            }
        }
    }
    by_letters("BFS trying every letter, tuned", true, dictionary, move |word, reach, _| {
        let (words, alphabet) = &by_length[&word.len()];
        // Each position has its own copy, and all are changed before any is hashed. Hashing a
        // word just after storing one byte of it would stall the processor.
        let len = word.len();
        let mut copies = [0; 1024];
        let mut heap = Vec::new();
        let copies = copies.get_mut(..len * len).unwrap_or_else(|| {
            heap.resize(len * len, 0);
            &mut heap
        });
        copies.chunks_exact_mut(len).for_each(|copy| copy.copy_from_slice(word));
        for &letter in alphabet {
            copies.iter_mut().step_by(len + 1).for_each(|changed| *changed = letter);
            for (copy, &original) in copies.chunks_exact(len).zip(&*word) {
                if letter != original {
                    words.get(copy).into_iter().for_each(|&next| reach(next));
                }
            }
        }
    })
}

/// The same method as it is usually written, on the standard library's `HashSet` of the words.
/// It still allocates nothing for a candidate, and tries only letters that the list uses.
fn every_letter_untuned(dictionary: &Dictionary) -> Contender<'_> {
    let words: HashSet<&[u8]> = dictionary.coded.iter().copied().collect();
    // A rare letter, such as the é of an English list, is tried only at lengths that have it.
    let alphabets: HashSet<(usize, u8)> =
        words.iter().flat_map(|word| word.iter().map(|&letter| (word.len(), letter))).collect();
    let spellings: HashMap<_, _> =
        dictionary.coded.iter().copied().zip(&dictionary.words).collect();
    let (mut parents, mut queue) = (HashMap::new(), VecDeque::new());
    Contender::with_ladder(
        "BFS trying every letter, std HashSet",
        true,
        dictionary,
        move |from, to, ladder| {
            let code =
                |word: &str| word.chars().map(|c| dictionary.alphabet[&c]).collect::<Vec<u8>>();
            let (mut word, target) = (code(from), code(to));
            let alphabet: Vec<u8> = (1..=dictionary.alphabet.len() as u8)
                .filter(|&c| alphabets.contains(&(word.len(), c)))
                .collect();
            let mut parent = None;
            parents.clear();
            queue.clear();
            while !parents.contains_key(&*target) {
                for at in 0..word.len() {
                    let original = word[at];
                    for &letter in alphabet.iter().filter(|&&letter| letter != original) {
                        word[at] = letter;
                        if let Some(&next) = words.get(&*word)
                            && let Entry::Vacant(entry) = parents.entry(next)
                        {
                            entry.insert(parent);
                            queue.push_back(next);
                        }
                    }
                    word[at] = original;
                }
                let Some(next) = queue.pop_front() else { return };
                word.copy_from_slice(next);
                parent = Some(next);
            }
            let path = std::iter::successors(Some(&*target), |word| parents[word]);
            ladder.extend(path.map(|word| *spellings[word]));
        },
    )
}

/// Only patterns that several words fit are kept, which is faster but no use to an outside start.
fn wildcards(dictionary: &Dictionary) -> Contender<'_> {
    by_letters("BFS over wildcard buckets", false, dictionary, move |word, reach, _| {
        for at in 0..word.len() {
            let original = std::mem::replace(&mut word[at], WILDCARD);
            dictionary.buckets.get(&*word).into_iter().flatten().for_each(|&next| reach(next));
            word[at] = original;
        }
    })
}

fn neighbor_map(dictionary: &Dictionary) -> Contender<'_> {
    let mut tree = Tree::new(dictionary);
    Contender::with_ladder(
        "level BFS over a neighbour map",
        false,
        dictionary,
        move |from, to, ladder| {
            let target = dictionary.numbers[to];
            tree.restart(Some(dictionary.numbers[from]));
            let mut level = 0..1;
            while !tree.has(target) {
                if level.is_empty() {
                    return;
                }
                for position in level.clone() {
                    let word = tree.queue[position];
                    dictionary.neighbors(word).iter().for_each(|&next| tree.reach(next, word));
                }
                level = level.end..tree.queue.len();
            }
            ladder.extend(tree.path(target).map(|word| dictionary.words[word as usize]));
            ladder.pop();
        },
    )
}

pub fn bidirectional<'a>(
    dictionary: &'a Dictionary,
    admits: impl Fn(u32) -> bool + 'a,
) -> Contender<'a> {
    let mut trees = [Tree::new(dictionary), Tree::new(dictionary)];
    Contender::with_ladder(
        "bidirectional BFS over adjacency",
        false,
        dictionary,
        move |from, to, ladder| {
            trees[0].restart(Some(dictionary.numbers[from]));
            trees[1].restart(Some(dictionary.numbers[to]));
            let mut levels = [0..1, 0..1];
            let meeting = 'search: loop {
                let side = usize::from(levels[1].len() < levels[0].len());
                let [near, far] = trees.get_disjoint_mut([side, 1 - side]).expect("two sides");
                if levels[side].is_empty() {
                    return;
                }
                for position in levels[side].clone() {
                    let word = near.queue[position];
                    for &next in dictionary.neighbors(word) {
                        if !near.has(next) && admits(next) {
                            near.reach(next, word);
                            if far.has(next) {
                                break 'search next;
                            }
                        }
                    }
                }
                levels[side] = levels[side].end..near.queue.len();
            };
            ladder.extend(trees[1].path(meeting).map(|word| dictionary.words[word as usize]));
            ladder.reverse();
            ladder
                .extend(trees[0].path(meeting).skip(1).map(|word| dictionary.words[word as usize]));
            ladder.pop();
        },
    )
}
