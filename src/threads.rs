//! The threads of a long job.

#[cfg(feature = "compiler")]
use rayon::{ThreadPoolBuilder, prelude::*};

use crate::Result;

/// Runs `job` in a rayon thread pool. If the caller is already in a pool, that one is used.
///
/// Otherwise the job gets a pool of its own. Rayon's global pool would panic if the system refused
/// it a thread, and would hang for ever in a forked child, where its threads do not exist.
#[cfg(feature = "compiler")]
pub(crate) fn in_pool<T: Send>(job: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    in_pool_of(None, job)
}

/// [`in_pool`], with so many threads if that is given.
#[cfg(feature = "compiler")]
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
    pool.map_err(|error| crate::Error::io("starting threads", std::io::Error::other(error)))?
        .install(job)
}

/// Calls `work` on each task, with scratch space that a thread reuses. It uses so many threads, or
/// else all cores. Without the feature `compiler` there is only the caller's thread.
pub(crate) fn for_each_in_parallel<Task: Send, Scratch: Default>(
    threads: Option<usize>,
    tasks: Vec<Task>,
    work: impl Fn(&mut Scratch, Task) + Sync + Send,
) -> Result<()> {
    if cfg!(feature = "compiler") && threads != Some(1) && tasks.len() > 1 {
        #[cfg(feature = "compiler")]
        return in_pool_of(threads, || {
            tasks.into_par_iter().for_each_init(Scratch::default, work);
            Ok(())
        });
    }
    let mut scratch = Scratch::default();
    tasks.into_iter().for_each(|task| work(&mut scratch, task));
    Ok(())
}
