//! A warm searcher allocates nothing.

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use common::Case;
use word_ladder::Filter;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_warm_searcher_allocates_nothing() {
    for seed in 0..21 {
        let mut case = Case::new(seed);
        let mut pairs: Vec<_> = (0..100).map(|_| case.pair()).collect();
        pairs.push((pairs[0].0.to_uppercase(), " AE\u{301}Z ".into()));
        for filter in
            [Filter::new(), Filter::new().avoid([case.word()]).top(50).prefer_common(true)]
        {
            for index in &case.indexes {
                let mut searcher = index.searcher_with(&filter).unwrap();
                let [cold, warm] = [(); 2].map(|()| {
                    let before = ALLOCATIONS.get();
                    pairs.iter().for_each(|(from, to)| drop(searcher.ladder(from, to).unwrap()));
                    ALLOCATIONS.get() - before
                });
                assert!(cold > 0 && warm == 0, "seed {seed}: {cold}, then {warm}");
            }
        }
    }
}
