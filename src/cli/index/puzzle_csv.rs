//! A puzzle as a row of CSV, with the fields of its JSON. No cell is a spreadsheet's formula.

use crate::output::csv::{cell, clues_cell};
use crate::{Move, Puzzle, PuzzleOptions, printable};

/// Which of the optional columns there are. Every row has the same.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub date: bool,
    pub pattern: bool,
    pub chain: bool,
}

impl Columns {
    pub fn of(options: &PuzzleOptions) -> Columns {
        let chain = options.pairs.iter().chain(&options.keep).flatten().any(|pair| pair.chain);
        Columns { date: options.is_dated(), pattern: options.blanks, chain }
    }
}

/// Each heading with its cell.
pub fn cells(puzzle: &Puzzle, columns: Columns) -> Vec<(&'static str, String)> {
    fn or_empty(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let mut cells = vec![
        ("from", cell(&puzzle.from)),
        ("to", cell(&puzzle.to)),
        ("steps", puzzle.steps.to_string()),
        ("ladder", cell(&puzzle.ladder.join(" "))),
        ("count", puzzle.count.to_string()),
        ("rarest_rank", or_empty(puzzle.rarest_rank)),
        ("detour", puzzle.detour.to_string()),
    ];
    // Programs read columns by position, so where these two are empty they do not push the others along.
    let mut rating = vec![
        ("everyday_count", or_empty(puzzle.everyday_count.as_ref())),
        ("difficulty", or_empty(puzzle.difficulty)),
    ];
    if puzzle.difficulty.is_some() && !columns.chain {
        cells.append(&mut rating);
    }
    let date = or_empty(puzzle.date.as_ref());
    let is_plain =
        date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') && !date.starts_with('-');
    cells.extend(
        columns.date.then(|| ("date", if is_plain { date } else { cell(&printable(&date)) })),
    );
    cells.extend(columns.pattern.then(|| ("pattern", cell(&or_empty(puzzle.pattern.as_ref())))));
    cells.push(("title", cell(&printable(&or_empty(puzzle.title.as_ref())))));
    cells.push(("clues", printable(&clues_cell(&puzzle.clues))));
    cells.append(&mut rating);
    cells.push(("clue_source", or_empty(puzzle.clue_source.map(name_in_json))));
    cells.push(("moves", cell(&Vec::from_iter(puzzle.moves.iter().map(describe)).join(" | "))));
    if columns.chain {
        cells.push(("chain", puzzle.chain.to_string()));
        cells.push(("word_bank", cell(&printable(&puzzle.word_bank.join(" ")))));
    }
    cells
}

/// The name that a variant has in JSON.
fn name_in_json(variant: impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().into()
}

/// Such as `change 2`, or `anagram`.
fn describe(step: &Move) -> String {
    name_in_json(step.kind)
        + &step.position.map(|position| format!(" {position}")).unwrap_or_default()
}
