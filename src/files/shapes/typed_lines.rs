//! The lines of a text file, without what a typist puts round the entries: titles, indentation,
//! numbers, bullets, brackets and a final full stop.

use super::{Beside, Reading, SAMPLE_ROWS};
use crate::Result;
use crate::files::bytes::blocks::is_separator;
use crate::files::bytes::lines::Lines;
use crate::files::bytes::source::Shape;
use crate::files::cells::{is_comment, is_number, without_comment};
use crate::files::options::Verbatim;
use crate::files::report::{Cause, Report};
use crate::words::typed;

pub(crate) struct TypedLines<'a> {
    pub raw: Lines<'a>,
    typing: Typing,
    /// It has the titles.
    pub report: Report,
}

/// How a file was typed. It is inferred from the first lines.
struct Typing {
    verbatim: Verbatim,
    /// Whether the lines are plain text, and not a table's rows. If not, only titles are left out.
    is_plain: bool,
    /// Whether a tab at the start of a line, or after its marker, divides two columns.
    keeps_tabs: bool,
    /// Whether a line may be a sentence of words, as opposed to a word and its clue.
    has_only_words: bool,
    may_have_titles: bool,
    /// The first line, if it is a title.
    first_title: Option<String>,
}

fn is_entry(line: &&str) -> bool {
    !line.trim().is_empty() && !is_comment(line)
}

/// Whether `line` has a number that is neither part of a word nor the marker of an entry.
fn has_number(line: &str) -> bool {
    let parts = line.split(is_separator).filter(|part| !typed::without_marker(part).is_empty());
    parts.map(|part| part.trim_matches(['(', ')', '#', ':', '.'])).any(is_number)
}

/// How many commas and semicolons stand between the filled cells of `line`.
fn delimiters(line: &str) -> usize {
    line.trim_end_matches(is_separator).matches([',', ';']).count()
}

impl<'a> TypedLines<'a> {
    pub fn new(mut raw: Lines<'a>, shape: Shape, reading: &Reading) -> Result<Self> {
        let is_told = !reading.columns.is_empty() || reading.delimiter.is_some() || reading.header;
        let beside = &reading.expected.beside;
        let mut typing = Typing {
            verbatim: reading.verbatim.clone(),
            is_plain: shape == Shape::Text && !is_told,
            keeps_tabs: false,
            has_only_words: *beside != Beside::Text,
            may_have_titles: !is_told && matches!(beside, Beside::Nothing | Beside::Words),
            first_title: None,
        };
        let start = Vec::from_iter(raw.start()?.lines().filter(is_entry).take(SAMPLE_ROWS));
        // A row of several columns that has no tab in front shows that the tabs in front of others are columns too.
        let is_full_row = |line: &&str| {
            let tabs = |text: &str| text.trim_end().matches('\t').count();
            tabs(line) > 0 && tabs(typing.clean(line)) == tabs(line)
        };
        typing.keeps_tabs = start.iter().any(is_full_row);
        let start = Vec::from_iter(start.iter().map(|line| typing.clean(line)));
        typing.first_title = typing.title_of(&start).map(String::from);
        Ok(TypedLines { raw, typing, report: Report::default() })
    }

    /// The first lines that have entries. They are still to be given.
    pub fn start(&mut self) -> Result<Vec<&str>> {
        let lines = self.raw.start()?.lines().filter(is_entry).map(|line| self.typing.clean(line));
        Ok(lines
            .filter(|line| is_entry(line) && !self.typing.is_title(line))
            .take(SAMPLE_ROWS)
            .collect())
    }

    /// The next line and its number. A title's line is empty.
    pub fn next(&mut self) -> Result<Option<(u64, &str)>> {
        let Some((number, raw)) = self.raw.next()? else { return Ok(None) };
        let line = self.typing.clean(raw);
        if is_entry(&raw) && self.typing.is_title(line) {
            self.report.skip(Cause::Title, line);
            return Ok(Some((number, "")));
        }
        Ok(Some((number, line)))
    }
}

impl Typing {
    fn clean<'t>(&self, line: &'t str) -> &'t str {
        if !self.is_plain {
            return line;
        }
        let text = line.trim_start();
        let mut bare = typed::without_marker(text);
        if self.keeps_tabs && line[..line.len() - bare.len()].contains('\t') {
            return line;
        } else if self.has_only_words && !self.keeps_tabs && !self.verbatim.includes(bare) {
            bare = typed::without_full_stop(typed::without_brackets(bare.trim_end()));
        }
        if bare.len() < text.len() && self.verbatim.includes(text.trim_end()) { text } else { bare }
    }

    /// The first of `lines`, if it ends in a colon, or is such as `Week 5` over entries that have no numbers.
    fn title_of<'t>(&self, lines: &[&'t str]) -> Option<&'t str> {
        let (&first, below) = lines.split_first().filter(|_| self.may_have_titles)?;
        let is_a_row = delimiters(first) > 0
            && below.first().is_some_and(|it| delimiters(it) == delimiters(first));
        // `Week 5: rain, boat` has entries of its own.
        let has_entries = first.split_once(':').is_some_and(|(_, rest)| delimiters(rest) > 0);
        if first.contains('\t') || is_a_row || has_entries {
            return None;
        }
        let text = without_comment(first);
        let mut entries = below
            .iter()
            .map(|line| without_comment(line))
            .filter(|it| !is_alike(first, it))
            .peekable();
        let is_numbered = text.contains(char::is_uppercase)
            && text
                .split(' ')
                .skip(1)
                .any(|part| has_number(part.trim_matches(['(', ')', '.', ','])));
        (self.ends_in_colon(first)
            || is_numbered && entries.peek().is_some() && !entries.any(has_number))
        .then_some(first)
    }

    fn ends_in_colon(&self, line: &str) -> bool {
        let text = line.trim_end_matches(is_separator);
        text.ends_with(':') && !self.verbatim.includes(text)
    }

    /// A list that has a title may have more of the same kind further down.
    fn is_title(&self, line: &str) -> bool {
        self.first_title.as_ref().is_some_and(|first| {
            line == first
                || delimiters(line) == 0
                    && !line.contains('\t')
                    && (self.ends_in_colon(line) || is_alike(first, line))
        })
    }
}

/// Whether `line` is to `title` as `Week 6` is to `Week 5`.
fn is_alike(title: &str, line: &str) -> bool {
    title.split(' ').next() == line.split(' ').next() && has_number(line)
}
