//! Hands out the memory of finished Arrow buffers, packed together so that they share pages.

use std::sync::Mutex;

use arrow_buffer::Buffer;
use bytes::{Bytes, BytesMut};

use super::pages::{ALIGNMENT, HUGE_PAGE, Pager, Pages};
use crate::parallel::lock;

pub struct Arena {
    free: Mutex<Free>,
    block: usize,
    pager: Pager,
}

#[derive(Default)]
struct Free {
    bytes: BytesMut,
    /// How many of them are faulted in.
    populated: usize,
}

impl Arena {
    /// `block` is a generous guess at the total. The part that goes unused is never touched.
    pub fn new(block: usize) -> Self {
        Self::after(&Pager::default(), block)
    }

    /// For the tables of an input whose own buffer came from `input`.
    pub fn after(input: &Pager, block: usize) -> Self {
        /// The last huge page may be nearly empty, which must not matter beside the rest.
        const WORTH_A_SPARE_PAGE: usize = 48 << 20;
        Self { free: Mutex::default(), block, pager: input.next(block >= WORTH_A_SPARE_PAGE) }
    }

    pub fn copy(&self, bytes: &[u8]) -> Buffer {
        if bytes.is_empty() {
            return Buffer::default();
        }
        let mut piece = self.take(bytes.len().next_multiple_of(ALIGNMENT));
        piece.extend_from_slice(bytes);
        Buffer::from(Bytes::from(piece))
    }

    fn take(&self, size: usize) -> BytesMut {
        /// Of the block: enough for the many short buffers to share a system call.
        const SHARE_AHEAD: usize = 32;
        const MOST_AHEAD: usize = 128 << 10;
        let mut free = lock(&self.free);
        let Free { bytes, populated } = &mut *free;
        if bytes.capacity() < size {
            let fits = self.pager.has_room_for(self.block);
            let block = size.max(if fits { self.block } else { 4 * HUGE_PAGE });
            (*bytes, *populated) = (self.pager.allocate(block, BytesMut::with_capacity), 0);
        }
        let (start, remaining) =
            (bytes.as_ptr().wrapping_add(*populated), bytes.capacity() - *populated);
        let ahead = MOST_AHEAD.min(self.block / SHARE_AHEAD);
        let missing = if *populated < size { remaining.min(size + ahead - *populated) } else { 0 };
        *populated = *populated + missing - size;
        let rest = bytes.split_off(size);
        let piece = std::mem::replace(bytes, rest);
        // Without the lock, two threads would each clear a huge page for the same address.
        let _held = (self.pager.pages() != Pages::Small).then_some(free);
        self.pager.populate(start, missing, remaining);
        piece
    }
}
