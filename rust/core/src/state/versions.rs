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
    pub adapter: Option<String>,
}

impl Versions {
    pub fn new(new: &Manifest, old: &Manifest) -> Result<Self> {
        let (new_label, old_label) =
            (new.metadata_text("dbt_version")?, old.metadata_text("dbt_version")?);
        let adapter = new.metadata_text("adapter_type")?;
        let (new, old) = (new.dbt_version()?, old.dbt_version()?);
        // The previews of 2.0 differ among themselves as much as minor versions do.
        let are_mixed = new != old || (new >= Version(2, 0) && new_label != old_label);
        Ok(Self { new, old, are_mixed, adapter })
    }

    pub fn spans_engines(&self) -> bool {
        self.are_mixed && self.new.max(self.old) >= Version(2, 0)
    }
}
