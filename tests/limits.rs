//! Input at and past the stated limits, under caps on memory and time. Run it with `--release`.
//!
//! The caps on time only catch a hang or a wrong order of growth. It needs Linux.

mod common;

use common::commands::{Folder, Ran};
use common::{Random, all_strings, chain};

/// Runs `script` with at most so many megabytes of address space for each process.
fn capped(folder: &Folder, megabytes: u32, script: &str) -> Ran {
    let threads = "export RAYON_NUM_THREADS=2 MALLOC_ARENA_MAX=1";
    folder.shell(&format!("{threads}; ulimit -v {} -t 300; {script}", megabytes * 1000))
}

#[test]
fn a_gzip_bomb_is_refused() {
    let folder = Folder::new();
    folder.write("part.gz", "ant\nbee\n".repeat(1 << 20));
    std::fs::write(folder.path("bomb.txt.gz"), folder.read("part.gz").repeat(1000)).unwrap();
    capped(&folder, 100, "$INDEX build bomb.txt.gz").fails("1 GiB");
}

#[test]
fn endless_input_is_refused() {
    let folder = Folder::new();
    for flag in ["", "--split"] {
        capped(&folder, 100, &format!("yes | tr -d '\\n' | $INDEX build - {flag}")).fails("64 KiB");
    }
    let long_words = "yes $'ant\\n'$(printf %0200d 0 | tr 0 x)";
    capped(&folder, 1000, &format!("{long_words} | $INDEX build -")).fails("1 GiB");
    capped(&folder, 1000, "seq 99999999 | tr 0-9 a-j | $INDEX build -").fails("20 million words");
}

#[test]
fn too_many_edges_are_refused() {
    let folder = Folder::new();
    let letters =
        ('\u{3400}'..='\u{4db5}').chain('\u{4e00}'..='\u{9fa5}').chain('\u{20000}'..).take(30_000);
    folder.write("words.txt", letters.flat_map(|letter| [letter, '\n']).collect::<String>());
    capped(&folder, 100, "$INDEX build words.txt").fails("200 million edges");
}

#[test]
fn all_four_letter_strings() {
    let folder = Folder::new();
    folder.write("words.txt", all_strings("abcdefghijklmnopqrstuvwxyz", 4).join("\n"));
    capped(&folder, 1000, "$INDEX build words.txt").is(0, "").says("456976 words, 22848800 edges");
    folder.query("idx.bin aaaa zzzz").is(0, "aaaa aaaz aazz azzz zzzz\n");
}

#[test]
fn one_long_chain() {
    let (folder, words) = (Folder::new(), chain(10_000));
    folder.write("words.txt", words.join("\n"));
    capped(&folder, 200, "$INDEX build words.txt").is(0, "");
    assert_eq!(folder.index("info idx.bin --json").json()["components_without_table"], 0);
    folder.query(&format!("idx.bin {} {}", words[0], words[9999])).is(0, &(words.join(" ") + "\n"));
    assert_eq!(
        folder.index("stats idx.bin --json").json()["longest_ladder"],
        serde_json::json!(words)
    );
}

#[test]
fn a_million_long_words() {
    let (folder, mut random, letters) = (Folder::new(), Random::new(1), Vec::from_iter('a'..='z'));
    let mut words: Vec<String> = (0..999_999).map(|_| random.word(&letters, 200)).collect();
    words.push(format!("{}é{}", &words[0][..100], &words[0][101..]));
    folder.write("words.txt", words.join("\n"));
    capped(&folder, 1000, "$INDEX build words.txt").is(0, "").says("1000000 words, 1 edge");
    folder.query(&format!("idx.bin {} {} --length", words[0], words[999_999])).is(0, "2\n");
}

#[test]
fn ten_million_pairs_stream_in_constant_memory() {
    let script =
        "yes 'hot cog' | head -n 10000000 | $QUERY idx.bin --batch - --threads 2 | uniq -c";
    capped(&Folder::with_example(), 40, script).is(0, "10000000 hot dot dog cog\n");
}

#[test]
fn the_limits_hold_in_every_shape() {
    let folder = Folder::new();
    folder.write("part.gz", "{\"word\": \"ant\"}\n".repeat(1 << 19));
    std::fs::write(folder.path("bomb.jsonl"), folder.read("part.gz").repeat(200)).unwrap();
    capped(&folder, 100, "$INDEX build bomb.jsonl").fails("1 GiB");

    folder.write("w.dic", "1\nant");
    capped(&folder, 300, "ln -s /dev/zero w.aff; $INDEX build w.dic").fails("64 MiB");

    folder.write("deep.json", "[ ".repeat(1 << 20) + &" ]".repeat(1 << 20));
    capped(&folder, 100, "$INDEX build deep.json").fails("did not expect");

    folder.write("wide.json", serde_json::json!([vec!["ant"; 5000]]).to_string());
    capped(&folder, 100, "$INDEX build wide.json").fails("256 columns");

    // Each quote looks ahead for its end, and must not read the same lines again and again.
    folder.write("quotes.tsv", "ant\t\"a\nbee\n".repeat(1 << 20));
    capped(&folder, 200, "$INDEX build quotes.tsv --column 1")
        .is(0, "")
        .says("2097152 entries: 2 words");
}

