//! Lets a series of loads use the same memory again, which spares them its page faults.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use bytes::BytesMut;

use crate::parallel::lock;

/// The input and the tables of two loads: one may still be in use while the next is read.
const BUFFERS_KEPT: usize = 4;

/// It holds on to the latest buffers, so it belongs to one job. The default one keeps nothing.
#[derive(Clone, Default)]
pub struct Recycler(Option<Arc<Mutex<VecDeque<BytesMut>>>>);

impl Recycler {
    pub fn active() -> Self {
        Self(Some(Arc::default()))
    }

    /// The oldest buffer, emptied, if nothing else refers to it and it has room for `size` bytes.
    pub(super) fn reuse(&self, size: usize) -> Option<BytesMut> {
        let mut kept = lock(self.0.as_ref()?);
        let mut oldest = if kept.len() < BUFFERS_KEPT { None } else { kept.pop_front() }?;
        oldest.clear();
        oldest.try_reclaim(size).then_some(oldest)
    }

    /// How much to allocate for `size` bytes, so that a slightly larger input will fit too.
    pub(super) fn with_headroom(&self, size: usize) -> usize {
        if self.0.is_some() { size + size / 8 } else { size }
    }

    /// Any part of a buffer can reclaim all of it, once the other parts are gone.
    pub(super) fn keep(&self, part: BytesMut) {
        if let Some(kept) = &self.0 {
            lock(kept).push_back(part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::Pager;

    #[test]
    fn memory_is_used_again_blank_but_never_while_it_is_held() {
        let pager = Pager::new(Recycler::active());
        let filled = |size| {
            let mut buffer = pager.zeroed(size).unwrap();
            assert_eq!(buffer, vec![0; size]);
            buffer.fill(7);
            buffer.freeze()
        };
        let held = filled(1000);
        let released = filled(1000).as_ptr();
        let _others = [filled(1000), filled(1000)];
        let (third, fourth) = (filled(1000), filled(1050));
        assert_ne!(third.as_ptr(), held.as_ptr());
        assert_eq!(fourth.as_ptr(), released);
        assert_eq!(held, vec![7; 1000]);
    }
}
