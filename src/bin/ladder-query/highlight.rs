//! A ladder for a terminal, with each word's new letters picked out.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

const NEW: Style = AnsiColor::Green.on_default().bold().underline();

/// Whether standard output should have colour. This honours `NO_COLOR`.
pub fn is_wanted() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub fn write(ladder: &str, out: &mut impl Write) -> io::Result<()> {
    let words: Vec<Vec<char>> = ladder.split(' ').map(|word| word.chars().collect()).collect();
    write!(out, "{}", String::from_iter(&words[0]))?;
    for (before, word) in words.iter().zip(&words[1..]) {
        write!(out, " ")?;
        let first_change = (0..word.len()).find(|&at| before.get(at) != word.get(at));
        for (at, letter) in word.iter().enumerate() {
            let is_new = match word.len().cmp(&before.len()) {
                std::cmp::Ordering::Equal => before[at] != *letter,
                std::cmp::Ordering::Greater => Some(at) == first_change,
                std::cmp::Ordering::Less => false,
            };
            if is_new { write!(out, "{NEW}{letter}{NEW:#}") } else { write!(out, "{letter}") }?;
        }
    }
    Ok(())
}
