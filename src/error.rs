//! What can go wrong. "No ladder" is an answer, not an error: see [`crate::NoLadder`].

use std::io;

use crate::{Advice, Candidate, Limit, Message, Setting, printable};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An error. Its message names the thing and the cause, and on a second line says what to do.
///
/// `name` is always the file's path, or a label such as `standard input`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Error {
    /// The system could not open, read or write a file.
    #[error("{}: {}", printable(.name), describe(.source))]
    #[non_exhaustive]
    Io { name: String, source: io::Error },

    /// The file is something other than an index. `is_text` suggests a word list.
    #[error("{} is not a word-ladder index{}", printable(.name), list_advice(.name, *.is_text))]
    #[non_exhaustive]
    NotAnIndex { name: String, is_text: bool },

    /// The index has format version `found`, and this release reads up to `supported`.
    #[error(
        "{} has the newer format {found}, and this release reads up to format {supported}\n  \
         Upgrade word-ladder",
        printable(.name)
    )]
    #[non_exhaustive]
    NewerFormat { name: String, found: u32, supported: u32 },

    /// The index has been changed or cut short since it was written.
    #[error("{} is damaged: {damage}\n  Download or build it again", printable(.name))]
    #[non_exhaustive]
    Damaged { name: String, damage: Damage },

    /// The query needs ranks, and the index has none.
    #[error("{}", self.message())]
    #[non_exhaustive]
    NoRanks { name: String },

    /// The query needs counts, and the index has none.
    #[error("{}", self.message())]
    #[non_exhaustive]
    NoCounts { name: String },

    /// A text file cannot be read as what it should be. `line` counts from 1.
    #[error("{}", self.message())]
    #[non_exhaustive]
    BadInput { name: String, line: Option<u64>, detail: Message },

    /// No word was left to compile. `detail` says what was skipped and how to keep it.
    #[error("{}", self.message())]
    #[non_exhaustive]
    NoWords { detail: Message },

    /// The input is past `limit`.
    #[error("{}", self.message())]
    #[non_exhaustive]
    TooLarge { limit: Limit },

    /// Saving would destroy a file that is not an index.
    #[error("{}", self.message())]
    #[non_exhaustive]
    WouldOverwrite { name: String },

    /// An option has an invalid value. `problem` says what a valid one is.
    #[error("{problem}")]
    #[non_exhaustive]
    BadOption { problem: String },
}

impl Error {
    /// The error's message, with its advice as data.
    ///
    /// ```
    /// # #[cfg(feature = "compiler")] {
    /// use word_ladder::compiler::{CompileOptions, WordList, compile};
    /// use word_ladder::{Advice, Setting};
    ///
    /// let error = compile(WordList::from_words(["r2d2"])?, &CompileOptions::default()).unwrap_err();
    /// assert!(error.message().advice().eq([&Advice::Enable(Setting::KeepSymbols)]));
    /// assert!(error.message().worded(|_| "tick the box".into()).ends_with("tick the box"));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn message(&self) -> Message {
        match self {
            Error::NoRanks { name } => Message::from(printable(name))
                .then(" has no ranks, so it cannot tell which words are common")
                .line("Build it again with ")
                .then(Advice::Supply(Setting::Frequencies)),
            Error::NoCounts { name } => Message::from(printable(name))
                .then(" has no counts, so it cannot tell how common a word is")
                .line("Build it again with ")
                .then(Advice::Supply(Setting::Frequencies)),
            Error::BadInput { name, line, detail, .. } => detail.clone().about(name, *line),
            Error::NoWords { detail } => detail.clone(),
            Error::TooLarge { limit } => {
                let message = Message::from(format!("the input is past the limit of {limit}"));
                match *limit {
                    Limit::Memory => message.then("; ").then(Advice::Lower(Setting::TableBudget)),
                    _ => message,
                }
            }
            Error::WouldOverwrite { name } => Message::from(printable(name))
                .then(" exists and is not an index")
                .line("Name another output, or ")
                .then(Advice::Enable(Setting::Force))
                .then(" to replace it"),
            _ => self.to_string().into(),
        }
    }

    /// The kind of error, for a program that words it anew. Later releases may add codes.
    ///
    /// It is the variant's name, such as `too_large`. In place of `bad_input` it may be `which_sheet`,
    /// `which_column`, `encoding`, `needs_language`, `no_words`, `not_words`, `long_line`, `pdf`,
    /// `document` or `not_text`.
    pub fn code(&self) -> &'static str {
        match self {
            Error::Io { .. } => "io",
            Error::NotAnIndex { .. } => "not_an_index",
            Error::NewerFormat { .. } => "newer_format",
            Error::Damaged { .. } => "damaged",
            Error::NoRanks { .. } => "no_ranks",
            Error::NoCounts { .. } => "no_counts",
            Error::BadInput { detail, .. } => detail.code().unwrap_or("bad_input"),
            Error::NoWords { .. } => "no_words",
            Error::TooLarge { .. } => "too_large",
            Error::WouldOverwrite { .. } => "would_overwrite",
            Error::BadOption { .. } => "bad_option",
        }
    }

    /// With the code `which_sheet` or `which_column`, those that could be meant.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.message().candidates().cloned().collect()
    }

    pub(crate) fn bad_option(problem: impl Into<String>) -> Self {
        Error::BadOption { problem: problem.into() }
    }

    pub(crate) fn bad_input(name: &str, line: Option<u64>, detail: impl Into<Message>) -> Self {
        Error::BadInput { name: name.into(), line, detail: detail.into() }
    }

    pub(crate) fn io(name: impl ToString, source: impl Into<io::Error>) -> Self {
        Error::Io { name: name.to_string(), source: source.into() }
    }
}

fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or directory".into(),
        io::ErrorKind::IsADirectory => "is a directory, not a file".into(),
        _ => error.to_string(),
    }
}

fn list_advice(name: &str, is_text: bool) -> String {
    if !is_text {
        return String::new();
    }
    format!("\n  If it is a word list, compile it first: ladder-index build {}", printable(name))
}

/// How an index differs from what its compiler wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Damage {
    /// The file has `found` bytes and should have `expected`.
    #[error("it has {found} bytes and should have {expected}")]
    #[non_exhaustive]
    Length { expected: u64, found: u64 },

    /// The header is cut short or fails its checksum.
    #[error("its header is cut short or fails its checksum")]
    Header,

    /// The block that starts at byte `offset` fails its checksum.
    #[error("the block at byte {offset} fails its checksum")]
    #[non_exhaustive]
    Checksum { offset: u64 },

    /// The checksums are right, but the named part contradicts the rest of the file.
    #[error("its {0} does not agree with the rest of the file")]
    Inconsistent(&'static str),
}
