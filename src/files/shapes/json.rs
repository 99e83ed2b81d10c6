//! JSON as a table: words, objects or arrays, in an array or a line each; an object of such arrays;
//! or an object whose keys are words.

use std::fmt;

use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::grid::Grid;
use super::row::{ITEM, Row};
use super::{Beside, Headings, Reading};
use crate::files::cells::decimal;
use crate::files::options::Column;
use crate::files::report::{Cause, Report, quote};
use crate::{Error, Limit, Message, Result, normalize, printable};

const SHAPES: &str = "A JSON list is an array of words or of objects, an object that holds such arrays, \
                      or an object whose keys are words";

/// With more arrays than this in an object, its keys may be the words, and the arrays their meanings.
const MAX_ARRAYS: usize = 50;
const MAX_KEYS: usize = 256;

/// One of these shows that an object describes a word, and is not a group of words.
const KEYS_OF_A_WORD: [&str; 12] = [
    "clue",
    "clues",
    "definition",
    "meaning",
    "pos",
    "count",
    "frequency",
    "freq",
    "zipf",
    "rank",
    "pronunciation",
    "ipa",
];

/// With `is_lines`, each value at the top is a row, even if there is only one.
pub(crate) fn read(
    name: &str,
    text: &str,
    is_lines: bool,
    reading: &Reading,
    report: &mut Report,
) -> Result<(Grid, Headings)> {
    let mut table = Builder {
        name,
        text,
        report,
        grid: Grid::new(false),
        rows: 0,
        keys: Row::default(),
        kind: None,
    };
    let values = serde_json::Deserializer::from_str(text.trim_end()).into_iter::<&RawValue>();
    let mut values = values.map(|value| value.map_err(|error| malformed(name, &error))).peekable();
    match values.next().transpose()? {
        None => {}
        Some(first) if is_lines || values.peek().is_some() => {
            [Ok(first)].into_iter().chain(values).try_for_each(|value| table.add_row(value?))?
        }
        Some(array) if kind_of(array) == b'[' => {
            for_each_member(array, |_, value| table.add_row(value))?
        }
        Some(object) if kind_of(object) == b'{' => table.add_whole_object(object, reading)?,
        Some(other) => return Err(table.unexpected(other)),
    }
    let headings = match table.kind {
        Some(b'{') => Headings::Known(table.keys),
        Some(b'[') => Headings::InRows,
        _ => Headings::None,
    };
    Ok((table.grid, headings))
}

fn malformed(name: &str, error: &serde_json::Error) -> Error {
    let problem = Message::from(printable(&error.to_string())).line(SHAPES);
    Error::bad_input(name, Some(error.line() as u64), problem)
}

/// A value's first byte, which tells its type.
fn kind_of(value: &RawValue) -> u8 {
    value.get().as_bytes()[0]
}

/// A string's text, or a number as it is written. No other value can be a word or a count.
fn as_item(value: &RawValue) -> String {
    match kind_of(value) {
        // Half a surrogate pair is the one thing that passes as JSON and is no text.
        b'"' => {
            serde_json::from_str(value.get()).unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into())
        }
        b'-' | b'0'..=b'9' => decimal::without_doubt(value.get()),
        _ => String::new(),
    }
}

/// Like [`as_item`], but an array becomes a cell of several items.
fn as_cell(value: &RawValue) -> Result<String> {
    if kind_of(value) != b'[' {
        return Ok(as_item(value));
    }
    let mut cell = String::new();
    for_each_member(value, |_, item| {
        cell.extend([ITEM.to_string(), as_item(item)]);
        Ok(())
    })?;
    Ok(cell)
}

fn has_phrase(array: &RawValue) -> bool {
    as_cell(array).is_ok_and(|items| items.contains(' '))
}

struct Builder<'a> {
    name: &'a str,
    text: &'a str,
    report: &'a mut Report,
    grid: Grid,
    rows: usize,
    /// The keys of the objects so far.
    keys: Row,
    /// What each row is: a string, an object or an array. The first decides.
    kind: Option<u8>,
}

