//! The options of a query. Each is both an option of `ladder-query` and a key of a request.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use super::draw::PuzzleQuestion;
use super::json::to_object;
use super::sheet::WorksheetQuestion;
use crate::words::typed::TypedWords;
use crate::{ChainOptions, Filter};

#[cfg(feature = "cli")]
mod heading {
    pub const LADDERS: &str = "From FROM to TO";
    pub const GIVEN: &str = "A ladder that you give";
    pub const WORD: &str = "One word";
    pub const MEASURES: &str = "Measures";
}

/// A query as it was written. `rules.rs` checks that its options go together.
///
/// A field's comment is its help. The command line has its own way to give a field marked `skip`.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct Options {
    #[cfg_attr(feature = "cli", arg(skip))]
    pub from: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub to: Option<String>,
    /// Give the ladder with the most everyday words, even if it is not the shortest
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::LADDERS))]
    pub natural: bool,
    /// Compose a natural ladder of exactly N words, from 3 to 20, that has no shortcut
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = heading::LADDERS))]
    pub rungs: Option<usize>,
    /// Print the number of words in the ladder
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::LADDERS))]
    pub length: bool,
    /// Print every shortest ladder, in order
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::LADDERS))]
    pub all: bool,
    /// Stop --all after N ladders, or --nearest after N words
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = heading::LADDERS))]
    pub limit: Option<usize>,
    /// Print the number of shortest ladders
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::LADDERS))]
    pub count: bool,
    /// Print the words that can come next; with --check, the one word to play next
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::LADDERS))]
    pub hint: bool,
    /// Draw every shortest ladder, for Graphviz
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::LADDERS))]
    pub dot: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub check: Option<TypedWords>,
    /// Print the words one step from WORD
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = heading::WORD))]
    pub neighbors: Option<String>,
    /// Print each word that has a ladder to WORD, with that ladder's length
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = heading::WORD))]
    pub distances: Option<String>,
    /// Fill in a ladder such as 'cold,c?r?,*,w???,warm', where ? is a letter and * a word
    #[cfg_attr(feature = "cli", arg(long, value_name = "RUNGS", help_heading = heading::GIVEN))]
    pub fill: Option<TypedWords>,
    /// Print the letters of WORD, as the tiles of a game would show them
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = heading::WORD))]
    pub spell: Option<String>,
    /// Print the words that WORD may be a typing mistake for, commonest first
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = heading::WORD))]
    pub near_matches: Option<String>,
    /// Print the words nearest to WORD by Levenshtein distance: 20, or --limit
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = heading::WORD))]
    pub nearest: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub measures: Option<TypedWords>,
    /// Add columns to --measures, separated by commas
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMNS", value_delimiter = ',', help_heading = heading::MEASURES))]
    #[serde(deserialize_with = "deserialize_additions")]
    pub with: Vec<Addition>,
    /// In --measures by sound, count each spelling of a neighbour
    #[cfg_attr(feature = "cli", arg(long, help_heading = heading::MEASURES))]
    pub homophones: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub matrix: Option<TypedWords>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub info: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub stats: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub word: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub puzzles: Option<Box<PuzzleQuestion>>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub chains: Option<Box<ChainOptions>>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub graphemes: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub worksheet: Option<Box<WorksheetQuestion>>,
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub filter: Filter,
}

impl Options {
    /// The name of the first option that does not have its default value.
    pub fn first_given(&self) -> Option<String> {
        let defaults = Some(Options::default()).filter(|defaults| defaults != self)?;
        let defaults = to_object(&defaults);
        let given =
            to_object(self).into_iter().find(|(key, value)| defaults.get(key) != Some(value));
        // Only a Zipf value that is no number is written as the default is.
        Some(given.map_or("zipf".into(), |(key, _)| key))
    }
}

/// Columns that can be added to the measures.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Addition {
    /// degree, component_words, closeness and eccentricity
    Network,
    /// The words that density counts
    Neighbors,
}

/// Reads a list, or a string with commas.
fn deserialize_additions<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Addition>, D::Error> {
    let names = TypedWords::deserialize(deserializer)?.0.into_iter();
    names.map(|name| Addition::deserialize(name.into_deserializer())).collect()
}
