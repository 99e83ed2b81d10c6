//! Lays out a file: components first, then the other sections, the manifest and the checksums.

use std::ops::Range;

use super::component::{self, Member};
use super::header::{self, Header};
use super::ints::{put, width_for};
use super::manifest::{self, Manifest, Section, Tag};
use super::table::table_len;
use super::usage::{self, Usage};
use super::{Node, Ordinal, Place, Rank, checksums};
use crate::{Limit, Moves, Result};

pub(crate) struct Writer {
    bytes: Vec<u8>,
    manifest: Manifest,
    /// Where each component's record and table start, within their section.
    directory: Vec<u64>,
    rank_width: usize,
    largest_component: usize,
    pub(super) version: u32,
}

impl Writer {
    /// Starts a file. The writer fills in the manifest's sections and what follows from them.
    pub fn new(manifest: Manifest) -> Self {
        let ranked = manifest.ranked_words;
        let has_two_letters = manifest.moves & Moves::TWO_LETTERS.bits() != 0;
        Writer {
            bytes: vec![0; header::LEN],
            manifest,
            directory: vec![0],
            rank_width: if ranked == 0 { 0 } else { width_for(ranked.into()) },
            largest_component: 1,
            version: if has_two_letters { 4 } else { 1 },
        }
    }

    /// Adds the next component. If it is to have a table, returns the byte range reserved for that.
    pub fn component(
        &mut self,
        members: &[Member],
        arcs: &[Node],
        with_table: bool,
    ) -> Result<Option<Range<usize>>> {
        let words = members.len();
        component::write(&mut self.bytes, members, arcs, self.rank_width);
        let table_start = self.bytes.len();
        if with_table {
            // A large budget can ask for more memory than there is, so this allocation may fail
            // without aborting.
            let len = usize::try_from(table_len(words)).unwrap_or(usize::MAX);
            self.bytes.try_reserve(len).map_err(|_| Limit::Memory)?;
            self.bytes.resize(table_start + len, 0);
        }
        self.directory.extend([table_start, self.bytes.len()].map(|at| (at - header::LEN) as u64));
        self.manifest.stored_components += 1;
        self.largest_component = self.largest_component.max(words);
        Ok(with_table.then_some(table_start..self.bytes.len()))
    }

    /// Ends the components, and adds each word's place and, if there are any, its rank.
    pub fn words(&mut self, places: impl Iterator<Item = Place>, ranks: &[Rank]) {
        let len = (self.bytes.len() - header::LEN) as u64;
        let components = Section { tag: manifest::COMPONENTS, offset: header::LEN as u64, len };
        self.manifest.sections.push(components);

        let directory = std::mem::take(&mut self.directory);
        self.section(manifest::DIRECTORY, |out| put(out, width_for(len), directory));

        let node_bits = self.largest_component.next_power_of_two().ilog2() as u8;
        self.manifest.node_bits = node_bits;
        let width = width_for(((u64::from(self.manifest.stored_components) + 1) << node_bits) - 1);
        self.section(manifest::PLACES, |out| put(out, width, places.map(|p| p.pack(node_bits))));

        if let width @ 1.. = self.rank_width {
            self.section(manifest::RANKS, |out| put(out, width, ranks.iter().map(|&r| r.into())));
        }
    }

    /// Adds the distinct counts, which descend.
    pub fn counts(&mut self, total: f64, are_estimates: bool, counts: &[f64]) {
        self.section(manifest::COUNTS, |out| {
            usage::write_counts(out, total, are_estimates, counts)
        });
    }

    /// Adds each word's usage, given by ordinal. `members` has the ordinals of every component's
    /// words, end to end, and `firsts` has the offset in it of each component.
    pub fn usage(&mut self, usage: &[Usage], members: &[Ordinal], firsts: &[u32]) {
        let Some(largest) = usage.iter().map(|usage| usage.0).max() else { return };
        let (width, bits) = (width_for(largest.into()), |usage: &Usage| u64::from(usage.0));
        self.section(manifest::USAGE, |out| put(out, width, usage.iter().map(bits)));
        let by_node = members.iter().map(|&word| bits(&usage[word as usize]));
        self.section(manifest::NODE_USAGE, |out| put(out, width, by_node));
        let firsts = firsts.iter().map(|&first| first.into());
        self.section(manifest::FIRST_NODES, |out| {
            put(out, width_for(members.len() as u64), firsts)
        });
    }

    pub(super) fn node_bits(&self) -> u8 {
        self.manifest.node_bits
    }

    /// Pads the file, so that the next section starts at a multiple of `boundary`.
    pub(super) fn align(&mut self, boundary: usize) {
        self.bytes.resize(self.bytes.len().next_multiple_of(boundary), 0);
    }

    /// The bytes reserved for each table, given the ranges that [`Writer::component`] returned, in
    /// order.
    pub fn tables(
        &mut self,
        ranges: impl Iterator<Item = Range<usize>>,
    ) -> impl Iterator<Item = &mut [u8]> {
        let (mut rest, mut passed) = (&mut self.bytes[..], 0);
        ranges.map(move |range| {
            let (head, tail) = std::mem::take(&mut rest).split_at_mut(range.end - passed);
            let table = &mut head[range.start - passed..];
            (rest, passed) = (tail, range.end);
            table
        })
    }

    pub fn finish(mut self, word_map: &[u8], notice: &str) -> Vec<u8> {
        self.section(manifest::WORD_MAP, |out| out.extend_from_slice(word_map));
        if !notice.is_empty() {
            self.section(manifest::NOTICE, |out| out.extend_from_slice(notice.as_bytes()));
        }
        let manifest_offset = self.bytes.len() as u64;
        self.bytes.extend(self.manifest.to_bytes());
        let body_len = self.bytes.len() as u64;
        let header = Header { version: self.version, manifest_offset, body_len };
        self.bytes[..header::LEN].copy_from_slice(&header.to_bytes());
        checksums::append(&mut self.bytes);
        self.bytes
    }

    pub(super) fn section(&mut self, tag: Tag, write: impl FnOnce(&mut Vec<u8>)) {
        let offset = self.bytes.len() as u64;
        write(&mut self.bytes);
        self.manifest.sections.push(Section { tag, offset, len: self.bytes.len() as u64 - offset });
    }
}