impl Builder<'_> {
    fn add_row(&mut self, value: &RawValue) -> Result<()> {
        let (row, kind) = (self.rows, kind_of(value));
        self.rows += 1;
        if !b"\"{[".contains(&kind) || kind != *self.kind.get_or_insert(kind) {
            return Err(self.unexpected(value));
        } else if kind == b'"' {
            return self.grid.push(row, 0, &as_item(value));
        }
        let (mut position, mut is_empty) = (0, true);
        for_each_member(value, |key, member| {
            if kind == b'[' && b"[{".contains(&kind_of(member)) {
                return Err(self.unexpected(member));
            }
            let column = if kind == b'{' { self.column_of(key)? } else { position };
            // Any other `true` is left out, since it would look like a word.
            let is_chain = key == "chain" && member.get() == "true";
            let cell = if is_chain { "true".into() } else { as_cell(member)? };
            (position, is_empty) = (position + 1, is_empty && cell.trim().is_empty());
            self.grid.push(row, column, &cell)
        })?;
        if is_empty {
            self.report.skip(Cause::OtherValue, value.get());
        }
        Ok(())
    }

    fn column_of(&mut self, key: &str) -> Result<usize> {
        if let Some(column) = self.keys.cells().position(|known| known == key.trim()) {
            return Ok(column);
        } else if self.keys.width() == MAX_KEYS {
            return Err(Limit::Columns.into());
        }
        self.keys.record.push_field(key);
        Ok(self.keys.width() - 1)
    }

    /// The object that is the whole file.
    fn add_whole_object(&mut self, object: &RawValue, reading: &Reading) -> Result<()> {
        let (mut first_keys, mut array_keys, mut arrays) =
            (Row::default(), Row::default(), Vec::new());
        for_each_member(object, |key, value| {
            if first_keys.width() < MAX_KEYS {
                first_keys.record.push_field(key);
            }
            if kind_of(value) == b'[' && arrays.len() <= MAX_ARRAYS {
                array_keys.record.push_field(key);
                arrays.push(value);
            }
            Ok(())
        })?;
        let is_flat = |array: &&RawValue| !array.get()[1..].trim_start().starts_with(['{', '[']);
        let is_key = |column: &Column| match column {
            Column::Name(name) => array_keys.cells().any(|key| normalize(key) == normalize(name)),
            Column::Number(number) => number.get() <= arrays.len(),
        };
        let names_arrays = match &reading.columns[..] {
            [] => (reading.expected.is_header)(&array_keys),
            named => named.iter().all(is_key),
        };
        let keys = Vec::from_iter(array_keys.cells().map(quote)).join(", ");
        let refuse = |problem: &str| {
            Err(Error::bad_input(
                self.name,
                None,
                format!("{problem}\n  Make one array of those that you mean"),
            ))
        };
        let is_of_puzzles = reading.expected.beside == Beside::Words;
        // In `{"cat": ["A pet"], "answer": ["A reply"]}` no array is a column of words.
        let has_columns = names_arrays && arrays.iter().any(|array| !has_phrase(array));
        if reading.expected.beside == Beside::Text && !has_columns && arrays.iter().all(is_flat) {
            for_each_member(object, |key, value| self.add_keyed(key, value))
        } else if is_of_puzzles && (reading.expected.is_header)(&first_keys) {
            self.add_row(object)
        } else if arrays.len() > MAX_ARRAYS {
            refuse(
                "it has more than 50 keys that hold arrays, so the keys may themselves be the words",
            )
        } else if names_arrays && arrays.iter().all(is_flat) {
            self.add_columns(array_keys, &arrays)
        } else if is_of_puzzles && arrays.len() > 1 {
            refuse(&format!("more than one array could hold the rows: {keys}"))
        } else if arrays.is_empty() {
            for_each_member(object, |key, value| self.add_keyed(key, value))
        } else {
            self.report.note(self.name, format!("rows from the arrays under {keys}"));
            for_each_member(object, |key, value| self.add_array(key, value))
        }
    }

    /// A member of `{"cat": 12}`, of `{"cat": ["A pet"]}` or of `{"cat": {"clue": "A pet"}}`.
    fn add_keyed(&mut self, key: &str, value: &RawValue) -> Result<()> {
        let is_object = kind_of(value) == b'{';
        if self.rows > 0 && is_object != self.kind.is_some() {
            return Err(self.unexpected(value));
        }
        let column = if is_object { self.column_of("word")? } else { 0 };
        self.grid.push(self.rows, column, key)?;
        if !is_object {
            self.rows += 1;
            return self.grid.push(self.rows - 1, 1, &as_cell(value)?);
        }
        self.add_row(value)?;
        let is_known = |key: &str| KEYS_OF_A_WORD.contains(&&*normalize(key));
        if self.keys.cells().any(is_known) { Ok(()) } else { Err(self.unexpected(value)) }
    }

    /// A member of `{"name": "pets", "3": ["cat"], "4": ["fish"]}`.
    fn add_array(&mut self, key: &str, value: &RawValue) -> Result<()> {
        if kind_of(value) != b'[' {
            self.report.skip(Cause::OtherValue, &format!("{key}: {}", value.get()));
            return Ok(());
        }
        for_each_member(value, |_, item| match kind_of(item) {
            b'"' | b'{' | b'[' => self.add_row(item),
            _ => {
                self.report.skip(Cause::OtherValue, item.get());
                Ok(())
            }
        })
    }

    /// `{"word": […], "count": […]}`, which has a column in each array.
    fn add_columns(&mut self, keys: Row, arrays: &[&RawValue]) -> Result<()> {
        (self.keys, self.kind) = (keys, Some(b'{'));
        let columns = arrays.iter().map(|array| serde_json::from_str(array.get()));
        let columns: Vec<Vec<&RawValue>> =
            columns.collect::<Result<_, _>>().map_err(|error| malformed(self.name, &error))?;
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            for (column, items) in columns.iter().enumerate() {
                items
                    .get(row)
                    .map_or(Ok(()), |item| self.grid.push(row, column, &as_item(item)))?;
            }
        }
        Ok(())
    }

    fn unexpected(&self, value: &RawValue) -> Error {
        let before = &self.text[..value.get().as_ptr().addr() - self.text.as_ptr().addr()];
        let problem =
            Message::from(format!("did not expect {} here", quote(value.get()))).line(SHAPES);
        Error::bad_input(self.name, Some(1 + before.matches('\n').count() as u64), problem)
    }
}

/// Calls `visit` on each key and value of an object, or each element of an array with an empty
/// key, in the order written and without building them all. It is not called again once it fails.
fn for_each_member<'a>(
    parent: &'a RawValue,
    mut visit: impl FnMut(&str, &'a RawValue) -> Result<()>,
) -> Result<()> {
    let mut outcome = Ok(());
    let members = Members(|key: &str, value| {
        if outcome.is_ok() {
            outcome = visit(key, value);
        }
    });
    let walked = serde_json::Deserializer::from_str(parent.get()).deserialize_any(members);
    outcome.and(walked.map_err(|error| malformed("a JSON key", &error)))
}

struct Members<F>(F);

impl<'de, F: FnMut(&str, &'de RawValue)> Visitor<'de> for Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<(), A::Error> {
        while let Some(value) = array.next_element()? {
            self.0("", value);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, value)) = object.next_entry::<String, _>()? {
            self.0(&key, value);
        }
        Ok(())
    }
}
