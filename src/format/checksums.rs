//! A CRC-32 for every 4 KiB of the file, each checked the first time that its block is used.
//!
//! Blocks are cut without regard to sections, so one mechanism covers every section, present and
//! future. The checksums need no checksum of their own: a damaged one makes its block fail.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Damage;

const BLOCK: usize = 4096;

/// The length of a whole file whose checksums start at `body_len`.
pub(super) fn file_len(body_len: u64) -> u64 {
    body_len.saturating_add(4 * body_len.div_ceil(BLOCK as u64))
}

/// Which blocks have passed so far, a bit each.
///
/// Relaxed atomics are enough. The file never changes, so at worst two threads check the same
/// block.
pub(super) struct Checksums {
    passed: Box<[AtomicU64]>,
    body_len: usize,
}

impl Checksums {
    pub fn new(body_len: usize) -> Self {
        let passed = (0..body_len.div_ceil(64 * BLOCK)).map(|_| AtomicU64::new(0)).collect();
        Checksums { passed, body_len }
    }

    /// Checks the blocks under `range`, which lies within the body.
    #[inline]
    pub fn check(&self, file: &[u8], range: Range<usize>) -> Result<(), Damage> {
        let (block, end) = (range.start / BLOCK, range.end.div_ceil(BLOCK));
        // Nearly every range lies in one block, which has passed before.
        if end == block + 1 && self.passed[block / 64].load(Relaxed) >> (block % 64) & 1 == 1 {
            return Ok(());
        }
        self.check_blocks(file, block, end)
    }

    #[inline(never)]
    fn check_blocks(&self, file: &[u8], mut block: usize, end: usize) -> Result<(), Damage> {
        while block < end {
            let run = (self.passed[block / 64].load(Relaxed) >> (block % 64)).trailing_ones();
            if run == 0 {
                self.check_block(file, block)?;
            }
            block += run as usize;
        }
        Ok(())
    }

    #[cold]
    fn check_block(&self, file: &[u8], block: usize) -> Result<(), Damage> {
        let (body, sums) = file.split_at(self.body_len);
        let offset = block * BLOCK;
        let sum = crc32fast::hash(&body[offset..body.len().min(offset + BLOCK)]);
        if sums[4 * block..][..4] != sum.to_le_bytes() {
            return Err(Damage::Checksum { offset: offset as u64 });
        }
        self.passed[block / 64].fetch_or(1 << (block % 64), Relaxed);
        Ok(())
    }
}

/// Turns a body into a whole file.
#[cfg(feature = "compiler")]
pub(super) fn append(body: &mut Vec<u8>) {
    let sums: Vec<u32> = body.chunks(BLOCK).map(crc32fast::hash).collect();
    body.extend(sums.iter().flat_map(|sum| sum.to_le_bytes()));
}
