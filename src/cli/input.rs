//! What the arguments name: files, an index, lists of words.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Index;

use super::{Failure, Outcome};

/// The file at `path`, or standard input for `-`.
pub fn open_input(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::about(path, error))?))
}

/// The index at `path`, or else the embedded one.
pub fn open_index(path: Option<&Path>) -> Outcome<Index> {
    match path {
        Some(path) => Ok(Index::open(path)?),
        #[cfg(feature = "english")]
        None => Ok(Index::english()),
        #[cfg(not(feature = "english"))]
        None => Err(Failure::Message("name an index: this build has no embedded one".into())),
    }
}
