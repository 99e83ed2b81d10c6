//! The forms of a Hunspell dictionary. `tests/dictionaries.rs` has Hunspell judge real ones.

use crate::common::commands::{Folder, Ran};

const PLURALS: &str = "SFX S Y 2\nSFX S 0 s [^y]\nSFX S y ies y\nPFX U Y 1\nPFX U 0 un .\n";

#[track_caller]
fn forms(stems: &str, affixes: &str, flags: &str, words: Option<&str>) -> (Folder, Ran) {
    let folder = Folder::new();
    folder.write("w.dic", format!("9\n{}", stems.replace(' ', "\n")));
    folder.write("w.aff", format!("SET UTF-8\n{PLURALS}{affixes}"));
    let built = folder.builds("w.dic", flags, words);
    built.never_says("warning");
    (folder, built)
}

#[test]
fn a_stem_takes_a_prefix_and_two_suffixes() {
    forms("cat/S fly/S", "", "", Some("cat cats flies fly"));
    forms("cat/S fly/S", "", "--stems", Some("cat fly"));
    forms("tie/SU", "", "", Some("tie ties untie unties"));
    forms("do/R", "SFX R Y 1\nSFX R 0 er/SU .", "", Some("do doer doers undoer undoers"));
    forms("do/EU", "SFX E N 1\nSFX E 0 es .", "", Some("do does undo"));
    forms("do/P", "PFX P Y 1\nPFX P 0 re/S .", "", Some("do redo redos"));
}

#[test]
fn special_flags_rule_forms_out() {
    let marks = "FORBIDDENWORD X\nNEEDAFFIX N\nONLYINCOMPOUND O\nCIRCUMFIX C\n";
    forms("cat/S cot/XS dog/NS hot/OS pot/S pots/X", marks, "", Some("cat cats dogs pot"));
    let partial = format!("{marks}SFX A Y 2\nSFX A 0 er/NS .\nSFX A 0 o/O .");
    forms("do/A", &partial, "", Some("do doers"));
    let pair = format!("{marks}PFX G Y 1\nPFX G 0 ge/C .\nSFX T Y 1\nSFX T 0 t/CG .");
    forms("sag/T", &pair, "", Some("gesagt sag"));
    forms("go/W", "SFX W Y 1\nSFX W go went go", "", Some("go"));
    forms("go/W", "FULLSTRIP\nSFX W Y 1\nSFX W go went go", "", Some("go went"));
}

#[test]
fn a_form_with_a_symbol_is_no_skipped_entry_unless_that_is_a_letter() {
    let elision = "PFX L Y 1\nPFX L 0 l' .";
    forms("ami/LS", elision, "", Some("ami amis")).1.says(", 1 skipped");
    forms("ami/L", elision, "--keep-symbols", Some("ami l'ami"));
}

#[test]
fn words_that_are_never_suggested_are_accept_only() {
    let (folder, _) = forms("cat/S cot/S! cots", "NOSUGGEST !", "", Some("cat cats cot cots"));
    folder.index("export idx.bin --format accept-only").is(0, "word\n\"cot\"\n");
}

#[test]
fn too_many_forms_are_refused_unless_only_short_ones_are_wanted() {
    let suffixes = |flag, more| {
        let all = crate::common::all_strings("abcdefghijklmnopqrstuvwxyz", 3);
        String::from_iter(all.iter().map(|text| format!("SFX {flag} 0 {text}{more} .\n")))
    };
    let affixes = suffixes("A", "/B") + &suffixes("B", "");
    forms("a/A", &affixes, "", None).1.says("--letters").says("--stems");
    forms("a/AS", &affixes, "--letters 1-2", Some("a as"));
}

#[test]
fn flags_that_are_not_utf8_stay_apart() {
    let folder = Folder::new();
    folder.write("w.dic", "2\ncat/1\ndog/2");
    folder.write("w.aff", b"SET UTF-8\nAF 2\nAF \xe1\nAF \xe9\nSFX \xe1 0 s .\nSFX \xe9 0 gy .");
    folder.builds("w.dic", "", Some("cat cats dog doggy"));
}

#[test]
fn complex_prefixes_allow_two_prefixes_and_one_suffix() {
    let affixes = "COMPLEXPREFIXES\nPFX R Y 1\nPFX R 0 re/U .\nSFX E Y 1\nSFX E 0 er/S .";
    forms("do/RE", affixes, "", Some("do doer redo redoer unredo unredoer"));
}

#[test]
fn affixes_in_an_unnamed_encoding_need_the_option() {
    let folder = Folder::new();
    folder.write("w.dic", "1\nparl/E");
    folder.write("w.aff", b"SFX E Y 1\nSFX E 0 \xe9 .");
    folder.builds("w.dic", "", None).says("w.aff").says("--encoding latin1");
    folder.builds("w.dic", "--encoding latin1", Some("parl parlé"));
}
