//! Puzzles for an editor: ranges, fixed targets, natural calendars, blanks and worksheets.

use std::collections::{BTreeSet, HashMap};

use crate::common::Case;
use crate::common::commands::{Folder, lines};
use word_ladder::{Index, Puzzle, PuzzleOptions};

fn draw(index: &Index, options: &PuzzleOptions, number: usize) -> Vec<Puzzle> {
    index.puzzles(options).unwrap().take(number).map(Result::unwrap).collect()
}

fn natural(steps: usize, most_steps: usize, seed: u64) -> PuzzleOptions {
    let mut options = PuzzleOptions::new(steps, seed);
    (options.steps, options.varied) = (Some(steps..=most_steps), Some(false));
    options
}

#[test]
fn a_natural_puzzle_has_true_par_its_most_natural_ladder_and_one_filling() {
    let mut total = 0;
    for seed in (0..56).filter(|seed| seed % 5 != 0) {
        let (case, mut options) = (Case::new(seed).with_everyday_words(), natural(2, 4, seed));
        options.blanks = true;
        let is_everyday =
            |word: &String| !case.accept_only.contains(word) && case.zipf(word) >= Some(3.0);
        let puzzles = draw(&case.indexes[0], &options, 30);
        assert_eq!(puzzles, draw(&case.indexes[2], &options, 30));
        total += puzzles.len();
        for puzzle in puzzles {
            let all = case.model.ladders(&puzzle.from, &puzzle.to, &|_| true).unwrap();
            let everyday =
                Vec::from_iter(all.iter().filter(|ladder| ladder.iter().all(is_everyday)));
            let best = everyday
                .iter()
                .min_by_key(|ladder| ladder.iter().map(|word| case.cost(word)).sum::<u64>());
            assert_eq!(best, Some(&&puzzle.ladder), "seed {seed}");
            assert!((2..=4).contains(&puzzle.steps) && puzzle.steps + 1 == all[0].len());
            assert!(matches!(puzzle.difficulty, Some(0..=100)));
            assert_eq!(puzzle.everyday_count.unwrap().to_u64(), Some(everyday.len() as u64));

            // An index without marks lets accept-only words fill it too, as a player may.
            let unmarked = crate::common::build_with(&case.model.words, |options| {
                options.moves = case.model.moves
            });
            let fillings = unmarked.searcher().fill(puzzle.pattern.unwrap().split(',')).unwrap();
            assert_eq!(
                Vec::from_iter(fillings.map(Result::unwrap)),
                [puzzle.ladder],
                "seed {seed}"
            );
        }
    }
    assert!(total > 400, "only {total} puzzles");
}

#[test]
fn a_range_a_target_and_a_list_of_ends_give_every_such_puzzle_once() {
    let mut total = 0;
    for seed in (0..42).filter(|seed| seed % 5 != 0) {
        let (mut case, mut options) = (Case::new(seed), PuzzleOptions::new(2, seed));
        options.natural = Some(false);
        let ends = Vec::from_iter((0..30).map(|_| case.word()));
        (options.steps, options.ends) =
            (options.steps.map(|steps| *steps.start()..=3), Some(ends.clone()));
        options.to = (seed % 2 == 0).then(|| case.random.pick(&case.model.words).clone());
        let unordered = |from: &str, to: &str| (from.min(to).to_owned(), from.max(to).to_owned());
        let mut expected = BTreeSet::new();
        for to in options.to.as_ref().map_or(&ends[..], std::slice::from_ref) {
            let steps = case.model.steps_to(to, &|_| true).into_iter();
            let starts = steps.filter(|(from, steps)| {
                (2..=3).contains(steps) && ends.iter().any(|end| end == from)
            });
            expected.extend(starts.map(|(from, _)| unordered(from, to)));
        }
        let puzzles = draw(&case.indexes[1], &options, usize::MAX);
        assert!(puzzles.iter().all(|puzzle| options.to.as_ref().is_none_or(|to| *to == puzzle.to)));
        assert_eq!(puzzles.len(), expected.len(), "seed {seed}");
        assert_eq!(
            BTreeSet::from_iter(puzzles.iter().map(|p| unordered(&p.from, &p.to))),
            expected
        );
        total += puzzles.len();
    }
    assert!(total > 300, "only {total} puzzles");
}

