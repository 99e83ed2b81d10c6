//! Parses the counts in a file of frequencies.

/// Counts are fixed-point numbers with this many decimal places. Their sums are then exact, and do
/// not depend on the order of the lines.
const DECIMALS: u32 = 18;

/// 1, in those units.
pub(crate) const ONE: u128 = 10u128.pow(DECIMALS);

/// 10²⁰, which every count and every sum must be below.
pub(crate) const LIMIT: u128 = 10u128.pow(20) * ONE;

/// Reads `12`, `0.5` or `1.2E+03`. A count that is too great comes back as [`LIMIT`] or more.
pub(crate) fn parse(text: &str) -> Option<u128> {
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

/// [`parse`], with that decimal mark. The other of a point and a comma may separate thousands, as
/// may spaces or apostrophes.
pub(crate) fn parse_with_mark(text: &str, mark: char) -> Option<u128> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return parse(text);
    }
    let (whole, fraction) =
        text.split_once(mark).map_or((text, None), |(whole, rest)| (whole, Some(rest)));
    let groups = Vec::from_iter(whole.split(|c: char| c.is_whitespace() || ".,'’".contains(c)));
    let has_thousands = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..]
            .iter()
            .all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()));
    let plain = groups.concat() + &fraction.map(|digits| format!(".{digits}")).unwrap_or_default();
    parse(&plain).filter(|_| groups.len() == 1 || has_thousands)
}

/// A number from JSON or a workbook, written so that its point cannot be taken to separate thousands.
pub(crate) fn without_doubt(number: &str) -> String {
    let is_doubtful = number.contains('.') && parse_with_mark(number, ',').is_some();
    format!("{number}{}", if is_doubtful { "0" } else { "" })
}

/// A number with a point or a comma as its decimal mark.
pub(crate) fn parse_float(text: &str) -> Option<f64> {
    text.replacen(',', ".", 1).parse().ok().filter(|number: &f64| number.is_finite())
}

/// The count per billion for a Zipf value.
pub(crate) fn from_zipf(text: &str) -> Option<u128> {
    let zipf = parse_float(text).filter(|&zipf| zipf <= 9.0)?;
    parse(&format!("{:.7e}", libm::exp10(zipf)))
}

/// A number that is smaller for a greater logarithm, which may be negative.
pub(crate) fn order_of_logarithm(text: &str) -> Option<u128> {
    const GREATEST: f64 = 1000.0;
    let logarithm = parse_float(text).filter(|logarithm| logarithm.abs() < GREATEST)?;
    Some(((GREATEST - logarithm) * 1e12) as u128)
}

/// The count that a float stands for, as [`parse`] gives it. A negative float has none.
pub(crate) fn from_float(number: f64) -> Option<u128> {
    parse(&format!("{number:e}"))
}

/// The nearest float to a count in these units.
pub(crate) fn to_float(count: impl std::fmt::Display) -> f64 {
    format!("{count}e-{DECIMALS}").parse().unwrap_or(f64::MAX)
}

/// A guess at how often in a billion words the word at `place` of an order occurs, by Zipf's law.
///
/// The constants put the thousandth word near Zipf 4.9 and the 75,000th at 3, about as in English.
pub(crate) fn estimate(place: f64) -> f64 {
    (7.5e7 / (place + 2.0) * 1e3).round() / 1e3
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
