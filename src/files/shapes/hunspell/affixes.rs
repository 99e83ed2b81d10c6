//! A Hunspell `.aff` file: its prefixes and suffixes, and the flags that have a special meaning.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::files::bytes::source::Source;
use crate::files::options::encoding_for;
use crate::files::report::quote;
use crate::{Advice, Error, Limit, Message, Result, Setting};

const MAX_BYTES: u64 = 64 << 20;

pub(crate) type Flag = u32;

/// What the special flags say of a stem or an affix.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    pub forbidden: bool,
    pub only_in_compound: bool,
    pub needs_affix: bool,
    /// It is half of a pair, such as German `ge-` and `-t`.
    pub circumfix: bool,
    pub never_suggested: bool,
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
    fn parse(self, flags: &str) -> Vec<Flag> {
        let pair_up = |units: Vec<u32>| {
            units
                .chunks(2)
                .map(|pair| pair.iter().fold(0, |flag, unit| flag << 16 | unit))
                .collect()
        };
        match self {
            Notation::Bytes => flags.chars().flat_map(bytes_of).map(u32::from).collect(),
            Notation::Characters => flags.chars().map(u32::from).collect(),
            Notation::BytePairs => pair_up(Notation::Bytes.parse(flags)),
            Notation::CharacterPairs => pair_up(Notation::Characters.parse(flags)),
            Notation::Numbers => flags.split(',').filter_map(|flag| flag.parse().ok()).collect(),
        }
    }
}

/// A flag can be a byte that is not UTF-8, as in Hungarian. It is kept as the private character
/// that is this far above it.
const RAW_BYTES: u32 = 0x10_ff00;

fn with_raw_bytes(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk.invalid().iter().flat_map(|&byte| char::from_u32(RAW_BYTES + u32::from(byte))),
        );
    }
    text
}

fn bytes_of(c: char) -> Vec<u8> {
    match u32::from(c).checked_sub(RAW_BYTES) {
        Some(raw) => vec![raw as u8],
        None => c.to_string().into_bytes(),
    }
}

/// One line such as `SFX S y ies [^aeiou]y`.
pub(crate) struct Affix {
    is_prefix: bool,
    /// Whether a word can take two such affixes. That is true of suffixes, or under `COMPLEXPREFIXES` of prefixes.
    pub stacks: bool,
    pub removed: String,
    pub added: String,
    /// How the stem must begin or end, a letter at a time: `[^aeiou]y` is `^aeiou` and `y`.
    condition: Vec<String>,
    /// The further affixes that it allows.
    pub flags: Vec<Flag>,
    pub marks: Marks,
    /// Whether it may go with an affix at the other end.
    pub combines: bool,
    may_remove_all: bool,
}

impl Affix {
    /// `stem` with this affix, if it fits.
    pub fn apply(&self, stem: &str) -> Option<String> {
        let kept = if self.is_prefix {
            stem.strip_prefix(&self.removed).filter(|_| meets(stem.chars(), self.condition.iter()))
        } else {
            let kept = stem.strip_suffix(&self.removed);
            kept.filter(|_| meets(stem.chars().rev(), self.condition.iter().rev()))
        };
        let kept = kept.filter(|kept| self.may_remove_all || !kept.is_empty())?;
        Some(if self.is_prefix { [&self.added, kept] } else { [kept, &self.added] }.concat())
    }
}

fn meets<'a>(
    mut letters: impl Iterator<Item = char>,
    mut condition: impl Iterator<Item = &'a String>,
) -> bool {
    condition.all(|set| {
        letters.next().is_some_and(|c| set == "." || set.contains(c) != set.starts_with('^'))
    })
}

fn parse_condition(condition: &str) -> Vec<String> {
    // Between the brackets, the parts are in turn single letters and sets.
    let parts = condition.split(['[', ']']).zip([false, true].into_iter().cycle());
    let sets = parts.flat_map(|(part, is_set)| {
        if is_set { vec![part.to_owned()] } else { part.chars().map(String::from).collect() }
    });
    sets.collect()
}

