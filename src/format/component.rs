//! One component's record: its graph in compressed sparse rows, its words and their ranks.
//!
//! ```text
//! width | word length | words | arc starts | text starts | arcs | ranks | text
//! ```
//!
//! An arc is an edge seen from one end. Nodes count from 0 in each component, so most
//! components need one byte for a node, and a search stays within one dense range. If all the
//! words have one length in bytes, as in English they do, there are no text starts.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::ints::{Ints, width_for};
use super::{Node, Rank};
use crate::Damage;
use crate::cpu::prefetch;

#[derive(Clone, Copy)]
pub(crate) struct Component<'a> {
    last_node: Node,
    arc_count: usize,
    arc_starts: Ints<'a>,
    /// The bytes in every word, or 0 if they differ and `text_starts` must tell.
    word_len: usize,
    text_starts: Ints<'a>,
    arcs: Ints<'a>,
    ranks: Option<Ints<'a>>,
    /// The slice extends to the end of the file, as the arrays' do, so that a fixed-size read near
    /// its end is in bounds.
    text: &'a [u8],
    /// The file offset of the distance table, if there is one.
    pub(super) table_offset: Option<usize>,
}

impl<'a> Component<'a> {
    /// Stands in for the component of an isolated word, which the file does not store.
    pub(super) const ISOLATED: Component<'static> = {
        let zeros = Ints::new(&[], 1);
        Component {
            last_node: 0,
            arc_count: 0,
            arc_starts: zeros,
            word_len: 0,
            text_starts: zeros,
            arcs: zeros,
            ranks: None,
            text: &[],
            table_offset: None,
        }
    };

    /// Reads the record that takes the first `len` of `bytes`. The slice extends to the end of the
    /// file.
    #[inline(always)]
    pub(super) fn read(bytes: &'a [u8], len: usize, rank_width: usize) -> Result<Self, Damage> {
        const MALFORMED: Damage = Damage::Inconsistent("graph");
        let [width @ 1..=4, word_len, ..] = *bytes else { return Err(MALFORMED) };
        let mut taken = 2;
        let mut take = |count: u64, width: usize| {
            let rest = bytes.get(taken as usize..).unwrap_or_default();
            taken += count * width as u64;
            rest
        };
        let mut array = |count, width| Ints::new(take(count, width), width);

        let words = array(1, width.into()).get(0);
        let last_node = words.checked_sub(1).ok_or(MALFORMED)?;
        let arc_starts = array(words + 1, width.into());
        let text_starts = array(if word_len == 0 { words + 1 } else { 0 }, width.into());
        let arc_count = arc_starts.get(words as usize);
        let arcs = array(arc_count, width_for(last_node));
        let ranks = (rank_width > 0).then(|| array(words, rank_width));
        let text = match word_len {
            0 => take(text_starts.get(words as usize), 1),
            _ => take(words, word_len.into()),
        };
        if taken != len as u64 {
            return Err(MALFORMED);
        }
        Ok(Component {
            last_node: last_node as Node,
            arc_count: arc_count as usize,
            arc_starts,
            word_len: word_len.into(),
            text_starts,
            arcs,
            ranks,
            text,
            table_offset: None,
        })
    }

    /// The number of words.
    #[inline]
    pub fn len(&self) -> usize {
        self.last_node as usize + 1
    }

    /// The mean number of a word's neighbours, rounded up.
    #[inline]
    pub fn mean_degree(&self) -> usize {
        self.arc_count.div_ceil(self.len())
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.last_node + 1
    }

    /// Fails unless `node`, which came from another part of the file, is one of this component's.
    #[inline]
    pub fn holds(&self, node: Node) -> Result<(), Damage> {
        if node <= self.last_node { Ok(()) } else { Err(Damage::Inconsistent("numbering")) }
    }

    pub fn has_table(&self) -> bool {
        self.table_offset.is_some()
    }

    /// The position of the first of the node's arcs.
    #[inline(always)]
    pub fn first_arc(&self, node: Node) -> usize {
        self.arc_starts.get(node as usize) as usize
    }

    #[inline(always)]
    fn arc_range(&self, node: Node) -> Range<usize> {
        self.first_arc(node)..self.arc_count.min(self.arc_starts.get(node as usize + 1) as usize)
    }

    /// The nodes one step from `node`, ascending.
    #[inline]
    pub fn neighbors(&self, node: Node) -> impl ExactSizeIterator<Item = Node> + use<'a> {
        let (arcs, last_node) = (self.arcs, self.last_node);
        self.arc_range(node).map(move |arc| last_node.min(arcs.get(arc) as Node))
    }

    /// Prefetches the node's list of neighbours.
    #[inline(always)]
    pub fn prefetch_neighbors(&self, node: Node) {
        if let Some(first) = self.arcs.bytes_from(self.first_arc(node)).first() {
            prefetch(first);
        }
    }

    /// The arcs, and the rest of the file after them, if each arc takes two bytes.
    #[inline]
    pub fn two_byte_arcs(&self) -> Option<&'a [[u8; 2]]> {
        (self.arcs.width() == 2).then(|| self.arcs.bytes_from(0).as_chunks().0)
    }

    /// Calls `visit` on each neighbour of each of `nodes`, in order, repeats and all.
    ///
    /// Two nested loops would mispredict the end of the inner one at nearly every node. So this
    /// gathers the lists into `buffer` with fixed-size copies, and then runs one long loop.
    #[inline(always)]
    pub fn visit_neighbors(&self, nodes: &[Node], buffer: &mut Vec<u8>, visit: impl FnMut(Node)) {
        match self.arcs.width() {
            1 => self.visit_neighbors_of_width::<1>(nodes, buffer, visit),
            2 => self.visit_neighbors_of_width::<2>(nodes, buffer, visit),
            3 => self.visit_neighbors_of_width::<3>(nodes, buffer, visit),
            _ => self.visit_neighbors_of_width::<4>(nodes, buffer, visit),
        }
    }

    #[inline(always)]
    fn visit_neighbors_of_width<const WIDTH: usize>(
        &self,
        nodes: &[Node],
        buffer: &mut Vec<u8>,
        mut visit: impl FnMut(Node),
    ) {
        const STRIDE: usize = 64;
        const CAPACITY: usize = 4096;
        buffer.resize(CAPACITY + STRIDE, 0);
        let (buffer, all_arcs, last_node) =
            (&mut buffer[..CAPACITY + STRIDE], self.arcs.bytes_from(0), self.last_node);
        let mut nodes = nodes.iter();
        while nodes.len() > 0 {
            let (mut gathered, mut too_long) = (0, &[][..]);
            while gathered <= CAPACITY
                && let Some(&node) = nodes.next()
            {
                let arcs = self.arc_range(node);
                let list = all_arcs.get(arcs.start.wrapping_mul(WIDTH)..).unwrap_or_default();
                match (list.first_chunk::<STRIDE>(), buffer[gathered..].first_chunk_mut()) {
                    (Some(stride), Some(room)) if arcs.len() <= STRIDE / WIDTH => {
                        *room = *stride;
                        gathered += arcs.len() * WIDTH;
                    }
                    _ => {
                        too_long = list.get(..arcs.len() * WIDTH).unwrap_or_default();
                        break;
                    }
                }
            }
            for arcs in [&buffer[..gathered], too_long] {
                for arc in arcs.as_chunks::<WIDTH>().0 {
                    // In the WebAssembly `copy_from_slice` would stay a call, and triple a search's time.
                    let byte = |place: usize| if place < WIDTH { arc[place] } else { 0 };
                    visit(last_node.min(Node::from_le_bytes([byte(0), byte(1), byte(2), byte(3)])));
                }
            }
        }
    }

    /// The text from the start of the word to the end of the file, and the word's length.
    #[inline(always)]
    fn text_from(&self, node: Node) -> (&'a [u8], usize) {
        if self.word_len > 0 {
            return (
                self.text.get(self.word_len.wrapping_mul(node as usize)..).unwrap_or_default(),
                self.word_len,
            );
        }
        let start = self.text_starts.get(node as usize) as usize;
        let len = (self.text_starts.get(node as usize + 1) as usize).wrapping_sub(start) as u8;
        (self.text.get(start..).unwrap_or_default(), len.into())
    }

    /// The word's bytes, which in any file but a forged one are UTF-8.
    #[inline]
    pub fn word_bytes(&self, node: Node) -> &'a [u8] {
        let (text, len) = self.text_from(node);
        text.get(..len).unwrap_or_default()
    }

    /// Those of `nodes` whose words have `byte` at `position`. Their words must agree before that
    /// position, and ascend by their bytes, as they do without an alphabet.
    #[inline]
    pub fn with_byte_at(&self, nodes: Range<Node>, position: usize, byte: u8) -> Range<Node> {
        let byte_of = |node| self.word_bytes(node).get(position).copied();
        partition_point(nodes.clone(), |node| byte_of(node) < Some(byte))
            ..partition_point(nodes, |node| byte_of(node) <= Some(byte))
    }

    /// Calls `visit` on each of `nodes` whose word ends in `suffix`.
    #[inline]
    pub fn for_each_ending_with(
        &self,
        nodes: Range<Node>,
        suffix: &[u8],
        mut visit: impl FnMut(Node),
    ) {
        let text = self.text.get(..self.text_start(nodes.end)).unwrap_or_default();
        let (finder, mut from) =
            (memchr::memmem::Finder::new(suffix), self.text_start(nodes.start));
        // Matches may overlap, so each search begins one byte after the last match began.
        while let Some(found) = text.get(from..).and_then(|rest| finder.find(rest)) {
            let end = from + found + suffix.len();
            let node = partition_point(nodes.clone(), |node| self.text_start(node + 1) < end);
            if node < nodes.end && self.text_start(node + 1) == end {
                visit(node);
            }
            from += found + 1;
        }
    }

    /// The offset of the node's word in the text. For the node after the last, that is the text's length.
    #[inline(always)]
    fn text_start(&self, node: Node) -> usize {
        match self.word_len {
            0 => self.text_starts.get(node as usize) as usize,
            len => len.wrapping_mul(node as usize),
        }
    }

    /// Appends the words of `nodes` to `line`, with a space after each.
    #[inline(never)]
    pub fn write_words(&self, nodes: &[Node], line: &mut Vec<u8>) {
        const CHUNK: usize = 16;
        for &node in nodes {
            let (text, len) = self.text_from(node);
            match text.first_chunk::<CHUNK>() {
                // A copy of fixed size is one instruction, where one of any size is a call.
                Some(chunk) if len <= CHUNK => {
                    line.extend_from_slice(chunk);
                    line.truncate(line.len() - CHUNK + len);
                }
                _ => line.extend_from_slice(self.word_bytes(node)),
            }
            line.push(b' ');
        }
    }

    pub fn word(&self, node: Node) -> &'a str {
        std::str::from_utf8(self.word_bytes(node)).unwrap_or("\u{fffd}")
    }

    #[inline]
    pub fn rank(&self, node: Node) -> Rank {
        self.ranks.map_or(0, |ranks| ranks.get(node as usize) as Rank)
    }
}

