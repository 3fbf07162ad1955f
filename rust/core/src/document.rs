//! A checked artifact: its bytes, and where each section and record lies in them.
//!
//! Reading it decodes every byte once, on all cores, and offers each record to a set of tables
//! on the way. Everything else is decoded again from the bytes when it is asked for.

use std::borrow::Cow;
use std::sync::Mutex;

use arrow_array::RecordBatch;

use crate::format::{self, Decoder, Format, Input, Member, Span};
use crate::keys::{Keys, StringList};
use crate::memory::{Arena, Pager};
use crate::parallel::{self, Threads, lock};
use crate::source::{Location, Source};
use crate::tables::{Rows, Table};
use crate::value::{Tape, Value};
use crate::walk::{Heading, Run, SMALLEST_TASK, Walk};
use crate::{Result, artifact, interrupt};

/// Which sections matter to a kind of artifact.
pub struct Layout {
    /// Their records become rows, in this order whatever the file's.
    pub tabled: &'static [&'static str],
    /// Their records can be found by key, as can those of the tabled ones.
    pub indexed: &'static [&'static str],
    /// Whether a section that is an array has records too.
    pub arrays_have_rows: bool,
}

/// A top-level key. A repeated section or record counts once, with its last value, as in Python.
#[derive(Default)]
pub struct Section {
    pub name: String,
    /// Its share of the input, key included.
    pub size: usize,
    pub value: Span,
    /// Empty for the items of an array.
    pub keys: Keys,
    pub records: Vec<Span>,
}

impl Section {
    pub fn find(&self, key: &str) -> Option<Span> {
        self.keys.find(key).map(|at| self.records[at].clone())
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&str, Span)> {
        self.keys.iter().zip(self.records.iter().cloned())
    }
}

pub struct Document {
    pub source: Source,
    pub format: Format,
    /// The members of the outermost object as written, repeated keys included.
    pub top_level: Vec<Member>,
    pub sections: Vec<Section>,
    pub threads: Threads,
    missing: Section,
}

/// What decoding one run of members found.
struct Found {
    heading: usize,
    keys: StringList,
    records: Vec<Span>,
    /// How many rows it added to each table. Empty if its section is not tabled.
    rows: Vec<usize>,
}

type Task = (Vec<Found>, Vec<RecordBatch>);

impl Document {
    /// Reads and checks an input, and builds the tables of `R` from its tabled sections.
    pub fn read<R: Rows>(location: &Location, layout: &Layout) -> Result<(Self, Vec<Table>)> {
        let pager = Pager::new(location.options.recycler.clone());
        let source = location.read(&pager)?;
        let arena = Arena::after(&pager, source.bytes.len());
        Self::check::<R>(source, layout, location.options.threads, &arena)
            .map_err(|error| error.in_file(&location.name))
    }

    fn check<R: Rows>(
        source: Source,
        layout: &Layout,
        threads: Threads,
        arena: &Arena,
    ) -> Result<(Self, Vec<Table>)> {
        let (format, start) = artifact::detect_format(&source.bytes)?;
        let input = Input { format, bytes: &source.bytes };
        let (headings, tasks) = decode_all::<R>(input, start, layout, threads, arena)?;
        let (found, batches): (Vec<_>, Vec<_>) = tasks.into_iter().unzip();
        let mut runs: Vec<Vec<Found>> = headings.iter().map(|_| Vec::new()).collect();
        found.into_iter().flatten().for_each(|run| runs[run.heading].push(run));

        let mut names = Keys::default();
        let mut latest = Vec::new();
        for (at, heading) in headings.iter().enumerate() {
            match latest.get_mut(names.intern(&heading.name)) {
                Some(earlier) => *earlier = at,
                None => latest.push(at),
            }
        }
        let sections = latest.iter().map(|at| index(&headings[*at], &runs[*at])).collect();
        let member = |heading: Heading| Member { key: heading.key, value: heading.value };
        let top_level = headings.into_iter().map(member).collect();
        let document =
            Self { source, format, top_level, sections, threads, missing: Section::default() };

        let tabled: Vec<_> = layout.tabled.iter().filter_map(|name| names.find(name)).collect();
        let has_repeats = |section: &usize| {
            let written: usize = runs[latest[*section]].iter().map(|run| run.records.len()).sum();
            written != document.sections[*section].records.len()
        };
        let tables = if tabled.iter().any(has_repeats) {
            let entries = tabled.iter().flat_map(|section| document.sections[*section].entries());
            document.tabulate::<R>(&entries.collect::<Vec<_>>())?
        } else {
            let order: Vec<_> = tabled.iter().map(|section| latest[*section]).collect();
            in_section_order(Table::from_tasks::<R>(batches)?, &runs, &order)
        };
        Ok((document, tables))
    }

