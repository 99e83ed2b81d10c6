//! Finds the parts of a file, and checks each before handing it out.

use std::ops::Range;

use super::checksums::{self, Checksums};
use super::header::Header;
use super::ints::{Ints, SLACK};
use super::labels::LabelSections;
use super::manifest::{self, Manifest, Tag};
use super::places::ISOLATED;
use super::spellings::read_lettering;
use super::table::{DistanceRow, row_len, table_len};
use super::usage::{Counts, NodeUsage, Usage};
use super::word_hash::HashShape;
use super::{Component, Node, Ordinal, Place, Rank};
use crate::words::lettering::Lettering;
use crate::{Damage, Error, Moves};

/// A section that is an array of integers.
#[derive(Clone, Copy, Default)]
pub(super) struct Array {
    offset: usize,
    count: usize,
    width: usize,
}

/// The two sections that hold a text for each word. Both are empty in an index that has no such texts.
pub(super) struct Texts {
    pub starts: Array,
    pub bytes: Range<usize>,
}

/// What is read when a file is opened: the manifest, and the offsets of the sections.
pub(crate) struct Outline {
    pub version: u32,
    pub manifest: Manifest,
    pub moves: Moves,
    pub lettering: Lettering,
    checksums: Checksums,
    body_len: usize,
    components: Range<usize>,
    directory: Array,
    places: Array,
    /// Of width 0 in an index without ranks.
    ranks: Array,
    pub(super) labels: LabelSections,
    pub(super) cost_labels: LabelSections,
    counts: Range<usize>,
    /// These three are of width 0 in an index with neither counts nor marks.
    usage: Array,
    node_usage: Array,
    first_nodes: Array,
    /// Empty without an alphabet.
    pub(super) spellings: Texts,
    pub(super) clues: Texts,
    pub(super) pairs: Range<usize>,
    pub(super) word_hash: Range<usize>,
    pub(super) hash_shape: HashShape,
    word_map: Range<usize>,
    notice: Range<usize>,
}

impl Outline {
    pub fn has_counts(&self) -> bool {
        !self.counts.is_empty()
    }

    pub fn read(file: &[u8], name: &str) -> Result<Outline, Error> {
        let header = Header::read(file, name)?;
        Outline::from_header(file, header)
            .map_err(|damage| Error::Damaged { name: name.into(), damage })
    }

