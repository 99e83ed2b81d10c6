//! A hash table that groups words by a part of their text, and is used again for each fork.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::format::Ordinal;
use crate::graph::adjacency::Adjacency;

const NONE: u32 = u32::MAX;

/// Groups the numbers `0..members` by key. It stores only hashes, and asks for a key again when two
/// hashes are equal.
#[derive(Default)]
pub(super) struct Groups {
    /// An open-addressing hash table. A slot holds part of a key's hash, and the last member with
    /// that key.
    slots: Vec<(u32, u32)>,
    /// A linked list for each group: for each member, the previous member with the same key.
    earlier: Vec<u32>,
    /// The slots that have two or more members.
    shared_slots: Vec<u32>,
}

impl Groups {
    #[inline]
    pub fn group<'k>(&mut self, members: usize, key_of: impl Fn(u32) -> Option<&'k [u8]> + Copy) {
        self.slots.clear();
        self.slots.resize(2 * members, (0, NONE));
        self.earlier.clear();
        self.earlier.resize(members, NONE);
        self.shared_slots.clear();
        for member in 0..members as u32 {
            let Some(key) = key_of(member) else { continue };
            let (slot, check) = self.slot_of(key, key_of);
            let (_, last) = std::mem::replace(&mut self.slots[slot], (check, member));
            if last != NONE {
                self.earlier[member as usize] = last;
                if self.earlier[last as usize] == NONE {
                    self.shared_slots.push(slot as u32);
                }
            }
        }
    }

    /// The slot that has `key`, or else the empty one where it would go.
    #[inline]
    fn slot_of<'k>(&self, key: &[u8], key_of: impl Fn(u32) -> Option<&'k [u8]>) -> (usize, u32) {
        let hash = FxBuildHasher.hash_one(key);
        let check = (hash >> 32) as u32;
        let mut slot = ((u64::from(hash as u32) * self.slots.len() as u64) >> 32) as usize;
        loop {
            let (found, last) = self.slots[slot];
            if last == NONE || (found == check && key_of(last) == Some(key)) {
                return (slot, check);
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
    }

    fn in_slot(&self, slot: usize) -> impl Iterator<Item = u32> + use<'_> {
        let present = |member: u32| (member != NONE).then_some(member);
        let last = present(self.slots[slot].1);
        std::iter::successors(last, move |&member| present(self.earlier[member as usize]))
    }

    pub fn with_key<'k>(
        &self,
        key: &[u8],
        key_of: impl Fn(u32) -> Option<&'k [u8]>,
    ) -> impl Iterator<Item = u32> {
        self.in_slot(self.slot_of(key, key_of).0)
    }

    /// The members of each group of two or more.
    pub fn shared(&self) -> impl Iterator<Item = impl Iterator<Item = u32>> {
        self.shared_slots.iter().map(|&slot| self.in_slot(slot as usize))
    }

    /// Adds each group of two or more to `buckets`. `word` tells which word a member is.
    pub fn collect_buckets(&self, word: impl Fn(u32) -> Ordinal + Copy, buckets: &mut Adjacency) {
        self.shared().for_each(|members| buckets.push(members.map(word)));
    }
}
