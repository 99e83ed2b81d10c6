//! How far a long job has got.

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
    #[cfg(feature = "compiler")]
    pub(crate) fn begin(phase: &'static str) -> Progress {
        Progress { phase, done: 0, total: 0 }
    }
}
