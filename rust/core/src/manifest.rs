//! A loaded `manifest.json` or `partial_parse.msgpack`.

use crate::artifact::Artifact;
use crate::document::{Document, Layout};
use crate::format::Span;
use crate::parallel::Threads;
use crate::source::Source;
use crate::tables::nodes::{MainRows, NodeRows};
use crate::tables::secondary::{FileRows, MacroRows, TestRows};
use crate::tables::{Rows, Table};
use crate::{Error, Result};

/// The sections whose records are nodes of the graph, in the order dbt writes them.
pub const NODE_SECTIONS: &[&str] = &[
    "nodes",
    "sources",
    "exposures",
    "metrics",
    "saved_queries",
    "semantic_models",
    "unit_tests",
    "functions",
];

const LAYOUT: Layout = Layout {
    tabled: NODE_SECTIONS,
    indexed: &["macros", "docs", "groups", "disabled", "files"],
    arrays_have_rows: false,
};

pub struct Manifest {
    pub document: Document,
    pub nodes: Table,
    pub edges: Table,
    pub columns: Table,
}

impl Manifest {
    pub fn load(source: Source, threads: Threads) -> Result<Self> {
        let (document, tables) = Document::read::<MainRows>(source, &LAYOUT, threads)?;
        Artifact::Manifest.expect(&document)?;
        let section = document.section("nodes");
        if section.records.is_empty()
            && !document.with_section("nodes", |nodes| nodes.is_object() || nodes.is_null())?
        {
            let error = Error::parse("not a dbt manifest.json: \"nodes\" is not an object");
            return Err(error.at(section.value.start).in_file(&document.source.name));
        }
        let [nodes, edges, columns] = tables.try_into().expect("MainRows has three tables");
        Ok(Self { document, nodes, edges, columns })
    }

    /// The id and the place of each row of `nodes`.
    pub fn node_records(&self) -> impl Iterator<Item = (&str, Span)> {
        NODE_SECTIONS.iter().flat_map(|name| self.document.section(name).entries())
    }

    /// Each disabled record with its id, which is empty before schema v4, where the section is
    /// one array. From then on it maps an id to an array.
    pub fn disabled_records(&self) -> Result<Vec<(&str, Span)>> {
        let section = self.document.section("disabled");
        if section.keys.is_empty() {
            return Ok(section.records.iter().map(|span| ("", span.clone())).collect());
        }
        let mut records = Vec::new();
        for (id, versions) in section.entries() {
            let members = self.document.input().members(versions.start)?;
            let items = members.into_iter().filter(|member| member.key.is_empty());
            records.extend(items.map(|member| (id, member.value)));
        }
        Ok(records)
    }

    /// A table by name. Those beyond the main three are built by this call.
    pub fn table(&self, name: &str) -> Result<Option<Table>> {
        let entries = |section| self.document.section(section).entries().collect::<Vec<_>>();
        Ok(Some(match name {
            "nodes" => self.nodes.clone(),
            "edges" => self.edges.clone(),
            "columns" => self.columns.clone(),
            "macros" => self.tabulate::<MacroRows>(&entries("macros"))?,
            "files" => self.tabulate::<FileRows>(&entries("files"))?,
            "disabled" => self.tabulate::<NodeRows>(&self.disabled_records()?)?,
            "tests" => {
                let rows = self.node_records().zip(self.nodes.text("resource_type").iter());
                let tests = rows.filter(|(_, kind)| *kind == Some("test")).map(|(test, _)| test);
                self.tabulate::<TestRows>(&tests.collect::<Vec<_>>())?
            }
            _ => return Ok(None),
        }))
    }

    fn tabulate<R: Rows>(&self, records: &[(&str, Span)]) -> Result<Table> {
        Ok(self.document.tabulate::<R>(records)?.remove(0))
    }

    /// How many resources there are of each type, in the order first met.
    pub fn counts(&self) -> Vec<(String, usize)> {
        let mut kinds = crate::keys::Keys::default();
        let mut counts = Vec::new();
        for kind in self.nodes.text("resource_type").iter() {
            let at = kinds.intern(kind.unwrap_or("unknown"));
            counts.resize(kinds.len(), 0);
            counts[at] += 1;
        }
        let others = [("macro", "macros"), ("doc", "docs"), ("group", "groups")];
        let others =
            others.map(|(kind, section)| (kind, self.document.section(section).keys.len()));
        let all = kinds.iter().zip(counts).chain(others).filter(|(_, count)| *count > 0);
        all.map(|(kind, count)| (kind.to_owned(), count)).collect()
    }
}
