//! Fills a cache from a catalog, from a listing of tables, or from an earlier manifest.

use std::sync::Arc;

use foldhash::HashMap;

use super::adapter::Engine;
use super::cache::Details;
use super::recipe::Recipe;
use super::{Adapter, Cache, Name};
use crate::Result;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::run_artifact::RunArtifact;

/// From a database, a schema, a name, and a type as `information_schema.tables` spells it.
fn listed(adapter: &Adapter, [path @ .., kind]: [Option<&str>; 4]) -> Name {
    let kind = kind.unwrap_or_default().to_lowercase().replace(' ', "_");
    let kind = match kind.as_str() {
        "base_table" | "local_temporary" => "table",
        "late_binding_view" => "view",
        other => other,
    };
    adapter.relation(path, Some(kind))
}

impl Cache {
    pub fn from_listing<'a>(
        rows: impl Iterator<Item = [Option<&'a str>; 4]>,
        adapter: &Adapter,
    ) -> Self {
        let mut cache = Self::default();
        rows.for_each(|row| cache.add(listed(adapter, row)));
        cache
    }

    pub fn from_catalog(catalog: &RunArtifact, adapter: &Adapter) -> Self {
        let (relations, columns) = (&catalog.tables[0], Arc::new(catalog.tables[1].clone()));
        let cells = ["database", "schema", "name", "relation_type"].map(|key| relations.text(key));
        let mut owners = columns.text("unique_id").iter().peekable();
        let (mut cache, mut end) = (Self::default(), 0);
        // Both tables are in the order of the file.
        for (row, id) in relations.text("unique_id").iter().enumerate() {
            let start = end;
            while owners.next_if_eq(&id).is_some() {
                end += 1;
            }
            let name = listed(adapter, cells.each_ref().map(|column| column.get(row)));
            cache.add_with(name, Details::Cataloged(Arc::clone(&columns), start..end));
        }
        cache
    }

    /// What would exist if all of a manifest had been built.
    pub fn from_manifest(
        manifest: &Manifest,
        adapter: &Adapter,
        points_by_default: bool,
    ) -> Result<Self> {
        let recipes = Recipe::read(manifest, 0..manifest.nodes.len(), adapter, points_by_default)?;
        let mut cache = Self::default();
        let is_built = |name: &&Name| adapter.refusal(name).is_none();
        for recipe in recipes.iter().filter(|recipe| is_built(&&recipe.target)) {
            let name = recipe.target.clone();
            let name =
                if name.kind.is_some() { name } else { name.with_kind(&recipe.materialized) };
            let columns = Arc::clone(&recipe.contracted_columns);
            cache.add_with(name, Details::Declared(columns, recipe.config.layout.clone()));
            recipe.pointer.iter().filter(is_built).for_each(|view| cache.add(view.clone()));
        }
        if adapter.engine().is_some_and(Engine::has_cascades) {
            cache.link_views(manifest, &recipes, adapter);
        }
        Ok(cache)
    }

    /// Binds each cached view to what its model selects from.
    pub(super) fn link_views(
        &mut self,
        manifest: &Manifest,
        recipes: &[Recipe],
        adapter: &Adapter,
    ) {
        let mut views = HashMap::default();
        for recipe in recipes.iter().filter(|recipe| recipe.config.binds) {
            let stored = |name| self.get(name).map(|entry| entry.name.clone());
            let Some(table) = stored(&recipe.target) else { continue };
            if let Some(view) = recipe.pointer.as_ref().and_then(stored).filter(|v| v.is("view")) {
                self.link(table.clone(), view);
            }
            if recipe.is_model && (table.is("view") || table.is("materialized_view")) {
                views.insert(recipe.row, table);
            }
        }
        if views.is_empty() {
            return;
        }
        // Left out of a selection, an ephemeral model passes its parents on to its children.
        let mut kept = manifest.set_of(manifest.rows_of_kind(|kind| kind != Kind::Test));
        manifest.dictionary("materialized").rows_of("ephemeral").for_each(|row| kept.remove(row));
        let path_of = manifest.stored_paths();
        for (parent, child) in manifest.edges_among(&kept) {
            if let Some(view) = views.get(&child)
                && let parent = adapter.relation(path_of(parent), None)
                && self.get(&parent).is_some()
            {
                self.link(parent, view.clone());
            }
        }
    }
}
