//! Why a project is big or slow. Each part gives tables that are sorted with the largest first.

mod coverage;
mod shape;
mod sizes;
pub mod timing;

use crate::manifest::Manifest;
use crate::tables::Table;
use crate::{Result, parallel};

pub type NamedTables = Vec<(&'static str, Table)>;

pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    let parts = [sizes::tables, shape::tables, coverage::tables].into_iter();
    let tables =
        parallel::map(manifest.document.threads, parts, |(): &mut (), part| part(manifest));
    Ok(tables.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

fn long(count: usize) -> Option<i64> {
    Some(count as i64)
}
