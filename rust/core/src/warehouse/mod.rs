//! What a warehouse holds, and what a run would do to it.
//!
//! The caller knows how each adapter writes a name, and says so through a [`Style`].

mod adapter;
mod cache;
mod decision;
mod existing;
mod name;
mod plan;
mod planner;
mod recipe;
mod rendering;
mod report;
mod schema_change;
mod steps;

pub use adapter::{Adapter, suffixed_identifier};
pub use cache::Cache;
pub use name::{Name, Style};
pub use plan::{NodePlan, Plan};
pub use planner::Settings;
pub use rendering::Renderer;
pub use schema_change::Column;
