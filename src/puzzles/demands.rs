//! What the options demand of a puzzle's ends. A random draw looks only for ends that meet these
//! demands, and listed pairs are tested against them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{PuzzleOptions, Refusal};
use crate::{Index, PuzzlePair};

/// Words are held as their keys, so that the spellings of one word are equal.
pub(super) struct Demands {
    index: Index,
    letters: RangeInclusive<usize>,
    ends: Option<HashSet<String>>,
    target: Option<String>,
    /// The puzzles to leave out, in both directions.
    skip: HashSet<[String; 2]>,
    pub par: Par,
}

/// What is demanded of the shortest ladders between the ends, over the whole index.
#[derive(Clone)]
pub(super) struct Par {
    pub steps: RangeInclusive<usize>,
    unique: bool,
}

impl Par {
    pub fn allows_several_ladders(&self) -> bool {
        !self.unique
    }
}

impl Demands {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Demands {
        let key = |word: &String| index.lettering().key_of_typed(word);
        let mut steps = options.step_range();
        // Ends one step apart would be a shortcut, and par cannot be more than the ladder's steps.
        if let Some(rungs) = options.rungs.filter(|_| options.is_random_draw()) {
            steps = (*steps.start()).max(2)..=(*steps.end()).min(rungs - 1);
        }
        let both_ways = |ends: [&str; 2]| {
            let [from, to] = ends.map(|end| index.lettering().key_of_typed(end));
            [[from.clone(), to.clone()], [to, from]]
        };
        let skipped = options.skip.iter().map(|(from, to)| [from.as_str(), to]);
        Demands {
            index: index.clone(),
            letters: options.letters.clone(),
            ends: options.ends.as_ref().map(|ends| ends.iter().map(key).collect()),
            target: options.to.as_ref().map(key),
            skip: skipped
                .chain(options.keep.iter().flatten().map(PuzzlePair::ends))
                .flat_map(both_ways)
                .collect(),
            par: Par { steps, unique: options.unique },
        }
    }

    /// Whether the word with that key may be an end.
    pub fn allow_end(&self, key: &str) -> Result<(), Refusal> {
        if !self.letters.contains(&key.chars().count()) {
            Err(Refusal::OtherLetters)
        } else if self.ends.as_ref().is_some_and(|ends| !ends.contains(key)) {
            Err(Refusal::EndNotAllowed)
        } else {
            Ok(())
        }
    }

    /// The key of every puzzle's target, if that is fixed. It need not pass [`Demands::allow_end`].
    pub fn target(&self) -> Option<&str> {
        self.target.as_deref()
    }

    pub fn allow_unless_skipped(&self, ends: [&str; 2]) -> Result<(), Refusal> {
        let key = |end| self.index.lettering().key_of_typed(end);
        let is_skipped = !self.skip.is_empty() && self.skip.contains(&ends.map(key));
        if is_skipped { Err(Refusal::Skipped) } else { Ok(()) }
    }
}
