//! A refused allocation aborts the process. So where an input decides how much is needed, the
//! memory is asked for in a way that can fail.

use crate::{Error, Result};

/// For the job's threads and small buffers. It is also past the size up to which freeing the
/// trial would make glibc keep later buffers in its heap, and zero them.
const SPARE: usize = 36 << 20;
const WORTH_A_TRIAL: usize = 2 << 20;

pub fn has_room(size: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let fits = size < WORTH_A_TRIAL || trial.try_reserve_exact(size.saturating_add(SPARE)).is_ok();
    std::hint::black_box(trial);
    fits
}

#[cold]
pub fn no_room() -> Error {
    Error::limit("its values and tables do not fit in memory")
}

#[inline(always)]
pub fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1).map_err(|_| no_room())?;
    items.push(item);
    Ok(())
}
