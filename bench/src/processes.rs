//! The commands as whole processes: one query, and a batch.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};

use crate::dictionary::Pair;
use crate::timing::{duration, figure, median, megabytes, percentile, timed};

/// The built commands, and a folder for them to work in.
pub struct Commands {
    folder: PathBuf,
    scratch: tempfile::TempDir,
}

impl Commands {
    pub fn new(folder: &Path) -> Result<Commands> {
        Ok(Commands { folder: folder.into(), scratch: tempfile::tempdir()? })
    }

    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn index(&self) -> PathBuf {
        self.scratch("idx.bin")
    }

    pub fn build(&self, list: &Path, budget: &str) -> Command {
        let mut command = Command::new(self.folder.join("ladder-index"));
        command.args(["build", "--skip-capitalized", "--table-budget", budget, "-o"]);
        command.arg(self.index()).arg(list);
        command
    }

    /// `ladder-index chains`, with those arguments.
    pub fn chains(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.folder.join("ladder-index"));
        command.arg("chains").args(arguments).arg("--worksheet=-");
        command
    }

    fn query(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.folder.join("ladder-query"));
        if arguments != ["--version"] {
            command.arg(self.index());
        }
        command.args(arguments);
        command
    }

    /// A child's peak counts its parent's memory too, so a fresh, small process starts it.
    pub fn peak_memory(&self, command: &Command) -> Result<u64> {
        let mut helper = Command::new(std::env::current_exe()?);
        helper.arg("--peak-memory-of").arg(command.get_program()).args(command.get_args());
        Ok(output(&mut helper)?.0.trim().parse()?)
    }
}

pub fn print_peak_memory(command: &[OsString]) -> Result<()> {
    output(Command::new(&command[0]).args(&command[1..]))?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(())
}

/// What a command that must succeed printed, and the seconds that it took.
fn output(command: &mut Command) -> Result<(String, f64)> {
    let (output, time) = timed(|| command.stdin(Stdio::null()).output());
    let output = output.with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((String::from_utf8(output.stdout)?, time))
}

/// `baseline` is another release's commands, whose batch is timed beside ours.
pub fn run(
    path: &Path,
    pairs: &[Pair],
    commands: &Commands,
    baseline: Option<&Commands>,
) -> Result<()> {
    output(&mut commands.build(path, "32"))?;
    let (mut floors, mut queries, mut memory) = (Vec::new(), Vec::new(), 0);
    for pair in pairs.iter().take(500) {
        floors.push(output(&mut commands.query(&["--version"]))?.1);
        let (ladder, time) = output(&mut commands.query(&[&pair.from, &pair.to]))?;
        ensure!(ladder.trim_end() == pair.ladder, "the command is wrong from {}", pair.from);
        queries.push(time);
    }
    for pair in pairs.iter().take(20) {
        memory = commands.peak_memory(&commands.query(&[&pair.from, &pair.to]))?.max(memory);
    }
    let summary = |times: &[f64]| {
        format!("{} | {}", duration(median(times)), duration(percentile(times, 99)))
    };
    println!(
        "| whole process | median | 99th percentile | × floor | peak memory |\n|---|--:|--:|--:|--:|"
    );
    println!("| `--version` (the floor) | {} | | |", summary(&floors));
    let ratio = figure(median(&queries) / median(&floors));
    println!("| one query | {} | {ratio} | {} |\n", summary(&queries), megabytes(memory));

    list_as_index(path, &pairs[0], commands)?;

    // Without tables for the large components, a million pairs would take minutes.
    if word_ladder::Index::open(commands.index())?.info()?.components_without_table == 0 {
        let mut runs = vec![("one thread", commands, "1"), ("two threads", commands, "2")];
        if let Some(baseline) = baseline {
            output(&mut baseline.build(path, "32"))?;
            runs.push(("the baseline, one thread", baseline, "1"));
        }
        batch(pairs, &runs)?;
    }
    Ok(())
}

/// A query that compiles its list, beside a build of that list without tables.
fn list_as_index(list: &Path, pair: &Pair, commands: &Commands) -> Result<()> {
    let (mut builds, mut queries, index) = (Vec::new(), Vec::new(), commands.scratch("plain.bin"));
    let (mut build, query) =
        (Command::new(commands.folder.join("ladder-index")), commands.folder.join("ladder-query"));
    build.args(["build", "--table-budget", "0", "-o"]).arg(&index).arg(list);
    for _ in 0..9 {
        builds.push(output(&mut build)?.1);
        let ask =
            |words: &Path| output(Command::new(&query).arg(words).args([&pair.from, &pair.to]));
        let (ladder, time) = ask(list)?;
        ensure!(ladder == ask(&index)?.0, "a list gives another ladder than its index");
        queries.push(time);
    }
    let (build, query) = (median(&builds), median(&queries));
    println!("| from a list | median | × build |\n|---|--:|--:|");
    println!("| a build without tables | {} | |", duration(build));
    println!(
        "| one query on the list itself | {} | {} |\n",
        duration(query),
        figure(query / build)
    );
    Ok(())
}

/// A million pairs, file to file. They are the checked pairs over and over.
///
/// Each of `runs` is a name, the commands to run and their number of threads.
fn batch(pairs: &[Pair], runs: &[(&str, &Commands, &str)]) -> Result<()> {
    const PAIRS: usize = 1_000_000;
    let folder = tempfile::tempdir()?;
    let lines =
        |line: fn(&Pair) -> String| pairs.iter().cycle().take(PAIRS).map(line).collect::<String>();
    let (input, answers) = (folder.path().join("pairs.txt"), folder.path().join("ladders.txt"));
    std::fs::write(&input, lines(|pair| format!("{} {}\n", pair.from, pair.to)))?;
    let expected = lines(|pair| format!("{}\n", pair.ladder));

    let mut times = vec![Vec::new(); runs.len()];
    for _ in 0..15 {
        for ((_, commands, threads), times) in runs.iter().zip(&mut times) {
            let mut command = commands.query(&["--threads", threads, "--batch"]);
            times.push(output(command.arg(&input).stdout(File::create_new(&answers)?))?.1);
            ensure!(std::fs::read_to_string(&answers)? == expected, "the batch is wrong");
            std::fs::remove_file(&answers)?;
        }
    }
    println!(
        "| batch of a million pairs | time | pairs a second | × one thread |\n|---|--:|--:|--:|"
    );
    for ((name, ..), time) in runs.iter().zip(times.iter().map(|times| median(times))) {
        let (rate, gain) = (figure(PAIRS as f64 / time), figure(median(&times[0]) / time));
        println!("| {name} | {} | {rate} | {gain} |", duration(time));
    }
    println!();
    Ok(())
}
