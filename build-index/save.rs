//! Saves a file atomically, so that a failure never leaves half of one.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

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
/// Readers of the old file keep it, and a failure leaves it whole. A process that is killed can
/// leave a hidden file beside it. A symbolic link is followed, and a replaced file's permissions
/// are kept.
///
/// Windows does not let a file be replaced while a reader has it mapped, so there that is an error.
///
/// # Errors
/// If the file cannot be written, or `overwrite` forbids it. The old file is then untouched.
pub fn save(index: &Index, path: impl AsRef<Path>, overwrite: Overwrite) -> Result<()> {
    begin(path.as_ref(), overwrite)?.commit(index.as_bytes())
}

/// Fails now if [`save`] would refuse `path` or could not create a file there, so that a long
/// build is not wasted.
#[cfg(feature = "cli")]
pub(crate) fn check_destination(path: impl AsRef<Path>, overwrite: Overwrite) -> Result<()> {
    begin(path.as_ref(), overwrite).map(drop)
}

fn begin(path: &Path, overwrite: Overwrite) -> Result<Replacement> {
    if !may_replace(path, overwrite).map_err(|error| Error::io(path.display(), error))? {
        return Err(Error::WouldOverwrite { name: path.display().to_string() });
    }
    Replacement::begin(path)
}

fn may_replace(path: &Path, overwrite: Overwrite) -> io::Result<bool> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
        metadata => require_regular(&metadata?)?,
    }
    let mut start = Vec::new();
    File::open(path)?.take(header::LEN as u64).read_to_end(&mut start)?;
    Ok(overwrite == Overwrite::AnyFile || header::resembles_index(&start))
}

/// An index that a build both reads and replaces. Another build may be doing the same.
#[cfg(feature = "cli")]
pub(crate) struct Original {
    path: PathBuf,
    checksum: u64,
}

#[cfg(feature = "cli")]
impl Original {
    /// Notes what the file holds. Call it before the file is read.
    pub fn note(path: &Path) -> Result<Original> {
        let checksum = std::hash::BuildHasher::hash_one(
            &rustc_hash::FxBuildHasher,
            Index::open(path)?.as_bytes(),
        );
        Ok(Original { path: path.into(), checksum })
    }

    /// [`save`], unless the file has changed.
    pub fn replace_with(self, index: &Index, overwrite: Overwrite) -> Result<()> {
        // The lock keeps another build from coming between the check and the renaming. It is on the
        // folder, since the file itself is replaced. Where a folder cannot be locked, the check remains.
        let folder = self.path.canonicalize().ok().and_then(|it| File::open(it.parent()?).ok());
        let _lock = folder.inspect(|folder| _ = folder.lock());
        if Original::note(&self.path)?.checksum != self.checksum {
            let problem =
                "it changed while this build ran, so nothing was written\n  Run the build again";
            return Err(Error::bad_input(&self.path.display().to_string(), None, problem));
        }
        save(index, &self.path, overwrite)
    }
}

/// A temporary file that takes the place of another only once it is complete.
pub(crate) struct Replacement {
    /// The path as the user gave it, for error messages.
    path: PathBuf,
    file: AtomicWriteFile,
}

impl Replacement {
    /// Creates the temporary file, and so fails early if the folder is missing or read-only.
    pub fn begin(path: &Path) -> Result<Replacement> {
        let failed = |error| Error::io(path.display(), error);
        let target = follow_links(path);
        // `Path` ignores a last `/` or `/.`, and would take `new/` for a file named `new`.
        let text = target.as_os_str().as_encoded_bytes();
        if !target.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes())) {
            return Err(failed(io::Error::other("names a directory, not a file")));
        }
        let file = AtomicWriteFile::open(&target).map_err(failed)?;
        Ok(Replacement { path: path.into(), file })
    }

    /// Writes `bytes`, and renames the temporary file over the target.
    pub fn commit(self, bytes: &[u8]) -> Result<()> {
        let Replacement { path, mut file } = self;
        let written = file.write_all(bytes).and_then(|()| file.commit());
        written.map_err(|error| Error::io(path.display(), explain_file_in_use(error)))
    }
}

/// Windows refuses to replace a file that is in use, and says only "Access denied".
fn explain_file_in_use(error: io::Error) -> io::Error {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    if cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) {
        let advice = "Windows cannot replace a file that a program has open, or that is read-only\n  \
            The old file is unchanged. Close the programs that use it, or write to another name";
        return io::Error::new(io::ErrorKind::PermissionDenied, advice);
    }
    error
}

/// Where symbolic links lead, even if nothing is there yet, which `canonicalize` cannot tell.
fn follow_links(path: &Path) -> PathBuf {
    /// More links than any system follows. A cycle of links has already been refused.
    const MAX_LINKS: usize = 256;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}
