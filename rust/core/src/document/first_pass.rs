//! Decodes every byte of a document once, on all cores, and gathers rows on the way.

use std::sync::{Mutex, PoisonError};

use super::Layout;
use super::harvest::Harvest;
use super::large::Job;
use super::walk::{Extent, Heading, Run, SMALLEST_TASK, Walk};
use crate::format::{RecordDecoder, Span};
use crate::keys::StringList;
use crate::parallel::{self, lock};
use crate::tables::{Gathered, Rows, Sealed};
use crate::{Result, interrupt};

/// What decoding one run of members found.
pub struct Found {
    pub heading: usize,
    pub keys: StringList,
    pub records: Vec<Span>,
    /// How many rows it added to each table. Empty if its section is not tabled.
    pub rows: Vec<usize>,
}

pub type Task = (Vec<Found>, Vec<Sealed>);

pub fn decode_all<R: Rows>(
    job: Job<'_>,
    start: usize,
    layout: &Layout,
) -> Result<(Vec<Heading>, Vec<Task>)> {
    let (mut walk, mut tasks) = pass::<R>(job, start, layout, true)?;
    // After a leap, an error may come of a wrong guess.
    if walk.error.is_some() && walk.has_leapt {
        drop(tasks);
        (walk, tasks) = pass::<R>(job, start, layout, false)?;
    }
    walk.error.map_or(Ok((walk.headings, tasks)), Err)
}

fn pass<'a, R: Rows>(
    job: Job<'a>,
    start: usize,
    layout: &Layout,
    may_leap: bool,
) -> Result<(Walk<'a>, Vec<Task>)> {
    let count = job.threads.for_pieces(job.input.bytes.len() / SMALLEST_TASK);
    let walk = Mutex::new(Walk::new(job.input, start, count, may_leap)?);
    let next_task = || {
        interrupt::checkpoint();
        lock(&walk).next_task()
    };
    let tasks = parallel::on_threads(count, || {
        let (decoder, gathered) = Default::default();
        let mut worker = Worker::<R> { job, layout, decoder, gathered };
        let mut done = Vec::new();
        while let Some((number, runs)) = next_task() {
            match worker.decode_task(runs) {
                Ok(task) => done.push((number, task)),
                Err(error) => lock(&walk).fail(error),
            }
        }
        done
    });
    Ok((walk.into_inner().unwrap_or_else(PoisonError::into_inner), parallel::in_order(tasks)))
}

struct Worker<'a, R> {
    job: Job<'a>,
    layout: &'a Layout,
    decoder: RecordDecoder<'a>,
    gathered: Gathered<R>,
}

impl<R: Rows> Worker<'_, R> {
    fn decode_task(&mut self, runs: Vec<Run>) -> Result<Task> {
        let decode =
            |run: Run| self.decode_run(&run).map_err(|error| error.in_section(&run.section));
        let found = runs.into_iter().map(decode).collect::<Result<_>>()?;
        Ok((found, self.gathered.take(self.job.arena)?))
    }

    fn decode_run(&mut self, run: &Run) -> Result<Found> {
        let Self { job, layout, decoder, gathered } = self;
        let is_array = matches!(&run.extent, Extent::Members(members) if members[0].key.is_empty());
        let is_tabled =
            layout.tabled.contains(&&*run.section) && (layout.arrays_have_rows || !is_array);
        let is_indexed = is_tabled || layout.indexed.contains(&&*run.section);
        let before = if is_tabled { gathered.counts() } else { Vec::new() };
        let section_key = &job.input.bytes[run.key.clone()];
        let (keys, records) = Default::default();
        let gathered = is_tabled.then_some(gathered);
        let mut harvest = Harvest { job: *job, section_key, is_indexed, gathered, keys, records };
        harvest.extent(decoder, &run.extent)?;
        let Harvest { keys, mut records, gathered, .. } = harvest;
        records.truncate(if is_indexed { usize::MAX } else { 0 });
        records.shrink_to_fit();
        let after = gathered.map(|gathered| gathered.counts()).unwrap_or_default();
        let rows = after.iter().zip(before).map(|(after, before)| after - before).collect();
        Ok(Found { heading: run.heading, keys, records, rows })
    }
}
