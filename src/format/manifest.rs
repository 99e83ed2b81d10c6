//! The small record that describes an index and says where its sections are.
//!
//! This is the only module that uses `bincode`. Bulk data stays out, so it needs no decoding.

use serde::{Deserialize, Serialize};

use crate::Damage;

/// Without a limit, a forged length would have `bincode` allocate until the process aborts.
const MAX_BYTES: usize = 64 * 1024;

pub(super) type Tag = [u8; 4];

pub(super) const COMPONENTS: Tag = *b"COMP";
pub(super) const DIRECTORY: Tag = *b"DIRY";
pub(super) const PLACES: Tag = *b"PLAC";
pub(super) const RANKS: Tag = *b"RANK";
pub(super) const WORD_HASH: Tag = *b"WHSH";
pub(super) const HASH_SHAPE: Tag = *b"WHLN";
pub(super) const WORD_MAP: Tag = *b"WMAP";
pub(super) const ALPHABET: Tag = *b"ALPH";
pub(super) const PRONUNCIATIONS: Tag = *b"PRON";
pub(super) const STRESS: Tag = *b"STRS";
pub(super) const LETTERS: Tag = *b"LETR";
pub(super) const SPELLING_STARTS: Tag = *b"SPST";
pub(super) const SPELLINGS: Tag = *b"SPEL";
pub(super) const COUNTS: Tag = *b"CNTS";
pub(super) const USAGE: Tag = *b"USES";
pub(super) const NODE_USAGE: Tag = *b"USEN";
pub(super) const FIRST_NODES: Tag = *b"FRST";
pub(super) const LABELS: Tag = *b"LABL";
pub(super) const LABEL_DIRECTORY: Tag = *b"LDIR";
pub(super) const COST_LABELS: Tag = *b"CLAB";
pub(super) const COST_LABEL_DIRECTORY: Tag = *b"CDIR";
pub(super) const CLUES: Tag = *b"CLUE";
pub(super) const CLUE_STARTS: Tag = *b"CLST";
pub(super) const PAIRS: Tag = *b"PAIR";
pub(super) const NOTICE: Tag = *b"NOTE";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub moves: u8,
    /// How many low bits of a place hold the node.
    pub node_bits: u8,
    pub words: u32,
    pub edges: u32,
    /// Components of two or more words. They are numbered from 1.
    pub stored_components: u32,
    pub isolated_words: u32,
    pub ranked_words: u32,
    pub name: String,
    pub sections: Vec<Section>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Section {
    pub tag: Tag,
    pub offset: u64,
    pub len: u64,
}

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_fixed_int_encoding().with_limit::<MAX_BYTES>()
}

impl Manifest {
    /// Bytes after the known fields are ignored, which leaves room for more.
    pub(super) fn read(bytes: &[u8]) -> Result<Manifest, Damage> {
        match bincode::serde::decode_from_slice(bytes, config()) {
            Ok((manifest, _)) => Ok(manifest),
            Err(_) => Err(Damage::Inconsistent("manifest")),
        }
    }

    #[cfg(feature = "compiler")]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        bincode::serde::encode_to_vec(self, config()).expect("plain fields always encode")
    }
}
