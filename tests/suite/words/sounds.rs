//! Indexes by sound, against the plain model on the same words written as their sounds.

use crate::common::commands::Folder;
use crate::common::{Case, build_with};
use word_ladder::compiler::{
    CompileOptions, ListOptions, Pronunciations, WordList, compile, verify,
};
use word_ladder::{Job, MeasureOptions, PuzzleOptions};

/// A letter of the model as a sound. Their order is the same, and case tells some apart.
fn said(word: &str) -> String {
    let sound = |c| match c {
        'a' => "AA",
        'b' => "Aa",
        'c' => "aa",
        'd' => "t͡ʃ",
        _ => "ʔʔ",
    };
    Vec::from_iter(word.chars().map(sound)).join(" ")
}

/// How a word of the model is printed. Its homophones have one or two more `z`s.
fn spelled(word: &str) -> String {
    word.chars().rev().collect::<String>() + "x"
}

fn levenshtein(one: &str, other: &str) -> usize {
    let mut row = Vec::from_iter(0..=other.len());
    for (i, a) in one.bytes().enumerate() {
        let mut next = vec![i + 1];
        for (j, b) in other.bytes().enumerate() {
            next.push((row[j] + usize::from(a != b)).min(row[j + 1] + 1).min(next[j] + 1));
        }
        row = next;
    }
    row[other.len()]
}

#[test]
fn ladders_checks_puzzles_and_measures_are_those_of_the_sounds() {
    for seed in (0..63).step_by(3) {
        let mut case = Case::new(seed);
        let words = case.model.words.clone();
        let spellings = |word: &str| 1 + word.bytes().map(usize::from).sum::<usize>() % 3;
        let all = words.iter().flat_map(|word| {
            (0..spellings(word)).map(move |extra| (spelled(word) + &"z".repeat(extra), word))
        });
        let all = Vec::from_iter(all);
        let (mut reading, mut options) = (ListOptions::default(), CompileOptions::default());
        reading.pronunciations = Some(
            Pronunciations::from_pairs(
                all.iter().map(|(spelling, word)| (spelling, said(word))),
                None,
                false,
            )
            .unwrap()
            .0,
        );
        options.moves = case.model.moves;
        let mut list = WordList::new(reading).unwrap();
        list.add_words(all.iter().map(|(spelling, _)| spelling)).unwrap();
        let (index, plain) = (
            compile(list, &options).unwrap(),
            build_with(&words, |plain| plain.moves = options.moves),
        );
        verify(&index).unwrap();

        for _ in 0..20 {
            let [(from, start), (to, target)] = [(); 2].map(|()| case.random.pick(&all));
            let expected =
                Vec::from_iter(case.model.line(start, target).split_whitespace().map(spelled));
            assert_eq!(index.ladder(from, to).unwrap().as_str(), expected.join(" "), "seed {seed}");
            assert_eq!(
                index.ladder(&format!("/{}/", said(start)), to).unwrap().as_str(),
                expected.join(" ")
            );
            let is_step = case.model.neighbors(start).contains(target);
            assert_eq!(index.searcher().check(&[from, to]).unwrap().valid, is_step);

            let probe =
                Some(case.word()).filter(|word| word.is_ascii()).unwrap_or(start.to_string());
            let (typed, mut options) = ([format!("/{}/", said(&probe))], MeasureOptions::default());
            let (mut found, expected) =
                (index.measures(&typed[0]).unwrap(), plain.measures(&probe).unwrap());
            assert_eq!(std::mem::replace(&mut found.word, probe.clone()), typed[0]);
            assert_eq!(found, expected, "seed {seed}");

            options.homophones = true;
            let found = index.measure_all(&typed, &options, &mut Job::new()).unwrap().remove(0);
            let mut distances = Vec::from_iter(
                all.iter()
                    .map(|(_, word)| levenshtein(&probe, word))
                    .filter(|&distance| distance > 0),
            );
            distances.sort_unstable();
            assert_eq!(found.density, distances.iter().filter(|&&distance| distance == 1).count());
            assert_eq!(
                found.old20,
                distances.get(..20).map(|nearest| nearest.iter().sum::<usize>() as f64 / 20.0)
            );
        }
        let mut options = PuzzleOptions::new(3, seed);
        options.blanks = true;
        for (found, expected) in
            index.puzzles(&options).unwrap().zip(plain.puzzles(&options).unwrap()).take(5)
        {
            let found = found.unwrap();
            assert!(
                expected.unwrap().ladder.iter().map(|word| spelled(word)).eq(found.ladder.clone())
            );
            let fillings = index.searcher().fill(found.pattern.unwrap().split(',')).unwrap();
            assert_eq!(Vec::from_iter(fillings.flatten()), [found.ladder]);
        }
    }
}

