//! The options that restrict which words a ladder may use.

use std::path::PathBuf;

use super::reports::read_word_files;
use super::{Outcome, say};
use crate::compiler::parts;
use crate::words::typed::TypedWords;
use crate::{Filter, Index, Moves};

/// [`Filter`] defines most of them. Those here are lists, which may be repeated or come from files.
#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Which words")]
pub struct FilterArgs {
    /// Do not pass through these words, separated by commas
    #[arg(long, value_name = "WORDS")]
    avoid: Vec<TypedWords>,
    /// Do not pass through the words listed in FILE
    #[arg(long, value_name = "FILE")]
    avoid_file: Vec<PathBuf>,
    /// Pass only through the words listed in FILE
    #[arg(long, value_name = "FILE")]
    only: Vec<PathBuf>,
    #[command(flatten)]
    others: Filter,
    /// What counts as a step: any of change, add-remove, anagram and two-letters, with commas, or all for the first three [default: the index's]
    #[arg(long)]
    pub moves: Option<Moves>,
}

impl FilterArgs {
    /// Reads the files. `natural` says whether the filter is for natural ladders.
    pub fn to_filter(&self, index: &Index, natural: bool) -> Outcome<Filter> {
        if natural && self.others.prefer_common {
            say("warning: --prefer-common has no effect on natural ladders, which go by counts");
        }
        let mut filter = self.others.clone();
        if !self.only.is_empty() {
            let words = read_word_files(&self.only, index, parts::words)?;
            note_unlisted(&words, index)?;
            filter = filter.only(words);
        }
        Ok(filter
            .avoid(read_word_files(&self.avoid_file, index, parts::words)?)
            .avoid(self.avoid.iter().flat_map(|words| &words.0)))
    }
}

/// `--only` looks like the way to use one's own words, but it adds none to the index.
fn note_unlisted(words: &[String], index: &Index) -> Outcome<()> {
    let mut unlisted = 0;
    for word in words {
        unlisted += usize::from(!index.contains(word)?);
    }
    if unlisted > 0 {
        say(format_args!(
            "note: the index lacks {unlisted} of the {} words of --only, so no ladder uses those\n  \
             To use them all, name the file in place of the index, as in: ladder-query words.txt hit cog",
            words.len()
        ));
    }
    Ok(())
}
