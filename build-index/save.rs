//! Puts an index on disk without ever leaving half of one.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::format::header;
use crate::index::require_regular;
use crate::{Error, Index, Result};

/// Which existing files [`save`] may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overwrite {
    /// An index, even a damaged one, or an empty file.
    OnlyIndex,
    /// Any regular file.
    AnyFile,
}

/// Writes `index` to `path` atomically.
///
/// Readers of the old file keep it, and a failure leaves it whole. On Linux the new file has no
/// name until it is complete, so even a killed process leaves nothing behind. A symbolic link
/// is followed, and a replaced file's permissions are kept.
pub fn save(index: &Index, path: impl AsRef<Path>, overwrite: Overwrite) -> Result<()> {
    let path = path.as_ref();
    check_destination(path, overwrite)?;
    let write = || {
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(index.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| Error::io(path.display(), error))
}

/// Fails now if [`save`] would refuse `path`, so that a long build is not wasted.
pub fn check_destination(path: impl AsRef<Path>, overwrite: Overwrite) -> Result<()> {
    let path = path.as_ref();
    let may_replace = || -> io::Result<bool> {
        match path.metadata() {
            Ok(metadata) => require_regular(&metadata)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
                return folder.map_or(Ok(true), |folder| folder.metadata().map(|_| true));
            }
            Err(error) => return Err(error),
        }
        let mut start = Vec::new();
        File::open(path)?.take(header::LEN as u64).read_to_end(&mut start)?;
        Ok(overwrite == Overwrite::AnyFile || header::resembles_index(&start))
    };
    match may_replace() {
        Ok(true) => Ok(()),
        Ok(false) => Err(Error::WouldOverwrite { name: path.display().to_string() }),
        Err(error) => Err(Error::io(path.display(), error)),
    }
}
