//! Reads an alphabet from its text. `docs/reference/languages.md` describes the lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::alphabet::{Alphabet, Rules, Spelling, Unit};
use crate::terminal::is_terminal_command;
use crate::{Error, Limit, Result, printable};

pub(crate) const MAX_ALPHABET_BYTES: usize = 64 * 1024;

/// The most spellings, and the most ranges to ignore. Every letter of every word is tried on them.
const MAX_RULES: usize = 1000;
const MAX_EXPANSION: usize = 8;

impl FromStr for Alphabet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Alphabet> {
        Alphabet::parse("the alphabet", text)
    }
}

/// For each spelling, its line and its letters.
type Spellings = BTreeMap<String, (u64, Vec<String>)>;

impl Alphabet {
    /// `name` is what an error calls the file.
    pub(crate) fn parse(name: &str, text: &str) -> Result<Alphabet> {
        let alphabet = Alphabet::parse_stored(name, text)?;
        let is_split = |item: &&str| item.trim_matches('_').contains('_');
        for (line, text) in (1..).zip(text.lines()) {
            let mut items = text.split_whitespace().take_while(|item| !item.starts_with('#'));
            if items.next().is_some_and(|keyword| !keyword.eq_ignore_ascii_case("name"))
                && let Some(item) = items.find(is_split)
            {
                let problem = format!(
                    "\"{item}\" is split round another letter, and an alphabet's letters cannot be"
                );
                return Err(Error::bad_input(name, Some(line), problem));
            }
        }
        Ok(alphabet)
    }

    /// [`Alphabet::parse`], for the text in an index. It takes all that any release has stored.
    pub(crate) fn parse_stored(name: &str, text: &str) -> Result<Alphabet> {
        if text.len() > MAX_ALPHABET_BYTES {
            return Err(Limit::Alphabet.into());
        }
        let bad = |line: u64, problem: String| Error::bad_input(name, Some(line), problem);
        let mut rules = Rules { text: text.into(), ..Rules::default() };
        let mut lines = Vec::new();
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            if text.contains(|c| c != '\t' && is_terminal_command(c)) {
                return Err(bad(line, "it holds a control character".into()));
            }
            let mut items = text.split_whitespace().take_while(|item| !item.starts_with('#'));
            if let Some(keyword) = items.next() {
                lines.push((line, keyword.to_ascii_lowercase(), Vec::from_iter(items)));
            }
        }
        // Spellings are compared in lower case and in units, so the rules for those come first.
        let is_spelling = |keyword: &str| ["letter", "same", "expand"].contains(&keyword);
        lines.sort_by_key(|(_, keyword, _)| is_spelling(keyword));
        let mut spellings = Spellings::new();
        for (line, keyword, items) in lines {
            if is_spelling(&keyword) {
                add_spellings(&rules, &mut spellings, line, &keyword, &items)
            } else {
                add_setting(&mut rules, &keyword, &items)
            }
            .map_err(|problem| bad(line, problem))?;
            if spellings.len().max(rules.ignored.len()).max(rules.lower_case.len()) > MAX_RULES {
                return Err(bad(
                    line,
                    format!("it is past the limit of {MAX_RULES} rules of a kind"),
                ));
            }
        }
        for (text, (line, letters)) in &spellings {
            let letters = letters.iter().map(|letter| usual_name(&spellings, letter));
            let letters =
                letters.collect::<Result<_, _>>().map_err(|problem| bad(*line, problem))?;
            rules.index_spelling(Spelling { text: text.clone(), letters });
        }
        Ok(Alphabet(Arc::new(rules)))
    }
}

impl Rules {
    fn index_spelling(&mut self, spelling: Spelling) {
        let Some(first) = spelling.text.chars().next() else { return };
        self.ascii_starts |= 1u128.checked_shl(first.into()).unwrap_or(0);
        self.protected.extend(spelling.text.chars());
        self.has_protected_accents |=
            self.without_ignored(&spelling.text, |_| false) != spelling.text;
        let alike = self.spellings.entry(first).or_default();
        alike.push(spelling);
        alike.sort_by_key(|spelling| Reverse(spelling.text.len()));
    }
}

