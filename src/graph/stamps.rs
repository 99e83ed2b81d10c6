//! Arrays of distances that need no clearing between searches.
//!
//! A search writes a *stamp* for each node: its distance plus a base. Each search takes its base
//! from below all the earlier stamps, so what they left behind reads as "farther than anything".

/// Hands out ranges of stamps, from the top down.
#[derive(Default)]
pub(crate) struct StampRanges {
    /// The least stamp handed out so far, or 0 before the first.
    least: u32,
}

impl StampRanges {
    /// Returns the least of `needed` stamps, all of which are less than anything in `arrays`.
    /// Each array is grown to hold `nodes` nodes.
    #[inline]
    pub fn take<const N: usize>(
        &mut self,
        needed: u32,
        nodes: usize,
        arrays: [&mut Vec<u32>; N],
    ) -> u32 {
        let is_used_up = self.least < needed;
        for array in arrays {
            if is_used_up {
                array.fill(u32::MAX);
            }
            if array.len() < nodes {
                array.resize(nodes, u32::MAX);
            }
        }
        self.least = if is_used_up { u32::MAX } else { self.least } - needed;
        self.least
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_stamps_stay_greater_than_new_ones_when_the_numbers_run_out() {
        const NEEDED: u32 = 1 << 30;
        let (mut ranges, mut array) = (StampRanges::default(), Vec::new());
        for nodes in 1..10 {
            let least = ranges.take(NEEDED, nodes, [&mut array]);
            assert!(array.len() == nodes && array.iter().all(|&old| old >= least + NEEDED));
            array[nodes - 1] = least;
        }
    }
}
