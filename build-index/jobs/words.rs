//! Files that are read for their words alone: the lists, and files such as the words to exclude.

use std::path::Path;

use super::advice::{self, Audience};
use super::columns::{Choice, require_one_line};
use super::run::{Advised, FileOptions, run, run_for_option};
use crate::compiler::Report;
use crate::compiler::read::{Head, Job, Reading, Row, Seen, Sink, Source};
use crate::compiler::report::Cause;
use crate::compiler::sieve::Sieve;
use crate::compiler::words::UnsortedWords;
use crate::{Advice, Message, Result, Setting};

/// [`read_words_with`], with every option at its default except `keep_symbols`.
pub fn read_words(path: impl AsRef<Path>, keep_symbols: bool) -> Result<(Vec<String>, Report)> {
    read_words_with(path, &FileOptions { keep_symbols, ..FileOptions::default() })
}

/// The distinct words of a list that serves an option, such as words to exclude or to avoid.
///
/// The path may end in `::` and the columns to read. A file that has entries and gives no word is
/// an error.
pub fn read_words_with(
    path: impl AsRef<Path>,
    options: &FileOptions,
) -> Result<(Vec<String>, Report)> {
    let mut words = UnsortedWords::default();
    let job = &mut Words::new(&mut words, Audience { takes_flags: false, shapes: SHAPES });
    let report = run_for_option(Source::open(path.as_ref())?, &Reading::default(), options, job)?;
    Ok((words.into_sorted()?.iter().map(Into::into).collect(), report))
}

/// Adds the words of a list that is to be compiled.
pub(in crate::compiler) fn read_list(
    source: Source,
    reading: &Reading,
    words: &mut UnsortedWords,
    sieve: &mut Sieve,
    report: &mut Report,
) -> Result<()> {
    let name = source.name.clone();
    let job = &mut Words::new(words, Audience { takes_flags: true, shapes: SHAPES });
    run(source, reading, job, sieve, report)?;
    sieve.warn_of_script(&name, report);
    warn_of_merged_case(&name, words, sieve, report)
}

/// In a code for sounds, `sIt` and `sit` are two words, and lower-casing merges them.
fn warn_of_merged_case(
    name: &str,
    words: &mut UnsortedWords,
    sieve: &mut Sieve,
    report: &mut Report,
) -> Result<()> {
    let (suspects, kept) =
        (std::mem::take(&mut sieve.with_inner_capital), report.entries() - report.skipped());
    // A list of spellings has a few, such as `McCoy`.
    let is_many = |count: u64| count >= 2 && 50 * count >= kept;
    if is_many(suspects)
        && sieve.pronunciations.is_none()
        && is_many(4 * kept.saturating_sub(words.distinct()? as u64))
    {
        let problem = format!(
            "{suspects} entries have a capital inside, and lower-casing merges some with other entries"
        );
        report.warn(
            name,
            Message::from(problem)
                .line("If they are codes for sounds, give them with their spellings as ")
                .then(Advice::Supply(Setting::Pronunciations)),
        );
    }
    Ok(())
}

pub(super) const SHAPES: &str = "A list is a word a line, a table with its words in one column, JSON in a .json file, or a Hunspell .dic";

struct Words<'a> {
    words: &'a mut UnsortedWords,
    audience: Audience,
    columns: Vec<usize>,
    /// Whether `--split` could be added to the options in use.
    may_split: bool,
}

impl<'a> Words<'a> {
    fn new(words: &'a mut UnsortedWords, audience: Audience) -> Self {
        Words { words, audience, columns: Vec::new(), may_split: false }
    }

    fn warn_of_doubt(&self, head: &Head, choice: &Choice, sink: &mut Sink) {
        let Some(doubt) = head.doubt(choice, "words", &self.columns, sink.name) else { return };
        let all = [&self.columns[..], &choice.rivals].concat();
        let split = advice::split_for_table(head).filter(|_| self.may_split);
        let way_to_all = split.unwrap_or_else(|| {
            format!("To read them all, write {}", head.naming(sink.name, &all)).into()
        });
        sink.warn(Message::from(doubt).line(way_to_all));
    }
}

impl Job for Words<'_> {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        self.may_split = self.audience.takes_flags && !sink.reading.wants_table();
        if head.named.is_empty() {
            let choice = head.column_of_words();
            self.columns = vec![choice.column];
            self.warn_of_doubt(head, &choice, sink);
        } else {
            // One wrong column gives no words, and then gets better advice than this check has.
            if head.named.len() > 1 {
                head.check_named(usize::MAX, "", sink)?;
            }
            self.columns.clone_from(&head.named);
        }
        head.note_layout(&self.columns, "", sink);
        Ok(())
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        let cells = self.columns.iter().flat_map(|&column| row.reaching(column).items(column));
        let mut is_empty = true;
        for text in cells.filter(|text| !text.is_empty()) {
            is_empty = false;
            require_one_line(row, text, sink)?;
            if let Some(word) = sink.sieve.sift(text) {
                self.words.push(word)?;
            }
        }
        if is_empty {
            sink.skip(Cause::EmptyCell, &row.joined());
        }
        Ok(())
    }

    #[inline]
    fn word(&mut self, word: &str, is_normal: bool, _line: u64, sink: &mut Sink) -> Result<()> {
        sink.sieve.sift_knowing(word, is_normal).map_or(Ok(()), |word| self.words.push(word))
    }
}

impl Advised for Words<'_> {
    fn audience(&self) -> Audience {
        self.audience
    }

    fn other_reading(&self, seen: &Seen, name: &str) -> Option<Message> {
        let lines = seen.lines.as_ref().filter(|_| self.audience.takes_flags);
        if let Some(advice) = lines.filter(|_| self.may_split).and_then(advice::split_for_lines) {
            return Some(advice);
        }
        let Some(column) = advice::other_column(&seen.head, self.columns[0]) else {
            let is_plain = !seen.head.is_table || seen.head.width() < 2;
            return lines.filter(|_| is_plain).and_then(advice::spaced_column);
        };
        let found = Message::from(format!("The words are in column {}. To read it, ", column + 1));
        Some(if self.audience.takes_flags {
            found.then(Advice::set(Setting::Column, column + 1))
        } else {
            found.then(format!("write {}", seen.head.naming(name, &[column])))
        })
    }
}
