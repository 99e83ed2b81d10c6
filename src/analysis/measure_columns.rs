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
    /// The header of the table that `--measures` prints, if nothing is added to it.
    pub const TSV_HEADER: &str = "word\tletters\tlisted\tzipf\tsubstitutions\tadditions\tdeletions\t\
        transpositions\tdensity\told20\tneighbor_zipf\tcommoner_neighbors\tclustering";

    pub(crate) fn columns(&self) -> Vec<(&'static str, Cell<'_>)> {
        let whole = |number: usize| Cell::Whole((!self.is_unpronounced).then_some(number));
        let usual = [
            Cell::Text(&self.word),
            whole(self.letters),
            Cell::Flag(self.listed),
            Cell::Fraction(self.zipf),
            whole(self.substitutions),
            whole(self.additions),
            whole(self.deletions),
            whole(self.transpositions),
            whole(self.density),
            Cell::Fraction(self.old20),
            Cell::Fraction(self.neighbor_zipf),
            Cell::Whole(self.commoner_neighbors),
            Cell::Fraction((!self.is_unpronounced).then_some(self.clustering)),
        ];
        let mut columns = Vec::from_iter(Measures::TSV_HEADER.split('\t').zip(usual));
        if let Some(network) = self.network {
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
        serializer.collect_map(self.columns())
    }
}
