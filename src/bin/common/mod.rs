//! What the two commands share.

mod exit;
mod filter_args;
mod input;
mod output;
pub mod progress;
pub mod reports;
mod setup;

pub use exit::{Failure, Outcome, Status, run};
pub use filter_args::FilterArgs;
pub use input::{open_index, open_input};
pub use output::{counted, print, say, shown};
pub use setup::SetupArgs;
pub use word_ladder::replies::{split_list, write_json};