/// The first of `nodes` for which `is_before` is false. It must be true of all the nodes before that one.
#[inline]
fn partition_point(nodes: Range<Node>, is_before: impl Fn(Node) -> bool) -> Node {
    let Range { mut start, mut end } = nodes;
    while start < end {
        let middle = start + (end - start) / 2;
        (start, end) = select_unpredictable(is_before(middle), (middle + 1, end), (start, middle));
    }
    start
}

/// What the compiler knows of one word of a component.
#[cfg(feature = "compiler")]
pub(crate) struct Member<'a> {
    pub word: &'a [u8],
    pub rank: Rank,
    pub degree: usize,
}

/// Appends the record of the component whose words, in order, are `members`. `arcs` holds
/// their lists of neighbours, end to end.
#[cfg(feature = "compiler")]
pub(super) fn write(out: &mut Vec<u8>, members: &[Member], arcs: &[Node], rank_width: usize) {
    use super::ints::put;

    fn starts(lens: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
        lens.chain([0]).scan(0, |total, len| Some(std::mem::replace(total, *total + len)))
    }
    let words = members.len() as u64;
    let degrees = members.iter().map(|member| member.degree as u64);
    let word_lens = members.iter().map(|member| member.word.len() as u64);
    let shared_len =
        word_lens.clone().min().filter(|&least| word_lens.clone().all(|len| len == least));
    let text_len = if shared_len.is_some() { 0 } else { word_lens.clone().sum() };
    let width = width_for(text_len.max(arcs.len() as u64));

    out.extend([width as u8, shared_len.unwrap_or(0) as u8]);
    put(out, width, [words]);
    put(out, width, starts(degrees));
    if shared_len.is_none() {
        put(out, width, starts(word_lens));
    }
    put(out, width_for(words - 1), arcs.iter().map(|&node| node.into()));
    if rank_width > 0 {
        put(out, rank_width, members.iter().map(|member| member.rank.into()));
    }
    members.iter().for_each(|member| out.extend_from_slice(member.word));
}