    fn from_header(file: &[u8], header: Header) -> Result<Outline, Damage> {
        const MALFORMED: Damage = Damage::Inconsistent("manifest");
        let (expected, found) = (checksums::file_len(header.body_len), file.len() as u64);
        if expected != found {
            return Err(Damage::Length { expected, found });
        }
        if header.manifest_offset.saturating_add(SLACK as u64) > header.body_len {
            return Err(MALFORMED);
        }
        let (manifest_offset, body_len) =
            (header.manifest_offset as usize, header.body_len as usize);
        let checksums = Checksums::new(body_len);
        checksums.check(file, manifest_offset..body_len)?;
        let manifest = Manifest::read(&file[manifest_offset..body_len])?;

        // Every section ends before the manifest, so at least `SLACK` bytes can be read past the
        // end of any array.
        let section = |tag: Tag| {
            let Some(found) = manifest.sections.iter().find(|section| section.tag == tag) else {
                return Ok(0..0);
            };
            match found.offset.checked_add(found.len) {
                Some(end) if end <= header.manifest_offset => {
                    Ok(found.offset as usize..end as usize)
                }
                _ => Err(MALFORMED),
            }
        };
        let array = |tag: Tag, count: u64| {
            let range = section(tag)?;
            let len = range.len() as u64;
            match len.checked_div(count) {
                Some(width @ 1..=8) if width * count == len => {
                    Ok(Array { offset: range.start, count: count as usize, width: width as usize })
                }
                _ => Err(MALFORMED),
            }
        };
        let words = u64::from(manifest.words);
        if manifest.node_bits > 32 {
            return Err(MALFORMED);
        }
        let optional_array = |tag: Tag, count: u64| {
            if section(tag)?.is_empty() { Ok(Array::default()) } else { array(tag, count) }
        };
        let texts = |bytes: Tag, starts: Tag| {
            Ok(Texts { starts: optional_array(starts, words + 1)?, bytes: section(bytes)? })
        };
        let labels = |labels, directory| {
            Ok(LabelSections { labels: section(labels)?, directory: section(directory)? })
        };
        let checked_section = |tag: Tag| {
            let range = section(tag)?;
            checksums.check(file, range.clone())?;
            Ok(&file[range])
        };
        let lettering = read_lettering(header.version, checked_section)?;
        Ok(Outline {
            version: header.version,
            moves: Moves::from_bits(manifest.moves).ok_or(MALFORMED)?,
            lettering,
            labels: labels(manifest::LABELS, manifest::LABEL_DIRECTORY)?,
            cost_labels: labels(manifest::COST_LABELS, manifest::COST_LABEL_DIRECTORY)?,
            counts: section(manifest::COUNTS)?,
            usage: optional_array(manifest::USAGE, words)?,
            node_usage: optional_array(
                manifest::NODE_USAGE,
                words.saturating_sub(manifest.isolated_words.into()),
            )?,
            first_nodes: optional_array(
                manifest::FIRST_NODES,
                u64::from(manifest.stored_components) + 1,
            )?,
            spellings: texts(manifest::SPELLINGS, manifest::SPELLING_STARTS)?,
            clues: texts(manifest::CLUES, manifest::CLUE_STARTS)?,
            pairs: section(manifest::PAIRS)?,
            components: section(manifest::COMPONENTS)?,
            directory: array(manifest::DIRECTORY, 2 * u64::from(manifest.stored_components) + 1)?,
            places: array(manifest::PLACES, words)?,
            ranks: match manifest.ranked_words {
                0 => Array::default(),
                _ => array(manifest::RANKS, words)?,
            },
            word_hash: section(manifest::WORD_HASH)?,
            hash_shape: HashShape::read(
                checked_section(manifest::HASH_SHAPE)?,
                section(manifest::WORD_HASH)?.len(),
            )?,
            word_map: section(manifest::WORD_MAP)?,
            notice: section(manifest::NOTICE)?,
            manifest,
            checksums,
            body_len,
        })
    }
}

