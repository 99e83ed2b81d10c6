//! Tables of words and their clues.

use std::path::Path;

use super::advice::Audience;
use super::columns::{Choice, word_cell};
use super::run::{Advised, FileOptions, run_for_option};
use crate::compiler::Report;
use crate::compiler::read::{Beside, Head, Job, Reading, Row, Sink, Source, is_number};
use crate::{Error, Result};

const CLUE_HEADINGS: &[&str] = &["clue", "clues", "definition"];

/// Each word of a table with its clue, in order. The path may end in `::` and their columns.
pub fn read_clues(
    path: impl AsRef<Path>,
    options: &FileOptions,
) -> Result<(Vec<(String, String)>, Report)> {
    let (source, mut job) = (Source::open(path.as_ref())?, Clues::default());
    let name = source.name.clone();
    let headings = &["item", "stimulus", "nonword", "answer", "clue", "clues", "definition"];
    let reading = Reading { beside: Beside::Text, headings, ..Reading::default() };
    let report = run_for_option(source, &reading, options, &mut job)?;
    if job.clues.is_empty() {
        let problem = "it gives no clue\n  Each row should have a word and then its clue";
        return Err(Error::bad_input(&name, None, problem));
    }
    Ok((job.clues, report))
}

#[derive(Default)]
struct Clues {
    word: usize,
    clue: usize,
    clues: Vec<(String, String)>,
}

/// The column headed as the clues, or else the first of text after the words, or before them.
fn column_of_clues(head: &Head, word: usize) -> Choice {
    let mut candidates = head.headed_as(CLUE_HEADINGS);
    if candidates.is_empty() {
        candidates = head.holding(|cell| !is_number(cell));
        candidates.sort_by_key(|&column| column < word);
    }
    candidates.retain(|&column| column != word);
    Choice::first_of(&candidates).unwrap_or(Choice::certain(word + 1))
}

impl Job for Clues {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        head.check_named(2, "the word's column and the clue's", sink)?;
        let mut word = match head.named.first() {
            Some(&column) => Choice::certain(column),
            None => head.column_of_items(&head.headed_as(CLUE_HEADINGS)),
        };
        let clue = match head.named.get(1) {
            Some(&column) => Choice::certain(column),
            None => column_of_clues(head, word.column),
        };
        // Clues of one word look like words.
        word.rivals.retain(|&rival| rival != clue.column && !clue.rivals.contains(&rival));
        head.warn_of_doubts(&[(&word, "words"), (&clue, "clues")], sink);
        head.note_layout(
            &[word.column],
            &format!("; clues from {}", head.describe(clue.column)),
            sink,
        );
        (self.word, self.clue) = (word.column, clue.column);
        Ok(())
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        let Some(text) = word_cell(row, self.word, sink)? else { return Ok(()) };
        let clue = row.items(self.clue).next().unwrap_or_default();
        if let Some(word) = sink.sieve.sift(text).filter(|_| !clue.is_empty()) {
            self.clues.push((word.to_owned(), clue.to_owned()));
        }
        Ok(())
    }
}

impl Advised for Clues {
    fn audience(&self) -> Audience {
        let shapes =
            "Clues are a table with a word and then its clue in each row, or JSON in a .json file";
        Audience { takes_flags: false, shapes }
    }
}
