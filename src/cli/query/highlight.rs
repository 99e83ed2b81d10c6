//! A ladder for a terminal, with each word's new letters picked out.

use std::io::{self, Write};
use std::ops::Range;

use crate::Index;
use crate::words::moves::Edit;
use anstyle::{AnsiColor, Style};

const NEW: Style = AnsiColor::Green.on_default().bold().underline();

/// Whether standard output should have colour. This honours `NO_COLOR`.
pub fn is_wanted() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub fn write(index: &Index, ladder: &str, out: &mut impl Write) -> io::Result<()> {
    // A spelling cannot be cut where its sounds are.
    if index.lettering().sounds().is_some() {
        return out.write_all(ladder.as_bytes());
    }
    let mut words = ladder.split(' ');
    let first = words.next().unwrap_or_default();
    write!(out, "{first}")?;
    let mut before = index.spell(first);
    for word in words {
        write!(out, " ")?;
        let letters = index.spell(word);
        let Edit { kept, added, .. } = Edit::between(&before, &letters);
        let is_new = |at: usize| {
            (kept..kept + added).contains(&at)
                && (letters.len() != before.len() || before[at] != letters[at])
        };
        for (text, mut positions) in pieces(index, word, &letters) {
            if positions.any(is_new) {
                write!(out, "{NEW}{text}{NEW:#}")
            } else {
                write!(out, "{text}")
            }?;
        }
        before = letters;
    }
    Ok(())
}

/// Cuts `word` at the boundaries of its `letters`. Each piece comes with the range of letters that
/// it spells.
///
/// Welsh `ll` is a piece of one letter, and `œ` or a Korean syllable is a piece of several.
fn pieces<'a>(index: &Index, word: &'a str, letters: &[String]) -> Vec<(&'a str, Range<usize>)> {
    let (mut pieces, mut start, mut passed) = (Vec::new(), 0, 0);
    for (cut, _) in word.char_indices().skip(1) {
        let (left, right) = (index.spell(&word[..cut]), index.spell(&word[cut..]));
        // What is ignored, such as an accent, stays with the letter before it.
        let starts_with_letter =
            !index.spell(&word[cut..word.ceil_char_boundary(cut + 1)]).is_empty();
        if starts_with_letter && left.iter().chain(&right).eq(letters) {
            pieces.push((&word[start..cut], passed..left.len()));
            (start, passed) = (cut, left.len());
        }
    }
    pieces.push((&word[start..], passed..letters.len()));
    pieces
}
