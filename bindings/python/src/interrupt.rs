//! Long jobs that Ctrl-C can stop.
//!
//! Python handles a signal only on its main thread, and only between bytecodes. So a job runs on
//! another thread while the caller's waits and looks for signals. After one, the caller is free at
//! once, and the job ends the next time that it reports its progress.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use engine::Job;
use pyo3::prelude::*;

use crate::errors::OrRaise;

const POLL: Duration = Duration::from_millis(50);

/// What a job calls now and then. If nobody is waiting for it any more, this unwinds its thread.
pub type Checkpoint<'a> = &'a (dyn Fn() + Sync);

/// Runs `work` without the GIL. The `Job` that it is given has a checkpoint at each report.
pub fn interruptible<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(Job, Checkpoint) -> engine::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (is_abandoned, (send, receive)) = (Arc::new(AtomicBool::new(false)), channel());
    let flag = is_abandoned.clone();
    let worker = std::thread::Builder::new().spawn(move || {
        let checkpoint = || {
            if flag.load(Relaxed) {
                // Unlike `panic!`, this prints nothing.
                resume_unwind(Box::new(()));
            }
        };
        let _ = send.send(work(Job::new().progress(&|_| checkpoint()), &checkpoint));
    })?;
    let receive = Mutex::new(receive);
    loop {
        match py.detach(|| {
            receive
                .lock()
                .map_or(Err(RecvTimeoutError::Disconnected), |receive| receive.recv_timeout(POLL))
        }) {
            Ok(result) => return result.or_raise(),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| is_abandoned.store(true, Relaxed))?
            }
            Err(RecvTimeoutError::Disconnected) => {
                resume_unwind(worker.join().err().unwrap_or(Box::new(())))
            }
        }
    }
}
