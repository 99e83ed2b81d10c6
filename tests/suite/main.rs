//! Every test that can share a process, grouped by subject as `src/` is.

#[path = "../common/mod.rs"]
mod common;

mod analysis {
    mod graph;
    mod measures;
    mod network;
}

mod cli {
    mod index;
    mod query;
}

mod dictionaries {
    mod english;
}

mod files {
    mod list_shapes;
    mod tables;
    mod word_lists;
}

mod format {
    mod damage;
    mod fixtures;
}

mod puzzles {
    mod natural;
    mod own_pairs;
    mod sequence;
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
}

mod words {
    mod alphabets;
    mod sounds;
}
