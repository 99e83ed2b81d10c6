//! The options that restrict which words a ladder may use.

use std::path::PathBuf;

use clap::Args;
use word_ladder::compiler::FileOptions;
use word_ladder::{Filter, Index};

use super::reports::read_word_file;
use super::{Outcome, split_list};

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
    /// Of the shortest ladders, keep those with the commonest words
    #[arg(long)]
    prefer_common: bool,
}

impl FilterArgs {
    pub fn to_filter(&self, index: &Index) -> Outcome<Filter> {
        let mut filter = Filter::new().top(self.top).prefer_common(self.prefer_common);
        let mut options = FileOptions::default();
        options.alphabet = index.alphabet().cloned();
        // The index may have words with symbols, and avoiding one that it lacks does no harm.
        options.keep_symbols = true;
        for path in &self.avoid_file {
            filter = filter.avoid(read_word_file(path, &options)?);
        }
        Ok(filter.avoid(self.avoid.iter().flat_map(|list| split_list(list))))
    }
}
