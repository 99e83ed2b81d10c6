//! Text that is safe to show on a terminal.

/// `text` with everything that a terminal would obey, rather than show, written as an escape.
///
/// ```
/// assert_eq!(word_ladder::printable("a\x1b[2J"), "a\\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let turns_text_around = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || turns_text_around {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
