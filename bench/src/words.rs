//! Reads a word list without the library's reader.

use rayon::prelude::*;
use word_ladder::normalize;

/// The distinct lower-case words of `text`, normalised and sorted on all cores. `spare` holds
/// the few that normalising changes.
pub fn sorted_words<'a>(text: &'a str, spare: &'a mut String) -> Vec<&'a str> {
    // Latin letters are in normal form as they stand, and a table tells them quickest.
    let is_normal: Vec<bool> = ('\0'..'\u{250}').map(char::is_lowercase).collect();
    let mut words = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        if line.chars().all(|c| is_normal.get(c as usize) == Some(&true)) {
            words.push(line);
        } else if line.chars().all(|c| c.is_alphabetic() && !c.is_uppercase()) {
            *spare += &(normalize(line) + "\n");
        }
    }
    words.extend(spare.lines());
    words.par_sort();
    words.dedup();
    words
}
