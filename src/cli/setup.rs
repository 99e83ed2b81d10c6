//! Completion scripts and man pages.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::{Args, Command};

use super::{Failure, Outcome, help, print};

#[derive(Args)]
#[command(next_help_heading = "Setting up")]
pub struct SetupArgs {
    /// Print a completion script for SHELL
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
    /// Write the man pages into FOLDER
    #[arg(long, value_name = "FOLDER", exclusive = true)]
    man_pages: Option<PathBuf>,
}

impl SetupArgs {
    /// Does what was asked, and returns whether anything was.
    pub fn run(&self, command: fn() -> Command) -> Outcome<bool> {
        if let Some(shell) = self.completions {
            // The generator panics if a write fails, so it writes to memory.
            let (mut command, mut script) = (command(), Vec::new());
            let name = command.get_name().to_owned();
            clap_complete::generate(shell, &mut command, name, &mut script);
            // For Bash it escapes the hyphen of the command's name in two ways, and so never
            // matches a subcommand: https://github.com/clap-rs/clap/issues/6421
            let script =
                String::from_utf8_lossy(&script).replace("ladder__subcmd__index", "ladder__index");
            print(|out| Ok(out.write_all(script.as_bytes())?))?;
        }
        if let Some(folder) = &self.man_pages {
            let mut command = help::arrange(command(), true).disable_help_subcommand(true);
            command.build();
            std::fs::create_dir_all(folder)
                .and_then(|()| write_man_pages(&command, folder))
                .map_err(|error| Failure::about(folder, error))?;
        }
        Ok(self.completions.is_some() || self.man_pages.is_some())
    }
}

/// Each page is renamed into place, so a symbolic link of its name is replaced and not followed.
fn write_man_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone());
    let mut file = AtomicWriteFile::open(folder.join(page.get_filename()))?;
    page.render(&mut file)?;
    file.commit()?;
    command.get_subcommands().try_for_each(|command| write_man_pages(command, folder))
}
