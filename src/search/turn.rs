//! All that a game needs after a player's move: the verdict, a hint and the score.

use serde::Serialize;

use crate::{Result, Searcher, Verdict};

/// The state of a game. It serializes as the object that `--check --hint --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// The verdict on the ladder so far.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The word to play after the last good one. It is `None` at the target, or if every way on
    /// passes through an accept-only word.
    pub hint: Option<String>,
    /// The first letter that the hint changes, counting from 1.
    pub hint_position: Option<usize>,
    /// How many steps following the hints takes. It is more than the fewest that remain, if those pass
    /// through an accept-only word.
    pub hint_steps: Option<usize>,
    /// The steps taken plus the fewest that remain, less par. It is `None` if there is no way on.
    /// It can be negative only under `zipf`, `top` or `clued`, which par obeys and the player need not.
    pub over_par: Option<isize>,
}

impl Searcher {
    /// [`Searcher::check_game`], with a hint and the player's standing against par.
    ///
    /// Of the shortest ways on that pass through no accept-only word, the hint is on the most natural
    /// one, or without counts on the first. So a player who follows the hints always arrives.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let turn = word_ladder::Index::english().searcher().turn("cold", "warm", &["cold", "cord"])?;
    /// assert_eq!((turn.hint.as_deref(), turn.over_par), (Some("word"), Some(0)));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn turn(&mut self, from: &str, to: &str, ladder: &[impl AsRef<str>]) -> Result<Turn> {
        let verdict = self.check_game(from, to, ladder)?;
        let good = &ladder[..verdict.position.map_or(ladder.len(), |first_bad| first_bad - 1)];
        let word = good.last().map_or(from, AsRef::as_ref);

        let way = self.hinted_ladder(word, to)?;
        let (hint, hint_steps) = (way.words().nth(1).map(String::from), way.steps());
        let hint_position = hint.as_ref().map(|hint| {
            let lettering = self.index.lettering();
            let (before, after) = (lettering.key_of_typed(word), lettering.key(hint));
            1 + before.chars().zip(after.chars()).take_while(|(one, other)| one == other).count()
        });
        let (steps_taken, par) = (good.len().saturating_sub(1), verdict.shortest.checked_sub(1));
        let over_par = (verdict.steps_remaining.zip(par))
            .map(|(remaining, par)| (steps_taken + remaining) as isize - par as isize);
        Ok(Turn { verdict, hint, hint_position, hint_steps, over_par })
    }
}
