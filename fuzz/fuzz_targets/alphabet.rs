//! Any text as an alphabet, and after a form feed as words. What compiles must verify.

#![no_main]

use word_ladder::compiler::{CompileOptions, ListOptions, WordList, compile, verify};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (alphabet, words) = text.split_once('\x0c').unwrap_or((text, "ab"));
    let Ok(alphabet) = alphabet.parse() else { return };
    let (mut reading, mut options) = (ListOptions::default(), CompileOptions::default());
    reading.alphabet = Some(alphabet);
    options.moves = "change,add-remove,anagram".parse().unwrap();
    let mut list = WordList::new(reading).unwrap();
    list.add_words(words.split(' ')).unwrap();
    if let Ok(index) = compile(list, &options) {
        verify(&index).unwrap();
        for word in index.words().map(Result::unwrap) {
            assert_eq!(index.ladder(&word, &word).unwrap().as_str(), word);
        }
    }
});
