//! The sections of an index that has an alphabet: its rules, its letters, and how words are printed.
//!
//! The word map then holds keys, not spellings. A word that has neighbours has its spelling in its
//! component's record. An isolated word has no record, so its spelling is kept here.

use super::places::ISOLATED;
use super::{Layout, Place, Reader};
use crate::Damage;
use crate::words::lettering::Lettering;

/// Reads the section that holds the alphabet's file, and the one that lists the letters in use.
pub(super) fn read_lettering(alphabet: &[u8], letters: &[u8]) -> Result<Lettering, Damage> {
    let read = || {
        let alphabet = str::from_utf8(alphabet).ok()?.parse().ok()?;
        Lettering::new(
            alphabet,
            str::from_utf8(letters).ok()?.split(' ').map(String::from).collect(),
        )
    };
    read().ok_or(Damage::Inconsistent("alphabet"))
}

impl<'a> Reader<'a> {
    /// How the word at `place` is printed. Without an alphabet that is `key`, the word itself.
    #[inline]
    pub fn spelling<'k>(&self, key: &'k str, place: Place) -> Result<&'k str, Damage>
    where
        'a: 'k,
    {
        let Layout { lettering, spellings, .. } = self.layout;
        if lettering.alphabet().is_none() {
            return Ok(key);
        } else if place.component != ISOLATED {
            return Ok(self.component_of(place)?.word(place.node));
        }
        self.text(spellings, place.ordinal)
    }
}

#[cfg(feature = "compiler")]
impl super::writer::Writer {
    /// Adds the alphabet, if there is one, and so raises the version.
    ///
    /// `isolated` has an item for every word: its spelling if it is isolated, and else nothing,
    /// since its component has that.
    pub fn alphabet<'a>(
        &mut self,
        lettering: &Lettering,
        isolated: impl Iterator<Item = &'a [u8]>,
    ) {
        use super::manifest;

        let Some(alphabet) = lettering.alphabet() else { return };
        self.version = 2;
        self.section(manifest::ALPHABET, |out| out.extend(alphabet.as_str().bytes()));
        self.section(manifest::LETTERS, |out| {
            out.extend(lettering.known_letters().join(" ").bytes())
        });
        self.texts([manifest::SPELLINGS, manifest::SPELLING_STARTS], isolated);
    }
}
