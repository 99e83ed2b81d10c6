//! Seeded puzzles.
//!
//! **The sequence is a promise.** The same words, options and seed give the same puzzles in every
//! release, so the way of drawing them must not change. It depends on word order alone:
//!
//! 1. The possible ends are the words that have a neighbour, have the right number of letters and
//!    pass the filter. They are shuffled once, by Fisher and Yates's method.
//! 2. A pass takes them in that order. Each draws a random position among its partners, which
//!    are in word order, and takes the first from there, going round, that makes a new puzzle.
//! 3. No word may end more puzzles than the pass allows: 1 in the first, then 2, 3, 4, 6, 9 and so
//!    on by halves. A word therefore recurs only when the others have had their turn.
//! 4. A word with no new puzzle left drops out, and the sequence ends when all have.

mod partners;

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::format::places::ISOLATED;
use crate::format::{Node, Place};
use crate::search::filter::ResolvedFilter;
use crate::words::word_map::WordMap;
use crate::{Count, Damage, Error, Filter, Index, Progress, Result, Searcher};
use partners::Partners;

/// What kind of puzzles to draw. Start from [`PuzzleOptions::new`] and set the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The fewest steps between the ends, over the whole index. At least 1.
    pub steps: usize,
    /// Chooses the sequence.
    pub seed: u64,
    /// The number of letters in both ends. By default, any.
    pub letters: RangeInclusive<usize>,
    /// Whether the whole index must have exactly one shortest ladder.
    pub unique: bool,
    /// What both ends, and at least one shortest ladder, must pass.
    pub filter: Filter,
    /// Pairs of ends to leave out, in either direction. The rest of the sequence is unchanged.
    pub skip: Vec<(String, String)>,
}

/// The defaults of every front end. They are part of games' calendars, so they never change.
impl Default for PuzzleOptions {
    /// Five steps, and seed 1.
    fn default() -> Self {
        PuzzleOptions::new(5, 1)
    }
}

impl PuzzleOptions {
    /// Any puzzles of that many steps.
    pub fn new(steps: usize, seed: u64) -> Self {
        PuzzleOptions {
            steps,
            seed,
            letters: 1..=usize::MAX,
            unique: false,
            filter: Filter::new(),
            skip: Vec::new(),
        }
    }
}

/// A puzzle. It serializes as the object that `puzzles --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The start.
    pub from: String,
    /// The target.
    pub to: String,
    /// Par: the fewest steps over the whole index.
    pub steps: usize,
    /// The first shortest ladder that passes the filter.
    pub ladder: Vec<String>,
    /// The number of shortest ladders over the whole index.
    pub count: Count,
    /// The greatest rank on `ladder`, ends included, unless one of its words has none.
    pub rarest_rank: Option<u32>,
    /// The steps beyond the number of letters that differ, and never less than 0.
    pub detour: usize,
}

/// The iterator of [`Index::puzzles`]. It ends when every such puzzle has been given.
pub struct Puzzles {
    partners: Partners,
    random: ChaCha8Rng,
    /// This pass's starts. The first `taken` have had their turn.
    starts: Vec<Place>,
    taken: usize,
    next_pass: Vec<Place>,
    /// How many puzzles a word may end by the close of this pass.
    allowance: usize,
    uses: HashMap<(u32, Node), usize>,
    drawn: HashSet<Ends>,
    skip: HashSet<Ends>,
    filtered: Searcher,
    unfiltered: Searcher,
}

/// A component and two of its nodes, the lesser first.
type Ends = (u32, Node, Node);

fn ends(start: Place, target: Node) -> Ends {
    (start.component, start.node.min(target), start.node.max(target))
}

impl Index {
    /// Every puzzle of a kind, each once, in an order that depends only on the words, the
    /// options and the seed. That order is the same on every platform and in every release.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// use word_ladder::{Index, PuzzleOptions};
    ///
    /// let mut options = PuzzleOptions::new(5, 2027);
    /// options.letters = 4..=4;
    /// for puzzle in Index::english().puzzles(&options)?.take(7) {
    ///     assert_eq!(puzzle?.ladder.len(), 6);
    /// }
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn puzzles(&self, options: &PuzzleOptions) -> Result<Puzzles> {
        if options.steps == 0 {
            return Err(Error::BadOption { problem: "a puzzle needs at least one step".into() });
        }
        let filter = ResolvedFilter::new(self, &options.filter)?;
        let (mut starts, mut skip) = (Vec::new(), HashSet::new());
        self.read(|file| {
            let words = WordMap::new(file)?;
            for (from, to) in &options.skip {
                let pair = words.find_typed(from)?.zip(words.find_typed(to)?);
                let pair = pair.filter(|(from, to)| from.is_connected_to(*to));
                skip.extend(pair.map(|(from, to)| ends(from, to.node)));
            }
            words.for_each(|word, place| {
                let fits = place.component != ISOLATED
                    && options.letters.contains(&self.lettering().count(word));
                if fits && filter.admit(file, place)? {
                    starts.push(place);
                }
                Ok(())
            })
        })?;

        // The cipher's raw stream is fixed for good, which no library's way with ranges is.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&options.seed.to_le_bytes());
        let mut random = ChaCha8Rng::from_seed(key);
        for last in (1..starts.len()).rev() {
            starts.swap(last, below(&mut random, last + 1));
        }
        Ok(Puzzles {
            partners: Partners::new(filter, options),
            random,
            starts,
            taken: 0,
            next_pass: Vec::new(),
            allowance: 1,
            uses: HashMap::new(),
            drawn: HashSet::new(),
            skip,
            filtered: self.searcher_with(&options.filter)?,
            unfiltered: self.searcher(),
        })
    }
}

