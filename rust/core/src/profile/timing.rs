//! Where a run's time went, and what other numbers of threads would have done.

use std::cmp::Reverse;
use std::sync::Arc;

use arrow_array::types::{DurationMicrosecondType, TimestampMicrosecondType};

use super::{NamedTables, long};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::queue::{Schedule, simulate};
use crate::run_artifact::RunArtifact;
use crate::tables::builders::{Duration, Float, Long, Text, table};
use crate::tables::{Table, table_of};
use crate::{Result, parallel};

const MOST_THREADS: usize = 64;

table! {
    TimeRows {
        unique_id: Text,
        execution_time: Duration,
    }
}

table! {
    ThreadRows {
        threads: Long,
        wall_time: Duration,
        speedup: Float,
    }
}

table! {
    SlowerRows {
        unique_id: Text,
        before: Duration,
        after: Duration,
        slower_by: Duration,
    }
}

/// The id and the microseconds of each node whose status is not `left_out`.
fn durations<'a>(results: &'a Table, left_out: &[&str]) -> impl Iterator<Item = (&'a str, i64)> {
    let times = results.numbers::<DurationMicrosecondType>("execution_time");
    let rows = results.text("unique_id").iter().zip(times).zip(results.text("status").iter());
    rows.filter(|(_, status)| status.is_none_or(|status| !left_out.contains(&status)))
        .filter_map(|((id, time), _)| Some((id?, time?.max(0))))
}

/// The part of the run's time in which no node ran: connecting, listing schemas, and hooks.
fn overhead(manifest: &Manifest, run: &RunArtifact) -> Result<i64> {
    let results = &run.tables[0];
    let times = |column| {
        let is_node = |id: Option<&str>| {
            id.and_then(|id| manifest.row(id))
                .is_none_or(|row| manifest.kinds()[row] != Kind::Operation)
        };
        let rows = results
            .text("unique_id")
            .iter()
            .zip(results.numbers::<TimestampMicrosecondType>(column));
        rows.filter(move |(id, _)| is_node(*id)).filter_map(|(_, time)| time)
    };
    let span =
        times("completed_at").max().zip(times("started_at").min()).map(|(end, start)| end - start);
    let elapsed = run.document.with_section("elapsed_time", |seconds| seconds.as_f64())?;
    Ok(elapsed
        .zip(span)
        .map_or(0, |(elapsed, span)| ((elapsed * 1e6) as i64).saturating_sub(span).max(0)))
}

pub fn tables(
    manifest: &Manifest,
    run: &RunArtifact,
    baseline: Option<&RunArtifact>,
) -> Result<NamedTables> {
    let threads = manifest.document.threads;
    let time_table = |times: &[(&str, i64)]| {
        table_of(times, threads, |rows: &mut TimeRows, (id, time)| {
            rows.unique_id.push_str(Some(id));
            rows.execution_time.push(Some(*time));
        })
    };
    let mut slowest: Vec<_> = durations(&run.tables[0], &["skipped"]).collect();
    slowest.sort_unstable_by_key(|(id, time)| (Reverse(*time), *id));

    let (mut by_row, mut ran) = (vec![0; manifest.nodes.len()], manifest.set_of([]));
    for (row, time) in slowest.iter().filter_map(|(id, time)| Some((manifest.row(id)?, *time))) {
        if manifest.kinds()[row] != Kind::Operation {
            ran.insert(row);
            by_row[row] = time;
        }
    }
    let is_build =
        run.document.with_section("args", |args| args.get("which").as_str() == Some("build"))?;
    let schedule = Arc::new(Schedule::new(manifest, &ran, is_build)?);
    let path: Vec<_> = simulate::critical_path(&schedule, &by_row)
        .into_iter()
        .map(|row| (manifest.id(row), by_row[row]))
        .collect();
    let overhead = overhead(manifest, run)?;
    let walls = parallel::map(threads, 1..MOST_THREADS + 1, |(): &mut (), count| {
        (count, simulate::wall_time(&schedule, &by_row, count).saturating_add(overhead))
    });
    let simulated = table_of(&walls, threads, |rows: &mut ThreadRows, (count, wall)| {
        rows.threads.push(long(*count));
        rows.wall_time.push(Some(*wall));
        rows.speedup.push(Some(walls[0].1.max(1) as f64 / (*wall).max(1) as f64));
    })?;
    let mut tables = vec![
        ("slowest", time_table(&slowest)?),
        ("critical_path", time_table(&path)?),
        ("threads", simulated),
    ];

    if let Some(baseline) = baseline {
        // An error cuts a node short, so its time says nothing.
        let before: foldhash::HashMap<_, _> =
            durations(&baseline.tables[0], &["skipped", "error"]).collect();
        let both = slowest.iter().filter_map(|(id, after)| Some((*id, *before.get(id)?, *after)));
        let mut slower: Vec<_> = both.filter(|(_, before, after)| after > before).collect();
        slower.sort_by_key(|(_, before, after)| before - after);
        let table = table_of(&slower, threads, |rows: &mut SlowerRows, (id, before, after)| {
            rows.unique_id.push_str(Some(id));
            rows.before.push(Some(*before));
            rows.after.push(Some(*after));
            rows.slower_by.push(Some(after - before));
        })?;
        tables.push(("slower", table));
    }
    Ok(tables)
}
