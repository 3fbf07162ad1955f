//! Decodes a span of JSON with simd-json.

use simd_json::{Buffers, ErrorType, INPUT_PADDING};

use super::{dialect, invalid};
use crate::format::{Format, Input, Shape, Span, too_deep};
use crate::value::{Node, StaticNode, Tape};
use crate::{Error, Result};

/// After a longer span, simd-json's buffers are freed before the rows take memory too.
const MOST_KEPT: usize = 4 << 20;

/// simd-json unescapes in place, so it works on a copy.
#[derive(Default)]
pub struct Scratch {
    first_try: Vec<u8>,
    second_try: Vec<u8>,
    /// With the depth that they allow.
    buffers: Option<(usize, Buffers)>,
}

impl Scratch {
    pub fn decode<'a>(
        &'a mut self,
        bytes: &[u8],
        span: Span,
        shape: Shape,
        tape: &mut Tape<'a>,
    ) -> Result<()> {
        let max_depth = shape.max_depth();
        self.buffers.take_if(|(depth, _)| *depth != max_depth);
        let new_buffers = || (max_depth, Buffers::with_max_depth(span.len(), max_depth));
        let (_, buffers) = self.buffers.get_or_insert_with(new_buffers);

        copy(&bytes[span.clone()], shape, &mut self.first_try);
        if fill(&mut self.first_try, buffers, tape).is_ok() {
            self.buffers.take_if(|_| span.len() > MOST_KEPT);
            return Ok(());
        }

        // Either the text is wrong, or it holds a value that only Python's reader accepts.
        let origin = span.start - copy(&bytes[span.clone()], shape, &mut self.second_try);
        let length = self.second_try.len() - INPUT_PADDING;
        let repairs = dialect::repair(&mut self.second_try[..length], origin, max_depth)?;
        // The repairs may have taken the room that was found for the tape.
        Input { format: Format::Json, bytes }.ensure_room(&span)?;
        fill(&mut self.second_try, buffers, tape).map_err(|error| {
            explain(&error, (origin + error.index()).clamp(span.start, span.end))
        })?;
        for repair in repairs {
            if let Some(float) = repair.float {
                tape.nodes[repair.node] = Node::Static(StaticNode::F64(float));
            }
            tape.exotics.extend(repair.exotic.map(|exotic| (repair.node, exotic)));
        }
        Ok(())
    }
}

/// Makes `text` a whole, padded document, and says how many bytes went in front of it.
fn copy(text: &[u8], shape: Shape, scratch: &mut Vec<u8>) -> usize {
    let (open, close): (&[u8], &[u8]) = match shape {
        Shape::Value { .. } => (b"", b""),
        Shape::Members { is_object: true, .. } => (b"{", b"}"),
        Shape::Members { is_object: false, .. } => (b"[", b"]"),
    };
    scratch.clear();
    scratch.reserve(text.len() + 2 + INPUT_PADDING);
    for part in [open, text, close, &[b' '; INPUT_PADDING]] {
        scratch.extend_from_slice(part);
    }
    open.len()
}

pub(super) fn fill<'a>(
    padded: &'a mut [u8],
    buffers: &mut Buffers,
    tape: &mut Tape<'a>,
) -> simd_json::Result<()> {
    let length = padded.len() - INPUT_PADDING;
    let mut nodes = simd_json::Tape(std::mem::take(&mut tape.nodes));
    let outcome = simd_json::fill_tape_padded(padded, length, buffers, &mut nodes);
    tape.nodes = nodes.0;
    outcome
}

/// Every token has been checked by now, so only their order can be wrong.
fn explain(error: &simd_json::Error, offset: usize) -> Error {
    let problem = match error.error() {
        ErrorType::DepthLimitExceeded => return too_deep(offset),
        ErrorType::InputTooLarge => {
            return Error::limit("one record is larger than the limit of 4 GiB").at(offset);
        }
        ErrorType::ExpectedObjectColon => "expected a colon",
        ErrorType::ExpectedObjectKey => "expected a key in double quotes",
        ErrorType::ExpectedArrayContent | ErrorType::ExpectedObjectContent => {
            "expected a comma or a closing bracket"
        }
        _ => "a value, comma or bracket is out of place",
    };
    invalid(problem, offset)
}
