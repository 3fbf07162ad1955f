//! The one pass over a document that cannot be shared: finding where its records lie.
//!
//! Threads take turns at it. Each cuts off a task, then decodes that task while the others go
//! on. Where it can, the walk leaps to the task's end. Elsewhere it skips record by record, which
//! leaves the task's bytes in the cache of the core that needs them.

use super::landmark;
use crate::format::{Cursor, Decoder, Format, Input, Member, Span, json};
use crate::memory::{has_room, no_room};
use crate::{Error, Result};

/// Small enough that threads finish together, and that the rows of the tasks in progress are a
/// small share of the tables. Each task costs one more chunk in every table.
const TASKS_PER_THREAD: usize = 16;
pub const SMALLEST_TASK: usize = if cfg!(fuzzing) { 32 } else { 192 << 10 };
const USUAL_TASK: usize = 1536 << 10;
/// Beyond this many, tasks grow instead.
const MOST_USUAL_TASKS: usize = 128;
const LARGEST_TASK: usize = 4 << 20;
pub const MOST_MEMBERS: usize = 1 << 16;
/// What it takes to index a record, beside its key.
const BYTES_PER_MEMBER: usize = 64;
/// A leap that has shorter records than this on average has gone wrong.
const SHORTEST_RECORD: usize = if cfg!(fuzzing) { 8 } else { 64 };
const MOST_SECTIONS: usize = 100_000;

/// A top-level key, and where its value lies.
pub struct Heading {
    pub name: String,
    pub key: Span,
    pub value: Span,
}

/// Consecutive members of one section.
pub struct Run {
    pub heading: usize,
    pub key: Span,
    pub section: String,
    pub extent: Extent,
}

pub enum Extent {
    Members(Vec<Member>),
    /// Entries that the walk has leapt over. It only guesses that the last of them ends at `end`.
    Leap {
        start: Cursor,
        end: usize,
    },
}

impl Extent {
    pub fn most_members(&self) -> usize {
        match self {
            Self::Members(members) => members.len(),
            Self::Leap { start, end } => (end - start.position).div_ceil(SHORTEST_RECORD),
        }
    }
}

pub struct Walk<'a> {
    input: Input<'a>,
    threads: usize,
    /// `None` once the walk has ended or failed.
    root: Option<Cursor>,
    section: Option<Cursor>,
    tasks_cut: usize,
    members_met: usize,
    may_leap: bool,
    pub has_leapt: bool,
    pub headings: Vec<Heading>,
    pub error: Option<Error>,
}

impl<'a> Walk<'a> {
    pub fn new(input: Input<'a>, start: usize, threads: usize, may_leap: bool) -> Result<Self> {
        let root = input.open(start)?;
        Ok(Self {
            input,
            threads,
            root,
            section: None,
            tasks_cut: 0,
            members_met: 0,
            may_leap,
            has_leapt: false,
            headings: Vec::new(),
            error: None,
        })
    }

    /// Ends the walk. The earliest error wins: later ones tend to be its echoes, and which of
    /// them are seen depends on the threads.
    pub fn fail(&mut self, error: Error) {
        self.root = None;
        if self.error.as_ref().is_none_or(|known| error.0.offset < known.0.offset) {
            self.error = Some(error);
        }
    }

    /// The next task and its number. Members found before an error are still handed out,
    /// because the real fault may be among them.
    pub fn next_task(&mut self) -> Option<(usize, Vec<Run>)> {
        let mut runs = Vec::new();
        let root = self.root.take()?;
        if let Err(error) = self.cut(root, &mut runs) {
            self.fail(error);
        }
        self.tasks_cut += 1;
        Some((self.tasks_cut, runs))
    }

    fn cut(&mut self, mut root: Cursor, runs: &mut Vec<Run>) -> Result<()> {
        let total = self.input.bytes.len();
        let start = self.section.as_ref().unwrap_or(&root).position;
        let size = (total / TASKS_PER_THREAD).min((total - start) / 2) / self.threads;
        let largest = (total / MOST_USUAL_TASKS).clamp(USUAL_TASK, LARGEST_TASK);
        // The other threads are still starting during the first task.
        let smallest = if self.tasks_cut == 0 { 2 * SMALLEST_TASK } else { SMALLEST_TASK };
        let limit = start + size.clamp(smallest, largest);
        loop {
            let Some(mut section) = self.section.take() else {
                if self.enter_section(&mut root)? {
                    continue;
                }
                return self.check_end(root.position);
            };
            let heading = self.headings.len() - 1;
            let (extent, ended) = self.advance(&mut section, limit);
            let (Heading { name, key, .. }, count) =
                (&self.headings[heading], extent.most_members());
            let before = self.members_met;
            self.members_met += count;
            if before / MOST_MEMBERS < self.members_met / MOST_MEMBERS
                && !has_room(self.members_met * BYTES_PER_MEMBER)
            {
                return Err(no_room().at(section.position).in_section(name));
            }
            if count > 0 {
                runs.push(Run { heading, key: key.clone(), section: name.clone(), extent });
            }
            if !ended.map_err(|error| error.in_section(name))? {
                (self.root, self.section) = (Some(root), Some(section));
                return Ok(());
            }
            root.position = section.position;
            self.headings[heading].value.end = section.position;
        }
    }

    /// Moves through the current section to about `limit`, and says whether it ended.
    fn advance(&mut self, section: &mut Cursor, limit: usize) -> (Extent, Result<bool>) {
        let name = &self.headings[self.headings.len() - 1].name;
        if self.may_leap
            && section.is_object
            && section.position < limit
            && let Some(landmark) = landmark::after(self.input, name, limit)
        {
            self.has_leapt = true;
            let start = std::mem::replace(section, landmark);
            return (Extent::Leap { start, end: section.position }, Ok(false));
        }
        let mut members = Vec::new();
        let ended = self.input.read_members(section, limit, MOST_MEMBERS, &mut members);
        (Extent::Members(members), ended)
    }

    /// Reads the next top-level key, if there is one. A scalar under it is checked on the spot.
    fn enter_section(&mut self, root: &mut Cursor) -> Result<bool> {
        let Some(key) = self.input.next_key(root)? else { return Ok(false) };
        if self.headings.len() == MOST_SECTIONS {
            let cause = format!("it has more top-level keys than the limit of {MOST_SECTIONS}");
            return Err(Error::limit(cause).at(key.start));
        }
        let name = self.input.key_text(key.clone())?.into_owned();
        let mut value = root.position..root.position;
        let mut enter = || {
            self.section = self.input.open(root.position)?;
            if self.section.is_none() {
                value = self.input.skip_value(root)?;
                Decoder::default().value(self.input, value.clone())?;
            }
            Ok(())
        };
        enter().map_err(|error: Error| error.in_section(&name))?;
        self.headings.push(Heading { name, key, value });
        Ok(true)
    }

    fn check_end(&self, mut end: usize) -> Result<()> {
        if self.input.format == Format::Json {
            end = json::skip_space(self.input.bytes, end);
        }
        if end < self.input.bytes.len() {
            return Err(Error::parse("more data follows the end of the document").at(end));
        }
        Ok(())
    }
}
