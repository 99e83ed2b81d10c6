//! The answer to a query: a ladder, or the reason why there is none.

use std::{borrow::Cow, fmt};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::format::Outline;

/// Why there is no ladder. Of these, a query gives the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NoLadder {
    /// The words differ in length, and no move adds or removes a letter.
    DifferentLengths,
    /// The target is not listed.
    TargetNotInIndex,
    /// No chain of listed words joins the two.
    NotConnected,
    /// Every ladder uses a word that the [`crate::Filter`] rules out.
    BlockedByFilter,
    /// No ladder that was to be composed has that many rungs and no shortcut.
    NoLadderOfThatLength,
}

impl fmt::Display for NoLadder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NoLadder::DifferentLengths => "the words have different lengths",
            NoLadder::TargetNotInIndex => "the target is not in the index",
            NoLadder::NotConnected => "the words are not connected",
            NoLadder::BlockedByFilter => "every ladder is blocked by the filter",
            NoLadder::NoLadderOfThatLength => "none has that many rungs and no shortcut",
        })
    }
}

/// A shortest ladder, or the reason why there is none.
///
/// It displays as its words with a space between them, and serializes as the object that
/// `ladder-query --json` prints. It borrows from its [`crate::Searcher`] until
/// [`Answer::into_owned`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<'a> {
    pub(crate) from: Cow<'a, str>,
    pub(crate) to: Cow<'a, str>,
    pub(crate) line: Cow<'a, str>,
    pub(crate) length: Result<usize, NoLadder>,
}

impl<'a> Answer<'a> {
    /// `from` and `to` are normalised, and `line` is the ladder, if there is one.
    #[inline]
    pub(super) fn new(
        outline: &Outline,
        from: &'a str,
        to: &'a str,
        line: &'a str,
        length: Result<usize, NoLadder>,
    ) -> Self {
        // Under an alphabet or by sound, the ladder may spell its ends otherwise than they were typed.
        let (from, to) = if outline.lettering.has_keys() && length.is_ok() {
            (line.split(' ').next().unwrap_or(from), line.rsplit(' ').next().unwrap_or(to))
        } else {
            (from, to)
        };
        Answer { from: from.into(), to: to.into(), line: line.into(), length }
    }

    /// The start, normalised, and spelled as in the ladder if there is one.
    pub fn from(&self) -> &str {
        &self.from
    }

    /// The target, normalised, and spelled as in the ladder if there is one.
    pub fn to(&self) -> &str {
        &self.to
    }

    /// Whether there is a ladder.
    pub fn is_found(&self) -> bool {
        self.length.is_ok()
    }

    /// The number of words, both ends included, or 0 if there is no ladder.
    pub fn length(&self) -> usize {
        self.length.unwrap_or(0)
    }

    /// The number of steps, if there is a ladder.
    pub fn steps(&self) -> Option<usize> {
        self.length().checked_sub(1)
    }

    /// Why there is no ladder, if there is none.
    pub fn reason(&self) -> Option<NoLadder> {
        self.length.err()
    }

    /// The words from start to target, or none.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.line.split_ascii_whitespace()
    }

    /// The words with a space between them, or the empty string.
    pub fn as_str(&self) -> &str {
        &self.line
    }

    /// The same answer, owning its text, so that it no longer borrows the searcher.
    pub fn into_owned(self) -> Answer<'static> {
        let [from, to, line] = [self.from, self.to, self.line].map(|text| text.into_owned().into());
        Answer { from, to, line, length: self.length }
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.line)
    }
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Words<'a>(&'a Answer<'a>);
        impl Serialize for Words<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.words())
            }
        }
        let fields = 5 + usize::from(self.length.is_err());
        let mut object = serializer.serialize_struct("Answer", fields)?;
        object.serialize_field("from", self.from())?;
        object.serialize_field("to", self.to())?;
        object.serialize_field("length", &self.length())?;
        object.serialize_field("steps", &self.steps())?;
        object.serialize_field("ladder", &Words(self))?;
        if let Some(reason) = self.reason() {
            object.serialize_field("reason", &reason)?;
        }
        object.end()
    }
}
