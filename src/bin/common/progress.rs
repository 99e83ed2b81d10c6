//! A progress line on the terminal, for jobs that last long enough to want one.

use std::io::IsTerminal;
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use word_ladder::Progress;

const TICK: Duration = Duration::from_millis(150);

/// Runs `job`, showing its latest report. Until the first, it shows `first_phase`.
///
/// Reports can come by the million, so the job only leaves them where a timer finds them.
pub fn show<T>(first_phase: &'static str, job: impl FnOnce(&(dyn Fn(Progress) + Sync)) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return job(&|_| {});
    }
    let latest = &Mutex::new((first_phase, 0, 0));
    let (running, finished) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::no_length();
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let Ok((phase, done, total)) = latest.lock().map(|latest| *latest) else { break };
                let template = match total {
                    0 => "{spinner} {msg} ({elapsed})",
                    _ => "{spinner} {msg} {bar:30} {percent}% ({elapsed})",
                };
                bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
                bar.update(|state| {
                    state.set_len(total);
                    state.set_pos(done);
                });
                bar.set_message(phase);
            }
            bar.finish_and_clear();
        });
        let _running = running;
        job(&|progress| {
            if let Ok(mut latest) = latest.try_lock() {
                *latest = (progress.phase, progress.done, progress.total);
            }
        })
    })
}
