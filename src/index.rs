//! An open index.

use std::{fmt, fs::File, io, path::Path, sync::Arc, sync::LazyLock, sync::OnceLock};

use crate::analysis::lexicon::Lexicon;
use crate::format::usage::{Counts, Usage};
use crate::format::word_map::WordMap;
use crate::format::{Layout, Reader};
use crate::search::cost::WordCosts;
use crate::words::lettering::Lettering;
use crate::{Alphabet, Answer, Damage, Error, Filter, Moves, PuzzlePair, Result, Searcher};

/// A compiled dictionary, read in place.
///
/// It is `Send + Sync`, and a clone is another handle on the same bytes. Opening checks only the
/// header and the manifest. Every other part is checked when first used, which is why queries
/// return a [`Result`].
#[derive(Clone)]
pub struct Index(Arc<Shared>);

struct Shared {
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    layout: Layout,
    /// What errors call the index.
    name: String,
    word_costs: OnceLock<WordCosts>,
    lexicon: OnceLock<Result<Lexicon, Damage>>,
}

impl Index {
    /// Maps the index at `path`.
    ///
    /// The file must not be truncated or written in place while it is open. Renaming another
    /// over it, as a build does, is safe.
    pub fn open(path: impl AsRef<Path>) -> Result<Index> {
        let name = path.as_ref().display().to_string();
        let map = map(path.as_ref()).map_err(|error| Error::io(&name, error))?;
        Index::new(Box::new(map), name)
    }

