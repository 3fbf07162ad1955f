//! Writes the script of a large value a piece at a time.

use fastmanifest_core::Result;
use fastmanifest_core::document::Document;
use fastmanifest_core::format::{self, Member, RecordDecoder, Span};

use super::script::{Script, Step, Writer};

/// From this many bytes, a value's tape would not stay in the processor's cache.
pub const LARGE: usize = 1 << 16;
/// Each level that is converted in pieces reads its bytes once more, to find them.
const LEVELS_IN_PIECES: usize = 3;
const SCRIPT_BYTES: usize = 64 << 10;

enum Task {
    /// `key` is the one that the value or the batch lies under.
    Value {
        key: Span,
        span: Span,
        levels: usize,
    },
    Batch {
        key: Span,
        members: Vec<Member>,
    },
    Step(Step),
}

pub struct Pieces<'a> {
    document: &'a Document,
    decoder: RecordDecoder<'a>,
    writer: Writer,
    /// The next one is last.
    tasks: Vec<Task>,
}

impl<'a> Pieces<'a> {
    fn new(document: &'a Document, tasks: Vec<Task>) -> Self {
        Self { document, decoder: RecordDecoder::default(), writer: Writer::default(), tasks }
    }

    pub fn of_value(document: &'a Document, span: Span) -> Self {
        Self::new(document, vec![Task::Value { key: 0..0, span, levels: LEVELS_IN_PIECES }])
    }

    pub fn of_document(document: &'a Document) -> Self {
        Self::new(document, container(0..0, &document.top_level, LEVELS_IN_PIECES))
    }

    fn run(&mut self, task: Task) -> Result<()> {
        let Self { document, decoder, writer, tasks } = self;
        writer.forget_if_full();
        match task {
            Task::Value { key, span, levels } => {
                let is_split = levels > 0 && span.len() >= LARGE;
                let members = if is_split { document.members(&span)? } else { Vec::new() };
                if members.is_empty() {
                    let input = document.input();
                    decoder
                        .with_value(input, &input.bytes[key], span, |value| writer.value(value))?;
                } else {
                    tasks.extend(container(key, &members, levels - 1));
                }
            }
            Task::Batch { key, members } => {
                let input = document.input();
                writer.members(decoder.members(input, &input.bytes[key], &members, 0)?.root());
            }
            Task::Step(step) => writer.script.steps.push(step),
        }
        Ok(())
    }
}

/// The tasks of a container with these members, last first. Without members it is an object.
fn container(key: Span, members: &[Member], levels: usize) -> Vec<Task> {
    let is_array = members.first().is_some_and(|member| member.key.is_empty());
    let mut tasks = if is_array { Vec::new() } else { vec![Task::Step(Step::OpenDict)] };
    for batch in format::batches(members) {
        let task =
            |span: &Span| Task::Value { key: batch[0].key.clone(), span: span.clone(), levels };
        match batch {
            [Member { value, .. }] if is_array && value.len() >= LARGE => tasks.push(task(value)),
            [Member { key, value }] if value.len() >= LARGE => {
                tasks.extend([task(key), task(value), Task::Step(Step::Insert)]);
            }
            _ => tasks.push(Task::Batch { key: key.clone(), members: batch.to_vec() }),
        }
    }
    tasks.push(Task::Step(if is_array { Step::List(members.len()) } else { Step::CloseDict }));
    tasks.reverse();
    tasks
}

impl Iterator for Pieces<'_> {
    type Item = Result<Script>;

    fn next(&mut self) -> Option<Self::Item> {
        self.tasks.last()?;
        self.writer.script.reserve(SCRIPT_BYTES);
        while self.writer.script.size() < SCRIPT_BYTES
            && let Some(task) = self.tasks.pop()
        {
            if let Err(error) = self.run(task) {
                return Some(Err(error));
            }
        }
        Some(Ok(std::mem::take(&mut self.writer.script)))
    }
}
