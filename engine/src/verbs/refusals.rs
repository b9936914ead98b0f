//! The sorts of refusal. A refusal's sort is in its key, which worlds rely on and so never changes.

use super::Refusal;

/// The player could have seen that it was pointless, so they probably meant something else.
pub fn is_plain_to_see(refusal: &Refusal) -> bool {
    refusal.key.starts_with("need.") || ends_in(refusal, &[".cannot", ".already", ".not-there"])
}

/// It says only that a thing is of the wrong sort, which the thing's own answer says better.
pub fn is_answerable(refusal: &Refusal) -> bool {
    ends_in(refusal, &[".cannot", ".fixed", ".creature", ".unwanted", ".not-container"])
}

pub fn asks_whom(refusal: &Refusal) -> bool {
    ends_in(refusal, &[".whom"])
}

fn ends_in(refusal: &Refusal, endings: &[&str]) -> bool {
    endings.iter().any(|ending| refusal.key.ends_with(ending))
}
