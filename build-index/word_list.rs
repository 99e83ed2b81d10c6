//! The words to compile, gathered from any number of lists.

use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use super::read::{self, Column, Delimiter, Reading, Source};
use super::sieve::Sieve;
use super::words::{UnsortedWords, Words};
use super::{Pronunciations, Report, jobs};
use crate::{Alphabet, Error, Result, printable};

/// How to read lists, and which entries to keep. Start from the default and set the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListOptions {
    /// The encoding of a list that has no byte-order mark, as a WHATWG label such as `latin1`. By
    /// default, UTF-8.
    pub encoding: Option<String>,
    /// The delimiter between a table's cells. By default it is detected from the first lines.
    pub delimiter: Option<Delimiter>,
    /// The column of a table that holds the words.
    pub column: Option<Column>,
    /// Whether a table is known to have a header.
    pub header: bool,
    /// Whether to take every word of a line, cut at white space, commas and semicolons.
    pub split: bool,
    /// What counts as a letter. By default, a character.
    pub alphabet: Option<Alphabet>,
    /// With these, a word's letters are its sounds, and a word that has none is skipped.
    pub pronunciations: Option<Pronunciations>,
    /// Whether digits, punctuation and symbols count as letters.
    pub keep_symbols: bool,
    /// Whether to drop entries that hold a capital.
    pub skip_capitalized: bool,
    /// The numbers of letters to keep. By default, any.
    pub letters: RangeInclusive<usize>,
    /// Words to drop.
    pub exclude: Vec<String>,
}

impl Default for ListOptions {
    fn default() -> Self {
        ListOptions {
            alphabet: None,
            pronunciations: None,
            encoding: None,
            delimiter: None,
            column: None,
            header: false,
            split: false,
            keep_symbols: false,
            skip_capitalized: false,
            letters: 1..=usize::MAX,
            exclude: Vec::new(),
        }
    }
}

/// Collects the words for [`super::compile`]. `docs/word-lists.md` says what a list may look like.
pub struct WordList {
    reading: Reading,
    sieve: Sieve,
    unsorted: UnsortedWords,
    report: Report,
}

impl WordList {
    /// An empty list. Fails if the options contradict each other or name no known encoding.
    pub fn new(options: ListOptions) -> Result<Self> {
        let encoding = options.encoding.as_deref().map(|label| {
            read::encoding_for(label).ok_or_else(|| {
                let label = printable(label);
                Error::bad_option(format!(
                    "unknown encoding \"{label}\"; try latin1, windows-1250 or utf-16le"
                ))
            })
        });
        let reading = Reading {
            encoding: encoding.transpose()?,
            delimiter: options.delimiter,
            columns: Vec::from_iter(options.column.clone()),
            header: options.header,
            split: options.split,
            ..Reading::default()
        };
        if reading.split && reading.wants_table() {
            return Err(Error::bad_option(
                "a list that is split has no column, header or delimiter",
            ));
        }
        if options.alphabet.is_some() && options.pronunciations.is_some() {
            return Err(Error::bad_option(
                "an index by sound has no language or alphabet, since its letters are sounds",
            ));
        }
        Ok(WordList {
            reading,
            sieve: Sieve::new(&options),
            unsorted: UnsortedWords::default(),
            report: Report::default(),
        })
    }

    /// A list of `words` under the default options.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut list = WordList::new(ListOptions::default())?;
        list.add_words(words)?;
        Ok(list)
    }

    /// Adds `words`. As in a file, those that are not words are skipped and reported.
    pub fn add_words(&mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        for text in words {
            if let Some(word) = self.sieve.sift(text.as_ref()) {
                self.unsorted.push(word)?;
            }
        }
        let name = "the words given";
        self.sieve.warn_of_script(name, &mut self.report);
        self.report.add(name, std::mem::take(self.sieve.tally()), None);
        Ok(())
    }

    /// Adds the words of the file at `path`, whose extension says what kind of list it is. The
    /// path may end in `::` and the columns to read, as in `grid.csv::three,4`.
    pub fn read_path(&mut self, path: impl AsRef<Path>) -> Result<()> {
        self.read_source(Source::open(path.as_ref())?)
    }

    /// Adds the words from `reader`. `name` is used in messages, and for its extension.
    pub fn read(&mut self, name: &str, reader: impl Read) -> Result<()> {
        self.read_source(Source::new(name, reader)?)
    }

    pub(super) fn read_source(&mut self, source: Source) -> Result<()> {
        let WordList { reading, sieve, unsorted, report } = self;
        jobs::read_list(source, reading, unsorted, sieve, report)
    }

    /// What was skipped so far, and what deserves a warning.
    pub fn report(&self) -> &Report {
        &self.report
    }

    pub(super) fn alphabet(&self) -> Option<&Alphabet> {
        self.sieve.alphabet.as_ref()
    }

    pub(super) fn pronunciations(&self) -> Option<&Pronunciations> {
        self.sieve.pronunciations.as_ref()
    }

    pub(super) fn into_words(self) -> Result<Words> {
        let words = self.unsorted.into_sorted()?;
        if words.len() == 0 {
            let detail = self.report.why_nothing_is_left();
            return Err(Error::NoWords { advice: detail.to_string(), detail });
        }
        Ok(words)
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WordList").field("report", &self.report).finish_non_exhaustive()
    }
}
