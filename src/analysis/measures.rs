//! The measures of a word's neighbourhood by which psycholinguists choose their stimuli.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use serde::Serialize;

use super::lexicon::Ties;
use crate::format::word_map::WordMap;
use crate::threads::for_each_in_parallel;
use crate::{Damage, Error, Index, Job, Limit, Moves, Network, Result, printable};

/// The 20 of OLD20.
const NEAREST: usize = 20;
const MAX_PROBE_LETTERS: usize = 1000;

/// In the units of a [`Job`]'s work. The pairs are those of neighbours, for the clustering.
const WORK_FOR_A_PROBE: usize = 20_000;
const WORK_FOR_A_PAIR: usize = 5;

/// The neighbourhood of one probe, which need not be listed and is never its own neighbour.
///
/// The index's moves play no part, and its alphabet does. It serializes as the object that
/// `--measures --json` prints, with fractions to four places.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The probe, normalised.
    pub word: String,
    /// Whether it has no measures, because it is empty, or the index is by sound and does not know its
    /// spelling or one of its sounds. Its numbers are then 0 here, and `null` in JSON.
    pub is_unmeasured: bool,
    /// Those of its sounds that no listed word has. JSON has this only if there are any.
    pub unknown_sounds: Vec<String>,
    /// Its number of letters.
    pub letters: usize,
    /// Whether it is in the index.
    pub listed: bool,
    /// Its Zipf value, if it has one.
    pub zipf: Option<f64>,
    /// The listed words one changed letter away: Coltheart's N.
    pub substitutions: usize,
    /// Those with one letter more.
    pub additions: usize,
    /// Those with one letter fewer.
    pub deletions: usize,
    /// Those with two adjacent letters swapped.
    pub transpositions: usize,
    /// Those at Levenshtein distance 1. They are the neighbours of the fields below.
    pub density: usize,
    /// The mean Levenshtein distance to the 20 nearest listed words, if there are 20.
    pub old20: Option<f64>,
    /// The mean Zipf value of the neighbours that have one.
    pub neighbor_zipf: Option<f64>,
    /// How many neighbours are strictly commoner, if the index has counts. Any count is more than none.
    pub commoner_neighbors: Option<usize>,
    /// The share of pairs of neighbours that are neighbours of each other, or 0 with fewer than two.
    pub clustering: f64,
    /// If asked for, its place in the graph under the index's moves. An unlisted probe has none.
    pub network: Option<Network>,
    pub(crate) has_network_columns: bool,
    /// If asked for, the words that `density` counts, in order.
    pub neighbors: Option<Vec<String>>,
}

/// Which measures to add to the usual ones. Start from the default and set the fields.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct MeasureOptions {
    /// Whether to add [`Measures::network`].
    pub network: bool,
    /// Whether to add [`Measures::neighbors`].
    pub neighbors: bool,
    /// In an index by sound, whether each spelling of a neighbour counts. The probe's own never do.
    pub homophones: bool,
}

/// A listed word, and how far it is from a probe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Nearby {
    /// The word.
    pub word: String,
    /// The fewest letters to change, add or remove.
    pub distance: usize,
}

impl Index {
    /// Measures the neighbourhood of `probe`, which may have up to 1,000 letters.
    ///
    /// The first call builds a search structure of all the words in memory, which is kept while the
    /// index is open.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// assert_eq!(word_ladder::Index::english().measures("cat")?.old20, Some(1.0));
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a probe is past [`Limit::ProbeLetters`](crate::Limit::ProbeLetters), or the index is
    /// damaged.
    pub fn measures(&self, probe: &str) -> Result<Measures> {
        self.measure(probe, &MeasureOptions::default(), &mut Job::new())
    }

