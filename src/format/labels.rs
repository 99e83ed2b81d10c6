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
//! The least sum over the shared hubs, here 3, is the distance. Most entries name one of the first
//! hubs, so a label has three runs, with hubs of one, two and three bytes.

use super::Node;

/// The greatest distance that an entry can hold.
#[cfg(feature = "compiler")]
pub(crate) const MAX_DISTANCE: u8 = u8::MAX - 1;

/// The bytes that say where a label starts.
pub(crate) const OFFSET_LEN: usize = 4;

/// What labels cost a component besides their own bytes: its two entries in their directory.
pub(crate) const DIRECTORY_COST: u64 = 16;

/// One word's label, read in place. Each entry is a hub and then a distance.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a> {
    short: &'a [[u8; 2]],
    medium: &'a [[u8; 3]],
    long: &'a [[u8; 4]],
}

impl<'a> Label<'a> {
    #[inline]
    pub(super) fn read(bytes: &'a [u8]) -> Option<Label<'a>> {
        let (&[a, b, c, d], rest) = bytes.split_first_chunk()?;
        let (short, rest) = rest.split_at_checked(2 * usize::from(u16::from_le_bytes([a, b])))?;
        let (medium, long) = rest.split_at_checked(3 * usize::from(u16::from_le_bytes([c, d])))?;
        Some(Label {
            short: short.as_chunks().0,
            medium: medium.as_chunks().0,
            long: long.as_chunks().0,
        })
    }

    /// Calls `visit` on each hub and its distance, in order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Node, u8)) {
        self.short.iter().for_each(|entry| visit(hub_of(entry), entry[1]));
        self.medium.iter().for_each(|entry| visit(hub_of(entry), entry[2]));
        self.long.iter().for_each(|entry| visit(hub_of(entry), entry[3]));
    }

    /// The first hub whose distance here and in `spread` add up to `sum`, given that none before
    /// `first` does.
    ///
    /// `spread` is by hub, and has room for every hub of two bytes, which spares a bounds check.
    #[inline(never)]
    pub fn hub_with_sum(&self, spread: &[u16], first: Node, sum: u16) -> Option<Node> {
        let early: &[u16; TWO_BYTE_HUBS] = spread.first_chunk()?;
        let in_early = |hub: Node| early[hub as usize % TWO_BYTE_HUBS];
        let short = if first > u8::MAX.into() { &[] } else { self.short };
        find_sum(short, in_early, sum).or_else(|| find_sum(self.medium, in_early, sum)).or_else(
            || find_sum(self.long, |hub| spread.get(hub as usize).copied().unwrap_or(!sum), sum),
        )
    }
}

/// How many hubs can be named in two bytes.
pub(crate) const TWO_BYTE_HUBS: usize = 1 << 16;

#[inline(always)]
fn hub_of<const N: usize>(entry: &[u8; N]) -> Node {
    let mut bytes = [0; size_of::<Node>()];
    bytes[..N - 1].copy_from_slice(&entry[..N - 1]);
    Node::from_le_bytes(bytes)
}

#[inline(always)]
fn find_sum<const N: usize>(
    entries: &[[u8; N]],
    rest_of: impl Fn(Node) -> u16,
    sum: u16,
) -> Option<Node> {
    let has_sum =
        |entry: &&[u8; N]| rest_of(hub_of(entry)).wrapping_add(entry[N - 1].into()) == sum;
    // Most labels have no such hub, and going by fours lets the compiler drop most of the loop's own work.
    let (fours, others) = entries.as_chunks::<4>();
    let in_fours = fours.iter().find_map(|four| four.iter().find(has_sum));
    in_fours.or_else(|| others.iter().find(has_sum)).map(hub_of)
}

/// Where one component's labels are in the file.
#[derive(Clone, Copy)]
pub(crate) struct Labels {
    pub(super) start: usize,
    pub(super) len: usize,
}

impl Labels {
    /// What they take from the budget.
    pub fn cost(&self) -> u64 {
        self.len as u64 + DIRECTORY_COST
    }
}

/// An entry as the compiler holds it: the hub above the distance.
#[cfg(feature = "compiler")]
#[derive(Clone, Copy)]
pub(crate) struct Entry(u32);

#[cfg(feature = "compiler")]
impl Entry {
    /// One more than the greatest hub.
    pub const HUBS: usize = 1 << 24;
    /// The bytes that a label takes before it has any entry.
    pub const OVERHEAD: usize = OFFSET_LEN + 4;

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

    /// Its bytes in the file.
    pub fn len(self) -> usize {
        super::ints::width_for(self.hub() as u64) + 1
    }
}

/// The bytes of a component's labels, each of which ascends by hub.
#[cfg(feature = "compiler")]
pub(crate) fn write(labels: &[Vec<Entry>]) -> Vec<u8> {
    let mut bytes = vec![0; OFFSET_LEN * (labels.len() + 1)];
    for (node, label) in labels.iter().map(Vec::as_slice).chain([&[][..]]).enumerate() {
        let offset = bytes.len() as u32;
        bytes[OFFSET_LEN * node..][..OFFSET_LEN].copy_from_slice(&offset.to_le_bytes());
        if node < labels.len() {
            let run = |len: usize| label.iter().filter(|entry| entry.len() == len).count() as u16;
            bytes.extend([run(2), run(3)].into_iter().flat_map(u16::to_le_bytes));
        }
        for entry in label {
            bytes.extend_from_slice(&entry.hub().to_le_bytes()[..entry.len() - 1]);
            bytes.push(entry.distance());
        }
    }
    bytes
}
