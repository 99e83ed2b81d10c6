//! The pronunciations from which an index by sound is built: their notation, and one for each word.

pub(crate) mod rows;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use self::rows::{Transcription, read_entries};
use crate::files::bytes::source::Source;
use crate::files::options::ListOptions;
use crate::files::pronunciations::{Chosen, Pronunciations};
use crate::files::report::{Report, quote};
use crate::terminal::one_line;
use crate::words::normal_form::{MAX_WORD_BYTES, fits_a_ladder};
use crate::words::sounds::{self, TIE};
use crate::{Alphabet, Error, Result, normalize, printable};

impl Pronunciations {
    /// Reads a table of word and pronunciation, or a file in CMUdict's or Kaldi's form. Stress is
    /// dropped unless `keep_stress` is set. If `options` has an alphabet, each of its letters is one sound.
    ///
    /// # Errors
    /// If the file cannot be read with certainty, or is past a [`Limit`](crate::Limit).
    pub fn read(
        source: Source,
        options: &ListOptions,
        keep_stress: bool,
    ) -> Result<(Pronunciations, Report)> {
        let name = source.name.clone();
        let (entries, report) = read_entries(source, options)?;
        choose(&name, entries, options.alphabet.as_ref(), keep_stress, report)
    }

    /// [`Pronunciations::read`], for words and pronunciations that the program already has.
    ///
    /// # Errors
    /// If no pair has a pronunciation that can be read.
    pub fn from_pairs(
        pairs: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
        alphabet: Option<&Alphabet>,
        keep_stress: bool,
    ) -> Result<(Pronunciations, Report)> {
        let entry =
            |(word, pronunciation)| Transcription { word, pronunciation, weight: 0.0, line: None };
        let entries = pairs.into_iter().map(|(word, said)| (word.into(), said.into())).map(entry);
        choose("the pronunciations", entries.collect(), alphabet, keep_stress, Report::default())
    }
}

/// Leaves each entry with just its word and the sounds of its first variant. Returns how many other
/// variants there were.
fn tidy(entries: &mut [Transcription]) -> usize {
    // In SAMPA a digit is a sound, so a whole number counts only where most rows begin with a number.
    let number_at_start = |text: &str| {
        let (first, rest) = text.trim().split_once(char::is_whitespace)?;
        let number: f64 = first
            .parse()
            .ok()
            .filter(|_| first.starts_with(|c: char| c.is_ascii_digit() || c == '.'))?;
        Some((number, first.contains('.'), rest.to_owned()))
    };
    let numbered =
        entries.iter().filter(|entry| number_at_start(&entry.pronunciation).is_some()).count();
    let (is_numbered, mut variants) = (2 * numbered > entries.len(), 0);
    // Several pairs of slashes are variants, unless most rows have them with no comma between.
    let has_slashed_sounds = |entry: &&Transcription| {
        entry.pronunciation.contains("/ /") || entry.pronunciation.contains("//")
    };
    let is_slashed = 2 * entries.iter().filter(has_slashed_sounds).count() > entries.len();
    for entry in entries {
        let mut probability = None;
        while let Some((number, has_point, rest)) = number_at_start(&entry.pronunciation)
            && (has_point || is_numbered && (probability.is_none() || number <= 1.0))
        {
            (entry.weight, entry.pronunciation) = (*probability.get_or_insert(number), rest);
        }
        let (said, others) = first_variant(entry.pronunciation.trim(), is_slashed);
        variants += others;
        entry.pronunciation = said;
        entry.word.truncate(without_variant_number(&entry.word).len());
    }
    variants
}

/// Takes off slashes or brackets. Of several variants, as in `/ˈeɪ/, /ə/`, it gives the first.
/// Also returns how many others there are. If it `is_slashed`, each sound has slashes of its own.
fn first_variant(text: &str, is_slashed: bool) -> (String, usize) {
    let close = match text.chars().next() {
        Some('/') => '/',
        Some('[') => ']',
        _ => return (text.into(), 0),
    };
    let first = text[1..].split(',').next().unwrap_or_default();
    let sounds = first.split(close).take(if is_slashed { usize::MAX } else { 1 });
    (one_line(&Vec::from_iter(sounds).join(" ")), text.matches(',').count())
}

/// `read` for CMUdict's `read(2)`.
fn without_variant_number(word: &str) -> &str {
    let numbered = word.strip_suffix(')').and_then(|word| word.rsplit_once('('));
    numbered
        .filter(|(stem, number)| !stem.is_empty() && number.parse::<u8>().is_ok())
        .map_or(word, |(stem, _)| stem)
}

/// How a file writes its sounds.
struct Notation {
    /// What separates the sounds, if anything does.
    separator: Option<char>,
    /// Other notations use punctuation for sounds, as SAMPA does `{` and `@`.
    is_ipa: bool,
    is_lower_case_arpabet: bool,
}

const ARPABET: &str = "aa ae ah ao aw ax axr ay b ch d dh dx eh el em en er ey f g hh ih ix iy jh k l m n ng ow oy p r s sh t th uh uw v w y z zh";

