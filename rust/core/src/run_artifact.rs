//! A loaded `run_results.json`, `sources.json` or `catalog.json`.

use crate::Result;
use crate::artifact::Artifact;
use crate::document::{Document, Layout};
use crate::source::Location;
use crate::tables::Table;
use crate::tables::catalog::CatalogRows;
use crate::tables::runs::{FreshnessRows, ResultRows};

const RESULTS: Layout = Layout { tabled: &["results"], indexed: &[], arrays_have_rows: true };
const FRESHNESS: Layout = Layout { tabled: &["results", "sources"], ..RESULTS };
const CATALOG: Layout =
    Layout { tabled: &["nodes", "sources"], indexed: &[], arrays_have_rows: false };

pub struct RunArtifact {
    pub document: Document,
    /// The results; or a catalog's relations, then their columns.
    pub tables: Vec<Table>,
}

impl RunArtifact {
    pub fn load(location: &Location, artifact: Artifact) -> Result<Self> {
        let (document, tables) = match artifact {
            Artifact::Catalog => Document::read::<CatalogRows>(location, &CATALOG),
            Artifact::Freshness => Document::read::<FreshnessRows>(location, &FRESHNESS),
            _ => Document::read::<ResultRows>(location, &RESULTS),
        }?;
        artifact.expect(&document)?;
        Ok(Self { document, tables })
    }
}
