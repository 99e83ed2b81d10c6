//! The options that restrict which words a ladder may use.

use std::path::PathBuf;

use crate::{Filter, Index};
use clap::Args;

use super::reports::{options_for, read_word_files};
use super::{Outcome, say, split_list};

#[derive(Args)]
#[command(next_help_heading = "Which words")]
pub struct FilterArgs {
    /// Do not pass through these words, separated by commas
    #[arg(long, value_name = "WORDS")]
    avoid: Vec<String>,
    /// Do not pass through the words listed in FILE
    #[arg(long, value_name = "FILE")]
    avoid_file: Vec<PathBuf>,
    /// Pass only through words of rank N or better
    #[arg(long, value_name = "N")]
    top: Option<u32>,
    /// Pass only through words at least this common: 3 is once in a million, 4 ten times
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    zipf: Option<f64>,
    /// Of the shortest ladders, keep those with the commonest words
    #[arg(long)]
    prefer_common: bool,
}

impl FilterArgs {
    pub fn warn_if_natural(&self, natural: bool) {
        if natural && self.prefer_common {
            say("warning: --prefer-common has no effect with --natural, which goes by counts");
        }
    }

    pub fn to_filter(&self, index: &Index) -> Outcome<Filter> {
        Ok(Filter::new()
            .avoid(read_word_files(&self.avoid_file, &options_for(index))?)
            .avoid(self.avoid.iter().flat_map(|list| split_list(list)))
            .top(self.top)
            .zipf(self.zipf)
            .prefer_common(self.prefer_common))
    }
}
