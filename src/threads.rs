//! The threads of a long job.

use rayon::ThreadPoolBuilder;

use crate::{Error, Result};

/// Runs `job` in a rayon thread pool. If the caller is already in a pool, that one is used.
///
/// Otherwise the job gets a pool of its own. Rayon's global pool would panic if the system refused
/// it a thread, and would hang for ever in a forked child, where its threads do not exist.
pub(crate) fn in_pool<T: Send>(job: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    in_pool_of(None, job)
}

/// [`in_pool`], with so many threads if that is given.
pub(crate) fn in_pool_of<T: Send>(
    threads: Option<usize>,
    job: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    if threads.is_none() && rayon::current_thread_index().is_some() {
        return job();
    }
    let on_this_thread = || ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .build()
        .or_else(|_| on_this_thread());
    pool.map_err(|error| Error::io("starting threads", std::io::Error::other(error)))?.install(job)
}
