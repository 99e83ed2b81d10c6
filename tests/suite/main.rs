//! Every test that can share a process, grouped by subject as `src/` is.

#[path = "../common/mod.rs"]
mod common;

mod analysis {
    mod graph;
    mod measures;
    mod network;
}

mod cli {
    mod any_words;
    mod edits;
    mod index;
    mod manual;
    mod query;
    #[cfg(target_os = "linux")]
    mod terminal;
}

mod dictionaries {
    mod english;
    mod phonics;
}

mod files {
    mod inflections;
    mod list_shapes;
    mod puzzle_files;
    mod tables;
    mod typed;
    mod word_lists;
    mod workbooks;
}

mod format {
    mod damage;
    mod fixtures;
}

mod puzzles {
    mod chains;
    mod defaults;
    mod mending;
    mod natural;
    mod own_pairs;
    mod refusals;
    mod sequence;
    mod worksheets;
}

mod questions {
    mod requests;
}

mod search {
    mod composing;
    mod filters;
    mod hub_labels;
    mod ladders;
    mod natural;
    mod turns;
    mod verdicts;
}

mod words {
    mod alphabets;
    mod sounds;
}
