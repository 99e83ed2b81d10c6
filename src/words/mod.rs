//! What a word, a letter and a step are, and the map in which an index keeps its words.

pub(crate) mod alphabet;
pub(crate) mod alphabet_file;
pub(crate) mod lettering;
pub(crate) mod moves;
pub(crate) mod normal_form;
pub(crate) mod word_map;
