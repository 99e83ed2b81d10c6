//! How words are used: their counts, and the marks that a game maker gives them.
//!
//! Far fewer counts are distinct than there are words, so they are kept once, greatest first, and a
//! word holds only its count's *class*: its position there, from 1. A limit on the Zipf value is
//! then a limit on the class.
//!
//! Each word's usage is stored twice, as its rank is: by ordinal for looking up one word, and
//! component by component for searches.

use super::Node;
use super::ints::Ints;

/// One word's class and marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage(pub(super) u32);

const ACCEPT_ONLY: u32 = 1;
const END: u32 = 2;
const MARK_BITS: u32 = 2;

impl Usage {
    #[cfg(feature = "compiler")]
    pub fn new(class: u32, is_end: bool, is_accept_only: bool) -> Usage {
        Usage(
            (class << MARK_BITS)
                | (u32::from(is_end) * END)
                | (u32::from(is_accept_only) * ACCEPT_ONLY),
        )
    }

    /// 0 for a word that has no count.
    #[inline]
    pub fn class(self) -> u32 {
        self.0 >> MARK_BITS
    }

    /// Whether the word is fit to begin or end a puzzle.
    pub fn is_end(self) -> bool {
        self.0 & END != 0
    }

    /// Whether a player may use the word, though it is never proposed.
    #[inline]
    pub fn is_accept_only(self) -> bool {
        self.0 & ACCEPT_ONLY != 0
    }
}

/// The usage of one component's words, by node.
#[derive(Clone, Copy)]
pub(crate) struct NodeUsage<'a>(pub(super) Ints<'a>);

impl NodeUsage<'_> {
    /// No word has a count or a mark.
    pub const NONE: NodeUsage<'static> = NodeUsage(Ints::new(&[], 1));

    #[inline]
    pub fn of(&self, node: Node) -> Usage {
        Usage(self.0.get(node as usize) as u32)
    }
}

/// The distinct counts, read in place: their total, whether they are estimates, and then each
/// count, all as 64-bit floats.
#[derive(Clone, Copy)]
pub(crate) struct Counts<'a> {
    pub total: f64,
    pub are_estimates: bool,
    counts: &'a [[u8; 8]],
}

impl<'a> Counts<'a> {
    pub(super) fn read(section: &'a [u8]) -> Option<Self> {
        let [total, are_estimates, counts @ ..] = section.as_chunks().0 else { return None };
        Some(Counts {
            total: f64::from_le_bytes(*total),
            are_estimates: *are_estimates != [0; 8],
            counts,
        })
    }

    pub fn classes(&self) -> u32 {
        self.counts.len() as u32
    }

    pub fn count(&self, class: u32) -> Option<f64> {
        self.counts.get((class as usize).checked_sub(1)?).map(|bytes| f64::from_le_bytes(*bytes))
    }

    /// The log10 of the count per billion.
    pub fn zipf(&self, class: u32) -> Option<f64> {
        self.count(class).map(|count| self.zipf_of(count))
    }

    /// The last class whose Zipf value is at least `least`, or 0 if there is none.
    pub fn last_class(&self, least: f64) -> u32 {
        /// Lets exactly one in a million pass 3, however the division rounds.
        const ROUNDING: f64 = 1e-12;
        let passes = |bytes: &[u8; 8]| self.zipf_of(f64::from_le_bytes(*bytes)) >= least - ROUNDING;
        self.counts.partition_point(passes) as u32
    }

    fn zipf_of(&self, count: f64) -> f64 {
        zipf(count, self.total)
    }
}

pub(crate) fn zipf(count: f64, total: f64) -> f64 {
    // The system's logarithm may differ in its last bit from one platform to the next.
    libm::log10(count * 1e9 / total)
}

#[cfg(feature = "compiler")]
pub(super) fn write_counts(out: &mut Vec<u8>, total: f64, are_estimates: bool, counts: &[f64]) {
    let head = [total, f64::from(are_estimates)];
    out.extend(head.iter().chain(counts).flat_map(|number| number.to_le_bytes()));
}
