//! Lists with a word a line, and lists with words anywhere.

use super::{CountText, Entry, Reading, Sink, Source, is_number, unquote};
use crate::Result;
use crate::input::lines::is_separator;

/// The entry of a line: a word, bare or quoted, which spaces and a number may follow.
///
/// If the list `expects_counts`, the second word of two is taken for one, to be refused later.
pub(super) fn entry(line: u64, text: &str, expects_counts: bool) -> Entry<'_> {
    let (text, line) = (without_comment(text), Some(line));
    // The space may be inside quotes, and then the line is not a word and a number.
    let parts =
        text.split_once(char::is_whitespace).filter(|(word, _)| word.matches('"').count() != 1);
    match parts.map(|(word, rest)| (unquote(word), unquote(rest))) {
        Some((text, rest)) if is_number(rest) || (expects_counts && !rest.contains(' ')) => {
            Entry { text, count: CountText::Number(rest), line }
        }
        _ => Entry::bare(unquote(text), line),
    }
}

/// Where a comment starts: at a `#` that begins the text or follows a space.
fn comment_start(text: &str) -> Option<usize> {
    let follows_space =
        |&at: &usize| text[..at].chars().next_back().is_none_or(char::is_whitespace);
    text.match_indices('#').map(|(at, _)| at).find(follows_space)
}

/// `text`, trimmed, up to any comment.
pub(super) fn without_comment(text: &str) -> &str {
    text[..comment_start(text).unwrap_or(text.len())].trim()
}

/// Takes every word, cut at white space, commas and semicolons.
pub(super) fn read_split(source: Source, reading: &Reading, sink: &mut Sink) -> Result<()> {
    // A long line comes in parts, and its comment runs on through them.
    let mut commented_line = 0;
    source.for_each_line(reading, true, |line, text| {
        if line == commented_line {
            return Ok(());
        }
        if comment_start(text).is_some() {
            commented_line = line;
        }
        let mut words = without_comment(text).split(is_separator);
        words.try_for_each(|word| sink.entry(Entry::bare(unquote(word), Some(line))))
    })
}