fn below(random: &mut ChaCha8Rng, bound: usize) -> usize {
    (random.next_u64() % bound as u64) as usize
}

impl Puzzles {
    /// The next puzzle, with a report for each start tried. A rare kind can take many.
    pub fn next_with_progress(
        &mut self,
        mut progress: impl FnMut(Progress),
    ) -> Option<Result<Puzzle>> {
        match self.draw(&mut progress) {
            Ok(drawn) => drawn.map(|(start, target)| self.describe(start, target)),
            Err(damage) => Some(Err(self.unfiltered.index().damaged(damage))),
        }
    }

    fn draw(
        &mut self,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<(Place, Node)>, Damage> {
        loop {
            if self.taken == self.starts.len() {
                (self.starts, self.taken) = (std::mem::take(&mut self.next_pass), 0);
                self.allowance = self.allowance.saturating_add((self.allowance / 2).max(1));
            }
            let Some(&start) = self.starts.get(self.taken) else { return Ok(None) };
            let (done, total) = (self.taken as u64, self.starts.len() as u64);
            progress(Progress { phase: "trying starts", done, total });
            self.taken += 1;
            if let Some(target) = self.take_turn(start)? {
                self.drawn.insert(ends(start, target));
                for node in [start.node, target] {
                    *self.uses.entry((start.component, node)).or_default() += 1;
                }
                if !self.skip.contains(&ends(start, target)) {
                    return Ok(Some((start, target)));
                }
            }
        }
    }

    /// Finds `start` a target if it can, and keeps it for the next pass unless it has none left.
    fn take_turn(&mut self, start: Place) -> Result<Option<Node>, Damage> {
        let has_room = |node| {
            self.uses.get(&(start.component, node)).is_none_or(|&uses| uses < self.allowance)
        };
        if !has_room(start.node) {
            self.next_pass.push(start);
            return Ok(None);
        }
        let will_recur = self.allowance > 1;
        let partners = self.partners.of(self.unfiltered.index().file(), start, will_recur)?;
        if partners.is_empty() {
            return Ok(None);
        }
        let (before, after) = partners.split_at(below(&mut self.random, partners.len()));
        let is_new = |&target: &Node| !self.drawn.contains(&ends(start, target));
        let mut new = after.iter().chain(before).copied().filter(is_new).peekable();
        if new.peek().is_some() {
            self.next_pass.push(start);
        }
        Ok(new.find(|&target| has_room(target)))
    }

    fn describe(&mut self, start: Place, target: Node) -> Result<Puzzle> {
        let index = self.unfiltered.index().clone();
        let component = index.read(|file| file.component_of(start))?;
        let (from, to) = (component.word(start.node), component.word(target));
        let ladder: Vec<String> = self.filtered.ladder(from, to)?.words().map(Into::into).collect();
        let mut rarest_rank = Some(0);
        for word in &ladder {
            rarest_rank = rarest_rank.zip(index.rank(word)?).map(|(rarest, rank)| rank.max(rarest));
        }
        let [first, last] = [from, to].map(|end| index.lettering().letters(end));
        let alike = first.iter().zip(&last).filter(|(one, other)| one == other).count();
        let steps = ladder.len().saturating_sub(1);
        Ok(Puzzle {
            from: from.into(),
            to: to.into(),
            steps,
            ladder,
            count: self.unfiltered.ladders(from, to)?.count(),
            rarest_rank,
            detour: steps.saturating_sub(first.len().max(last.len()) - alike),
        })
    }
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        self.next_with_progress(|_| {})
    }
}

impl std::fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Puzzles").field("drawn", &self.drawn.len()).finish_non_exhaustive()
    }
}
