//! Decodes every byte of a document once, on all cores, and gathers rows on the way.

use std::sync::Mutex;

use super::large::Job;
use super::walk::{Heading, Run, SMALLEST_TASK, Walk};
use super::{Layout, SECTION_DEPTH};
use crate::format::{self, Decoder, Member, Span};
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
    let count = job.threads.for_pieces(job.input.bytes.len() / SMALLEST_TASK);
    let walk = Mutex::new(Walk::new(job.input, start, count)?);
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
    let mut walk = lock(&walk);
    match walk.error.take() {
        Some(error) => Err(error),
        None => Ok((std::mem::take(&mut walk.headings), parallel::in_order(tasks))),
    }
}

struct Worker<'a, R> {
    job: Job<'a>,
    layout: &'a Layout,
    decoder: Decoder,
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
        let input = job.input;
        let is_array = run.members[0].key.is_empty();
        let is_tabled =
            layout.tabled.contains(&&*run.section) && (layout.arrays_have_rows || !is_array);
        let is_indexed = is_tabled || layout.indexed.contains(&&*run.section);
        let before = if is_tabled { gathered.counts() } else { Vec::new() };
        let mut keys = StringList::default();
        for batch in format::batches(&run.members) {
            if let Some((key, value)) = job.large_member(batch)
                && if is_tabled { job.gather(&key, &value, gathered)? } else { job.check(&value) }
            {
                if is_indexed && !is_array {
                    keys.push(&key);
                }
                continue;
            }
            let tape = decoder.members(input, batch, SECTION_DEPTH).map_err(|error| {
                let culprit = containing(batch, error.0.offset.unwrap_or_default());
                error.in_record(input.key_text(culprit.key.clone()).ok().map(Into::into))
            })?;
            let mut rows = is_tabled.then(|| gathered.rows());
            if is_indexed {
                for (key, record) in tape.root().raw_entries() {
                    let key = key.as_key();
                    keys.push(&key);
                    if let Some(rows) = &mut rows {
                        rows.push(&key, record);
                    }
                }
            }
            if let Some(rows) = &mut rows {
                tape.root().items().for_each(|record| rows.push("", record));
            }
        }
        let members = if is_indexed { &run.members[..] } else { &[] };
        let records = members.iter().map(|member| member.value.clone()).collect();
        let after = if is_tabled { gathered.counts() } else { Vec::new() };
        let rows = after.iter().zip(before).map(|(after, before)| after - before).collect();
        Ok(Found { heading: run.heading, keys, records, rows })
    }
}

fn containing(members: &[Member], offset: usize) -> &Member {
    &members[members.partition_point(|member| member.key.start <= offset).saturating_sub(1)]
}