/// A file's bytes together with their outline.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub bytes: &'a [u8],
    pub outline: &'a Outline,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn checked(&self, range: Range<usize>) -> Result<&'a [u8], Damage> {
        self.outline.checksums.check(self.bytes, range.clone())?;
        Ok(&self.bytes[range])
    }

    pub fn check_everything(&self) -> Result<(), Damage> {
        self.checked(0..self.outline.body_len).map(drop)
    }

    /// `N` consecutive entries of an array.
    #[inline]
    pub(super) fn entries<const N: usize>(
        &self,
        array: Array,
        first: usize,
    ) -> Result<[u64; N], Damage> {
        if first.saturating_add(N) > array.count {
            return Err(Damage::Inconsistent("numbering"));
        }
        let start = array.offset + first * array.width;
        self.outline.checksums.check(self.bytes, start..start + N * array.width)?;
        let ints = Ints::new(&self.bytes[start..], array.width);
        Ok(std::array::from_fn(|position| ints.get(position)))
    }

    /// The FST, checked whole: the `fst` crate must never see a damaged byte.
    #[inline]
    pub fn word_map(&self) -> Result<fst::raw::Fst<&'a [u8]>, Damage> {
        let bytes = self.checked(self.outline.word_map.clone())?;
        fst::raw::Fst::new(bytes).map_err(|_| Damage::Inconsistent("word map"))
    }

    #[inline]
    pub fn place(&self, ordinal: Ordinal) -> Result<Place, Damage> {
        let [packed] = self.entries(self.outline.places, ordinal as usize)?;
        Ok(Place::unpack(ordinal, packed, self.outline.manifest.node_bits))
    }

    pub fn rank(&self, ordinal: Ordinal) -> Result<Rank, Damage> {
        if self.outline.ranks.width == 0 {
            return Ok(0);
        }
        self.entries(self.outline.ranks, ordinal as usize).map(|[rank]| rank as Rank)
    }

    pub fn counts(&self) -> Result<Option<Counts<'a>>, Damage> {
        self.checked(self.outline.counts.clone()).map(Counts::read)
    }

    pub fn usage(&self, ordinal: Ordinal) -> Result<Usage, Damage> {
        if !self.has_usage() {
            return Ok(Usage::default());
        }
        self.entries(self.outline.usage, ordinal as usize).map(|[bits]| Usage(bits as u32))
    }

    /// Whether any word has a count or a mark.
    pub fn has_usage(&self) -> bool {
        self.outline.usage.width > 0
    }

    /// The usage of the words of the component with that number.
    pub fn node_usage(&self, number: u32) -> Result<NodeUsage<'a>, Damage> {
        let Array { offset, count, width } = self.outline.node_usage;
        if width == 0 || number == ISOLATED {
            return Ok(NodeUsage::NONE);
        }
        let [first, end] = self.entries(self.outline.first_nodes, number as usize - 1)?;
        if first > end || end > count as u64 {
            return Err(Damage::Inconsistent("numbering"));
        }
        let [start, end] = [first, end].map(|position| offset + position as usize * width);
        self.outline.checksums.check(self.bytes, start..end)?;
        Ok(NodeUsage(Ints::new(&self.bytes[start..], width)))
    }

    pub fn notice(&self) -> Result<&'a str, Damage> {
        let bytes = self.checked(self.outline.notice.clone())?;
        std::str::from_utf8(bytes).map_err(|_| Damage::Inconsistent("notice"))
    }

    /// The component with that number, its graph and text checked and its table not yet.
    #[inline(always)]
    pub fn component(&self, number: u32) -> Result<Component<'a>, Damage> {
        if number == ISOLATED {
            return Ok(Component::ISOLATED);
        }
        let Outline { components, directory, ranks, .. } = self.outline;
        let [start, table, end] =
            self.entries(*directory, (number as usize - 1).saturating_mul(2))?;
        if start > table || table > end || end > components.len() as u64 {
            return Err(Damage::Inconsistent("directory"));
        }
        let [start, table, end] = [start, table, end].map(|at| components.start + at as usize);
        self.outline.checksums.check(self.bytes, start..table)?;
        let mut component = Component::read(&self.bytes[start..], table - start, ranks.width)?;
        if table < end {
            if (end - table) as u64 != table_len(component.len()) {
                return Err(Damage::Inconsistent("distance table"));
            }
            component.table_offset = Some(table);
        }
        Ok(component)
    }

    /// The component of `place`, which is known on return to have that node.
    #[inline]
    pub fn component_of(&self, place: Place) -> Result<Component<'a>, Damage> {
        let component = self.component(place.component)?;
        component.holds(place.node)?;
        Ok(component)
    }

    /// Every component of two or more words, in the order of their first words.
    pub fn components(self) -> impl Iterator<Item = Result<Component<'a>, Damage>> {
        (1..=self.outline.manifest.stored_components).map(move |number| self.component(number))
    }

    /// The table row of `target`, a node of `component`, if the component has a table.
    #[inline]
    pub fn row(
        &self,
        component: &Component,
        target: Node,
    ) -> Result<Option<DistanceRow<'a>>, Damage> {
        let Some(table) = component.table_offset else { return Ok(None) };
        let len = row_len(component.len());
        let start = table + target as usize * len;
        self.outline.checksums.check(self.bytes, start..start + len)?;
        Ok(Some(DistanceRow { bytes: &self.bytes[start..], len }))
    }

    /// The whole table of `component`, if it has one.
    #[cfg(feature = "compiler")]
    pub fn table(&self, component: &Component) -> Result<Option<&'a [u8]>, Damage> {
        let len = table_len(component.len()) as usize;
        component.table_offset.map(|start| self.checked(start..start + len)).transpose()
    }
}
