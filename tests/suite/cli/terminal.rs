//! What the commands print only on a terminal. util-linux's `script` gives them one.

use crate::common::commands::Folder;

fn on_a_terminal(folder: &Folder, command: &str) -> String {
    folder
        .shell(&format!("TERM=xterm script -qec \"{command}\" /dev/null"))
        .stdout
        .replace('\r', "")
}

#[test]
fn a_ladder_is_highlighted_measured_and_given_a_natural_rival() {
    let folder = Folder::new();
    assert!(on_a_terminal(&folder, "$QUERY east west").starts_with("east \x1b["));
    assert_eq!(
        on_a_terminal(&folder, "NO_COLOR=1 $QUERY east west"),
        "east wast west\n3 words, 2 steps\nwith commoner words (--natural): east vast vest west\n"
    );
    assert!(
        on_a_terminal(&folder, "$QUERY cxld warm")
            .contains("the start, \"cxld\", is not in the index")
    );
    folder.query("east west").is(0, "east wast west\n").never_says("steps");
}

#[test]
fn neither_an_index_nor_a_notice_can_command_a_terminal() {
    let folder = Folder::with_example();
    assert!(on_a_terminal(&folder, "$INDEX build words.txt -o -").contains("an index is not text"));
    folder.write("n.txt", "Mine\x1b[2J\nMore\n");
    folder.index("build words.txt --notice n.txt").is(0, "");
    assert_eq!(
        on_a_terminal(&folder, "$INDEX export idx.bin --format notice"),
        "Mine\\u{1b}[2J\nMore\n"
    );
    let notice =
        "Mine\\u{1b}[2J\n            For the rest: ladder-index export idx.bin --format notice\n";
    assert!(folder.index("info idx.bin").stdout.ends_with(notice));
}
