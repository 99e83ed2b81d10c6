//! Choosing a column: the one that is named, else the one with a known heading, else the only one that
//! could be meant. One refusal serves every doubt.

use rustc_hash::FxHashSet;

use super::FileTable;
use crate::files::bytes::source::STANDARD_INPUT;
use crate::files::cells::{holds_words, is_missing, is_number, is_part_of_speech};
use crate::files::options::Column;
use crate::files::report::quote;
use crate::files::shapes::row::Row;
use crate::{Candidate, Message, Result, normalize, printable};

/// Known headings, in groups. A group is tried only if no column has a heading of an earlier one.
pub(crate) type KnownHeadings = &'static [&'static [&'static str]];

const SPELLINGS: &[&str] = &["spelling", "spellings", "ortho", "wordform", "headword", "stimuli"];
/// These are everyday words too, so one alone in the first row is a heading only if it has a capital.
const EVERYDAY: &[&str] = &["answer", "form", "vocabulary", "mot", "wort", "palabra"];
/// A `term` may be the school's, and a `lemma` may stand beside its forms.
const LAST_RESORTS: KnownHeadings = &[&["term"], &["lemma"]];

pub(crate) const WORD_HEADINGS: KnownHeadings = &[&["word"], &["words"], SPELLINGS, EVERYDAY];

/// The headings of the words among probes and clues.
pub(crate) const ITEM_HEADINGS: KnownHeadings =
    &[&["word", "words", "item", "stimulus", "nonword", "answer"], SPELLINGS, EVERYDAY];

/// No more columns than this are considered, since a row or two of very many cells is no table.
const MAX_CANDIDATES: usize = 256;

/// A heading as it is compared. Some databases number theirs, as in `1_ortho`.
pub(crate) fn plain_heading(cell: &str) -> String {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    normalize(
        cell.split_once('_').filter(|(number, _)| is_digits(number)).map_or(cell, |(_, rest)| rest),
    )
}

/// How many of the cells of `row` are among `known`.
pub(crate) fn count_known(row: &Row, known: KnownHeadings) -> usize {
    let is_known = |heading: &String| known.iter().any(|group| group.contains(&heading.as_str()));
    row.cells().map(plain_heading).filter(is_known).count()
}

/// How many of the cells of `row` head a column of words. `known` is [`WORD_HEADINGS`] or [`ITEM_HEADINGS`].
pub(crate) fn count_word_headings(row: &Row, known: KnownHeadings) -> usize {
    let is_a_plain_word =
        row.filled().count() == 1 && row.filled().all(|cell| EVERYDAY.contains(&cell));
    if is_a_plain_word && count_known(row, &known[..1]) == 0 {
        0
    } else {
        count_known(row, known) + count_known(row, LAST_RESORTS)
    }
}

impl FileTable<'_> {
    pub fn width(&self) -> usize {
        self.sample.iter().chain([&self.headings]).map(Row::width).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> String {
        plain_heading(self.headings.cell(column))
    }

    /// The filled cells of a column, in the sample. Of a JSON array, just the first item.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.sample
            .iter()
            .filter_map(move |row| row.items(column).next())
            .filter(|cell| !cell.is_empty())
    }

    /// Whether most of a column's filled cells pass `test`.
    pub fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| test(cell)).count() > self.filled(column).count()
    }

    /// Whether at least half of a column's values are numbers.
    pub fn holds_numbers(&self, column: usize) -> bool {
        let values = self.filled(column).filter(|cell| !is_missing(cell));
        let numbers = values.clone().filter(|cell| is_number(cell)).count();
        numbers > 0 && 2 * numbers >= values.count()
    }

    /// Whether a column has filled cells, and they are not numbers.
    pub fn holds_text(&self, column: usize) -> bool {
        self.holds(column, |cell| !is_number(cell)) && !self.holds_numbers(column)
    }

    /// The columns that pass `test`.
    pub fn columns(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.width().min(MAX_CANDIDATES)).filter(|&column| test(column)).collect()
    }

    /// For each group of `known`, the columns that have one of its headings and pass `test`.
    pub fn headed(&self, known: KnownHeadings, test: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let columns = |group: &&[&str]| {
            self.columns(|column| group.contains(&&*self.heading(column)) && test(column))
        };
        known.iter().map(columns).collect()
    }

    /// Takes sets of candidates, the most telling first, and gives the column of the first set that is
    /// not empty. If that set has several, the file is refused.
    ///
    /// `what` is plural, such as "counts". `form` is how the user should name the columns.
    pub fn only_one(
        &self,
        candidates: Vec<Vec<usize>>,
        what: &str,
        form: &str,
    ) -> Result<Option<usize>> {
        match candidates.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice) {
            None => Ok(None),
            Some(&[column]) => Ok(Some(column)),
            Some(_) => Err(self.error(
                None,
                self.doubt(&format!("more than one column could hold the {what}"), form),
            )),
        }
    }

    /// [`FileTable::only_one`], for a column that the file must have.
    pub fn required(&self, candidates: Vec<Vec<usize>>, what: &str, form: &str) -> Result<usize> {
        let missing =
            || self.error(None, self.doubt(&format!("no column seems to hold the {what}"), form));
        self.only_one(candidates, what, form)?.ok_or_else(missing)
    }

    /// The column of the words, which is none of `taken`.
    pub fn word_column(&self, known: KnownHeadings, taken: &[usize], form: &str) -> Result<usize> {
        if let Some(&column) = self.named.first() {
            return Ok(column);
        } else if self.is_list || self.width() <= 1 {
            return Ok(0);
        }
        let texts = self.columns(|column| !taken.contains(&column) && self.holds_text(column));
        let mut words =
            self.columns(|column| texts.contains(&column) && self.holds(column, holds_words));
        words.retain(|&column| !self.holds(column, is_part_of_speech));
        // A few values over and over, as parts of speech are, may stand beside a column of phrases.
        if words.iter().all(|&column| self.is_repetitive(column)) {
            words.clear();
        }
        let mut candidates = self.headed(known, |column| !self.holds_numbers(column));
        for headed in self.headed(LAST_RESORTS, |column| !self.holds_numbers(column)) {
            candidates.extend(words.iter().all(|column| headed.contains(column)).then_some(headed));
        }
        candidates.extend([words, texts]);
        candidates.extend(self.headed(known, |_| true));
        self.required(candidates, "words", form)
    }

    fn is_repetitive(&self, column: usize) -> bool {
        4 * FxHashSet::from_iter(self.filled(column)).len() <= self.filled(column).count()
    }

    /// The position of a column that the user named.
    pub(crate) fn locate(&self, column: &Column) -> Result<usize> {
        let problem = match column {
            Column::Number(number) if number.get() <= self.width() => return Ok(number.get() - 1),
            Column::Number(number) => format!("it has no column {number}"),
            Column::Name(name) => {
                let named =
                    |column: usize| normalize(self.headings.cell(column)) == normalize(name);
                match Vec::from_iter((0..self.headings.width()).filter(|&column| named(column)))[..]
                {
                    [column] => return Ok(column),
                    [] => format!("no column is named {}", quote(name)),
                    _ => format!("more than one column is named {}", quote(name)),
                }
            }
        };
        Err(self.error(None, self.doubt(&problem, "COLUMN")))
    }

    /// Fails if the user named more columns than `form` has.
    pub fn check_named(&self, form: &str) -> Result<()> {
        if self.named.len() > form.split(',').count() {
            return Err(self.error(None, self.doubt("too many columns are named", form)));
        }
        Ok(())
    }

    /// The message for every doubt about columns. It shows them, and how to name them.
    pub fn doubt(&self, problem: &str, form: &str) -> Message {
        const MOST_SHOWN: usize = 60;
        let shown = |text: &str| quote(text).trim_matches('"').to_owned();
        let headings = Vec::from_iter(
            (0..self.width().min(MOST_SHOWN)).map(|column| shown(self.headings.cell(column))),
        );
        let room = headings.iter().map(|heading| heading.chars().count()).max().unwrap_or(0);
        let candidate = |column: usize| Candidate {
            part: (column + 1).to_string(),
            name: self.headings.cell(column).into(),
            examples: self.filled(column).take(2).map(String::from).collect(),
        };
        let texts = self.columns(|column| self.holds_text(column));
        let mut message =
            Message::from(problem).coded("which_column").offering(texts.into_iter().map(candidate));
        for (column, heading) in headings.iter().enumerate() {
            let cells = Vec::from_iter(self.filled(column).take(2).map(quote)).join(", ");
            let gap = if room > 0 { "  " } else { "" };
            message = message.line(format!("{:>2}  {heading:room$}{gap}{cells}", column + 1));
        }
        let file = if self.name == STANDARD_INPUT { "-".into() } else { printable(&self.name) };
        message.line(format!(
            "Name the columns that you mean, by heading or number, as in {file}::{form}"
        ))
    }

    /// Notes where the header is, and what was taken from which columns, as in `("counts", &[2])`.
    pub fn note_columns(&mut self, uses: &[(&str, &[usize])]) {
        let headings = quote(&self.headings.joined());
        let mut parts = vec![match (self.headings.width(), self.headings.line) {
            _ if self.is_list || self.width() == 0 => return,
            (0, _) => "a table with no header".into(),
            (_, Some(line)) => format!("header {headings} on line {line}"),
            (_, None) => format!("objects with the keys {headings}"),
        }];
        let describe = |&column: &usize| match self.headings.cell(column) {
            "" => format!("column {}", column + 1),
            heading => format!("column {}, {}", column + 1, quote(heading)),
        };
        for (what, columns) in uses.iter().filter(|(_, columns)| !columns.is_empty()) {
            parts.push(format!(
                "{what} from {}",
                Vec::from_iter(columns.iter().map(describe)).join(" and ")
            ));
        }
        self.note(parts.join("; "));
    }
}
