//! Every question that a front end can ask, defined once.
//!
//! ```text
//! command line ─┬─ Options ─ rules: do they go together? ─ Question ─ answer ─ Reply ─┬─ text
//! JSON request ─┘                                                                    └─ JSON
//! ```

mod answer;
mod json;
mod options;
mod puzzles;
mod reply;
mod request;
mod rules;

pub use request::for_bindings;
#[cfg(feature = "cli")]
pub(crate) use {
    json::write_json,
    options::Options,
    puzzles::PuzzleQuestion,
    reply::{Extra, Reply},
    request::Failed,
    rules::{PairQuestion, Question, Refusal},
};
