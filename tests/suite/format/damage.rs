//! Damaged, forged and future files.

use crate::common::model::Model;
use crate::common::{EXAMPLE, Random, both, forge};
use word_ladder::compiler::{Frequencies, verify};
use word_ladder::{
    Damage, Error, Export, Filter, Index, Job, Layout, PuzzleOptions, PuzzlePair, Result,
    WorksheetOptions,
};

/// A released index of several blocks, in which the tests of forgery know their way.
const FIXTURE: &[u8] = include_bytes!("../../../fixtures/format-1/tables.bin");

/// An index of several blocks, with each section that today's compiler gives plain words.
fn todays_index() -> Index {
    let words = Vec::from_iter(include_str!("../../../fixtures/format-1/words.txt").lines());
    let index = crate::common::build_with(&words, |options| {
        let counts = words.iter().zip(1..).map(|(word, count)| (word, count % 50));
        options.frequencies = Some(Frequencies::from_counts(counts));
        (options.ends, options.accept_only) =
            (vec!["hot".into(), "cog".into()], vec!["lot".into()]);
        options.clues =
            Vec::from_iter(words.iter().map(|&word| (word.into(), format!("Not {word}"))));
        options.pairs = vec![PuzzlePair::new("hot", "cog")];
        options.notice = "Free to use".into();
    });
    for tag in [b"WHSH", b"RANK", b"CNTS", b"USES", b"USEN", b"CLUE", b"PAIR", b"NOTE"] {
        assert!(!forge::section(index.as_bytes(), tag).is_empty());
    }
    index
}

const PAIRS: [(&str, &str); 4] =
    [("hit", "cog"), ("jjk", "zzz"), ("zzx", "kjk"), ("alone", "alone")];

/// Each question's own answer or error.
fn answers(index: &Index) -> Vec<Result<String>> {
    let mut answers: Vec<_> =
        PAIRS.iter().map(|(from, to)| index.ladder(from, to).map(|a| a.to_string())).collect();
    let filtered = index.searcher_with(&Filter::new().avoid(["dot"]));
    answers.push(filtered.and_then(|mut s| Ok(s.ladders("hit", "cog")?.to_dot())));
    answers.push(index.rank("log").map(|rank| format!("{rank:?}")));
    answers.push(index.clue("dot").map(|clue| format!("{clue:?}")));
    answers.push(index.pairs().map(|pairs| format!("{pairs:?}")));
    answers.push(index.searcher().turn("hit", "cog", &["hit"]).map(|turn| format!("{turn:?}")));
    answers.push(worksheet(index));
    answers.push(index.info().map(|info| format!("{info:?}")));
    answers
}

/// The puzzle comes from elsewhere, so that only the worksheet can find the damage.
fn worksheet(index: &Index) -> Result<String> {
    let puzzle = serde_json::json!({
        "from": "hot", "to": "cog", "ladder": ["hot", "dot", "dog", "cog"],
        "steps": 3, "count": "2", "detour": 1,
    });
    let mut options = WorksheetOptions::default();
    options.layout = Layout::Classroom;
    index.worksheet(&[serde_json::from_value(puzzle).unwrap()], &options)
}

/// Returns how many questions were still answered.
fn assert_right_or_damaged(file: Vec<u8>, right: &[String]) -> usize {
    let assert_damaged = |error: Error| assert!(matches!(error, Error::Damaged { .. }), "{error}");
    let Ok(index) = Index::from_bytes(file).map_err(assert_damaged) else { return 0 };
    let answers = answers(&index).into_iter().zip(right);
    let answered = answers.filter_map(|(answer, right)| {
        answer.map(|a| assert_eq!(&a, right)).map_err(assert_damaged).ok()
    });
    let answered = answered.count();
    assert_damaged(verify(&index).unwrap_err());
    answered
}

fn right_answers(file: &[u8]) -> Vec<String> {
    answers(&Index::from_bytes(file.to_vec()).unwrap()).into_iter().map(Result::unwrap).collect()
}

