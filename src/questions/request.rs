//! Questions and replies as JSON, for programs in any language.

use once_cell::race::OnceBox;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::draw::PuzzleQuestion;
use super::json::{self, Object, to_line};
use super::options::Options;
use super::rules::Mismatch;
use super::sheet::WorksheetQuestion;
use crate::{ChainOptions, Error, Job, Result, Searcher, printable};

/// The most ladders or words that a request may ask for, since its answer is held in memory.
const MAX_LIMIT: usize = 10_000;

fn defaults() -> &'static Object {
    static DEFAULTS: OnceBox<Object> = OnceBox::new();
    DEFAULTS.get_or_init(|| Box::new(json::to_object(&Options::default())))
}

impl Searcher {
    /// Answers a request with one line of JSON, which has no line end. It needs the feature `requests`.
    ///
    /// A request is a JSON object whose keys are `from`, `to` and the long options of `ladder-query`,
    /// with `_` for `-`. The answer is what that query prints with `--json`. This searcher's filter is a
    /// house rule: it applies to the request, together with any filter that the request has.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// let mut searcher = word_ladder::Index::english().searcher();
    /// let answer = searcher.request(r#"{"from":"cold","to":"warm","check":["cold","cord"]}"#)?;
    /// assert!(answer.ends_with(r#""complete":false,"steps_remaining":3}"#));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the request is invalid or needs too much work, or the index is damaged.
    pub fn request(&mut self, request: &str) -> Result<String> {
        self.request_within(request, &mut Job::for_a_request())
    }

    /// [`Searcher::request`], with any error as JSON too: `{"error":…,"line":1}`, and the request's `id`.
    #[doc(hidden)]
    pub fn respond(&mut self, request: &str) -> String {
        self.request(request).unwrap_or_else(|error| {
            to_line(&Failed::new(request, 1, &error)).expect("memory takes any write")
        })
    }

    fn request_within(&mut self, request: &str, job: &mut Job) -> Result<String> {
        let mut object = parse(request)?;
        let id = match object.remove("id") {
            None => None,
            Some(Value::String(_) | Value::Number(_)) => id_of(request),
            Some(_) => return Err(Error::bad_option(r#""id" must be a string or a number"#)),
        };
        let options = read_options(&object)?;
        let limit = options.limit.unwrap_or(if options.all { usize::MAX } else { 0 });
        let (question, filter) = options.into_question().map_err(explain)?;
        if job.has_limit() && limit > MAX_LIMIT {
            return Err(Error::bad_option(format!(
                r#"this needs a "limit" of at most {MAX_LIMIT}"#
            )));
        }
        self.under(&filter, |searcher| {
            let reply = searcher.answer(&question, job)?;
            match id {
                None => to_line(&reply),
                Some(id) => to_line(&WithId { id, reply }),
            }
        })
    }
}

fn parse(request: &str) -> Result<Object> {
    if !request.trim_start().starts_with('{') {
        return Err(Error::bad_option("a request must be a JSON object"));
    }
    let mut object: Object = serde_json::from_str(request).map_err(|error| {
        let problem = error.to_string().replace(" at line 1 column ", ", at column ");
        Error::bad_option(printable(&problem))
    })?;
    // It is an option like the others, though the answer is JSON either way.
    object.remove("json");
    json::tidy(&mut object);
    Ok(object)
}

fn read_options(object: &Object) -> Result<Options> {
    json::refuse_unknown_keys(object, defaults())?;
    check_inner::<PuzzleQuestion>(object, "puzzles")?;
    check_inner::<ChainOptions>(object, "chains")?;
    check_inner::<WorksheetQuestion>(object, "worksheet")?;
    json::read_options(object)
}

/// Checks the options of a question that has an object of its own, so that an error names their key.
fn check_inner<T: Default + Serialize + DeserializeOwned>(
    object: &Object,
    key: &str,
) -> Result<()> {
    match object.get(key) {
        None => Ok(()),
        Some(Value::Object(inner)) => {
            json::refuse_unknown_keys(inner, &json::to_object(&T::default()))?;
            json::read_options::<T>(inner).map(drop)
        }
        Some(_) => Err(Error::bad_option(format!(r#""{key}" must be a JSON object"#))),
    }
}

fn explain(mismatch: Mismatch) -> Error {
    Error::bad_option(match mismatch {
        Mismatch::Conflict { option, question } => {
            format!(r#""{option}" cannot be used with "{question}""#)
        }
        Mismatch::Stray { option, questions } => {
            format!(r#""{option}" applies only to "{}""#, questions.join(r#"" and ""#))
        }
        Mismatch::MissingWord => r#"a word is missing: a ladder needs "from" and "to""#.into(),
    })
}

/// A request's `id`. A number keeps its text, so that it comes back exactly however long it is.
#[derive(Serialize)]
#[serde(untagged)]
enum Id<'a> {
    Text(String),
    Number(&'a RawValue),
}

fn id_of(request: &str) -> Option<Id<'_>> {
    #[derive(Deserialize)]
    struct Identified<'a> {
        #[serde(borrow)]
        id: &'a RawValue,
    }
    let id = serde_json::from_str::<Identified>(request).ok()?.id;
    match serde_json::from_str(id.get()).ok()? {
        Value::String(text) => Some(Id::Text(text)),
        Value::Number(_) => Some(Id::Number(id)),
        _ => None,
    }
}

#[derive(Serialize)]
struct WithId<'a, T> {
    id: Id<'a>,
    #[serde(flatten)]
    reply: T,
}

/// The reply to a request that failed.
#[derive(Serialize)]
pub(crate) struct Failed<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id<'a>>,
    error: String,
    line: u64,
}

impl<'a> Failed<'a> {
    pub fn new(request: &'a str, line: u64, error: &Error) -> Self {
        Failed { id: id_of(request), error: error.to_string(), line }
    }
}

/// What the bindings need beyond the public API. None of it is promised.
pub mod for_bindings {
    use super::{Job, PuzzleQuestion, Result, Searcher, json};

    /// [`Searcher::request`] with no limit on its work.
    pub fn ask(searcher: &mut Searcher, request: &str, job: &mut Job) -> Result<String> {
        searcher.request_within(request, job)
    }

    /// The words of a ladder as it was typed.
    pub fn read_ladder(text: &str) -> Vec<String> {
        crate::words::typed::ladder(text)
    }

    /// The keys of a filter.
    pub fn filter_keys() -> Vec<String> {
        json::to_object(&crate::Filter::new()).keys().cloned().collect()
    }

    /// The keys of the request `chains`.
    pub fn chain_keys() -> Vec<String> {
        json::to_object(&crate::ChainOptions::default()).keys().cloned().collect()
    }

    /// The keys of the request `puzzles`.
    pub fn puzzle_keys() -> Vec<String> {
        json::to_object(&PuzzleQuestion::default()).keys().cloned().collect()
    }
}
