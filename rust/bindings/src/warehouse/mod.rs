//! Relations, their cache, and plans.

pub mod cache;
pub mod plan;
pub mod relation;
