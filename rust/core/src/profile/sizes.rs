//! Where a manifest's bytes go.

use std::borrow::Cow;
use std::cmp::Reverse;

use foldhash::HashMap;

use super::{NamedTables, long};
use crate::files::split_file_id;
use crate::manifest::Manifest;
use crate::tables::builders::{Long, Text, table};
use crate::tables::table_of;
use crate::{Result, parallel};

table! {
    SectionRows {
        section: Text,
        bytes: Long,
    }
}

table! {
    PackageRows {
        package_name: Text,
        records: Long,
        bytes: Long,
    }
}

table! {
    FieldRows {
        section: Text,
        field: Text,
        bytes: Long,
    }
}

fn largest_first<Key: Ord, Total>(
    totals: impl IntoIterator<Item = (Key, Total)>,
    size: impl Fn(&Total) -> usize,
) -> Vec<(Key, Total)> {
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_unstable_by(|a, b| (Reverse(size(&a.1)), &a.0).cmp(&(Reverse(size(&b.1)), &b.0)));
    totals
}

pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    const RECORDS_PER_TASK: usize = 1024;
    let (document, threads) = (&manifest.document, manifest.document.threads);
    let mut packages = HashMap::<&str, (usize, usize)>::default();
    let mut fields = HashMap::<(&str, Cow<'_, str>), usize>::default();
    for section in &document.sections {
        for (id, record) in section.entries() {
            let package = split_file_id(id).0.or(id.split('.').nth(1)).unwrap_or_default();
            let (records, bytes) = packages.entry(package).or_default();
            (*records, *bytes) = (*records + 1, *bytes + record.len());
        }
        let tasks = parallel::map(
            threads,
            section.records.chunks(RECORDS_PER_TASK),
            |(): &mut (), records| {
                let mut totals = HashMap::<_, usize>::default();
                for record in records {
                    for member in document
                        .members(record)?
                        .into_iter()
                        .filter(|member| !member.key.is_empty())
                    {
                        let size = member.value.end - member.key.start;
                        *totals.entry(document.input().key_text(member.key)?).or_default() += size;
                    }
                }
                Result::Ok(totals)
            },
        );
        for totals in tasks {
            totals?
                .into_iter()
                .for_each(|(key, size)| *fields.entry((&section.name, key)).or_default() += size);
        }
    }

    let sections = largest_first(
        document.sections.iter().map(|section| (&section.name, section.size)),
        |size| *size,
    );
    let sections = table_of(&sections, threads, |rows: &mut SectionRows, (name, size)| {
        rows.section.push_str(Some(name));
        rows.bytes.push(long(*size));
    })?;
    let packages = table_of(
        &largest_first(packages, |(_, size)| *size),
        threads,
        |rows: &mut PackageRows, (name, (count, size))| {
            rows.package_name.push_str(Some(name));
            rows.records.push(long(*count));
            rows.bytes.push(long(*size));
        },
    )?;
    let fields = table_of(
        &largest_first(fields, |size| *size),
        threads,
        |rows: &mut FieldRows, ((section, key), size)| {
            rows.section.push_str(Some(section));
            rows.field.push_str(Some(key));
            rows.bytes.push(long(*size));
        },
    )?;
    Ok(vec![("sections", sections), ("packages", packages), ("fields", fields)])
}
