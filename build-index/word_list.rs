//! The words to compile, gathered from any number of lists.

use std::io::Read;
use std::path::Path;

use super::words::{UnsortedWords, Words};
use crate::files::{ListOptions, Report, Sieve, Source, read_list};
use crate::{Advice, Error, Message, Result, Setting};

/// Collects the words for [`super::compile`]. `docs/reference/files.md` says what a list may look like.
pub struct WordList {
    pub(super) options: ListOptions,
    sieve: Sieve,
    unsorted: UnsortedWords,
    report: Report,
    /// The report on the words that came from no file. They are one list, however many calls add them.
    given: Report,
    sieve_of_given: Option<Sieve>,
}

impl WordList {
    /// An empty list.
    ///
    /// # Errors
    /// If the options contradict each other, or name no known encoding.
    pub fn new(options: ListOptions) -> Result<Self> {
        options.check()?;
        Ok(WordList {
            sieve: Sieve::new(&options),
            options,
            unsorted: UnsortedWords::default(),
            report: Report::default(),
            given: Report::default(),
            sieve_of_given: None,
        })
    }

    /// A list of `words` under the default options.
    ///
    /// # Errors
    /// If there are too many words.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut list = WordList::new(ListOptions::default())?;
        list.add_words(words)?;
        Ok(list)
    }

    /// Adds `words`. As in a file, those that are not words are skipped and reported. If that is most
    /// of them, or if they need an alphabet, compiling fails.
    ///
    /// # Errors
    /// If there are too many words.
    pub fn add_words(&mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let sieve = self.sieve_of_given.get_or_insert_with(|| Sieve::new(&self.options));
        for text in words {
            if let Some(word) = sieve.sift(text.as_ref(), &mut self.given) {
                self.unsorted.push(word)?;
            }
        }
        Ok(())
    }

    /// Adds the words of an index. Any symbols in them were meant, and their letters are settled.
    pub(super) fn add_listed(&mut self, words: &[String]) -> Result<()> {
        let mut sieve = Sieve::new(&ListOptions { keep_symbols: true, ..self.options.clone() });
        for text in words {
            sieve.sift(text, &mut self.report).map_or(Ok(()), |word| self.unsorted.push(word))?;
        }
        Ok(())
    }

    /// Adds the words of the file at `path`, whose extension says what kind of list it is. The
    /// path may end in `::` and the columns to read, as in `grid.csv::three,4`.
    ///
    /// # Errors
    /// If the file cannot be read with certainty, or is past a [`Limit`](crate::Limit).
    pub fn read_path(&mut self, path: impl AsRef<Path>) -> Result<()> {
        self.read_source(Source::open(path)?)
    }

    /// Adds the words from `reader`. `name` is used in messages, and for its extension.
    ///
    /// # Errors
    /// If the file cannot be read with certainty, or is past a [`Limit`](crate::Limit).
    pub fn read(&mut self, name: &str, reader: impl Read) -> Result<()> {
        self.read_source(Source::new(name, reader)?)
    }

    pub(super) fn read_source(&mut self, source: Source) -> Result<()> {
        let name = source.name.clone();
        let keep = |word: &str| self.unsorted.push(word);
        let report = read_list(source, &self.options, &mut self.sieve, keep)?;
        if report.words() == 0 {
            return Err(Error::bad_input(
                &name,
                None,
                report.explain_nothing_left("it has no words").coded("no_words"),
            ));
        }
        self.report.add(report);
        self.warn_of_merged_case(&name)
    }

    /// In a code for sounds, `sIt` and `sit` are two words, and lower-casing merges them.
    fn warn_of_merged_case(&mut self, name: &str) -> Result<()> {
        let suspects = std::mem::take(&mut self.sieve.with_inner_capital);
        let kept = self.report.entries() - self.report.skipped();
        // A list of spellings has a few, such as `McCoy`.
        let is_many = |count: u64| count >= 2 && 50 * count >= kept;
        if is_many(suspects)
            && self.options.pronunciations.is_none()
            && is_many(4 * kept.saturating_sub(self.unsorted.distinct()? as u64))
        {
            let problem = format!(
                "{suspects} entries have a capital inside, and lower-casing merges some with other entries"
            );
            let warning = Message::from(problem)
                .line("If they are codes for sounds, give them with their spellings as ");
            self.report.warn(name, warning.then(Advice::Supply(Setting::Pronunciations)));
        }
        Ok(())
    }

    /// What was skipped so far, and what deserves a warning.
    pub fn report(&self) -> Report {
        let mut report = self.report.clone();
        report.add(self.given.clone());
        report
    }

    pub(super) fn into_words(mut self) -> Result<Words> {
        if let Some(sieve) = &mut self.sieve_of_given {
            sieve.judge("the words given", &self.options, &mut self.given)?;
        }
        let report = self.report();
        let words = self.unsorted.into_sorted()?;
        if words.len() == 0 {
            return Err(Error::NoWords {
                detail: report.explain_nothing_left("no words to index"),
            });
        }
        Ok(words)
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WordList").field("report", &self.report()).finish_non_exhaustive()
    }
}
