//! Where one part of a build comes from: a file, some bytes, another index, or a value.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use crate::files::{FileName, Source};
use crate::format::header::{self, resembles_index};
use crate::{Index, Result};

/// Something that a build needs.
#[derive(Debug)]
pub enum Input<T> {
    /// `-` is standard input, and `english` is the embedded index unless a file has that name.
    File(PathBuf),
    /// The contents of a file.
    Bytes {
        /// It is used in messages, and for its extension.
        name: String,
        /// The file itself.
        bytes: Vec<u8>,
        /// The `.aff` file, if this is a Hunspell dictionary.
        affixes: Option<Vec<u8>>,
    },
    /// An index, which gives the part of itself that is needed.
    Index(Index),
    /// The value itself.
    Given(T),
}

pub(super) enum Opened<T> {
    Source(Source<'static>),
    Index(Index),
    Given(T),
}

impl<T> Input<T> {
    /// The index that this is, names or holds, if any.
    pub(super) fn index(&self) -> Result<Option<Index>> {
        match self {
            Input::File(path) => index_named(path),
            Input::Bytes { bytes, .. } if is_index(bytes) => {
                Index::from_bytes(bytes.clone()).map(Some)
            }
            Input::Index(index) => Ok(Some(index.clone())),
            _ => Ok(None),
        }
    }

    pub(super) fn open(self) -> Result<Opened<T>> {
        Ok(match (self.index()?, self) {
            (Some(index), _) | (_, Input::Index(index)) => Opened::Index(index),
            (_, Input::File(path)) => Opened::Source(Source::open_or_stdin(&path)?),
            (_, Input::Bytes { name, bytes, affixes }) => {
                Opened::Source(Source::new(&name, Cursor::new(bytes))?.with_affixes(affixes))
            }
            (_, Input::Given(value)) => Opened::Given(value),
        })
    }

    /// Which file it is, whatever its columns and the path to it.
    pub(super) fn file(&self) -> Option<PathBuf> {
        let Input::File(name) = self else { return None };
        FileName::parse(name).path.canonicalize().ok()
    }
}

/// The index that `name` names, or `None` if it names something else. A damaged index is an error.
pub(crate) fn index_named(name: &Path) -> Result<Option<Index>> {
    if !name.is_file() {
        #[cfg(feature = "english")]
        if name == "english" {
            return Ok(Some(Index::english()));
        }
        return Ok(None);
    }
    // If it cannot be read, whatever tries next will say so.
    let mut start = Vec::new();
    let _ = File::open(name).and_then(|file| file.take(header::LEN as u64).read_to_end(&mut start));
    is_index(&start).then(|| Index::open(name)).transpose()
}

fn is_index(start: &[u8]) -> bool {
    !start.is_empty() && resembles_index(start)
}
