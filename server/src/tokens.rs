//! The secret by which a page takes up its session or its game again.

/// `None` if the system has no randomness to give.
pub fn new() -> Option<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(bytes)))
}
