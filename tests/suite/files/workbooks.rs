//! Spreadsheets, wherever a file is taken.

use crate::common::commands::Folder;

fn with_workbooks() -> Folder {
    let folder = Folder::new();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/workbooks")).unwrap()
    {
        let file = file.unwrap();
        folder.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    folder
}

#[test]
fn the_one_filled_sheet_is_a_table_in_each_format() {
    let folder = with_workbooks();
    for book in ["one.xlsx", "one.xls", "one.ods", "three.xlsx::pets"] {
        // A spreadsheet stores the word "true" as a truth value.
        folder.builds(
            book,
            &format!("--frequencies {book} --clues {book}"),
            Some("cat cot dot true"),
        );
        let export = |part| folder.index(&format!("export idx.bin --format {part}")).stdout;
        assert!(export("counts").ends_with("\"cat\",12.345\n\"cot\",3\n\"true\",1\n"), "{book}");
        assert!(export("clues").contains("\"cat\",\"A pet, often\""), "{book}");
    }
}

#[test]
fn of_several_sheets_one_must_be_named() {
    let folder = with_workbooks();
    folder
        .builds("three.xlsx", "", None)
        .says(r#""Pets", "Week 1, 2", "Pairs""#)
        .says("three.xlsx::Pets");
    folder.builds("three.xlsx::word", "", None).says("no sheet \"word\"");
    folder.builds("three.xlsx::Pairs", "", None).says("three.xlsx::Pairs::COLUMN");
    folder
        .shell("$INDEX build 'three.xlsx::Week 1, 2' && $INDEX export idx.bin")
        .is(0, "night\nrain\nsnow\n");
    folder.builds("three.xlsx::Pairs::from", "", Some("cat"));
    folder.builds("one.ods::word", "", Some("cat cot dot true"));

    folder.index("puzzles idx.bin --pairs three.xlsx::Pairs").is(0, "cat cot dot\n");
    folder.query("idx.bin --batch three.xlsx::Pairs").is(0, "cat cot dot\n");
    assert_eq!(folder.query("idx.bin --measures one.xls").first_cells(), "word cat cot dot true");
    folder.index("build three.xlsx::Pets -o three.xlsx --force").fails("an input of this build");
}

#[test]
fn cells_far_apart_are_read_and_a_broken_workbook_is_refused() {
    let folder = with_workbooks();
    for book in ["one.xlsx", "one.xls", "one.ods"] {
        let bytes = folder.read(book);
        folder.write(book, &bytes[..bytes.len() / 2]);
        folder.builds(book, "", None).says("cannot be read");
    }
    folder.builds("far.xlsx", "", Some("cat cot"));
}

#[test]
fn merged_cells_dates_formulas_and_hidden_sheets() {
    let folder = with_workbooks();
    folder.builds("one.xlsx", "", Some("cat cot dot true"));
    for book in ["awkward.xlsx", "awkward.xls", "awkward.ods"] {
        let puzzles = folder.index(&format!("puzzles idx.bin --pairs {book} --csv"));
        assert!(
            puzzles.stdout.contains("\"cat cot dot\"") && puzzles.stdout.contains("\"cot dot\""),
            "{puzzles:?}"
        );
        assert!(puzzles.stdout.contains("\"2027-01-04\""), "{puzzles:?}");
        folder.index(&format!("build {book}::Formula")).fails("cell A3 has a formula");
        folder.index(&format!("build {book}::Date")).fails("cell A3 holds the date 2027-01-04");
    }
}

#[test]
fn a_doubt_about_sheets_or_columns_carries_the_candidates() {
    let folder = with_workbooks();
    let refusal = |name: &str| {
        let mut list = word_ladder::compiler::WordList::new(Default::default()).unwrap();
        let error = list.read_path(folder.path(name)).unwrap_err();
        (
            error.code(),
            Vec::from_iter(error.candidates().into_iter().map(|it| it.part + "=" + &it.name))
                .join(" "),
        )
    };
    assert_eq!(
        refusal("three.xlsx"),
        ("which_sheet", "Pets=Pets Week 1, 2=Week 1, 2 Pairs=Pairs".into())
    );
    folder.write("weeks.csv", "Week 1,Week 2\nrain,snow\nboat,glow\n");
    assert_eq!(refusal("weeks.csv"), ("which_column", "1=Week 1 2=Week 2".into()));
    for (name, bytes, code) in [
        ("a.txt", &b"caf\xe9"[..], "encoding"),
        ("a.pdf", b"%PDF-1", "pdf"),
        ("a.docx", b"PK\x03\x04", "document"),
        ("b.txt", b"1\n2", "not_words"),
    ] {
        folder.write(name, bytes);
        assert_eq!(refusal(name).0, code);
    }
}
