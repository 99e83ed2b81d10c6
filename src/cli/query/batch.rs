//! `--batch`, `--requests` and `--check -`: many lines, on several threads, answered in order.
//!
//! Each thread takes whatever lines have arrived, answers them into its own buffer, and writes
//! that when the chunks before it are out. No thread waits to fill a chunk, so a lone line is
//! answered at once, and none holds more than one, so memory is constant.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};

use crate::pairs::{Malformed, PairChunk};
use crate::words::typed;
use crate::{Error, Filter, Index, Job, Searcher};

use super::notes::Findings;
use super::text::{Style, write_answer, write_reply};
use crate::cli::{BatchInput, Failure, Outcome, Status, say, shown, write_json};
use crate::questions::{Failed, PairQuestion, Question};

const UNPOISONED: &str = "no thread panics while it holds a lock";

/// What each line of the input is.
#[derive(Clone, Copy)]
pub enum LineKind<'a> {
    Pairs(PairQuestion, Style<'a>),
    /// Each takes the place of the ladder in this question.
    Ladders(&'a Question, Style<'a>),
    Requests,
}

struct Batch<'a> {
    path: &'a Path,
    lines: LineKind<'a>,
    /// The input until it ends, and the number of its next chunk.
    input: Mutex<(Option<BatchInput>, u64)>,
    /// The number of the chunk whose turn it is to be written.
    turn: Mutex<u64>,
    turn_passed: Condvar,
    any_malformed: AtomicBool,
    /// Whether any ladder has passed its check, and whether any has not.
    any_passed: AtomicBool,
    any_failed: AtomicBool,
}