    pub fn input(&self) -> Input<'_> {
        Input { format: self.format, bytes: &self.source.bytes }
    }

    pub fn find_section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name == name)
    }

    /// The named section, or an empty one.
    pub fn section(&self, name: &str) -> &Section {
        self.find_section(name).unwrap_or(&self.missing)
    }

    /// Decodes a section's or a record's value. A missing section's is null.
    pub fn decode<'a>(&'a self, decoder: &'a mut Decoder, span: Span) -> Result<Tape<'a>> {
        if span.is_empty() {
            let null = Input { format: Format::Msgpack, bytes: &[0xc0] };
            return decoder.value(null, 0..1);
        }
        decoder.value(self.input(), span)
    }

    /// Decodes a whole section, for the small ones such as `metadata`.
    pub fn with_section<T>(&self, name: &str, read: impl FnOnce(Value<'_>) -> T) -> Result<T> {
        let mut decoder = Decoder::default();
        let tape = self.decode(&mut decoder, self.section(name).value.clone())?;
        Ok(read(tape.root()))
    }

    /// The members of the value at `span`, undecoded.
    pub fn members(&self, span: &Span) -> Result<Vec<Member>> {
        if span.is_empty() { Ok(Vec::new()) } else { self.input().members(span.start) }
    }

    /// Where one field of a record lies, found without decoding the others. Empty if missing.
    pub fn field(&self, record: &Span, key: &str) -> Result<Span> {
        Ok(self.input().find(&self.members(record)?, key).unwrap_or_default())
    }

    /// The key and the place of each field of a record.
    pub fn fields(&self, record: &Span) -> Result<Vec<(Cow<'_, str>, Span)>> {
        let keyed = self.members(record)?.into_iter().filter(|member| !member.key.is_empty());
        keyed.map(|member| Ok((self.input().key_text(member.key)?, member.value))).collect()
    }

    /// Maps `items` in order on all cores, lending each call a decoder.
    pub fn map_records<Item: Sync, Out: Send>(
        &self,
        items: &[Item],
        work: impl Fn(&mut Decoder, &Item) -> Result<Out> + Sync,
    ) -> Result<Vec<Out>> {
        self.map_with(items, work)
    }

    /// [`Self::map_records`] with any scratch state.
    pub fn map_with<Item: Sync, Scratch: Default, Out: Send>(
        &self,
        items: &[Item],
        work: impl Fn(&mut Scratch, &Item) -> Result<Out> + Sync,
    ) -> Result<Vec<Out>> {
        const ITEMS_PER_TASK: usize = 256;
        parallel::try_map_chunks(self.threads, items, ITEMS_PER_TASK, work)
    }

    /// Builds the tables of `R` from the given records, on all cores.
    pub fn tabulate<R: Rows>(&self, records: &[(&str, Span)]) -> Result<Vec<Table>> {
        const RECORDS_PER_TASK: usize = 1024;
        let arena = Arena::new(records.iter().map(|(_, span)| span.len()).sum::<usize>() / 2);
        let tasks = records.chunks(RECORDS_PER_TASK);
        let batches = parallel::map(self.threads, tasks, |scratch: &mut (Decoder, R), task| {
            let (decoder, rows) = scratch;
            for (key, span) in task {
                rows.push(key, self.decode(decoder, span.clone())?.root());
            }
            rows.seal(&arena)
        });
        Table::from_tasks::<R>(batches.into_iter().collect::<Result<_>>()?)
    }
}

