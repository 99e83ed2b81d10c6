//! Hub labels: exact distances in a component that is too large for a table.
//!
//! The words are put in an order of importance, and a word's position there is its *hub* number.
//! Each word's *label* lists a few hubs and its distance to each, chosen so that any two labels
//! share a hub that lies on a shortest ladder between their words. If `dot` is hub 0 and `log` is 1:
//!
//! ```text
//! label of hot    dot 1   log 2   hot 0
//! label of cog    dot 2   log 1   cog 0
//! ```
//!
//! The least sum over the shared hubs, here 3, is the distance.
//!
//! Most entries name one of the first few hundred hubs, the *core*. So the distances within the
//! core are stored once, in a square matrix, and a label leaves out each core hub that its word
//! reaches through another. `cog` reaches `dot` through `log`, and needs no entry for `dot`. That
//! halves the labels.
//!
//! *Cost labels* guide natural ladders in the same way. There a step's length is the sum of its two
//! words' costs, and no step touches an accept-only word. They have wider entries, the nearest first, and no core.

use std::ops::Range;

use super::{Node, Reader};
use crate::Damage;
use crate::cpu::prefetch;

const BAD_LABELS: Damage = Damage::Inconsistent("labelling");

/// The greatest distance between any word and a hub.
pub(crate) const MAX_DISTANCE: u8 = u8::MAX - 1;

/// The width in bytes of the core's size, and of each label's offset.
const NUMBER_LEN: usize = 4;

const ENTRY_LEN: usize = 3;
const COST_ENTRY_LEN: usize = 4;

/// The bytes of a component's entry in the directory of labels, which also count against the
/// budget.
pub(crate) const DIRECTORY_COST: u64 = 16;

/// The two sections that hold one kind of labels.
pub(super) struct LabelSections {
    pub labels: Range<usize>,
    pub directory: Range<usize>,
}

/// Where one component's labels are in the file.
#[derive(Clone, Copy)]
pub(crate) struct Labels {
    start: usize,
    len: usize,
    /// The number of hubs in the core.
    pub core: usize,
}

impl Labels {
    /// The byte position of `node`'s entry in the table of label offsets.
    #[inline(always)]
    fn offset_of(&self, node: Node) -> usize {
        NUMBER_LEN.saturating_mul(node as usize).saturating_add(NUMBER_LEN + self.core * self.core)
    }

    /// The bytes that these labels take from the budget.
    pub fn cost(&self) -> u64 {
        self.len as u64 + DIRECTORY_COST
    }
}

impl<'a> Reader<'a> {
    /// The hub labels of the component with that number, if it has any.
    pub fn labels(&self, number: u32) -> Result<Option<Labels>, Damage> {
        self.labels_in(&self.outline.labels, number)
    }

    /// The cost labels of the component with that number, if it has any.
    pub fn cost_labels(&self, number: u32) -> Result<Option<Labels>, Damage> {
        self.labels_in(&self.outline.cost_labels, number)
    }

    fn labels_in(&self, sections: &LabelSections, number: u32) -> Result<Option<Labels>, Damage> {
        let directory = self.checked(sections.directory.clone())?;
        let entries: &[[[u8; 8]; 2]] = directory.as_chunks().0.as_chunks().0;
        let found =
            entries.binary_search_by_key(&u64::from(number), |entry| u64::from_le_bytes(entry[0]));
        let Ok(position) = found else { return Ok(None) };
        let end_of = |position: usize| u64::from_le_bytes(entries[position][1]);
        let (start, end) = (position.checked_sub(1).map_or(0, end_of), end_of(position));
        if start > end || end > sections.labels.len() as u64 {
            return Err(BAD_LABELS);
        }
        let start_in_file = sections.labels.start + start as usize;
        let mut labels = Labels { start: start_in_file, len: (end - start) as usize, core: 0 };
        [labels.core] = self.label_numbers(labels, 0)?;
        let fits = labels.core.checked_pow(2).is_some_and(|square| square < labels.len);
        if fits { Ok(Some(labels)) } else { Err(BAD_LABELS) }
    }