/// Games' calendars rest on this. If it fails, mend the code, never the test.
#[test]
fn the_natural_sequence_is_the_same_in_every_release() {
    let index = Index::open(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1/everyday.bin"))
        .unwrap();
    word_ladder::compiler::verify(&index).unwrap();
    let mut options = natural(3, 5, 1);
    options.start = Some("2027-01-06".into());
    let sums = [None, Some("zzz".into())].map(|to| {
        options.to = to;
        let line = |puzzle: &Puzzle| {
            let fields = serde_json::json!(puzzle);
            let numbers = "count rarest_rank detour everyday_count difficulty date".split(' ');
            let numbers = Vec::from_iter(numbers.map(|key| fields[key].to_string())).join(",");
            let Puzzle { from, to, steps, ladder, .. } = puzzle;
            let numbers = numbers.replace("null", "").replace('"', "");
            format!(r#""{from}","{to}",{steps},"{}",{numbers}"#, ladder.join(" "))
        };
        let lines = Vec::from_iter(draw(&index, &options, 500).iter().map(line));
        (lines.len(), crc32fast::hash(lines.join("\n").as_bytes()))
    });
    assert_eq!(sums, [(500, 1652741719), (67, 3729499008)]);
}

fn most_uses_of_a_step(puzzles: &[Puzzle], is_forced: impl Fn(&[String]) -> bool) -> usize {
    let mut uses = HashMap::<BTreeSet<&String>, usize>::new();
    for step in
        puzzles.iter().flat_map(|puzzle| puzzle.ladder.windows(2)).filter(|step| !is_forced(step))
    {
        *uses.entry(step.iter().collect()).or_default() += 1;
    }
    uses.into_values().max().unwrap()
}

#[test]
fn a_year_of_english_is_varied_and_each_week_grows_harder() {
    let index = Index::english();
    for letters in [4, 5] {
        let mut options = natural(4, 7, 1);
        (options.letters, options.start) = (letters..=letters, Some("2027-01-01".into()));
        let year = draw(&index, &options, 365);
        assert_eq!(
            (year[59].date.as_deref(), year[364].date.as_deref()),
            (Some("2027-03-01"), Some("2027-12-31"))
        );
        assert!(most_uses_of_a_step(&year, |_| false) <= 10);
        // That year begins on a Friday.
        assert!(year[3..].chunks(7).all(|week| week.is_sorted_by_key(|puzzle| puzzle.difficulty)));
        assert!(year[3].difficulty < year[9].difficulty);
        assert_eq!(draw(&index, &options, 12), year[..12]);
        let ends = include_str!("../../../dictionaries/english/ends.txt");
        assert!(
            year.iter()
                .flat_map(|puzzle| [&puzzle.from, &puzzle.to])
                .all(|end| ends.lines().any(|line| line == end))
        );
    }
    let mut options = natural(5, 8, 1);
    options.to = Some("MOON".into());
    let puzzles = draw(&index, &options, 40);
    assert!(puzzles.len() == 40 && most_uses_of_a_step(&puzzles, |step| step[1] == "moon") <= 10);
}

#[test]
fn the_difficulty_is_that_of_the_stated_model() {
    // From `aa` the player takes `ab` with chance 3/4, and from there `bb` with chance 9/10.
    let index = crate::common::build_with(&["aa", "ab", "bb", "ca"], |_| {});
    let mut options = PuzzleOptions::new(2, 1);
    (options.to, options.start) = (Some("bb".into()), Some("2027-01-04".into()));
    assert_eq!(
        draw(&index, &options, 1)[0].difficulty,
        Some((-4.0 * (0.75f64 * 0.9).log2()).round() as u8)
    );
}

#[test]
fn any_output_can_be_skipped() {
    let folder = Folder::new();
    let puzzles =
        |flags: &str| folder.index(&format!("puzzles --no-varied --letters 4 --steps 4-5 {flags}"));
    let after_a_week = puzzles("--number 8").stdout.lines().last().unwrap().to_owned();
    for format in ["", "--csv", "--json"] {
        folder.write(
            "old.txt",
            puzzles(&format!("--number 7 --start 2027-01-04 --blanks {format}")).stdout,
        );
        puzzles("--skip old.txt").is(0, &format!("{after_a_week}\n"));
    }
    puzzles("--start 2027-02-31").fails("no date");
    puzzles("--to zzzz").fails("not in the index");
}

#[test]
fn words_and_clues_stay_text_on_a_worksheet_and_in_csv() {
    let folder = Folder::new();
    folder.write("w.txt", lines("=<b> =<i> &<i>"));
    folder.write("clues.tsv", "word\tclue\n=<i>\t<script>x</script> & \"more\"\n");
    folder.index("build w.txt --keep-symbols").is(0, "");
    let flags = "idx.bin --steps 2 --to &<i> --csv --blanks --clues clues.tsv --worksheet";
    let csv = concat!(
        "from,to,steps,ladder,count,rarest_rank,detour,pattern,title,clues,",
        "everyday_count,difficulty,clue_source,moves\n",
        r#""'=<b>","&<i>",2,"'=<b> =<i> &<i>",1,,0,"'=<b>,????,&<i>","","#,
        r#"" | <script>x</script> & ""more"" | ",,,dictionary,"change 3 | change 1""#,
        "\n"
    );
    folder.index(&format!("puzzles {flags} sheet.html")).is(0, csv).never_says("warning");
    let sheet = String::from_utf8(folder.read("sheet.html")).unwrap();
    assert!(
        sheet.contains("&lt;script&gt;x&lt;/script&gt; &amp; \"more\"")
            && !sheet.contains("<script")
    );
    assert!(sheet.contains("<bdi>=&lt;b&gt;</bdi> → <bdi>=&lt;i&gt;</bdi>"));
    folder.index(&format!("puzzles {flags} idx.bin")).fails("not a worksheet");
}

#[cfg(target_os = "linux")]
#[test]
fn a_worksheet_replaces_only_a_worksheet_and_never_half_way() {
    let folder = Folder::new();
    let page = "<!doctype html>\n<title>Word ladders</title>\n<p>My own page";
    folder.write("index.html", page);
    folder.index("puzzles --worksheet index.html").fails("not a worksheet");
    assert_eq!(folder.read("index.html"), page.as_bytes());
    // `fails` also checks that no puzzle was printed first.
    folder.index("puzzles --worksheet missing/sheet.html").fails("no such file");
    folder.index("puzzles --worksheet .").fails("directory");
    for name in ["one.pdf", "one.SVG", "one.docx"] {
        folder.index(&format!("puzzles --worksheet {name}")).fails("Save as PDF");
    }
    let page = folder.index("puzzles --worksheet -").stdout;
    assert!(page.starts_with("<!doctype html>") && page.ends_with("</html>\n"));
    assert_eq!(folder.names(), ["index.html"]);

    folder.write("sheet.html", include_str!("../../../fixtures/worksheet.html"));
    folder.index("puzzles --seed 2 --worksheet sheet.html").says("wrote sheet.html");
    let before = (folder.read("sheet.html"), folder.names());
    assert_ne!(before.0, include_bytes!("../../../fixtures/worksheet.html"));
    folder
        .shell("trap '' XFSZ; ulimit -f 4; $INDEX puzzles --number 50 --worksheet sheet.html")
        .says("sheet.html: file too large");
    assert_eq!((folder.read("sheet.html"), folder.names()), before);
    assert!(folder.index("puzzles --worksheet /dev/stdout").stdout.ends_with("</html>\n"));
}

#[test]
fn a_pattern_that_could_not_be_read_back_is_left_out() {
    let folder = Folder::new();
    for (words, steps, has_pattern) in [
        (crate::common::chain(32), 31, true),
        (crate::common::chain(33), 32, false),
        (vec!["a,b".into(), "a,c".into(), "d,c".into()], 2, false),
        (vec!["a?b".into(), "a?c".into(), "d?c".into()], 2, false),
    ] {
        folder.write("w.json", serde_json::to_string(&words).unwrap());
        folder.index("build w.json --keep-symbols").is(0, "");
        let puzzles = format!("puzzles idx.bin --steps {steps} --blanks");
        let ran = folder.index(&format!("{puzzles} --json"));
        assert_eq!(ran.stderr.contains("no pattern"), !has_pattern);
        assert_eq!(ran.json()["pattern"].is_string(), has_pattern);
        if let Some(pattern) = ran.json()["pattern"].as_str() {
            let filled = folder.query(&format!("idx.bin --fill {pattern} --json")).json();
            assert_eq!(filled["ladder"], ran.json()["ladder"]);
        }
        assert!(folder.index(&format!("{puzzles} --csv")).stdout.contains(",pattern,"));
    }
}
