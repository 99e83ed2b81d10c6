//! Files that an option names, such as words to exclude or their frequencies.

use std::io::Read;
use std::path::Path;

use super::read::{self, FrequencyColumns, Purpose, Reading, Receiver, Source, Value};
use super::report::quote;
use super::sieve::Sieve;
use super::words::{MAX_WORDS, TOO_MANY_WORDS, UnsortedWords};
use super::{ListOptions, Report};
use crate::{Alphabet, Error, Index, Message, Result};

/// How to read a file that an option names. Start from the default and set the fields.
///
/// It may have any shape that a word list has, but takes few of a list's options.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FileOptions {
    /// The alphabet of the index that the words will meet.
    pub alphabet: Option<Alphabet>,
    /// Whether digits, punctuation and symbols count as letters.
    pub keep_symbols: bool,
    /// Where a file of frequencies has its words and counts. By default its header says.
    pub frequency_columns: Option<FrequencyColumns>,
}

/// [`read_words_with`] no option but `keep_symbols`.
pub fn read_words(path: impl AsRef<Path>, keep_symbols: bool) -> Result<(Vec<String>, Report)> {
    read_words_with(path, &FileOptions { keep_symbols, ..FileOptions::default() })
}

/// The distinct words of a list that serves an option, such as words to exclude or to avoid.
///
/// A file that has entries and gives no word is an error.
pub fn read_words_with(
    path: impl AsRef<Path>,
    options: &FileOptions,
) -> Result<(Vec<String>, Report)> {
    let mut unsorted = UnsortedWords::default();
    let report = read(Source::open(path.as_ref())?, Purpose::Words, options, &mut |word, _| {
        word.map_or(Ok(()), |word| unsorted.push(word))
    })?;
    Ok((unsorted.into_sorted()?.iter().map(Into::into).collect(), report))
}

/// Every entry of a list of probes, in order, repeats and non-words too, for [`crate::Index::measures`].
///
/// `name` is used in messages, and for its extension.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn read_probes(
    name: &str,
    reader: impl Read,
    index: &Index,
) -> Result<(Vec<String>, Report)> {
    let mut probes = Vec::new();
    let options = FileOptions { keep_symbols: true, ..FileOptions::default() };
    let report = read(Source::new(name, reader)?, Purpose::Probes, &options, &mut |_, entry| {
        if let Err(error) = index.probe_key(&index.lettering().normalize(entry.text)) {
            let problem = format!("{error}\n  The probe is {}", quote(entry.text));
            return Err(Error::bad_input(name, entry.line, problem));
        }
        probes.push(entry.text.to_owned());
        if probes.len() > MAX_WORDS { Err(TOO_MANY_WORDS) } else { Ok(()) }
    })?;
    Ok((probes, report))
}

/// Each word of a table with the cell after it, in order, for [`crate::Index::worksheet`].
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn read_clues(
    path: impl AsRef<Path>,
    options: &FileOptions,
) -> Result<(Vec<(String, String)>, Report)> {
    let (source, mut clues) = (Source::open(path.as_ref())?, Vec::new());
    let name = source.name.clone();
    let report = read(source, Purpose::Clues, options, &mut |word, entry| {
        if let (Some(word), Value::Other(clue)) = (word, entry.value)
            && !clue.is_empty()
        {
            clues.push((word.to_owned(), clue.to_owned()));
        }
        Ok(())
    })?;
    if clues.is_empty() {
        return Err(Error::bad_input(
            &name,
            None,
            "it gives no clue\n  Each row should have a word and then its clue",
        ));
    }
    Ok((clues, report))
}

pub(super) fn read(
    source: Source,
    purpose: Purpose,
    options: &FileOptions,
    receive: Receiver,
) -> Result<Report> {
    let mut sieve = Sieve::new(&ListOptions {
        alphabet: options.alphabet.clone(),
        keep_symbols: options.keep_symbols,
        ..ListOptions::default()
    });
    let columns = options.frequency_columns.clone().filter(|_| purpose == Purpose::Counts);
    let (column, count_column) = columns.map(|columns| (columns.word, columns.count)).unzip();
    let reading = Reading { purpose, column, count_column, ..Reading::default() };

    let (name, mut report) = (source.name.clone(), Report::default());
    read::entries(source, &reading, &mut sieve, &mut report, receive)?;
    report.forget_capitals();
    if report.entries() > 0 && report.entries() == report.skipped() {
        let problem = Message::from("it gives no word").then(report.why_nothing_is_left());
        return Err(Error::bad_input(&name, None, problem));
    }
    Ok(report)
}
