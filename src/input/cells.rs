//! Cuts a line into cells. It is the one place that knows about quotes and comments.
//!
//! A CSV parser would not do, because people's files are looser than CSV: they have `#` comments,
//! spaces before a quote, single quotes, and quotes that open nothing.

use std::borrow::Cow;

/// The delimiter between cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialect {
    /// This character.
    Delimited(char),
    /// A tab, a comma or a semicolon, for finding out which of them a file uses.
    Undecided,
    /// Any run of white space.
    Spaces,
    /// Any run of white space, commas and semicolons.
    Loose,
}

impl Dialect {
    pub const TABS: Dialect = Dialect::Delimited('\t');

    #[inline]
    pub fn is_delimiter(self, c: char) -> bool {
        match self {
            Dialect::Delimited(delimiter) => c == delimiter,
            Dialect::Undecided => matches!(c, '\t' | ',' | ';'),
            Dialect::Spaces => c.is_whitespace(),
            Dialect::Loose => c.is_whitespace() || c == ',' || c == ';',
        }
    }

    /// Whether each delimiter ends a cell, so that cells can be empty.
    fn has_empty_cells(self) -> bool {
        matches!(self, Dialect::Delimited(_) | Dialect::Undecided)
    }
}

/// How a cell was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quoting {
    /// Without double quotes. Any single quotes around it are gone.
    Bare,
    Quoted,
    /// A double quote opens it, and the line ends before another closes it.
    Open,
    /// A double quote opens it, and nothing rightly closes it. The quote is kept as text.
    Stray,
}

#[derive(Debug)]
pub(crate) struct Cell<'a> {
    pub text: Cow<'a, str>,
    pub quoting: Quoting,
    /// The delimiter that ends it, unless the line or a comment does.
    pub delimiter: Option<char>,
}

/// The cells of a line, up to any comment: a `#` that starts the line or follows a space.
pub(crate) struct Cells<'a> {
    line: &'a str,
    dialect: Dialect,
    /// Where the next cell starts, until the last has been given.
    position: Option<usize>,
    may_stay_open: bool,
    starts_in_quotes: bool,
    has_comment: bool,
    keeps_hashes: bool,
}

impl<'a> Cells<'a> {
    pub fn new(line: &'a str, dialect: Dialect) -> Self {
        Cells {
            line,
            dialect,
            position: Some(0),
            may_stay_open: false,
            starts_in_quotes: false,
            has_comment: false,
            keeps_hashes: false,
        }
    }

    /// Lets the last cell be [`Quoting::Open`]. With `continues`, the first goes on with one that was.
    pub fn across_lines(self, continues: bool) -> Self {
        Cells { may_stay_open: true, starts_in_quotes: continues, ..self }
    }

    /// With `keep`, the cells hold prose, so only a whole line can be a comment.
    pub fn keeping_hashes(self, keep: bool) -> Self {
        Cells { keeps_hashes: keep, ..self }
    }

    /// Whether the cells so far have ended at a comment.
    pub fn has_comment(&self) -> bool {
        self.has_comment
    }

    /// Whether the `#` at byte `at` starts a comment.
    fn starts_comment(&self, at: usize) -> bool {
        let before = &self.line[..at];
        if before.is_empty() {
            return !self.dialect.has_empty_cells() || is_comment(self.line, self.keeps_hashes);
        }
        // Between tabs, `#N/A` is a spreadsheet's cell.
        let is_gap = |c: char| c.is_whitespace() && !(c == '\t' && self.dialect == Dialect::TABS);
        before.ends_with(is_gap) && (!self.keeps_hashes || before.trim().is_empty())
    }

    /// Goes from byte `from` to the end of the cell. Returns that end, and the delimiter there.
    fn finish_cell(&mut self, from: usize) -> (usize, Option<char>) {
        for (offset, c) in self.line[from..].char_indices() {
            let at = from + offset;
            if self.dialect.is_delimiter(c) {
                self.position = Some(at + c.len_utf8());
                return (at, Some(c));
            }
            if c == '#' && self.starts_comment(at) {
                (self.position, self.has_comment) = (None, true);
                return (at, None);
            }
        }
        self.position = None;
        (self.line.len(), None)
    }

