//! An open index.

use std::{fmt, fs::File, io, path::Path, sync::Arc};

use once_cell::race::OnceBox;

use crate::analysis::lexicon::Lexicon;
use crate::format::usage::{Counts, Usage};
use crate::format::word_map::WordMap;
use crate::format::{Outline, Reader};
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
    outline: Outline,
    /// What errors call the index.
    name: String,
    // These are made when first needed. Threads that race each make one, and none waits, because
    // in a forked child the thread that it waited for would not exist.
    word_costs: OnceBox<WordCosts>,
    lexicon: OnceBox<Lexicon>,
    /// By component, and then by node.
    has_clue: OnceBox<Vec<OnceBox<Vec<bool>>>>,
}

impl Index {
    /// Maps the index at `path`.
    ///
    /// The file must not be truncated or written in place while it is open. Renaming another
    /// over it, as a build does, is safe.
    ///
    /// # Errors
    /// If the file cannot be read, is no index, is of a newer format, or has a damaged header.
    pub fn open(path: impl AsRef<Path>) -> Result<Index> {
        let path = path.as_ref();
        // The path is checked before it is opened, because opening a pipe would block until it had a writer.
        let file =
            path.metadata().and_then(|it| require_regular(&it)).and_then(|()| File::open(path));
        Index::map(&file.map_err(|error| Error::io(path.display(), error))?, path)
    }

    /// Maps a regular `file`, which is at `path`.
    #[allow(unsafe_code)]
    pub(crate) fn map(file: &File, path: &Path) -> Result<Index> {
        // SAFETY: a map is sound while nobody changes the file in place. Indexes are immutable and
        // replaced by renaming, and `Index::open` states the condition.
        let map = unsafe { memmap2::Mmap::map(file) }
            .map_err(|error| Error::io(path.display(), error))?;
        Index::new(Box::new(map), path.display().to_string())
    }

