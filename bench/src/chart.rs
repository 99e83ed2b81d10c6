//! Median query times as an SVG dot chart. They span six decades, so the scale is logarithmic.

use std::path::Path;

use crate::timing::duration;

const LEFT: f64 = 270.0;
const WIDTH: f64 = 420.0;
const ROW: usize = 28;

pub fn draw(list: &Path, mut medians: Vec<(&str, f64)>) -> String {
    medians.sort_by(|one, other| one.1.total_cmp(&other.1));
    let first = medians[0].1.log10().floor() as i32;
    let last = medians[medians.len() - 1].1.log10().floor() as i32 + 1;
    let x = |seconds: f64| {
        LEFT + WIDTH * (seconds.log10() - f64::from(first)) / f64::from(last - first)
    };
    let bottom = 50 + ROW * medians.len();
    let name = list.file_name().unwrap_or_default().to_string_lossy();
    let name = name.replace('&', "&amp;").replace('<', "&lt;");

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='{}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='16' y='26' font-size='15' font-weight='bold'>Median time for one ladder, {name} (log scale)</text>\n",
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
    for (row, (name, seconds)) in medians.into_iter().enumerate() {
        let (x, y, label) = (x(seconds), 62 + ROW * row, duration(seconds));
        let colour = if name.starts_with("word-ladder") { "#0b7a53" } else { "#555" };
        svg += &format!(
            "<g fill='{colour}'><text x='{}' y='{y}' dy='4' text-anchor='end'>{name}</text>\
             <path d='M{LEFT} {y}H{x:.0}' stroke='{colour}' stroke-opacity='.3'/>\
             <circle cx='{x:.0}' cy='{y}' r='6'/><text x='{x:.0}' y='{y}' dx='11' dy='4'>{label}</text></g>\n",
            LEFT - 12.0
        );
    }
    svg + "</svg>\n"
}
