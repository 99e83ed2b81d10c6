//! One sort for all the places where speed does not matter.

/// Sorts by a number, and keeps equal items in their order.
///
/// The usual sorts are compiled afresh for each type and comparison, at some kilobytes each, which
/// a browser must download. This one sorts only numbers, so every caller shares its code.
pub(crate) fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(number);
}

/// A number that sorts by `first`, and then by `second`.
pub(crate) fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}
