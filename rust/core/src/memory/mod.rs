//! Large buffers, and the crate's only `unsafe`.
#![allow(unsafe_code)]

mod arena;
mod pages;
mod recycler;
mod room;
mod text;

pub use arena::Arena;
pub use pages::{HUGE_PAGE, Pager, pieces};
pub use recycler::Recycler;
pub use room::{has_room, no_room, try_push};
pub use text::{Appender, FIRST_ROWS, Strings, first_offsets, plain_ascii, short_utf8, utf8};
