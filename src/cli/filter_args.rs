//! The options that restrict which words a ladder may use.

use std::path::PathBuf;

use super::reports::{options_for, read_word_files};
use super::{Outcome, say};
use crate::values::Words;
use crate::{Filter, Index};

/// [`Filter`] defines most of them. Those here are lists, which may be repeated or come from files.
#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Which words")]
pub struct FilterArgs {
    /// Do not pass through these words, separated by commas
    #[arg(long, value_name = "WORDS")]
    avoid: Vec<Words>,
    /// Do not pass through the words listed in FILE
    #[arg(long, value_name = "FILE")]
    avoid_file: Vec<PathBuf>,
    /// Pass only through the words listed in FILE
    #[arg(long, value_name = "FILE")]
    only: Vec<PathBuf>,
    #[command(flatten)]
    others: Filter,
}

impl FilterArgs {
    /// Reads the files. `natural` says whether the filter is for natural ladders.
    pub fn to_filter(&self, index: &Index, natural: bool) -> Outcome<Filter> {
        if natural && self.others.prefers_common() {
            say("warning: --prefer-common has no effect with --natural, which goes by counts");
        }
        let mut filter = self.others.clone();
        if !self.only.is_empty() {
            filter = filter.only(read_word_files(&self.only, &options_for(index))?);
        }
        Ok(filter
            .avoid(read_word_files(&self.avoid_file, &options_for(index))?)
            .avoid(self.avoid.iter().flat_map(|words| &words.0)))
    }
}
