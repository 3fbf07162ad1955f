//! Reads dbt artifacts into Arrow tables and answers dbt's questions about them.
//!
//! Bytes go from [`source`] through [`format`] into a [`document`], and [`tables`] turns its
//! records into rows on the way. Nothing here knows of Python.

pub mod artifact;
pub mod checksum;
pub mod data_tests;
pub mod document;
pub mod drawing;
pub mod error;
pub mod files;
pub mod format;
pub mod graph;
pub mod index;
pub mod interrupt;
pub mod json_text;
pub mod keys;
pub mod kind;
mod lineage;
pub mod manifest;
mod memory;
pub mod parallel;
pub mod profile;
pub mod project;
pub mod queue;
pub mod run_artifact;
pub mod select;
pub mod source;
pub mod state;
pub mod tables;
pub mod terminal;
mod time;
pub mod value;
pub mod version;
pub mod warehouse;

pub use error::{Error, ErrorKind, Result};
