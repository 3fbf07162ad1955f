//! The sources and macros that nothing in a manifest uses.

use foldhash::HashMap;

use crate::Result;
use crate::graph::{Direction, Graph};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::tables::builders::{Text, table};
use crate::tables::{Table, table_of};

table! {
    UnusedRows {
        unique_id: Text,
        resource_type: Text,
    }
}

pub fn table(manifest: &Manifest) -> Result<Table> {
    let (graph, kinds) = (manifest.graph(), manifest.kinds());
    let is_only_tested =
        |row: &usize| graph.children.of(*row).all(|child| kinds[child] == Kind::Test);
    let sources = manifest.rows_of_kind(|kind| kind == Kind::Source).filter(is_only_tested);
    let mut unused: Vec<_> = sources.map(|row| (manifest.id(row), Kind::Source.name())).collect();
    unused.extend(unused_macros(manifest)?.into_iter().map(|id| (id, Kind::Macro.name())));
    unused.sort_unstable();
    table_of(&unused, manifest.document.threads, |rows: &mut UnusedRows, (id, kind)| {
        rows.unique_id.push_str(Some(id));
        rows.resource_type.push_str(Some(kind));
    })
}

/// The root package's macros that nothing reaches.
fn unused_macros(manifest: &Manifest) -> Result<Vec<&str>> {
    let (macros, defined) = (manifest.macro_graph()?, &manifest.document.section("macros").keys);
    let prefix = format!("macro.{}.", manifest.root_package()?.unwrap_or_default());
    let is_called_by_dbt = |name: &str| {
        name.contains("__")
            || name.starts_with("materialization_")
            || name.starts_with("get_incremental_")
            || (name.starts_with("snapshot_") && name.ends_with("_strategy"))
            || ["ref", "source", "config"].contains(&name)
            || defined.find(&format!("macro.dbt.{name}")).is_some()
    };
    let numbered = defined.iter().zip(macros.first_macro..);
    let (implicit, mut idle): (Vec<_>, Vec<_>) = numbered
        .filter_map(|(id, number)| Some((id.strip_prefix(&prefix)?, number)))
        .partition(|(name, _)| is_called_by_dbt(name));

    let implicit = implicit.iter().map(|(_, number)| *number);
    let mut callers: Vec<_> = (0..macros.first_macro).chain(implicit).collect();
    let reached = |graph: &Graph, callers: &[usize]| {
        graph.reach(&graph.set_of(callers.iter().copied()), Direction::Up, None, None)
    };
    let used = reached(&macros.graph, &callers);
    idle.retain(|(_, number)| !used[*number]);
    if !idle.is_empty() {
        // One more caller stands for all that is disabled, which dbt still renders.
        let disabled = macros.graph.size();
        callers.push(disabled);
        let written = written_calls(manifest, &idle, disabled)?;
        let calls: Vec<_> = macros.graph.edges().chain(written).collect();
        let used = reached(&Graph::new(disabled + 1, &calls), &callers);
        idle.retain(|(_, number)| !used[*number]);
    }
    Ok(idle.into_iter().map(|(_, number)| macros.id(manifest, number)).collect())
}

/// Each of `macros` with each record whose text seems to call it. `depends_on.macros` lacks the
/// calls that parsing does not run, such as those under `if execute` or in a test's arguments.
fn written_calls(
    manifest: &Manifest,
    macros: &[(&str, usize)],
    disabled: usize,
) -> Result<Vec<(u32, u32)>> {
    let document = &manifest.document;
    let numbers: HashMap<_, _> = macros.iter().map(|(name, at)| (name.as_bytes(), *at)).collect();
    let enabled = manifest.node_records().chain(document.section("macros").entries()).zip(0..);
    let disabled = manifest.disabled_records()?.into_iter().map(|record| (record, disabled));
    let callers: Vec<_> = enabled.chain(disabled).collect();
    let calls = document.map_with(&callers, |(): &mut (), ((_, record), caller)| {
        let names = called_names(&document.source.bytes[record.clone()]);
        let call = |name| Some((*numbers.get(name)? as u32, *caller as u32));
        Ok(names.filter_map(call).collect::<Vec<_>>())
    })?;
    Ok(calls.concat())
}

/// The word before each opening parenthesis of a record that is still encoded.
fn called_names(record: &[u8]) -> impl Iterator<Item = &[u8]> {
    memchr::memchr_iter(b'(', record).map(|at| {
        let before = record[..at].trim_ascii_end();
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        match before.iter().rposition(|byte| !is_in_word(byte)) {
            // In JSON, the `n` of an escaped newline is not part of the word.
            Some(last) if before[last] == b'\\' => before.get(last + 2..).unwrap_or_default(),
            Some(last) => &before[last + 1..],
            None => before,
        }
    })
}
