//! The word map, an FST from key to ordinal: looking up a word, listing all words, and finding the
//! words one step from any text.

use fst::Streamer;
use fst::raw::{CompiledAddr, Fst, Transition};

use crate::format::{Ordinal, Place, Reader};
use crate::words::moves::Edit;
use crate::words::normal_form::fits_a_ladder;
use crate::{Damage, Moves};

pub(crate) const MALFORMED: Damage = Damage::Inconsistent("word map");

pub(crate) struct WordMap<'a> {
    fst: Fst<&'a [u8]>,
    file: Reader<'a>,
}

/// A position in the FST.
#[derive(Clone, Copy)]
struct Cursor {
    /// The address of a state. A decoded state is ten times the size, and slow to pass around.
    state: CompiledAddr,
    /// The outputs so far. At the end of a word they add up to its ordinal.
    sum: u64,
}

impl Cursor {
    #[inline]
    fn take(self, transition: Transition) -> Cursor {
        Cursor { state: transition.addr, sum: self.sum.wrapping_add(transition.out.value()) }
    }
}

/// The buffers of [`WordMap::neighbors`].
#[derive(Default)]
pub(crate) struct NeighborBuffers {
    bytes: Vec<u8>,
    unused_letters: Vec<char>,
    /// The letters of the word, and of a possible neighbour.
    letters: [Vec<char>; 2],
}

impl<'a> WordMap<'a> {
    #[inline]
    pub fn new(file: Reader<'a>) -> Result<Self, Damage> {
        Ok(WordMap { fst: file.word_map()?, file })
    }

    /// The place of a word as a user typed it, if it is listed.
    pub fn find_typed(&self, text: &str) -> Result<Option<Place>, Damage> {
        self.find(&self.file.outline.lettering.normalize(text))
    }

    /// The place of a normalised word, if it is listed.
    #[inline]
    pub fn find(&self, word: &str) -> Result<Option<Place>, Damage> {
        self.find_key(&self.file.outline.lettering.key(word))
    }

    #[inline]
    pub fn find_key(&self, key: &str) -> Result<Option<Place>, Damage> {
        self.fst.get(key).map(|found| self.file.place(found.value() as Ordinal)).transpose()
    }

    /// The word with that ordinal, as it is printed.
    pub fn word(&self, ordinal: Ordinal) -> Result<String, Damage> {
        let key = self.fst.get_key(ordinal.into()).ok_or(MALFORMED)?;
        let key = std::str::from_utf8(&key).map_err(|_| MALFORMED)?;
        Ok(self.file.spelling(key, self.file.place(ordinal)?)?.into())
    }

    /// Calls `visit` on every word as it is printed, in order.
    pub fn for_each<E: From<Damage>>(
        &self,
        mut visit: impl FnMut(&str, Place) -> Result<(), E>,
    ) -> Result<(), E> {
        self.for_each_key(|key, place| visit(self.file.spelling(key, place)?, place))
    }

    /// Calls `visit` on every word's key, in order.
    pub fn for_each_key<E: From<Damage>>(
        &self,
        mut visit: impl FnMut(&str, Place) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut stream = self.fst.stream();
        for ordinal in 0..self.file.outline.manifest.words {
            let (word, _) = stream
                .next()
                .filter(|(_, found)| found.value() == u64::from(ordinal))
                .ok_or(MALFORMED)?;
            visit(std::str::from_utf8(word).map_err(|_| MALFORMED)?, self.file.place(ordinal)?)?;
        }
        stream.next().map_or(Ok(()), |_| Err(MALFORMED.into()))
    }

