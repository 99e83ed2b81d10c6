//! What the arguments name: files, an index, lists of words.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Index;
use crate::compiler::{TableName, read_named_pairs};

use super::{Failure, Outcome};

/// The file at `path`, or standard input for `-`.
pub fn open_input(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::about(path, error))?))
}

/// A file of pairs. If its name ends in two columns, it gives those alone, each pair on its row's line.
pub fn open_pairs(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    if TableName::parse(path)?.columns.is_empty() {
        return open_input(path);
    }
    let (mut text, mut lines) = (String::new(), 1);
    for (line, from, to) in read_named_pairs(path)? {
        text += &"\n".repeat(line.saturating_sub(lines) as usize);
        let [from, to] = [from, to].map(|word| word.replace('"', "\"\"").replace('\n', " "));
        text += &format!("\"{from}\",\"{to}\"");
        lines = line;
    }
    Ok(Box::new(io::Cursor::new(text)))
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
