//! Finds an unlisted start's neighbours by scanning the words of the target's component. For a
//! small component that is quicker than a walk over the word map.
//!
//! Changing one letter of `hint` leaves either its head, `h`, or its tail, `int`. The words are
//! sorted, so those with that head lie together, and one substring search finds those with that tail.

use crate::format::places::ISOLATED;
use crate::format::{Component, Node, Reader};
use crate::words::normal_form::fits_a_ladder;
use crate::{Damage, Moves};

/// Whether to scan the component with that number.
pub(super) fn is_quicker(file: Reader, number: u32) -> Result<bool, Damage> {
    const MOST_WORDS: usize = 16_384;
    // The file does not hold an isolated word's text.
    let can_scan = file.layout.moves == Moves::CHANGE && number != ISOLATED;
    Ok(can_scan && file.component(number)?.len() <= MOST_WORDS)
}

/// Appends the nodes whose words differ from `word` in one letter, ascending. Each letter is one character.
pub(super) fn find_changes(component: &Component, word: &str, found: &mut Vec<Node>) {
    if !fits_a_ladder(word) {
        return;
    }
    // A longer head leaves fewer words to compare, and a longer tail fewer false matches.
    let head_len = word.ceil_char_boundary((word.len().saturating_sub(1) / 2).max(1));
    let (head, tail) = word.as_bytes().split_at(head_len);
    let is_change =
        |&node: &Node| differ_in_one_letter(component.word_bytes(node), word.as_bytes());
    found.extend(component.starting_with(head).filter(is_change));
    component.for_each_ending_with(tail, |node| {
        if is_change(&node) {
            found.push(node);
        }
    });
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
