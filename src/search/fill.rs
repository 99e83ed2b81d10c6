//! Ladders that fit a pattern, such as `cold,c?r?,*,w???,warm`.
//!
//! One pass from the last rung to the first marks each word with the rungs at which it could stand
//! and still lead to the end. A depth-first walk over those marks then meets no dead end but a
//! repeated word. Avoiding repeats is a hard problem in general, so the walk's work is limited.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::resolved_filter::{ResolvedFilter, Role};
use super::rung::Rung;
use crate::format::places::ISOLATED;
use crate::format::word_map::WordMap;
use crate::format::{Node, Place, Reader};
use crate::words::normal_form::fits_a_ladder;
use crate::{Damage, Error, Index, Limit, Result, Searcher};

/// A set of rungs, as a bit mask.
type Rungs = u32;
pub(crate) const MAX_RUNGS: usize = Rungs::BITS as usize;

/// The most words that the walk may try between one ladder and the next.
const MAX_TRIES: usize = 20_000_000;

/// A rung that must be a listed word.
struct Slot {
    rung: Rung,
    /// The only words that may fill it, with their spellings: the given word, or the neighbours of
    /// an unlisted end.
    only: Option<Vec<(String, Place)>>,
}

/// The iterator of [`Searcher::fill`].
pub struct Fillings {
    index: Index,
    filter: ResolvedFilter,
    /// The first and the last word, where they are not listed.
    outside: [Option<String>; 2],
    slots: Vec<Slot>,
    /// Ladders that were found without a walk, in reverse order.
    ready: Vec<Vec<String>>,
    /// The components and nodes that may fill the first slot, in reverse order.
    starts: Vec<(u32, Node)>,
    /// By component and node, the slots from which the node leads to the end.
    marks: HashMap<u32, Vec<Rungs>>,
    /// The walk so far, in the component with that number.
    component: u32,
    path: Vec<Node>,
    /// The tries left for all the remaining ladders together. With `None`, each gets [`MAX_TRIES`].
    shared_tries: Option<usize>,
    /// Nodes still to be tried, each with its slot. The next in order is on top.
    pending: Vec<(Node, usize)>,
}

impl Searcher {
    /// Every legal ladder that fits `rungs` and repeats no word, in order. They need not be shortest.
    ///
    /// There are 2 to 32 rungs. Each is a word, a pattern in which `?` is one letter, or `*` for any
    /// word. The filter applies to the open ones, which no accept-only word fills. The first and
    /// the last need not be listed. A search that takes too much work ends with an error.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let searcher = word_ladder::Index::english().searcher();
    /// let first = searcher.fill(["cold", "c?r?", "*", "w???", "warm"])?.next().transpose()?;
    /// assert_eq!(first.unwrap(), ["cold", "cord", "card", "ward", "warm"]);
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few or too many rungs, or one is no pattern.
    pub fn fill(&self, rungs: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Fillings> {
        let parsed = rungs
            .into_iter()
            .take(MAX_RUNGS + 1)
            .map(|rung| Rung::parse(rung.as_ref(), self.index.lettering()));
        let rungs: Vec<Rung> = parsed.collect::<Result<_>>()?;
        if !(2..=MAX_RUNGS).contains(&rungs.len()) {
            return Err(Error::bad_option("a ladder to fill has 2 to 32 rungs"));
        }
        let mut fillings = Fillings {
            index: self.index.clone(),
            filter: self.filter.clone(),
            outside: [None, None],
            slots: Vec::new(),
            ready: Vec::new(),
            starts: Vec::new(),
            marks: HashMap::new(),
            component: ISOLATED,
            path: Vec::new(),
            shared_tries: None,
            pending: Vec::new(),
        };
        self.index.read(|file| {
            fillings.find_slots(file, rungs)?;
            if fillings.repeats_a_given_word() { Ok(()) } else { fillings.find_starts(file) }
        })?;
        Ok(fillings)
    }
}

impl Fillings {
    /// Limits the work of the whole iteration, where otherwise the limit is for each ladder.
    #[cfg(feature = "requests")]
    pub(crate) fn with_one_budget(self) -> Fillings {
        Fillings { shared_tries: Some(MAX_TRIES), ..self }
    }