#[test]
fn every_truncation_and_extension_is_refused() {
    let file = todays_index().as_bytes().to_vec();
    for len in 0..file.len() {
        let opened = Index::from_bytes(file[..len].to_vec());
        assert!(matches!(opened, Err(Error::Damaged { .. })), "{len}");
    }
    let longer = Index::from_bytes([&file[..], b"\n"].concat());
    assert!(matches!(longer, Err(Error::Damaged { damage: Damage::Length { .. }, .. })));
}

#[test]
fn every_change_to_one_byte_of_a_tiny_index_is_caught() {
    for index in both(&EXAMPLE) {
        let (file, right) = (index.as_bytes(), right_answers(index.as_bytes()));
        for (at, change) in (0..file.len()).flat_map(|at| (1..=255).map(move |change| (at, change)))
        {
            let mut file = file.to_vec();
            file[at] ^= change;
            assert_right_or_damaged(file, &right);
        }
    }
}

#[test]
fn a_change_to_any_byte_of_a_larger_index_spoils_only_what_needs_it() {
    let (index, mut random, mut answered) = (todays_index(), Random::new(1), 0);
    let (sound, right) = (index.as_bytes(), right_answers(index.as_bytes()));
    assert!(right.iter().any(|answer| answer.contains("Not dog") && answer.contains("<bdi>dog")));
    for at in 0..sound.len() {
        let mut file = sound.to_vec();
        file[at] ^= 1 + random.below(255) as u8;
        answered += assert_right_or_damaged(file, &right);
    }
    assert!(answered > sound.len(), "only {answered} answers came from damaged files");
}

#[test]
fn verify_finds_a_forgery_in_each_part() {
    let components = forge::section(FIXTURE, b"COMP");
    let text = components.start
        + FIXTURE[components.start..].windows(3).position(|w| w == b"dog").unwrap();
    let forgeries = [
        (text, "text"),
        (text - 14, "graph"),
        (components.end - 400, "distance table"),
        (forge::section(FIXTURE, b"PLAC").start + 9, "numbering"),
        (forge::section(FIXTURE, b"RANK").start, "ranking"),
        (forge::section(FIXTURE, b"WMAP").end - 12, "word map"),
    ];
    for (at, part) in forgeries {
        let mut body = forge::body(FIXTURE);
        body[at] ^= 1;
        let error = verify(&Index::from_bytes(forge::seal(body)).unwrap()).unwrap_err();
        assert!(
            error.to_string().contains(&format!("its {part} does not agree")),
            "{part}: {error}"
        );
    }
}

/// The word map is left alone, since the `fst` crate may panic on a forged one.
#[test]
fn a_forged_file_causes_no_panic_and_passes_verify_only_if_its_answers_are_right() {
    let (mut random, mut rejected) = (Random::new(2), 0);
    let word_map = forge::section(FIXTURE, b"WMAP");
    let parts = [
        32..400,
        400..word_map.start,
        word_map.start - 1500..word_map.start,
        word_map.end..forge::body(FIXTURE).len(),
    ];
    let words = include_str!("../../../fixtures/format-1/words.txt").lines();
    let model = Model::new(words, Default::default());
    for _ in 0..1500 {
        let (mut body, part) = (forge::body(FIXTURE), random.pick(&parts));
        body[part.start + random.below(part.len())] = *random.pick(&[0, 1, 2, 3, 9, 128, 255]);
        let Ok(index) = Index::from_bytes(forge::seal(body)) else { continue };
        if forge::section(index.as_bytes(), b"WMAP") != word_map {
            continue;
        }
        let answers = answers(&index);
        let _ = (
            index.stats(&mut Job::new()),
            index.graph(),
            index.export(Export::Dot, std::io::sink()),
        );
        let _ = index.puzzles(&PuzzleOptions::new(2, 1)).map(|puzzles| puzzles.take(5).count());
        if verify(&index).is_err() {
            rejected += 1;
        } else if index.moves() == model.moves {
            for ((from, to), answer) in PAIRS.into_iter().zip(answers) {
                assert_eq!(answer.unwrap(), model.line(from, to));
            }
        }
    }
    assert!(rejected > 500, "only {rejected} were rejected");
}

