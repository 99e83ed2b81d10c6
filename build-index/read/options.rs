//! The options that bear on a list's shape.

use std::num::NonZeroUsize;
use std::str::FromStr;

use crate::input::cells::Dialect;
use crate::{Error, Result};

/// A column of a table. It parses from a number or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// By position, counting from 1.
    Number(NonZeroUsize),
    /// By heading, in any letter case.
    Name(String),
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> Result<Column> {
        match text.parse().map(NonZeroUsize::new) {
            Ok(Some(number)) => Ok(Column::Number(number)),
            Ok(None) => Err(Error::bad_option("columns count from 1")),
            Err(_) => Ok(Column::Name(text.into())),
        }
    }
}

/// Where a file of frequencies has its words and its counts. It parses from `2,3` or `word,n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrequencyColumns {
    pub(in crate::compiler) word: Column,
    pub(in crate::compiler) count: Column,
}

impl FromStr for FrequencyColumns {
    type Err = Error;

    fn from_str(text: &str) -> Result<FrequencyColumns> {
        match Vec::from_iter(text.split(',').map(str::trim))[..] {
            [word, count] if !word.is_empty() && !count.is_empty() && word != count => {
                Ok(FrequencyColumns { word: word.parse()?, count: count.parse()? })
            }
            _ => Err(Error::bad_option(
                "expected the word's column and then the count's, such as 2,3",
            )),
        }
    }
}

/// The delimiter between a table's cells. It parses from `space`, `tab`, `comma` or `semicolon`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Delimiter {
    /// Any run of white space.
    Space,
    Tab,
    Comma,
    Semicolon,
}

impl FromStr for Delimiter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Delimiter> {
        match &*text.to_ascii_lowercase() {
            "space" | " " => Ok(Delimiter::Space),
            "tab" | "\t" => Ok(Delimiter::Tab),
            "comma" | "," => Ok(Delimiter::Comma),
            "semicolon" | ";" => Ok(Delimiter::Semicolon),
            _ => Err(Error::bad_option("a delimiter is space, tab, comma or semicolon")),
        }
    }
}

impl From<Delimiter> for Dialect {
    fn from(delimiter: Delimiter) -> Dialect {
        match delimiter {
            Delimiter::Space => Dialect::Spaces,
            Delimiter::Tab => Dialect::TABS,
            Delimiter::Comma => Dialect::Delimited(','),
            Delimiter::Semicolon => Dialect::Delimited(';'),
        }
    }
}

/// What a job expects beside each word. It helps to tell a table from a plain list.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::compiler) enum Beside {
    #[default]
    Nothing,
    /// A number, which spaces may separate from the word.
    Number,
    /// Free text, in which `#` starts no comment.
    Text,
}

/// What is known of a file's shape before it is read.
#[derive(Clone, Default)]
pub(in crate::compiler) struct Reading {
    pub encoding: Option<&'static encoding_rs::Encoding>,
    pub delimiter: Option<Delimiter>,
    /// The columns that the user named.
    pub columns: Vec<Column>,
    pub header: bool,
    pub split: bool,
    pub beside: Beside,
    /// The job's own headings, by which a header can be recognised.
    pub headings: &'static [&'static str],
}

impl Reading {
    /// Whether the user has said that the list is a table.
    pub fn wants_table(&self) -> bool {
        !self.columns.is_empty() || self.header || self.delimiter.is_some()
    }

    /// Whether some cells are free text, such as clues.
    pub fn has_prose(&self) -> bool {
        self.beside == Beside::Text
    }
}
