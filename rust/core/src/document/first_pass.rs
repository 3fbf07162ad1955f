//! Decodes every byte of a document once, on all cores, and gathers rows on the way.

use std::sync::{Mutex, PoisonError};

use super::large::Job;
use super::walk::{Extent, Heading, Run, SHORTEST_RECORD, SMALLEST_TASK, Walk};
use super::{Layout, SECTION_DEPTH};
use crate::format::{self, BATCH, Cursor, Member, RecordDecoder, Span};
use crate::keys::StringList;
use crate::parallel::{self, lock};
use crate::tables::{Gathered, Rows, Sealed};
use crate::value::Value;
use crate::{Error, Result, interrupt};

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
    let threads = job.threads.for_pieces(job.input.bytes.len() / SMALLEST_TASK);
    let pass = |may_leap| {
        let walk = Walk::new(job.input, start, threads, may_leap)?;
        Result::Ok(follow::<R>(walk, threads, job, layout))
    };
    // After a leap, an error may come of a wrong guess.
    let (walk, tasks) = pass(true)
        .map(|(walk, tasks)| (walk.error.is_none() || !walk.has_leapt).then_some((walk, tasks)))?
        .map_or_else(|| pass(false), Ok)?;
    walk.error.map_or(Ok((walk.headings, tasks)), Err)
}

fn follow<'a, R: Rows>(
    walk: Walk<'a>,
    count: usize,
    job: Job<'_>,
    layout: &Layout,
) -> (Walk<'a>, Vec<Task>) {
    let walk = Mutex::new(walk);
    let next_task = || {
        interrupt::checkpoint();
        lock(&walk).next_task()
    };
    let tasks = parallel::on_threads(count, || {
        let (decoder, gathered) = (RecordDecoder::new(job.input), Gathered::default());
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
    (walk.into_inner().unwrap_or_else(PoisonError::into_inner), parallel::in_order(tasks))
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
        let (keys, records) = Default::default();
        let gathered = is_tabled.then_some(gathered);
        let mut harvest =
            Harvest { job: *job, kind: &run.key, is_indexed, gathered, keys, records };
        match &run.extent {
            Extent::Members(members) => harvest.members(decoder, members)?,
            Extent::Leap { start, end } => harvest.leap(decoder, start.clone(), *end)?,
        }
        let Harvest { keys, mut records, gathered, .. } = harvest;
        records.truncate(if is_indexed { usize::MAX } else { 0 });
        records.shrink_to_fit();
        let after = gathered.map(|gathered| gathered.counts()).unwrap_or_default();
        let rows = after.iter().zip(before).map(|(after, before)| after - before).collect();
        Ok(Found { heading: run.heading, keys, records, rows })
    }
}

/// Takes the keys, the places and the rows of one run's records.
struct Harvest<'a, R> {
    job: Job<'a>,
    kind: &'a Span,
    is_indexed: bool,
    /// If the section is tabled.
    gathered: Option<&'a mut Gathered<R>>,
    keys: StringList,
    records: Vec<Span>,
}

impl<R: Rows> Harvest<'_, R> {
    fn members(&mut self, decoder: &mut RecordDecoder<'_>, members: &[Member]) -> Result<()> {
        let job = self.job;
        for batch in format::batches(members) {
            if let Some((key, value)) = job.large_member(batch)
                && match &mut self.gathered {
                    Some(gathered) => job.gather(&key, &value, gathered)?,
                    None => job.check(&value),
                }
            {
                if self.is_indexed && !batch[0].key.is_empty() {
                    self.keys.push(&key);
                }
                continue;
            }
            let tape = decoder.members(self.kind, batch, SECTION_DEPTH).map_err(|error| {
                let culprit = containing(batch, error.0.offset.unwrap_or_default());
                error.in_record(job.input.key_text(culprit.key.clone()).ok().map(Into::into))
            })?;
            self.take(tape.root());
        }
        self.records.extend(members.iter().map(|member| member.value.clone()));
        Ok(())
    }

    /// Finds the records by decoding them, and so proves that the walk has guessed their end.
    fn leap(
        &mut self,
        decoder: &mut RecordDecoder<'_>,
        mut cursor: Cursor,
        end: usize,
    ) -> Result<()> {
        let most = (end - cursor.position).div_ceil(SHORTEST_RECORD);
        let mut has_ended = false;
        while cursor.position < end && !has_ended && self.records.len() <= most {
            let (start, known) = (cursor.clone(), self.records.len());
            let limit = end.min(start.position + BATCH);
            let found = &mut |record| self.records.push(record);
            if let Some(tape) = decoder.find_members(self.kind, &mut cursor, limit, found) {
                self.take(tape.root());
                continue;
            }
            cursor = start;
            self.records.truncate(known);
            let mut members = Vec::new();
            has_ended =
                self.job.input.read_members(&mut cursor, limit, usize::MAX, &mut members)?;
            self.members(decoder, &members)?;
        }
        let has_landed = cursor.position == end && !has_ended;
        has_landed.then_some(()).ok_or_else(|| Error::parse("a leap has missed its record"))
    }

    fn take(&mut self, batch: Value<'_>) {
        let mut rows = self.gathered.as_mut().map(|gathered| gathered.rows());
        if self.is_indexed {
            for (key, record) in batch.raw_entries() {
                let key = key.as_key();
                self.keys.push(&key);
                if let Some(rows) = &mut rows {
                    rows.push(&key, record);
                }
            }
        }
        if let Some(rows) = &mut rows {
            batch.items().for_each(|record| rows.push("", record));
        }
    }
}

fn containing(members: &[Member], offset: usize) -> &Member {
    &members[members.partition_point(|member| member.key.start <= offset).saturating_sub(1)]
}
