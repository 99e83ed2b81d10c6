//! The instruction for one step of a ladder.

use super::wording::Wording;
use crate::words::moves::Edit;
use crate::{Grapheme, Index, Move, MoveKind, Puzzle};

/// What to do to one word to get the next, such as "Change the first letter".
pub(crate) fn task(index: &Index, puzzle: &Puzzle, before: &str, after: &str) -> String {
    if puzzle.chain && index.lettering().is_phonics() {
        return spoken(&index.graphemes_of(before), &index.graphemes_of(after));
    }
    let [before, after] = &[before, after].map(|word| index.spell(word));
    let moves = if puzzle.chain { index.chain_moves() } else { index.moves() };
    let (wording, Move { kind, position, letters }) =
        (Wording::of(index), Move::between(before, after, moves));
    let position = position.unwrap_or(1);
    match (kind, wording.ordinals.get(position - 1)) {
        (MoveKind::Change, _) if position == after.len() && position > 1 => {
            wording.change.replace("{}", wording.last)
        }
        (MoveKind::Change, Some(ordinal)) => wording.change.replace("{}", ordinal),
        (MoveKind::Change, None) => wording.change_numbered.replace("{}", &position.to_string()),
        (MoveKind::Add, _) => wording.add.into(),
        (MoveKind::Remove, _) => wording.remove.into(),
        (MoveKind::Anagram, _) => wording.rearrange.into(),
        (MoveKind::TwoLetters, _) => match letters {
            Some((0, _)) => wording.two.add,
            Some((_, 0)) => wording.two.remove,
            Some((1, _)) => wording.two.for_one,
            Some((_, 1)) => wording.two.to_one,
            _ if position == 1 => wording.two.change_first,
            _ if position + 1 == after.len() => wording.two.change_last,
            _ => wording.two.change,
        }
        .into(),
    }
}

/// What a teacher of phonics says, such as "Change /i/ to /o/".
fn spoken(before: &[Grapheme], after: &[Grapheme]) -> String {
    let Edit { kept, removed, added } = Edit::between(before, after);
    let sounds =
        |run: &[Grapheme]| Vec::from_iter(run.iter().map(|it| format!("/{}/", it.sound))).join(" ");
    let (old, new) = (sounds(&before[kept..][..removed]), sounds(&after[kept..][..added]));
    match (removed, added) {
        (0, _) if kept == 0 => format!("Add {new} at the start"),
        (0, _) if kept == before.len() => format!("Add {new} at the end"),
        (0, _) => format!("Add {new} after {}", sounds(&before[kept - 1..kept])),
        (_, 0) => format!("Take away {old}"),
        _ => format!("Change {old} to {new}"),
    }
}
