//! `ager lsp`, as a text editor talks to it. In a text, `‸` marks the cursor.

mod changing;
mod completion;
mod diagnostics;
mod navigation;
mod protocol;
mod support;
mod uris;
