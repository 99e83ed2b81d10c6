//! Runs a job on a file, and completes the report on it.

use super::advice::{self, Audience, explain};
use crate::compiler::read::{self, FrequencyColumns, Job, Reading, Seen, Sink, Source};
use crate::compiler::sieve::Sieve;
use crate::compiler::{ListOptions, Report};
use crate::{Alphabet, Error, Message, Result};

/// How to read a file that an option names. Start from the default and set the fields.
///
/// It may have any shape that a word list has, but takes few of a list's options.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FileOptions {
    /// The alphabet of the index that the words will meet.
    pub alphabet: Option<Alphabet>,
    /// Whether digits, punctuation and symbols count as letters.
    pub keep_symbols: bool,
    /// Where a file of frequencies has its words and counts. By default its header says.
    pub frequency_columns: Option<FrequencyColumns>,
}

/// A job that can say how else its file might be read.
pub(super) trait Advised: Job {
    /// Which options apply to the file, and what it should look like.
    fn audience(&self) -> Audience;

    /// Advice for use if many entries were skipped.
    fn other_reading(&self, _seen: &Seen, _name: &str) -> Option<Message> {
        None
    }
}

/// Columns in the file's name replace any that `reading` has.
pub(super) fn run(
    source: Source,
    reading: &Reading,
    job: &mut impl Advised,
    sieve: &mut Sieve,
    report: &mut Report,
) -> Result<()> {
    let (name, mut reading) = (source.name.clone(), reading.clone());
    if !source.columns.is_empty() {
        (reading.columns, reading.split) = (source.columns.clone(), false);
    }
    let sink = &mut Sink { name: &name, reading: &reading, sieve, report };
    let seen =
        read::rows(source, job, sink).map_err(|stop| explain(stop, &name, job.audience()))?;
    let tally = std::mem::take(sieve.tally());
    if let (Some(encoding), Some(examples)) = (reading.encoding, tally.non_ascii_examples()) {
        report.note(&name, format!("read as {}, it has words such as {examples}", encoding.name()));
    }
    let advice =
        job.other_reading(&seen, &name).or_else(|| advice::show_a_line(&seen, job.audience()));
    if seen.head.sample.is_empty() && seen.head.headings.line.is_some() {
        report.warn(
            &name,
            advice.iter().cloned().fold("it has a header and no rows".into(), Message::line),
        );
    }
    report.add(&name, tally, advice);
    Ok(())
}

/// [`run`] for a file that an option names. If it has entries, it must give a word.
pub(super) fn run_for_option(
    source: Source,
    reading: &Reading,
    options: &FileOptions,
    job: &mut impl Advised,
) -> Result<Report> {
    let mut sieve = Sieve::new(&ListOptions {
        alphabet: options.alphabet.clone(),
        keep_symbols: options.keep_symbols,
        ..ListOptions::default()
    });
    let (name, mut report) = (source.name.clone(), Report::default());
    run(source, reading, job, &mut sieve, &mut report)?;
    report.forget_capitals();
    if report.entries() > 0 && report.entries() == report.skipped() {
        let problem = Message::from("it gives no word").then(report.why_nothing_is_left());
        return Err(Error::bad_input(&name, None, problem));
    }
    Ok(report)
}
