//! The file that `--worksheet` names. Writing it must never cost the user another file.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use crate::compiler::Replacement;
use crate::puzzles::worksheet::is_worksheet;

use crate::cli::{Failure, Outcome, print};

/// More than enough of a page to tell whether it is a worksheet.
const START_BYTES: u64 = 4096;

pub enum WorksheetFile {
    /// A regular file, which is replaced atomically.
    Regular(PathBuf),
    /// A pipe or a device, such as `/dev/stdout`, which has nothing to lose.
    Stream(PathBuf),
    StandardOutput,
}

impl WorksheetFile {
    /// Fails, before any puzzle is drawn, if `path` holds something else or cannot be written.
    pub fn open(path: &Path) -> Outcome<WorksheetFile> {
        if path == "-" {
            return Ok(WorksheetFile::StandardOutput);
        }
        if path.is_dir() {
            return Err(Failure::about(path, "is a directory, not a file"));
        }
        if path.is_file() {
            let mut start = Vec::new();
            File::open(path)
                .and_then(|file| file.take(START_BYTES).read_to_end(&mut start))
                .map_err(|error| Failure::about(path, error))?;
            if !start.is_empty() && !is_worksheet(&String::from_utf8_lossy(&start)) {
                let problem =
                    "it exists and is not a worksheet\n  Name another file, or remove that one";
                return Err(Failure::about(path, problem));
            }
        } else if path.exists() {
            return Ok(WorksheetFile::Stream(path.into()));
        }
        let is_web_page =
            |ending: &OsStr| ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html));
        if !path.extension().is_none_or(is_web_page) {
            let problem = "a worksheet is a web page, so its name must end in .html\n  \
                           For a PDF, open that page in a browser, print it, and choose \"Save as PDF\"";
            return Err(Failure::about(path, problem));
        }
        // The temporary file is not kept, since an interrupted draw would leave it behind.
        Replacement::begin(path)?;
        Ok(WorksheetFile::Regular(path.into()))
    }

    pub fn write(self, page: &str) -> Outcome<()> {
        match self {
            WorksheetFile::Regular(path) => Ok(Replacement::begin(&path)?.commit(page.as_bytes())?),
            WorksheetFile::StandardOutput => print(|out| Ok(out.write_all(page.as_bytes())?)),
            WorksheetFile::Stream(path) => {
                std::fs::write(&path, page).map_err(|error| Failure::about(&path, error))
            }
        }
    }
}
