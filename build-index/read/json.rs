//! JSON: an array of words or of objects, an object of such arrays, or an object whose keys are words.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::header::locate;
use super::job::{Head, Job, Sink};
use super::row::{ITEM, Row};
use super::source::{Kind, Source, Stop};
use super::table::{Header, Table};
use crate::compiler::report::{Cause, quote};
use crate::{Error, Message, Result, printable};

const SHAPES: &str = "A JSON list is an array of words or of objects, an object that holds such arrays, or an \
                      object whose keys are words. With an object on each line, name it .jsonl";

/// With more arrays than this in an object, its keys may be the words, and the arrays their meanings.
const MAX_ARRAYS: usize = 50;
const MAX_COLUMNS: usize = 256;

pub(super) fn read(source: Source, job: &mut dyn Job, sink: &mut Sink) -> Result<Head, Stop> {
    let kind = source.kind;
    let (mut text, mut last_line) = (String::new(), 1);
    source.for_each_line(sink.reading.encoding, true, |line, part| {
        if std::mem::replace(&mut last_line, line) != line {
            text.push('\n');
        }
        text.push_str(part);
        Ok(())
    })?;

    let mut list = List {
        text: &text,
        table: Table::new(Header::None, job),
        row: Row::default(),
        is_started: false,
    };
    if kind == Kind::JsonLines {
        for value in serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>() {
            list.element(value.map_err(|error| malformed(sink.name, &error))?, sink)?;
        }
    } else if !text.trim().is_empty() {
        let whole: &RawValue =
            serde_json::from_str(&text).map_err(|error| malformed(sink.name, &error))?;
        match first_byte(whole) {
            b'[' => for_each_member(whole, sink.name, |_, value| list.element(value, sink))?,
            b'{' => list.object(whole, sink)?,
            _ => return Err(list.unexpected(whole, sink).into()),
        }
    }
    Ok(list.table.finish(sink)?)
}

fn malformed(name: &str, error: &serde_json::Error) -> Error {
    let problem = Message::from(printable(&error.to_string())).line(SHAPES);
    Error::bad_input(name, Some(error.line() as u64), problem)
}

fn holds_objects(array: &RawValue) -> bool {
    array.get()[1..].trim_start().starts_with('{')
}

fn first_byte(value: &RawValue) -> u8 {
    value.get().as_bytes()[0]
}

/// A string's text, or a number as it is written. No other value can be a word or a count.
fn as_cell(value: &RawValue) -> String {
    match first_byte(value) {
        // Half a surrogate pair is the one thing that passes as JSON and is no text.
        b'"' => {
            serde_json::from_str(value.get()).unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into())
        }
        b'-' | b'0'..=b'9' => value.get().into(),
        _ => String::new(),
    }
}

/// Like [`as_cell`], but an array becomes a cell of several items.
fn as_cell_or_items(value: &RawValue) -> String {
    match serde_json::from_str::<Vec<&RawValue>>(value.get()) {
        Ok(items) => items.into_iter().map(|item| format!("{ITEM}{}", as_cell(item))).collect(),
        Err(_) => as_cell(value),
    }
}

/// Turns values into rows.
struct List<'a> {
    text: &'a str,
    table: Table<'a>,
    row: Row,
    /// Whether an element has come, and so has shown whether they are words or objects.
    is_started: bool,
}