#[test]
fn each_form_of_file_gives_the_same_ladder() {
    for (name, text) in [
        (
            "p.dict",
            ";;; about\nWORD  W ER1 D\nWORD(1)  W AO1 D\nBIRD  B ER1 D\nBED  B EH1 D # note\n",
        ),
        ("p.dic", "word W ER D\nbird B ER D\nbed B EH D\n"),
        ("p.tsv", "word\tw ɜː d\nbird\tb ɜː d\nbed\tb ɛ d\n"),
        ("p.txt", "word\t/ˈwɜːd/, /wɝd/\nbird\t/ˈbɜːd/\nbed\t[bɛd]\n"),
        ("p.tsv", "ortho\tphon\tfreq\nword\twEd\t1\nbird\tbEd\t2\nbed\tbed\t3\n"),
        ("p.csv::b,a", "a,b\nwEd,word\nbEd,bird\nbed,bed\n"),
    ] {
        let folder = Folder::new();
        folder.write(name.split("::").next().unwrap(), text);
        folder.write("w.txt", "word\nbird\nbed\nzebra\n");
        folder
            .index(&format!("build w.txt --pronunciations {name}"))
            .is(0, "")
            .never_says("warning")
            .says("1 with no pronunciation");
        folder.query("idx.bin word bed").is(0, "word bird bed\n");
    }
}

#[test]
fn the_commands_say_what_is_unknown_and_exports_rebuild_the_index() {
    let folder = Folder::new();
    folder.write(
        "p.dict",
        include_str!("../../../fixtures/format-3/sounds.dict").to_owned() + "mute\n",
    );
    let built = folder.index("build p.dict --pronunciations p.dict --keep-stress");
    built.is(0, "").says("left out 1 more").says("line 14, \"mute\"").says("3 homophones");
    folder.query("idx.bin --spell cold").is(0, "K OW1 L D\n");
    folder.query("idx.bin --spell zebra").is(1, "\n").says("not in the index");
    assert_eq!(folder.query("idx.bin cold zebra --json").json()["reason"], "target_not_in_index");
    folder.write("s.txt", "zebra\n");
    assert!(
        folder
            .query("idx.bin --measures s.txt")
            .stdout
            .ends_with("zebra\t\tfalse\t\t\t\t\t\t\t\t\t\t\n")
    );
    folder.write("s.txt", "called\n");
    let row = folder.query("idx.bin --measures s.txt --homophones --with neighbors --json").json();
    assert_eq!(row["neighbors"], serde_json::json!(["cord", "cored", "cold"]));

    for part in ["csv", "pronunciations"] {
        folder.write(
            &format!("{part}.csv"),
            folder.index(&format!("export idx.bin --format {part}")).stdout,
        );
    }
    folder
        .index("build csv.csv --pronunciations pronunciations.csv --keep-stress -o again.bin")
        .is(0, "");
    assert!(folder.read("again.bin") == folder.read("idx.bin"));
}

#[test]
fn a_code_that_depends_on_case_gets_a_warning() {
    let folder = Folder::new();
    folder.write("w.txt", "sIt\nsit\nbIt\nbit\nfIt\n");
    folder.index("build w.txt").says("warning").says("--pronunciations");
    folder.write("w.txt", "McCoy\niPod\nPolish\nsit\n");
    folder.index("build w.txt").never_says("warning");
}

/// The fixture's words by sound, with those flags.
fn by_sound(folder: &Folder, flags: &str) {
    folder.write("p.dict", include_str!("../../../fixtures/format-3/sounds.dict"));
    folder.write("c.txt", include_str!("../../../fixtures/format-3/counts.txt"));
    folder
        .index(&format!("build p.dict --pronunciations p.dict --frequencies c.txt {flags}"))
        .is(0, "");
}