    /// The bytes in `range` of a component's labels.
    #[inline(always)]
    fn label_bytes(&self, labels: Labels, range: Range<usize>) -> Result<&'a [u8], Damage> {
        if range.start > range.end || range.end > labels.len {
            return Err(BAD_LABELS);
        }
        self.checked(labels.start + range.start..labels.start + range.end)
    }

    /// Reads `N` four-byte numbers at byte `at` of a component's labels.
    #[inline(always)]
    fn label_numbers<const N: usize>(
        &self,
        labels: Labels,
        at: usize,
    ) -> Result<[usize; N], Damage> {
        let numbers =
            self.label_bytes(labels, at..at.saturating_add(N * NUMBER_LEN))?.as_chunks().0;
        Ok(std::array::from_fn(|which| u32::from_le_bytes(numbers[which]) as usize))
    }

    /// The distances from `hub`, which is in the core, to every hub there.
    #[inline]
    pub fn core_row(&self, labels: Labels, hub: Node) -> Result<&'a [u8], Damage> {
        let start = NUMBER_LEN + hub as usize * labels.core;
        self.label_bytes(labels, start..start + labels.core)
    }

    /// One node's label. Only its own blocks are checked, so a query reads little of a large file.
    #[inline(always)]
    pub fn label(&self, labels: Labels, words: usize, node: Node) -> Result<Label<'a>, Damage> {
        self.any_label(labels, words, node)
    }

    #[inline(always)]
    pub fn cost_label(
        &self,
        labels: Labels,
        words: usize,
        node: Node,
    ) -> Result<Label<'a, COST_ENTRY_LEN>, Damage> {
        self.any_label(labels, words, node)
    }

    #[inline(always)]
    fn any_label<const LEN: usize>(
        &self,
        labels: Labels,
        words: usize,
        node: Node,
    ) -> Result<Label<'a, LEN>, Damage> {
        let [start, end] = self.label_numbers(labels, labels.offset_of(node))?;
        Ok(Label::read(self.label_bytes(labels, start..end)?, words))
    }

    /// Prefetches the start of a node's label. A prefetch reads nothing, so no checksum is checked.
    #[inline(always)]
    pub fn prefetch_label(&self, labels: Labels, node: Node) {
        let bytes = &self.bytes[labels.start..];
        if let Some(&start) = bytes.get(labels.offset_of(node)..).and_then(<[u8]>::first_chunk) {
            let label = bytes.get(u32::from_le_bytes(start) as usize..);
            if let Some(lines) = label.and_then(<[u8]>::first_chunk::<65>) {
                prefetch(&lines[0]);
                prefetch(&lines[64]);
            }
        }
    }

    /// All of a component's labels.
    #[cfg(feature = "compiler")]
    pub fn all_label_bytes(&self, labels: Labels) -> Result<&'a [u8], Damage> {
        self.label_bytes(labels, 0..labels.len)
    }
}

/// `least` holds a word's distance to each core hub. This lowers each one that is shorter by way of
/// one particular hub, which is `distance` away and has that `row` of the matrix.
#[inline(always)]
pub(crate) fn shorten_by_way_of(least: &mut [u8], distance: u8, row: &[u8]) {
    for (least, &rest) in least.iter_mut().zip(row) {
        *least = rest.saturating_add(distance).min(*least);
    }
}

/// One word's label, read in place.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a, const LEN: usize = ENTRY_LEN> {
    entries: &'a [[u8; LEN]],
    hub_bits: u32,
}

/// The low bits of an entry, which hold its hub. The distance has the rest.
#[inline]
fn hub_bits(words: usize) -> u32 {
    (words.saturating_sub(1) | 1).ilog2().min(8 * ENTRY_LEN as u32 - 1) + 1
}

impl<'a, const LEN: usize> Label<'a, LEN> {
    /// A label of a component of `words` words.
    #[inline]
    fn read(bytes: &'a [u8], words: usize) -> Self {
        Label { entries: bytes.as_chunks().0, hub_bits: hub_bits(words) }
    }

