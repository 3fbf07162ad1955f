//! Hands out the memory of finished Arrow buffers, packed together so that they share pages.

use std::sync::Mutex;

use arrow_buffer::Buffer;
use bytes::{Bytes, BytesMut};

use super::no_room;
use super::pages::{ALIGNMENT, HUGE_PAGE, Pager};
use crate::Result;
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
    /// How many after those may get huge pages.
    huge: usize,
}

impl Arena {
    /// `block` is a generous guess at the total. The part that goes unused is never touched.
    pub fn new(block: usize) -> Self {
        Self::after(&Pager::default(), block)
    }

    /// For the tables of an input whose own buffer came from `input`.
    pub fn after(input: &Pager, block: usize) -> Self {
        // The last huge page could be nearly empty. Unless that is little beside the rest, huge
        // pages go only to the part of the block that tables nearly always fill.
        const MOST_LEFT_OUT: usize = 32 << 20;
        let huge = (block - MOST_LEFT_OUT.min(block / 5 * 4)) / HUGE_PAGE * HUGE_PAGE;
        Self { free: Mutex::new(Free { huge, ..Free::default() }), block, pager: input.next() }
    }

    pub fn copy(&self, bytes: &[u8]) -> Result<Buffer> {
        if bytes.is_empty() {
            return Ok(Buffer::default());
        }
        let mut piece = self.take(bytes.len().next_multiple_of(ALIGNMENT)).ok_or_else(no_room)?;
        piece.extend_from_slice(bytes);
        Ok(Buffer::from(Bytes::from(piece)))
    }

    fn take(&self, size: usize) -> Option<BytesMut> {
        /// Of the block: enough for the many short buffers to share a system call.
        const SHARE_AHEAD: usize = 32;
        const MOST_AHEAD: usize = 128 << 10;
        let mut free = lock(&self.free);
        let Free { bytes, populated, huge } = &mut *free;
        if bytes.capacity() < size {
            let allocate =
                |block: usize| self.pager.allocate(size.max(block), BytesMut::with_capacity);
            (*bytes, *populated) = (allocate(self.block).or_else(|| allocate(4 * HUGE_PAGE))?, 0);
        }
        let missing = if *huge > 0 && self.pager.may_use_huge_pages() {
            // Before it is needed, so that a slow one holds up only this thread.
            (size + HUGE_PAGE / 2).saturating_sub(*populated).next_multiple_of(HUGE_PAGE)
        } else if *populated < size {
            size + MOST_AHEAD.min(self.block / SHARE_AHEAD) - *populated
        } else {
            0
        };
        let (start, remaining) =
            (bytes.as_ptr().wrapping_add(*populated), bytes.capacity() - *populated);
        let (missing, may_be_huge) = (missing.min(remaining), remaining.min(*huge));
        (*populated, *huge) = (*populated + missing - size, huge.saturating_sub(missing));
        let rest = bytes.split_off(size);
        let piece = std::mem::replace(bytes, rest);
        drop(free);
        self.pager.populate(start, missing, may_be_huge);
        Some(piece)
    }
}
