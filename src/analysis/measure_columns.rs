//! The measures as named columns, which JSON and the command's table share.

use serde::{Serialize, Serializer};

use crate::Measures;

/// One value in a row of measures. `None` is a value that does not exist.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Cell<'a> {
    Text(&'a str),
    Flag(bool),
    Whole(Option<usize>),
    Fraction(#[serde(serialize_with = "to_four_places")] Option<f64>),
    Words(&'a [String]),
}

fn to_four_places<S: Serializer>(value: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    value.map(|value| (value * 1e4).round() / 1e4).serialize(serializer)
}

impl Measures {
    pub(crate) fn columns(&self) -> Vec<(&'static str, Cell<'_>)> {
        let whole = |number: usize| Cell::Whole((!self.is_unmeasured).then_some(number));
        let mut columns = vec![
            ("word", Cell::Text(&self.word)),
            ("letters", whole(self.letters)),
            ("listed", Cell::Flag(self.listed)),
            ("zipf", Cell::Fraction(self.zipf)),
            ("substitutions", whole(self.substitutions)),
            ("additions", whole(self.additions)),
            ("deletions", whole(self.deletions)),
            ("transpositions", whole(self.transpositions)),
            ("density", whole(self.density)),
            ("old20", Cell::Fraction(self.old20)),
            ("neighbor_zipf", Cell::Fraction(self.neighbor_zipf)),
            ("commoner_neighbors", Cell::Whole(self.commoner_neighbors)),
            ("clustering", Cell::Fraction((!self.is_unmeasured).then_some(self.clustering))),
        ];
        if self.has_network_columns {
            let network = self.network;
            columns.extend([
                ("degree", Cell::Whole(network.map(|network| network.degree))),
                ("component_words", Cell::Whole(network.map(|network| network.component_words))),
                ("closeness", Cell::Fraction(network.and_then(|network| network.closeness))),
                ("eccentricity", Cell::Whole(network.and_then(|network| network.eccentricity))),
            ]);
        }
        if let Some(neighbors) = &self.neighbors {
            columns.push(("neighbors", Cell::Words(neighbors)));
        }
        columns
    }
}

impl Serialize for Measures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let unknown = (!self.unknown_sounds.is_empty())
            .then_some(("unknown_sounds", Cell::Words(&self.unknown_sounds)));
        serializer.collect_map(self.columns().into_iter().chain(unknown))
    }
}
