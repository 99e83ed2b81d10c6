//! The pronunciations from which an index by sound is built.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::read::Source;
use super::report::quote;
use super::{Report, jobs};
use crate::words::normal_form::{MAX_WORD_BYTES, fits_a_ladder};
use crate::words::sounds;
use crate::{Error, Result, normalize};

/// How some words are said. A word has one pronunciation, its first.
#[derive(Clone, Debug)]
pub struct Pronunciations(Arc<Table>);

#[derive(Debug)]
struct Table {
    /// By normalised spelling, the sounds with a space between them.
    sounds: FxHashMap<String, String>,
    /// Each word as it was first written, in order.
    written: Vec<String>,
    keeps_stress: bool,
}

/// A word and its pronunciation as they were written, and their line if they have one.
pub(super) struct Entry {
    pub word: String,
    pub pronunciation: String,
    pub line: Option<u64>,
}

/// Takes off slashes or brackets. Of several variants, as in `/ˈeɪ/, /ə/`, it gives the first.
/// Also returns how many others there are.
fn first_variant(text: &str) -> (&str, usize) {
    let close = match text.chars().next() {
        Some('/') => '/',
        Some('[') => ']',
        _ => return (text, 0),
    };
    let (first, rest) = text[1..].split_once(close).unwrap_or((&text[1..], ""));
    (first.trim(), rest.matches(',').count())
}

/// `read` for CMUdict's `read(2)`.
fn without_variant_number(word: &str) -> &str {
    let numbered = word.strip_suffix(')').and_then(|word| word.rsplit_once('('));
    numbered
        .filter(|(stem, number)| !stem.is_empty() && number.parse::<u8>().is_ok())
        .map_or(word, |(stem, _)| stem)
}

impl Pronunciations {
    /// Reads a table of word and pronunciation, or a file in CMUdict's form. The path may end in `::`
    /// and the two columns. Stress is dropped unless `keep_stress` is set.
    pub fn read(path: impl AsRef<Path>, keep_stress: bool) -> Result<(Pronunciations, Report)> {
        let source = Source::open(path.as_ref())?;
        let name = source.name.clone();
        let (entries, mut report) = jobs::read_pronunciations(source)?;
        Ok((Pronunciations::from_entries(&name, entries, keep_stress, &mut report)?, report))
    }

    /// Takes words and pronunciations that the program already has.
    pub fn from_pairs(
        pairs: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
        keep_stress: bool,
    ) -> Result<(Pronunciations, Report)> {
        let entries = pairs.into_iter().map(|(word, said)| Entry {
            word: word.into(),
            pronunciation: said.into(),
            line: None,
        });
        let mut report = Report::default();
        Ok((
            Pronunciations::from_entries(
                "the pronunciations",
                entries.collect(),
                keep_stress,
                &mut report,
            )?,
            report,
        ))
    }

    fn from_entries(
        name: &str,
        entries: Vec<Entry>,
        keeps_stress: bool,
        report: &mut Report,
    ) -> Result<Pronunciations> {
        // A file without spaces between its sounds may still have a few, between the words of a phrase.
        let with_spaces =
            entries.iter().filter(|entry| first_variant(&entry.pronunciation).0.contains(' '));
        let is_spaced = 5 * with_spaces.count() >= entries.len();
        let mut table = Table { sounds: FxHashMap::default(), written: Vec::new(), keeps_stress };
        let (mut variants, mut unreadable) = (0, Vec::new());
        for entry in &entries {
            let (word, (said, others)) =
                (without_variant_number(&entry.word), first_variant(entry.pronunciation.trim()));
            let sounds = sounds::split(said, is_spaced, keeps_stress);
            if sounds.is_empty()
                || sounds.len() > MAX_WORD_BYTES
                || !sounds.iter().all(|sound| fits_a_ladder(sound))
            {
                unreadable.push(entry);
                continue;
            }
            let (sounds, first) =
                (sounds.join(" "), table.sounds.entry(normalize(word)).or_default());
            variants += others + usize::from(!first.is_empty());
            if first.is_empty() {
                *first = sounds;
                table.written.push(word.into());
            }
        }
        if table.sounds.is_empty() {
            let problem =
                "it gives no pronunciation\n  Each line should have a word and then its sounds";
            return Err(Error::bad_input(
                name,
                entries.first().and_then(|entry| entry.line),
                problem,
            ));
        }
        let how = if is_spaced {
            "spaces separate its sounds"
        } else {
            "each character is a sound, with its marks"
        };
        report.note(
            name,
            format!("{how}; kept each word's first pronunciation, and left out {variants} more"),
        );
        if !unreadable.is_empty() {
            let place = |entry: &&Entry| {
                entry.line.map_or(quote(&entry.word), |line| {
                    format!("line {line}, {}", quote(&entry.word))
                })
            };
            let named = Vec::from_iter(unreadable.iter().take(10).map(place)).join("; ");
            let cause = "with no pronunciation that can be read, or one of over 255 sounds";
            report.warn(name, format!("skipped {} {cause}: {named}", unreadable.len()));
        }
        Ok(Pronunciations(Arc::new(table)))
    }

    /// The words that have a pronunciation, as they were written.
    pub(crate) fn words(&self) -> &[String] {
        &self.0.written
    }

    /// The sounds of a normalised word, or none.
    pub(super) fn of(&self, word: &str) -> impl Iterator<Item = &str> {
        self.0.sounds.get(word).into_iter().flat_map(|sounds| sounds.split(' '))
    }

    pub(super) fn keeps_stress(&self) -> bool {
        self.0.keeps_stress
    }
}
