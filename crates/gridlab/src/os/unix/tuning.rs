//! Two hints to Linux that speed up the largest `solve`. Neither changes a result.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs::File;
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicBool, Ordering};

const HUGE_PAGE: usize = 2 << 20;

/// Backs the first block of about a huge page with one, so that filling a bit plane takes one page
/// fault and not hundreds. Only the first, because each costs 2 MiB however little of it is used.
struct HugePages;

static IS_SPENT: AtomicBool = AtomicBool::new(false);

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

fn widened(layout: Layout) -> Option<Layout> {
    let fits = (HUGE_PAGE / 2..HUGE_PAGE).contains(&layout.size()) && layout.align() <= HUGE_PAGE;
    Layout::from_size_align(HUGE_PAGE, HUGE_PAGE).ok().filter(|_| fits)
}

// SAFETY: every block comes from `System`, with a layout that covers the one asked for, and goes
// back with that same layout, since `widened` depends on nothing else.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let huge = widened(layout);
        // SAFETY: the size is not zero, by the caller's promise or by `widened`. The advice covers
        // exactly the new block, and may fail without harm.
        unsafe {
            let block = System.alloc(huge.unwrap_or(layout));
            if huge.is_some() && !block.is_null() {
                let is_spent = IS_SPENT.swap(true, Ordering::Relaxed);
                let advice = if is_spent { libc::MADV_NOHUGEPAGE } else { libc::MADV_HUGEPAGE };
                libc::madvise(block.cast(), HUGE_PAGE, advice);
            }
            block
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(widened(layout).unwrap_or(layout)) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from `System` with this layout.
        unsafe { System.dealloc(block, widened(layout).unwrap_or(layout)) }
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `size` makes a valid layout and that `block` has `old`.
        // The copy stays within both blocks, which are distinct.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            if widened(old).is_none() && widened(new).is_none() {
                return System.realloc(block, old, size);
            }
            let moved = self.alloc(new);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, old.size().min(size));
                self.dealloc(block, old);
            }
            moved
        }
    }
}

/// Tells ext4 that `length` bytes will be appended, which spares it reserving them block by block.
/// Other file systems gain nothing or lose.
pub fn announce_length(file: &File, length: u64) {
    let mut system = MaybeUninit::<libc::statfs>::uninit();
    let Some(end) = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len())
    else {
        return;
    };
    // SAFETY: `system` is read only after `fstatfs` has filled it. The descriptor is open.
    unsafe {
        if libc::fstatfs(file.as_raw_fd(), system.as_mut_ptr()) == 0
            && i128::from(system.assume_init().f_type) == i128::from(libc::EXT4_SUPER_MAGIC)
        {
            libc::fallocate(file.as_raw_fd(), libc::FALLOC_FL_KEEP_SIZE, end as _, length as _);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_vector_keeps_its_contents_as_it_grows_and_shrinks_through_the_huge_sizes() {
        let mut numbers = Vec::new();
        (0..1_000_000u32).for_each(|number| numbers.push(number));
        for length in [1_000_000, 400_000, 300_000, 1000] {
            numbers.truncate(length);
            numbers.shrink_to_fit();
            assert!(numbers.iter().copied().eq(0..length as u32));
        }
    }
}
