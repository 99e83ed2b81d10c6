//! Questions and answers as JSON, for programs in any language.

#[doc(hidden)]
pub mod replies;
mod request;

use crate::{Error, Result, Searcher};
use replies::{Distances, Natural, Nearest, Neighbors, WithAll, to_line, write_fillings};
use request::{Question, Request};

impl Searcher {
    /// Answers a request with one line of JSON, which has no line end.
    ///
    /// A request is a JSON object whose keys are `from`, `to` and the long options of `ladder-query`,
    /// with `_` for `-`. The answer is what that query prints with `--json`. The request's filter,
    /// even an empty one, replaces this searcher's.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let mut searcher = word_ladder::Index::english().searcher();
    /// let answer = searcher.request(r#"{"from":"cold","to":"warm","check":["cold","cord"]}"#)?;
    /// assert!(answer.ends_with(r#""complete":false,"steps_remaining":3}"#));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn request(&mut self, request: &str) -> Result<String> {
        let request = Request::parse(request)?;
        let question = request.question().map_err(Error::bad_option)?;
        self.set_filter(&request.filter())?;
        Ok(match question {
            Question::Ladder(from, to) => to_line(&self.ladder(from, to)?),
            Question::Natural { from, to, hints } => to_line(&Natural::ask(self, from, to, hints)?),
            Question::AllLadders(from, to, extra) => {
                to_line(&WithAll::new(&self.ladders(from, to)?, extra))
            }
            Question::Check(ladder, None) => to_line(&self.check(&ladder)?),
            Question::Check(ladder, Some((from, to))) => {
                to_line(&self.check_game(from, to, &ladder)?)
            }
            Question::Neighbors(word) => to_line(&Neighbors::ask(self, word)?),
            Question::Distances(to) => to_line(&Distances::ask(self, to)?),
            Question::Fill(rungs, limit) => {
                let mut line = Vec::new();
                write_fillings(&mut line, self.fill(rungs)?.with_one_budget(), limit)?;
                String::from_utf8_lossy(&line).trim_end().into()
            }
            Question::Nearest(word, limit) => {
                to_line(&Nearest { nearest: self.index().nearest(word, limit)? })
            }
        })
    }
}
