//! An index written back out as text.

use std::io::{self, Write};

use crate::format::Reader;
use crate::format::usage::Usage;
use crate::format::word_map::WordMap;
use crate::output::csv::{cell, clues_cell};
use crate::output::dot;
use crate::{Alphabet, Damage, Error, Index, PuzzlePair, Result, printable};

/// What [`Index::export`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Export {
    /// The words, sorted, one a line.
    Words,
    /// Each edge once, sorted: the first word, a tab, the second word.
    Edges,
    /// The whole graph in Graphviz's DOT language, isolated words included.
    Dot,
    /// The words as one quoted column, which reads back exactly even if they hold `#`, `"` or `,`.
    /// By sound it has every spelling.
    Csv,
    /// The licence notice, as it was given.
    Notice,
    /// The alphabet's file, to edit and build with. It is an error if the index has none.
    Alphabet,
    /// The words that have counts as CSV, whose header gives the total and says if they are estimates.
    Counts,
    /// The words marked as ends, as CSV, or nothing if there are none.
    Ends,
    /// The accept-only words, as CSV, or nothing if there are none.
    AcceptOnly,
    /// The words that have clues, as CSV, or nothing if there are none.
    Clues,
    /// The related pairs, as CSV, or nothing if there are none.
    Pairs,
    /// Every spelling with its sounds, as CSV. It is an error unless the index is by sound.
    Pronunciations,
}

enum Failure {
    Damage(Damage),
    Output(io::Error),
}

impl From<Damage> for Failure {
    fn from(damage: Damage) -> Self {
        Failure::Damage(damage)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

impl Index {
    /// Writes the index to `out`, which should be buffered. A damaged index writes nothing.
    ///
    /// # Errors
    /// If writing fails, or the index lacks that part or is damaged.
    pub fn export(&self, format: Export, mut out: impl Write) -> Result<()> {
        if format == Export::Counts {
            self.require_counts()?;
        }
        if format == Export::Alphabet && self.alphabet().is_none() {
            return Err(Error::bad_option("the index has no alphabet: each character is a letter"));
        }
        if format == Export::Pronunciations && self.lettering().sounds().is_none() {
            return Err(Error::bad_option("the index has no pronunciations"));
        }
        write(self.file(), format, &mut out).map_err(|failure| match failure {
            Failure::Damage(damage) => self.damaged(damage),
            Failure::Output(error) => Error::io("the output", error),
        })
    }
}

fn write(file: Reader, format: Export, out: &mut dyn Write) -> Result<(), Failure> {
    file.check_everything()?;
    let words = WordMap::new(file)?;
    match format {
        Export::Words => words.for_each(|word, _| Ok(writeln!(out, "{word}")?)),
        Export::Edges => words.for_each_edge(|word, other| Ok(writeln!(out, "{word}\t{other}")?)),
        Export::Dot => {
            writeln!(out, "graph words {{")?;
            words.for_each::<Failure>(|word, _| Ok(write!(out, "{}", dot::node(word, None))?))?;
            words.for_each_edge::<Failure>(|word, other| {
                Ok(write!(out, "{}", dot::edge(word, "--", other))?)
            })?;
            Ok(writeln!(out, "}}")?)
        }
        Export::Csv => {
            writeln!(out, "word")?;
            match file.outline.lettering.sounds() {
                Some(sounds) => Ok(sounds
                    .spellings()
                    .try_for_each(|(word, _)| writeln!(out, "{}", cell(word)))?),
                None => words.for_each(|word, _| Ok(writeln!(out, "{}", cell(word))?)),
            }
        }
        Export::Pronunciations => {
            let lettering = &file.outline.lettering;
            writeln!(out, "word,pronunciation")?;
            for (word, key) in lettering.sounds().iter().flat_map(|sounds| sounds.spellings()) {
                let sounds = lettering.letters_of_key(key).ok_or(Damage::Inconsistent("text"))?;
                writeln!(out, "{},{}", cell(word), cell(&printable(&sounds.join(" "))))?;
            }
            Ok(())
        }
        Export::Counts => {
            let counts = file.counts()?.ok_or(Damage::Inconsistent("counts"))?;
            let estimated = if counts.are_estimates { "estimated " } else { "" };
            writeln!(out, "word,{estimated}count out of {}", counts.total)?;
            words.for_each(|word, place| match counts.count(file.usage(place.ordinal)?.class()) {
                Some(count) => Ok(writeln!(out, "{},{count}", cell(word))?),
                None => Ok(()),
            })
        }
        Export::Ends | Export::AcceptOnly => {
            let is_marked =
                if format == Export::Ends { Usage::is_end } else { Usage::is_accept_only };
            let mut header = "word\n";
            words.for_each(|word, place| {
                if is_marked(file.usage(place.ordinal)?) {
                    Ok(writeln!(out, "{}{}", std::mem::take(&mut header), cell(word))?)
                } else {
                    Ok(())
                }
            })
        }
        Export::Alphabet => Ok(out.write_all(
            file.outline.lettering.alphabet().map_or("", Alphabet::as_str).as_bytes(),
        )?),
        Export::Clues => {
            let mut header = "word,clue\n";
            words.for_each(|word, place| match file.clue(place.ordinal)? {
                Some(clue) => Ok(writeln!(
                    out,
                    "{}{},{}",
                    std::mem::take(&mut header),
                    cell(word),
                    cell(&printable(clue))
                )?),
                None => Ok(()),
            })
        }
        Export::Pairs => Ok(write_pairs(&file.pairs()?, out)?),
        Export::Notice => Ok(write!(out, "{}", file.notice()?)?),
    }
}

fn write_pairs(pairs: &[PuzzlePair], out: &mut dyn Write) -> io::Result<()> {
    let has_ladders = pairs.iter().any(|pair| !(pair.ladder.is_empty() && pair.clues.is_empty()));
    if !pairs.is_empty() {
        writeln!(out, "from,to,title,theme{}", if has_ladders { ",ladder,clues" } else { "" })?;
    }
    for pair in pairs {
        let [title, theme] =
            [&pair.title, &pair.theme].map(|text| text.as_deref().unwrap_or_default());
        let mut cells = Vec::from([&pair.from, &pair.to, title, theme].map(cell));
        if has_ladders {
            cells.extend([cell(&pair.ladder.join(" ")), clues_cell(&pair.clues)]);
        }
        writeln!(out, "{}", printable(&cells.join(",")))?;
    }
    Ok(())
}
