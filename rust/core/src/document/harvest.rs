//! Decodes one run of a section's records.

use super::SECTION_DEPTH;
use super::large::Job;
use super::walk::Extent;
use crate::format::{self, BATCH, Cursor, Member, RecordDecoder, Span};
use crate::keys::StringList;
use crate::tables::{Gathered, Rows};
use crate::value::Value;
use crate::{Error, Result};

/// Takes the keys, the places and the rows of one run's records.
pub struct Harvest<'h, 'a, R> {
    pub job: Job<'a>,
    pub section_key: &'a [u8],
    pub is_indexed: bool,
    /// If the section is tabled.
    pub gathered: Option<&'h mut Gathered<R>>,
    pub keys: StringList,
    pub records: Vec<Span>,
}

impl<'a, R: Rows> Harvest<'_, 'a, R> {
    pub fn extent(&mut self, decoder: &mut RecordDecoder<'a>, extent: &Extent) -> Result<()> {
        match extent {
            Extent::Members(members) => self.members(decoder, members),
            Extent::Leap { start, end } => {
                self.leap(decoder, start.clone(), *end, extent.most_members())
            }
        }
    }

    fn members(&mut self, decoder: &mut RecordDecoder<'a>, members: &[Member]) -> Result<()> {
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
            let tape = decoder.members(job.input, self.section_key, batch, SECTION_DEPTH);
            let tape = tape.map_err(|error| {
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
        decoder: &mut RecordDecoder<'a>,
        mut cursor: Cursor,
        end: usize,
        most: usize,
    ) -> Result<()> {
        let (input, kind) = (self.job.input, self.section_key);
        let mut has_ended = false;
        while cursor.position < end && !has_ended && self.records.len() <= most {
            let (start, known) = (cursor.clone(), self.records.len());
            let limit = end.min(start.position + BATCH);
            let found = &mut |record| self.records.push(record);
            if let Some(tape) = decoder.find_members(input.bytes, kind, &mut cursor, limit, found) {
                self.take(tape.root());
                continue;
            }
            cursor = start;
            self.records.truncate(known);
            let mut members = Vec::new();
            has_ended = input.read_members(&mut cursor, limit, usize::MAX, &mut members)?;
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
