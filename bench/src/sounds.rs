//! A query by sound, beside one by spelling on the same graph.

use anyhow::{Result, ensure};
use word_ladder::compiler::{CompileOptions, ListOptions, Pronunciations, WordList, compile};

use crate::dictionary::{Dictionary, Pair};
use crate::queries::{ours, race, times};
use crate::timing::{duration, figure, median};

/// Each word is said as it is spelled, so the two indexes have one graph and give the same ladders.
pub fn run(dictionary: &Dictionary, pairs: &[Pair], seconds: f64) -> Result<()> {
    let said = |word: &str| Vec::from_iter(word.chars().map(String::from)).join(" ");
    let mut reading = ListOptions::default();
    reading.pronunciations = Some(
        Pronunciations::from_pairs(
            dictionary.words.iter().map(|&word| (word, said(word))),
            None,
            false,
        )?
        .0,
    );
    let mut list = WordList::new(reading)?;
    list.add_words(&dictionary.words)?;
    let by_sound = compile(list, &CompileOptions::default())?;
    let by_spelling =
        compile(WordList::from_words(&dictionary.words)?, &CompileOptions::default())?;
    ensure!(by_sound.edge_count() == by_spelling.edge_count(), "the graphs differ");

    let mut contenders =
        [ours("by spelling", by_spelling.searcher()), ours("by sound", by_sound.searcher())];
    let medians = Vec::from_iter(
        race(&mut contenders, pairs, seconds)?.iter().map(|samples| median(&times(samples))),
    );
    println!("| connected pairs | median | × by spelling |\n|---|--:|--:|");
    for (contender, time) in contenders.iter().zip(&medians) {
        println!("| {} | {} | {} |", contender.name, duration(*time), figure(time / medians[0]));
    }
    println!();
    Ok(())
}
