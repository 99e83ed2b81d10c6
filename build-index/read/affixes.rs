//! The little of a Hunspell `.aff` file that bears on which stems are words, and how they are spelled.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use rustc_hash::{FxHashMap, FxHashSet};

use super::source::encoding_for;
use crate::compiler::report::quote;
use crate::{Error, Result};

const MAX_BYTES: u64 = 64 << 20;

/// What an entry's flags say of its stem.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Word,
    NeedsAffix,
    OnlyInCompound,
    Forbidden,
}

/// How a list of flags is written, as `FLAG` says.
#[derive(Clone, Copy, Default)]
enum Notation {
    /// The default. Hunspell takes it literally, even in UTF-8.
    #[default]
    Bytes,
    Characters,
    /// `FLAG long` in UTF-8: two bytes a flag.
    BytePairs,
    /// `FLAG long` in an 8-bit encoding, where each byte has been decoded into one character.
    CharacterPairs,
    Numbers,
}

impl Notation {
    fn parse(self, flags: &str) -> Vec<u32> {
        let pair_up = |units: Vec<u32>| {
            units
                .chunks(2)
                .map(|pair| pair.iter().fold(0, |flag, unit| flag << 16 | unit))
                .collect()
        };
        match self {
            Notation::Bytes => flags.bytes().map(u32::from).collect(),
            Notation::Characters => flags.chars().map(u32::from).collect(),
            Notation::BytePairs => pair_up(Notation::Bytes.parse(flags)),
            Notation::CharacterPairs => pair_up(Notation::Characters.parse(flags)),
            Notation::Numbers => flags.split(',').filter_map(|flag| flag.parse().ok()).collect(),
        }
    }
}

/// A prefix or a suffix that leaves a stem as it is: it removes some text and puts the same back.
struct EmptyAffix {
    is_prefix: bool,
    text: String,
    /// How the stem must begin or end, a letter at a time: `[^aeiou]y` is `^aeiou` and `y`.
    condition: Vec<String>,
}

impl EmptyAffix {
    fn new(is_prefix: bool, text: &str, condition: &str) -> Self {
        // Between the brackets, the parts are in turn single letters and sets.
        let parts = condition.split(['[', ']']).zip([false, true].into_iter().cycle());
        let sets = parts.flat_map(|(part, is_set)| {
            if is_set { vec![part.to_owned()] } else { part.chars().map(String::from).collect() }
        });
        let text = if text == "0" { "" } else { text }.into();
        EmptyAffix { is_prefix, text, condition: sets.collect() }
    }

    fn fits(&self, stem: &str) -> bool {
        let Some(spare) = stem.chars().count().checked_sub(self.condition.len()) else {
            return false;
        };
        let (has_text, skipped) = if self.is_prefix {
            (stem.starts_with(&self.text), 0)
        } else {
            (stem.ends_with(&self.text), spare)
        };
        let matches = |(letter, set): (char, &String)| {
            set == "." || set.contains(letter) != set.starts_with('^')
        };
        has_text && stem.chars().skip(skipped).zip(&self.condition).all(matches)
    }
}

#[derive(Default)]
pub(super) struct Affixes {
    pub encoding: Option<&'static Encoding>,
    notation: Notation,
    /// The flags that make a stem less than a word.
    marks: FxHashMap<u32, Standing>,
    /// Under `AF`, an entry has a number in place of its flags. These are the flags of each.
    aliases: Vec<Vec<u32>>,
    /// By flag, the affixes that change nothing. French has most of its words that way.
    empty_affixes: FxHashMap<u32, Vec<EmptyAffix>>,
    /// `IGNORE`: characters, such as vowel marks, that Hunspell removes from every word.
    ignored: FxHashSet<char>,
    /// `OCONV`: what to print for what.
    conversions: FxHashMap<String, String>,
    longest_conversion: usize,
}

/// Where the `.aff` file of `list` would be, if `list` is a Hunspell dictionary.
pub(crate) fn affix_file_of(list: &Path) -> Option<PathBuf> {
    let is_gzip = list.extension()?.eq_ignore_ascii_case("gz");
    let unzipped = if is_gzip { list.with_extension("") } else { list.into() };
    let extension = unzipped.extension().filter(|end| end.eq_ignore_ascii_case("dic"))?;
    Some(unzipped.with_extension(if extension == "DIC" { "AFF" } else { "aff" }))
}

