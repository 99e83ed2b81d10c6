//! `ladder-query`: ladders from a prebuilt index.

fn main() -> std::process::ExitCode {
    word_ladder::cli::ladder_query(std::env::args_os()).into()
}
