//! Where one part of a build comes from: a file, some bytes, another index, or a value.

use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use crate::files::{FileName, Source};
use crate::format::header::{self, resembles_index};
use crate::{Error, Index, Result};

/// Something that a build needs.
#[derive(Debug)]
pub enum Input<T> {
    /// `-` is standard input, and `english` and `phonics` are the embedded indexes unless a file has that name.
    File(PathBuf),
    /// The contents of a file.
    Bytes {
        /// It is used in messages, and for its extension.
        name: String,
        /// The sheet or the columns, as they would follow `::` in a file's name.
        part: String,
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

/// An [`Input`] that is ready to be read.
pub(crate) enum Opened<T> {
    Source(Source<'static>),
    Index(Index),
    Given(T),
}

impl<T> Input<T> {
    /// Opens it, and tells by its first bytes whether it is an index. A damaged index is an error.
    pub(crate) fn open(self) -> Result<Opened<T>> {
        Ok(match self {
            #[cfg(feature = "english")]
            Input::File(name) if name == Path::new("english") && !name.is_file() => {
                Opened::Index(Index::english())
            }
            #[cfg(feature = "english")]
            Input::File(name) if name == Path::new("phonics") && !name.is_file() => {
                Opened::Index(Index::phonics())
            }
            Input::File(name) if name.is_file() && name != Path::new("-") => {
                let (name, mut start) = (FileName::parse(&name), Vec::new());
                let mut file = name.open()?;
                let peeked = file.by_ref().take(header::LEN as u64).read_to_end(&mut start);
                peeked
                    .and_then(|_| file.rewind())
                    .map_err(|error| Error::io(name.path.display(), error))?;
                if is_index(&start) {
                    Opened::Index(Index::map(&file, &name.path)?)
                } else {
                    Opened::Source(Source::from_file(file, name)?)
                }
            }
            Input::File(name) => Opened::Source(Source::open_or_stdin(&name)?),
            Input::Bytes { bytes, .. } if is_index(&bytes) => {
                Opened::Index(Index::from_bytes(bytes)?)
            }
            Input::Bytes { name, part, bytes, affixes } => {
                Opened::Source(Source { part, affixes, ..Source::new(&name, Cursor::new(bytes))? })
            }
            Input::Index(index) => Opened::Index(index),
            Input::Given(value) => Opened::Given(value),
        })
    }

    /// Which file it is, whatever its columns and the path to it.
    pub(super) fn file(&self) -> Option<PathBuf> {
        let Input::File(name) = self else { return None };
        FileName::parse(name).path.canonicalize().ok()
    }
}

impl<T> Opened<T> {
    /// Its value. If it is a file, `read` reads that. If it is an index, `part` takes it from there.
    pub(crate) fn into_value(
        self,
        read: impl FnOnce(Source) -> Result<T>,
        part: impl FnOnce(&Index) -> Result<T>,
    ) -> Result<T> {
        match self {
            Opened::Source(source) => read(source),
            Opened::Index(index) => part(&index),
            Opened::Given(value) => Ok(value),
        }
    }

    pub(crate) fn index(&self) -> Option<&Index> {
        if let Opened::Index(index) = self { Some(index) } else { None }
    }
}

fn is_index(start: &[u8]) -> bool {
    !start.is_empty() && resembles_index(start)
}
