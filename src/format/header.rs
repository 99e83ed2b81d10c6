//! The first 32 bytes, whose magic, version and checksum stay put in every format version.

use crate::{Damage, Error};

/// Not valid UTF-8, so no word list starts with it.
const MAGIC: [u8; 8] = *b"\x89LADDER\n";
/// The newest version, which only an index with the move `two-letters` needs.
pub(crate) const VERSION: u32 = 4;
pub(crate) const LEN: usize = 32;
const CHECKED_LEN: usize = LEN - 4;

pub(super) struct Header {
    pub version: u32,
    pub manifest_offset: u64,
    /// The length of everything before the checksums.
    pub body_len: u64,
}

/// Whether a file that starts with these bytes is an index, even one that is cut short or has a
/// byte changed.
pub(crate) fn resembles_index(start: &[u8]) -> bool {
    let wrong = start.iter().zip(MAGIC).filter(|&(&found, expected)| found != expected).count();
    wrong == 0 || (wrong == 1 && start.len() >= LEN && start[..LEN].contains(&0))
}

impl Header {
    pub fn read(file: &[u8], name: &str) -> Result<Header, Error> {
        let name = name.to_owned();
        if !resembles_index(file) {
            let is_text = file.starts_with(b"\xff\xfe") || !file.iter().take(512).any(|&b| b == 0);
            return Err(Error::NotAnIndex { name, is_text });
        }
        let field = |at: usize, width| super::ints::Ints::new(&file[at..], width).get(0);
        if file.len() < LEN + super::ints::SLACK
            || field(CHECKED_LEN, 4) != u64::from(crc32fast::hash(&file[..CHECKED_LEN]))
        {
            return Err(Error::Damaged { name, damage: Damage::Header });
        }
        match field(8, 4) as u32 {
            0 => Err(Error::Damaged { name, damage: Damage::Inconsistent("format version") }),
            version @ ..=VERSION => {
                Ok(Header { version, manifest_offset: field(12, 8), body_len: field(20, 8) })
            }
            found => Err(Error::NewerFormat { name, found, supported: VERSION }),
        }
    }

    #[cfg(feature = "compiler")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.version.to_le_bytes());
        bytes.extend(self.manifest_offset.to_le_bytes());
        bytes.extend(self.body_len.to_le_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
