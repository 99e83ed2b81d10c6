//! Letters as each language counts them.

use crate::common::commands::{Folder, QUERY, lines, run, utf16le};
use crate::common::disguise::Disguise;
use crate::common::{Case, Random};
use serde_json::json;
use word_ladder::compiler::{CompileOptions, ListOptions, WordList, compile, verify};
use word_ladder::{Alphabet, Filter, Index, Job, PuzzleOptions};

/// Other tests hold the plain index to the model, so it can stand for the model where that is
/// longer to ask.
#[test]
fn every_query_under_a_random_alphabet_agrees_with_the_model() {
    let mut found = 0;
    for seed in 0..84 {
        let mut case = Case::new(seed);
        let mut disguise = Disguise::new(&case, seed);
        let plain = case.indexes[0].clone();
        for index in disguise.indexes.clone() {
            verify(&index).unwrap();
            assert_whole_graphs_agree(&index, &plain, &disguise, seed);
            for round in 0..15 {
                let ((from, to), avoid) = (case.pair(), vec![case.word(), case.word()]);
                let filter = |avoid: &[String]| {
                    Filter::new().avoid(avoid).top((round % 3 == 0).then_some(40))
                };
                let mut expected = plain.searcher_with(&filter(&avoid)).unwrap();
                let mut searcher =
                    index.searcher_with(&filter(&disguise.write_all(&avoid))).unwrap();
                let [start, target] = [&from, &to].map(|end| disguise.write(end));

                let line =
                    disguise.read_all(index.ladder(&start, &target).unwrap().words()).join(" ");
                assert_eq!(line, case.model.line(&from, &to), "seed {seed}");
                found += usize::from(!line.is_empty());

                let walk = [Vec::from_iter(line.split(' ').map(String::from)), avoid].concat();
                let written_walk = disguise.write_all(&walk);
                let ask = |searcher: &mut word_ladder::Searcher,
                           from: &str,
                           to: &str,
                           walk: &[String]| {
                    let (ladders, index) =
                        (searcher.ladders(from, to).unwrap(), searcher.index().clone());
                    json!([
                        [
                            json!(ladders.first()),
                            json!(Vec::from_iter(&ladders)),
                            json!(ladders.hints())
                        ],
                        [searcher.neighbors(from).unwrap(), searcher.near_matches(to).unwrap()],
                        [
                            searcher.check_game(from, to, walk).unwrap(),
                            searcher.check(walk).unwrap()
                        ],
                        searcher.distances(to).unwrap(),
                        [index.rank(from).unwrap(), Some(index.spell(from).len() as u32)],
                    ])
                };
                let answers =
                    disguise.read_json(ask(&mut searcher, &start, &target, &written_walk));
                assert_eq!(answers, ask(&mut expected, &from, &to, &walk), "seed {seed}");
            }
        }
    }
    assert!(found > 800, "only {found} pairs had a ladder");
}

fn assert_whole_graphs_agree(index: &Index, plain: &Index, disguise: &Disguise, seed: u64) {
    let describe = |index: &Index| {
        let (mut options, mut words, mut edges) =
            (PuzzleOptions::new(2, seed), Vec::new(), Vec::new());
        options.letters = 3..=4;
        let puzzles = Vec::from_iter(index.puzzles(&options).unwrap().take(20).map(Result::unwrap));
        let graph = index.graph().unwrap();
        for word in index.words().map(Result::unwrap) {
            words.push(json!([word, index.rank(&word).unwrap(), graph.node(&word)]));
        }
        index.for_each_edge(|word, other| edges.push(json!([word, other]))).unwrap();
        json!([puzzles, words, edges, index.stats(&mut Job::new()).unwrap()])
    };
    assert_eq!(disguise.read_json(describe(index)), describe(plain), "seed {seed}");
}

#[test]
fn each_language_spells_as_its_games_do() {
    for (language, word, letters) in [
        ("en", "Façade", "f a c a d e"),
        ("fr_CA", "CŒUR-é", "c o e u r - e"),
        ("Italian", "perché", "p e r c h e"),
        ("pt", "ação", "a c a o"),
        ("es", "Pingüiñó", "p i n g u i ñ o"),
        ("de", "GRÖẞE", "g r ö s s e"),
        ("nl", "IJzeríjĳ", "ij z e r ij ij"),
        ("ca", "col·lecció ŀlç", "c o l·l e c c i o   l·l ç"),
        ("cy", "Llŵyddrhng", "ll w y dd rh ng"),
        ("cs", "chléb", "ch l é b"),
        ("hr", "Džep ǌljdz", "dž e p   nj lj d z"),
        ("hu", "asszony dzsddzs", "a sz sz o ny   dzs dzs dzs"),
        ("tr", "IŞIKİI\u{307}â", "ı ş ı k i i â"),
        ("el", "Ταΐζεις", "τ α ι ζ ε ι σ"),
        ("ru", "ёжй", "е ж й"),
        ("uk", "мʼяї’", "м ' я ї '"),
        ("he", "שָׁלוֹם", "ש ל ו מ"),
        ("fa", "مي\u{200c}كَآ", "م ی ک آ"),
        ("hi", "क्षमा", "क्ष मा"),
        ("ta", "கால்", "கா ல்"),
        ("th", "ปรับ", "ป รั บ"),
        ("ko", "닭과깎", "ㄷ ㅏ ㄺ ㄱ ㅘ ㄲ ㅏ ㄲ"),
    ] {
        assert_eq!(
            Alphabet::for_language(language).unwrap().spell(word).join(" "),
            letters,
            "{language}"
        );
    }
}