#[test]
fn only_the_printed_spelling_gives_a_word_its_marks() {
    let folder = Folder::new();
    folder.write("m.txt", "knight\nbear\n");
    by_sound(&folder, "--accept-only m.txt --ends m.txt");
    for marks in ["accept-only", "ends"] {
        folder.index(&format!("export idx.bin --format {marks}")).is(0, "word\n\"bear\"\n");
    }
}

#[test]
fn a_probe_with_an_unknown_sound_has_no_measures_and_the_sound_is_named() {
    let folder = Folder::new();
    by_sound(&folder, "");
    folder.write("s.txt", "/K ow L D/\n");
    let ran = folder.query("idx.bin --measures s.txt --json");
    let row = ran.says("no word of the index has: ow.").json();
    assert!(row["density"].is_null() && row["old20"].is_null());
    assert_eq!(row["unknown_sounds"], serde_json::json!(["ow"]));
    folder.query("idx.bin --nearest /K·ow·L·D/").fails("has: ow.");
}

#[test]
fn a_worksheet_by_sound_has_spellings_in_its_boxes_and_speaks_of_sounds() {
    let folder = Folder::new();
    by_sound(&folder, "");
    folder.write("pair.txt", "cold warm\n");
    let page =
        folder.index("puzzles idx.bin --pairs pair.txt --layout classroom --worksheet -").stdout;
    assert!(page.contains("<b>c</b><b>o</b><b>l</b><b>d</b>") && !page.contains("<b>K</b>"));
    assert!(page.contains("Change the second sound") && !page.contains(" letter<"));
}

/// The build of `text`, as both list and pronunciations, and the sounds of `word`.
fn sounds_of(word: &str, text: &str, flags: &str) -> (crate::common::commands::Ran, String) {
    let folder = Folder::new();
    folder.write("p.txt", text);
    folder.write("a.txt", "letter tʃ aɪ\n");
    let built = folder.index(&format!("build p.txt --pronunciations p.txt {flags}"));
    let sounds = folder.query(&format!("idx.bin --spell {word}")).stdout;
    (built, sounds.trim().into())
}

#[test]
fn each_notation_gives_the_right_sounds() {
    for (word, text, flags, sounds) in [
        ("night", "night\t/nˈa\u{200d}ɪt/\n", "", "n a\u{361}ɪ t"),
        ("chip", "chip\ttʃ ɪ p\nchap\tt\u{35c}ʃ æ p\n", "", "t\u{361}ʃ ɪ p"),
        ("kat", "kat\t/'kɑt/\n", "", "k ɑ t"),
        ("anden", "anden\t/²ˈandɛn/\n", "", "a n d ɛ n"),
        ("cat", "cat 1 K AE T\ncot 0.5 K AA T\n", "", "K AE T"),
        ("the", "the\t0.1\t0.2\t1.1\t1.0\tð i\nthe\t0.99\t0.2\t1.1\t1.0\tð ə\na\tə\n", "", "ð ə"),
        ("oeuf", "oeuf\t9 f\nneuf\tn 9 f\nboeuf\tb 9 f\n", "", "9 f"),
        ("chip", "chip\tch.i.p\ntip\tt.i.p\n", "", "ch i p"),
        ("banana", "banana\tbə.nɑ.nə\n", "", "b ə n ɑ n ə"),
        ("chime", "chime\t/ˈtʃaɪm/\n", "--alphabet a.txt", "tʃ aɪ m"),
        ("nice", "Nice\tn iː s\nnice\tn aɪ s\n", "--skip-capitalized", "n aɪ s"),
        ("est", "ortho\tphon\tfreqlem\tfreq\nest\tEst\t99\t1\nest\tE\t9\t8\n", "", "E"),
    ] {
        let (built, found) = sounds_of(word, text, flags);
        built.is(0, "").never_says("warning");
        assert_eq!(found, sounds, "{text}");
    }
}

#[test]
fn punctuation_among_ipa_sounds_skips_its_row_and_the_sounds_are_listed() {
    let (built, sounds) = sounds_of("often", "often\t/ɒf(t)ən/\non\t/ɒn/\n", "");
    built.is(0, "").says("line 1, \"often\"").says("its 2 sounds are n ɒ");
    assert_eq!(sounds, "");
    assert_eq!(sounds_of("cat", "cat\tk { t\n", "").1, "k { t");
}
