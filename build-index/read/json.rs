//! A JSON array of words, or an object whose keys are words.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::{CountText, Entry, Reading, Sink, Source, is_number};
use crate::{Error, Result, printable};

const SHAPE: &str = "an array of words, or an object whose keys are words and whose values are numbers, \
     booleans or strings";

pub(super) fn read(source: Source, reading: &Reading, sink: &mut Sink) -> Result<()> {
    let (mut text, mut last_line) = (String::new(), 1);
    source.for_each_line(reading, true, |line, part| {
        if std::mem::replace(&mut last_line, line) != line {
            text.push('\n');
        }
        text.push_str(part);
        Ok(())
    })?;
    if text.trim().is_empty() {
        return Ok(());
    }

    let mut failure = None;
    let mut json = serde_json::Deserializer::from_str(&text);
    let parsed =
        json.deserialize_any(Words { sink, failure: &mut failure }).and_then(|()| json.end());
    parsed.map_err(|error| {
        // The parser's message may quote the file at any length.
        let message: String = error.to_string().chars().take(200).collect();
        let problem = format!("{}\n  A JSON word list is {SHAPE}", printable(&message));
        failure.unwrap_or_else(|| sink.error(Some(error.line() as u64), problem))
    })
}

/// Hands on entries in the order written, without building the whole value.
struct Words<'a, 's> {
    sink: &'a mut Sink<'s>,
    /// An error of ours, kept whole while serde unwinds with one of its own.
    failure: &'a mut Option<Error>,
}

impl Words<'_, '_> {
    fn emit<E: de::Error>(&mut self, entry: Entry) -> Result<(), E> {
        *self.failure = self.sink.entry(entry).err();
        if self.failure.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for Words<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<(), A::Error> {
        while let Some(word) = array.next_element::<String>()? {
            self.emit(Entry::bare(&word, None))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((word, value)) = object.next_entry::<String, Value>()? {
            let value = match value {
                // As Rust writes a float, it has no exponent.
                Value::Number(n) if n.is_f64() => n.as_f64().unwrap_or_default().to_string(),
                Value::Number(_) | Value::Bool(_) => value.to_string(),
                Value::String(text) => text,
                _ => return Err(de::Error::custom(format!("{word:?} has another kind of value"))),
            };
            let count = if is_number(&value) { CountText::Number } else { CountText::Absent };
            self.emit(Entry { text: &word, count: count(&value), line: None })?;
        }
        Ok(())
    }
}