    /// Reads an index from a `Vec<u8>`, from `include_bytes!`, or the like, at any alignment.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Index> {
        Index::new(Box::new(bytes), "the index".into())
    }

    /// The embedded English index: SCOWL's lower-case words, ranked, without slurs or obscenities.
    #[cfg(feature = "english")]
    pub fn english() -> Index {
        static BYTES: &[u8] = include_bytes!("../dictionaries/english/english.bin");
        Index::new(Box::new(BYTES), "the embedded index".into())
            .expect("a test verifies the embedded index")
    }

    fn new(bytes: Box<dyn AsRef<[u8]> + Send + Sync>, name: String) -> Result<Index> {
        let layout = Layout::read((*bytes).as_ref(), &name)?;
        Ok(Index(Arc::new(Shared {
            bytes,
            layout,
            name,
            word_costs: OnceLock::new(),
            lexicon: OnceLock::new(),
        })))
    }

    /// The whole index file.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        (*self.0.bytes).as_ref()
    }

    /// The first shortest ladder. For many queries, a [`Searcher`] saves the allocations.
    pub fn ladder(&self, from: &str, to: &str) -> Result<Answer<'static>> {
        Ok(self.searcher().ladder(from, to)?.into_owned())
    }

    /// A searcher that may use every word.
    pub fn searcher(&self) -> Searcher {
        Searcher::new(self.clone())
    }

    /// A searcher that keeps to `filter`.
    pub fn searcher_with(&self, filter: &Filter) -> Result<Searcher> {
        let mut searcher = self.searcher();
        searcher.set_filter(filter)?;
        Ok(searcher)
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.0.layout.manifest.words as usize
    }

    /// The number of pairs of words one step apart.
    pub fn edge_count(&self) -> usize {
        self.0.layout.manifest.edges as usize
    }

    /// What counts as a step.
    pub fn moves(&self) -> Moves {
        self.0.layout.moves
    }

    /// What counts as a letter, unless that is simply a character.
    pub fn alphabet(&self) -> Option<&Alphabet> {
        self.lettering().alphabet()
    }

    /// The letters of `word`, which need not be listed: the tiles that a game would show.
    pub fn spell(&self, word: &str) -> Vec<String> {
        self.lettering().letters(&self.lettering().normalize(word))
    }

    /// `word` as a ladder would print it: in its listed spelling, or else just normalised.
    pub fn spelling(&self, word: &str) -> Result<String> {
        let word = self.lettering().normalize(word);
        self.read(|file| match WordMap::new(file)?.find(&word)? {
            Some(place) => Ok(file.spelling(&word, place)?.into()),
            None => Ok(word.clone()),
        })
    }

    /// Whether `word` is listed.
    pub fn contains(&self, word: &str) -> Result<bool> {
        self.read(|file| Ok(WordMap::new(file)?.find_typed(word)?.is_some()))
    }

    /// 1 plus the number of commoner words, if `word` is listed and ranked.
    pub fn rank(&self, word: &str) -> Result<Option<u32>> {
        self.read(|file| {
            let place = WordMap::new(file)?.find_typed(word)?;
            let rank = place.map(|place| file.rank(place.ordinal)).transpose()?;
            Ok(rank.filter(|&rank| rank > 0))
        })
    }

    /// Whether the index knows how often its words occur. Zipf values and natural ladders need that.
    pub fn has_counts(&self) -> bool {
        self.0.layout.has_counts()
    }

    /// The count of `word`, if it is listed and has one. The index must have counts.
    pub fn frequency(&self, word: &str) -> Result<Option<f64>> {
        Ok(self.require_counts()?.count(self.usage(word)?.class()))
    }

    /// The log10 of the count of `word` per billion words, so that 3 is once in a million.
    pub fn zipf(&self, word: &str) -> Result<Option<f64>> {
        Ok(self.require_counts()?.zipf(self.usage(word)?.class()))
    }

    pub(crate) fn usage(&self, word: &str) -> Result<Usage> {
        self.read(|file| {
            let place = WordMap::new(file)?.find_typed(word)?;
            place.map_or(Ok(Usage::default()), |place| file.usage(place.ordinal))
        })
    }

    /// Calls `visit` with every word and its rank, in word order.
    pub fn for_each_word(&self, mut visit: impl FnMut(&str, Option<u32>)) -> Result<()> {
        self.read(|file| {
            WordMap::new(file)?.for_each(|word, place| {
                visit(word, Some(file.rank(place.ordinal)?).filter(|&rank| rank > 0));
                Ok(())
            })
        })
    }

    /// The listed words that `word` may be a typing mistake for, commonest first.
    ///
    /// They are one letter changed, added or removed, or a rearrangement, whatever the index's
    /// own moves are. No accept-only word is among them.
    pub fn near_matches(&self, word: &str) -> Result<Vec<String>> {
        self.searcher().near_matches(word)
    }

    /// The clue that the index carries for `word`, if there is one.
    pub fn clue(&self, word: &str) -> Result<Option<&str>> {
        self.read(|file| match WordMap::new(file)?.find_typed(word)? {
            Some(place) => file.clue(place.ordinal),
            None => Ok(None),
        })
    }

    /// The related pairs that the index carries, in the order in which they were given.
    pub fn pairs(&self) -> Result<Vec<PuzzlePair>> {
        self.read(|file| file.pairs())
    }

    /// Checks every checksum now, where a query checks only the parts that it reads.
    pub fn check_checksums(&self) -> Result<()> {
        self.read(|file| file.check_everything())
    }

    /// The licence notice given at build, or the empty string.
    pub fn notice(&self) -> Result<&str> {
        self.read(|file| file.notice())
    }

    /// Calls `visit` with every pair of words one step apart, once each and in order.
    pub fn for_each_edge(&self, mut visit: impl FnMut(&str, &str)) -> Result<()> {
        self.read(|file| {
            WordMap::new(file)?.for_each_edge(|word, other| {
                visit(word, other);
                Ok(())
            })
        })
    }

    /// Runs `read` on the file, and turns any damage that it finds into an error that names the
    /// file.
    #[inline]
    pub(crate) fn read<'a, T>(
        &'a self,
        read: impl FnOnce(Reader<'a>) -> Result<T, Damage>,
    ) -> Result<T> {
        read(self.file()).map_err(|damage| self.damaged(damage))
    }

    #[inline]
    pub(crate) fn file(&self) -> Reader<'_> {
        Reader { bytes: self.as_bytes(), layout: &self.0.layout }
    }

    #[inline]
    pub(crate) fn lettering(&self) -> &Lettering {
        &self.0.layout.lettering
    }

    #[cold]
    pub(crate) fn damaged(&self, damage: Damage) -> Error {
        Error::Damaged { name: self.0.name.clone(), damage }
    }

    pub(crate) fn require_counts(&self) -> Result<Counts<'_>> {
        self.read(|file| file.counts())?
            .ok_or_else(|| Error::NoCounts { name: self.0.name.clone() })
    }

    /// What each word adds to the cost of a natural ladder.
    pub(crate) fn word_costs(&self) -> Result<&WordCosts> {
        if let Some(costs) = self.0.word_costs.get() {
            return Ok(costs);
        }
        let counts = self.require_counts()?;
        Ok(self.0.word_costs.get_or_init(|| WordCosts::new(counts)))
    }

    /// [`Index::word_costs`], or on an index with no counts the same cost for every word.
    pub(crate) fn word_costs_or_equal(&self) -> Result<&WordCosts> {
        static EQUAL: LazyLock<WordCosts> = LazyLock::new(WordCosts::equal);
        if self.has_counts() { self.word_costs() } else { Ok(&EQUAL) }
    }

    /// The words as the neighbourhood measures need them.
    pub(crate) fn lexicon(&self) -> Result<&Lexicon> {
        self.read(|file| {
            self.0.lexicon.get_or_init(|| Lexicon::new(file)).as_ref().map_err(|&damage| damage)
        })
    }

    /// The number of ranked words, or the error for a query that needs some.
    pub(crate) fn require_ranks(&self) -> Result<u32> {
        match self.0.layout.manifest.ranked_words {
            0 => Err(Error::NoRanks { name: self.0.name.clone() }),
            ranked => Ok(ranked),
        }
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Index");
        fields
            .field("name", &self.0.name)
            .field("words", &self.word_count())
            .finish_non_exhaustive()
    }
}

/// Fails unless `metadata` is that of a regular file, the only kind that can hold an index.
pub(crate) fn require_regular(metadata: &std::fs::Metadata) -> io::Result<()> {
    if metadata.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else if !metadata.is_file() {
        Err(io::Error::other("is a pipe or a device, and an index must be a regular file"))
    } else {
        Ok(())
    }
}

#[allow(unsafe_code)]
fn map(path: &Path) -> io::Result<memmap2::Mmap> {
    // The path is checked before it is opened, because opening a pipe would block until it had a
    // writer.
    require_regular(&path.metadata()?)?;
    // SAFETY: a map is sound while nobody changes the file in place. Indexes are immutable and
    // replaced by renaming, and `Index::open` states the condition.
    unsafe { memmap2::Mmap::map(&File::open(path)?) }
}
