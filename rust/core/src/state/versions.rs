//! What the two sides of a comparison were written by.

use crate::Result;
use crate::manifest::Manifest;
use crate::version::Version;

pub struct Versions {
    pub new: Version,
    pub old: Version,
    /// Whether the same project can look different on the two sides. Only then does the
    /// comparison depart from dbt's.
    pub are_mixed: bool,
    /// Even a patch release can store the arguments of `config()` in another way.
    pub releases_differ: bool,
    /// Whether a source's database and schema are compared as they are written.
    pub compares_unrendered: bool,
    pub adapter: Option<String>,
}

impl Versions {
    pub fn new(new: &Manifest, old: &Manifest, unrendered: Option<bool>) -> Result<Self> {
        let (new_label, old_label) =
            (new.metadata_text("dbt_version")?, old.metadata_text("dbt_version")?);
        let adapter = new.metadata_text("adapter_type")?;
        let (new, old) = (new.dbt_version()?, old.dbt_version()?);
        let releases_differ = new_label != old_label;
        // The previews of 2.0 differ among themselves as much as minor versions do.
        let are_mixed = new != old || (new >= Version(2, 0) && releases_differ);
        let compares_unrendered =
            new >= Version(1, 9) && unrendered.unwrap_or(new >= Version(1, 12));
        Ok(Self { new, old, are_mixed, releases_differ, compares_unrendered, adapter })
    }

    pub fn spans_engines(&self) -> bool {
        self.are_mixed && self.new.max(self.old) >= Version(2, 0)
    }
}
