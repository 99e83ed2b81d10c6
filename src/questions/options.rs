//! The options of a query. Each is both an option of `ladder-query` and a key of a request.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use super::puzzles::PuzzleQuestion;
use crate::Filter;
use crate::values::Words;

#[cfg(feature = "cli")]
const OTHER: &str = "Other questions";

/// A query as it was written. `rules.rs` checks that its options go together.
///
/// A field's comment is its help. The command line has its own way to give a field marked `skip`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct Options {
    #[cfg_attr(feature = "cli", arg(skip))]
    pub from: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub to: Option<String>,
    /// Give the ladder with the most everyday words, even if it is not the shortest
    #[cfg_attr(feature = "cli", arg(long))]
    pub natural: bool,
    /// Compose a natural ladder of exactly N words, from 3 to 20, that has no shortcut
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub rungs: Option<usize>,
    /// Print the number of words in the ladder
    #[cfg_attr(feature = "cli", arg(long, help_heading = OTHER))]
    pub length: bool,
    /// Print every shortest ladder, in order
    #[cfg_attr(feature = "cli", arg(long, help_heading = OTHER))]
    pub all: bool,
    /// Stop --all after N ladders, or --nearest after N words
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = OTHER))]
    pub limit: Option<usize>,
    /// Print the number of shortest ladders
    #[cfg_attr(feature = "cli", arg(long, help_heading = OTHER))]
    pub count: bool,
    /// Print the words that can come next; with --check, the one word to play next
    #[cfg_attr(feature = "cli", arg(long, help_heading = OTHER))]
    pub hint: bool,
    /// Draw every shortest ladder, for Graphviz
    #[cfg_attr(feature = "cli", arg(long, help_heading = OTHER))]
    pub dot: bool,
    /// Judge a ladder, its words separated by commas; with FROM and TO it may be unfinished
    #[cfg_attr(feature = "cli", arg(long, value_name = "LADDER", help_heading = OTHER))]
    pub check: Option<Words>,
    /// Print the words one step from WORD
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = OTHER))]
    pub neighbors: Option<String>,
    /// Print each word that has a ladder to WORD, with that ladder's length
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = OTHER))]
    pub distances: Option<String>,
    /// Fill in a ladder such as 'cold,c?r?,*,w???,warm', where ? is a letter and * a word
    #[cfg_attr(feature = "cli", arg(long, value_name = "RUNGS", help_heading = OTHER))]
    pub fill: Option<Words>,
    /// Print the letters of WORD, as the tiles of a game would show them
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = OTHER))]
    pub spell: Option<String>,
    /// Print the words that WORD may be a typing mistake for, commonest first
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = OTHER))]
    pub near_matches: Option<String>,
    /// Print the words nearest to WORD by Levenshtein distance: 20, or --limit
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", help_heading = OTHER))]
    pub nearest: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub measures: Option<Words>,
    /// Add columns to --measures, separated by commas
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMNS", value_delimiter = ',', help_heading = OTHER))]
    #[serde(deserialize_with = "deserialize_additions")]
    pub with: Vec<Addition>,
    /// In --measures by sound, count each spelling of a neighbour
    #[cfg_attr(feature = "cli", arg(long, help_heading = OTHER))]
    pub homophones: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub matrix: Option<Words>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub info: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub puzzles: Option<PuzzleQuestion>,
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub filter: Filter,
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
    let names = Words::deserialize(deserializer)?.0.into_iter();
    names.map(|name| Addition::deserialize(name.into_deserializer())).collect()
}
