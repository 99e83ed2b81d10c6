//! What the user can say about a list.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use encoding_rs::Encoding;

use super::pronunciations::Pronunciations;
use crate::words::typed;
use crate::{Alphabet, Error, Index, Result, printable};

pub(crate) const MAX_WORDS: usize = 20_000_000;

/// How to read lists, and which entries to keep. Start from the default and set the fields.
// A field with `long` is also an option of `ladder-index build`, and its comment is that option's help.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Reading the lists"))]
#[non_exhaustive]
pub struct ListOptions {
    /// The lists' encoding, such as latin1. By default it is UTF-8, or as a byte-order mark says.
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub encoding: Option<String>,
    /// The delimiter between a table's cells: space, tab, comma or semicolon. By default it is detected.
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub delimiter: Option<Delimiter>,
    /// Take a table's words from this column: a heading, or a number from 1.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|NAME"))]
    pub column: Option<Column>,
    /// A table's first row is a header.
    #[cfg_attr(feature = "cli", arg(long))]
    pub header: bool,
    /// Take every word of a line, cut at white space, commas and semicolons.
    #[cfg_attr(feature = "cli", arg(long, conflicts_with_all = ["column", "header", "delimiter"]))]
    pub split: bool,
    /// Take only the stems of a Hunspell dictionary, and not every form.
    #[cfg_attr(feature = "cli", arg(long))]
    pub stems: bool,
    /// Treat digits, punctuation and symbols as letters.
    #[cfg_attr(feature = "cli", arg(long))]
    pub keep_symbols: bool,
    /// Accept a list even if over half its entries are not words.
    #[cfg_attr(feature = "cli", arg(long))]
    pub allow_skipped: bool,
    /// Drop entries with a capital, such as names.
    #[cfg_attr(feature = "cli", arg(long))]
    pub skip_capitalized: bool,
    /// Keep words of these lengths, such as 4 or 4-5. By default, any.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::range::parse_range))]
    #[cfg_attr(feature = "cli", arg(default_value = format!("1-{}", usize::MAX), hide_default_value = true))]
    pub letters: RangeInclusive<usize>,
    /// What counts as a letter. By default, a character.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub alphabet: Option<Alphabet>,
    /// Whether a character is a letter even in a script that plainly needs an alphabet, such as
    /// Devanagari. Otherwise such a list is refused.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub count_characters: bool,
    /// With these, a word's letters are its sounds, and a word that has none is skipped.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pronunciations: Option<Pronunciations>,
    /// Words to drop.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub exclude: Vec<String>,
    #[cfg_attr(feature = "cli", arg(skip = Purpose::List))]
    pub(crate) purpose: Purpose,
    /// The index in which the file's words will be looked up, if there is one yet.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) index: Option<Index>,
}

/// Tells which entries are words just as they are, however much they look like typing, as `a,b` or `1.x` do.
#[derive(Clone)]
pub(crate) struct Verbatim {
    keeps_symbols: bool,
    index: Option<Index>,
}

impl Verbatim {
    pub fn includes(&self, text: &str) -> bool {
        // Any damage is found when the word is used.
        let is_listed = |index: &Index| index.contains(text).unwrap_or(false);
        !text.contains(char::is_whitespace)
            && (self.keeps_symbols || self.index.as_ref().is_some_and(is_listed))
    }

    /// The entry in `text`, without a list's marker, brackets or quotes.
    pub fn entry<'a>(&self, text: &'a str) -> &'a str {
        let unmarked = typed::without_marker(text);
        let bare = typed::without_quotes(typed::without_brackets(unmarked));
        if bare.len() == text.len() || self.includes(text) {
            text
        } else if self.includes(unmarked) {
            unmarked
        } else {
            bare
        }
    }
}

/// What a file is for. Advice names only the options that the user can give for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// It is compiled, and takes every option.
    List,
    /// An option of a build names it, as `--exclude` does.
    OptionOfBuild,
    /// Its words are looked up in an index.
    Lookup,
}

impl Default for ListOptions {
    fn default() -> Self {
        ListOptions {
            encoding: None,
            delimiter: None,
            column: None,
            header: false,
            split: false,
            stems: false,
            alphabet: None,
            count_characters: false,
            pronunciations: None,
            keep_symbols: false,
            allow_skipped: false,
            skip_capitalized: false,
            letters: 1..=usize::MAX,
            exclude: Vec::new(),
            purpose: Purpose::List,
            index: None,
        }
    }
}

impl ListOptions {
    /// The options for a file whose words will be looked up in `index`, or in one that is not at hand.
    #[doc(hidden)]
    pub fn for_lookup(index: Option<&Index>) -> ListOptions {
        let (alphabet, index) = (index.and_then(Index::alphabet).cloned(), index.cloned());
        ListOptions { alphabet, index, purpose: Purpose::Lookup, ..ListOptions::default() }
    }

    /// Whether an entry may have symbols. Looking up a word that an index lacks does no harm.
    pub(crate) fn takes_symbols(&self) -> bool {
        self.keep_symbols || self.index.is_some() || self.purpose == Purpose::Lookup
    }

    pub(crate) fn verbatim(&self) -> Verbatim {
        Verbatim { keeps_symbols: self.keep_symbols, index: self.index.clone() }
    }

    /// Fails if the options contradict each other or name no known encoding.
    pub(crate) fn check(&self) -> Result<()> {
        if self.split && (self.column.is_some() || self.header || self.delimiter.is_some()) {
            let problem = "a list that is split has no column, header or delimiter";
            return Err(Error::bad_option(problem));
        }
        if self.alphabet.is_some() && self.pronunciations.is_some() {
            let problem =
                "an index by sound has no language or alphabet, since its letters are sounds";
            return Err(Error::bad_option(problem));
        }
        encoding_of(self).map(drop)
    }
}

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

/// The encoding with that label. Python's spellings, such as `latin-1` and `utf-16-le`, work too.
pub(crate) fn encoding_for(label: &str) -> Option<&'static Encoding> {
    let last_hyphen_removed = label.rsplit_once('-').map(|(head, tail)| format!("{head}{tail}"));
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    find(label).or_else(|| find(&last_hyphen_removed?))
}

pub(crate) fn encoding_of(options: &ListOptions) -> Result<Option<&'static Encoding>> {
    let Some(label) = &options.encoding else { return Ok(None) };
    encoding_for(label).map(Some).ok_or_else(|| {
        let label = printable(label);
        Error::bad_option(format!(
            "unknown encoding \"{label}\"; try latin1, windows-1250 or utf-16le"
        ))
    })
}
