//! Finds an unlisted start's neighbours by scanning the words of the target's component. For a
//! small component that is quicker than a walk over the word map.
//!
//! A word that differs from `hint` in its first letter ends in `int`, which one substring search finds.
//! Any other begins with `h`, and the words are sorted, so those lie together. Among them, a search
//! for `nt` finds the changes of the second letter, and so on until few words are left.

use crate::format::places::ISOLATED;
use crate::format::{Component, Node, Reader};
use crate::words::normal_form::fits_a_ladder;
use crate::{Damage, Moves};

/// Whether to scan the component with that number.
pub(super) fn is_quicker(file: Reader, number: u32) -> Result<bool, Damage> {
    const MOST_WORDS: usize = 16_384;
    // The file does not hold an isolated word's text.
    let can_scan = file.outline.moves == Moves::CHANGE && number != ISOLATED;
    Ok(can_scan && file.component(number)?.len() <= MOST_WORDS)
}

/// Appends the nodes whose words differ from `word` in one letter, ascending. Each letter is one character.
pub(super) fn find_changes(component: &Component, word: &str, found: &mut Vec<Node>) {
    if !fits_a_ladder(word) {
        return;
    }
    /// So few words are quicker to compare than to search.
    const FEW: usize = 16;
    let mut keep_if_change = |node| {
        if differ_in_one_letter(component.word_bytes(node), word.as_bytes()) {
            found.push(node);
        }
    };
    // The words that agree with `word` in the letters so far.
    let mut agreeing = component.nodes();
    for (start, letter) in word.char_indices() {
        let end = start + letter.len_utf8();
        if agreeing.len() <= FEW || end == word.len() {
            break;
        }
        component.for_each_ending_with(
            agreeing.clone(),
            &word.as_bytes()[end..],
            &mut keep_if_change,
        );
        for position in start..end {
            agreeing = component.with_byte_at(agreeing, position, word.as_bytes()[position]);
        }
    }
    agreeing.for_each(keep_if_change);
    found.sort_unstable();
    found.dedup();
}

fn differ_in_one_letter(one: &[u8], other: &[u8]) -> bool {
    let Some(first) = one.iter().zip(other).position(|(one, other)| one != other) else {
        return false;
    };
    /// What follows the letter that has the byte at `position`.
    fn after_letter(word: &[u8], position: usize) -> impl Iterator<Item = &u8> {
        let is_continuation = |byte: &&u8| byte.leading_ones() == 1;
        word[position + 1..].iter().skip_while(is_continuation)
    }
    after_letter(one, first).eq(after_letter(other, first))
}
