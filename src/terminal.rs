//! Text that is safe to show on a terminal.

/// Whether a terminal would obey `c` rather than show it: it is a control character, or it
/// overrides the direction of text.
pub(crate) fn is_terminal_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with everything that a terminal would obey, rather than show, written as an escape.
///
/// ```
/// assert_eq!(word_ladder::printable("a\x1b[2J"), "a\\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_terminal_command(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// `text`, trimmed, with one space for each run of white space.
pub(crate) fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