fn folder(words: &str, flags: &str) -> Folder {
    let folder = Folder::new();
    folder.write("w.txt", lines(words));
    folder.index(&format!("build w.txt {flags}")).is(0, "");
    folder
}

#[test]
fn spellings_with_the_same_letters_are_one_word_with_all_their_counts() {
    let folder = folder("côte cote côté code mère", "--language fr");
    folder.query("idx.bin CÔTÉ code").is(0, "cote code\n");
    folder.write("f.txt", "code 9\ncôté 5\nCôte 3\ncôte 1\ncoté 1");
    folder.write("x.txt", "MERE");
    folder
        .index("build w.txt --language fr --frequencies f.txt --exclude x.txt")
        .says("2 words, 2 repeats, 1 skipped")
        .says("the commonest are côté, code");
    assert_eq!(folder.query("idx.bin cote code --json").json()["from"], "côté");
}

#[test]
fn the_files_that_options_name_go_through_the_alphabet() {
    let folder = folder("KIR KİR KAR KIL KAL", "--language tr");
    folder.write("x.txt", "KIL");
    folder.query("idx.bin --neighbors KIR --avoid-file x.txt --avoid KİR").is(0, "kar\n");
    folder.write("f.txt", "KIR 5\nKİR 9");
    folder
        .index("build w.txt --language tr --frequencies f.txt")
        .says("the commonest are kir, kır");
}

#[test]
fn an_alphabet_can_be_exported_edited_and_built_with() {
    let folder = folder("llan tân alone", "--language cy");
    assert_eq!(folder.index("info idx.bin --json").json()["format_version"], 2);
    let exported = folder.index("export idx.bin --format alphabet").stdout;
    folder.write("cy.txt", utf16le(&format!("\u{feff}{}", exported.replace('\n', "\r\n"))));
    folder.write("w.csv", folder.index("export idx.bin --format csv").stdout);
    folder.index("build w.csv --alphabet cy.txt -o again.bin").is(0, "");
    assert_eq!(folder.read("again.bin"), folder.read("idx.bin"));

    folder.write("cy.txt", exported.replace(" ll ", " "));
    folder.index("build w.txt --alphabet cy.txt -o again.bin").is(0, "");
    folder.query("idx.bin llan tan").is(0, "llan tân\n");
    folder.query("again.bin llan tan").is(1, "").says("different lengths");
    Folder::with_example().index("export idx.bin --format alphabet").fails("no alphabet");
}

#[test]
fn a_bad_alphabet_is_refused_by_its_line() {
    let folder = folder("ant", "");
    for (line, problem) in [
        ("leter ch", "\"leter\" is no rule"),
        ("letter", "needs letters"),
        ("same a", "other spellings"),
        ("expand œ o", "2 to 8 letters"),
        ("same b ll", "another meaning, on line 1"),
        ("expand x x y", "not one letter"),
        ("ignore ab", "not one character"),
        ("ignore U+036F-U+0300", "backward"),
        ("letter U+D800", "no character"),
        ("letter U+0020", "a space"),
        ("letter U+FEFF", "nothing"),
        ("lower a b", "a capital"),
        ("split words", "graphemes"),
        ("# \x1b[2J", "control"),
    ] {
        folder.write("a.txt", format!("letter ll\n\n{line}"));
        folder.index("build w.txt --alphabet a.txt").fails("a.txt, line 3").says(problem);
    }
    folder.write("a.txt", "# more\n".repeat(10_000));
    folder.index("build w.txt --alphabet a.txt").fails("64 KiB");
    folder.write("a.txt", String::from_iter((0..1001).map(|n| format!("letter x{n}\n"))));
    folder.index("build w.txt --alphabet a.txt").fails("line 1001").says("limit");
    folder.index("build w.txt --language xx").fails("ca cs cy");
}