impl Notation {
    fn of(entries: &[Transcription]) -> Notation {
        let texts = entries.iter().map(|entry| entry.pronunciation.as_str());
        let a_fifth =
            |test: fn(&&str) -> bool| 5 * texts.clone().filter(test).count() >= entries.len();
        let separates = |&(mark, longest): &(char, usize)| {
            let has_short_pieces = |text: &str| {
                !text.contains(' ')
                    && text.split(mark).all(|piece| piece.chars().count() <= longest)
            };
            // In IPA, dots separate syllables.
            texts.clone().all(|text| has_short_pieces(text) && (mark == '-' || text.is_ascii()))
                && texts.clone().any(|text| text.contains(mark))
        };
        // A file without spaces between its sounds may still have a few, between the words of a phrase.
        let separator = if a_fifth(|text| text.contains(' ')) {
            Some(' ')
        } else {
            [('.', 3), ('-', 4)].into_iter().find(separates).map(|(mark, _)| mark)
        };
        Notation {
            separator,
            is_lower_case_arpabet: texts.clone().flat_map(str::split_whitespace).all(|sound| {
                ARPABET.split(' ').any(|known| known == sound.trim_end_matches(['0', '1', '2']))
            }),
            is_ipa: a_fifth(|text| {
                text.contains(|c| matches!(c, 'æ' | 'ŋ' | '\u{250}'..='\u{2ff}'))
            }),
        }
    }

    /// `text` as [`sounds::split`] reads it.
    fn usual_form(&self, text: &str, keeps_stress: bool) -> String {
        match self.separator {
            Some('-') => text.replace('-', " "),
            _ if self.is_lower_case_arpabet && !keeps_stress => text.replace(['0', '1', '2'], ""),
            _ => text.into(),
        }
    }

    fn is_sound(&self, sound: &str) -> bool {
        let is_punctuation = |c: char| {
            c.general_category_group() == GeneralCategoryGroup::Punctuation || "|<>~".contains(c)
        };
        fits_a_ladder(sound) && !(self.is_ipa && sound.contains(is_punctuation))
    }
}

fn choose(
    name: &str,
    mut entries: Vec<Transcription>,
    alphabet: Option<&Alphabet>,
    keeps_stress: bool,
    mut report: Report,
) -> Result<(Pronunciations, Report)> {
    let mut variants = tidy(&mut entries);
    let (notation, letters) =
        (Notation::of(&entries), alphabet.map_or(Vec::new(), Alphabet::named_letters));
    let (mut best, mut unreadable) =
        (FxHashMap::<String, (&Transcription, Vec<String>)>::default(), Vec::new());
    let merit = |entry: &Transcription| (!entry.word.contains(char::is_uppercase), entry.weight);
    for entry in &entries {
        let sounds = sounds::split(
            &notation.usual_form(&entry.pronunciation, keeps_stress),
            notation.separator.is_some(),
            keeps_stress,
            &letters,
        );
        if !(1..=MAX_WORD_BYTES).contains(&sounds.len())
            || !sounds.iter().all(|sound| notation.is_sound(sound))
        {
            unreadable.push(entry);
            continue;
        }
        let word = normalize(&entry.word);
        let earlier = best.get(&word).map(|(earlier, _)| merit(earlier));
        variants += usize::from(earlier.is_some());
        if earlier.is_none_or(|earlier| merit(entry) > earlier) {
            best.insert(word, (entry, sounds));
        }
    }
    if best.is_empty() {
        let problem =
            "it gives no pronunciation\n  Each line should have a word and then its sounds";
        return Err(Error::bad_input(name, entries.first().and_then(|entry| entry.line), problem));
    }

    // Where a file has both `t͡ʃ` and `tʃ` as one sound, they are the same.
    let mut found = BTreeSet::from_iter(rustc_hash::FxHashSet::from_iter(
        best.values().flat_map(|(_, sounds)| sounds),
    ));
    let tied = FxHashMap::from_iter(
        found
            .iter()
            .filter(|sound| sound.contains(TIE))
            .map(|&sound| (sound.replace(TIE, ""), sound)),
    );
    found.retain(|&sound| !tied.contains_key(sound));
    let joined = |sounds: &[String]| {
        Vec::from_iter(sounds.iter().map(|sound| tied.get(sound).map_or(&**sound, |tied| tied)))
            .join(" ")
    };
    let sounds = best.iter().map(|(word, (_, sounds))| (word.clone(), joined(sounds))).collect();
    let mut written = Vec::from_iter(best.values().map(|(entry, _)| entry.word.clone()));
    written.sort_unstable();

    describe(name, &notation, variants, &found, &unreadable, &mut report);
    Ok((Pronunciations(Arc::new(Chosen { sounds, written, keeps_stress })), report))
}

/// The list of sounds shows at a glance whether the file was cut rightly.
fn describe(
    name: &str,
    notation: &Notation,
    variants: usize,
    found: &BTreeSet<&String>,
    unreadable: &[&Transcription],
    report: &mut Report,
) {
    const MOST_SOUNDS: usize = 200;
    const MOST_ROWS: usize = 10;
    let how = match notation.separator {
        Some(' ') => "spaces separate its sounds",
        Some('-') => "dashes separate its sounds",
        Some(_) => "dots separate its sounds",
        None => "each character is a sound, with its marks",
    };
    report.note(
        name,
        format!("{how}; kept one pronunciation of each word, and left out {variants} more"),
    );
    let shown = printable(
        &Vec::from_iter(found.iter().take(MOST_SOUNDS).map(|sound| sound.as_str())).join(" "),
    );
    let more = if found.len() > MOST_SOUNDS { " …" } else { "" };
    report.note(name, format!("its {} sounds are {shown}{more}", found.len()));
    if !unreadable.is_empty() {
        let place = |entry: &&Transcription| {
            entry
                .line
                .map_or(quote(&entry.word), |line| format!("line {line}, {}", quote(&entry.word)))
        };
        let named = Vec::from_iter(unreadable.iter().take(MOST_ROWS).map(place)).join("; ");
        let cause = "with no sounds, over 255 of them, or a bracket or punctuation among them";
        report.warn(name, format!("skipped {} {cause}: {named}", unreadable.len()));
    }
}
