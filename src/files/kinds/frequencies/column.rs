//! Which column of a table says how common each word is, and what its heading says of the numbers.

use crate::Result;
use crate::files::cells::decimal;
use crate::files::cells::is_iso_date;
use crate::files::table::FileTable;

pub(crate) const COUNT_FORM: &str = "WORD,COUNT";

/// A heading that is one of these settles which of several columns of counts is meant.
const PLAIN_HEADINGS: &[&str] =
    &["count", "counts", "freq", "frequency", "freqcount", "fréquence", "frecuencia", "häufigkeit"];

/// What the numbers beside the words are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Counts,
    Zipf,
    /// The smallest is the commonest.
    Ranks,
    /// They give only the order, since their base and their corpus are unknown.
    Logarithms,
    /// No heading says. They are taken as counts, unless they run 1, 2, 3.
    Unlabelled,
}

impl Unit {
    pub fn of(heading: &str) -> Unit {
        let has = |parts: &[&str]| parts.iter().any(|part| heading.contains(part));
        // `Log_Freq`, `Lg10WF` and `freq (ln)` are logarithms, and `BlogFreq` is not.
        let is_logarithm = |part: &str| {
            ["log", "lg10", "lgf", "lgsub", "lnf"].iter().any(|start| part.starts_with(start))
                || ["ln", "lg", "freqlog"].contains(&part)
        };
        if has(&["rank"]) || heading == "rang" {
            Unit::Ranks
        } else if has(&["zipf"]) {
            Unit::Zipf
        } else if heading.split(|c: char| !c.is_alphanumeric()).any(is_logarithm) {
            Unit::Logarithms
        } else if corpus_size(heading).is_some()
            || has(&["count", "freq", "fréq", "frec", "frek", "häufig", "occurren"])
                && !has(&["country"])
                && !is_of_something_else(heading)
        {
            Unit::Counts
        } else {
            Unit::Unlabelled
        }
    }
}

/// Whether `heading` is over numbers that cannot tell how common a word is.
fn is_of_something_else(heading: &str) -> bool {
    const TOPICS: [&str; 8] =
        ["neighb", "letter", "length", "sound", "phoneme", "nphon", "syll", "week"];
    let is_other = |part: &str| ["id", "year"].contains(&part);
    TOPICS.iter().any(|topic| heading.contains(topic))
        || heading.split(|c: char| !c.is_alphabetic()).any(is_other)
}

/// The size of the corpus, if `heading` gives it: `per million`, or an export's `count out of 5000`.
pub(crate) fn corpus_size(heading: &str) -> Option<u128> {
    if let Some((_, total)) = heading.split_once("count out of ") {
        return decimal::parse(total).filter(|&total| total > 0);
    }
    let joined = heading.replace('/', "per").replace(|c: char| !c.is_alphanumeric(), "");
    let is_per = |number: &str| {
        ["per", "par", "pro", "por"].iter().any(|per| joined.contains(&format!("{per}{number}")))
    };
    let is_abbreviated = heading
        .split(|c: char| !c.is_alphanumeric())
        .any(|part| ["pm", "pmw", "fpmw", "ppm"].contains(&part));
    if is_per("milli") || is_per("millón") || is_per("1m") || is_abbreviated {
        Some(1_000_000 * decimal::ONE)
    } else {
        is_per("billion").then_some(1_000_000_000 * decimal::ONE)
    }
}

/// The column of the numbers, or `None` if the file has only an order.
pub(crate) fn number_column(table: &FileTable, word: usize) -> Result<Option<usize>> {
    if let Some(&column) = table.named.get(1) {
        return Ok(Some(column));
    }
    let headed = |test: &dyn Fn(&str) -> bool| {
        // A count that cannot be read is an error, but a column such as `frequency band` has none.
        let may_be_numbers = |column| {
            PLAIN_HEADINGS.contains(&&*table.heading(column)) || table.holds_numbers(column)
        };
        table.columns(|column| {
            let heading = table.heading(column);
            column != word
                && test(&heading)
                && !is_of_something_else(&heading)
                && may_be_numbers(column)
        })
    };
    let mut candidates = vec![headed(&|heading| PLAIN_HEADINGS.contains(&heading))];
    candidates.push(headed(&|heading| {
        Unit::of(heading) == Unit::Counts && corpus_size(heading).is_some()
    }));
    let units = [Unit::Counts, Unit::Zipf, Unit::Ranks, Unit::Logarithms];
    candidates.extend(units.map(|unit| headed(&|heading| Unit::of(heading) == unit)));
    // R and pandas number the rows in a first column that has no heading.
    let is_row_number =
        |column| column == 0 && table.headings.width() > 0 && table.heading(0).is_empty();
    let numbers = table
        .columns(|column| column != word && !is_row_number(column) && table.holds_numbers(column));
    let could_be_counts = |column: &usize| {
        !is_of_something_else(&table.heading(*column)) && !table.holds(*column, is_iso_date)
    };
    candidates.push(numbers.iter().copied().filter(could_be_counts).collect());
    if numbers.is_empty() {
        table.only_one(candidates, "counts", COUNT_FORM)
    } else {
        table.required(candidates, "counts", COUNT_FORM).map(Some)
    }
}
