//! How a long job runs: its threads, its reports of progress, and the limit on its work.
//!
//! The limit means that no request can keep a server or a game waiting. Work is counted and never
//! timed, so a request has the same outcome on every machine. A unit is about a nanosecond on a
//! desktop computer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Demand, Limit, Result};

const WORK_FOR_A_REQUEST: u64 = 600_000_000;

/// How to run a job that may take long. By default it uses every core, and reports to nobody.
///
/// ```
/// # #[cfg(feature = "english")] {
/// use word_ladder::{Index, Job, Progress};
///
/// let show = |progress: Progress| eprintln!("{}: {}", progress.phase, progress.done);
/// let network = Index::english().network(&["cold"], &mut Job::new().threads(2).progress(&show))?;
/// assert!(network[0].is_some());
/// # }
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub(crate) threads: Option<usize>,
    pub(crate) report: &'a (dyn Fn(Progress) + Sync),
    work_left: u64,
    has_limit: bool,
}

/// A report from a long job, for a progress bar.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in words meant for people.
    pub phase: &'static str,
    /// How much of the phase is done.
    pub done: u64,
    /// How much there is, in the same unit, or 0 if that is unknown.
    pub total: u64,
    /// In a draw of puzzles, a demand that few of them meet, and that is therefore making it slow.
    pub scarce: Option<Demand>,
}

impl<'a> Job<'a> {
    /// A job on every core, with no reports.
    pub fn new() -> Self {
        Job { threads: None, report: &|_| {}, work_left: u64::MAX, has_limit: false }
    }

    /// Uses so many threads, or with `None` one for each core.
    #[must_use]
    pub fn threads(self, threads: impl Into<Option<usize>>) -> Self {
        Job { threads: threads.into(), ..self }
    }

    /// Calls `report` now and then, from any thread.
    #[must_use]
    pub fn progress(self, report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Job { report, ..self }
    }

    /// A job that has one thread, and the work that one request may do.
    #[cfg(feature = "requests")]
    pub(crate) fn for_a_request() -> Self {
        Job { threads: Some(1), work_left: WORK_FOR_A_REQUEST, has_limit: true, ..Job::new() }
    }

    /// One of some `trials` that explain this job's result. They share one request's work if this
    /// job has a limit. If not, each has that much and `more`.
    pub(crate) fn trial(&self, trials: usize, more: usize) -> Self {
        let work_left = if self.has_limit {
            WORK_FOR_A_REQUEST / trials.max(1) as u64
        } else {
            WORK_FOR_A_REQUEST.saturating_add(more as u64)
        };
        Job { work_left, has_limit: true, ..*self }
    }

    pub(crate) fn has_limit(&self) -> bool {
        self.has_limit
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work as u64);
    }

    /// Whether the work should stop. Whoever started it then calls [`Job::check`].
    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// Fails if the work stopped early, in which case its result is incomplete.
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_spent() { Err(Limit::RequestWork.into()) } else { Ok(()) }
    }

    /// Reports the start of a phase whose size is unknown.
    pub(crate) fn begin(&self, phase: &'static str) {
        self.advance(phase, 0, 0);
    }

    /// Reports how much of a phase is done.
    pub(crate) fn advance(&self, phase: &'static str, done: usize, total: usize) {
        (self.report)(Progress { phase, done: done as u64, total: total as u64, scarce: None });
    }

    /// A counter for a phase that has so much to do.
    pub(crate) fn counter(&self, phase: &'static str, total: u64) -> Counter<'a> {
        Counter { phase, done: 0.into(), total, report: self.report }
    }
}

impl Default for Job<'_> {
    fn default() -> Self {
        Job::new()
    }
}

impl std::fmt::Debug for Job<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Job").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Adds up what several threads do in one phase, and reports it.
pub(crate) struct Counter<'a> {
    phase: &'static str,
    done: AtomicU64,
    total: u64,
    report: &'a (dyn Fn(Progress) + Sync),
}

impl Counter<'_> {
    pub fn add(&self, more: u64) {
        let done = self.done.fetch_add(more, Relaxed) + more;
        (self.report)(Progress { phase: self.phase, done, total: self.total, scarce: None });
    }
}
