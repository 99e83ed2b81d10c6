//! Progress reports from long jobs.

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
}

impl Progress {
    /// The start of a phase whose size is unknown.
    #[cfg(any(feature = "compiler", feature = "setting"))]
    pub(crate) fn begin(phase: &'static str) -> Progress {
        Progress { phase, done: 0, total: 0 }
    }
}

/// Adds up the work that several threads do in one phase, and reports it.
pub(crate) struct Counter<'a> {
    phase: &'static str,
    done: std::sync::atomic::AtomicU64,
    total: u64,
    report: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Counter<'a> {
    pub fn new(phase: &'static str, total: u64, report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Counter { phase, done: 0.into(), total, report }
    }

    pub fn add(&self, work: u64) {
        let done = self.done.fetch_add(work, std::sync::atomic::Ordering::Relaxed) + work;
        (self.report)(Progress { phase: self.phase, done, total: self.total });
    }
}
