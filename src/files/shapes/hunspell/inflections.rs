//! The forms that Hunspell's affixes make from a stem: with a prefix, and with up to two suffixes.
//!
//! From `tie/SU`, the suffixes of the flag `S` make `ties`, and then the prefix of `U` makes `untie`
//! and `unties`. An affix can have flags too, and those allow further affixes.
//!
//! Under `COMPLEXPREFIXES` the two ends of a word swap parts, so read "prefix" for "suffix" throughout.

use rustc_hash::FxHashMap;

use super::affixes::{Affix, Flag};
use super::room::Room;

/// How many times an affix may be tried in all. That takes some seconds.
const MAX_TRIES: usize = 500_000_000;
const MAX_FORMS_OF_A_STEM: usize = 2_000_000;

/// The affixes of one flag, each with the least that a word can grow by taking it and any later
/// affixes. They ascend by that, so a limit on letters leaves only the first few to try.
#[derive(Default)]
struct Class {
    prefixes: Vec<(isize, Affix)>,
    suffixes: Vec<(isize, Affix)>,
}

pub(crate) struct Inflector<'a> {
    classes: FxHashMap<Flag, Class>,
    limits: Room<'a>,
    tries: std::cell::Cell<usize>,
}

/// There are more forms than can be tried or kept.
pub(crate) struct TooMany;

impl<'a> Inflector<'a> {
    /// It leaves out the affixes that make no word, such as `l'`, and forms too long for `limits`.
    pub fn new(by_flag: FxHashMap<Flag, Vec<Affix>>, limits: Room<'a>) -> Self {
        let growth = |affix: &Affix| limits.growth(&affix.removed, &affix.added);
        let least =
            |affixes: &mut dyn Iterator<Item = &Affix>| affixes.map(growth).fold(0, isize::min);
        let by_a_prefix = least(&mut by_flag.values().flatten().filter(|affix| !affix.stacks));
        let by_a_flag =
            FxHashMap::from_iter(by_flag.iter().map(|(&flag, all)| (flag, least(&mut all.iter()))));

        let mut classes = FxHashMap::<Flag, Class>::default();
        for (flag, mut affixes) in by_flag {
            affixes.retain(|it| !it.marks.only_in_compound && limits.takes_letters_of(&it.added));
            let with_growth = |affix: Affix| {
                let later = affix.flags.iter().filter_map(|flag| by_a_flag.get(flag)).min();
                (growth(&affix) + later.unwrap_or(&0) + by_a_prefix, affix)
            };
            let mut affixes = Vec::from_iter(affixes.into_iter().map(with_growth));
            affixes.sort_by_key(|&(growth, _)| growth);
            let (prefixes, suffixes) = affixes.into_iter().partition(|(_, affix)| !affix.stacks);
            classes.insert(flag, Class { prefixes, suffixes });
        }
        Inflector { classes, limits, tries: 0.into() }
    }

    /// The forms of `stem` that have an affix. Some may be repeats.
    pub fn forms(&self, stem: &str, flags: &[Flag]) -> Result<Vec<String>, TooMany> {
        let mut forms = Vec::new();
        if !self.limits.takes_letters_of(stem) {
            return Ok(forms);
        }
        self.add_prefixes(stem, flags, &[], &mut forms)?;
        for (once, first) in self.suffixed(stem, flags)? {
            self.add_prefixes(&once, flags, &[first], &mut forms)?;
            for (twice, second) in self.suffixed(&once, &first.flags)? {
                self.add_prefixes(&twice, flags, &[first, second], &mut forms)?;
            }
        }
        // A suffix that only a prefix allows needs that prefix.
        let room = self.limits.room_after(stem);
        for class in self.classes_of(flags) {
            for prefix in self.within(room, &class.prefixes)? {
                for (once, suffix) in self.suffixed(stem, &prefix.flags)? {
                    forms.extend(
                        prefix.apply(&once).filter(|_| make_a_word(Some(prefix), &[suffix])),
                    );
                }
                check_size(&forms)?;
            }
        }
        forms.retain(|form| self.limits.room_after(form) >= 0);
        Ok(forms)
    }

    fn suffixed(&self, word: &str, flags: &[Flag]) -> Result<Vec<(String, &Affix)>, TooMany> {
        let (room, mut suffixed) = (self.limits.room_after(word), Vec::new());
        for class in self.classes_of(flags) {
            let suffixes = self.within(room, &class.suffixes)?;
            suffixed.extend(suffixes.filter_map(|suffix| Some((suffix.apply(word)?, suffix))));
        }
        Ok(suffixed)
    }

    /// Adds `word`, which is a stem with `suffixes`, and its forms with a prefix.
    fn add_prefixes(
        &self,
        word: &str,
        stem_flags: &[Flag],
        suffixes: &[&Affix],
        forms: &mut Vec<String>,
    ) -> Result<(), TooMany> {
        if make_a_word(None, suffixes) {
            forms.push(word.into());
        }
        let room = self.limits.room_after(word);
        let flags = suffixes.iter().map(|suffix| &suffix.flags[..]).chain([stem_flags]);
        for class in flags.flat_map(|flags| self.classes_of(flags)) {
            let prefixes = self.within(room, &class.prefixes)?;
            let fitting = prefixes.filter(|prefix| make_a_word(Some(prefix), suffixes));
            forms.extend(fitting.filter_map(|prefix| prefix.apply(word)));
        }
        check_size(forms)
    }

    fn classes_of(&self, flags: &[Flag]) -> impl Iterator<Item = &Class> {
        flags.iter().filter_map(|flag| self.classes.get(flag))
    }

    /// Those of `affixes` that need not make a word grow by more than `room`.
    fn within<'c>(
        &self,
        room: isize,
        affixes: &'c [(isize, Affix)],
    ) -> Result<impl Iterator<Item = &'c Affix> + use<'c>, TooMany> {
        let short = &affixes[..affixes.partition_point(|&(growth, _)| growth <= room)];
        self.tries.update(|tries| tries + 1 + short.len());
        if self.tries.get() > MAX_TRIES {
            Err(TooMany)
        } else {
            Ok(short.iter().map(|(_, affix)| affix))
        }
    }
}

fn check_size(forms: &[String]) -> Result<(), TooMany> {
    if forms.len() > MAX_FORMS_OF_A_STEM { Err(TooMany) } else { Ok(()) }
}

/// Whether Hunspell accepts a stem with just these affixes, of which there must be one.
fn make_a_word(prefix: Option<&Affix>, suffixes: &[&Affix]) -> bool {
    let is_circumfix = |affix: &&Affix| affix.marks.circumfix;
    let completes = |affix: &&Affix| !affix.marks.needs_affix;
    let all_combine = prefix.iter().chain(suffixes).all(|affix| affix.combines);
    (prefix.is_none() || suffixes.is_empty() || all_combine)
        && prefix.iter().any(is_circumfix) == suffixes.iter().any(is_circumfix)
        && prefix.iter().chain(suffixes.last()).any(completes)
}
