//! The manual and the help are true of the commands.

use std::path::{Path, PathBuf};

use crate::common::commands::Folder;

const TOP: &str = env!("CARGO_MANIFEST_DIR");

fn pages(folder: &str) -> Vec<PathBuf> {
    let paths = Path::new(TOP).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

fn read(page: impl AsRef<Path>) -> String {
    std::fs::read_to_string(Path::new(TOP).join(page)).unwrap().replace('\r', "")
}

/// A page's blocks that are marked `sh` run in order, in one folder. A comment after a command is its first line of output.
#[cfg(unix)]
#[test]
fn the_examples_of_the_readme_and_the_guides_run() {
    let mut checked = 0;
    for page in pages("docs/guides").into_iter().chain(["README.md".into()]) {
        let mut script = String::from(
            "set -e; ladder-query() { $QUERY \"$@\"; }; ladder-index() { $INDEX \"$@\"; }\n",
        );
        let (text, mut expected) = (read(&page), String::new());
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for line in blocks.flat_map(str::lines) {
            match line.split_once("  # ") {
                Some((command, output)) => {
                    script += &format!("{command} >printed; head -n 1 printed >>outputs\n");
                    expected += &format!("{output}\n");
                    checked += 1;
                }
                None => script += &format!("{line}\n"),
            }
        }
        let folder = Folder::new();
        folder.write("outputs", "");
        let ran = folder.shell(&script);
        assert_eq!(ran.code, Some(0), "{page:?}: {}", ran.stderr);
        assert_eq!(String::from_utf8(folder.read("outputs")).unwrap(), expected, "{page:?}");
    }
    assert!(checked > 10);
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for page in ["", "docs", "docs/guides", "docs/reference"].into_iter().flat_map(pages) {
        let text = read(&page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            // The crate's package has no bindings.
            let is_packaged = !Path::new(TOP).join("bindings").exists();
            assert!(
                target.exists() || is_packaged && name.contains("bindings/"),
                "{page:?}: {link}"
            );
            let is_anchor = |line: &str| {
                let heading =
                    line.strip_prefix('#').unwrap_or_default().trim_start_matches(['#', ' ']);
                heading.to_lowercase().replace([',', '\'', '`', ':'], "").replace(' ', "-")
                    == anchor
            };
            assert!(anchor.is_empty() || read(&target).lines().any(is_anchor), "{page:?}: {link}");
        }
    }
}

#[test]
fn short_help_fits_a_screen_and_the_reference_has_every_option() {
    let folder = Folder::new();
    for command in ["query", "", "build", "puzzles", "chains"] {
        let help = |flag| match command {
            "query" => folder.query(flag).stdout,
            _ => folder.index(&format!("{command} {flag}")).stdout,
        };
        let (short, long) = (help("-h"), help("--help"));
        assert!(
            short.lines().count() <= 24 && short.lines().all(|line| line.len() <= 80),
            "{short}"
        );
        assert!(short.find("Examples:").unwrap() < short.find("Options:").unwrap());
        let name = if command == "query" { "query" } else { "index" };
        let page = read(format!("docs/reference/ladder-{name}.md"));
        let lines =
            long.lines().filter(|line| line.starts_with("      --") || line.starts_with("  -o"));
        for option in lines.filter_map(|line| line.split(' ').find(|word| word.starts_with("--"))) {
            assert!(
                page.contains(&format!("`{option}`")) || page.contains(&format!("`{option} ")),
                "{option}"
            );
        }
    }
}