    /// Reads an index from a `Vec<u8>`, from `include_bytes!`, or the like, at any alignment.
    ///
    /// # Errors
    /// If it is no index, is of a newer format, or has a damaged header.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Index> {
        Index::new(Box::new(bytes), "the index".into())
    }

    /// The embedded English index: SCOWL's lower-case words, ranked, without slurs or obscenities.
    /// It needs the feature `english`.
    #[cfg(feature = "english")]
    pub fn english() -> Index {
        static BYTES: &[u8] = include_bytes!("../dictionaries/english/english.bin");
        Index::new(Box::new(BYTES), "the embedded index".into())
            .expect("a test verifies the embedded index")
    }

    /// The embedded index of phonics: everyday English words of one syllable, whose letters are
    /// [graphemes](crate::Grapheme). It follows an American accent, and needs the feature `english`.
    #[cfg(feature = "english")]
    pub fn phonics() -> Index {
        static BYTES: &[u8] = include_bytes!("../dictionaries/phonics/phonics.bin");
        Index::new(Box::new(BYTES), "the embedded index of phonics".into())
            .expect("a test verifies the embedded index")
    }

    fn new(bytes: Box<dyn AsRef<[u8]> + Send + Sync>, name: String) -> Result<Index> {
        let outline = Outline::read((*bytes).as_ref(), &name)?;
        Ok(Index(Arc::new(Shared {
            bytes,
            outline,
            name,
            word_costs: OnceBox::new(),
            lexicon: OnceBox::new(),
            has_clue: OnceBox::new(),
        })))
    }

    /// The whole index file.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        (*self.0.bytes).as_ref()
    }

    /// The first shortest ladder. For many queries, a [`Searcher`] saves the allocations.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn ladder(&self, from: &str, to: &str) -> Result<Answer<'static>> {
        Ok(self.searcher().ladder(from, to)?.into_owned())
    }

    /// A searcher that may use every word.
    pub fn searcher(&self) -> Searcher {
        Searcher::new(self.clone())
    }

    /// A searcher that keeps to `filter`.
    ///
    /// # Errors
    /// If the filter needs counts, ranks or clues that the index lacks.
    pub fn searcher_with(&self, filter: &Filter) -> Result<Searcher> {
        let mut searcher = self.searcher();
        searcher.set_filter(filter)?;
        Ok(searcher)
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.0.outline.manifest.words as usize
    }

    /// The number of pairs of words one step apart.
    pub fn edge_count(&self) -> usize {
        self.0.outline.manifest.edges as usize
    }

    /// What counts as a step.
    pub fn moves(&self) -> Moves {
        self.0.outline.moves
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
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn spelling(&self, word: &str) -> Result<String> {
        let word = self.lettering().normalize(word);
        self.read(|file| match WordMap::new(file)?.find(&word)? {
            Some(place) => Ok(file.spelling(&word, place)?.into()),
            None => Ok(word.clone()),
        })
    }

    /// Whether `word` is listed.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn contains(&self, word: &str) -> Result<bool> {
        self.read(|file| file.is_listed(&self.lettering().normalize(word)))
    }

    /// 1 plus the number of commoner words, if `word` is listed and ranked.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn rank(&self, word: &str) -> Result<Option<u32>> {
        self.read(|file| {
            let place = WordMap::new(file)?.find_typed(word)?;
            let rank = place.map(|place| file.rank(place.ordinal)).transpose()?;
            Ok(rank.filter(|&rank| rank > 0))
        })
    }

    /// Whether the index knows how often its words occur. Zipf values and natural ladders need that.
    pub fn has_counts(&self) -> bool {
        self.0.outline.has_counts()
    }

    /// The count of `word`, if it is listed and has one. The index must have counts.
    ///
    /// # Errors
    /// If the index has no counts, or is damaged.
    pub fn frequency(&self, word: &str) -> Result<Option<f64>> {
        Ok(self.require_counts()?.count(self.usage(word)?.class()))
    }

    /// The log10 of the count of `word` per billion words, so that 3 is once in a million.
    ///
    /// # Errors
    /// If the index has no counts, or is damaged.
    pub fn zipf(&self, word: &str) -> Result<Option<f64>> {
        Ok(self.require_counts()?.zipf(self.usage(word)?.class()))
    }

    pub(crate) fn usage(&self, word: &str) -> Result<Usage> {
        self.read(|file| {
            let place = WordMap::new(file)?.find_typed(word)?;
            place.map_or(Ok(Usage::default()), |place| file.usage(place.ordinal))
        })
    }

    /// Every word, in order. An item is an error if the part of the index that holds it is damaged.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let words: Vec<String> = word_ladder::Index::english().words().take(2).collect::<Result<_, _>>()?;
    /// assert_eq!(words, ["a", "aah"]);
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn words(&self) -> impl ExactSizeIterator<Item = Result<String>> + '_ {
        (0..self.0.outline.manifest.words)
            .map(|ordinal| self.read(|file| WordMap::new(file)?.word(ordinal)))
    }

    /// The clue that the index carries for `word`, if there is one.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn clue(&self, word: &str) -> Result<Option<&str>> {
        self.read(|file| match WordMap::new(file)?.find_typed(word)? {
            Some(place) => file.clue(place.ordinal),
            None => Ok(None),
        })
    }

    /// The related pairs that the index carries, in the order in which they were given.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn pairs(&self) -> Result<Vec<PuzzlePair>> {
        self.read(|file| file.pairs())
    }

    /// Checks every checksum now, where a query checks only the parts that it reads.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn check_checksums(&self) -> Result<()> {
        self.read(|file| file.check_everything())
    }

    /// The licence notice given at build, or the empty string.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn notice(&self) -> Result<&str> {
        self.read(|file| file.notice())
    }

    /// Calls `visit` with every pair of words one step apart, once each and in order.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn for_each_edge(&self, mut visit: impl FnMut(&str, &str)) -> Result<()> {
        self.read(|file| {
            WordMap::new(file)?.for_each_edge(|word, other| {
                visit(word, other);
                Ok(())
            })
        })
    }

    /// What errors call it.
    #[cfg(feature = "compiler")]
    pub(crate) fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether the two are handles on the same bytes.
    #[cfg(feature = "compiler")]
    pub(crate) fn is(&self, other: &Index) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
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
        Reader { bytes: self.as_bytes(), outline: &self.0.outline }
    }

    #[inline]
    pub(crate) fn lettering(&self) -> &Lettering {
        &self.0.outline.lettering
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
        self.0.word_costs.get_or_try_init(|| Ok(Box::new(WordCosts::new(self.require_counts()?))))
    }

    /// [`Index::word_costs`], or on an index with no counts the same cost for every word.
    pub(crate) fn word_costs_or_equal(&self) -> Result<&WordCosts> {
        static EQUAL: OnceBox<WordCosts> = OnceBox::new();
        if self.has_counts() {
            self.word_costs()
        } else {
            Ok(EQUAL.get_or_init(|| Box::new(WordCosts::equal())))
        }
    }

    /// The words as the neighbourhood measures need them.
    pub(crate) fn lexicon(&self) -> Result<&Lexicon> {
        self.read(|file| self.0.lexicon.get_or_try_init(|| Lexicon::new(file).map(Box::new)))
    }

    /// By node, whether each word of the component with that number has a clue. The file has clues by
    /// ordinal, which a node does not tell, so this is worked out once for each component that is asked about.
    pub(crate) fn clued_nodes(&self, number: u32) -> Result<&[bool], Damage> {
        let (file, component) = (self.file(), self.file().component(number)?);
        let all = self.0.has_clue.get_or_init(|| {
            let numbers = 0..=file.outline.manifest.stored_components;
            Box::new(numbers.map(|_| OnceBox::new()).collect())
        });
        let find = || {
            let words = WordMap::new(file)?;
            let has_clue = |node| match words.find(component.word(node))? {
                Some(place) => Ok(file.clue(place.ordinal)?.is_some()),
                None => Ok(false),
            };
            component.nodes().map(has_clue).collect::<Result<_, Damage>>().map(Box::new)
        };
        Ok(all
            .get(number as usize)
            .ok_or(Damage::Inconsistent("numbering"))?
            .get_or_try_init(find)?)
    }

    /// The number of ranked words, or the error for a query that needs some.
    pub(crate) fn require_ranks(&self) -> Result<u32> {
        match self.0.outline.manifest.ranked_words {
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
