//! Every question that a front end can ask, defined once.
//!
//! ```text
//! command line ─┬─ Options ─ rules: do they go together? ─ Question ─ answer ─ Reply ─┬─ text
//! JSON request ─┘                                                                    └─ JSON
//! ```

mod answer;
mod draw;
mod json;
mod options;
mod reply;
mod request;
mod rules;
mod sheet;

pub use request::for_bindings;
#[cfg(feature = "cli")]
pub(crate) use {
    draw::PuzzleQuestion,
    json::write_json,
    options::Options,
    reply::{Extra, Reply},
    request::Failed,
    rules::{Mismatch, PairQuestion, Question},
};
