//! Any bytes as a file of any shape and any kind. What compiles must verify.

#![no_main]

use word_ladder::compiler::{
    CompileOptions, Frequencies, ListOptions, Pronunciations, Source, WordList, compile,
    read_clues, read_puzzles, verify,
};
use word_ladder::pairs::{PairChunk, PairReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [kind, flags, text @ ..] = bytes else { return };
    let (mut reader, mut chunk) = (PairReader::new(text), PairChunk::default());
    while reader.read(&mut chunk).unwrap() {
        chunk.pairs().for_each(drop);
    }

    let flag = |bit: u8| flags >> bit & 1 == 1;
    let mut options = ListOptions::default();
    (options.header, options.split) = (flag(0), flag(1));
    (options.keep_symbols, options.skip_capitalized) = (flag(2), flag(3));
    options.encoding = flag(4).then(|| if flag(5) { "latin1" } else { "utf-16le" }.into());
    options.column = flag(6).then(|| if flag(5) { "2" } else { "a" }.parse().unwrap());
    let name =
        ["a.txt", "a.csv", "a.tsv", "a.json", "a.dic", "a.gz", "a.jsonl"][usize::from(*kind) % 7];
    let delimiter =
        ["", "", "", "", "space", "tab", "comma", "semicolon"][usize::from(*kind) / 7 % 8];
    options.delimiter = delimiter.parse().ok();
    (options.allow_skipped, options.count_characters) = (flag(3), flag(2));
    let source = || Source::new(name, text);
    let _ = source().and_then(|source| read_clues(source, &options));
    let _ = source().and_then(|source| read_puzzles(source, &options));
    let frequencies = source().and_then(|source| Frequencies::read(source, &options));
    let frequencies = frequencies.ok().map(|(counts, _)| counts);
    if *kind % 4 == 1 {
        let sounds = source().and_then(|source| Pronunciations::read(source, &options, flag(5)));
        options.pronunciations = sounds.ok().map(|(all, _)| all);
    }
    let Ok(mut list) = WordList::new(options) else { return };
    // A Hunspell dictionary looks for its affix file beside it, so it needs a real folder.
    let read = match text.iter().position(|&byte| byte == b'\x0c').filter(|_| name == "a.dic") {
        Some(cut) => {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(name), &text[..cut]).unwrap();
            std::fs::write(folder.path().join("a.aff"), &text[cut + 1..]).unwrap();
            list.read_path(folder.path().join(name))
        }
        None => list.read(name, text),
    };
    if read.is_err() {
        return;
    }
    list.report().notes();
    let kept = list.report().entries() - list.report().skipped();

    // Compiling is slow beside reading, so most runs leave it out.
    if flag(7) && *kind >= 192 {
        let mut options = CompileOptions::default();
        options.frequencies = frequencies;
        options.moves = "change,add-remove,anagram".parse().unwrap();
        if let Ok(index) = compile(list, &options) {
            assert!(index.word_count() as u64 <= kept);
            verify(&index).unwrap();
        }
    }
});
