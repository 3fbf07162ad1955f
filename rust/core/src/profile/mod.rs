//! Why a project is big or slow. Each part gives tables that are sorted with the largest first.

mod coverage;
mod shape;
mod sizes;
pub mod timing;
mod unused;

use crate::manifest::Manifest;
use crate::tables::Table;
use crate::{Result, parallel};

pub type NamedTables = Vec<(&'static str, Table)>;

pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    let parts = [sizes::tables, shape::tables, coverage::tables];
    let threads = manifest.document.threads;
    Ok(parallel::try_map_chunks(threads, &parts, 1, |(): &mut (), part| part(manifest))?.concat())
}

fn long(count: usize) -> Option<i64> {
    Some(count as i64)
}
