//! What counts as one step.

use std::{fmt, ops::BitOr, str::FromStr};

use crate::{Error, printable};

/// The kinds of step that an index allows. Combine them with `|`, or parse a list.
///
/// ```
/// use word_ladder::Moves;
///
/// assert_eq!("anagram,change".parse::<Moves>()?, Moves::CHANGE | Moves::ANAGRAM);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u8);

impl Moves {
    /// Change one letter: `cat`, `cot`. The default.
    pub const CHANGE: Moves = Moves(1);
    /// Add or remove one letter: `cat`, `cart`.
    pub const ADD_REMOVE: Moves = Moves(2);
    /// Rearrange the letters: `cat`, `act`.
    pub const ANAGRAM: Moves = Moves(4);
    /// Those three. It parses from `all`.
    pub const ALL: Moves = Moves(7);
    /// Replace a run of up to two letters by a run of up to two others, where one of the words has at
    /// least five letters: `talk`, `chalk`.
    pub const TWO_LETTERS: Moves = Moves(8);
    /// [`Moves::ALL`] and [`Moves::TWO_LETTERS`].
    pub(crate) const ANY: Moves = Moves(15);
    const NAMES: [(Moves, &str); 4] = [
        (Moves::CHANGE, "change"),
        (Moves::ADD_REMOVE, "add-remove"),
        (Moves::ANAGRAM, "anagram"),
        (Moves::TWO_LETTERS, "two-letters"),
    ];

    /// Whether every move of `other` is allowed.
    pub fn contains(self, other: Moves) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether every ladder's words have the same number of letters.
    pub(crate) fn keep_length(self) -> bool {
        !self.contains(Moves::ADD_REMOVE) && !self.contains(Moves::TWO_LETTERS)
    }

    /// Whether one of these moves turns one run of letters into the other.
    pub(crate) fn join<Letter: Ord + Clone>(self, one: &[Letter], other: &[Letter]) -> bool {
        self.that_joins(one, other).is_some()
    }

    /// The first of these moves that turns one run of letters into the other.
    pub(crate) fn that_joins<Letter: Ord + Clone>(
        self,
        one: &[Letter],
        other: &[Letter],
    ) -> Option<Moves> {
        let Edit { kept, removed, added } = Edit::between(one, other);
        let is_anagram = || match (&one[kept..][..removed], &other[kept..][..added]) {
            // A search for two-letter steps asks about these, and must not allocate.
            ([_], [_]) => false,
            ([a, b], [c, d]) => a == d && b == c,
            (before, after) => sorted(before) == sorted(after),
        };
        let is_long = one.len().max(other.len()) >= LONG_ENOUGH_FOR_TWO;
        match (removed, added) {
            (0, 0) => None,
            (1, 1) if self.contains(Moves::CHANGE) => Some(Moves::CHANGE),
            (0, 1) | (1, 0) if self.contains(Moves::ADD_REMOVE) => Some(Moves::ADD_REMOVE),
            _ if self.contains(Moves::ANAGRAM) && removed == added && is_anagram() => {
                Some(Moves::ANAGRAM)
            }
            (..=2, ..=2) if self.contains(Moves::TWO_LETTERS) && is_long => {
                Some(Moves::TWO_LETTERS)
            }
            _ => None,
        }
    }

    /// Whether `edit` turns one word into the other, is the least that does, and is a step only by
    /// [`Moves::TWO_LETTERS`]. A search that tries every short edit finds each such step once by this test.
    pub(crate) fn need_two_letters(self, one: &[char], other: &[char], edit: Edit) -> bool {
        Edit::between(one, other) == edit && self.that_joins(one, other) == Some(Moves::TWO_LETTERS)
    }

    /// The moves whose bits these are in an index file.
    pub(crate) fn from_bits(bits: u8) -> Option<Moves> {
        (bits != 0 && Moves::ANY.contains(Moves(bits))).then_some(Moves(bits))
    }

    #[cfg(feature = "compiler")]
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        Moves::NAMES.into_iter().filter(move |&(one, _)| self.contains(one)).map(|(_, name)| name)
    }
}

fn sorted<Letter: Ord + Clone>(letters: &[Letter]) -> Vec<Letter> {
    let mut letters = letters.to_vec();
    letters.sort_unstable();
    letters
}

/// Among shorter words, a change of two letters would join nearly all.
pub(crate) const LONG_ENOUGH_FOR_TWO: usize = 5;

/// The replacement of one run of a word's letters. From `hedge` to `huge`, 1 is kept, 2 are removed and 1 is added.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Edit {
    /// How many letters come before the run.
    pub kept: usize,
    pub removed: usize,
    pub added: usize,
}

impl Edit {
    /// The edit that keeps the most of the start, and then of the end.
    pub fn between<Letter: Eq>(one: &[Letter], other: &[Letter]) -> Edit {
        let is_alike = |(a, b): &(&Letter, &Letter)| a == b;
        let kept = one.iter().zip(other).take_while(is_alike).count();
        let (one, other) = (&one[kept..], &other[kept..]);
        let at_end = one.iter().rev().zip(other.iter().rev()).take_while(is_alike).count();
        Edit { kept, removed: one.len() - at_end, added: other.len() - at_end }
    }
}

impl Default for Moves {
    fn default() -> Self {
        Moves::CHANGE
    }
}

impl BitOr for Moves {
    type Output = Moves;

    fn bitor(self, other: Moves) -> Moves {
        Moves(self.0 | other.0)
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(list: &str) -> Result<Moves, Error> {
        list.split(',').map(str::trim).try_fold(Moves(0), |moves, asked| {
            match Moves::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(asked)) {
                Some(&(one, _)) => Ok(moves | one),
                None if asked.eq_ignore_ascii_case("all") => Ok(moves | Moves::ALL),
                None => Err(Error::BadOption {
                    problem: format!(
                        "\"{}\" is not a move; choose from {}, or all for the first three",
                        printable(asked),
                        Moves::ANY
                    ),
                }),
            }
        })
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().collect::<Vec<_>>().join(","))
    }
}

impl<'de> serde::Deserialize<'de> for Moves {
    /// Reads a list of names, or a string with commas.
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Moves, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(untagged, expecting = "expected the names of moves")]
        enum Written {
            Text(String),
            List(Vec<String>),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Text(text) => text,
            Written::List(names) => names.join(","),
        };
        text.parse().map_err(serde::de::Error::custom)
    }
}

impl serde::Serialize for Moves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}
