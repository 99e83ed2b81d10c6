//! Mean query times on each list as an SVG dot chart. They span decades, so the scale is logarithmic.

use crate::timing::duration;

const LEFT: f64 = 220.0;
const WIDTH: f64 = 490.0;
const ROW: usize = 30;
const OURS: &str = "#0b7a53";
const THEIRS: &str = "#555";

/// Each list comes with our seconds and the textbook's.
pub fn draw(lists: &[(String, [f64; 2])]) -> String {
    let powers =
        || lists.iter().flat_map(|(_, means)| means).map(|seconds| seconds.log10().floor() as i32);
    let (first, last) = (powers().min().unwrap_or(0), powers().max().unwrap_or(0) + 1);
    let x = |seconds: f64| {
        LEFT + WIDTH * (seconds.log10() - f64::from(first)) / f64::from(last - first)
    };
    let bottom = 50 + ROW * lists.len();

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='{}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='16' y='26' font-size='15' font-weight='bold'>Mean time for one ladder: \
         <tspan fill='{OURS}'>word-ladder</tspan> and <tspan fill='{THEIRS}'>bidirectional BFS</tspan> (log scale)</text>\n",
        bottom + 32
    );
    for seconds in (first..=last).map(|power| 10f64.powi(power)) {
        let (x, label) =
            (x(seconds), duration(seconds * 1.0001).replace(".00", "").replace(".0", ""));
        svg += &format!(
            "<path d='M{x:.0} 44V{bottom}' stroke='#ddd'/>\
             <text x='{x:.0}' y='{}' text-anchor='middle' fill='#666'>{label}</text>\n",
            bottom + 18
        );
    }
    for (row, (name, means)) in lists.iter().enumerate() {
        let (name, y) = (name.replace('&', "&amp;").replace('<', "&lt;"), 62 + ROW * row);
        let ([ours, theirs], [our_time, their_time]) = (means.map(x), means.map(duration));
        svg += &format!(
            "<text x='{}' y='{y}' dy='4' text-anchor='end'>{name}</text><path d='M{ours:.0} {y}H{theirs:.0}' stroke='#bbb'/>\
             <g fill='{THEIRS}'><circle cx='{theirs:.0}' cy='{y}' r='6'/><text x='{theirs:.0}' y='{y}' dx='11' dy='4'>{their_time}</text></g>\
             <g fill='{OURS}'><circle cx='{ours:.0}' cy='{y}' r='6'/><text x='{ours:.0}' y='{y}' dx='-11' dy='4' text-anchor='end'>{our_time}</text></g>\n",
            LEFT - 12.0
        );
    }
    svg + "</svg>\n"
}
