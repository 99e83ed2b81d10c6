//! The embedded index of phonics is what its sources give.

use word_ladder::Index;

use crate::common::commands::Folder;

#[test]
fn the_embedded_index_is_fresh_and_credits_its_source() {
    let folder = Folder::new();
    folder.write("words.tsv", include_str!("../../../dictionaries/phonics/words.tsv"));
    folder.write("NOTICE", include_str!("../../../dictionaries/phonics/NOTICE"));
    folder.index(
        "build words.tsv --pronunciations words.tsv --frequencies english --moves change,add-remove \
         --table-budget 0 --name Phonics --notice NOTICE",
    );
    let index = Index::phonics();
    assert!(folder.read("idx.bin") == index.as_bytes(), "run scripts/make-phonics --index-only");
    word_ladder::compiler::verify(&index).unwrap();
    assert!(index.notice().unwrap().contains("Carnegie Mellon University. All rights reserved"));
}
