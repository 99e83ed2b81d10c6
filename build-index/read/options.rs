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

/// What parts a table's cells. It parses from `space`, `tab`, `comma` or `semicolon`.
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

/// Why a file is read, which decides the options that advice may name.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::compiler) enum Purpose {
    /// It is a list to compile, and all the options apply.
    #[default]
    List,
    /// An option names it for its words, and none of the options for shapes applies.
    Words,
    /// It holds probes to measure, so every entry is wanted, word or not.
    Probes,
    /// An option names it for the text beside each word.
    Clues,
    /// An option names it for its counts, and their columns can be named.
    Counts,
}

#[derive(Clone, Default)]
pub(in crate::compiler) struct Reading {
    pub purpose: Purpose,
    pub encoding: Option<&'static encoding_rs::Encoding>,
    pub delimiter: Option<Delimiter>,
    pub column: Option<Column>,
    pub count_column: Option<Column>,
    pub header: bool,
    pub split: bool,
}

impl Reading {
    /// Whether the user has said that the list is a table.
    pub fn wants_table(&self) -> bool {
        self.column.is_some() || self.header || self.delimiter.is_some()
    }
}
