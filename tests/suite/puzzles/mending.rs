//! A calendar keeps its dates, and can be mended.

use std::collections::HashSet;

use crate::common::commands::Folder;

const DRAW: &str = "puzzles --letters 4 --steps 4-6";

#[test]
fn a_ban_changes_only_the_days_that_used_the_word() {
    let folder = Folder::new();
    let year = format!("{DRAW} --number 60 --start 2027-01-06");
    let before = folder.index(&year).stdout;
    let banned = before.split_whitespace().nth(3).unwrap();
    let uses = |line: &str| line.split_whitespace().any(|word| word == banned);
    for (name, form) in [("y.txt", ""), ("y.csv", "--csv"), ("y.jsonl", "--json")] {
        folder.write(name, folder.index(&format!("{year} {form}")).stdout);
        folder.index(&format!("{DRAW} --keep {name}")).is(0, &before).never_says("new puzzle");
        folder.index(&format!("puzzles --pairs {name}")).is(0, &before);
        let after = folder.index(&format!("{DRAW} --keep {name} --avoid {banned}"));
        assert_eq!(after.stdout.lines().count(), 60);
        for (old, new) in before.lines().zip(after.stdout.lines()) {
            assert_eq!((&old[..10], old != new, uses(new)), (&new[..10], uses(old), false));
            assert_eq!(
                after.stderr.contains(&format!("{} has a new puzzle", &old[..10])),
                uses(old)
            );
        }
        let ends = |line: &str| (line[11..15].to_owned(), line[line.len() - 4..].to_owned());
        let all = HashSet::<_>::from_iter(before.lines().chain(after.stdout.lines()).map(ends));
        assert_eq!(all.len(), 60 + before.lines().filter(|line| uses(line)).count());
        let one_day =
            folder.index(&format!("{DRAW} --keep {name} --avoid {banned} --on 2027-01-06"));
        assert!(after.stdout.starts_with(&one_day.stdout) && one_day.stdout.lines().count() == 1);
    }
    assert!(
        folder.index("puzzles --pairs y.csv --start 2030-05-01").stdout.starts_with("2030-05-01")
    );
}

#[test]
fn a_day_is_drawn_again_if_its_par_falls_or_it_is_missing() {
    let folder = Folder::new();
    folder.write(
        "y.csv",
        "date,steps,ladder\n2027-01-04,3,cat cot dot dog\n2027-01-06,2,cot dot dog\n",
    );
    folder.write("w.txt", "cat\ncot\ndot\ndog\nhog\nhot\nhat\n");
    let mended = folder.index("puzzles w.txt --steps 2 --keep y.csv");
    assert_eq!(mended.says("2027-01-05 has a new puzzle: it had none").stdout.lines().count(), 3);
    folder.write("y.csv", "date,steps,ladder\n2027-01-04,3,cat cot dot hot\n");
    folder
        .index("puzzles w.txt --steps 2 --keep y.csv")
        .says("2027-01-04 has a new puzzle: its par is 2");
    folder.write("y.csv", "date,ladder\n1/4/2027,cat cot dot\n");
    folder.index("puzzles w.txt --keep y.csv").fails("as in 2027-01-04");
}
