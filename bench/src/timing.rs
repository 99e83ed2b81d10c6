//! Clocks and summaries.

use std::time::Instant;

/// The result of `work`, and the seconds that it took.
#[inline]
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let value = std::hint::black_box(work());
    (value, start.elapsed().as_secs_f64())
}

/// What [`timed`] reports for no work at all.
pub fn clock_overhead() -> f64 {
    mean(&(0..100_000).map(|_| timed(|| ()).1).filter(|&time| time < 1e-6).collect::<Vec<_>>())
}

pub fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

pub fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() * percent / 100]
}

pub fn median(samples: &[f64]) -> f64 {
    percentile(samples, 50)
}

/// Three significant figures.
pub fn figure(value: f64) -> String {
    let decimals = 2 - value.max(0.01).log10().floor() as i32;
    let unit = 10f64.powi(-decimals);
    format!("{:.*}", decimals.max(0) as usize, (value / unit).round() * unit)
}

pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figure(seconds / size))
}

pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", figure(bytes as f64 / 1e6))
}
