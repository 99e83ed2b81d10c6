//! `-h`, which fits one screen: examples first, and then only the everyday options. `--help` has them all.

use clap::Command;

struct Page {
    command: &'static str,
    examples: &'static str,
    /// Each everyday option, with a description that fits one line.
    everyday: &'static [(&'static str, &'static str)],
}

const PAGES: [Page; 5] = [
    Page {
        command: "ladder-query",
        examples: "\
  ladder-query cold warm                in the built-in English
  ladder-query words.txt hit cog        in your own list
  ladder-query idx.bin hit cog --all    in an index from ladder-index",
        everyday: &[
            ("natural", "Prefer everyday words to a shorter ladder"),
            ("all", "Print every shortest ladder"),
            ("length", "Print only the number of words"),
            ("check", "Judge a ladder, such as cold,cord,card"),
            ("avoid", "Do not pass through these words"),
            ("moves", "'all' lets a step add, remove or rearrange letters"),
            ("json", "Answer in JSON"),
        ],
    },
    Page {
        command: "ladder-index",
        examples: "\
  ladder-index build words.txt                     writes idx.bin
  ladder-index puzzles --letters 4 --number 7      a week of puzzles",
        everyday: &[],
    },
    Page {
        command: "build",
        examples: "\
  ladder-index build words.txt                          writes idx.bin
  ladder-index build words.txt --frequencies english    with English's counts
  ladder-index build english --letters 4 -o game.bin    English, cut down",
        everyday: &[
            ("output", "Where to write the index"),
            ("language", "Count letters as this language does, such as fr"),
            ("letters", "Keep words of these lengths, such as 4 or 4-5"),
            ("exclude", "Drop the words listed in FILE"),
            ("moves", "'all' lets a step add, remove or rearrange letters"),
            ("frequencies", "Take the words' counts from FILE"),
        ],
    },
    Page {
        command: "puzzles",
        examples: "\
  ladder-index puzzles --letters 4 --number 7
  ladder-index puzzles --pairs spellings.txt --clued --worksheet sheet.html",
        everyday: &[
            ("number", "How many puzzles to draw"),
            ("steps", "The fewest steps between the ends [default: 5]"),
            ("letters", "The number of letters, such as 4 or 4-5"),
            ("pairs", "Set your own words or pairs"),
            ("theme", "Draw related pairs, such as animals"),
            ("start", "Date the puzzles from this day"),
            ("worksheet", "Also write a web page to print"),
            ("clued", "Pass only through words that have a clue"),
        ],
    },
    Page {
        command: "chains",
        examples: "\
  ladder-index chains --through spellings.txt --worksheet sheet.html
  ladder-index chains phonics --made-of 's a t p i n m d o' --focus sh",
        everyday: &[
            ("through", "Make the words of this spelling list the answers"),
            ("made_of", "The graphemes that have been taught"),
            ("focus", "Put this grapheme in most words"),
            ("graphemes", "List the graphemes, each with a key word"),
            ("rungs", "The most words in a chain [default: 10]"),
            ("number", "How many chains to compose"),
            ("worksheet", "Also write a web page to print"),
        ],
    },
];

const TEMPLATE: &str = "{about-with-newline}\n{usage-heading} {usage}{after-help}\n\n{all-args}\n";

/// Gives `command` and its subcommands their examples. Unless `is_long`, the options have no headings.
pub fn arrange(command: Command, is_long: bool) -> Command {
    let command = command.mut_subcommands(|subcommand| arrange(subcommand, is_long));
    let Some(page) = PAGES.iter().find(|page| page.command == command.get_name()) else {
        return command;
    };
    let examples = format!("Examples:\n  {}", page.examples);
    let more = command.get_after_long_help().map(|more| format!("\n\n{more}")).unwrap_or_default();
    let command = command.help_template(TEMPLATE).after_long_help(format!("{examples}{more}"));
    command.after_help(examples).mut_args(|option| {
        let brief = page.everyday.iter().find(|(name, _)| option.get_id() == name);
        match brief {
            _ if is_long || option.is_positional() => option,
            Some((_, brief)) => option.help(brief).help_heading(None),
            None => option.hide_short_help(true),
        }
    })
}
