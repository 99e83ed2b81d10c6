//! What depends on the CPU: vector instructions, chosen at run time, and prefetching.

/// Runs `kernel`, compiled for the widest vectors that the CPU has.
///
/// Only inlined code is compiled for the wider vectors, so the closure and all that it calls should
/// be `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_widest_vectors<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: the CPU has the two features that the function is compiled for.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(kernel) };
    }
    kernel()
}

/// Prefetches the first cache line of `value`.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: the instruction needs only SSE, which every x86-64 CPU has.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

/// On other CPUs an ordinary load stands in for a prefetch, though it can stall later instructions.
#[cfg(not(target_arch = "x86_64"))]
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    let bytes = std::ptr::from_ref(value).cast::<std::mem::MaybeUninit<T>>();
    // SAFETY: a reference can be read, and the copy is never treated as a `T`.
    std::hint::black_box(unsafe { bytes.read() });
}
