//! The scalars that need real decoding: numbers, and strings that are not plain ASCII. They are
//! gathered in an array, which simd-json decodes in one call.

use simd_json::{Buffers, INPUT_PADDING};

use crate::format::json::decode::fill;
use crate::value::{Node, Tape};

#[derive(Default)]
pub struct Deferred {
    array: Vec<u8>,
    /// Where each belongs in the tape.
    indexes: Vec<usize>,
    buffers: Buffers,
    spare: Vec<Node<'static>>,
}

impl Deferred {
    pub fn len(&self) -> usize {
        self.indexes.len()
    }

    pub fn clear(&mut self) {
        self.array.clear();
        self.indexes.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, index: usize, scalar: &[u8]) {
        self.array.push(if self.indexes.is_empty() { b'[' } else { b',' });
        self.array.extend_from_slice(scalar);
        self.indexes.push(index);
    }

    /// `None` if one is malformed, or is beyond the standard.
    pub fn decode_into<'a>(&'a mut self, nodes: &mut [Node<'a>]) -> Option<()> {
        let Self { array, indexes, buffers, spare } = self;
        if !indexes.is_empty() {
            array.push(b']');
            array.extend_from_slice(&[b' '; INPUT_PADDING]);
            let mut tape = Tape::new(std::mem::take(spare), spare);
            fill(array, buffers, &mut tape).ok()?;
            indexes.iter().zip(&tape.nodes[1..]).for_each(|(at, scalar)| nodes[*at] = *scalar);
        }
        Some(())
    }
}