    /// All the measures but those of the network.
    fn measure(&self, probe: &str, options: &MeasureOptions, job: &mut Job) -> Result<Measures> {
        let (name, word, lexicon) =
            (self.probe_name(probe), self.lettering().normalize(probe), self.lexicon()?);
        let probe = self.probe_key(&word)?;
        let unknown_sounds = self.lettering().unknown_sounds(&word);
        if word.is_empty() || self.lettering().is_unpronounced(&word) || !unknown_sounds.is_empty()
        {
            return Ok(Measures {
                word: name,
                is_unmeasured: true,
                unknown_sounds,
                neighbors: options.neighbors.then(Vec::new),
                ..Measures::default()
            });
        }
        let mut found = lexicon.nearest(&probe, NEAREST, Ties::Any, job);
        let homophones = |ordinal| {
            if options.homophones { lexicon.homophones(self.lettering(), ordinal) } else { &[] }
        };
        for words in [&mut found.best, &mut found.close].into_iter().filter(|_| options.homophones)
        {
            *words = words
                .iter()
                .flat_map(|&word| repeat_n(word, homophones(word.1).len().max(1)))
                .collect();
        }
        found.best.truncate(NEAREST);
        job.spend(WORK_FOR_A_PROBE + WORK_FOR_A_PAIR * found.close.len().pow(2));
        job.check()?;
        let letters_of = |ordinal| Vec::from_iter(lexicon.key(ordinal).chars());
        let (near, swapped): (Vec<_>, Vec<_>) =
            found.close.iter().partition(|&&(distance, _)| distance == 1);
        let neighbors = Vec::from_iter(near.iter().map(|&&(_, ordinal)| letters_of(ordinal)));
        let with_length =
            |len: usize| neighbors.iter().filter(|neighbor| neighbor.len() == len).count();
        let total_distance: u32 = found.best.iter().map(|&(distance, _)| distance).sum();

        self.read(|file| {
            let (place, counts) = (WordMap::new(file)?.find(&word)?, file.counts()?);
            let class = place
                .map_or(Ok(0), |place| file.usage(place.ordinal).map(|usage| usage.class()))?;
            let mut classes = near
                .iter()
                .map(|&&(_, ordinal)| Ok(file.usage(ordinal)?.class()))
                .collect::<Result<Vec<_>, _>>()?;
            classes.retain(|&class| class > 0);
            // Sorted, so that the floating-point sum does not depend on the order in which the
            // words were found.
            classes.sort_unstable();
            let total_zipf: f64 = classes.iter().filter_map(|&class| counts?.zipf(class)).sum();
            let spell_neighbors = || {
                let ordinals = BTreeSet::from_iter(near.iter().map(|&&(_, ordinal)| ordinal));
                let mut words = Vec::new();
                for ordinal in ordinals {
                    match homophones(ordinal) {
                        [] => words.push(
                            file.spelling(lexicon.key(ordinal), file.place(ordinal)?)?.to_owned(),
                        ),
                        all => words.extend_from_slice(all),
                    }
                }
                Ok::<_, Damage>(words)
            };
            Ok(Measures {
                letters: probe.len(),
                listed: place.is_some(),
                zipf: counts.and_then(|counts| counts.zipf(class)),
                substitutions: with_length(probe.len()),
                additions: with_length(probe.len() + 1),
                deletions: probe.len().checked_sub(1).map_or(0, with_length),
                transpositions: swapped
                    .iter()
                    .filter(|&&&(_, ordinal)| is_transposition(&probe, &letters_of(ordinal)))
                    .count(),
                density: neighbors.len(),
                old20: (found.best.len() == NEAREST)
                    .then(|| f64::from(total_distance) / NEAREST as f64),
                neighbor_zipf: (!classes.is_empty()).then(|| total_zipf / classes.len() as f64),
                commoner_neighbors: counts
                    .map(|_| classes.iter().filter(|&&other| class == 0 || other < class).count()),
                clustering: clustering(&neighbors),
                word: name,
                is_unmeasured: false,
                unknown_sounds,
                network: None,
                has_network_columns: false,
                neighbors: options.neighbors.then(spell_neighbors).transpose()?,
            })
        })
    }

