//! Keyword arguments, as the library's filter. `_options.py` has their types.

use engine::Filter;
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};

use crate::convert::{Words, whole};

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

pub fn read_filter(keywords: Option<Keywords>) -> PyResult<Filter> {
    given(keywords)
        .try_fold(Filter::new(), |filter, (key, value)| add_to_filter(filter, &key, &value))
}

fn prefers_common(keywords: Option<Keywords>) -> PyResult<bool> {
    let value = keywords.map(|keywords| keywords.get_item("prefer_common")).transpose()?;
    value.flatten().map_or(Ok(false), |value| value.is_truthy())
}

/// The keywords of a query that does not choose among shortest ladders, and so has no `prefer_common`.
pub fn without_preference<'a, 'py>(
    keywords: Option<Keywords<'a, 'py>>,
) -> PyResult<Option<Keywords<'a, 'py>>> {
    if prefers_common(keywords)? { Err(unexpected("prefer_common")) } else { Ok(keywords) }
}

pub fn warn_of_idle_options(keywords: Option<Keywords>, natural: bool) -> PyResult<()> {
    if let Some(py) = keywords.map(|it| it.py())
        && natural
        && prefers_common(keywords)?
    {
        let text = c"prefer_common has no effect with natural, which goes by counts";
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), text, 1)?;
    }
    Ok(())
}

/// The keywords of the last filter. Python compares a thousand words far faster than they can be converted.
#[derive(Default)]
pub enum LastKeywords {
    #[default]
    None,
    /// A copy, since the caller may change a list or a set.
    Copy(Py<PyDict>),
    Unknown,
}

impl LastKeywords {
    pub fn copy_of(keywords: Option<Keywords>) -> PyResult<LastKeywords> {
        let Some(keywords) = keywords else { return Ok(LastKeywords::None) };
        if !are_comparable(keywords) {
            return Ok(LastKeywords::Unknown);
        }
        let copy = PyDict::new(keywords.py());
        for (key, value) in keywords {
            copy.set_item(
                key,
                if value.hasattr("copy")? { value.call_method0("copy")? } else { value },
            )?;
        }
        Ok(LastKeywords::Copy(copy.unbind()))
    }

    pub fn are(&self, keywords: Option<Keywords>) -> PyResult<bool> {
        match (self, keywords) {
            (LastKeywords::None, None) => Ok(true),
            (LastKeywords::Copy(last), Some(keywords)) if are_comparable(keywords) => {
                keywords.eq(last)
            }
            _ => Ok(false),
        }
    }
}

/// Other values, such as a generator or a Series, do not tell whether they are equal.
fn are_comparable(keywords: Keywords) -> bool {
    keywords.iter().all(|(_, value)| {
        value.is_none()
            || value.is_exact_instance_of::<PyList>()
            || value.is_exact_instance_of::<PyTuple>()
            || value.is_exact_instance_of::<PySet>()
            || value.is_exact_instance_of::<PyFrozenSet>()
            || value.is_instance_of::<PyString>()
            || value.is_instance_of::<PyInt>()
            || value.is_exact_instance_of::<PyFloat>()
    })
}
