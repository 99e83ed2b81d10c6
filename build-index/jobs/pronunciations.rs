//! Tables of words and their pronunciations, and files in CMUdict's form.

use super::advice::Audience;
use super::columns::{Choice, word_cell};
use super::run::{Advised, FileOptions, run_for_option};
use crate::Result;
use crate::compiler::Report;
use crate::compiler::pronunciations::Entry;
use crate::compiler::read::{Head, Job, Reading, Row, Sink, Source, is_number};
use crate::compiler::words::{MAX_WORDS, TOO_MANY_WORDS};

const HEADINGS: &[&str] =
    &["pronunciation", "phon", "phonemes", "phonology", "transcription", "ipa", "arpabet"];

pub(in crate::compiler) fn read_pronunciations(source: Source) -> Result<(Vec<Entry>, Report)> {
    let (reading, mut job) =
        (Reading { headings: HEADINGS, ..Reading::default() }, Said::default());
    let report =
        run_for_option(source.never_hunspell(), &reading, &FileOptions::default(), &mut job)?;
    Ok((job.entries, report))
}

#[derive(Default)]
struct Said {
    /// The columns of the words and of the pronunciations. A file in CMUdict's form has none.
    columns: Option<(usize, usize)>,
    entries: Vec<Entry>,
}

impl Job for Said {
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()> {
        head.check_named(2, "the word's column and the pronunciation's", sink)?;
        if head.width() < 2 {
            return Ok(());
        }
        let mut word = head
            .named
            .first()
            .map_or_else(|| head.column_of_words(), |&column| Choice::certain(column));
        let mut candidates = head.headed_as(HEADINGS);
        let is_headed = !candidates.is_empty();
        if !is_headed {
            candidates = head.holding(|cell| !is_number(cell));
        }
        candidates.retain(|&column| column != word.column);
        let sounds = match head.named.get(1) {
            Some(&column) => Choice::certain(column),
            None => Choice::first_of(&candidates).unwrap_or(Choice::certain(word.column + 1)),
        };
        // Pronunciations can look like words.
        word.rivals.retain(|rival| !candidates.contains(rival));
        head.warn_of_doubts(&[(&word, "words"), (&sounds, "pronunciations")], sink);
        head.note_layout(
            &[word.column],
            &format!("; pronunciations from {}", head.describe(sounds.column)),
            sink,
        );
        self.columns = Some((word.column, sounds.column));

        // The first word of a file may be "word", and then its row only looks like a header.
        let cell = head.headings.cell(sounds.column);
        let is_said = cell.starts_with(['/', '['])
            || cell.split(' ').count() > 1
                && cell.split(' ').all(|sound| sound.chars().count() <= 3);
        if is_said && !is_headed { self.row(&head.headings, sink) } else { Ok(()) }
    }

    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        let (word, pronunciation) = match self.columns {
            _ if row.cell(0).starts_with(";;;") => return Ok(()),
            None => row
                .cell(0)
                .split_once(' ')
                .map_or((row.cell(0), String::new()), |(word, rest)| (word, rest.into())),
            Some((word, sounds)) => {
                let Some(word) = word_cell(row, word, sink)? else { return Ok(()) };
                // If spaces separate the cells, they separate the sounds too.
                let last = if row.delimiters.contains(' ') { row.width() } else { sounds + 1 };
                (
                    word,
                    Vec::from_iter((sounds..last).flat_map(|column| row.items(column))).join(" "),
                )
            }
        };
        sink.keep(word);
        self.entries.push(Entry { word: word.into(), pronunciation, line: row.line });
        if self.entries.len() > MAX_WORDS { Err(TOO_MANY_WORDS) } else { Ok(()) }
    }
}

impl Advised for Said {
    fn audience(&self) -> Audience {
        Audience {
            takes_flags: false,
            shapes: "Pronunciations are a word and then its sounds on each line",
        }
    }
}
