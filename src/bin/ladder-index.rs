//! `ladder-index`: builds indexes, and tells what is in them.

fn main() -> std::process::ExitCode {
    word_ladder::cli::ladder_index(std::env::args_os()).into()
}
