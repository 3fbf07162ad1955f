//! How many models and columns are described, and how many are tested.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::{NamedTables, long};
use crate::Result;
use crate::data_tests::{bare_column, tested_column};
use crate::files::normalize;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::tables::builders::{Long, Text, table};
use crate::tables::table_of;
use crate::value::Value;

table! {
    CoverageRows {
        package_name: Text,
        folder: Text,
        models: Long,
        described_models: Long,
        tested_models: Long,
        columns: Long,
        described_columns: Long,
        tested_columns: Long,
    }
}

/// In the order of the table's counts.
type Counts = [usize; 6];

fn is_described(holder: Value<'_>) -> bool {
    holder.get("description").as_str().is_some_and(|text| !text.trim().is_empty())
}

/// For each node that has a data test, the columns that have one.
fn tested_columns(manifest: &Manifest) -> Result<HashMap<usize, HashSet<String>>> {
    let (document, enabled) = (&manifest.document, manifest.enabled());
    let tests: Vec<_> =
        manifest.rows_of_kind(|kind| kind == Kind::Test).filter(|test| enabled[*test]).collect();
    let targets = document.map_records(&tests, |decoder, test| {
        let tape = document.decode(decoder, manifest.record(*test))?;
        Ok((manifest.tested_by(*test, tape.root()), tested_column(tape.root())))
    })?;
    let mut tested = HashMap::<_, HashSet<_>>::default();
    for (nodes, column) in targets {
        nodes.into_iter().for_each(|node| tested.entry(node).or_default().extend(column.clone()));
    }
    Ok(tested)
}

fn of_model(model: Value<'_>, tested: Option<&HashSet<String>>) -> Counts {
    let mut counts = [1, is_described(model).into(), tested.is_some().into(), 0, 0, 0];
    model.get("columns").for_each_entry(|name, column| {
        counts[3] += 1;
        counts[4] += usize::from(is_described(column));
        counts[5] +=
            usize::from(tested.is_some_and(|columns| columns.contains(&bare_column(name))));
    });
    counts
}

pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    let models: Vec<_> = manifest.rows_of_kind(|kind| kind == Kind::Model).collect();
    let (document, tested) = (&manifest.document, tested_columns(manifest)?);
    let counts = document.map_records(&models, |decoder, row| {
        Ok(of_model(document.decode(decoder, manifest.record(*row))?.root(), tested.get(row)))
    })?;
    let [packages, paths] =
        ["package_name", "original_file_path"].map(|column| manifest.nodes.text(column));
    let table = |is_by_folder: bool| {
        let mut totals = BTreeMap::<_, Counts>::new();
        for (row, counts) in models.iter().zip(&counts) {
            let path = normalize(paths.get(*row).unwrap_or_default());
            let folder = is_by_folder
                .then(|| path.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned());
            let total = totals.entry((packages.get(*row), folder)).or_default();
            total.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        }
        let mut totals: Vec<_> = totals.into_iter().collect();
        totals.sort_by_key(|(_, counts)| std::cmp::Reverse(counts[0]));
        table_of(
            &totals,
            manifest.document.threads,
            |rows: &mut CoverageRows, ((package, folder), counts)| {
                rows.package_name.push_str(*package);
                rows.folder.push_str(folder.as_deref());
                let CoverageRows {
                    models,
                    described_models,
                    tested_models,
                    columns,
                    described_columns,
                    tested_columns,
                    ..
                } = rows;
                let builders = [
                    models,
                    described_models,
                    tested_models,
                    columns,
                    described_columns,
                    tested_columns,
                ];
                builders
                    .into_iter()
                    .zip(counts)
                    .for_each(|(builder, count)| builder.push(long(*count)));
            },
        )
    };
    Ok(vec![("coverage_by_package", table(false)?), ("coverage_by_folder", table(true)?)])
}
