//! Writing JSON that is safe to show on a terminal, and reading options from JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::terminal::is_terminal_command;
use crate::{Error, Result, printable};

pub(super) type Object = Map<String, Value>;

/// Writes `value` as a line of JSON.
pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> Result<()> {
    let failed = |error: io::Error| Error::io("the output", error);
    let serializer = &mut serde_json::Serializer::with_formatter(&mut *out, Printable);
    match value.serialize(serializer) {
        Ok(()) => out.write_all(b"\n").map_err(failed),
        Err(error) if error.is_io() => Err(failed(error.into())),
        // A list of ladders failed part of the way through.
        Err(error) => Err(Error::bad_option(error.to_string())),
    }
}

/// `value` as JSON, with no line end.
pub(super) fn to_line(value: &impl Serialize) -> Result<String> {
    let mut line = Vec::with_capacity(256);
    write_json(&mut line, value)?;
    line.pop();
    Ok(String::from_utf8(line).expect("JSON is UTF-8"))
}

/// JSON escapes only the control characters in ASCII. This escapes the others that a terminal obeys.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) || !text.contains(is_terminal_command) {
            return out.write_all(text.as_bytes());
        }
        for c in text.chars() {
            if is_terminal_command(c) {
                write!(out, "\\u{:04x}", u32::from(c))?;
            } else {
                write!(out, "{c}")?;
            }
        }
        Ok(())
    }
}

/// A set of options as a JSON object. That of the defaults tells which keys exist.
pub(super) fn to_object(options: &impl Serialize) -> Object {
    match serde_json::to_value(options) {
        Ok(Value::Object(object)) => object,
        _ => unreachable!("options are structs, which serialize as objects"),
    }
}

/// Fails if `object` has a key that `defaults` lacks. Serde cannot check that, because of `flatten`.
pub(super) fn refuse_unknown_keys(object: &Object, defaults: &Object) -> Result<()> {
    let Some(unknown) = object.keys().find(|key| !defaults.contains_key(*key)) else {
        return Ok(());
    };
    let known = Vec::from_iter(defaults.keys().map(|key| format!("`{key}`"))).join(", ");
    Err(Error::bad_option(format!(
        "unknown field `{}`, expected one of {known}",
        printable(unknown)
    )))
}

/// Reads options from `object`. An error names the key whose value is wrong.
pub(super) fn read_options<T: DeserializeOwned>(object: &Object) -> Result<T> {
    T::deserialize(object).map_err(|error| {
        let is_wrong = |&(key, value): &(&String, &Value)| {
            T::deserialize(Object::from_iter([(key.clone(), value.clone())])).is_err()
        };
        let key = object.iter().find(is_wrong).map_or("the request", |(key, _)| key);
        Error::bad_option(printable(&format!("in \"{key}\": {error}")))
    })
}

/// Drops the keys that are `null`, and makes an integer of a number such as `2.0`. Some languages,
/// such as Godot's, write every number that way.
pub(super) fn tidy(object: &mut Object) {
    /// Above this a float no longer holds every integer.
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    fn tidy_value(value: &mut Value) {
        match value {
            Value::Object(object) => tidy(object),
            Value::Array(items) => items.iter_mut().for_each(tidy_value),
            Value::Number(number) if number.is_f64() => {
                if let Some(float) =
                    number.as_f64().filter(|x| x.fract() == 0.0 && x.abs() <= EXACT)
                {
                    *value = (float as i64).into();
                }
            }
            _ => {}
        }
    }
    object.retain(|_, value| !value.is_null());
    object.values_mut().for_each(tidy_value);
}
