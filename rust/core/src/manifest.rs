//! A loaded `manifest.json` or `partial_parse.msgpack`.

use crate::artifact::Artifact;
use crate::document::{Document, Layout, Section};
use crate::format::Span;
use crate::index::Indexes;
use crate::kind::Kind;
use crate::parallel::Lazy;
use crate::source::Location;
use crate::tables::nodes::{MainRows, NodeRows};
use crate::tables::secondary::{FileRows, MacroRows, MainAndTestRows, TestRows};
use crate::tables::{Rows, Table};
use crate::version::Version;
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

/// The resources that are not part of the graph.
pub const OTHER_SECTIONS: [(Kind, &str); 3] =
    [(Kind::Macro, "macros"), (Kind::Doc, "docs"), (Kind::Group, "groups")];

const LAYOUT: Layout = Layout {
    tabled: NODE_SECTIONS,
    indexed: &["macros", "docs", "groups", "disabled", "files"],
    arrays_have_rows: false,
};

pub struct Manifest {
    pub document: Document,
    /// For queries. Its description, code and meta may be blank: see [`Self::whole_tables`].
    pub nodes: Table,
    pub edges: Table,
    whole: Lazy<[Table; 2]>,
    /// If the load built it.
    tests: Option<Table>,
    /// The first row of each section that has rows, and its place among the document's sections.
    row_sections: Vec<(usize, usize)>,
    pub(crate) indexes: Indexes,
}

/// Which tables a load builds. That is quicker than building them later, but takes memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// Only the cells that queries read.
    Least,
    Main,
    MainAndTests,
}

impl Manifest {
    pub fn load(location: &Location, build: Build) -> Result<Self> {
        let (document, mut tables) = match build {
            Build::Least => Document::read::<MainRows<false>>(location, &LAYOUT),
            Build::Main => Document::read::<MainRows<true>>(location, &LAYOUT),
            Build::MainAndTests => Document::read::<MainAndTestRows>(location, &LAYOUT),
        }?;
        Artifact::Manifest.expect(&document)?;
        let section = document.section("nodes");
        if section.records.is_empty()
            && !document.with_section("nodes", |nodes| nodes.is_object() || nodes.is_null())?
        {
            let error = Error::parse("not a dbt manifest.json: \"nodes\" is not an object");
            return Err(error.at(section.value.start).in_file(&document.source.name));
        }
        let tests = tables.pop_if(|_| build == Build::MainAndTests);
        let [nodes, edges, columns] = tables.try_into().expect("MainRows has three tables");
        let whole = Lazy::default();
        if build != Build::Least {
            whole.get(|| [nodes.clone(), columns]);
        }
        let (mut row_sections, mut rows) = (Vec::new(), 0);
        for name in NODE_SECTIONS {
            let is_it = |section: &Section| section.name == *name && !section.keys.is_empty();
            if let Some(at) = document.sections.iter().position(is_it) {
                row_sections.push((rows, at));
                rows += document.sections[at].keys.len();
            }
        }
        Ok(Self { document, nodes, edges, whole, tests, row_sections, indexes: Indexes::default() })
    }

    pub fn row(&self, id: &str) -> Option<usize> {
        let find =
            |(first, at): &(usize, usize)| Some(first + self.document.sections[*at].keys.find(id)?);
        self.row_sections.iter().find_map(find)
    }

    /// The section of a row, and the row's place in it.
    #[inline]
    fn locate(&self, row: usize) -> (&Section, usize) {
        let (first, at) =
            self.row_sections[self.row_sections.partition_point(|(first, _)| *first <= row) - 1];
        (&self.document.sections[at], row - first)
    }

    #[inline]
    pub fn id(&self, row: usize) -> &str {
        let (section, at) = self.locate(row);
        section.keys.get(at)
    }

    pub fn record(&self, row: usize) -> Span {
        let (section, at) = self.locate(row);
        section.records[at].clone()
    }

    /// The type and the place of any resource outside the `disabled` section.
    pub fn resource(&self, id: &str) -> Option<(Kind, Span)> {
        let other = |(kind, section): &(Kind, &str)| {
            Some((*kind, self.document.section(section).find(id)?))
        };
        match self.row(id) {
            Some(row) => Some((self.kinds()[row], self.record(row))),
            None => OTHER_SECTIONS.iter().find_map(other),
        }
    }

    /// The ids of one type of resource, or of every node.
    pub fn ids(&self, wanted: Option<Kind>) -> Vec<&str> {
        match OTHER_SECTIONS.iter().find(|(kind, _)| wanted == Some(*kind)) {
            Some((_, section)) => self.document.section(section).keys.iter().collect(),
            None => {
                let rows = self.rows_of_kind(|kind| wanted.is_none_or(|wanted| wanted == kind));
                rows.map(|row| self.id(row)).collect()
            }
        }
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

    /// `nodes` and `columns`, with every cell.
    pub fn whole_tables(&self) -> Result<&[Table; 2]> {
        self.whole.try_get(|| {
            let mut tables = self
                .document
                .tabulate::<MainRows<true>>(&self.node_records().collect::<Vec<_>>())?;
            Ok([tables.remove(0), tables.remove(1)])
        })
    }

    pub fn metadata_text(&self, key: &str) -> Result<Option<String>> {
        self.document
            .with_section("metadata", |metadata| metadata.get(key).as_str().map(str::to_owned))
    }

    /// A file without a version is from before 0.19.
    pub fn dbt_version(&self) -> Result<Version> {
        Ok(self
            .metadata_text("dbt_version")?
            .as_deref()
            .and_then(Version::parse)
            .unwrap_or(Version(0, 18)))
    }

    /// A table by name. Those beyond the main three are built by this call.
    pub fn table(&self, name: &str) -> Result<Option<Table>> {
        let entries = |section| self.document.section(section).entries().collect::<Vec<_>>();
        Ok(Some(match name {
            "nodes" => self.whole_tables()?[0].clone(),
            "edges" => self.edges.clone(),
            "columns" => self.whole_tables()?[1].clone(),
            "macros" => self.tabulate::<MacroRows>(&entries("macros"))?,
            "files" => self.tabulate::<FileRows>(&entries("files"))?,
            "disabled" => self.tabulate::<NodeRows>(&self.disabled_records()?)?,
            "tests" => self.tests.clone().map_or_else(|| self.test_table(), Ok)?,
            _ => return Ok(None),
        }))
    }

    fn test_table(&self) -> Result<Table> {
        let rows = self.node_records().zip(self.nodes.text("resource_type").iter());
        let tests = rows.filter(|(_, kind)| TestRows::is_for(*kind)).map(|(test, _)| test);
        self.tabulate::<TestRows>(&tests.collect::<Vec<_>>())
    }

    fn tabulate<R: Rows>(&self, records: &[(&str, Span)]) -> Result<Table> {
        Ok(self.document.tabulate::<R>(records)?.remove(0))
    }

    /// How many resources there are of each type, in the order first met.
    pub fn counts(&self) -> Vec<(&str, usize)> {
        let kinds = self.dictionary("resource_type");
        let nodes =
            kinds.values.iter().enumerate().map(|(at, name)| (name, kinds.rows.of(at).len()));
        let others = OTHER_SECTIONS
            .map(|(kind, name)| (kind.name(), self.document.section(name).keys.len()));
        nodes.chain(others).filter(|(_, count)| *count > 0).collect()
    }
}
