//! How many models and columns are described, and how many are tested.

use std::collections::BTreeMap;

use super::{NamedTables, long};
use crate::Result;
use crate::files::normalize;
use crate::format::Decoder;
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

fn bare(column: &str) -> String {
    column.trim_matches(['"', '`', '[', ']']).to_lowercase()
}

fn of_model(manifest: &Manifest, decoder: &mut Decoder, row: usize) -> Result<Counts> {
    let document = &manifest.document;
    let (mut is_tested, mut tested_columns) = (false, foldhash::HashSet::default());
    let tests =
        manifest.graph().children.of(row).filter(|child| manifest.kinds()[*child] == Kind::Test);
    for test in tests.filter(|test| manifest.enabled()[*test]) {
        let tape = document.decode(decoder, manifest.record(test))?;
        // A `relationships` test is on one of its two parents only.
        if manifest.is_tested_by(row, test, tape.root()) {
            is_tested = true;
            tested_columns.extend(tape.root().get("column_name").as_str().map(bare));
        }
    }
    let tape = document.decode(decoder, manifest.record(row))?;
    let mut counts = [1, is_described(tape.root()).into(), is_tested.into(), 0, 0, 0];
    tape.root().get("columns").for_each_entry(|name, column| {
        counts[3] += 1;
        counts[4] += usize::from(is_described(column));
        counts[5] +=
            usize::from(!tested_columns.is_empty() && tested_columns.contains(&bare(name)));
    });
    Ok(counts)
}

pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    let models: Vec<_> = manifest.rows_of_kind(|kind| kind == Kind::Model).collect();
    let counts =
        manifest.document.map_records(&models, |decoder, row| of_model(manifest, decoder, *row))?;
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