    /// Whether two rungs name the same listed word. The walk would find that out only by trying
    /// every way between them.
    fn repeats_a_given_word(&self) -> bool {
        let given = self.slots.iter().filter(|slot| matches!(slot.rung, Rung::Word(_)));
        let mut seen = HashSet::new();
        !given
            .flat_map(|slot| slot.only.iter().flatten())
            .all(|(_, place)| seen.insert(place.ordinal))
    }

    fn find_slots(&mut self, file: Reader, rungs: Vec<Rung>) -> Result<(), Damage> {
        let (words, last) = (WordMap::new(file)?, rungs.len() - 1);
        for (position, rung) in rungs.into_iter().enumerate() {
            let Rung::Word(word) = &rung else {
                self.slots.push(Slot { rung, only: None });
                continue;
            };
            let only = match words.find(word)? {
                Some(place) => vec![(file.spelling(word, place)?.to_owned(), place)],
                None if position == 0 || position == last => {
                    self.outside[usize::from(position == last)] = Some(word.clone());
                    continue;
                }
                None => Vec::new(),
            };
            self.slots.push(Slot { rung, only: Some(only) });
        }
        for (end, slot) in self.outside.iter().zip([0, self.slots.len().saturating_sub(1)]) {
            if let (Some(end), Some(Slot { only, .. })) = (end, self.slots.get_mut(slot)) {
                let mut neighbors = words.list_neighbors(end, file.outline.moves)?;
                neighbors
                    .retain(|neighbor| only.as_ref().is_none_or(|only| only.contains(neighbor)));
                *only = Some(neighbors);
            }
        }
        Ok(())
    }

    fn find_starts(&mut self, file: Reader) -> Result<(), Damage> {
        let lettering = &file.outline.lettering;
        if let [Some(from), Some(to)] = &self.outside {
            let (first, last) = (lettering.letters(from), lettering.letters(to));
            if !fits_a_ladder(from) || !fits_a_ladder(to) || first == last {
                return Ok(());
            }
            if self.slots.is_empty() {
                if file.outline.moves.join(&first, &last) {
                    self.ready.push(self.with_ends([]));
                }
                return Ok(());
            }
        }
        let narrowest = self.slots.iter().filter_map(|slot| slot.only.clone()).min_by_key(Vec::len);
        match narrowest {
            Some(words) if self.slots.len() == 1 => self.fill_only_slot(file, &words),
            Some(words) => self.start_in_components_of(file, &words),
            None => self.start_anywhere(file),
        }
    }

    /// With one slot there is no walk, which matters because its word may be isolated.
    fn fill_only_slot(&mut self, file: Reader, words: &[(String, Place)]) -> Result<(), Damage> {
        let rung = &self.slots[0].rung;
        for (word, place) in words.iter().rev() {
            let fits = matches!(rung, Rung::Word(_))
                || (rung.takes(&file.outline.lettering.key(word))
                    && self.filter.admits(file, *place, Role::Proposed)?);
            if fits {
                self.ready.push(self.with_ends([&**word]));
            }
        }
        Ok(())
    }

    /// Every ladder passes through one of `words`, so only their components need be searched.
    fn start_in_components_of(
        &mut self,
        file: Reader,
        words: &[(String, Place)],
    ) -> Result<(), Damage> {
        let numbers = BTreeSet::from_iter(words.iter().map(|(_, place)| place.component));
        let (word_map, mut starts) = (WordMap::new(file)?, Vec::new());
        for number in numbers.into_iter().filter(|&number| number != ISOLATED) {
            let (component, marks) = (file.component(number)?, self.mark(file, number)?);
            for node in component.nodes().filter(|&node| marks[node as usize] & 1 == 1) {
                let ordinal = word_map.find(component.word(node))?.map(|place| place.ordinal);
                starts.push((ordinal, number, node));
            }
            self.marks.insert(number, marks);
        }
        starts.sort_unstable();
        self.starts.extend(starts.into_iter().rev().map(|(_, number, node)| (number, node)));
        Ok(())
    }

    /// No rung is a given word, so any word that fits the first may start a ladder.
    fn start_anywhere(&mut self, file: Reader) -> Result<(), Damage> {
        WordMap::new(file)?.for_each_key(|key, place| {
            if place.component != ISOLATED && self.slots[0].rung.takes(key) {
                self.starts.push((place.component, place.node));
            }
            Ok::<(), Damage>(())
        })?;
        self.starts.reverse();
        Ok(())
    }