#[derive(Default)]
pub(crate) struct Affixes {
    pub encoding: Option<&'static Encoding>,
    notation: Notation,
    /// The flag for each field of [`Marks`], in their order.
    special: [Option<Flag>; 5],
    /// Under `AF`, an entry has a number in place of its flags. These are the flags of each.
    aliases: Vec<Vec<Flag>>,
    /// The affixes of each flag.
    pub by_flag: FxHashMap<Flag, Vec<Affix>>,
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
    /// Reads the `.aff` that was given with a dictionary, or else any that is beside it. `encoding`
    /// serves if the file names none.
    pub fn of(dictionary: &Source, encoding: Option<&'static Encoding>) -> Result<Option<Affixes>> {
        let (mut bytes, mut name) = (Vec::new(), "the .aff file".to_owned());
        if let Some(given) = &dictionary.affixes {
            bytes.clone_from(given);
        } else if let Some(path) = dictionary.path.as_deref().and_then(affix_file_of) {
            name = path.display().to_string();
            match File::open(&path)
                .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                read => read.map_err(|error| Error::io(&name, error))?,
            };
        } else {
            return Ok(None);
        }
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Limit::AffixFile.into());
        }
        Affixes::parse(&bytes, encoding)
            .map(Some)
            .map_err(|problem| Error::bad_input(&name, None, problem))
    }

    fn parse(bytes: &[u8], given: Option<&'static Encoding>) -> Result<Affixes, Message> {
        // The file names its own encoding in ASCII, which reads the same in any of them.
        let unchecked = UTF_8.decode(bytes).0;
        let encoding = fields(&unchecked, "SET").next().map(|(label, _)| {
            let web_label = label.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620");
            encoding_for(&web_label).ok_or_else(|| format!("its encoding, {}, is not one that can be read\n  Convert the dictionary to UTF-8", quote(label)))
        });
        let named = encoding.transpose()?;
        let encoding = named.or(given);
        let other = encoding.filter(|&encoding| encoding != UTF_8);
        let text =
            &other.map_or_else(|| with_raw_bytes(bytes), |other| other.decode(bytes).0.into());

        let is_utf8 = other.is_none();
        let notation = match fields(text, "FLAG").next() {
            Some(("long", _)) if is_utf8 => Notation::BytePairs,
            Some(("long", _)) => Notation::CharacterPairs,
            Some(("num", _)) => Notation::Numbers,
            None if is_utf8 => Notation::Bytes,
            _ => Notation::Characters,
        };
        let mut affixes = Affixes { encoding, notation, ..Affixes::default() };
        let flag = |key| notation.parse(fields(text, key).next()?.0).first().copied();
        affixes.special = [
            flag("FORBIDDENWORD"),
            flag("ONLYINCOMPOUND"),
            // That is its old name.
            flag("NEEDAFFIX").or(flag("PSEUDOROOT")),
            flag("CIRCUMFIX"),
            flag("NOSUGGEST"),
        ];
        affixes.ignored = fields(text, "IGNORE").flat_map(|(list, _)| list.chars()).collect();
        // The first line of each of these says how many follow.
        affixes.aliases =
            fields(text, "AF").skip(1).map(|(flags, _)| notation.parse(flags)).collect();
        affixes.conversions =
            fields(text, "OCONV").skip(1).map(|(from, to)| (from.into(), to.into())).collect();
        affixes.longest_conversion = affixes.conversions.keys().map(String::len).max().unwrap_or(0);
        affixes.add_affixes(text);
        let is_raw = |text: &String| text.contains(|c| u32::from(c) >= RAW_BYTES);
        let is_undecoded = |affix: &Affix| {
            [&affix.removed, &affix.added].into_iter().chain(&affix.condition).any(is_raw)
        };
        if named.is_none() && affixes.by_flag.values().flatten().any(is_undecoded) {
            let problem =
                Message::from("it is not valid UTF-8, and has no SET line to name its encoding")
                    .coded("encoding");
            let choices = Advice::Choose(Setting::Encoding, &["latin1", "iso-8859-2"]);
            return Err(problem.line("Name the dictionary's encoding, such as ").then(choices));
        }
        Ok(affixes)
    }

    /// A header such as `SFX S Y 2` says whether the affixes of its flag combine, and how many follow.
    fn add_affixes(&mut self, text: &str) {
        let (may_remove_all, mut combines) = (fields(text, "FULLSTRIP").next().is_some(), true);
        let stacking = if fields(text, "COMPLEXPREFIXES").next().is_some() { "PFX" } else { "SFX" };
        for line in text.split(['\n', '\r']) {
            let parts = Vec::from_iter(line.split_ascii_whitespace());
            let [kind @ ("PFX" | "SFX"), flag, removed, added, ref rest @ ..] = parts[..] else {
                continue;
            };
            if matches!(removed, "Y" | "N") && added.parse::<u32>().is_ok_and(|count| count > 0) {
                combines = removed == "Y";
                continue;
            }
            let (added, flags) = added.split_once('/').unwrap_or((added, ""));
            let [removed, added] = [removed, added]
                .map(|text| if text == "0" { String::new() } else { self.without_ignored(text) });
            let flags = self.flags(flags);
            let affix = Affix {
                is_prefix: kind == "PFX",
                stacks: kind == stacking,
                removed,
                added,
                condition: parse_condition(rest.first().unwrap_or(&".")),
                marks: self.marks(&flags),
                flags,
                combines,
                may_remove_all,
            };
            if let Some(&flag) = self.notation.parse(flag).first() {
                self.by_flag.entry(flag).or_default().push(affix);
            }
        }
    }

    pub fn flags(&self, text: &str) -> Vec<Flag> {
        if self.aliases.is_empty() {
            return self.notation.parse(text);
        }
        let alias =
            text.parse().ok().and_then(|number: usize| self.aliases.get(number.checked_sub(1)?));
        alias.cloned().unwrap_or_default()
    }

    pub fn marks(&self, flags: &[Flag]) -> Marks {
        let [forbidden, only_in_compound, needs_affix, circumfix, never_suggested] =
            self.special.map(|flag| flag.is_some_and(|flag| flags.contains(&flag)));
        Marks { forbidden, only_in_compound, needs_affix, circumfix, never_suggested }
    }

    /// `text` without the characters that `IGNORE` names.
    pub fn without_ignored(&self, text: &str) -> String {
        text.replace(|c| self.ignored.contains(&c), "")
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