#[test]
fn unknown_sections_and_fields_are_ignored() {
    let index =
        Index::from_bytes(forge::extend(FIXTURE, b"NEXT", b"from a later release")).unwrap();
    verify(&index).unwrap();
    assert_eq!(right_answers(index.as_bytes())[..6], right_answers(FIXTURE)[..6]);
}

#[test]
fn a_newer_format_says_so() {
    let mut body = forge::body(FIXTURE);
    body[8] = 200;
    let error = Index::from_bytes(forge::seal(body)).unwrap_err();
    assert!(matches!(error, Error::NewerFormat { found: 200, .. }), "{error}");
    assert!(error.to_string().contains("Upgrade"));
}

const WITH_ALPHABET: &[u8] = include_bytes!("../../../fixtures/format-2/alphabet.bin");

#[test]
fn a_change_to_any_byte_of_an_index_with_an_alphabet_is_caught() {
    let right = right_answers(WITH_ALPHABET);
    for at in 0..WITH_ALPHABET.len() {
        let mut file = WITH_ALPHABET.to_vec();
        file[at] ^= 1 << (at % 8);
        assert_right_or_damaged(file, &right);
    }
}

/// A forged alphabet is still an alphabet, so what must hold is that every word can be found.
#[test]
fn a_forged_alphabet_or_spelling_passes_verify_only_if_every_word_is_still_found() {
    let mut rejected = 0;
    for tag in [b"ALPH", b"LETR", b"SPEL", b"SPST", b"COMP"] {
        for (at, byte) in forge::section(WITH_ALPHABET, tag)
            .flat_map(|at| [0, b' ', b'l', 0xc3].map(|byte| (at, byte)))
        {
            let mut body = forge::body(WITH_ALPHABET);
            body[at] = byte;
            let Ok(index) = Index::from_bytes(forge::seal(body)) else { continue };
            let _ = (
                index.stats(&mut Job::new()),
                index.ladder("llan", "math"),
                index.searcher().near_matches("uni"),
            );
            match verify(&index) {
                Ok(()) => {
                    for word in index.words().map(Result::unwrap) {
                        assert_eq!(index.ladder(&word, &word).unwrap().as_str(), word);
                    }
                }
                Err(_) => rejected += 1,
            }
        }
    }
    assert!(rejected > 500, "only {rejected} were rejected");
}

#[test]
fn verify_finds_forged_counts_and_marks() {
    let file = include_bytes!("../../../fixtures/format-1/everyday.bin");
    // The sign of the total, the order of the counts, and each copy of a word's usage.
    for (tag, offset) in [(b"CNTS", 7), (b"CNTS", 23), (b"USES", 0), (b"USEN", 0)] {
        let mut body = forge::body(file);
        body[forge::section(file, tag).start + offset] ^= 0x80;
        let index = Index::from_bytes(forge::seal(body)).unwrap();
        let _ = index.searcher().natural_ladder("jjk", "zzz");
        assert!(verify(&index).unwrap_err().to_string().contains("counting"));
    }
}

const BY_SOUND: &[u8] = include_bytes!("../../../fixtures/format-3/sounds.bin");

#[test]
fn an_index_by_sound_survives_any_damage_or_forgery_without_a_panic() {
    let (right, table, mut rejected) =
        (right_answers(BY_SOUND), forge::section(BY_SOUND, b"PRON"), 0);
    for at in 0..BY_SOUND.len() {
        let mut file = BY_SOUND.to_vec();
        file[at] ^= 1 << (at % 8);
        assert_right_or_damaged(file, &right);
    }
    for (at, byte) in table.clone().flat_map(|at| [(at, b'\n'), (at, b'~')]) {
        let mut body = forge::body(BY_SOUND);
        body[at] = byte;
        let index = Index::from_bytes(forge::seal(body)).unwrap();
        let _ =
            (index.ladder("cored", "/W AO R N/"), index.measures("bare"), index.spell("knight"));
        let _ = index.export(Export::Pronunciations, std::io::sink());
        rejected += usize::from(verify(&index).is_err());
    }
    assert!(rejected > table.len() * 3 / 2, "only {rejected} were rejected");
}
