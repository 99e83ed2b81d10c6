//! The one job of the `wasm-bindgen` command that we need. The command itself takes minutes to
//! compile, because it comes with a test runner and a web server.

use std::path::PathBuf;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder, name] = &arguments[..] else {
        bail!("usage: word-ladder-bindgen WASM FOLDER NAME")
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .out_name(&name.to_string_lossy())
        .generate(folder)
}
