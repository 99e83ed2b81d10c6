//! Signs that a file's numbers can be read in two ways.

use crate::files::cells::decimal::ONE;

/// Whether the mark between these digits could separate thousands, as in `1,200`.
fn could_be_thousands(before: &str, after: &str) -> bool {
    before.len() <= 3 && after.len() == 3 && !before.trim_matches('0').is_empty()
}

/// Watches a file's numbers for signs that they can be read in two ways.
#[derive(Default)]
pub(crate) struct Doubts {
    seen: u128,
    first: u128,
    /// Whether some number is not one more than the number before it.
    is_out_of_step: bool,
    greatest: u128,
    sum: u128,
    /// For a point and then for a comma: the first number that has one, and its line.
    with_mark: [Option<(String, Option<u64>)>; 2],
    /// For each, whether some number shows that it cannot separate thousands.
    is_decimal: [bool; 2],
}

impl Doubts {
    pub fn see(&mut self, text: &str, number: u128, line: Option<u64>) {
        if self.seen == 0 {
            self.first = number;
        }
        self.is_out_of_step |= number != self.first.saturating_add(self.seen * ONE);
        (self.seen, self.greatest, self.sum) =
            (self.seen + 1, self.greatest.max(number), self.sum.saturating_add(number));
        // A file that marks its thousands has no number such as 1200.
        let has_bare_thousands = text.len() > 3 && text.bytes().all(|byte| byte.is_ascii_digit());
        self.is_decimal[0] |= has_bare_thousands;
        for (position, mark) in ['.', ','].into_iter().enumerate() {
            if let Some((before, after)) = text.split_once(mark) {
                self.is_decimal[position] |= !could_be_thousands(before, after);
                self.with_mark[position].get_or_insert_with(|| (text.into(), line));
            }
        }
    }

    /// A line and a message, if the file's points or commas can be read in two ways.
    pub fn about_marks(&self) -> Option<(Option<u64>, String)> {
        let ambiguous = |(text, line): &(String, Option<u64>)| {
            let (decimal, whole) = (text.replace(',', "."), text.replace([',', '.'], ""));
            let problem = format!(
                "{text} could be {decimal} or {whole}\n  \
                 If the mark separates thousands, remove every such mark. If it is a decimal mark, add a 0 to that number"
            );
            Some((*line, problem))
        };
        match (&self.with_mark, self.is_decimal) {
            ([Some((point, _)), Some((comma, line))], [_, true]) => {
                let problem = format!("{comma} has a decimal comma, and {point} has a point");
                Some((*line, problem + "\n  Use one decimal mark, and none between thousands"))
            }
            ([_, Some(comma)], [_, false]) => ambiguous(comma),
            ([Some(point), _], [false, _]) => ambiguous(point),
            _ => None,
        }
    }

    /// Whether the numbers run 1, 2, 3, or in a long file are those numbers in some order. Before
    /// the words, two such numbers are enough.
    pub fn could_be_ranks(&self, are_before_words: bool) -> bool {
        let is_a_run = !self.is_out_of_step && [0, ONE].contains(&self.first);
        let is_shuffled =
            self.greatest == self.seen * ONE && self.sum == self.seen * (self.seen + 1) / 2 * ONE;
        is_a_run && self.seen >= 3 - u128::from(are_before_words) || is_shuffled && self.seen >= 20
    }
}
