//! The tables that are built only when asked for: `macros`, `tests` and `files`.

use std::collections::BTreeSet;

use super::builders::{Float, Text, TextList, table};
use super::nodes::MainRows;
use super::{FromRecord, Rows, Sealed};
use crate::Result;
use crate::memory::Arena;
use crate::value::{Value, fields};

table! {
    MacroRows {
        unique_id: Text,
        package_name: Text,
        name: Text,
        path: Text,
        original_file_path: Text,
        patch_path: Text,
        description: Text,
        macro_sql: Text,
        depends_on: TextList,
        arguments: Text,
        meta: Text,
    }
}

/// The oldest manifests call it `raw_sql`.
pub fn macro_sql(record: Value<'_>) -> Option<&str> {
    record.get("macro_sql").or(record.get("raw_sql")).as_str()
}

impl FromRecord for MacroRows {
    fn push_record(&mut self, id: &str, record: Value<'_>) {
        fields!(record =>
            package_name, name, path, original_file_path, patch_path, description, depends_on,
            arguments, meta,
        );
        let macros = depends_on.get("macros");
        self.unique_id.push_str(Some(id));
        self.package_name.push(package_name);
        self.name.push(name);
        self.path.push(path);
        self.original_file_path.push(original_file_path);
        self.patch_path.push(patch_path);
        self.description.push(description);
        self.macro_sql.push_str(macro_sql(record));
        self.depends_on.push_items(macros.is_array().then(|| macros.strings()));
        self.arguments.push_array(arguments);
        self.meta.push_object(meta);
    }
}

table! {
    TestRows {
        unique_id: Text,
        package_name: Text,
        name: Text,
        test_name: Text,
        test_namespace: Text,
        attached_node: Text,
        column_name: Text,
        severity: Text,
        arguments: Text,
    }
}

impl TestRows {
    pub fn is_for(resource_type: Option<&str>) -> bool {
        resource_type == Some("test")
    }
}

impl FromRecord for TestRows {
    fn push_record(&mut self, id: &str, record: Value<'_>) {
        fields!(record => package_name, name, test_metadata, attached_node, column_name, config);
        self.unique_id.push_str(Some(id));
        self.package_name.push(package_name);
        self.name.push(name);
        self.test_name.push(test_metadata.get("name"));
        self.test_namespace.push(test_metadata.get("namespace"));
        self.attached_node.push(attached_node);
        self.column_name.push(column_name);
        self.severity.push(config.get("severity"));
        self.arguments.push_object(test_metadata.get("kwargs"));
    }
}

/// The main tables and then `tests`, from one decoding of each record.
#[derive(Default)]
pub struct MainAndTestRows(MainRows<true>, TestRows);

impl Rows for MainAndTestRows {
    const PARTS: Option<&str> = MainRows::<true>::PARTS;
    const TEXTS: &[&str] = MainRows::<true>::TEXTS;

    fn push(&mut self, id: &str, record: Value<'_>) {
        self.0.push(id, record);
        if TestRows::is_for(record.get("resource_type").as_str()) {
            self.1.push(id, record);
        }
    }

    fn push_part(&mut self, id: &str, position: usize, key: &str, column: Value<'_>) {
        self.0.push_part(id, position, key, column);
    }

    fn counts(&self) -> Vec<usize> {
        [self.0.counts(), self.1.counts()].concat()
    }

    fn seal(&mut self, arena: &Arena) -> Result<Sealed> {
        Ok(self.0.seal(arena)?.into_iter().chain(self.1.seal(arena)?).collect())
    }
}

table! {
    FileRows {
        file_id: Text,
        package_name: Text,
        parse_file_type: Text,
        project_root: Text,
        searched_path: Text,
        relative_path: Text,
        modification_time: Float,
        checksum_name: Text,
        checksum: Text,
        nodes: TextList,
        macros: TextList,
        env_vars: TextList,
    }
}

/// The names of the variables that a file reads. A schema file lists them by section and entry.
fn env_var_names(env_vars: Value<'_>) -> BTreeSet<&str> {
    let sections = env_vars.entries().into_iter().flat_map(|(_, section)| section.entries());
    sections.flat_map(|(_, names)| names.strings()).chain(env_vars.strings()).collect()
}

impl FromRecord for FileRows {
    fn push_record(&mut self, id: &str, record: Value<'_>) {
        fields!(record => project_name, parse_file_type, path, checksum, nodes, macros, env_vars);
        fields!(path => project_root, searched_path, relative_path, modification_time);
        self.file_id.push_str(Some(id));
        self.package_name.push(project_name);
        self.parse_file_type.push(parse_file_type);
        self.project_root.push(project_root);
        self.searched_path.push(searched_path);
        self.relative_path.push(relative_path);
        self.modification_time.push(modification_time.as_f64());
        self.checksum_name.push(checksum.get("name"));
        self.checksum.push(checksum.get("checksum"));
        // dbt leaves out the empty lists of a file.
        self.nodes.push_items(Some(nodes.strings()));
        self.macros.push_items(Some(macros.strings()));
        self.env_vars.push_items(Some(env_var_names(env_vars).into_iter()));
    }
}
