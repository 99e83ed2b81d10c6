//! Hunspell's `.dic` files: a count, then a stem a line, as in `walk/DGS` or `geese st:goose`.

pub(crate) mod affixes;
pub(crate) mod inflections;
pub(crate) mod room;

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use self::affixes::{Affixes, Flag};
use self::inflections::Inflector;
use self::room::Room;
use super::Reading;
use super::grid::Grid;
use crate::files::bytes::lines::Lines;
use crate::files::bytes::source::Source;
use crate::files::cells::is_number;
use crate::files::options::{ListOptions, Purpose};
use crate::files::report::{Cause, Report};
use crate::{Advice, Error, Message, Result, Setting};

const MAX_FORMS: usize = 10_000_000;
const MAX_FORM_TEXT: usize = 128 << 20;

/// Every form of every stem, or just the stems, as one column.
pub(crate) fn read(
    source: Source,
    options: &ListOptions,
    reading: &Reading,
    report: &mut Report,
) -> Result<Grid> {
    let (name, affixes) = (source.name.clone(), Affixes::of(&source, reading.encoding)?);
    let takes_flags = affixes.is_some() || options.stems;
    let mut affixes = affixes.unwrap_or_default();
    let inflector = Inflector::new(std::mem::take(&mut affixes.by_flag), Room(options));
    let mut lines =
        Lines::new(source, reading.encoding.or(affixes.encoding), reading.purpose, false);
    let (mut words, mut is_first) = (Gathered::default(), true);
    while let Some((number, line)) = lines.next()? {
        let (written, flags) = split_entry(line);
        let stem = &*affixes.without_ignored(written);
        if written.is_empty() {
            continue;
        } else if stem.is_empty() {
            report.skip(Cause::NoWordAlone, written);
        } else if std::mem::take(&mut is_first) && is_number(stem) {
            report.skip(Cause::Header, stem);
        } else if !(flags.is_empty() || takes_flags) {
            return Err(Error::bad_input(&name, Some(number), no_affix_file(reading.purpose)));
        } else {
            let entry = FlaggedStem { stem, flags: affixes.flags(flags) };
            if words.add(&entry, &affixes, &inflector, options.stems, report).is_none() {
                return Err(Error::bad_input(&name, None, too_many_forms(reading.purpose)));
            }
        }
    }
    words.into_grid(&affixes, report)
}

struct FlaggedStem<'a> {
    stem: &'a str,
    flags: Vec<Flag>,
}

/// The words so far, as the dictionary writes them.
#[derive(Default)]
struct Gathered {
    /// These two have a word a line.
    stems: String,
    forms: String,
    count: usize,
    /// A later entry can forbid a form, so forms are tested against these at the end.
    forbidden: FxHashSet<String>,
    never_suggested: BTreeSet<String>,
}

impl Gathered {
    /// `None` if there are too many.
    fn add(
        &mut self,
        FlaggedStem { stem, flags }: &FlaggedStem,
        affixes: &Affixes,
        inflector: &Inflector,
        only_stems: bool,
        report: &mut Report,
    ) -> Option<()> {
        let marks = affixes.marks(flags);
        let has_forms = !marks.only_in_compound && (!only_stems || marks.needs_affix);
        let mut forms = if has_forms { inflector.forms(stem, flags).ok()? } else { Vec::new() };
        // French has most of its stems only with an affix that changes nothing.
        let is_whole = !marks.needs_affix || forms.iter().any(|form| form == stem);
        forms.retain(|form| !only_stems && form != stem);
        forms.sort_unstable();
        forms.dedup();
        // Hunspell goes by the first entry for a stem, so a later one cannot allow or forbid it.
        let is_allowed = !(marks.forbidden || self.forbidden.contains(*stem));
        let is_word = is_whole && is_allowed && !marks.only_in_compound;
        if !is_word {
            report.skip(Cause::NoWordAlone, stem);
        }
        if marks.forbidden {
            self.forbidden.extend(forms.into_iter().chain([stem.to_string()]));
            return Some(());
        }
        self.count += forms.len() + usize::from(is_word);
        let stem = is_word.then(|| stem.to_string());
        if marks.never_suggested {
            self.never_suggested.extend(stem.into_iter().chain(forms));
        } else {
            self.stems.extend(stem.iter().flat_map(|stem| [stem, "\n"]));
            self.forms.extend(forms.iter().flat_map(|form| [form, "\n"]));
        }
        (self.count <= MAX_FORMS && self.forms.len() <= MAX_FORM_TEXT).then_some(())
    }

    fn into_grid(mut self, affixes: &Affixes, report: &mut Report) -> Result<Grid> {
        let (mut grid, mut row) = (Grid::new(false), 0);
        let spelling = |word: &str| affixes.output_spelling(word).replace("\\/", "/");
        let forms = self.forms.lines().filter(|form| !self.forbidden.contains(*form));
        for word in self.stems.lines().chain(forms) {
            // A word that some other entry makes too may be suggested after all.
            self.never_suggested.remove(word);
            grid.push(row, 0, &spelling(word))?;
            row += 1;
        }
        for word in self.never_suggested.iter().filter(|word| !self.forbidden.contains(*word)) {
            report.accept_only.push(spelling(word));
            grid.push(row, 0, &spelling(word))?;
            row += 1;
        }
        Ok(grid)
    }
}

fn no_affix_file(purpose: Purpose) -> Message {
    let message =
        Message::from("its entries have flags, and there is no .aff file to say what they mean")
            .line("Put the .aff that came with it in the same folder, under the same name");
    or_stems(message, purpose)
}

fn too_many_forms(purpose: Purpose) -> Message {
    let message = Message::from(
        "its affixes make too many forms: the limit is 10 million, with 128 MiB of text",
    );
    match purpose {
        Purpose::List => or_stems(
            message.advise("To keep only short words", Advice::set(Setting::Letters, "1-5")),
            purpose,
        ),
        _ => or_stems(message, purpose),
    }
}

fn or_stems(message: Message, purpose: Purpose) -> Message {
    match purpose {
        Purpose::Lookup => message,
        _ => message.advise("For the stems alone", Advice::Enable(Setting::Stems)),
    }
}

/// The stem and the flags of a line. Both are empty for a comment.
fn split_entry(line: &str) -> (&str, &str) {
    // Some dictionaries indent their licence with tabs.
    let entry = line.split('\t').next().unwrap_or_default().trim();
    // A comment, or a field such as `po:noun`, follows a space.
    let is_extra = |rest: &str| rest.starts_with('#') || rest.get(2..3) == Some(":");
    let extra = entry.match_indices(' ').map(|(at, _)| at).find(|&at| is_extra(&entry[at + 1..]));
    let entry =
        if entry.starts_with('#') { "" } else { entry[..extra.unwrap_or(entry.len())].trim_end() };
    match entry.match_indices('/').find(|&(at, _)| !entry[..at].ends_with('\\')) {
        Some((at, _)) => {
            (entry[..at].trim_end(), entry[at + 1..].split(' ').next().unwrap_or_default())
        }
        None => (entry, ""),
    }
}
