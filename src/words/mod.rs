//! What a word, a letter and a step are. Nothing here knows of the file.

pub(crate) mod alphabet;
pub(crate) mod alphabet_file;
pub(crate) mod graphemes;
pub(crate) mod lettering;
pub(crate) mod moves;
pub(crate) mod normal_form;
pub(crate) mod sounds;
pub(crate) mod typed;
