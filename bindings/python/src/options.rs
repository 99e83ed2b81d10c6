//! Keyword arguments, as the library's options. `__init__.pyi` has their types.

use engine::{Filter, PuzzleOptions};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Pairs, Range, Words, whole};
use crate::setting::{PairSource, TextsByWord};

type Keywords<'a, 'py> = &'a Bound<'py, PyDict>;

/// The keywords whose values are not `None`.
fn given<'py>(
    keywords: Option<Keywords<'_, 'py>>,
) -> impl Iterator<Item = (String, Bound<'py, PyAny>)> {
    let all = keywords.into_iter().flatten();
    all.filter(|(_, value)| !value.is_none()).map(|(key, value)| (key.to_string(), value))
}

fn add_to_filter(filter: Filter, key: &str, value: &Bound<PyAny>) -> PyResult<Filter> {
    Ok(match key {
        "avoid" => filter.avoid(value.extract::<Words>()?.0),
        "only" => filter.only(value.extract::<Words>()?.0),
        "made_of" => filter.made_of(value.extract::<String>()?),
        "clued" => filter.clued(value.extract()?),
        "top" => filter.top(whole::<u32>(value)?),
        "zipf" => filter.zipf(value.extract::<f64>()?),
        "prefer_common" => filter.prefer_common(value.extract()?),
        _ => return Err(unexpected(key)),
    })
}

fn unexpected(key: &str) -> PyErr {
    PyTypeError::new_err(format!("got an unexpected keyword argument '{key}'"))
}

/// The filter of a query that chooses among shortest ladders.
pub fn ladder_filter(keywords: Option<Keywords>) -> PyResult<Filter> {
    given(keywords)
        .try_fold(Filter::new(), |filter, (key, value)| add_to_filter(filter, &key, &value))
}

/// The filter of any other query, to which `prefer_common` means nothing.
pub fn word_filter(keywords: Option<Keywords>) -> PyResult<Filter> {
    let filter = ladder_filter(keywords)?;
    if filter.prefers_common() { Err(unexpected("prefer_common")) } else { Ok(filter) }
}

pub fn puzzle_options(keywords: Option<Keywords>) -> PyResult<PuzzleOptions> {
    let mut options = PuzzleOptions::default();
    for (key, value) in given(keywords) {
        match &*key {
            "steps" => {
                let Range(steps) = value.extract()?;
                (options.steps, options.most_steps) = (*steps.start(), Some(*steps.end()));
            }
            "seed" => options.seed = whole(&value)?,
            "letters" => options.letters = value.extract::<Range>()?.0,
            "unique" => options.unique = value.extract()?,
            "natural" => options.natural = value.extract()?,
            "blanks" => options.blanks = value.extract()?,
            "varied" => options.varied = value.extract()?,
            "related" => options.related = value.extract()?,
            "theme" => options.theme = value.extract()?,
            "rungs" => options.rungs = whole(&value)?,
            "pairs" => options.pairs = Some(value.extract::<PairSource>()?.load()?),
            "clues" => options.clues = value.extract::<TextsByWord>()?.load()?,
            "to" => options.to = value.extract()?,
            "ends" => options.ends = Some(value.extract::<Words>()?.0),
            "skip" => options.skip = value.extract::<Pairs>()?.0,
            // A `datetime.date` prints as the library wants it.
            "start" => options.start = Some(value.to_string()),
            "on" => options.on = Some(value.to_string()),
            _ => options.filter = add_to_filter(options.filter, &key, &value)?,
        }
    }
    Ok(options)
}

pub fn warn_of_idle_options(py: Python, filter: &Filter, natural: bool) -> PyResult<()> {
    if natural && filter.prefers_common() {
        let text = c"prefer_common has no effect with natural, which goes by counts";
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), text, 1)?;
    }
    Ok(())
}
