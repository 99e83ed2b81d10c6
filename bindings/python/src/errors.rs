//! The engine's errors and advice, as Python has them.

use std::io::ErrorKind;

use engine::{Advice, Error, Setting};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::convert::as_json;

pyo3::create_exception!(
    word_ladder,
    BadIndexError,
    PyValueError,
    "The file is damaged, is of a newer format, or is not an index."
);

/// The engine's advice in terms of keyword arguments, where the commands would name flags.
pub fn as_keywords(advice: &Advice) -> String {
    let keyword = |(setting, value): &(Setting, String)| match value.parse::<usize>() {
        Ok(number) => format!("{}={number}", setting.name()),
        Err(_) => format!("{}={value:?}", setting.name()),
    };
    match advice {
        Advice::Enable(setting) => format!("pass {}=True", setting.name()),
        Advice::Set(values) => {
            format!("pass {}", Vec::from_iter(values.iter().map(keyword)).join(", "))
        }
        Advice::Choose(setting, examples) => {
            format!("{}=\"{}\"", setting.name(), examples.join("\" or \""))
        }
        Advice::Change(setting) => format!("change {}=", setting.name()),
        Advice::Lower(setting) => format!("lower {}=", setting.name()),
        Advice::Supply(setting) => format!("{}=", setting.name()),
        Advice::Remove(setting) => format!("leave out {}=", setting.name()),
        other => other.to_string(),
    }
}

/// Gives the engine's results Python's errors.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for engine::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| {
            let message = error.message().worded(as_keywords);
            let (code, candidates) = (error.code(), error.candidates());
            let raised = match error {
                Error::Io { name, source, .. } => {
                    os_error(source.raw_os_error(), source.kind(), message, name)
                }
                Error::WouldOverwrite { name, .. } => {
                    os_error(None, ErrorKind::AlreadyExists, message, name)
                }
                Error::Damaged { .. } | Error::NewerFormat { .. } | Error::NotAnIndex { .. } => {
                    BadIndexError::new_err(message)
                }
                _ => PyValueError::new_err(message),
            };
            let with_data = Python::attach(|py| {
                raised.value(py).setattr("code", code)?;
                raised.value(py).setattr("candidates", as_json(py, &candidates)?)
            });
            with_data.err().unwrap_or(raised)
        })
    }
}

/// `OSError` picks its own subclass by the number.
fn os_error(number: Option<i32>, kind: ErrorKind, message: String, filename: String) -> PyErr {
    let name = match kind {
        ErrorKind::NotFound => "ENOENT",
        ErrorKind::PermissionDenied => "EACCES",
        ErrorKind::AlreadyExists => "EEXIST",
        ErrorKind::IsADirectory => "EISDIR",
        _ => "EIO",
    };
    // Windows numbers its errors otherwise than `errno` does.
    let number = number.filter(|_| cfg!(unix));
    let number = number
        .map_or_else(|| Python::attach(|py| py.import("errno")?.getattr(name)?.extract()), Ok);
    let reason = message.strip_prefix(&format!("{filename}: ")).unwrap_or(&message).to_owned();
    number.map_or_else(|error| error, |number| PyOSError::new_err((number, reason, filename)))
}
