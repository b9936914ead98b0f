//! The process's allocator.

// No safe interface can come between a caller and the allocator.
#![expect(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use mimalloc::MiMalloc;

/// A thread adds to the shared count only in steps of this much, since doing so at each allocation
/// takes a twentieth of a command's time.
const STEP: isize = 16 << 10;

#[global_allocator]
static HEAP: Heap = Heap;
static IN_USE: AtomicIsize = AtomicIsize::new(0);

thread_local! {
    static UNCOUNTED: Cell<isize> = const { Cell::new(0) };
}

/// Counts allocations, so that a script which takes too much memory can be stopped.
struct Heap;

/// To within a step for each other thread that there has been.
pub fn bytes_in_use() -> usize {
    (IN_USE.load(Relaxed) + UNCOUNTED.get()).max(0) as usize
}

#[inline]
fn count(bytes: isize) {
    let uncounted = UNCOUNTED.get() + bytes;
    if uncounted.abs() < STEP {
        return UNCOUNTED.set(uncounted);
    }
    UNCOUNTED.set(0);
    IN_USE.fetch_add(uncounted, Relaxed);
}

/// Of a block that was asked for, unless it was refused. No size is above `isize::MAX`.
#[inline]
fn counted(block: *mut u8, bytes: isize) -> *mut u8 {
    count(if block.is_null() { 0 } else { bytes });
    block
}

// SAFETY: each call is passed on as it came, or returns a block that already has the size asked for.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counted(unsafe { MiMalloc.alloc(layout) }, layout.size() as isize)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        counted(unsafe { MiMalloc.alloc_zeroed(layout) }, layout.size() as isize)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { MiMalloc.dealloc(block, layout) }
    }

    /// Rhai's strings ask for their own size again at each letter that is added, and for a large
    /// block mimalloc then makes a system call. `text[5] = 'b'` would stall a server for 300 ms.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if size == layout.size() {
            return block;
        }
        counted(
            unsafe { MiMalloc.realloc(block, layout, size) },
            size as isize - layout.size() as isize,
        )
    }
}
