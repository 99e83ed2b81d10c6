//! Cells of CSV that a spreadsheet shows as text, and that read back exactly.
//!
//! A spreadsheet takes `=1+1` for a formula even in quotes, so such a cell gets an apostrophe in
//! front. A cell that already looks like that, such as `'=1`, gets one more, so that reading can
//! always remove exactly one.

fn resembles_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

pub(crate) fn cell(text: &str) -> String {
    let guard = if resembles_formula(text) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// A cell between tabs, which is quoted only if it needs to be. It is safe on a terminal too.
#[cfg(feature = "cli")]
pub(crate) fn tab_separated_cell(text: &str) -> String {
    let text = crate::printable(text);
    if resembles_formula(&text) || text.contains('"') { cell(&text) } else { text }
}

/// The text of a cell, already out of its quotes, without the apostrophe that [`cell`] may add.
#[cfg(feature = "compiler")]
pub(crate) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| resembles_formula(rest)).unwrap_or(text)
}

/// Whether a word of a clue is a bar, after any number of backslashes.
fn is_bar(word: &str) -> bool {
    word.trim_start_matches('\\') == "|"
}

/// A ladder's clues as one cell, with ` | ` between them. A bar that stands alone in a clue gets a
/// backslash in front.
pub(crate) fn clues_cell(clues: &[Option<String>]) -> String {
    let escaped = |clue: &Option<String>| {
        let words = clue.as_deref().unwrap_or_default().split_whitespace();
        let escape = |word: &str| format!("{}{word}", if is_bar(word) { "\\" } else { "" });
        Vec::from_iter(words.map(escape)).join(" ")
    };
    cell(&Vec::from_iter(clues.iter().map(escaped)).join(" | "))
}

/// The reverse of [`clues_cell`], for text that is out of its quotes.
#[cfg(feature = "compiler")]
pub(crate) fn split_clues(text: &str) -> Vec<Option<String>> {
    let words = Vec::from_iter(text.split_whitespace());
    let clues = words.split(|word| *word == "|");
    let unescaped = |clue: &[&str]| {
        Vec::from_iter(clue.iter().map(|word| &word[usize::from(is_bar(word))..])).join(" ")
    };
    clues.map(|clue| (!clue.is_empty()).then(|| unescaped(clue))).collect()
}
