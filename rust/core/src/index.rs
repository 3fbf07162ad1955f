//! Indexes over a manifest's nodes. Each is built the first time that a query needs it.

use arrow_array::cast::AsArray;
use md5::{Digest, Md5};

use crate::Result;
use crate::files::FileTree;
use crate::graph::macros::MacroGraph;
use crate::graph::{Adjacency, Graph, NodeSet, sort_by_text};
use crate::keys::Keys;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::parallel::{self, Lazy};
use crate::select::fqn::FqnIndex;

/// The distinct values of a column, each with its rows. Most columns repeat a lot, so a question
/// is asked once for each value instead of once for each row.
pub struct Dictionary {
    pub values: Keys,
    pub rows: Adjacency,
}

impl Dictionary {
    pub fn new(cells: impl Iterator<Item = (usize, impl AsRef<str>)>) -> Self {
        let mut values = Keys::default();
        let pairs: Vec<_> =
            cells.map(|(row, cell)| (values.intern(cell.as_ref()) as u32, row as u32)).collect();
        Self { rows: Adjacency::new(values.len() + 1, pairs.iter().copied()), values }
    }

    pub fn rows_of(&self, value: &str) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        // One more list than there are values is kept, and is empty.
        self.rows.of(self.values.find(value).unwrap_or(self.values.len()))
    }

    pub fn rows_where(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        let passing = self.values.iter().enumerate().filter(move |(_, value)| test(value));
        passing.flat_map(|(at, _)| self.rows.of(at))
    }
}

#[derive(Default)]
pub(crate) struct Indexes {
    graph: Lazy<Graph>,
    macro_graph: Lazy<MacroGraph>,
    rows_by_id: Lazy<Vec<u32>>,
    kinds: Lazy<Vec<Kind>>,
    enabled: Lazy<NodeSet>,
    /// One for each column of `nodes`.
    dictionaries: [Lazy<Dictionary>; 32],
    /// Without the schema, and with it.
    stored_names: [Lazy<Dictionary>; 2],
    names_in_packages: Lazy<Dictionary>,
    pub tags: Lazy<Dictionary>,
    pub fqns: Lazy<FqnIndex>,
    files: Lazy<FileTree>,
    root_package: Lazy<Option<String>>,
}

impl Manifest {
    pub fn graph(&self) -> &Graph {
        self.indexes.graph.get(|| Graph::link(self))
    }

    /// Links the graph and sorts the ids at the same time, for a query that needs both.
    pub fn prepare_graph(&self) {
        if !self.indexes.graph.is_ready() && !self.indexes.rows_by_id.is_ready() {
            let jobs: [&(dyn Fn() + Sync); 2] = [&|| _ = self.rows_by_id(), &|| _ = self.graph()];
            parallel::side_by_side(self.document.threads, self.nodes.len(), &jobs);
        }
    }

    pub fn macro_graph(&self) -> Result<&MacroGraph> {
        self.indexes.macro_graph.try_get(|| MacroGraph::link(self))
    }

    pub fn files(&self) -> Result<&FileTree> {
        self.indexes.files.try_get(|| FileTree::new(self))
    }

    pub fn rows_by_id(&self) -> &[u32] {
        let ids = || self.node_records().map(|(id, _)| id).collect::<Vec<_>>();
        self.indexes.rows_by_id.get(|| sort_by_text(&ids()))
    }

    pub fn kinds(&self) -> &[Kind] {
        let kind = |name: Option<&str>| Kind::from_name(name.unwrap_or_default());
        self.indexes.kinds.get(|| self.nodes.text("resource_type").iter().map(kind).collect())
    }

    pub fn set_of(&self, rows: impl IntoIterator<Item = usize>) -> NodeSet {
        let mut set = NodeSet::with_capacity(self.nodes.len());
        set.extend(rows);
        set
    }

    pub fn rows_of_kind(&self, test: impl Fn(Kind) -> bool) -> impl Iterator<Item = usize> {
        self.kinds().iter().enumerate().filter(move |(_, kind)| test(**kind)).map(|(row, _)| row)
    }