    /// Calls `visit` on every pair of words one step apart, once each and in order.
    pub fn for_each_edge<E: From<Damage>>(
        &self,
        mut visit: impl FnMut(&str, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        self.for_each(|word, place| {
            let component = self.file.component_of(place)?;
            let mut later = component.neighbors(place.node).filter(|&other| other > place.node);
            later.try_for_each(|other| visit(word, component.word(other)))
        })
    }

    /// Calls `visit` once on the key of each listed word that is one of `moves` from `word`, in no order.
    ///
    /// `word` need not be listed. The FST supplies the letters worth trying at each position, so
    /// no set of letters is assumed.
    pub fn neighbors(
        &self,
        word: &str,
        moves: Moves,
        buffers: &mut NeighborBuffers,
        mut visit: impl FnMut(&[u8], Ordinal),
    ) {
        if !fits_a_ladder(word) {
            return;
        }
        let word = &*self.file.outline.lettering.key(word);
        if word.is_empty() {
            return;
        }
        let root = Cursor { state: self.fst.root().addr(), sum: 0 };
        if moves.contains(Moves::TWO_LETTERS) {
            self.two_letters_away(root, word, moves, buffers, &mut visit);
        }
        let NeighborBuffers { bytes, unused_letters, .. } = buffers;
        let mut finish = |cursor: Cursor, bytes: &mut Vec<u8>, rest: &str| {
            self.finish(cursor, bytes, rest, |key, ordinal| {
                if key != word.as_bytes() {
                    visit(key, ordinal);
                }
            });
        };

        if moves.contains(Moves::ANAGRAM) {
            bytes.clear();
            unused_letters.clear();
            unused_letters.extend(word.chars());
            unused_letters.sort_unstable();
            self.arrange(root, bytes, unused_letters, &mut |end, bytes| finish(end, bytes, ""));
        }

        bytes.clear();
        let (mut cursor, mut rest) = (root, word);
        loop {
            let (letter, after) = rest.split_at(rest.ceil_char_boundary(1));
            // Adding or removing one of a run of equal letters gives the same word wherever in
            // the run it is done, so it is done only at the run's end.
            if moves.contains(Moves::ADD_REMOVE) && !after.starts_with(letter) {
                finish(cursor, bytes, after);
            }
            let prefix_len = bytes.len();
            self.each_letter(cursor, bytes, None, &mut |next, bytes| {
                if bytes[prefix_len..] == *letter.as_bytes() {
                    return;
                }
                if moves.contains(Moves::CHANGE) && !letter.is_empty() {
                    finish(next, bytes, after);
                }
                if moves.contains(Moves::ADD_REMOVE) {
                    finish(next, bytes, rest);
                }
            });
            match self.follow(cursor, letter) {
                Some(next) if !letter.is_empty() => (cursor, rest) = (next, after),
                _ => return,
            }
            bytes.extend_from_slice(letter.as_bytes());
        }
    }

    /// The neighbours that only [`Moves::TWO_LETTERS`] reaches, among `moves`.
    fn two_letters_away(
        &self,
        mut cursor: Cursor,
        word: &str,
        moves: Moves,
        buffers: &mut NeighborBuffers,
        visit: &mut impl FnMut(&[u8], Ordinal),
    ) {
        let NeighborBuffers { bytes, letters: [before, after], .. } = buffers;
        bytes.clear();
        before.clear();
        before.extend(word.chars());
        let starts = || word.char_indices().map(|(at, _)| at).chain([word.len()]);
        for (kept, start) in starts().enumerate() {
            let Some(next) = self.follow(cursor, &word[bytes.len()..start]) else { return };
            bytes.extend_from_slice(&word.as_bytes()[bytes.len()..start]);
            cursor = next;
            // Once the new letters are added, up to two of the word's own are passed over.
            let mut go_on = |cursor, bytes: &mut Vec<u8>, added| {
                for (removed, rest) in starts().skip(kept).take(3).enumerate() {
                    self.finish(cursor, bytes, &word[rest..], |key, ordinal| {
                        after.clear();
                        after.extend(String::from_utf8_lossy(key).chars());
                        if moves.need_two_letters(before, after, Edit { kept, removed, added }) {
                            visit(key, ordinal);
                        }
                    });
                }
            };
            go_on(cursor, bytes, 0);
            self.each_letter(cursor, bytes, None, &mut |next, bytes| {
                go_on(next, bytes, 1);
                self.each_letter(next, bytes, None, &mut |next, bytes| go_on(next, bytes, 2));
            });
        }
    }

    /// Calls `visit` if `bytes`, which lead to `cursor`, and then `rest` make a listed key.
    #[inline]
    fn finish(
        &self,
        cursor: Cursor,
        bytes: &mut Vec<u8>,
        rest: &str,
        visit: impl FnOnce(&[u8], Ordinal),
    ) {
        if let Some(end) = self.follow(cursor, rest)
            && let state = self.fst.node(end.state)
            && state.is_final()
        {
            bytes.extend_from_slice(rest.as_bytes());
            visit(bytes, end.sum.wrapping_add(state.final_output().value()) as Ordinal);
            bytes.truncate(bytes.len() - rest.len());
        }
    }

    #[inline]
    fn follow(&self, cursor: Cursor, text: &str) -> Option<Cursor> {
        text.bytes().try_fold(cursor, |cursor, byte| {
            let state = self.fst.node(cursor.state);
            Some(cursor.take(state.transition(state.find_input(byte)?)))
        })
    }

    /// Calls `visit` for each whole letter that can come next. `missing` is the number of bytes
    /// still needed to finish a multi-byte letter.
    fn each_letter(
        &self,
        cursor: Cursor,
        bytes: &mut Vec<u8>,
        missing: Option<u32>,
        visit: &mut impl FnMut(Cursor, &mut Vec<u8>),
    ) {
        for transition in self.fst.node(cursor.state).transitions() {
            // In UTF-8, a first byte's leading ones count the bytes of the letter.
            let missing = missing.unwrap_or(transition.inp.leading_ones().clamp(1, 4)) - 1;
            bytes.push(transition.inp);
            match missing {
                0 => visit(cursor.take(transition), bytes),
                _ => self.each_letter(cursor.take(transition), bytes, Some(missing), visit),
            }
            bytes.pop();
        }
    }

    /// Calls `visit` for each permutation of the sorted `unused` letters that is a path in the FST.
    fn arrange(
        &self,
        cursor: Cursor,
        bytes: &mut Vec<u8>,
        unused: &mut Vec<char>,
        visit: &mut impl FnMut(Cursor, &mut Vec<u8>),
    ) {
        if unused.is_empty() {
            return visit(cursor, bytes);
        }
        for position in 0..unused.len() {
            if position > 0 && unused[position] == unused[position - 1] {
                continue;
            }
            let mut utf8 = [0; 4];
            let text = unused[position].encode_utf8(&mut utf8);
            if let Some(next) = self.follow(cursor, text) {
                let letter = unused.remove(position);
                bytes.extend_from_slice(text.as_bytes());
                self.arrange(next, bytes, unused, visit);
                bytes.truncate(bytes.len() - text.len());
                unused.insert(position, letter);
            }
        }
    }

    /// [`WordMap::neighbors`] as they are printed, in order.
    pub fn list_neighbors(&self, word: &str, moves: Moves) -> Result<Vec<(String, Place)>, Damage> {
        let mut found = Vec::new();
        self.neighbors(word, moves, &mut NeighborBuffers::default(), |key, ordinal| {
            found.push((ordinal, String::from_utf8_lossy(key).into_owned()));
        });
        found.sort_unstable();
        let spelled = found.iter().map(|(ordinal, key)| {
            let place = self.file.place(*ordinal)?;
            Ok((self.file.spelling(key, place)?.to_owned(), place))
        });
        spelled.collect()
    }
}