/// `fixtures/workbooks/NAME`, with `from` in one of its parts replaced by `to`.
fn altered_workbook(name: &str, from: &str, to: &str) -> Vec<u8> {
    let path = format!("{}/fixtures/workbooks/{name}", env!("CARGO_MANIFEST_DIR"));
    let mut old = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for part in 0..old.len() {
        let mut part = old.by_index(part).unwrap();
        new.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        let text = std::io::read_to_string(&mut part).unwrap().replace(from, to);
        std::io::Write::write_all(&mut new, text.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_that_describes_a_huge_one_is_refused() {
    let folder = Folder::new();
    let (row, cell) = ("<table:table-row", "<table:table-cell");
    let spaced = |text: &str| {
        let filled = format!("{cell} office:value-type=\"string\"><text:p>a{text}b</text:p>");
        format!(
            "{row} table:number-rows-repeated=\"25000\">{filled}</table:table-cell></table:table-row>{row}"
        )
    };
    for (name, from, to, limit) in [
        ("far.xlsx", "A1048576", "XFC1048576".into(), "256 columns"),
        ("one.xlsx", "<sheetData>", " ".repeat(260 << 20) + "<sheetData>", "256 MiB"),
        ("one.ods", row, format!("{row} table:number-rows-repeated=\"1000000\""), "5 million"),
        ("one.ods", row, spaced("<text:s text:c=\"32000\"/>"), "256 MiB of text"),
        (
            "one.ods",
            row,
            spaced(&"<text:span>abcdefgh</text:span>".repeat(4000)),
            "256 MiB of text",
        ),
        ("one.ods", cell, format!("{cell} table:number-columns-repeated=\"999999\""), "5 million"),
    ] {
        folder.write(name, altered_workbook(name, from, &to));
        capped(&folder, 100, &format!("$INDEX build {name}")).fails(limit);
    }
}

#[test]
fn an_xls_whose_cells_share_a_long_string_is_refused() {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let (begin, end) = (record(0x809, b"\0\x06\x05\0"), record(0x0a, b""));
    let strings =
        record(0xfc, &[&[0; 8][..], &8000u16.to_le_bytes(), &[0], &[b'a'; 8000]].concat());
    let sheet =
        |start: usize| record(0x85, &[&(start as u32).to_le_bytes()[..], b"\0\0\x01\0S"].concat());
    let globals = |start| [&begin[..], &sheet(start), &strings, &end].concat();
    let cells =
        (0..60_000u16).flat_map(|row| record(0xfd, &[&row.to_le_bytes()[..], &[0; 8]].concat()));
    let stream = [globals(globals(0).len()), begin.clone(), cells.collect(), end.clone()].concat();

    let folder = Folder::new();
    let mut book = cfb::create(folder.path("shared.xls")).unwrap();
    std::io::Write::write_all(&mut book.create_stream("Workbook").unwrap(), &stream).unwrap();
    book.flush().unwrap();
    capped(&folder, 100, "$INDEX build shared.xls").fails("256 MiB of text");
}

#[test]
fn too_many_words_are_refused_by_every_option() {
    let folder = Folder::with_example();
    folder
        .shell("seq 20000001 | tr 0-9 a-j >many.txt; sed 's/$/,A clue/' many.txt >clues.csv")
        .is(0, "");
    for option in ["exclude", "ends", "accept-only", "frequencies", "pairs", "pronunciations"] {
        let build = format!("$INDEX build words.txt --{option} many.txt");
        capped(&folder, 1500, &build).fails("20 million words");
    }
    capped(&folder, 1000, "$INDEX build words.txt --clues clues.csv").fails("20 million cells");
    capped(&folder, 1000, "$QUERY --measures many.txt").fails("20 million words");
    capped(&folder, 100, "yes | $INDEX build words.txt --notice -").fails("1 MiB");
}

#[test]
fn fillings_stream_in_constant_memory() {
    let fill = "$QUERY --fill 'cold,*,*,*,*,*,*,*,*,warm' --all";
    let folder = Folder::new();
    let ladders: u64 = folder.shell(&format!("{fill} | wc -l")).stdout.trim().parse().unwrap();
    assert!(ladders > 200_000, "only {ladders} ladders");
    // The first ladder and the list of them all each add a bracket.
    let script = format!("set -o pipefail; {fill} --json | tr -cd '[' | wc -c");
    capped(&folder, 40, &script).is(0, &format!("{}\n", ladders + 2));
}
