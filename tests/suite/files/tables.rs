//! Which columns of a table are read, for each job that reads one.

use crate::common::commands::{Folder, Ran};

/// A folder with the list `l.txt`, its index, and one more file. `name` may end in columns.
fn with_file(name: &str, text: &str) -> Folder {
    let folder = Folder::new();
    folder.write("l.txt", "cat\ncot\ndot\ndog\ntotal\n");
    folder.index("build l.txt").is(0, "");
    folder.write(name.split("::").next().unwrap(), text);
    folder
}

fn measure(name: &str, text: &str) -> Ran {
    with_file(name, text).query(&format!("idx.bin --measures {name}"))
}

/// The build, and the counts that it stored.
fn count(name: &str, text: &str, flags: &str) -> (Ran, String) {
    let folder = with_file(name, text);
    let built = folder.index(&format!("build l.txt --frequencies {name} {flags}"));
    (
        built,
        folder.index("export idx.bin --format counts").stdout.replace('"', "").replace('\n', " "),
    )
}

#[test]
fn the_probes_are_found_by_heading_by_name_or_as_the_only_words() {
    for (name, text) in [
        ("s.csv", "trial,item,rt\n1,cat,512\n2,dax,498\n"),
        ("s.csv", "\"\",\"x\"\n\"1\",\"cat\"\n\"2\",\"dax\"\n"),
        ("s.csv", ",stimulus\n0,cat\n1,dax\n"),
        ("s.csv", ",0\n0,cat\n1,dax\n"),
        ("s.csv", ",0,1\n7,cat,512\n3,dax,498\n"),
        ("s.txt", "\"x\"\n\"1\" \"cat\"\n\"2\" \"dax\"\n"),
        ("s.csv", "item,string\n1,cat\n2,dax\n"),
        ("s.csv", "Trial #,Item\n1,cat\n2,dax\n"),
        ("s.csv", "#,string\n1,cat\n2,dax\n"),
        ("s.csv", "id,item\n#N/A,cat\n#3,cot\n#DIV/0!,dax\n"),
        ("s.tsv", "id\titem\n#REF!\tcat\n# A note\twith a tab\n2\tdax\n"),
        ("s.csv", "nonword\ncat\ndax\n"),
        ("s.csv", "1,cat\n2,dax\n"),
        ("s.txt", "\"item\" \"rt\"\n\"1\" \"cat\" 512\n\"2\" \"dax\" 498\n"),
        ("s.tsv", "item\tgroup\n1\tcat\ta\n2\tdax\tb\n"),
        ("s.csv::String", "condition,string\nhigh,cat\nlow,dax\n"),
        ("s.csv::1,2", "cat,dax\n"),
        ("s.json", r#"[{"n":1,"item":"cat"},{"n":2,"item":"dax"}]"#),
    ] {
        assert_eq!(
            measure(name, text).never_says("warning").first_cells(),
            "word cat dax",
            "{text}"
        );
    }
    measure("s.csv", "condition,string,rt\nhigh,cat,3\n").fails("s.csv::COLUMN");
    measure("s.csv", "word,nonword\ncat,dax\n").fails("2  nonword");
    measure("s.csv::nope", "a,b\ncat,dax\n").fails("no column is named \"nope\"");
    measure("s.csv::3", "cat,dax\n").fails("no column 3");
}

#[test]
fn counts_in_each_notation() {
    for (name, text, flags, stored) in [
        ("f.tsv::form,b", "form\ta\tb\ncat\t9\t5\ncot\t9\t1\n", "", "out of 6 cat,5 cot,1"),
        ("f.csv", "word,lemma_freq,freq\ncat,9,5\ncot,9,1\n", "", "out of 6 cat,5 cot,1"),
        ("f.csv", "word;count\ncat;1,500\ncot;0,25\n", "", "out of 1.75 cat,1.5 cot,0.25"),
        ("f.csv", "word,count\ncat,7\ncan't,3\nTotal,10\n", "", "out of 10 cat,7"),
        ("f.csv", "word,count\ncat,7\ntotal,7\ncot,1\n", "", "out of 15 cat,7 cot,1 total,7"),
        ("f.csv", "word,count\ncat,7\ntotal,3\n", "", "out of 10 cat,7 total,3"),
        ("f.csv", "word,count\ncat,7\n", "--corpus-size 1e6", "out of 1000000 cat,7"),
        (
            "f.csv",
            "word;Zipf-value\ncat;4,000\ncot;3\n",
            "",
            "out of 1000000000 cat,10000 cot,1000",
        ),
        ("f.csv", "word,note,count\ncat,no #1,7\n", "", "out of 7 cat,7"),
        ("f.json", r#"{"word":["cat","cot"],"count":[5.125,null]}"#, "", "out of 5.125 cat,5.125"),
        ("f.tsv", "word\tcount\ncat\t12\ncot\tNA\ndot\t#DIV/0!\ndog\n", "", "out of 12 cat,12"),
        (
            "f.csv",
            "word;count\ncat;12\u{a0}000\ncot;1'200\n",
            "",
            "out of 13200 cat,12000 cot,1200",
        ),
        ("f.csv", "word,Freq (per million)\ncat,100\n", "", "out of 1000000 cat,100"),
        ("f.csv", "word,fpmw\ncat,100\n", "--corpus-size 500", "out of 500 cat,100"),
        ("f.csv", ",word,n\n0,cat,7\n1,cot,3\n", "", "out of 10 cat,7 cot,3"),
        ("f.txt", "new york 5\ncat 3\ncot 2\n", "", "out of 10 cat,3 cot,2"),
        ("f.json::w,n", r#"{"w":["cat","cot"],"n":[5,1]}"#, "", "out of 6 cat,5 cot,1"),
    ] {
        let (built, counts) = count(name, text, flags);
        built.is(0, "").never_says("warning");
        assert!(counts.trim().ends_with(stored), "{text}: {counts}");
    }
    count("f.csv", "word;count\ncat;1,200\ncot;300\n", "").0.fails("could be 1.200 or 1200");
    count("f.csv", "word;count\ncat;1,5\ncot;1.25\n", "").0.fails("one decimal mark");
    count("f.csv", "word;count\ncat;12.000\ncot;950\n", "").0.fails("or 12000");
    count("f.csv", "word,count\ncat,1,200\ncot,950\n", "")
        .0
        .fails("line 2: this row has more cells");
    count("f.txt", "dog 1\ncan't 2\ncat 3\n", "").0.fails("ranks or counts");
    count("f.csv", "word,count\ncat,70\n", "--corpus-size 10").0.fails("add up to 70");
}

#[test]
fn logarithms_give_only_the_order() {
    for heading in ["Lg10WF", "Log_Freq_HAL", "freq (log10)"] {
        let counts =
            count("f.csv", &format!("word,{heading}\ncot,-2.1\ncat,4.8\ndot,-2.1\n"), "").1;
        assert_eq!(
            counts,
            "word,estimated count out of 1000000000 cat,25000000 cot,18750000 dot,18750000 "
        );
    }
    assert!(count("f.csv", "word,BlogFreq\ncat,4\n", "").1.ends_with("out of 4 cat,4 "));
    assert!(count("f.csv", "word,Lg10WF,LogFreq(Zipf)\ncat,1,4\n", "").1.ends_with("cat,10000 "));
}

#[test]
fn a_doubt_about_columns_shows_them_and_how_to_name_them() {
    let built = count("f.tsv", "word\tfreq_lemma\tfreq_form\ncat\t900\t500\ncot\t900\t1\n", "").0;
    let message = r#"error: f.tsv: more than one column could hold the counts
   1  word        "cat", "cot"
   2  freq_lemma  "900", "900"
   3  freq_form   "500", "1"
  Name the columns that you mean, by heading or number, as in f.tsv::WORD,COUNT
"#;
    assert_eq!((built.code, &*built.stderr), (Some(2), message));
}

#[test]
fn a_clue_is_found_in_any_column_and_keeps_its_hash() {
    let sheet = |name: &str, text: &str| {
        let folder = with_file(name, text);
        let ran =
            folder.index(&format!("puzzles idx.bin --steps 3 --clues {name} --worksheet s.html"));
        (ran, String::from_utf8(folder.read("s.html")).unwrap())
    };
    for (name, text) in [
        ("c.csv", "word,pos,clue\ncot,noun,The #1 bed\n"),
        ("c.csv", "Definition,Answer\nThe #1 bed,COT\n"),
        ("c.csv", "answer,What you say back\ncot,The #1 bed\n"),
        ("c.txt", "The #1 bed\tcot\n"),
        ("c.csv::c,a", "a,b,c\nThe #1 bed,noun,cot\n"),
    ] {
        let (ran, page) = sheet(name, text);
        ran.never_says("warning");
        assert!(page.contains(">The #1 bed<"), "{text}");
    }
    for text in ["clue,answer\n#1 bed,cot\n# A note,cot\n", "#1 bed,cot\nA small spot,dot\n"] {
        assert!(sheet("c.csv", text).1.contains(">#1 bed<"), "{text}");
    }
    for (text, cause) in
        [("cot,crib,A bed\n", "c.csv::WORD,CLUE"), ("word,clue\ncot,A bed, small\n", "quotes")]
    {
        with_file("c.csv", text).index("build l.txt --clues c.csv").fails(cause);
    }
}

#[test]
fn every_named_column_of_words_is_read() {
    let left = |name: &str, text: &str| {
        let folder = with_file(name, text);
        (
            folder.index(&format!("build l.txt --exclude {name}")),
            folder.index("export idx.bin").first_cells(),
        )
    };
    for text in [
        r#"[{"id":"cat","also":"cot"}]"#,
        r#"[{"id":"cat"},{"also":["cot"]}]"#,
        r#"{"id":["cat"],"ok":["dog"],"also":["cot"]}"#,
    ] {
        assert_eq!(left("b.json::id,also", text).1, "dog dot total", "{text}");
    }
    left("b.json", r#"[{"id":"cat","also":"cot"}]"#).0.fails("b.json::COLUMN");
    let folder = with_file("g.csv", "three,four\ncat,cold\n,card\n");
    folder.builds("g.csv::three,four", "", Some("card cat cold")).says("1 skipped");
    folder.index("build g.csv::three -o g.csv --force").fails("an input of this build");
}

#[cfg(unix)]
#[test]
fn a_file_that_has_the_whole_name_is_that_file() {
    let folder = with_file("g.csv", "word\ncat\n");
    folder.write("g.csv::word", "dog\n");
    folder.builds("g.csv::word", "", Some("dog"));
}

#[test]
fn in_a_table_only_a_whole_line_is_a_comment() {
    let text = "# pets\nid,note,word\n1,item #3,cat\n# more\n2,\"a\n# b\",dog\n3,,cot # good\n";
    with_file("w.csv", text).builds("w.csv", "", Some("cat dog")).says("\"cot # good\"");
}

#[test]
fn a_batch_takes_two_named_columns() {
    let folder = with_file("p.csv", "par,end,start\n2,dot,cat\n\n1,,cat\n1,cot,cat\n");
    folder
        .query("idx.bin --batch p.csv::start,end")
        .is(2, "cat cot dot\n\ncat cot\n")
        .says("line 4");
    folder.query("idx.bin --batch p.csv::start").fails("p.csv::FROM,TO");
}
