//! One reader serves `--pairs`, `--skip` and `build --pairs`.

use crate::common::commands::Folder;
use serde_json::{Value, json};

fn puzzles(folder: &Folder, flags: &str) -> Vec<Value> {
    let ran = folder.index(&format!("puzzles {flags} --json"));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn all_that_the_command_writes_is_read_back() {
    let folder = Folder::new();
    let ladders = |flags: &str| {
        Vec::from_iter(puzzles(&folder, flags).into_iter().map(|puzzle| puzzle["ladder"].clone()))
    };
    for number in [1, 3] {
        let draw = format!("--no-varied --steps 3 --number {number}");
        let expected = ladders(&draw);
        for form in ["", "--csv", "--json"] {
            for more in ["", "--blanks"] {
                for name in ["p.txt", "p.csv"] {
                    folder
                        .write(name, folder.index(&format!("puzzles {draw} {form} {more}")).stdout);
                    assert_eq!(
                        ladders(&format!("--pairs {name}")),
                        expected,
                        "{form} {more} {name}"
                    );
                    let rest = ladders(&format!("{draw} --skip {name}"));
                    assert!(
                        rest.iter().all(|ladder| !expected.contains(ladder)),
                        "{form} {more} {name}"
                    );
                }
            }
        }
    }
}

#[test]
fn columns_may_be_dropped_or_moved() {
    let folder = Folder::with_example();
    for text in [
        "title,to,from\nMine,cog,hot\n",
        "Date;Solution\n04.01.2027;hot lot log cog\n",
        "ladder\nhot lot log cog\n",
        "pattern,steps\n\"hot,l??,???,cog\",3\n",
        "ladder,rating\nhot → lot → log → cog,5\n",
        "\"hot,l??,???,cog\",1/4/2027,hot lot log cog\n",
        "2027-01-04\thot lot log cog\thot,l??,???,cog\n",
        "hot,cog,3,hot lot log cog,2\n",
        "hot,lot,log,cog\n",
        "hot -> cog\n",
        "hot,cog,A long way\n",
        r#"{"name":"x","puzzles":[{"from":"hot","to":"cog"}]}"#,
        r#"[["hot","cog"]]"#,
    ] {
        folder.write("p.txt", text);
        let date =
            ["04.01.2027", "1/4/2027", "2027-01-04"].into_iter().find(|&date| text.contains(date));
        let line = date.map(|date| format!("{date}\t")).unwrap_or_default() + "hot lot log cog\n";
        folder.index("puzzles idx.bin --pairs p.txt").is(0, &line);
        folder.index("puzzles idx.bin --steps 3 --skip p.txt").is(1, "");
        folder.index("build words.txt --pairs p.txt -o other.bin").says("and 1 pair");
    }
    folder.write("p.csv", "from,to,notes\nhot,cog,good\n");
    folder.index("puzzles idx.bin --pairs p.csv").says("columns not used: \"notes\"");
    folder.write("p.csv", "from,steps\nhot,3\n");
    folder.index("puzzles idx.bin --skip p.csv").fails("p.csv::FROM,TO");
    folder.write("p.txt", "hot cog\nhot\n");
    folder.index("puzzles idx.bin --skip p.txt").fails("line 2");
}

#[test]
fn a_row_that_could_be_a_pair_is_no_header() {
    let folder = Folder::new();
    for first in ["ladder,latter", "word,game", "start,store", "title,tithe"] {
        folder.write("p.csv", format!("{first}\ncat,cot\n"));
        assert_eq!(puzzles(&folder, "--pairs p.csv").len(), 2, "{first}");
    }
}

#[test]
fn text_comes_back_as_it_went_in() {
    let folder = Folder::with_example();
    let (title, clues) = ("=\"Hot\", #1; or not", json!(["a | b", "\\| or |x|", "\"quoted\""]));
    folder.write(
        "p.json",
        json!({"title": title, "ladder": ["hot", "dot", "dog"], "clues": clues}).to_string(),
    );
    folder.write("p.csv", folder.index("puzzles idx.bin --pairs p.json --csv").stdout);
    folder.index("build words.txt --pairs p.csv").is(0, "");
    folder.write("p.csv", folder.index("export idx.bin --format pairs").stdout);
    let puzzle = &puzzles(&folder, "idx.bin --pairs p.csv")[0];
    assert_eq!((&puzzle["title"], &puzzle["clues"]), (&json!(title), &clues));
}
