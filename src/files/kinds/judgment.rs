//! Whether a list, taken as a whole, is a list of words.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::sieve::Sieve;
use crate::files::options::{ListOptions, Purpose};
use crate::files::report::{Cause, IF_SPLIT, Report};
use crate::{Advice, Error, Message, Result, Setting};

impl Sieve {
    /// Refuses the list that has just been sifted if it needs an alphabet, or is mostly not words.
    /// Otherwise warns of words that were lost to what the user cannot see.
    pub fn judge(&mut self, name: &str, options: &ListOptions, report: &mut Report) -> Result<()> {
        let needs_letters = options.purpose == Purpose::List
            && !options.count_characters
            && options.pronunciations.is_none();
        if let Some(refusal) = std::mem::take(&mut self.scripts).refusal().filter(|_| needs_letters)
        {
            return Err(Error::bad_input(name, None, refusal));
        }
        let (words, others) = (report.words(), report.count(Cause::is_no_word));
        if others > words && !(options.allow_skipped && words > 0) {
            return Err(Error::bad_input(name, None, mostly_not_words(report, options.purpose)));
        }
        if report.count(|cause| cause == Cause::Undecodable) > 0 {
            report.warn(
                name,
                "some of its text could not be decoded, so it is damaged or in another encoding",
            );
        }
        if let Some((count, examples)) = report.skipped.get(&Cause::Invisible)
            && 20 * count > words + others
            && let Some(invisible) =
                examples[0].chars().find(|c| c.general_category() == GeneralCategory::Format)
        {
            let advice = format!(
                "An alphabet can ignore them, with the line: ignore U+{:04X}",
                u32::from(invisible)
            );
            report.warn(name, format!("skipped {count} with invisible characters\n  {advice}"));
        }
        Ok(())
    }
}

/// The refusal of a list. Its advice goes by the commonest fault, and is conditional.
fn mostly_not_words(report: &Report, purpose: Purpose) -> Message {
    let (words, others) = (report.words(), report.count(Cause::is_no_word));
    let problem = match words {
        0 => "it has no words".into(),
        _ => format!("{others} of its {} entries are not words", words + others),
    };
    let mut message = report.explain_nothing_left(&problem).coded("not_words");
    let faults = report.skipped.iter().filter(|(cause, _)| cause.is_no_word());
    match faults.max_by_key(|(_, (count, _))| count).map(|(cause, (_, all))| (cause, &all[0])) {
        Some((_, example)) if example.contains("[\"") || example.contains("{\"") => {
            message = message
                .line("If it is JSON or source code, keep just the array, in a file named .json");
        }
        Some((Cause::Phrase, example))
            if purpose == Purpose::List && example.starts_with(char::is_numeric) =>
        {
            message = message.advise(
                "If each line is a number and a word",
                Advice::set(Setting::Delimiter, "space"),
            );
        }
        Some((Cause::Phrase, _)) if purpose == Purpose::List => {
            let first_column =
                vec![(Setting::Delimiter, "space".into()), (Setting::Column, "1".into())];
            message = message.advise(IF_SPLIT, Advice::Enable(Setting::Split));
            message = message.advise("If only the first is", Advice::Set(first_column));
        }
        Some((Cause::Phrase, _)) => message = message.line("Put each word on a line of its own"),
        Some((Cause::Symbols, _)) if purpose != Purpose::Lookup => {
            message = message.advise(
                "If digits and punctuation are letters",
                Advice::Enable(Setting::KeepSymbols),
            );
        }
        _ => {}
    }
    if words > 0 && purpose != Purpose::Lookup {
        message = message.advise(
            "If the other entries are all that you want",
            Advice::Enable(Setting::AllowSkipped),
        );
    }
    message
}
