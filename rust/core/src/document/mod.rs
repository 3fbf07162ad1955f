//! A checked artifact: its bytes, and where each section and record lies in them.
//!
//! Reading it decodes every byte once, on all cores, and offers each record to a set of tables
//! on the way. Everything else is decoded again from the bytes when it is asked for.

mod first_pass;
mod harvest;
mod landmark;
mod large;
mod lookups;
mod walk;

use std::borrow::Cow;

use first_pass::{Found, decode_all};
use large::Job;
use lookups::Lookups;
use walk::Heading;

use crate::format::{Decoder, Format, Input, Member, RecordDecoder, Span};
use crate::keys::Keys;
use crate::memory::{Arena, Pager};
use crate::parallel::{self, Threads};
use crate::source::{Location, Source};
use crate::tables::{Gathered, Rows, Table};
use crate::value::{Tape, Value};
use crate::{Result, artifact};

/// How many containers lie around a section, and around a record.
const SECTION_DEPTH: usize = 1;
const RECORD_DEPTH: usize = SECTION_DEPTH + 1;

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
    lookups: Lookups,
}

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
        let (headings, tasks) = decode_all::<R>(Job { input, threads, arena }, start, layout)?;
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
        let (missing, lookups) = Default::default();
        let document = Self { source, format, top_level, sections, threads, missing, lookups };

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
            let null = Input { format: Format::Msgpack, bytes: Format::Msgpack.null() };
            return decoder.value(null, 0..1);
        }
        decoder.value(self.input(), span).map_err(|error| error.in_file(&self.source.name))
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
    pub fn tabulate<'a, R: Rows>(&'a self, records: &[(&str, Span)]) -> Result<Vec<Table>> {
        const RECORDS_PER_TASK: usize = 1024;
        let arena = Arena::new(records.iter().map(|(_, span)| span.len()).sum::<usize>() / 2);
        let job = Job { input: self.input(), threads: self.threads, arena: &arena };
        let tabulate_task = |(decoder, gathered): &mut (RecordDecoder<'a>, Gathered<R>),
                             task: &[(&str, Span)]| {
            for (key, span) in task {
                if !(job.is_large(span) && job.gather(key, span, gathered)?) {
                    let push = |record: Value<'_>| gathered.rows().push(key, record);
                    let pushed = decoder.with_value(self.input(), b"", span.clone(), push);
                    pushed.map_err(|error| error.in_file(&self.source.name))?;
                }
            }
            gathered.take(&arena)
        };
        let batches = parallel::map(self.threads, records.chunks(RECORDS_PER_TASK), tabulate_task);
        Table::from_tasks::<R>(batches.into_iter().collect::<Result<_>>()?)
    }
}

fn index(heading: &Heading, runs: &[Found]) -> Section {
    let count = runs.iter().map(|run| run.keys.len()).sum();
    let bytes = runs.iter().map(|run| run.keys.bytes()).sum();
    let (mut keys, mut records) = (Keys::with_capacity(count, bytes), Vec::with_capacity(count));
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
