//! `ager serve`: the real binary, on real sockets.

mod abuse;
mod arena;
mod browser;
mod building;
mod chat;
mod clients;
mod economy;
mod edits;
mod guests;
mod habits;
mod login;
mod missed;
mod operators;
mod overload;
mod play;
mod reload;
mod repairs;
mod solo;
mod storage;
mod support;
mod web;
mod wire;
