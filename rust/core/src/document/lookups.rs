//! Keeps a decoder from one lookup of a record to the next, with what it has learnt.

use std::sync::Mutex;

use bytes::Bytes;

use super::Document;
use crate::Result;
use crate::format::{Input, RecordDecoder, Span};
use crate::value::Value;

self_cell::self_cell!(
    struct Taught {
        owner: Bytes,
        #[covariant]
        dependent: RecordDecoder,
    }
);

#[derive(Default)]
pub struct Lookups(Mutex<Option<Taught>>);

impl Document {
    /// Decodes a record, or a field of one. Values of one `kind` are similar.
    pub fn with_value<T>(
        &self,
        kind: &'static str,
        span: Span,
        read: impl FnOnce(Value<'_>) -> T,
    ) -> Result<T> {
        // Waiting for the lock would hang a child that was forked while another thread held it.
        let Ok(mut kept) = self.lookups.0.try_lock() else {
            return Ok(read(self.decode(&mut Default::default(), span)?.root()));
        };
        let new = || Taught::new(self.source.bytes.clone(), |_| RecordDecoder::default());
        let value = kept.get_or_insert_with(new).with_dependent_mut(|bytes, decoder| {
            decoder.with_value(Input { format: self.format, bytes }, kind.as_bytes(), span, read)
        });
        value.map_err(|error| error.in_file(&self.source.name))
    }
}
