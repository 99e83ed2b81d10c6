//! Pronunciations: cutting one into sounds, and the table that gives each spelling its key.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands for the spaces of a pronunciation that is used as a word, since spaces separate the words
/// of a ladder: `/K·OW·L·T/`.
pub(super) const SEPARATOR: char = '·';

/// The raised digits are the pitch accents of Swedish and Norwegian.
const STRESS_MARKS: [char; 12] = ['ˈ', 'ˌ', '⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
pub(crate) const TIE: char = '\u{361}';

/// The spellings of an index by sound.
pub(crate) struct Sounds {
    pub keeps_stress: bool,
    /// A line for each spelling, in order: the spelling, a tab, and its key.
    pub table: String,
}

impl Sounds {
    /// The key of a normalised spelling, by binary search over the table's bytes.
    pub fn key(&self, spelling: &str) -> Option<&str> {
        let mut lines = &self.table[..];
        while !lines.is_empty() {
            let bytes = lines.as_bytes();
            let start = bytes[..bytes.len() / 2]
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |at| at + 1);
            let (line, after) = lines[start..].split_once('\n')?;
            let (found, key) = line.split_once('\t')?;
            lines = match found.cmp(spelling) {
                std::cmp::Ordering::Less => after,
                std::cmp::Ordering::Equal => return Some(key),
                std::cmp::Ordering::Greater => &lines[..start],
            };
        }
        None
    }

    /// Every spelling with its key, in order.
    pub fn spellings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.table.lines().map(|line| line.split_once('\t').unwrap_or((line, "")))
    }
}

/// What is between the slashes, if `text` is a pronunciation such as `/K OW L T/`.
#[inline]
pub(super) fn between_slashes(text: &str) -> Option<&str> {
    text.trim().strip_prefix('/')?.strip_suffix('/')
}

/// The sounds of a pronunciation that has no slashes or brackets round it.
///
/// If it `is_spaced`, spaces separate them. Otherwise each is a character with its combining marks,
/// its modifier letters, and whatever a tie bar joins to it: `t͡ʃiːp` is `t͡ʃ`, `iː` and `p`. Each of
/// `known` is then one sound too.
pub(crate) fn split(
    text: &str,
    is_spaced: bool,
    keeps_stress: bool,
    known: &[impl AsRef<str>],
) -> Vec<String> {
    let text = in_usual_marks(text);
    let (mut sounds, mut stress, mut is_open) = (Vec::<String>::new(), String::new(), false);
    let mut end_of_known = 0;
    for (at, c) in text.char_indices() {
        if c.is_whitespace() || c == SEPARATOR || c == '.' {
            is_open = false;
        } else if STRESS_MARKS.contains(&c) {
            is_open &= is_spaced;
            stress.extend(keeps_stress.then_some(c));
        } else if let Some(last) = sounds.last_mut()
            && is_open
            && (is_spaced || is_modifier(c) || last.ends_with(TIE) || at < end_of_known)
        {
            last.push(c);
        } else {
            stress.push(c);
            sounds.push(std::mem::take(&mut stress));
            is_open = true;
            let starts_here = known
                .iter()
                .map(AsRef::as_ref)
                .filter(|&known| !is_spaced && text[at..].starts_with(known));
            end_of_known = at + starts_here.map(str::len).max().unwrap_or(0);
        }
    }
    if let Some(last) = sounds.last_mut() {
        last.push_str(&stress);
    }
    if is_spaced && !keeps_stress {
        sounds.iter_mut().for_each(remove_arpabet_stress);
    }
    sounds
}

/// `text` in NFC, with one way of writing a tie and one of writing the main stress.
fn in_usual_marks(text: &str) -> String {
    let mut usual = String::with_capacity(text.len());
    for c in text.nfc() {
        match c {
            '\u{35c}' | '\u{200d}' | TIE if usual.ends_with(TIE) => {}
            '\u{35c}' | '\u{200d}' => usual.push(TIE),
            '\'' | '’' => usual.push('ˈ'),
            'ʦ' => usual.push_str("t͡s"),
            'ʣ' => usual.push_str("d͡z"),
            'ʧ' => usual.push_str("t͡ʃ"),
            'ʤ' => usual.push_str("d͡ʒ"),
            _ => usual.push(c),
        }
    }
    usual
}

fn is_modifier(c: char) -> bool {
    is_combining_mark(c)
        || matches!(c, '\u{2b0}'..='\u{2ff}' | '\u{1d2c}'..='\u{1d6a}' | '\u{1d78}' | '\u{1d9b}'..='\u{1dbf}' | 'ⁱ' | 'ⁿ')
}

/// In ARPAbet a vowel is two capitals and a digit for its stress, as in `OW1`.
fn remove_arpabet_stress(sound: &mut String) {
    if let [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'2'] | [b'A'..=b'Z', b'A'..=b'Z', b'R', b'0'..=b'2'] =
        sound.as_bytes()
    {
        sound.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_in_each_notation() {
        for (text, is_spaced, without_stress, with_stress) in [
            ("K OW1 L D", true, "K OW L D", "K OW1 L D"),
            ("ˈt͡ʃiː.pə", false, "t͡ʃ iː p ə", "ˈt͡ʃ iː p ə"),
            ("kʰɑ̃ˌso", false, "kʰ ɑ̃ s o", "kʰ ɑ̃ ˌs o"),
            ("ˈ k aʊ . 2", true, "k aʊ 2", "ˈk aʊ 2"),
            ("'na\u{200d}ɪt\u{35c}ʃ", false, "n a͡ɪ t͡ʃ", "ˈn a͡ɪ t͡ʃ"),
            ("²tsat.sa", false, "ts a t s a", "²ts a t s a"),
            ("ʧa", false, "t͡ʃ a", "t͡ʃ a"),
            ("SE2", false, "S E 2", "S E 2"),
        ] {
            assert_eq!(
                [false, true].map(|keeps| split(text, is_spaced, keeps, &["ts"]).join(" ")),
                [without_stress, with_stress]
            );
        }
    }
}
