//! Decompresses the player. A browser can undo only gzip, which leaves it half as large again as
//! LZMA does. It speaks to its worker as the player does.

#![cfg(target_family = "wasm")]
// With the standard library it is twice the size, and this part of a page is only gzipped.
#![no_std]
// Naming a function for JavaScript, or one of JavaScript's, takes the keyword. No block needs it.
#![expect(unsafe_code)]

extern crate alloc;

use alloc::vec;
use alloc::vec::Vec;

use lzma_rust2::{LzmaReader, Read};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn reply(start: *const u8, length: usize);
}

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;
static INBOX: spin::Mutex<Vec<u8>> = spin::Mutex::new(Vec::new());

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[unsafe(no_mangle)]
pub extern "C" fn inbox(length: usize) -> *mut u8 {
    let mut inbox = INBOX.lock();
    *inbox = vec![0; length];
    inbox.as_mut_ptr()
}

/// What is damaged comes out too short to compile.
#[unsafe(no_mangle)]
pub extern "C" fn receive() {
    let packed = core::mem::take(&mut *INBOX.lock());
    let (mut bytes, mut piece) = (Vec::new(), vec![0; 1 << 16]);
    if let Ok(mut reader) = LzmaReader::new_mem_limit(&packed[..], u32::MAX, None) {
        while let Ok(length @ 1..) = reader.read(&mut piece) {
            bytes.extend_from_slice(&piece[..length]);
        }
    }
    reply(bytes.as_ptr(), bytes.len());
}
