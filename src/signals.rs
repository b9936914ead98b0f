//! Keeping a signal from ending the process in the middle of a file.

use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static MAY_DIE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that has come, or 0.
static HELD: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// On Windows, `signal_hook` imitates a signal's default by aborting, which is reported as a crash.
/// So the process exits instead, with the code that Windows gives to Ctrl-C.
const STATUS_CONTROL_C_EXIT: c_int = 0xC000_013A_u32 as c_int;

/// By default, writing past a limit on file size kills the process, and is never reported.
pub fn let_writes_fail() {
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
}

/// For a command that gives Ctrl-C no meaning of its own.
pub fn let_writes_finish() {
    for signal in [SIGINT, SIGTERM] {
        let may_die = Arc::clone(&MAY_DIE);
        let dying = match cfg!(windows) {
            true => flag::register_conditional_shutdown(signal, STATUS_CONTROL_C_EXIT, may_die),
            false => flag::register_conditional_default(signal, may_die),
        };
        dying.and_then(|_| flag::register_usize(signal, Arc::clone(&HELD), signal as usize)).ok();
    }
}

/// A signal that comes during `write` ends the process after it.
pub fn held_during<T>(write: impl FnOnce() -> T) -> T {
    if !MAY_DIE.swap(false, SeqCst) {
        // This write is a part of a larger one, which is to finish too.
        return write();
    }
    let outcome = write();
    MAY_DIE.store(true, SeqCst);
    match HELD.load(SeqCst) {
        0 => {}
        _ if cfg!(windows) => low_level::exit(STATUS_CONTROL_C_EXIT),
        signal => _ = low_level::emulate_default_handler(signal as c_int),
    }
    outcome
}
