//! Words as people type them.

use std::convert::Infallible;
use std::str::FromStr;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A list of words. As text, commas, spaces or arrows separate them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct TypedWords(pub Vec<String>);

impl FromStr for TypedWords {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<TypedWords, Infallible> {
        let text = text.replace("->", ",").replace('→', ",");
        let words = text.split(',').map(str::trim).flat_map(|part| {
            // The spaces in a pronunciation such as `/K OW L T/` separate nothing.
            let is_one_word =
                part.starts_with('/') && part.ends_with('/') && part.matches('/').count() == 2;
            if is_one_word { vec![part] } else { part.split_whitespace().collect() }
        });
        Ok(TypedWords(words.map(String::from).collect()))
    }
}

impl<'de> Deserialize<'de> for TypedWords {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TypedWords, D::Error> {
        // An untagged enum would be shorter, but would copy each word twice.
        struct ListOrText;
        impl<'de> Visitor<'de> for ListOrText {
            type Value = TypedWords;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a list of words")
            }

            fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<TypedWords, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<TypedWords, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(TypedWords)
            }
        }
        deserializer.deserialize_any(ListOrText)
    }
}