    /// The cell whose text starts at `inside`, just after the opening quote at `start`.
    fn quoted_cell(&mut self, start: usize, inside: usize) -> Cell<'a> {
        let (line, continues) = (self.line, start == inside);
        let unescape = |text: &'a str| {
            if text.contains('"') {
                Cow::Owned(text.replace("\"\"", "\""))
            } else {
                Cow::Borrowed(text)
            }
        };
        let mut resume = start;
        if let Some(close) = closing_quote(&line[inside..]).map(|at| inside + at) {
            let (end, delimiter) = self.finish_cell(close + 1);
            if line[close + 1..end].trim().is_empty() {
                return Cell {
                    text: unescape(&line[inside..close]),
                    quoting: Quoting::Quoted,
                    delimiter,
                };
            }
            // In `"one, two" he said,next` the first comma is still text. Tabs and spaces never are.
            if self.dialect.has_empty_cells() && self.dialect != Dialect::TABS || continues {
                resume = close;
            }
            self.has_comment = false;
        } else if self.may_stay_open {
            self.position = None;
            return Cell {
                text: unescape(&line[inside..]),
                quoting: Quoting::Open,
                delimiter: None,
            };
        }
        let (end, delimiter) = self.finish_cell(resume);
        Cell { text: line[start..end].trim().into(), quoting: Quoting::Stray, delimiter }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        if std::mem::take(&mut self.starts_in_quotes) {
            return Some(self.quoted_cell(0, 0));
        }
        let (line, dialect) = (self.line, self.dialect);
        let is_padding = |c: char| {
            if dialect.has_empty_cells() {
                c.is_whitespace() && !dialect.is_delimiter(c)
            } else {
                dialect.is_delimiter(c)
            }
        };
        let start = line.len() - line[self.position?..].trim_start_matches(is_padding).len();
        if line[start..].starts_with('"') {
            return Some(self.quoted_cell(start, start + 1));
        }
        let (end, delimiter) = self.finish_cell(start);
        let text = line[start..end].trim_end();
        let unquoted = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        let cell =
            Cell { text: unquoted.unwrap_or(text).into(), quoting: Quoting::Bare, delimiter };
        (!text.is_empty() || dialect.has_empty_cells()).then_some(cell)
    }
}

/// Whether the whole of a table's line is a comment. It is not if its `#` belongs to the first cell:
/// the heading of row numbers in `#,word`, a spreadsheet's error in `#N/A,cat`, or, where the table
/// `has_prose`, the clue in `#1 pet,cat`.
#[inline]
pub(crate) fn is_comment(line: &str, has_prose: bool) -> bool {
    const SPREADSHEET_ERRORS: [&str; 7] =
        ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    let Some(after) = line.strip_prefix('#') else {
        return line.trim_ascii_start().starts_with('#');
    };
    let Some((cell, _)) = after.split_once([',', ';', '\t']) else { return true };
    let is_heading = after.starts_with([',', ';']);
    let is_prose =
        has_prose && cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(' ');
    !(is_heading || is_prose || SPREADSHEET_ERRORS.contains(&cell))
}

/// Where the quoted text that `text` starts with ends. A doubled quote stands for itself.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_comments_in_each_dialect() {
        for (dialect, line, expected) in [
            (Dialect::Delimited(','), r#" a , "b, ""c""" ,,'d',e#1 # f, g"#, r#"a|b, "c"||d|e#1"#),
            (Dialect::Delimited(','), r#""a, b" c,d"#, r#""a, b" c|d"#),
            (Dialect::TABS, "\"a\t#N/A\tb \"c\t'tis", "\"a|#N/A|b \"c|'tis"),
            (Dialect::Spaces, " a,b  \"c d\"\t\"e # f", "a,b|c d|\"e"),
            (Dialect::Loose, "a,, 'b';\"#\" #c", "a|b|#"),
        ] {
            let cells: Vec<_> = Cells::new(line, dialect).map(|cell| cell.text).collect();
            assert_eq!(cells.join("|"), expected);
        }
    }
}
