//! Queries. A [`Searcher`] turns two words into a [`route::Route`], the lazy graph of their
//! shortest ladders, and every kind of answer is read from that.

mod answer;
mod bidirectional;
pub(crate) mod check;
mod commonest;
pub(crate) mod compose;
pub(crate) mod cost;
mod cost_hubs;
mod distances;
mod ends;
pub(crate) mod fill;
mod filter;
mod guide;
mod hubs;
mod ladders;
mod natural;
mod query;
pub(crate) mod resolved_filter;
mod route;
mod rung;
mod scan;
mod table_walk;
mod turn;
mod units;

pub use answer::{Answer, NoLadder};
pub use check::{Flaw, FlawAt, Verdict};
pub use distances::Distance;
pub use fill::Fillings;
pub use filter::Filter;
pub use ladders::{Count, LadderIter, Ladders};
pub use turn::Turn;

use crate::format::word_map::WordMap;
use crate::format::{Node, Place, Reader};
use crate::{Damage, Index, Moves, Result};
use guide::Wanted;
use query::{Query, Scratch};
use resolved_filter::{ResolvedFilter, Role};

/// Answers queries on one index, and reuses its buffers from one to the next. Make one for each
/// thread.
///
/// ```
/// # #[cfg(feature = "english")] {
/// let mut searcher = word_ladder::Index::english().searcher();
/// for (from, to) in [("cold", "warm"), ("head", "tail")] {
///     println!("{}", searcher.ladder(from, to)?);
/// }
/// # }
/// # Ok::<(), word_ladder::Error>(())
/// ```
pub struct Searcher {
    index: Index,
    /// As it was given, and as the searches use it.
    given_filter: Filter,
    filter: ResolvedFilter,
    from: String,
    to: String,
    path: Vec<Node>,
    line: Vec<u8>,
    scratch: Scratch,
}

impl Searcher {
    pub(crate) fn new(index: Index) -> Self {
        Searcher {
            index,
            given_filter: Filter::new(),
            filter: ResolvedFilter::default(),
            from: String::new(),
            to: String::new(),
            path: Vec::new(),
            line: Vec::new(),
            scratch: Scratch::default(),
        }
    }

    /// The index that it searches.
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// Applies `filter` to the queries that follow, in place of any earlier one. If it is the same, its
    /// words are not looked up again.
    ///
    /// # Errors
    /// If the filter needs counts, ranks or clues that the index lacks.
    pub fn set_filter(&mut self, filter: &Filter) -> Result<()> {
        if self.given_filter != *filter {
            self.filter = ResolvedFilter::new(&self.index, filter)?;
            self.given_filter.clone_from(filter);
            self.scratch.usable.clear();
        }
        Ok(())
    }

    #[cfg(feature = "requests")]
    pub(crate) fn given_filter(&self) -> &Filter {
        &self.given_filter
    }

    /// Calls `ask` with `filter` in force, together with this searcher's own.
    #[cfg(feature = "requests")]
    pub(crate) fn under<T>(
        &mut self,
        filter: &Filter,
        ask: impl FnOnce(&mut Searcher) -> Result<T>,
    ) -> Result<T> {
        if *filter == Filter::new() {
            return ask(self);
        }
        let both = self.filter.and(&self.index, filter)?;
        let own = std::mem::replace(&mut self.filter, both);
        self.scratch.usable.clear();
        let answer = ask(self);
        self.filter = own;
        self.scratch.usable.clear();
        answer
    }

    /// The first shortest ladder, comparing word by word from the start. `from` need not be listed.
    ///
    /// Once the buffers have grown this allocates nothing, except under an alphabet, to lower-case a capital sigma,
    /// or to order a pile of more than three accents.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn ladder(&mut self, from: &str, to: &str) -> Result<Answer<'_>> {
        self.index.lettering().normalize_into(from, &mut self.from);
        self.index.lettering().normalize_into(to, &mut self.to);
        let Searcher { index, filter, from, to, path, line, scratch, .. } = self;
        index.read(|file| {
            line.clear();
            let length =
                match (Query { file, filter, from, to, wanted: Wanted::First }).route(scratch)? {
                    Ok(route) => Ok(route.write_first(path, line)?),
                    Err(reason) => Err(reason),
                };
            let line = std::str::from_utf8(line).map_err(|_| Damage::Inconsistent("text"))?;
            Ok(Answer::new(file.outline, from, to, line, length))
        })
    }

    /// All the shortest ladders: to list, count or draw, or for a hint.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn ladders(&mut self, from: &str, to: &str) -> Result<Ladders> {
        let [from, to] = &[from, to].map(|end| self.index.lettering().normalize(end));
        let Searcher { index, filter, scratch, .. } = self;
        index.read(|file| {
            Ladders::new(
                file.outline,
                from,
                to,
                Query { file, filter, from, to, wanted: Wanted::All }.route(scratch)?,
            )
        })
    }

    /// The listed words one step from `word` that pass the filter, in order.
    /// `word` need not be listed.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn neighbors(&self, word: &str) -> Result<Vec<String>> {
        let found = self
            .index
            .read(|file| self.passing_neighbors(file, word, file.outline.moves, Role::Accepted))?;
        Ok(found.into_iter().map(|(word, _)| word).collect())
    }

    /// The words that pass the filter and that `word` may be a typing mistake for, commonest first.
    ///
    /// They are one letter changed, added or removed, or a rearrangement, whatever the index's
    /// own moves are. No accept-only word is among them.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn near_matches(&self, word: &str) -> Result<Vec<String>> {
        self.index.read(|file| {
            let mut matches = Vec::new();
            for (word, place) in self.passing_neighbors(file, word, Moves::ALL, Role::Proposed)? {
                // Sort by count, which has fewer ties, and then by rank. Subtracting 1 wraps 0,
                // which means none, to the end.
                let rarity = [file.usage(place.ordinal)?.class(), file.rank(place.ordinal)?];
                matches.push((rarity.map(|number| number.wrapping_sub(1)), word));
            }
            matches.sort_by_key(|&(rarity, _)| rarity);
            Ok(matches.into_iter().map(|(_, word)| word).collect())
        })
    }

    fn passing_neighbors(
        &self,
        file: Reader,
        word: &str,
        moves: Moves,
        role: Role,
    ) -> Result<Vec<(String, Place)>, Damage> {
        let mut passing = Vec::new();
        for (word, place) in
            WordMap::new(file)?.list_neighbors(&file.outline.lettering.normalize(word), moves)?
        {
            if self.filter.admits(file, place, role)? {
                passing.push((word, place));
            }
        }
        Ok(passing)
    }
}

impl std::fmt::Debug for Searcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Searcher").field("index", &self.index).finish_non_exhaustive()
    }
}
