//! What the jobs share in choosing columns, and in telling the user of the choice.

use rustc_hash::FxHashSet;

use crate::compiler::read::{Head, Row, Sink, WORD_HEADINGS, is_number};
use crate::compiler::report::{Cause, quote};
use crate::compiler::sieve::is_word;
use crate::{Result, normalize, printable};

/// The headings of the words among probes and clues, the most telling first.
pub(super) const ITEM_HEADINGS: &[&str] =
    &["word", "words", "item", "stimulus", "nonword", "answer"];

/// No more columns than this are considered, since a row or two of very many cells is no table.
const MAX_CANDIDATES: usize = 256;

pub(super) fn is_rank_heading(heading: &str) -> bool {
    heading.contains("rank") || heading == "rang"
}

pub(super) fn is_count_heading(heading: &str) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| heading.contains(part));
    has(&["count", "freq", "fréq", "frec", "frek", "häufig", "occurren"])
        && !has(&["rank", "country", "letter", "syllable"])
}

/// The column that a job takes, and the others that could be what the user means.
#[derive(Default)]
pub(super) struct Choice {
    pub column: usize,
    pub rivals: Vec<usize>,
}

impl Choice {
    pub fn certain(column: usize) -> Choice {
        Choice { column, rivals: Vec::new() }
    }

    /// The first of `candidates`, with the rest as its rivals.
    pub fn first_of(candidates: &[usize]) -> Option<Choice> {
        let (&column, rivals) = candidates.split_first()?;
        Some(Choice { column, rivals: rivals.into() })
    }
}

impl Head {
    pub(super) fn width(&self) -> usize {
        let widths = self.sample.iter().map(|row| row.reaching(row.width()).width());
        widths.chain([self.headings.width()]).max().unwrap_or(0)
    }

    /// The filled cells of a column, in the sample.
    pub(super) fn filled(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let cells =
            self.sample.iter().filter_map(move |row| row.reaching(column).items(column).next());
        cells.filter(|cell| !cell.is_empty())
    }