    /// The nodes that can be selected. dbt leaves a test of a disabled model among the `nodes`.
    pub fn enabled(&self) -> &NodeSet {
        self.indexes.enabled.get(|| {
            let flags = self.nodes.chunks("enabled").flat_map(|chunk| chunk.as_boolean().iter());
            let rows = flags.enumerate().filter(|(_, enabled)| *enabled != Some(false));
            self.set_of(rows.map(|(row, _)| row))
        })
    }

    /// The dictionary of a text column of `nodes`.
    pub fn dictionary(&self, column: &str) -> &Dictionary {
        self.indexes.dictionaries[self.nodes.position(column)].get(|| {
            let cells = self.nodes.text(column).iter().enumerate();
            Dictionary::new(cells.filter_map(|(row, cell)| Some((row, cell?))))
        })
    }

    /// The enabled rows of a name, in any package unless one is given. Only a source's table has
    /// a `source`.
    pub fn named(&self, package: Option<&str>, source: &str, name: &str) -> Vec<usize> {
        let key = |package: &str, source: &str, name: &str| [package, source, name].join("\0");
        let index = || {
            let columns = ["package_name", "source_name", "name"].map(|key| self.nodes.text(key));
            let keys = (0..self.nodes.len()).map(|row| {
                let [package, source, name] =
                    columns.each_ref().map(|all| all.get(row).unwrap_or(""));
                key(package, source, name)
            });
            Dictionary::new(keys.enumerate())
        };
        let is_enabled = |row: &usize| self.enabled()[*row];
        let Some(package) = package else {
            let is_in_source =
                |row: &usize| self.nodes.cell("source_name", *row).unwrap_or("") == source;
            return self
                .dictionary("name")
                .rows_of(name)
                .filter(is_enabled)
                .filter(is_in_source)
                .collect();
        };
        let names = self.indexes.names_in_packages.get(index);
        names.rows_of(&key(package, source, name)).filter(is_enabled).collect()
    }

    /// Gives the database, the schema and the identifier of a row.
    pub fn stored_paths<'a>(&'a self) -> impl Fn(usize) -> [Option<&'a str>; 3] + Sync {
        let [databases, schemas, names @ ..] =
            ["database", "schema", "alias", "identifier", "name"].map(|key| self.nodes.text(key));
        move |row| [databases.get(row), schemas.get(row), names.iter().find_map(|all| all.get(row))]
    }

    /// The rows whose name in the warehouse is `name`, in `schema` if one is given. Case and
    /// quotes are set aside.
    pub fn stored_as(
        &self,
        schema: Option<&str>,
        name: &str,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let key = |schema: Option<&str>, name: &str| {
            let path = schema.map_or_else(|| name.to_owned(), |schema| format!("{name}.{schema}"));
            path.replace(['"', '`', '[', ']'], "").to_uppercase().to_lowercase()
        };
        let names = self.indexes.stored_names[usize::from(schema.is_some())].get(|| {
            let paths = (0..self.nodes.len()).map(self.stored_paths());
            let keys = paths.map(|[_, own, name]| key(schema.and(own), name.unwrap_or_default()));
            Dictionary::new(keys.enumerate())
        });
        names.rows_of(&key(schema, name))
    }

    /// The project that dbt ran in. Before 1.6 a manifest has only the MD5 of its name.
    pub fn root_package(&self) -> Result<Option<&str>> {
        let find = || {
            self.document.with_section("metadata", |metadata| {
                let named = metadata.get("project_name").as_str().filter(|name| !name.is_empty());
                let id = metadata.get("project_id").as_str();
                let has_id = |name: &&str| id == Some(&hex::encode(Md5::digest(name)));
                let packages = || self.dictionary("package_name").values.iter();
                let only = || packages().next().filter(|_| packages().len() == 1);
                named.or_else(|| packages().find(has_id)).or_else(only).map(str::to_owned)
            })
        };
        Ok(self.indexes.root_package.try_get(find)?.as_deref())
    }
}