    /// [`Index::measures`] for each of `probes`, in order.
    ///
    /// # Errors
    /// If a probe is past [`Limit::ProbeLetters`](crate::Limit::ProbeLetters), or the index is
    /// damaged.
    pub fn measure_all(
        &self,
        probes: &[impl AsRef<str> + Sync],
        options: &MeasureOptions,
        job: &mut Job,
    ) -> Result<Vec<Measures>> {
        let mut rows: Vec<Measures> = if job.has_limit() {
            probes
                .iter()
                .map(|probe| self.measure(probe.as_ref(), options, job))
                .collect::<Result<_>>()?
        } else {
            // This makes the lexicon now, where otherwise each thread would.
            self.lexicon()?;
            let counter = job.counter("measuring", probes.len() as u64);
            let mut rows = Vec::from_iter(probes.iter().map(|_| Ok(Measures::default())));
            for_each_in_parallel(
                job.threads,
                probes.iter().zip(&mut rows).collect(),
                |(): &mut (), (probe, row)| {
                    counter.add(1);
                    *row = self.measure(probe.as_ref(), options, &mut Job::new());
                },
            )?;
            rows.into_iter().collect::<Result<_>>()?
        };
        if options.network {
            let network = self.network(&Vec::from_iter(rows.iter().map(|row| &row.word)), job)?;
            for (row, network) in rows.iter_mut().zip(network) {
                (row.network, row.has_network_columns) = (network, true);
            }
        }
        Ok(rows)
    }

    /// Up to `limit` listed words other than `probe`, nearest first by Levenshtein distance, and then in order.
    ///
    /// # Errors
    /// If a probe is past [`Limit::ProbeLetters`](crate::Limit::ProbeLetters), or the index is
    /// damaged.
    pub fn nearest(&self, probe: &str, limit: usize, job: &mut Job) -> Result<Vec<Nearby>> {
        let word = self.lettering().normalize(probe);
        let (probe, lexicon) = (self.probe_key(&word)?, self.lexicon()?);
        if let Some(problem) = self.describe_unknown_sounds(&word) {
            return Err(Error::bad_option(problem));
        }
        let limit = if probe.is_empty() && self.lettering().sounds().is_some() { 0 } else { limit };
        let found = lexicon.nearest(&probe, limit, Ties::InOrder, job);
        job.check()?;
        self.read(|file| {
            let describe = |(distance, ordinal)| {
                let word = file.spelling(lexicon.key(ordinal), file.place(ordinal)?)?.into();
                Ok(Nearby { word, distance: distance as usize })
            };
            found.best.into_iter().map(describe).collect()
        })
    }

    /// A sentence that names the sounds of `probe` that no listed word has, if there are any.
    pub(crate) fn describe_unknown_sounds(&self, probe: &str) -> Option<String> {
        let (lettering, name) = (self.lettering(), self.probe_name(probe));
        let unknown = lettering.unknown_sounds(&lettering.normalize(probe));
        let example = lettering.known_letters().iter().take(5).map(String::as_str);
        (!unknown.is_empty()).then(|| {
            printable(&format!(
                "{name} has sounds that no word of the index has: {}. The index's are written as {} …",
                unknown.join(" "),
                Vec::from_iter(example).join(" ")
            ))
        })
    }

    /// A probe as a table of results names it.
    pub(crate) fn probe_name(&self, probe: &str) -> String {
        self.lettering().as_typed(self.lettering().normalize(probe))
    }

    pub(crate) fn probe_key(&self, word: &str) -> Result<Vec<char>> {
        let key = Vec::from_iter(self.lettering().key(word).chars());
        if key.len() > MAX_PROBE_LETTERS {
            return Err(Limit::ProbeLetters.into());
        }
        Ok(key)
    }
}

fn is_transposition(word: &[char], other: &[char]) -> bool {
    let alike = word.iter().zip(other).take_while(|(one, other)| one == other).count();
    matches!((&word[alike..], &other[alike..]), ([a, b, rest @ ..], [c, d, more @ ..]) if (a, b, rest) == (d, c, more))
}

fn clustering(neighbors: &[Vec<char>]) -> f64 {
    let one_edit = Moves::CHANGE | Moves::ADD_REMOVE;
    let joined_to_earlier = |later: usize| {
        neighbors[..later]
            .iter()
            .filter(|earlier| one_edit.join(earlier, &neighbors[later]))
            .count()
    };
    let pairs = neighbors.len() * neighbors.len().saturating_sub(1) / 2;
    (0..neighbors.len()).map(joined_to_earlier).sum::<usize>() as f64 / pairs.max(1) as f64
}
