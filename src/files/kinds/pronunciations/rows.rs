//! The rows of a file of pronunciations: a table, or a lexicon such as CMUdict's or Kaldi's.

use crate::Result;
use crate::files::bytes::source::{Shape, Source};
use crate::files::cells::decimal;
use crate::files::cells::is_number;
use crate::files::cells::letters::is_word;
use crate::files::kinds::clues::{heads_words_and_text, word_and_text_columns};
use crate::files::kinds::frequencies::column::Unit;
use crate::files::options::ListOptions;
use crate::files::report::{Cause, Report};
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::KnownHeadings;

const HEADINGS: KnownHeadings =
    &[&["pronunciation", "phon", "phonemes", "phonology", "transcription", "ipa", "arpabet"]];

const PRONUNCIATIONS: Expected = Expected {
    beside: Beside::Text,
    is_header: |row| heads_words_and_text(row, HEADINGS),
    trusts_capitals: false,
};

/// A word and its pronunciation as they were written.
pub(crate) struct Transcription {
    pub word: String,
    pub pronunciation: String,
    /// How likely or common this pronunciation is, or 0 if the file does not say.
    pub weight: f64,
    pub line: Option<u64>,
}

pub(crate) fn read_entries(
    mut source: Source,
    options: &ListOptions,
) -> Result<(Vec<Transcription>, Report)> {
    // Some pronouncing dictionaries are named `.dic`.
    if source.shape == Shape::Hunspell {
        source.shape = Shape::Text;
    }
    let mut table = FileTable::open(source, options, &PRONUNCIATIONS)?;
    let columns = if is_lexicon(&table) {
        None
    } else {
        let [word, sounds] =
            word_and_text_columns(&table, HEADINGS, "pronunciations", "WORD,SOUNDS")?;
        table.note_columns(&[("words", &[word]), ("pronunciations", &[sounds])]);
        Some((word, sounds))
    };
    // A lemma's count says nothing of how one of its forms is said.
    let weights = table.columns(|column| {
        let heading = table.heading(column);
        (matches!(Unit::of(&heading), Unit::Counts | Unit::Zipf) || heading.starts_with("prob"))
            && !heading.contains("lem")
    });

    table.hold_rows()?;
    let (mut row, mut entries) = (Row::default(), Vec::new());
    while table.read(&mut row)? {
        let line = Vec::from_iter((0..row.width()).flat_map(|column| row.items(column))).join(" ");
        let (word, pronunciation) = match columns {
            None => line
                .split_once(char::is_whitespace)
                .map_or((&*line, String::new()), |(word, rest)| (word, rest.into())),
            Some((word, sounds)) => (row.cell(word), Vec::from_iter(row.items(sounds)).join(" ")),
        };
        // In a lexicon with tabs, the first cell may be a phrase.
        let (word, pronunciation) = match line.strip_prefix(row.cell(0)) {
            Some(rest) if columns.is_none() && row.width() > 1 => (row.cell(0), rest.into()),
            _ => (word, pronunciation),
        };
        table.check_word(&row, columns.map_or(0, |(word, _)| word))?;
        if word.is_empty() {
            table.report.skip(Cause::EmptyCell, &row.joined());
            continue;
        }
        let weight =
            weights.iter().filter_map(|&column| decimal::parse_float(row.cell(column))).sum();
        table.report.keep(word, false);
        entries.push(Transcription { word: word.into(), pronunciation, weight, line: row.line });
    }
    Ok((entries, table.report))
}

/// Whether each row is a word, perhaps some numbers, and then its sounds. Rows may differ in how many
/// numbers they have, so such a file has no columns.
fn is_lexicon(table: &FileTable) -> bool {
    let has_only_numbers_between =
        |row: &Row| (1..row.width().saturating_sub(1)).all(|column| is_number(row.cell(column)));
    table.named.is_empty()
        && table.headings.width() == 0
        && (table.width() < 2
            || table.is_list
            || table.holds(0, is_word) && table.sample.iter().all(has_only_numbers_between))
}
