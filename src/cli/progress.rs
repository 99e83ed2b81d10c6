//! A progress line on the terminal, for jobs that last long enough to want one.

use std::io::IsTerminal;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, Once};
use std::time::Duration;

use super::say;
use crate::{Demand, Job, Progress};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const TICK: Duration = Duration::from_millis(150);

/// Holds a job's latest progress report. Reports can come by the million, so a timer draws them.
pub struct Meter {
    /// The phase, how much of it is done, and how much there is.
    latest: Mutex<(&'static str, u64, u64)>,
    bar: ProgressBar,
    has_explained: Once,
}

impl Meter {
    fn report(&self, progress: Progress) {
        if progress.scarce == Some(Demand::Varied) {
            let note = "note: the varied puzzles are running out, so each takes longer to find\n  To take puzzles as they come, add --no-varied";
            self.has_explained.call_once(|| self.make_way(|| say(note)));
        }
        if let Ok(mut latest) = self.latest.try_lock() {
            *latest = (progress.phase, progress.done, progress.total);
        }
    }

    /// Hides the progress line while `print` writes to the terminal.
    pub fn make_way<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn draw(&self) {
        let Ok((phase, done, total)) = self.latest.lock().map(|latest| *latest) else { return };
        let template = match total {
            0 => "{spinner} {msg} ({elapsed})",
            _ => "{spinner} {msg} {bar:30} {percent}% ({elapsed})",
        };
        self.bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        if self.bar.is_hidden() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        self.bar.set_message(phase);
    }
}

/// Calls `run` with a job, and shows that job's latest report. Until the first, it shows `first_phase`.
pub fn with_progress<T>(first_phase: &'static str, run: impl FnOnce(&Meter, &mut Job) -> T) -> T {
    let meter = &Meter {
        latest: Mutex::new((first_phase, 0, 0)),
        bar: ProgressBar::hidden(),
        has_explained: Once::new(),
    };
    let report = |progress| meter.report(progress);
    let job = &mut Job::new().progress(&report);
    if !std::io::stderr().is_terminal() {
        return run(meter, job);
    }
    let (running, finished) = channel::<()>();
    std::thread::scope(|scope| {
        // If the system grants no thread, the job runs without a progress line.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                meter.draw();
            }
            meter.bar.finish_and_clear();
        });
        let _running = running;
        run(meter, job)
    })
}
