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
//! Most entries name the first few hundred hubs, the *core*. So the distances within the core are
//! kept once, in a square, and a label leaves out each core hub that it reaches through another.
//! `cog` reaches `dot` through `log`, and needs no entry for it. That halves the labels.

use super::Node;

/// The greatest distance between any word and a hub.
pub(crate) const MAX_DISTANCE: u8 = u8::MAX - 1;

/// The bytes that give the core's size, and those that say where a label starts.
pub(crate) const NUMBER_LEN: usize = 4;

pub(crate) const ENTRY_LEN: usize = 3;

/// What labels cost a component besides their own bytes: its two entries in their directory.
pub(crate) const DIRECTORY_COST: u64 = 16;

/// Where one component's labels are in the file.
#[derive(Clone, Copy)]
pub(crate) struct Labels {
    pub(super) start: usize,
    pub(super) len: usize,
    /// The number of hubs in the core.
    pub core: usize,
}

impl Labels {
    /// Where the number stands that says where the node's label starts.
    #[inline(always)]
    pub(super) fn offset_of(&self, node: Node) -> usize {
        NUMBER_LEN.saturating_mul(node as usize).saturating_add(NUMBER_LEN + self.core * self.core)
    }

    /// What they take from the budget.
    pub fn cost(&self) -> u64 {
        self.len as u64 + DIRECTORY_COST
    }
}

/// Lowers a word's distances to the core, `least`, wherever it is shorter to go by a core hub that
/// is `distance` away and has that `row` of the square.
#[inline(always)]
pub(crate) fn shorten_by_way_of(least: &mut [u8], distance: u8, row: &[u8]) {
    for (least, &rest) in least.iter_mut().zip(row) {
        *least = rest.saturating_add(distance).min(*least);
    }
}

/// One word's label, read in place.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a> {
    entries: &'a [[u8; ENTRY_LEN]],
    hub_bits: u32,
}

/// The low bits of an entry, which hold its hub. The distance has the rest.
#[inline]
fn hub_bits(words: usize) -> u32 {
    (words.saturating_sub(1) | 1).ilog2().min(8 * ENTRY_LEN as u32 - 1) + 1
}

impl<'a> Label<'a> {
    /// A label of a component of `words` words.
    #[inline]
    pub(super) fn read(bytes: &'a [u8], words: usize) -> Label<'a> {
        Label { entries: bytes.as_chunks().0, hub_bits: hub_bits(words) }
    }

    /// Each hub and its distance, in order.
    #[inline(always)]
    pub fn entries(self) -> impl Iterator<Item = (Node, u32)> {
        self.entries.iter().map(move |&[low, middle, high]| {
            let entry = u32::from_le_bytes([low, middle, high, 0]);
            (entry & ((1 << self.hub_bits) - 1), entry >> self.hub_bits)
        })
    }
}

/// An entry as the compiler holds it: the hub above the distance.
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
    let (hub_bits, entries) = (hub_bits(labels.len()), || labels.iter().flatten());
    let farthest = entries().map(|entry| entry.distance()).max()?;
    if u32::from(farthest) << hub_bits >= 1 << (8 * ENTRY_LEN)
        || farthest.saturating_add(*square.iter().max()?) > MAX_DISTANCE
    {
        return None;
    }
    let mut bytes = Vec::from((square.len().isqrt() as u32).to_le_bytes());
    bytes.extend_from_slice(square);
    let mut offset = bytes.len() + NUMBER_LEN * (labels.len() + 1);
    for len in labels.iter().map(Vec::len).chain([0]) {
        bytes.extend(u32::try_from(offset).ok()?.to_le_bytes());
        offset += ENTRY_LEN * len;
    }
    for entry in entries() {
        let packed = u32::from(entry.distance()) << hub_bits | entry.hub() as u32;
        bytes.extend_from_slice(&packed.to_le_bytes()[..ENTRY_LEN]);
    }
    Some(bytes)
}
