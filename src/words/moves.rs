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
    /// All three. It parses from `all`.
    pub const ALL: Moves = Moves(7);
    const NAMES: [(Moves, &str); 3] =
        [(Moves::CHANGE, "change"), (Moves::ADD_REMOVE, "add-remove"), (Moves::ANAGRAM, "anagram")];

    /// Whether every move of `other` is allowed.
    pub fn contains(self, other: Moves) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether every ladder's words have the same number of letters.
    pub(crate) fn keep_length(self) -> bool {
        !self.contains(Moves::ADD_REMOVE)
    }

    /// Whether one of these moves turns one run of letters into the other.
    pub(crate) fn join<Letter: Ord + Clone>(self, one: &[Letter], other: &[Letter]) -> bool {
        let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
        let alike = short.iter().zip(long).take_while(|(a, b)| a == b).count();
        let sorted = |letters: &[Letter]| {
            let mut letters = letters.to_vec();
            letters.sort_unstable();
            letters
        };
        match long.len() - short.len() {
            0 if alike < short.len() => {
                (self.contains(Moves::CHANGE) && short[alike + 1..] == long[alike + 1..])
                    || (self.contains(Moves::ANAGRAM) && sorted(short) == sorted(long))
            }
            1 => self.contains(Moves::ADD_REMOVE) && short[alike..] == long[alike + 1..],
            _ => false,
        }
    }

    /// The moves whose bits these are in an index file.
    pub(crate) fn from_bits(bits: u8) -> Option<Moves> {
        (bits != 0 && Moves::ALL.contains(Moves(bits))).then_some(Moves(bits))
    }

    #[cfg(feature = "compiler")]
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        Moves::NAMES.into_iter().filter(move |&(one, _)| self.contains(one)).map(|(_, name)| name)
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
                None if asked.eq_ignore_ascii_case("all") => Ok(Moves::ALL),
                None => Err(Error::BadOption {
                    problem: format!(
                        "\"{}\" is not a move; choose from {}, or all",
                        printable(asked),
                        Moves::ALL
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

impl serde::Serialize for Moves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}