    /// Whether most of a column's filled cells pass `test`.
    pub(super) fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| test(cell)).count() > self.filled(column).count()
    }

    /// The columns in which most filled cells pass `test`.
    pub(super) fn holding(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.width().min(MAX_CANDIDATES)).filter(|&column| self.holds(column, &test)).collect()
    }

    /// The columns whose headings, normalised, pass `test`.
    pub(super) fn headed(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.headings.width()).filter(|&column| test(&self.heading(column))).collect()
    }

    pub(super) fn heading(&self, column: usize) -> String {
        normalize(self.headings.cell(column))
    }

    /// The columns that have one of `headings`, in the order of that list.
    pub(super) fn headed_as(&self, headings: &[&str]) -> Vec<usize> {
        headings.iter().flat_map(|wanted| self.headed(|heading| heading == *wanted)).collect()
    }

    /// Whether a column has a few values over and over, as one of parts of speech does.
    fn is_repetitive(&self, column: usize) -> bool {
        4 * self.filled(column).collect::<FxHashSet<_>>().len() <= self.filled(column).count()
    }

    /// Takes `column` for the words. Those of `others` that could as well be the words are its rivals.
    fn words_among(&self, column: usize, mut others: Vec<usize>) -> Choice {
        // If the column has no words, the user is told that anyway.
        let has_words = self.holds(column, is_word);
        others.retain(|&other| other != column && has_words && self.holds(other, is_word));
        if !self.is_repetitive(column) {
            others.retain(|&other| !self.is_repetitive(other));
        }
        Choice { column, rivals: others }
    }

    /// The column headed as the words, or else the first that is not headed as numbers.
    pub(super) fn column_of_words(&self) -> Choice {
        if let Some(&column) = self.headed_as(WORD_HEADINGS).first() {
            return Choice::certain(column);
        }
        let unnumbered =
            self.headed(|heading| !is_count_heading(heading) && !is_rank_heading(heading));
        self.words_among(unnumbered.first().copied().unwrap_or(0), self.holding(is_word))
    }

    /// The column of the probes or of the clues' words. It is never one of numbers while another
    /// has words, and never one of `taken`.
    pub(super) fn column_of_items(&self, taken: &[usize]) -> Choice {
        let free = |mut columns: Vec<usize>| {
            columns.retain(|column| !taken.contains(column) && !self.holds(*column, is_number));
            columns
        };
        let candidates =
            [self.headed_as(ITEM_HEADINGS), self.headed_as(WORD_HEADINGS), self.holding(is_word)];
        match candidates.map(free).into_iter().find(|columns| !columns.is_empty()) {
            Some(columns) => self.words_among(columns[0], columns),
            None => {
                Choice::certain(free((0..self.width()).collect()).first().copied().unwrap_or(0))
            }
        }
    }

    /// Fails if the user named more columns than the job has a use for, or one past the last.
    pub(super) fn check_named(&self, most: usize, wanted: &str, sink: &Sink) -> Result<()> {
        if self.named.len() > most {
            return Err(sink.error(None, format!("too many columns are named; name {wanted}")));
        }
        match self.named.iter().find(|&&column| column >= self.width()) {
            Some(column) if !self.sample.is_empty() => {
                let problem = format!(
                    "it has no column {}, but only {}",
                    column.saturating_add(1),
                    self.width()
                );
                Err(sink.error(None, problem))
            }
            _ => Ok(()),
        }
    }

    /// A column for people to read: `column 2, "word"`.
    pub(super) fn describe(&self, column: usize) -> String {
        match self.headings.cell(column) {
            "" => format!("column {}", column.saturating_add(1)),
            heading => format!("column {}, {}", column + 1, quote(heading)),
        }
    }

    /// Notes how the table was understood. `rest` says where its other cells came from.
    pub(super) fn note_layout(&self, words: &[usize], rest: &str, sink: &mut Sink) {
        let header = match (self.headings.width(), self.headings.line) {
            _ if !self.is_table => return,
            (0, _) => "a table with no header".into(),
            (_, Some(line)) => format!("header {} on line {line}", self.headings.quoted()),
            (_, None) => format!("objects with the keys {}", self.headings.quoted()),
        };
        let words = Vec::from_iter(words.iter().map(|&column| self.describe(column)));
        sink.note(format!("{header}; words from {}{rest}", words.join(" and ")));
    }

    /// What to type to read those columns of the file `name`: `stimuli.csv::item,3`.
    pub(super) fn naming(&self, name: &str, columns: &[usize]) -> String {
        let column_name = |&column: &usize| {
            let heading = self.headings.cell(column);
            let needs_no_quotes = heading.starts_with(char::is_alphabetic)
                && heading.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
            let is_unique = self.headed(|other| other == normalize(heading)).len() == 1;
            if needs_no_quotes && is_unique { heading.to_owned() } else { (column + 1).to_string() }
        };
        let file = if name == "standard input" { "-" } else { name };
        format!(
            "{}::{}",
            printable(file),
            Vec::from_iter(columns.iter().map(column_name)).join(",")
        )
    }

    /// The warning for a choice that has rivals. `what` is plural, such as "counts". `columns` are
    /// all those that the job reads, in the order in which they are named.
    pub(super) fn doubt(
        &self,
        choice: &Choice,
        what: &str,
        columns: &[usize],
        name: &str,
    ) -> Option<String> {
        const MOST_SHOWN: usize = 8;
        let &first_rival = choice.rivals.first()?;
        let with_example = |&column: &usize| {
            let example = self.filled(column).next().unwrap_or_default();
            format!("{} (such as {})", self.describe(column), quote(example))
        };
        let rivals = Vec::from_iter(choice.rivals.iter().take(MOST_SHOWN).map(with_example));
        let swap = |&column: &usize| if column == choice.column { first_rival } else { column };
        Some(format!(
            "took the {what} from {}, and ignored {}\n  Say which you mean, as in {} or {}",
            self.describe(choice.column),
            rivals.join(", "),
            self.naming(name, columns),
            self.naming(name, &Vec::from_iter(columns.iter().map(swap))),
        ))
    }

    /// Warns of each choice that has rivals. The choices are in the order in which they are named.
    pub(super) fn warn_of_doubts(&self, choices: &[(&Choice, &str)], sink: &mut Sink) {
        let columns = Vec::from_iter(choices.iter().map(|(choice, _)| choice.column));
        for (choice, what) in choices {
            if let Some(doubt) = self.doubt(choice, what, &columns, sink.name) {
                sink.warn(doubt);
            }
        }
    }
}

/// The cell that should be a row's word. An empty one is counted as skipped.
pub(super) fn word_cell<'r>(
    row: &'r Row,
    column: usize,
    sink: &mut Sink,
) -> Result<Option<&'r str>> {
    let text = row.cell(column);
    if text.is_empty() {
        sink.skip(Cause::EmptyCell, &row.joined());
        return Ok(None);
    }
    require_one_line(row, text, sink)?;
    Ok(Some(text))
}

/// A stray quote swallows every row up to the next quote, and they would be lost unseen.
pub(super) fn require_one_line(row: &Row, word: &str, sink: &Sink) -> Result<()> {
    if row.line.is_some() && word.contains('\n') {
        let problem = "a quote opens a cell of words here that runs over several lines\n  \
                       Close it, or write a quote inside a quoted cell twice";
        return Err(sink.error(row.line, problem));
    }
    Ok(())
}