impl List<'_> {
    /// The object that is the whole file.
    fn object(&mut self, object: &RawValue, sink: &mut Sink) -> Result<()> {
        let (mut arrays, mut keys) = (Vec::new(), Row::default());
        for_each_member(object, sink.name, |key, value| {
            if first_byte(value) == b'[' && arrays.len() <= MAX_ARRAYS {
                arrays.push((key.to_owned(), value));
                keys.push(key);
            }
            Ok(())
        })?;
        let is_key = |column| locate(column, &keys).is_ok_and(|key| key < keys.width());
        let named = &sink.reading.columns;
        if !named.is_empty()
            && arrays.iter().all(|&(_, array)| !holds_objects(array))
            && named.iter().all(is_key)
        {
            return self.arrays_as_columns(keys, &arrays, sink);
        }
        let arrays = Vec::from_iter(arrays.iter().map(|(key, _)| quote(key)));
        match arrays.len() {
            0 => sink.require_no_columns()?,
            1..=MAX_ARRAYS => {
                sink.note(format!("words from the arrays under {}", arrays.join(", ")))
            }
            _ => {
                let problem = format!(
                    "it has more than {MAX_ARRAYS} keys that hold arrays, so the keys may themselves be the words\n  \
                     Make one array of those that you mean"
                );
                return Err(sink.error(None, problem));
            }
        }
        for_each_member(object, sink.name, |key, value| match first_byte(value) {
            b'[' => for_each_member(value, sink.name, |_, value| match first_byte(value) {
                b'"' | b'{' | b'[' => self.element(value, sink),
                _ => {
                    sink.skip(Cause::OtherValue, value.get());
                    Ok(())
                }
            }),
            _ if !arrays.is_empty() => {
                sink.skip(Cause::OtherValue, &format!("{key}: {}", value.get()));
                Ok(())
            }
            b'{' | b'n' => Err(self.unexpected(value, sink)),
            _ => self.table.push(self.row.restart(None).push(key).push(&as_cell(value)), sink),
        })
    }

    /// Reads `{"word": […], "count": […]}` as a table, with a column for each array.
    fn arrays_as_columns(
        &mut self,
        keys: Row,
        arrays: &[(String, &RawValue)],
        sink: &mut Sink,
    ) -> Result<()> {
        self.table.header = Header::Known(keys);
        let items = |(_, array): &(String, &RawValue)| {
            let items: Vec<&RawValue> = serde_json::from_str(array.get()).unwrap_or_default();
            Vec::from_iter(items.into_iter().map(as_cell))
        };
        let columns = Vec::from_iter(arrays.iter().map(items));
        for position in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            self.row.restart(None);
            for column in &columns {
                self.row.push(column.get(position).map_or("", String::as_str));
            }
            self.table.push(&self.row, sink)?;
        }
        Ok(())
    }

    /// An element of an array, or a line: a word, or an object whose keys name its columns.
    fn element(&mut self, value: &RawValue, sink: &mut Sink) -> Result<()> {
        if !std::mem::replace(&mut self.is_started, true) {
            match first_byte(value) {
                b'{' => self.table.header = Header::Known(Row::default()),
                _ => sink.require_no_columns()?,
            }
        }
        let row = self.row.restart(None);
        match (first_byte(value), &mut self.table.header) {
            (b'"', Header::None) => _ = row.push(&as_cell(value)),
            (b'{', Header::Known(headings)) => {
                let mut cells = vec![String::new(); headings.width()];
                for_each_member(value, sink.name, |key, value| {
                    let known = headings.cells().position(|heading| heading == key.trim());
                    match known {
                        Some(column) => cells[column] = as_cell_or_items(value),
                        None if cells.len() == MAX_COLUMNS => {
                            return Err(Error::TooLarge {
                                limit: "256 different keys in a list of JSON objects",
                            });
                        }
                        None => {
                            headings.push(key);
                            cells.push(as_cell_or_items(value));
                        }
                    }
                    Ok(())
                })?;
                cells.iter().for_each(|cell| _ = row.push(cell));
            }
            _ => return Err(self.unexpected(value, sink)),
        }
        if row.filled() == 0 {
            sink.skip(Cause::EmptyCell, value.get());
        }
        self.table.push(row, sink)
    }

    fn unexpected(&self, value: &RawValue, sink: &Sink) -> Error {
        let before = &self.text[..value.get().as_ptr().addr() - self.text.as_ptr().addr()];
        let problem =
            Message::from(format!("did not expect {} here", quote(value.get()))).line(SHAPES);
        sink.error(Some(1 + before.matches('\n').count() as u64), problem)
    }
}

/// Calls `visit` on each key and value of an object, or each element of an array with an empty
/// key, in the order written and without building them all.
fn for_each_member<'a>(
    parent: &'a RawValue,
    name: &str,
    mut visit: impl FnMut(&str, &'a RawValue) -> Result<()>,
) -> Result<()> {
    // An error of ours is kept whole while serde unwinds with one of its own.
    let mut failure = None;
    let members =
        Members(|key: &str, value| visit(key, value).map_err(|error| failure = Some(error)));
    let walked = serde_json::Deserializer::from_str(parent.get()).deserialize_any(members);
    walked.map_err(|error| failure.unwrap_or_else(|| malformed(name, &error)))
}

struct Members<F>(F);

impl<'de, F: FnMut(&str, &'de RawValue) -> Result<(), ()>> Visitor<'de> for Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<(), A::Error> {
        while let Some(value) = array.next_element()? {
            self.0("", value).map_err(|()| de::Error::custom("stopped"))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, value)) = object.next_entry::<String, _>()? {
            self.0(&key, value).map_err(|()| de::Error::custom("stopped"))?;
        }
        Ok(())
    }
}