#[test]
fn a_list_that_needs_an_alphabet_is_refused() {
    let folder = Folder::new();
    for (words, language) in [
        ("İl kar", "tr"),
        ("νόμος", "el"),
        ("שם", "he"),
        ("간", "ko"),
        ("কম", "hi"),
        ("கல்", "ta"),
        ("ปรับ", "th"),
        ("من می\u{200c}رود", "fa"),
    ] {
        folder.write("w.txt", lines(words));
        folder.index("build w.txt").fails(&format!("use --language {language}"));
        folder.index("build w.txt --language none").is(0, "");
        folder
            .index(&format!("build w.txt --language {language}"))
            .is(0, "")
            .never_says("warning")
            .says("0 skipped");
    }
    folder.write("w.txt", lines("ant bee café кот π").repeat(200) + "İzmir");
    folder.index("build w.txt").is(0, "").never_says("--language");
}

#[test]
fn highlights_follow_the_letters() {
    for (language, words, marked) in [
        ("cy", "tân llan", "tân [ll]an"),
        ("fr", "cher cœr", "cher c[œ]r"),
        ("fr", "mère pere", "mère [p]ere"),
        ("ko", "간다 갈다", "간다 [갈]다"),
        ("hi", "कम काम", "कम [का]म"),
    ] {
        let folder = folder(words, &format!("--language {language}"));
        let ran =
            run(folder.command(QUERY, &format!("idx.bin {words}")).env("CLICOLOR_FORCE", "1"), b"");
        assert_eq!(
            ran.stdout.replace("\x1b[1m\x1b[4m\x1b[32m", "[").replace("\x1b[0m", "]").trim(),
            marked
        );
    }
}

#[test]
fn whatever_builds_verifies() {
    const RULES: [&str; 14] = [
        "ignore a",
        "ignore U+0300-U+036F",
        "ignore e U+200D",
        "ignore U+0061-U+007A",
        "ignore U+1100-U+11FF",
        "letter à",
        "letter bc a\u{301}",
        "same b é",
        "same c -",
        "expand œ a e",
        "expand ß b b",
        "lower B c",
        "split graphemes",
        "split jamo",
    ];
    let characters = Vec::from_iter("aabceàáéœßB-간ᄀक्\u{301}\u{200d}".chars());
    let mut built = 0;
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let rules = Vec::from_iter((0..1 + random.below(4)).map(|_| *random.pick(&RULES)));
        let Ok(alphabet) = rules.join("\n").parse() else { continue };
        let mut reading = ListOptions::default();
        reading.alphabet = Some(alphabet);
        let mut list = WordList::new(reading).unwrap();
        list.add_words((0..40).map(|count| random.word(&characters, 1 + count % 3))).unwrap();
        if let Ok(index) = compile(list, &CompileOptions::default()) {
            verify(&index).unwrap_or_else(|error| panic!("{rules:?}: {error}"));
            built += 1;
        }
    }
    assert!(built > 300, "only {built} were built");
}

#[test]
fn a_word_whose_every_letter_is_ignored_is_skipped() {
    let folder = folder("à b c", "");
    folder.write("a.txt", "ignore a U+0300-U+036F");
    let built = folder.builds("w.txt", "--alphabet a.txt", Some("b c"));
    built.says("skipped 1 with only characters that the alphabet ignores");
}

#[test]
fn malayalam_keeps_its_words_with_joiners() {
    // "He", with its chillu in the older spelling, and "to him", which differs only by the joiner.
    let folder = folder("അവന്\u{200d} അവന് അവള്\u{200d} ഫ്\u{200c}ളാ", "--language hi");
    assert_eq!(folder.index("info idx.bin --json").json()["words"], 4);
    folder.query("idx.bin അവൻ അവൾ").is(0, "അവന്\u{200d} അവള്\u{200d}\n");
}

/// Stored indexes of graphemes rest on this. If it fails, restore the version of
/// `unicode-segmentation`, and never change the test.
#[test]
fn graphemes_are_cut_the_same_in_every_release() {
    let alphabet: Alphabet = "split graphemes".parse().unwrap();
    // Each character after a consonant, inside a conjunct, and in place of its virama.
    let tiles = ('\u{300}'..'\u{1f000}').flat_map(|c| {
        [format!("क{c}"), format!("क्{c}"), format!("क{c}क")]
            .map(|word| alphabet.spell(&word).len() as u8)
    });
    assert_eq!(crc32fast::hash(&Vec::from_iter(tiles)), 2278646688);
}

#[test]
fn a_split_letter_is_refused() {
    let refusal = "name x\nletter ch a_e".parse::<word_ladder::Alphabet>().unwrap_err().to_string();
    assert!(refusal.contains("line 2: \"a_e\" is split"), "{refusal}");
    assert!("letter _ ch".parse::<word_ladder::Alphabet>().is_ok());
}