impl Affixes {
    /// Reads the `.aff` beside `dictionary`, if there is one.
    pub fn beside(dictionary: &Path) -> Result<Option<Affixes>> {
        let Some(path) = affix_file_of(dictionary) else { return Ok(None) };
        let mut bytes = Vec::new();
        match File::open(&path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::io(path.display(), error)),
            Ok(len) if len as u64 > MAX_BYTES => {
                Err(Error::TooLarge { limit: "64 MiB for a Hunspell .aff file" })
            }
            Ok(_) => Affixes::parse(&bytes)
                .map(Some)
                .map_err(|problem| Error::bad_input(&path.to_string_lossy(), None, problem)),
        }
    }

    fn parse(bytes: &[u8]) -> Result<Affixes, String> {
        // The file names its own encoding in ASCII, which reads the same in any of them.
        let unchecked = UTF_8.decode(bytes).0;
        let encoding = fields(&unchecked, "SET").next().map(|(label, _)| {
            let web_label = label.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620");
            encoding_for(&web_label).ok_or_else(|| format!("its encoding, {}, is not one that can be read\n  Convert the dictionary to UTF-8", quote(label)))
        });
        let encoding = encoding.transpose()?;
        let text = &encoding.unwrap_or(UTF_8).decode(bytes).0;

        let is_utf8 = encoding.is_none_or(|encoding| encoding == UTF_8);
        let notation = match fields(text, "FLAG").next() {
            Some(("long", _)) if is_utf8 => Notation::BytePairs,
            Some(("long", _)) => Notation::CharacterPairs,
            Some(("num", _)) => Notation::Numbers,
            None if is_utf8 => Notation::Bytes,
            _ => Notation::Characters,
        };
        let mut affixes = Affixes { encoding, notation, ..Affixes::default() };
        // PSEUDOROOT is the old name of NEEDAFFIX.
        for (key, standing) in [
            ("NEEDAFFIX", Standing::NeedsAffix),
            ("PSEUDOROOT", Standing::NeedsAffix),
            ("ONLYINCOMPOUND", Standing::OnlyInCompound),
            ("FORBIDDENWORD", Standing::Forbidden),
        ] {
            let flags =
                fields(text, key).filter_map(|(flag, _)| notation.parse(flag).first().copied());
            affixes.marks.extend(flags.map(|flag| (flag, standing)));
        }
        affixes.ignored = fields(text, "IGNORE").flat_map(|(list, _)| list.chars()).collect();
        // The first line of each of these says how many follow.
        affixes.aliases =
            fields(text, "AF").skip(1).map(|(flags, _)| notation.parse(flags)).collect();
        affixes.conversions =
            fields(text, "OCONV").skip(1).map(|(from, to)| (from.into(), to.into())).collect();
        affixes.longest_conversion = affixes.conversions.keys().map(String::len).max().unwrap_or(0);
        for line in text.lines().filter(|line| line.get(1..3) == Some("FX")) {
            affixes.add_if_empty(&Vec::from_iter(line.split_ascii_whitespace()));
        }
        Ok(affixes)
    }

    /// Takes the fields of a line such as `SFX S 0 0/L .`: flag, removed, added, condition.
    fn add_if_empty(&mut self, fields: &[&str]) {
        let [kind @ ("PFX" | "SFX"), flag, removed, added, ref rest @ ..] = *fields else { return };
        let (added, further_flags) = added.split_once('/').unwrap_or((added, ""));
        if self.without_ignored(added) == removed
            && self.worst_mark(&self.flags(further_flags)) == Standing::Word
            && let Some(&flag) = self.notation.parse(flag).first()
        {
            let affix = EmptyAffix::new(kind == "PFX", removed, rest.first().unwrap_or(&"."));
            self.empty_affixes.entry(flag).or_default().push(affix);
        }
    }

    fn flags(&self, text: &str) -> Vec<u32> {
        if self.aliases.is_empty() {
            return self.notation.parse(text);
        }
        let alias =
            text.parse().ok().and_then(|number: usize| self.aliases.get(number.checked_sub(1)?));
        alias.cloned().unwrap_or_default()
    }

    fn worst_mark(&self, flags: &[u32]) -> Standing {
        flags
            .iter()
            .filter_map(|flag| self.marks.get(flag))
            .copied()
            .max()
            .unwrap_or(Standing::Word)
    }

    /// `text` without the characters that `IGNORE` names.
    pub fn without_ignored(&self, text: &str) -> String {
        text.replace(|c| self.ignored.contains(&c), "")
    }

    pub fn standing(&self, stem: &str, flags: &str) -> Standing {
        let flags = if self.marks.is_empty() { Vec::new() } else { self.flags(flags) };
        let mut empty = flags.iter().filter_map(|flag| self.empty_affixes.get(flag)).flatten();
        match self.worst_mark(&flags) {
            Standing::NeedsAffix if empty.any(|affix| affix.fits(stem)) => Standing::Word,
            standing => standing,
        }
    }

    /// `stem` as Hunspell prints it, converting the longest match at each place.
    pub fn output_spelling(&self, mut stem: &str) -> String {
        /// No real conversion is longer, and trying every length of a long one would be slow.
        const LONGEST: usize = 32;
        let mut spelling = String::new();
        while !stem.is_empty() {
            let mut lengths = (1..=self.longest_conversion.min(LONGEST)).rev();
            let converted =
                lengths.find_map(|len| Some((len, &**self.conversions.get(stem.get(..len)?)?)));
            let first = stem.ceil_char_boundary(1);
            let (len, text) = converted.unwrap_or((first, &stem[..first]));
            spelling.push_str(text);
            stem = &stem[len..];
        }
        spelling
    }
}

/// The first two values of each line that starts with `key`.
fn fields<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.split(['\n', '\r']).filter_map(move |line| {
        let mut parts = line.split_ascii_whitespace();
        (parts.next()? == key)
            .then(|| (parts.next().unwrap_or_default(), parts.next().unwrap_or_default()))
    })
}
