//! Levenshtein distance: the fewest letters to change, add or remove.

/// How many words [`BitPattern::distances`] takes at once.
pub(super) const LANES: usize = 8;

/// The textbook's dynamic programming, a row at a time. It works for any letters and any length.
pub(super) fn by_table(word: &[char], other: &str) -> u32 {
    let mut row = Vec::from_iter(0..=word.len() as u32);
    for letter in other.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for at in 0..word.len() {
            let best = (diagonal + u32::from(word[at] != letter)).min(row[at].min(row[at + 1]) + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[word.len()]
}

/// A word of 1 to 64 letters, prepared for Myers's bit-parallel algorithm.
///
/// Adjacent cells of the dynamic-programming table differ by at most one. So a column can be stored
/// as two bit vectors, one for the rows where it rises and one for those where it falls. One
/// addition then propagates a run of matches along the whole column.
pub(super) struct BitPattern {
    /// By letter, a bit for each position at which the word has it.
    places: [u64; 256],
    len: u32,
}

impl BitPattern {
    pub fn new(letters: &[u8]) -> Option<BitPattern> {
        let mut places = [0; 256];
        (1..=64).contains(&letters.len()).then(|| {
            letters
                .iter()
                .enumerate()
                .for_each(|(at, &letter)| places[usize::from(letter)] |= 1 << at);
            BitPattern { places, len: letters.len() as u32 }
        })
    }

    /// The distance to each of `words`, which all have `len` letters.
    #[inline(always)]
    pub fn distances(&self, words: [&[u8]; LANES], len: usize) -> [u32; LANES] {
        let (mut rises, mut falls) = ([u64::MAX; LANES], [0u64; LANES]);
        for at in 0..len {
            let matches = words.map(|word| self.places[usize::from(word[at])]);
            for lane in 0..LANES {
                let (rise, fall, matched) = (rises[lane], falls[lane], matches[lane]);
                // `level` marks the cells that equal their diagonal predecessor. `more` and `less`
                // mark those that are greater and less than the cell to their left.
                let level = ((matched & rise).wrapping_add(rise) ^ rise) | matched | fall;
                let more = (fall | !(level | rise)) << 1 | 1;
                let less = (level & rise) << 1;
                (rises[lane], falls[lane]) = (less | !(level | more), more & level);
            }
        }
        // The last column starts at `len`, and the distance is where it ends.
        let within = u64::MAX >> (64 - self.len);
        std::array::from_fn(|lane| {
            len as u32 + (rises[lane] & within).count_ones() - (falls[lane] & within).count_ones()
        })
    }
}
