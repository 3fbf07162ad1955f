//! Why a project is big or slow. Each part gives tables that are sorted with the largest first.

mod coverage;
mod shape;
mod sizes;
pub mod timing;

use crate::Result;
use crate::manifest::Manifest;
use crate::tables::Table;

pub type NamedTables = Vec<(&'static str, Table)>;

pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    Ok([sizes::tables(manifest)?, shape::tables(manifest)?, coverage::tables(manifest)?].concat())
}

fn long(count: usize) -> Option<i64> {
    Some(count as i64)
}
