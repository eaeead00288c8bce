//! Advice to the C library about large blocks of memory.

/// Has large blocks given back as soon as they are freed. Left alone, glibc raises its limit to the
/// largest freed so far, and keeps the tables of finished searches for as long as the program runs.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    const LARGE_BYTES: libc::c_int = 256 << 10;
    // SAFETY: the call takes two plain numbers, and no other thread has started.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub const fn return_large_blocks() {}
