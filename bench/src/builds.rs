//! A build's time, memory and size, beside the least that any build must do.

use std::path::Path;

use anyhow::{Result, ensure};
use word_ladder::Index;
use word_ladder::compiler::{CompileOptions, ListOptions, Overwrite, WordList, compile, save};

use crate::dictionary::Dictionary;
use crate::processes::Commands;
use crate::timing::{duration, figure, median, megabytes, timed};
use crate::words::sorted_words;

/// Reads, normalises and sorts the list, and builds its FST. Returns the number of words.
fn floor(path: &Path) -> Result<usize> {
    let (text, mut spare) = (std::fs::read_to_string(path)?, String::new());
    Ok(fst::Map::from_iter(sorted_words(&text, &mut spare).into_iter().zip(0..))?.len())
}

pub fn compile_list(path: &Path, with_tables: bool) -> Result<Index> {
    compile_list_with(path, |options| options.table_budget *= u64::from(with_tables))
}

pub fn compile_list_with(path: &Path, set: impl FnOnce(&mut CompileOptions)) -> Result<Index> {
    let (mut reading, mut options) = (ListOptions::default(), CompileOptions::default());
    reading.skip_capitalized = true;
    set(&mut options);
    let mut list = WordList::new(reading)?;
    list.read_path(path)?;
    Ok(compile(list, &options)?)
}

pub fn run(path: &Path, commands: &Commands) -> Result<()> {
    let list_len = path.metadata()?.len();
    let (mut floors, mut builds, mut saves) = (Vec::new(), [vec![], vec![]], [vec![], vec![]]);
    for _ in 0..if list_len < 2_000_000 { 21 } else { 3 } {
        let (words, time) = timed(|| floor(path));
        floors.push(time);
        let words = words?;
        for with_tables in [false, true] {
            let (index, time) = timed(|| compile_list(path, with_tables));
            let index = index?;
            ensure!(index.word_count() == words, "the floor and the index have different words");
            let (saved, saving) = timed(|| save(&index, commands.index(), Overwrite::OnlyIndex));
            saved?;
            builds[usize::from(with_tables)].push(time);
            saves[usize::from(with_tables)].push(time + saving);
        }
    }

    let floor = median(&floors);
    println!(
        "| build | in memory | × floor | saved and synced | × floor | peak memory | × list | size | × list |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    println!(
        "| read, sort, FST (the floor) | {} | | | | | | {} | |",
        duration(floor),
        megabytes(list_len)
    );
    let timing =
        |times: &[f64]| format!("{} | {}", duration(median(times)), figure(median(times) / floor));
    let amount =
        |bytes: u64| format!("{} | {}", megabytes(bytes), figure(bytes as f64 / list_len as f64));
    for (kind, (name, budget)) in [("no tables", "0"), ("default", "32")].into_iter().enumerate() {
        let memory = commands.peak_memory(&commands.build(path, budget))?;
        let size = commands.index().metadata()?.len();
        let times = format!("{} | {}", timing(&builds[kind]), timing(&saves[kind]));
        println!("| {name} | {times} | {} | {} |", amount(memory), amount(size));
    }
    println!();
    Ok(())
}

/// Builds, with no tables, from a tenth of the words up to all of them.
///
/// Whole runs of the sorted list are kept or dropped, so that words keep most of their neighbours.
pub fn scaling(dictionary: &Dictionary, commands: &Commands) -> Result<()> {
    let mut words = dictionary.words.clone();
    words.sort_unstable();
    let list = commands.scratch("part.txt");
    println!(
        "| words + edges | build | ns for each | peak memory | bytes for each |\n|--:|--:|--:|--:|--:|"
    );
    for tenths in [1, 3, 10] {
        let runs = words.chunks(words.len().div_ceil(200)).enumerate();
        let kept: Vec<&str> =
            runs.filter(|(n, _)| n % 10 < tenths).flat_map(|(_, run)| run).copied().collect();
        std::fs::write(&list, kept.join("\n"))?;
        let memory = commands.peak_memory(&commands.build(&list, "0"))?;
        let index = Index::open(commands.index())?;
        let items = (index.word_count() + index.edge_count()) as f64;
        let mut times = Vec::new();
        for _ in 0..3 {
            let (index, time) = timed(|| compile_list(&list, false));
            times.push(index.map(|_| time)?);
        }
        let time =
            format!("{} | {}", duration(median(&times)), figure(median(&times) * 1e9 / items));
        println!(
            "| {items} | {time} | {} | {} |",
            megabytes(memory),
            figure(memory as f64 / items)
        );
    }
    Ok(())
}

/// All strings of 14 letters over `ab`, whose shortest ladders fan out too widely for hub labels.
pub fn hypercube() -> Result<()> {
    let word = |bits: u32| {
        String::from_iter((0..14).map(|bit| if bits >> bit & 1 == 1 { 'b' } else { 'a' }))
    };
    let words = Vec::from_iter((0..1 << 14).map(word));
    println!("\n| 16,384 strings over `ab` | build | counting ladders |\n|---|--:|--:|");
    for (name, budget) in [("default", CompileOptions::default().table_budget), ("budget of 0", 0)]
    {
        let mut options = CompileOptions::default();
        options.table_budget = budget;
        let (index, building) = timed(|| compile(WordList::from_words(&words)?, &options));
        let (mut searcher, mut counting) = (index?.searcher(), Vec::new());
        for from in (0..words.len()).step_by(37) {
            let to = from * 7919 % words.len();
            let (count, time) =
                timed(|| searcher.ladders(&words[from], &words[to]).map(|all| all.count()));
            let orders = (1..=u64::from((from ^ to).count_ones())).product();
            ensure!(count?.to_u64() == Some(orders), "a count is wrong");
            counting.push(time);
        }
        println!("| {name} | {} | {} |", duration(building), duration(median(&counting)));
    }
    Ok(())
}