pub fn run(
    index: &Index,
    filter: &Filter,
    path: &Path,
    lines: LineKind,
    threads: Option<usize>,
) -> Outcome {
    let input = match lines {
        LineKind::Pairs(..) => BatchInput::pairs(path)?,
        _ => BatchInput::lines(path)?,
    };
    let batch = Batch {
        path,
        lines,
        input: Mutex::new((Some(input), 0)),
        turn: Mutex::new(0),
        turn_passed: Condvar::new(),
        any_malformed: AtomicBool::new(false),
        any_passed: AtomicBool::new(false),
        any_failed: AtomicBool::new(false),
    };
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let work = || {
        // Another thread may be waiting for input that never comes, so a failure cannot be left
        // until they have all finished.
        if let Err(failure) = batch.work(index, filter) {
            std::process::exit(failure.report().into());
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads.unwrap_or_else(cores) {
            // If the system grants fewer threads, those that there are do all the work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    Ok(
        match [batch.any_malformed, batch.any_failed, batch.any_passed].map(AtomicBool::into_inner)
        {
            [true, ..] => Status::Failed,
            [_, true, _] => Status::Negative,
            // A program that printed nothing has not passed.
            [.., false] if matches!(lines, LineKind::Ladders(..)) => {
                say("standard input has no ladder to check");
                Status::Negative
            }
            _ => Status::Answered,
        },
    )
}

impl Batch<'_> {
    fn work(&self, index: &Index, filter: &Filter) -> Outcome<()> {
        let mut searcher = index.searcher_with(filter)?;
        let mut chunk = PairChunk::default();
        let mut out = Output { batch: self, chunk: 0, buffer: Vec::new(), complaints: Vec::new() };
        while let Some((number, read)) = self.next_chunk(&mut chunk) {
            out.chunk = number;
            let answered = read.and_then(|()| match self.lines {
                LineKind::Pairs(asked, style) => {
                    answer_pairs(&chunk, asked, style, &mut searcher, &mut out)
                }
                LineKind::Ladders(question, style) => {
                    judge_ladders(&chunk, question, style, &mut searcher, &mut out)
                }
                LineKind::Requests => answer_requests(&chunk, &mut searcher, &mut out),
            });
            // The answers that came before a failure are still right, so they are written first.
            out.flush()?;
            answered?;
            *self.turn.lock().expect(UNPOISONED) += 1;
            self.turn_passed.notify_all();
        }
        Ok(())
    }

    fn next_chunk(&self, chunk: &mut PairChunk) -> Option<(u64, Outcome<()>)> {
        let (reader, next) = &mut *self.input.lock().expect(UNPOISONED);
        let read = reader.as_mut()?.read(chunk);
        if !matches!(read, Ok(true)) {
            *reader = None;
        }
        *next += 1;
        match read {
            Ok(more) => more.then_some((*next - 1, Ok(()))),
            Err(error) => Some((*next - 1, Err(Failure::about(self.path, error)))),
        }
    }
}

fn answer_pairs(
    chunk: &PairChunk,
    asked: PairQuestion,
    style: Style,
    searcher: &mut Searcher,
    out: &mut Output,
) -> Outcome<()> {
    let index = searcher.index().clone();
    let (file, mut pairs) = (index.file(), chunk.pairs().peekable());
    while let Some(pair) = pairs.next() {
        // The next pair's words are fetched from memory while this pair is answered.
        if let Some(Ok((from, to))) = pairs.peek() {
            file.prefetch_word(from);
            file.prefetch_word(to);
        }
        let (from, to) = match pair {
            Ok(pair) => pair,
            Err(malformed) => {
                out.refuse(&malformed, style.json)?;
                continue;
            }
        };
        // Plain text needs only the ladder, so the usual batch skips the rest of the reply.
        let answer = match asked {
            PairQuestion::Shortest if !style.json => searcher.ladder(&from, &to)?,
            PairQuestion::Natural { .. } if !style.json => searcher.natural_ladder(&from, &to)?,
            PairQuestion::Composed { rungs } if !style.json => {
                searcher.compose(&from, &to, rungs)?
            }
            _ => {
                write_reply(&searcher.answer_pair(&from, &to, asked)?, style, out)?;
                continue;
            }
        };
        write_answer(&answer, style, out)?;
        if !answer.is_found() && !style.length_only {
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

fn judge_ladders(
    chunk: &PairChunk,
    question: &Question,
    style: Style,
    searcher: &mut Searcher,
    out: &mut Output,
) -> Outcome<()> {
    for line in chunk.lines() {
        let (number, text) = match line {
            Ok(line) => line,
            Err(malformed) => {
                out.refuse(&malformed, style.json)?;
                continue;
            }
        };
        let ladder = typed::ladder(text);
        let question = match question {
            Question::Turn { from, to, .. } => {
                Question::Turn { from: from.clone(), to: to.clone(), ladder }
            }
            Question::Check { ends, .. } => Question::Check { ladder, ends: ends.clone() },
            _ => unreachable!("--check asks one of those"),
        };

        let reply = searcher.answer(&question, &mut Job::new())?;
        write_reply(&reply, style, out)?;
        let faults = Findings::of(&reply).faults(&question);
        let outcome = if faults.is_empty() { &out.batch.any_passed } else { &out.batch.any_failed };
        outcome.store(true, Relaxed);
        out.complaints.extend(faults.iter().map(|fault| format!("line {number}: {fault}")));
    }
    Ok(())
}

fn answer_requests(chunk: &PairChunk, searcher: &mut Searcher, out: &mut Output) -> Outcome<()> {
    for request in chunk.lines() {
        match request.map(|(line, text)| (line, text, searcher.request(text))) {
            Ok((.., Ok(answer))) => writeln!(out, "{answer}")?,
            Ok((.., Err(error @ Error::Damaged { .. }))) => return Err(error.into()),
            Ok((line, text, Err(error))) => {
                out.complain(&Malformed::new(line, &error));
                write_json(out, &Failed::new(text, line, &error))?;
            }
            Err(malformed) => out.refuse(&malformed, true)?,
        }
    }
    Ok(())
}

/// One thread's output, held until its chunk's turn.
struct Output<'a> {
    batch: &'a Batch<'a>,
    chunk: u64,
    buffer: Vec<u8>,
    complaints: Vec<String>,
}

impl Output<'_> {
    /// Names a bad line on standard error.
    fn complain(&mut self, malformed: &Malformed) {
        self.batch.any_malformed.store(true, Relaxed);
        self.complaints.push(format!("error: {}, {malformed}", shown(self.batch.path)));
    }

    /// Names a bad line, and keeps its place among the answers.
    fn refuse(&mut self, malformed: &Malformed, json: bool) -> Outcome<()> {
        self.complain(malformed);
        if json { Ok(write_json(self, malformed)?) } else { Ok(self.write_all(b"\n")?) }
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // One answer of `--all` can be of any size.
        const MAX_HELD: usize = 4 << 20;
        if self.buffer.len() > MAX_HELD {
            self.flush()?;
        }
        self.buffer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let turn = self.batch.turn.lock().expect(UNPOISONED);
        drop(
            self.batch.turn_passed.wait_while(turn, |turn| *turn != self.chunk).expect(UNPOISONED),
        );
        self.complaints.drain(..).for_each(say);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.buffer)?;
        self.buffer.clear();
        stdout.flush()
    }
}
