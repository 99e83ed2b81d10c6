//! What a word costs in a natural ladder: 1 + 1.5·max(0, 4 − Zipf)².
//!
//! So any word met ten times in a million costs 1, one met once in a million costs 2.5, and one
//! ten times rarer costs 7: it is used only in place of seven common words or more.

use crate::format::usage::{Counts, Usage};

/// Costs are whole hundredths, so that sums are exact and ties are ties on every platform.
const UNIT: f64 = 100.0;
const COMMON_ZIPF: f64 = 4.0;

/// By class.
pub(crate) struct WordCosts(Vec<u16>);

fn cost_at(zipf: f64) -> u16 {
    // Below Zipf 0, once in a billion, a count says nothing more.
    let rarity = COMMON_ZIPF - zipf.clamp(0.0, COMMON_ZIPF);
    ((UNIT * (1.0 + 1.5 * rarity * rarity)).round() as u16).max(UNIT as u16)
}

/// An index's cost labels hold sums of these, so another formula would need another section.
pub(crate) fn cost_of(zipf: Option<f64>) -> u16 {
    zipf.map_or(cost_at(0.0) + UNIT as u16, cost_at)
}

impl WordCosts {
    pub fn new(counts: Counts) -> WordCosts {
        WordCosts((0..=counts.classes()).map(|class| cost_of(counts.zipf(class))).collect())
    }

    pub fn equal() -> WordCosts {
        WordCosts(vec![UNIT as u16])
    }

    /// The cost of a word, which is never 0.
    #[inline]
    pub fn of(&self, usage: Usage) -> u32 {
        self.0.get(usage.class() as usize).copied().unwrap_or(self.0[0]).into()
    }
}
