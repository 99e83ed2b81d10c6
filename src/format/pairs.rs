//! The related pairs that an index carries.
//!
//! Their section is text. Each pair is a line of tab-separated fields: the start, the target, the
//! title, the theme, the ladder, and then any clues.

use serde::{Deserialize, Serialize};

use super::Reader;
use crate::Damage;
use crate::words::lettering::Lettering;

/// The ends of a puzzle, with as much else as its setter has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PuzzlePair {
    /// The start.
    pub from: String,
    /// The target.
    pub to: String,
    /// A title, such as "Turn WHEAT into BREAD".
    pub title: Option<String>,
    /// The group that it belongs to, such as "animals".
    pub theme: Option<String>,
    /// The whole ladder, or nothing if it is to be found.
    pub ladder: Vec<String>,
    /// A clue or `None` for each word of the ladder, or nothing to use the usual clues.
    pub clues: Vec<Option<String>>,
    /// If this is an earlier puzzle, where its clues came from. An index does not store it.
    pub clue_source: Option<ClueSource>,
    /// If this is an earlier puzzle, its day. An index does not store it.
    pub date: Option<String>,
    /// If this is an earlier puzzle, its par. An index does not store it.
    pub steps: Option<usize>,
    /// Whether it is a chain, which has no target: every word but the first is an answer. An index does not store it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub chain: bool,
    /// The spelling list that a chain goes through, for its sheet to print.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub word_bank: Vec<String>,
    /// The line of the file that it came from, for messages.
    #[serde(skip)]
    pub(crate) line: Option<u64>,
}

/// Where a puzzle's clues came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClueSource {
    /// They were written for this puzzle, so every worksheet shows them.
    Setter,
    /// They are its words' usual clues, from the index or from a list of clues.
    Dictionary,
}

impl ClueSource {
    /// The source that is `stated`. With none stated, any clues are the setter's.
    pub(crate) fn of(stated: Option<ClueSource>, clues: &[Option<String>]) -> ClueSource {
        let has_clues = clues.iter().any(Option::is_some);
        stated.unwrap_or(if has_clues { ClueSource::Setter } else { ClueSource::Dictionary })
    }
}

impl PuzzlePair {
    /// Just the two ends.
    pub fn new(from: impl Into<String>, to: impl Into<String>) -> Self {
        PuzzlePair { from: from.into(), to: to.into(), ..PuzzlePair::default() }
    }

    /// The start and the target. One that was left empty is taken from the ladder.
    pub fn ends(&self) -> [&str; 2] {
        [(&self.from, self.ladder.first()), (&self.to, self.ladder.last())]
            .map(|(end, rung)| rung.filter(|_| end.trim().is_empty()).unwrap_or(end).as_str())
    }

    /// The keys of the ends, by which two pairs are the same however their words were typed.
    pub(crate) fn end_keys(&self, lettering: &Lettering) -> [String; 2] {
        self.ends().map(|end| lettering.key_of_typed(end))
    }
}

impl Reader<'_> {
    pub fn pairs(&self) -> Result<Vec<PuzzlePair>, Damage> {
        const MALFORMED: Damage = Damage::Inconsistent("pairs");
        let text =
            str::from_utf8(self.checked(self.outline.pairs.clone())?).map_err(|_| MALFORMED)?;
        let filled = |field: &str| (!field.is_empty()).then(|| field.to_owned());
        let read = |line: &str| match Vec::from_iter(line.split('\t'))[..] {
            [from, to, title, theme, ladder, ref clues @ ..] => Ok(PuzzlePair {
                title: filled(title),
                theme: filled(theme),
                ladder: ladder.split_whitespace().map(String::from).collect(),
                clues: clues.iter().map(|clue| filled(clue)).collect(),
                ..PuzzlePair::new(from, to)
            }),
            _ => Err(MALFORMED),
        };
        text.lines().map(read).collect()
    }
}

#[cfg(feature = "compiler")]
impl super::writer::Writer {
    pub fn pairs(&mut self, pairs: &[PuzzlePair]) {
        self.section(super::manifest::PAIRS, |out| {
            for pair in pairs {
                let ladder = pair.ladder.join(" ");
                let fields = [
                    Some(&pair.from),
                    Some(&pair.to),
                    pair.title.as_ref(),
                    pair.theme.as_ref(),
                    Some(&ladder),
                ];
                let fields = fields.into_iter().chain(pair.clues.iter().map(Option::as_ref));
                let fields =
                    fields.map(|field| crate::terminal::one_line(field.map_or("", String::as_str)));
                out.extend(Vec::from_iter(fields).join("\t").bytes().chain([b'\n']));
            }
        });
    }
}