fn decode_all<R: Rows>(
    input: Input<'_>,
    start: usize,
    layout: &Layout,
    threads: Threads,
    arena: &Arena,
) -> Result<(Vec<Heading>, Vec<Task>)> {
    let count = threads.for_pieces(input.bytes.len() / SMALLEST_TASK);
    let walk = Mutex::new(Walk::new(input, start, count)?);
    let next_task = || {
        interrupt::checkpoint();
        lock(&walk).next_task()
    };
    let tasks = parallel::on_threads(count, || {
        let mut worker = Worker::<R> { input, layout, decoder: Decoder::default(), rows: None };
        let mut done = Vec::new();
        while let Some((number, runs)) = next_task() {
            match worker.decode_task(runs, arena) {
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
    input: Input<'a>,
    layout: &'a Layout,
    decoder: Decoder,
    /// Made on first use: in a small file, one thread may meet all the tabled records.
    rows: Option<R>,
}

impl<R: Rows> Worker<'_, R> {
    fn decode_task(&mut self, runs: Vec<Run>, arena: &Arena) -> Result<Task> {
        let decode =
            |run: Run| self.decode_run(&run).map_err(|error| error.in_section(&run.section));
        let found = runs.into_iter().map(decode).collect::<Result<_>>()?;
        let rows = self.rows.as_mut().filter(|rows| rows.counts().iter().any(|count| *count > 0));
        Ok((found, rows.map_or(Ok(Vec::new()), |rows| rows.seal(arena))?))
    }

    fn decode_run(&mut self, run: &Run) -> Result<Found> {
        let Self { input, layout, decoder, rows } = self;
        let is_array = run.members[0].key.is_empty();
        let is_tabled =
            layout.tabled.contains(&&*run.section) && (layout.arrays_have_rows || !is_array);
        let is_indexed = is_tabled || layout.indexed.contains(&&*run.section);
        let mut rows = is_tabled.then(|| rows.get_or_insert_default());
        let before = rows.as_ref().map(|rows| rows.counts());
        let mut keys = StringList::default();
        for batch in format::batches(&run.members) {
            let tape = decoder.members(*input, batch).map_err(|error| {
                let culprit = containing(batch, error.0.offset.unwrap_or_default());
                error.in_record(input.key_text(culprit.key.clone()).ok().map(Into::into))
            })?;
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
        let after = rows.into_iter().flat_map(|rows| rows.counts());
        let rows =
            after.zip(before.unwrap_or_default()).map(|(after, before)| after - before).collect();
        Ok(Found { heading: run.heading, keys, records, rows })
    }
}

fn containing(members: &[Member], offset: usize) -> &Member {
    &members[members.partition_point(|member| member.key.start <= offset).saturating_sub(1)]
}

fn index(heading: &Heading, runs: &[Found]) -> Section {
    let count = runs.iter().map(|run| run.keys.len()).sum();
    let (mut keys, mut records) = (Keys::with_capacity(count), Vec::with_capacity(count));
    for run in runs {
        if run.keys.is_empty() {
            records.extend_from_slice(&run.records);
        }
        for (key, record) in run.keys.iter().zip(&run.records) {
            match records.get_mut(keys.intern(key)) {
                Some(earlier) => *earlier = record.clone(),
                None => records.push(record.clone()),
            }
        }
    }
    let Heading { name, key, value } = heading;
    Section { name: name.clone(), size: value.end - key.start, value: value.clone(), keys, records }
}

/// Rearranges rows from the file's order of sections to `order`, without copying them.
fn in_section_order(tables: Vec<Table>, runs: &[Vec<Found>], order: &[usize]) -> Vec<Table> {
    let rearrange = |(number, table): (usize, &Table)| {
        let rows_of =
            |runs: &Vec<Found>| runs.iter().filter_map(|run| run.rows.get(number)).sum::<usize>();
        let range = |heading: &usize| {
            let start = runs[..*heading].iter().map(rows_of).sum::<usize>();
            start..start + rows_of(&runs[*heading])
        };
        table.slices(order.iter().map(range))
    };
    tables.iter().enumerate().map(rearrange).collect()
}