    /// Each hub and its distance, in order.
    #[inline(always)]
    pub fn entries(self) -> impl Iterator<Item = (Node, u32)> {
        self.entries.iter().map(move |bytes| {
            let entry =
                u32::from_le_bytes(std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)));
            (entry & ((1 << self.hub_bits) - 1), entry >> self.hub_bits)
        })
    }
}

/// A label's entry as the compiler holds it: the hub in the high 24 bits, and the distance in the
/// low 8.
#[cfg(feature = "compiler")]
#[derive(Clone, Copy)]
pub(crate) struct Entry(u32);

#[cfg(feature = "compiler")]
impl Entry {
    /// The most words that can have labels, which leaves four bits of an entry for its distance.
    pub const HUBS: usize = 1 << 20;

    pub fn new(hub: Node, distance: u8) -> Entry {
        Entry(hub << 8 | u32::from(distance))
    }

    #[inline]
    pub fn hub(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline]
    pub fn distance(self) -> u8 {
        self.0 as u8
    }
}

/// The bytes of a component's labels, each of which ascends by hub, and of the `square` of
/// distances within its core. `None` if some distance is too great to store.
#[cfg(feature = "compiler")]
pub(crate) fn write(labels: &[Vec<Entry>], square: &[u8]) -> Option<Vec<u8>> {
    let farthest = labels.iter().flatten().map(|entry| entry.distance()).max()?;
    if farthest.saturating_add(*square.iter().max()?) > MAX_DISTANCE {
        return None;
    }
    pack(labels, square, ENTRY_LEN, |entry| (entry.hub() as Node, entry.distance().into()))
}

/// [`write`], for cost labels. Each entry is a hub and its distance.
#[cfg(feature = "compiler")]
pub(crate) fn write_costs(mut labels: Vec<Vec<(Node, u32)>>) -> Option<Vec<u8>> {
    labels
        .iter_mut()
        .for_each(|label| label.sort_unstable_by_key(|&(hub, distance)| (distance, hub)));
    pack(&labels, &[], COST_ENTRY_LEN, |&entry| entry)
}

#[cfg(feature = "compiler")]
fn pack<T>(
    labels: &[Vec<T>],
    square: &[u8],
    entry_len: usize,
    parts: fn(&T) -> (Node, u32),
) -> Option<Vec<u8>> {
    let mut bytes = Vec::from((square.len().isqrt() as u32).to_le_bytes());
    bytes.extend_from_slice(square);
    let mut offset = bytes.len() + NUMBER_LEN * (labels.len() + 1);
    for len in labels.iter().map(Vec::len).chain([0]) {
        bytes.extend(u32::try_from(offset).ok()?.to_le_bytes());
        offset += entry_len * len;
    }
    for (hub, distance) in labels.iter().flatten().map(parts) {
        let packed = u64::from(distance) << hub_bits(labels.len()) | u64::from(hub);
        if packed >> (8 * entry_len) != 0 {
            return None;
        }
        bytes.extend_from_slice(&packed.to_le_bytes()[..entry_len]);
    }
    Some(bytes)
}

#[cfg(feature = "compiler")]
impl super::writer::Writer {
    /// Adds the hub labels and the cost labels of some components, each with its number, ascending.
    pub fn labels(&mut self, by_steps: Vec<(u32, Vec<u8>)>, by_cost: Vec<(u32, Vec<u8>)>) {
        use super::ints::put;
        use super::manifest::{COST_LABEL_DIRECTORY, COST_LABELS, LABEL_DIRECTORY, LABELS};

        let kinds =
            [(by_steps, LABELS, LABEL_DIRECTORY), (by_cost, COST_LABELS, COST_LABEL_DIRECTORY)];
        for (labels, tag, directory_tag) in kinds.into_iter().filter(|kind| !kind.0.is_empty()) {
            let mut directory = Vec::new();
            self.section(tag, |out| {
                let start = out.len();
                for (number, mut bytes) in labels {
                    out.append(&mut bytes);
                    directory.extend([number.into(), (out.len() - start) as u64]);
                }
            });
            self.section(directory_tag, |out| put(out, 8, directory));
        }
    }
}
