//! `ager serve`: the real binary, on real sockets.

mod abuse;
mod chat;
mod login;
mod operators;
mod play;
mod reload;
mod storage;
mod support;
mod wire;