    /// For each node of a component, the slots from which it leads to the end, if repeated words
    /// were allowed.
    fn mark(&self, file: Reader, number: u32) -> Result<Vec<Rungs>, Damage> {
        let component = file.component(number)?;
        let filter = self.filter.for_component(file, number, Role::Proposed)?;
        let nodes_of = |slot: &Slot| {
            let here = slot.only.iter().flatten().filter(|(_, place)| place.component == number);
            Vec::from_iter(here.map(|(_, place)| place.node))
        };
        let given: Vec<Node> = self
            .slots
            .iter()
            .filter(|slot| matches!(slot.rung, Rung::Word(_)))
            .flat_map(nodes_of)
            .collect();

        let mut marks = vec![0; component.len()];
        let mut candidates =
            Vec::from_iter(component.nodes().filter(|_| component.len() >= self.slots.len()));
        for (position, slot) in self.slots.iter().enumerate().rev() {
            let only = nodes_of(slot);
            candidates.retain(|&node| {
                let can_fill = || {
                    !given.contains(&node)
                        && filter.is_none_or(|filter| filter.admits(&component, node))
                        && slot.rung.takes(&file.outline.lettering.key(component.word(node)))
                };
                (slot.only.is_none() || only.contains(&node))
                    && (matches!(slot.rung, Rung::Word(_)) || can_fill())
            });
            candidates.iter().for_each(|&node| marks[node as usize] |= 1 << position);
            let mut is_listed = vec![false; component.len()];
            let before = candidates.iter().flat_map(|&node| component.neighbors(node));
            candidates = before
                .filter(|&node| !std::mem::replace(&mut is_listed[node as usize], true))
                .collect();
        }
        Ok(marks)
    }

    fn with_ends<'a>(&'a self, listed: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let [from, to] = self.outside.each_ref().map(Option::as_deref);
        from.into_iter().chain(listed).chain(to).map(String::from).collect()
    }

    /// Walks on to the next ladder, using up `tries`.
    fn walk(&mut self, file: Reader, tries: &mut usize) -> Result<Option<Vec<String>>, Damage> {
        loop {
            if self.pending.is_empty() {
                let Some((number, node)) = self.starts.pop() else { return Ok(None) };
                if !self.marks.contains_key(&number) {
                    self.marks.insert(number, self.mark(file, number)?);
                }
                self.component = number;
                let is_marked =
                    self.marks[&number].get(node as usize).is_some_and(|rungs| rungs & 1 == 1);
                if is_marked {
                    self.pending.push((node, 0));
                }
            }
            let (component, marks) =
                (file.component(self.component)?, &self.marks[&self.component]);
            while let Some((node, slot)) = self.pending.pop() {
                self.path.truncate(slot);
                self.path.push(node);
                if self.path.len() == self.slots.len() {
                    return Ok(Some(
                        self.with_ends(self.path.iter().map(|&node| component.word(node))),
                    ));
                }
                *tries = tries.saturating_sub(1 + component.neighbors(node).len());
                if *tries == 0 {
                    return Ok(None);
                }
                let first_new = self.pending.len();
                let can_follow = |&next: &Node| {
                    marks[next as usize] >> (slot + 1) & 1 == 1 && !self.path.contains(&next)
                };
                self.pending.extend(
                    component.neighbors(node).filter(can_follow).map(|next| (next, slot + 1)),
                );
                self.pending[first_new..].reverse();
            }
        }
    }
}

impl Iterator for Fillings {
    type Item = Result<Vec<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(ladder) = self.ready.pop() {
            return Some(Ok(ladder));
        }
        let (index, mut tries) = (self.index.clone(), self.shared_tries.unwrap_or(MAX_TRIES));
        let found = index.read(|file| self.walk(file, &mut tries)).transpose();
        self.shared_tries = self.shared_tries.and(Some(tries));
        let found = found.or((tries == 0).then_some(Err(Limit::Filling.into())));
        if matches!(found, Some(Err(_))) {
            self.shared_tries = None;
            self.starts.clear();
            self.pending.clear();
        }
        found
    }
}

impl std::fmt::Debug for Fillings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Fillings").field("index", &self.index).finish_non_exhaustive()
    }
}
