//! Tables of words and their clues.

use crate::Result;
use crate::files::bytes::source::Source;
use crate::files::cells::holds_words;
use crate::files::options::ListOptions;
use crate::files::report::{Cause, Report};
use crate::files::shapes::row::Row;
use crate::files::shapes::{Beside, Expected};
use crate::files::table::FileTable;
use crate::files::table::columns::{
    ITEM_HEADINGS, KnownHeadings, count_known, count_word_headings,
};

const CLUE_HEADINGS: KnownHeadings = &[&["clue", "clues"], &["definition"], &["meaning"]];
pub(crate) const NO_CLUE_FITS: &str = "it has no clue for any word of the index";
const FORM: &str = "WORD,CLUE";

const CLUES: Expected = Expected {
    beside: Beside::Text,
    is_header: |row| heads_words_and_text(row, CLUE_HEADINGS),
    trusts_capitals: true,
};

/// Whether `row` has known headings, and is not data such as `answer,What you say back`.
pub(crate) fn heads_words_and_text(row: &Row, text_headings: KnownHeadings) -> bool {
    let is_data = |cell: &str| cell.starts_with(['/', '[']) || cell.split_whitespace().count() > 2;
    let known = count_word_headings(row, ITEM_HEADINGS) + count_known(row, text_headings);
    known >= 2 || known == 1 && !row.cells().any(is_data)
}

/// The column of the words, and that of the text that goes with each, such as its clue.
pub(crate) fn word_and_text_columns(
    table: &FileTable,
    known: KnownHeadings,
    what: &str,
    form: &str,
) -> Result<[usize; 2]> {
    table.check_named(form)?;
    let mut candidates = table.headed(known, |_| true);
    let taken = candidates.concat();
    let texts = table.columns(|column| table.holds_text(column));
    let word = match texts[..] {
        // Text of one word looks like a word. With two bare columns, the word comes first.
        [first, _]
            if table.named.is_empty()
                && table.headings.width() == 0
                && table.holds(first, holds_words) =>
        {
            first
        }
        _ => table.word_column(ITEM_HEADINGS, &taken, form)?,
    };
    if let Some(&text) = table.named.get(1) {
        return Ok([word, text]);
    }
    candidates
        .extend([table.columns(|column| table.holds(column, |cell| cell.contains(' '))), texts]);
    candidates.iter_mut().for_each(|columns| columns.retain(|&column| column != word));
    Ok([word, table.required(candidates, what, form)?])
}

/// Each word of a table, as it is written, with its clue. They are in the file's order.
pub fn read_clues(
    source: Source,
    options: &ListOptions,
) -> Result<(Vec<(String, String)>, Report)> {
    const NO_CLUE: &str = "it gives no clue\n  Each row should have a word and then its clue";
    let mut table = FileTable::open(source, options, &CLUES)?;
    if table.width() < 2 {
        return Err(table.error(None, NO_CLUE));
    }
    let [word_column, clue_column] = word_and_text_columns(&table, CLUE_HEADINGS, "clues", FORM)?;
    table.note_columns(&[("words", &[word_column]), ("clues", &[clue_column])]);
    table.hold_rows()?;
    let verbatim = options.verbatim();
    let (mut row, mut clues) = (Row::default(), Vec::new());
    while table.read(&mut row)? {
        let (word, clue) = (
            verbatim.entry(row.cell(word_column)),
            row.items(clue_column).next().unwrap_or_default(),
        );
        table.check_word(&row, word_column)?;
        table.check_width(&row)?;
        if word.is_empty() {
            table.report.skip(Cause::EmptyCell, &row.joined());
        } else if word.contains(char::is_whitespace) {
            table.report.skip(Cause::Phrase, word);
        } else if clue.is_empty() {
            table.report.skip(Cause::NoValue, word);
        } else {
            table.report.keep(word, false);
            clues.push((word.to_owned(), clue.to_owned()));
        }
    }
    if clues.is_empty() { Err(table.error(None, NO_CLUE)) } else { Ok((clues, table.report)) }
}
