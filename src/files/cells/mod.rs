//! What a cell or a line holds.

pub(crate) mod decimal;
pub(crate) mod letters;

use std::borrow::Cow;

use self::letters::is_word;
use super::bytes::blocks::is_separator;
use crate::words::typed;

/// Whether `text` is a number in anyone's notation: `12`, `-3`, `1,5`, `1 234`, `2e-7`, `4%`.
pub(crate) fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’+-eE%".contains(c);
    text.trim_start_matches(['+', '-', '.', ',']).starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_part)
}

/// Whether a cell stands for no value, as R, pandas, a database or a spreadsheet writes that.
pub(crate) fn is_missing(cell: &str) -> bool {
    ["", "-", "?", "na", "n/a", "<na>", "nan", "null"]
        .iter()
        .any(|none| cell.eq_ignore_ascii_case(none))
        || is_spreadsheet_error(cell)
}

/// `#N/A`, `#DIV/0!` and their like, in any language.
fn is_spreadsheet_error(cell: &str) -> bool {
    let is_part = |c: char| c.is_uppercase() || "/0!?¡¿".contains(c);
    cell.strip_prefix('#').is_some_and(|name| {
        name.chars().all(is_part) && (name.contains(['/', '!', '?']) || name == "NV")
    })
}

/// What stands between the entries of a cell such as `cat, cot` or `cat|cot`.
pub(crate) const BETWEEN_ENTRIES: [char; 5] = [',', ';', '|', '\t', '\n'];

/// Whether `text` is a word, perhaps with an apostrophe or a hyphen.
pub(crate) fn resembles_word(text: &str) -> bool {
    typed::without_quotes(text).split(['\'', '’', '-']).all(is_word)
}

/// Whether a cell holds a word, or a list that is mostly words.
pub(crate) fn holds_words(cell: &str) -> bool {
    let entries = cell.split(BETWEEN_ENTRIES).map(str::trim).filter(|entry| !entry.is_empty());
    is_word(typed::without_marker(cell))
        || cell.contains(BETWEEN_ENTRIES)
            && 2 * entries.clone().filter(|entry| resembles_word(entry)).count() > entries.count()
}

/// Whether a line is a comment. It is not if its `#` belongs to a table's first cell: the heading of
/// row numbers in `#,word`, a spreadsheet's error in `#N/A,cat`, or the clue in `#1 pet,cat`.
pub(crate) fn is_comment(line: &str) -> bool {
    let Some(after) = line.strip_prefix('#') else {
        // CMUdict has comments of its own kind.
        return line.trim_ascii_start().starts_with('#') || line.starts_with(";;; ");
    };
    let Some((cell, _)) = after.split_once([',', ';', '\t']) else { return true };
    let is_heading = after.starts_with([',', ';']);
    let is_clue = cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(' ');
    !(is_heading || is_clue || is_spreadsheet_error(&line[..=cell.len()]))
}

/// A line of a plain list, up to any `#` that starts it or follows a space.
pub(crate) fn without_comment(line: &str) -> &str {
    let mut hashes = line.match_indices('#').map(|(at, _)| &line[..at]);
    hashes
        .find(|before| before.is_empty() || before.ends_with(char::is_whitespace))
        .unwrap_or(line)
        .trim()
}

/// A cell without the quotes round it. Single quotes come off only one word, as in source code.
pub(crate) fn unquote(cell: &str) -> Cow<'_, str> {
    let between = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    match (between('"'), between('\'')) {
        (Some(text), _) if !text.contains('"') => text.into(),
        (Some(text), _) if !text.replace("\"\"", "").contains('"') => {
            text.replace("\"\"", "\"").into()
        }
        (_, Some(word)) if !word.contains(' ') => word.into(),
        _ => cell.into(),
    }
}

/// Cuts a line at every run of white space, commas and semicolons that is outside double quotes.
/// The parts keep their quotes. It stops after a part that starts a comment.
pub(crate) fn loose_parts(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_separator);
        // A part that starts with a quote runs to the first separator that has no quote open.
        let mut is_open = false;
        let closed = line.starts_with('"').then(|| {
            let end = line.find(|c| {
                is_open ^= c == '"';
                !is_open && is_separator(c)
            });
            end.or((!is_open).then_some(line.len()))
        });
        let end = closed.flatten().or_else(|| line.find(is_separator)).unwrap_or(line.len());
        let part = &line[..end];
        line = if part.starts_with('#') { "" } else { &line[end..] };
        (!part.is_empty()).then_some(part)
    })
}

/// The first word of a line such as `cat - A pet`, the separator that directly follows it, and the rest.
pub(crate) fn after_first_word(line: &str) -> Option<(&str, char, &str)> {
    const MARKS: [char; 7] = ['\t', ',', ';', ':', '=', '–', '—'];
    let (word, rest) = line.split_at(line.find(|c| c == ' ' || MARKS.contains(&c))?);
    let rest = rest.trim_start_matches(' ');
    let mark = rest.chars().next().filter(|mark| MARKS.contains(mark) || rest.starts_with("- "))?;
    Some((word, mark, rest[mark.len_utf8()..].trim())).filter(|_| !word.is_empty())
}

/// Whether a cell is a date, as a workbook's are written: `2027-01-04`.
pub(crate) fn is_iso_date(cell: &str) -> bool {
    cell.len() == 10 && is_number(cell) && cell.split('-').map(str::len).eq([4, 2, 2])
}

/// Whether a last row is the total of those above it. A spreadsheet's sum of fractions is a little off.
pub(crate) fn is_total(name: &str, number: f64, sum: f64) -> bool {
    ["total", "grand total", "sum"]
        .iter()
        .any(|total| name.trim_end_matches(':').eq_ignore_ascii_case(total))
        && (number / sum - 1.0).abs() < 1e-12
}

pub(crate) fn is_part_of_speech(cell: &str) -> bool {
    const PARTS: &str = "n v a r noun verb adj adjective adv adverb pron pronoun prep preposition conj conjunction \
        det determiner article interj interjection propn aux num nom ver nn nns vb jj rb";
    PARTS.split(' ').any(|part| cell.trim_end_matches('.').eq_ignore_ascii_case(part))
}

/// The two parts of a line such as `the 1,200`.
pub(crate) fn word_and_number(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(char::is_whitespace)?;
    (is_number(rest.trim()) && !word.ends_with([',', ';'])).then_some((word, rest))
}

/// Whether `text` has `cell` in it as CSV would properly write it.
pub(crate) fn is_quoted_in(text: &str, cell: &str) -> bool {
    text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loose_parts_keep_quoted_text_together() {
        let parts = loose_parts(r##"a,, 'b';"#" "c, ""d""" "e #f g"##).map(unquote);
        assert_eq!(Vec::from_iter(parts), ["a", "b", "#", "c, \"d\"", "\"e", "#f"]);
    }
}
