//! Parses the counts in a file of frequencies.

/// Counts are fixed-point numbers with this many decimal places. Their sums are then exact, and do
/// not depend on the order of the lines.
const DECIMALS: u32 = 18;

/// 1, in those units.
pub(super) const ONE: u128 = 10u128.pow(DECIMALS);

/// 10²⁰, which every count and every sum must be below.
pub(super) const LIMIT: u128 = 10u128.pow(20) * ONE;

/// Reads `12`, `0.5` or `1.2E+03`. A count that is too great comes back as [`LIMIT`] or more.
pub(super) fn parse(text: &str) -> Option<u128> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = whole.bytes().chain(fraction.bytes());
    if mantissa.trim_matches('.').is_empty() || !digits.clone().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // The number of digits before the decimal point, once the point has been shifted by the
    // exponent and by `DECIMALS`.
    let kept = whole.len() as i64 + i64::from(exponent.parse::<i16>().ok()?) + i64::from(DECIMALS);
    let padded = digits.chain(std::iter::repeat(b'0')).take(kept.max(0) as usize);
    let mut values = padded.map(|digit| u128::from(digit - b'0'));
    Some(
        values
            .try_fold(0u128, |count, digit| count.checked_mul(10)?.checked_add(digit))
            .unwrap_or(LIMIT),
    )
}

/// [`parse`], with a point or a comma as the decimal mark.
pub(super) fn parse_either_mark(text: &str) -> Option<u128> {
    parse(text).or_else(|| parse(&text.replacen(',', ".", 1)))
}

/// The count per billion for a Zipf value.
pub(super) fn from_zipf(text: &str) -> Option<u128> {
    let zipf: f64 = text.replacen(',', ".", 1).parse().ok()?;
    parse(&format!("{:.7e}", libm::exp10(zipf))).filter(|_| zipf <= 9.0)
}

/// Whether the mark between these digits could separate thousands, as in `1,200`.
fn could_be_thousands(before: &str, after: &str) -> bool {
    before.len() <= 3 && after.len() == 3 && !before.trim_matches('0').is_empty()
}

/// The nearest float to a count in these units.
pub(super) fn to_float(count: impl std::fmt::Display) -> f64 {
    format!("{count}e-{DECIMALS}").parse().unwrap_or(f64::MAX)
}

/// A guess at how often in a billion words the word at `place` of an order occurs, by Zipf's law.
///
/// The constants put the thousandth word near Zipf 4.9 and the 75,000th at 3, about as in English.
pub(super) fn estimate(place: f64) -> f64 {
    (7.5e7 / (place + 2.0) * 1e3).round() / 1e3
}

/// Watches a file's counts for signs that they are not what they were read as.
#[derive(Default)]
pub(super) struct Doubts {
    seen: u128,
    /// Whether some count is not its own position in the file.
    is_out_of_step: bool,
    with_point: Option<String>,
    any_whole: bool,
    cannot_be_thousands: bool,
    /// The first number that has a comma, and its line.
    with_comma: Option<(String, Option<u64>)>,
    is_comma_decimal: bool,
}

impl Doubts {
    pub fn see(&mut self, text: &str, count: u128) {
        self.seen += 1;
        self.is_out_of_step |= count != self.seen * ONE;
        let (whole, fraction) = text.split_once('.').map_or((text, None), |(w, f)| (w, Some(f)));
        self.cannot_be_thousands |= whole.len() > 3;
        match fraction {
            None => self.any_whole = true,
            Some(fraction) => {
                self.cannot_be_thousands |= !could_be_thousands(whole, fraction);
                self.with_point.get_or_insert_with(|| text.into());
            }
        }
    }

    pub fn see_marks(&mut self, text: &str, line: Option<u64>) {
        if let Some((before, after)) = text.split_once(',') {
            self.is_comma_decimal |= !could_be_thousands(before, after);
            self.with_comma.get_or_insert_with(|| (text.into(), line));
        }
    }

    /// A line and a message, if the file's commas can be read in two ways.
    pub fn refusal(&self) -> Option<(Option<u64>, String)> {
        let (text, line) = self.with_comma.as_ref()?;
        let (decimal, whole) = (text.replace(',', "."), text.replace(',', ""));
        let problem = match &self.with_point {
            _ if !self.is_comma_decimal => format!(
                "{text} could be {decimal} or {whole}\n  Write decimals with a point, or remove the commas between thousands"
            ),
            Some(other) => format!(
                "{text} has a decimal comma, and {other} has a point\n  Use one decimal mark, and none between thousands"
            ),
            None => return None,
        };
        Some((*line, problem))
    }

    pub fn warning(&self) -> Option<String> {
        if self.seen >= 3 && !self.is_out_of_step {
            return Some(
                "its counts run 1, 2, 3 and so on, so the last word is the commonest\n  \
                         If they are ranks, put the heading \"rank\" over them"
                    .into(),
            );
        }
        // Much of Europe writes 1200 as `1.200`, and such counts would stand among ones like `85`.
        let example =
            self.with_point.as_ref().filter(|_| self.any_whole && !self.cannot_be_thousands)?;
        Some(format!(
            "read {example} as a decimal number\n  If its points mark thousands, remove them"
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact_in_any_notation() {
        for text in ["1200", "1200.", "1.2E+03", "12e2", "0001200.000", ".12e4", "120000e-2"] {
            assert_eq!(parse(text), Some(1200 * ONE), "{text}");
        }
        assert_eq!(["1e-18", "1e-19", "1e999", "0e999"].map(parse), [1, 0, LIMIT, 0].map(Some));
        assert_eq!(["", ".", "e5", "1e", "-1", "1,5", "1.2.3", "1e99999"].map(parse), [None; 8]);
    }
}