fn add_setting(rules: &mut Rules, keyword: &str, items: &[&str]) -> Result<(), String> {
    match (keyword, items) {
        ("name", [_, ..]) => rules.name = items.join(" "),
        ("name", _) => return Err("name needs a name, as in: name Welsh".into()),
        ("split", ["characters"]) => rules.unit = Unit::Character,
        ("split", ["graphemes"]) => rules.unit = Unit::Grapheme,
        ("split", ["jamo"]) => rules.unit = Unit::Jamo,
        ("split", _) => return Err("split takes one of characters, graphemes and jamo".into()),
        ("ignore", [_, ..]) => {
            items.iter().try_for_each(|item| range(item).map(|range| rules.ignored.push(range)))?
        }
        ("ignore", _) => {
            return Err("ignore needs characters, as in: ignore - U+0300-U+036F".into());
        }
        ("lower", [capital, small])
            if character(capital)?.is_uppercase() && character(small)?.is_lowercase() =>
        {
            rules.lower_case.push((character(capital)?, character(small)?));
        }
        ("lower", _) => {
            return Err("lower takes a capital and its lower case, as in: lower I ı".into());
        }
        _ => {
            return Err(format!(
                "\"{}\" is no rule\n  A line starts with name, letter, same, expand, ignore, lower or split",
                printable(keyword)
            ));
        }
    }
    Ok(())
}

fn add_spellings(
    rules: &Rules,
    spellings: &mut Spellings,
    line: u64,
    keyword: &str,
    items: &[&str],
) -> Result<(), String> {
    let normal = |item: &&str| match rules.lower(&unescape(item)?) {
        text if text.is_empty() => Err(format!("{} is nothing once normalised", printable(item))),
        text => Ok(rules.without_ignored(&text, |c| !('가'..='힣').contains(&c)).into_owned()),
    };
    let items: Vec<String> = items.iter().map(normal).collect::<Result<_, _>>()?;
    let new: Vec<(&String, &[String])> = match (keyword, &items[..]) {
        ("letter", [_, ..]) => {
            items.iter().map(|item| (item, std::slice::from_ref(item))).collect()
        }
        ("letter", _) => return Err("letter needs letters, as in: letter ch ll".into()),
        ("same", [_, _, ..]) => items.iter().map(|item| (item, &items[..1])).collect(),
        ("same", _) => {
            return Err("same needs a letter and its other spellings, as in: same σ ς".into());
        }
        (_, [text, letters @ ..]) if (2..=MAX_EXPANSION).contains(&letters.len()) => {
            vec![(text, letters)]
        }
        _ => {
            return Err(format!(
                "expand needs a spelling and 2 to {MAX_EXPANSION} letters, as in: expand œ o e"
            ));
        }
    };
    for (text, letters) in new {
        let (earlier, known) = spellings.entry(text.clone()).or_insert((line, letters.into()));
        if known != letters || text.is_empty() {
            return Err(format!("\"{text}\" already has another meaning, on line {earlier}"));
        }
    }
    Ok(())
}

/// The letter of which `letter` may be only another spelling.
fn usual_name(spellings: &Spellings, letter: &str) -> Result<String, String> {
    match spellings.get(letter) {
        None => Ok(letter.into()),
        Some((_, letters)) if letters.len() == 1 => Ok(letters[0].clone()),
        Some((line, _)) => Err(format!("\"{letter}\" is not one letter, as line {line} says")),
    }
}

/// The text of an item, in which `U+200C` stands for that character.
fn unescape(item: &str) -> Result<String, String> {
    let Some(digits) = item.strip_prefix("U+").filter(|digits| !digits.is_empty()) else {
        return Ok(item.into());
    };
    match u32::from_str_radix(digits, 16).ok().and_then(char::from_u32) {
        Some(c) if c.is_whitespace() || is_terminal_command(c) => {
            Err(format!("{item} is a space or a control, and no word can hold one"))
        }
        Some(c) => Ok(c.into()),
        None => Err(format!("{item} is no character; write one as U+0301")),
    }
}

fn character(item: &str) -> Result<char, String> {
    unescape(item)?.parse().map_err(|_| format!("\"{item}\" is not one character"))
}

/// One character, or those from `U+0300-U+036F`.
fn range(item: &str) -> Result<RangeInclusive<char>, String> {
    let (first, last) =
        item.split_once('-').filter(|_| item.starts_with("U+")).unwrap_or((item, item));
    let range = character(first)?..=character(last)?;
    if range.is_empty() { Err(format!("{item} runs backward")) } else { Ok(range) }
}
