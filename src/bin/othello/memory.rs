//! Advice to the system about large blocks of memory.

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

/// Takes the pages of fresh memory in bulk, on two threads, which is nearly twice as quick as a fault
/// for each. If an older kernel refuses, or the thread does not start, they come one by one.
#[cfg(target_os = "linux")]
pub fn take_pages(bytes: &mut [u8]) {
    const LARGEST_PAGE_BYTES: usize = 64 << 10;
    // SAFETY: the memory is ours to write, and this advice leaves its contents alone.
    let take = |part: &mut [u8]| unsafe {
        libc::madvise(part.as_mut_ptr().cast(), part.len(), libc::MADV_POPULATE_WRITE)
    };
    let half = bytes.len() / 2;
    let (first, second) = bytes.split_at_mut(half - half % LARGEST_PAGE_BYTES);
    std::thread::scope(|scope| {
        let _ = std::thread::Builder::new().spawn_scoped(scope, || take(first));
        take(second);
    });
}

#[cfg(not(target_os = "linux"))]
pub const fn take_pages(_: &mut [u8]) {}
