//! Writes the word map: an FST from each key to its ordinal, in the format that the `fst` crate reads.
//!
//! That crate's own builder finds repeated states through a cache whose slots depend on the width of
//! `usize`, so in WebAssembly it writes other bytes. This one gives the same bytes everywhere.
//!
//! A state stands for the run of sorted words that share a prefix. In `cat cats cot`, the state after
//! `c` goes on by `a` and by `o`. Each transition's output is the number of the state's words that come
//! before it, 0 and 2, so the outputs along a word add up to its ordinal.

use std::ops::Range;

use super::words::Words;
use crate::format::Ordinal;

const FORMAT_VERSION: u64 = 3;
/// The address of the final state that has no transitions, which is never written.
const END: u64 = 0;
/// A state with one transition can hold any of these bytes in six bits, by its position from 1.
const COMMON_BYTES: &[u8; 63] = b"te/oasripcnw.hlm-du012g=:bf3y5&_4v9678k%?xCDASFIBEjPTzRNM+LOqHG";
/// A state with more transitions than this has a table from byte to transition.
const MOST_WITHOUT_TABLE: usize = 32;
const MOST_SLOTS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
struct Transition {
    byte: u8,
    output: u64,
    /// A state's address is that of its last byte.
    to: u64,
}

#[derive(Clone, Default)]
struct Written {
    is_final: bool,
    transitions: Vec<Transition>,
    address: u64,
}

struct Builder<'a> {
    words: &'a Words,
    bytes: Vec<u8>,
    /// The transitions of the states that are not yet written, the deepest last.
    pending: Vec<Transition>,
    /// The latest state with each hash. Equal states are shared, which is how words share their endings.
    recent: Vec<Written>,
}

/// `words` are sorted and distinct, and there is at least one.
pub(super) fn build(words: &Words) -> Vec<u8> {
    let slots = (4 * words.len()).next_power_of_two().min(MOST_SLOTS);
    let header = [FORMAT_VERSION, 0].map(u64::to_le_bytes).concat();
    let mut builder = Builder {
        words,
        bytes: header,
        pending: Vec::new(),
        recent: vec![Written::default(); slots],
    };
    let root = builder.state(0..words.len() as Ordinal, 0);
    let mut bytes = builder.bytes;
    bytes.extend([words.len() as u64, root].map(u64::to_le_bytes).concat());
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

impl Builder<'_> {
    /// The address of the state for a `run` of words that share their first `depth` bytes.
    fn state(&mut self, run: Range<Ordinal>, depth: usize) -> u64 {
        let (words, first) = (self.words, self.pending.len());
        let is_final = words.bytes(run.start).len() == depth;
        let mut start = run.start + Ordinal::from(is_final);
        while start < run.end {
            let byte = words.bytes(start)[depth];
            let end = (start + 1..run.end)
                .find(|&word| words.bytes(word)[depth] != byte)
                .unwrap_or(run.end);
            let to = self.state(start..end, depth + 1);
            self.pending.push(Transition { byte, output: (start - run.start).into(), to });
            start = end;
        }
        let transitions = &self.pending[first..];
        if transitions.is_empty() {
            return END;
        }
        let mix = |hash: u64, it: &Transition| {
            (hash.rotate_left(23) ^ it.to << 8 ^ u64::from(it.byte))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let slot =
            (transitions.iter().fold(is_final.into(), mix) >> 32) as usize % self.recent.len();
        let known = &mut self.recent[slot];
        if known.is_final != is_final || known.transitions != transitions {
            write_state(&mut self.bytes, is_final, transitions);
            (known.is_final, known.address) = (is_final, self.bytes.len() as u64 - 1);
            transitions.clone_into(&mut known.transitions);
        }
        self.pending.truncate(first);
        known.address
    }
}

/// A state is read backward from its last byte, whose top bits tell its kind.
fn write_state(bytes: &mut Vec<u8>, is_final: bool, transitions: &[Transition]) {
    let start = bytes.len() as u64;
    let distance = |it: &Transition| if it.to == END { 0 } else { start - it.to };
    let width = |greatest: Option<u64>| {
        (u64::BITS - greatest.unwrap_or(0).leading_zeros()).div_ceil(8) as usize
    };
    let output_width = width(transitions.iter().map(|it| it.output).max());
    let distance_width = width(transitions.iter().map(distance).max()).max(1);
    let widths = (distance_width << 4 | output_width) as u8;

    if let [only] = transitions
        && !is_final
    {
        // Its output is 0. If it leads to the state just before it, it needs no distance either.
        let is_next = distance(only) == 1;
        if !is_next {
            bytes.extend(&distance(only).to_le_bytes()[..distance_width]);
            bytes.push(widths);
        }
        let common = COMMON_BYTES.iter().position(|&byte| byte == only.byte);
        bytes.extend(common.is_none().then_some(only.byte));
        bytes.push(0x80 | u8::from(is_next) << 6 | common.map_or(0, |position| position as u8 + 1));
        return;
    }
    let backward = transitions.iter().rev();
    for output in is_final.then_some(0).into_iter().chain(backward.clone().map(|it| it.output)) {
        bytes.extend(&output.to_le_bytes()[..output_width]);
    }
    backward.clone().for_each(|it| bytes.extend(&distance(it).to_le_bytes()[..distance_width]));
    bytes.extend(backward.map(|it| it.byte));
    if transitions.len() > MOST_WITHOUT_TABLE {
        let mut table = [u8::MAX; 256];
        transitions
            .iter()
            .enumerate()
            .for_each(|(position, it)| table[usize::from(it.byte)] = position as u8);
        bytes.extend(table);
    }
    bytes.push(widths);
    // UTF-8 does not use every byte, so there are fewer than 256.
    let count = transitions.len() as u8;
    bytes.extend((count >= 64).then_some(count));
    bytes.push(u8::from(is_final) << 6 | if count < 64 { count } else { 0 });
}

/// The CRC-32C, rotated and offset as that format demands.
fn checksum(bytes: &[u8]) -> u32 {
    let divide = |crc: u32, _| (crc >> 1) ^ (0x82f6_3b78 * (crc & 1));
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, divide));
    let crc =
        !bytes.iter().fold(!0, |crc: u32, &byte| table[usize::from(crc as u8 ^ byte)] ^ (crc >> 8));
    crc.rotate_right(15).wrapping_add(0xa282_ead8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crate_reads_every_kind_of_state() {
        let letters = || ('!'..='~').chain(['é', '語']);
        let mut list = Vec::from_iter(letters().map(|letter| format!("{letter}ing")));
        list.extend(
            letters()
                .take(40)
                .flat_map(|letter| [format!("z{letter}"), format!("z{letter}{letter}s")]),
        );
        list.extend(letters().map(|letter| format!("only-{}{letter}", letter as u32)));
        list.sort();
        for list in [&list[..1], &list] {
            let mut words = Words::default();
            list.iter().for_each(|word| words.push(word));
            let map = fst::Map::new(build(&words)).unwrap();
            map.as_fst().verify().unwrap();
            assert_eq!(
                map.stream().into_str_vec().unwrap(),
                Vec::from_iter(list.iter().cloned().zip(0..))
            );
            assert!(list.iter().zip(0..).all(|(word, ordinal)| map.get(word) == Some(ordinal)));
        }
    }
}
