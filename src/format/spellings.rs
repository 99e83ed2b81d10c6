//! The sections of an index that has an alphabet or is by sound: its rules, its letters, and how words are printed.
//!
//! The word map then holds keys, not spellings. A word that has neighbours has its spelling in its
//! component's record. An isolated word has no record, so its spelling is kept here.

use super::manifest::{self, Tag};
use super::places::ISOLATED;
use super::{Outline, Place, Reader};
use crate::words::lettering::{Lettering, Rules};
use crate::words::sounds::Sounds;
use crate::{Alphabet, Damage};

/// `section` gives the checked bytes of a section.
pub(super) fn read_lettering<'a>(
    version: u32,
    section: impl Fn(Tag) -> Result<&'a [u8], Damage>,
) -> Result<Lettering, Damage> {
    const MALFORMED: Damage = Damage::Inconsistent("alphabet");
    let text = |tag| str::from_utf8(section(tag)?).map_err(|_| MALFORMED);
    // Version 4 may have the letters of any earlier one, and its sections tell which.
    let letters_version = match version {
        ..=3 => version,
        _ if section(manifest::LETTERS)?.is_empty() => 1,
        _ if section(manifest::STRESS)?.is_empty() => 2,
        _ => 3,
    };
    let rules = match letters_version {
        1 => return Ok(Lettering::default()),
        2 => Rules::Alphabet(
            Alphabet::parse_stored("", text(manifest::ALPHABET)?).map_err(|_| MALFORMED)?,
        ),
        _ => Rules::Sounds(Sounds {
            keeps_stress: section(manifest::STRESS)? == [1],
            table: text(manifest::PRONUNCIATIONS)?.into(),
        }),
    };
    Lettering::new(rules, text(manifest::LETTERS)?.split(' ').map(String::from).collect())
        .ok_or(MALFORMED)
}

impl<'a> Reader<'a> {
    /// How the word at `place` is printed. Without an alphabet that is `key`, the word itself.
    #[inline]
    pub fn spelling<'k>(&self, key: &'k str, place: Place) -> Result<&'k str, Damage>
    where
        'a: 'k,
    {
        let Outline { lettering, spellings, .. } = self.outline;
        if !lettering.has_keys() {
            return Ok(key);
        } else if place.component != ISOLATED {
            return Ok(self.component_of(place)?.word(place.node));
        }
        self.text(spellings, place.ordinal)
    }
}

#[cfg(feature = "compiler")]
impl super::writer::Writer {
    /// Adds the alphabet or the pronunciations, if there are any, and so raises the version.
    ///
    /// `isolated` has an item for every word: its spelling if it is isolated, and else nothing,
    /// since its component has that.
    pub fn lettering<'a>(
        &mut self,
        lettering: &Lettering,
        isolated: impl Iterator<Item = &'a [u8]>,
    ) {
        if let Some(alphabet) = lettering.alphabet() {
            self.version = self.version.max(2);
            self.section(manifest::ALPHABET, |out| out.extend(alphabet.as_str().bytes()));
        } else if let Some(sounds) = lettering.sounds() {
            self.version = self.version.max(3);
            self.section(manifest::PRONUNCIATIONS, |out| out.extend(sounds.table.bytes()));
            self.section(manifest::STRESS, |out| out.push(sounds.keeps_stress.into()));
        } else {
            return;
        }
        self.section(manifest::LETTERS, |out| {
            out.extend(lettering.known_letters().join(" ").bytes())
        });
        self.texts([manifest::SPELLINGS, manifest::SPELLING_STARTS], isolated);
    }
}
