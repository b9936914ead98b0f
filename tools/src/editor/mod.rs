//! What `ager edit` shows of a world, and how its page's edits become patches. The types that are
//! serialised here are those of `web/edit/api.js`.

mod arranging;
mod cursor;
mod edits;
mod hooks;
mod origins;
mod places;
mod replay;
mod schema;
mod snapshot;
mod survey;

pub use self::cursor::{Cursor, Enquiry};
pub use self::edits::{Change, Draft, WireEdit, WireElement};
pub use self::places::{Locator, Path, Place};
pub use self::replay::Play;
pub use self::schema::schema;
pub use self::snapshot::Snapshot;
pub use self::survey::Survey;
