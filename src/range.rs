//! A range of numbers, as an option or a request writes it.

use std::ops::RangeInclusive;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

/// Reads `4` or `4-5`.
pub(crate) fn parse_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least @ 1..), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number such as 4, or a range such as 4-5"),
    }
}

/// Reads a range from JSON: `4`, `"4-5"` or `[4, 5]`.
pub(crate) fn deserialize_range<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<RangeInclusive<usize>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a number such as 4, or a range such as \"4-5\"")]
    enum Written {
        Number(usize),
        Text(String),
        Ends(usize, usize),
        Serialized(RangeInclusive<usize>),
    }
    match Written::deserialize(deserializer)? {
        Written::Number(number) => Ok(number..=number),
        Written::Text(text) => parse_range(&text).map_err(D::Error::custom),
        Written::Ends(least, most) => Ok(least..=most),
        Written::Serialized(range) => Ok(range),
    }
}

/// [`deserialize_range`], for an option that may be left out.
pub(crate) fn deserialize_some_range<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<RangeInclusive<usize>>, D::Error> {
    deserialize_range(deserializer).map(Some)
}
