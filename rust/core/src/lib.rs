//! Reads dbt artifacts into Arrow tables and answers dbt's questions about them.
//!
//! Bytes go from [`source`] through [`format`] into a [`document`], and [`tables`] turns its
//! records into rows on the way. Nothing here knows of Python.

pub mod artifact;
pub mod document;
pub mod error;
pub mod files;
pub mod format;
pub mod graph;
pub mod index;
pub mod json_text;
pub mod keys;
pub mod kind;
mod lineage;
pub mod manifest;
mod memory;
pub mod parallel;
pub mod select;
pub mod source;
pub mod tables;
pub mod value;
mod walk;

pub use error::{Error, ErrorKind, Result};
