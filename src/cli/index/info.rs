//! `ladder-index info`.

use std::io::{self, Write};

use crate::{GuideKind, Info, printable};

use super::{IndexArg, size};
use crate::cli::{Outcome, Status, counted, print, shown, write_json};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Outcome {
    let info = arguments.index.open()?.info()?;
    let name = arguments.index.index.as_deref().map_or("english".into(), shown);
    print(|out| {
        if arguments.json { Ok(write_json(out, &info)?) } else { Ok(describe(out, &info, &name)?) }
    })?;
    Ok(Status::Answered)
}

fn describe(out: &mut impl Write, info: &Info, name: &str) -> io::Result<()> {
    if !info.name.is_empty() {
        writeln!(out, "name        {}", printable(&info.name))?;
    }
    writeln!(out, "format      {}", info.format_version)?;
    writeln!(out, "size        {}", size(info.bytes))?;
    writeln!(out, "moves       {}", info.moves)?;
    if let Some(name) = &info.alphabet {
        writeln!(out, "alphabet    {}", if name.is_empty() { "unnamed" } else { name })?;
    }
    if info.pronunciations > 0 {
        let stress = if info.keeps_stress { "with" } else { "without" };
        writeln!(
            out,
            "sounds      for {}, {stress} stress",
            counted(info.pronunciations, "spelling")
        )?;
    }
    writeln!(out, "words       {} ({} ranked)", info.words, info.ranked_words)?;
    if info.counted_words > 0 {
        let how = if info.counts_are_estimates { ", estimated from their order" } else { "" };
        writeln!(out, "counts      for {}{how}", counted(info.counted_words, "word"))?;
    }
    if info.ends + info.accept_only_words > 0 {
        writeln!(
            out,
            "marked      {} as ends, {} as accept-only",
            info.ends, info.accept_only_words
        )?;
    }
    if info.clues > 0 {
        writeln!(out, "clues       for {}", counted(info.clues, "word"))?;
    }
    if info.pairs > 0 {
        writeln!(out, "pairs       {}", info.pairs)?;
    }
    if !info.themes.is_empty() {
        writeln!(out, "themes      {}", printable(&info.themes.join(", ")))?;
    }
    writeln!(out, "edges       {}", info.edges)?;
    writeln!(out, "components  {} ({} of one word)", info.components, info.isolated_words)?;
    write!(out, "tables      {}", size(info.table_bytes))?;
    if info.components_without_table == 0 {
        writeln!(out, ", for every component")?;
        if info.label_bytes > 0 {
            writeln!(out, "hub labels  {}", size(info.label_bytes))?;
        }
    } else {
        let (without, budget) = (
            counted(info.components_without_table, "component"),
            info.all_tables_bytes.div_ceil(1 << 20),
        );
        writeln!(out, "; no table for {without}; --table-budget {budget} would give them all one")?;
        writeln!(out, "hub labels  {}\nlargest components", size(info.label_bytes))?;
        for component in &info.largest_components {
            let guide = match component.guide {
                GuideKind::Table => "a table",
                GuideKind::Labels => "hub labels",
                _ => "searched",
            };
            let first = printable(&component.first_word);
            writeln!(
                out,
                "            {} words, starting with \"{first}\": {guide}",
                component.words
            )?;
        }
    }
    if let Some(first) = info.notice.lines().find(|line| !line.trim().is_empty()) {
        writeln!(out, "notice      {}", printable(&first.replace('\t', "  ")))?;
        if info.notice.trim() != first.trim() {
            writeln!(out, "            For the rest: ladder-index export {name} --format notice")?;
        }
    }
    Ok(())
}
