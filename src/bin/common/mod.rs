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
pub use input::{open_index, open_input, split_list};
pub use output::{counted, print, say, shown, write_json};
pub use setup::SetupArgs;
