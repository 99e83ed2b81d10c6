//! Signs that a file's numbers can be read in two ways.

use crate::files::cells::decimal::{self, ONE};

/// The two decimal marks. A file is read with each, until its numbers rule one out.
const MARKS: [char; 2] = ['.', ','];

/// Finds which of [`MARKS`] a file has: `0.5` or `1,200,000` shows that it is the point, and `1,200` shows nothing.
#[derive(Default)]
pub(crate) struct DecimalMark {
    /// For each mark, a number that rules it out.
    ruled_out: [Option<String>; 2],
    /// The first number that the marks read differently, and its line.
    doubtful: Option<(String, Option<u64>)>,
    has_bare_thousands: bool,
}

impl DecimalMark {
    /// The number under each mark, or `None` if it is none. It is an error if it contradicts an earlier one.
    pub fn read(&mut self, text: &str, line: Option<u64>) -> Result<Option<[u128; 2]>, String> {
        self.has_bare_thousands |= text.len() > 3 && text.bytes().all(|byte| byte.is_ascii_digit());
        let (number, impossible) = match MARKS.map(|mark| decimal::parse_with_mark(text, mark)) {
            [None, None] => return Ok(None),
            [Some(one), Some(other)] => {
                if one != other {
                    self.doubtful.get_or_insert_with(|| (text.into(), line));
                }
                return Ok(Some([one, other]));
            }
            [Some(number), None] => (number, 1),
            [None, Some(number)] => (number, 0),
        };
        self.ruled_out[impossible].get_or_insert_with(|| text.into());
        match &self.ruled_out {
            [Some(comma), Some(point)] => Err(format!(
                "{comma} has a decimal comma, and {point} has a point\n  Use one decimal mark throughout"
            )),
            _ => Ok(Some([number; 2])),
        }
    }

    /// Whether the mark is the comma. If the file leaves that in doubt, a line and a message.
    pub fn is_comma(&self) -> Result<bool, (Option<u64>, String)> {
        match (&self.ruled_out, &self.doubtful) {
            // A file that marks its thousands has no number such as 1200.
            ([None, None], Some((text, line)))
                if !(self.has_bare_thousands && text.contains('.')) =>
            {
                let (decimal, whole) = (text.replace(',', "."), text.replace([',', '.'], ""));
                let problem = format!(
                    "{text} could be {decimal} or {whole}\n  \
                     If the mark separates thousands, remove every such mark. If it is a decimal mark, add a 0 to that number"
                );
                Err((*line, problem))
            }
            ([point, _], _) => Ok(point.is_some()),
        }
    }
}

/// Watches for numbers that could be ranks as well as counts.
#[derive(Default)]
pub(crate) struct RankWatch {
    seen: u128,
    first: u128,
    /// Whether some number is not one more than the number before it.
    is_out_of_step: bool,
    greatest: u128,
    sum: u128,
}

impl RankWatch {
    pub fn see(&mut self, number: u128) {
        if self.seen == 0 {
            self.first = number;
        }
        self.is_out_of_step |= number != self.first.saturating_add(self.seen * ONE);
        (self.seen, self.greatest, self.sum) =
            (self.seen + 1, self.greatest.max(number), self.sum.saturating_add(number));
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
