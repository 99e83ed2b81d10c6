//! Chooses vector instructions at run time, so that one binary is fast on any CPU.

/// Runs `kernel`, compiled for the widest vectors that the CPU has.
///
/// It is compiled once for each choice only as far as it is inlined, so the closure and all that it
/// calls should be `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_widest_vectors<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: the CPU has the one feature that the function is compiled for.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(kernel) };
    }
    kernel()
}
