//! Follows a value through known phrases, and learns the others from the splitter.

use fearless_simd::prelude::*;

use super::book::{Book, Cue, Phrase, Place};
use super::deferred::Deferred;
use crate::format::json::{scan, word_end};
use crate::format::{Cursor, Format, Input, Span};
use crate::memory::plain_ascii;
use crate::value::{Node, SHORTEST_SOURCE, StaticNode, container};

/// Deeper values are left to the decoder, which knows the limit.
const DEEPEST: usize = 32;

#[derive(Default)]
pub struct Reader<'a> {
    pub bytes: &'a [u8],
    pub book: Book<'a>,
    pub nodes: Vec<Node<'a>>,
    pub deferred: Deferred,
    /// Of the records' longer fields.
    pub sources: Vec<(usize, &'a [u8])>,
    /// How many phrases of the batch were new.
    pub lessons: usize,
}

const BLANK: Node<'static> = Node::Static(StaticNode::Null);

/// Methods that read something give the offset of its end.
impl<'a> Reader<'a> {
    #[inline(always)]
    fn input(&self) -> Input<'a> {
        Input { format: Format::Json, bytes: self.bytes }
    }

    #[inline(always)]
    pub fn members(
        &mut self,
        simd: impl Simd,
        cursor: &mut Cursor,
        limit: usize,
        place: Place,
        found: &mut dyn FnMut(Span),
    ) -> Option<()> {
        self.deferred.clear();
        self.lessons = 0;
        self.nodes.push(BLANK);
        let before = cursor.members_read;
        while cursor.position < limit {
            found(self.member(simd, cursor, place, 0)??..cursor.position);
        }
        self.nodes[0] =
            container(cursor.is_object, cursor.members_read - before, self.nodes.len() - 1);
        Some(())
    }

    /// Reads an item or an entry without a phrase, and gives where its value started, unless the
    /// container ends.
    #[inline(always)]
    fn member(
        &mut self,
        simd: impl Simd,
        cursor: &mut Cursor,
        place: Place,
        depth: usize,
    ) -> Option<Option<usize>> {
        let Some(key) = self.input().next_key(cursor).ok()? else { return Some(None) };
        if cursor.is_object {
            self.string(simd, key.start)?;
        }
        let start = cursor.position;
        cursor.position = self.value(simd, start, place, depth)?;
        Some(Some(start))
    }

    #[inline(always)]
    fn string(&mut self, simd: impl Simd, at: usize) -> Option<usize> {
        let Some(text) = plain_ascii(simd, &self.bytes[at + 1..]) else {
            return self.defer(at, scan::string_end(self.bytes, at)?);
        };
        self.nodes.push(Node::String(text));
        Some(at + text.len() + 2)
    }

    #[inline(always)]
    fn value(&mut self, simd: impl Simd, at: usize, place: Place, depth: usize) -> Option<usize> {
        let first = *self.bytes.get(at)?;
        if first == b'"' {
            self.string(simd, at)
        } else if b"{[".contains(&first) {
            self.container(simd, at, place, depth)
        } else if let Some((constant, end)) = self.input().constant_at(at) {
            self.nodes.push(constant);
            Some(end)
        } else {
            self.defer(at, Some(word_end(self.bytes, at)).filter(|end| *end > at)?)
        }
    }

    #[inline(always)]
    fn container(
        &mut self,
        simd: impl Simd,
        at: usize,
        place: Place,
        depth: usize,
    ) -> Option<usize> {
        simd.vectorize(
            #[inline(always)]
            move || {
                let mut cursor = self.input().open(at).ok()?.filter(|_| depth < DEEPEST)?;
                let node = self.nodes.len();
                self.nodes.push(BLANK);
                if cursor.is_object && !self.book.has_names(place) {
                    let mut cue = place.opening();
                    while let Some(next) = self.phrase(simd, &mut cursor, cue, place, depth)? {
                        cursor.position = self.value(simd, cursor.position, next, depth + 1)?;
                        cue = next.ending();
                    }
                } else {
                    let any = self.book.any_in(place);
                    while self.member(simd, &mut cursor, any, depth + 1)?.is_some() {}
                }
                let count = self.nodes.len() - node - 1;
                self.nodes[node] = container(cursor.is_object, cursor.members_read, count);
                if depth == 1 && cursor.position - at > SHORTEST_SOURCE {
                    self.sources.push((node, &self.bytes[at..cursor.position]));
                }
                Some(cursor.position)
            },
        )
    }

    /// Gives the place of the value after the phrase, unless the object ends.
    #[inline(always)]
    fn phrase(
        &mut self,
        simd: impl Simd,
        cursor: &mut Cursor,
        cue: Cue,
        place: Place,
        depth: usize,
    ) -> Option<Option<Place>> {
        let rest = self.bytes.get(cursor.position..)?;
        loop {
            if let Some(phrase) = self.book.latest(simd, cue, rest) {
                // Many phrases are too short to be worth a call to memcpy.
                match &phrase.nodes[..] {
                    [] => {}
                    [key] => self.nodes.push(*key),
                    nodes => self.nodes.extend_from_slice(nodes),
                }
                cursor.position += phrase.bytes.len();
                cursor.members_read += phrase.keys as usize;
                return Some(phrase.next);
            }
            if !self.book.recall(simd, cue, rest) {
                let next;
                (*cursor, next) = self.learn(simd, cursor.clone(), cue, place, depth)?;
                return Some(next);
            }
        }
    }

    /// A phrase runs on through constants, and through values that have never varied.
    #[cold]
    #[inline(never)]
    fn learn(
        &mut self,
        simd: impl Simd,
        mut cursor: Cursor,
        cue: Cue,
        place: Place,
        depth: usize,
    ) -> Option<(Cursor, Option<Place>)> {
        self.lessons += 1;
        let (start, first_node) = (cursor.clone(), self.nodes.len());
        let deferred = self.deferred.len();
        let next = loop {
            let Some(key) = self.input().next_key(&mut cursor).ok()? else { break None };
            self.string(simd, key.start)?;
            let at = cursor.position;
            let next = self.book.under(place, &self.bytes[key]);
            if self.input().constant_at(at).is_none() && !self.is_usual(next, at) {
                break Some(next);
            }
            cursor.position = self.value(simd, at, next, depth + 1)?;
            if self.deferred.len() > deferred {
                // Its text will lie in a buffer that is used again.
                self.book.mark_varied(next);
            }
        };
        let bytes = &self.bytes[start.position..cursor.position];
        if self.deferred.len() == deferred {
            let keys = cursor.members_read - start.members_read;
            self.book.learn(cue, Phrase::new(bytes, &self.nodes[first_node..], keys, next));
        }
        Some((cursor, next))
    }

    fn is_usual(&mut self, place: Place, at: usize) -> bool {
        if !self.book.has_varied(place) {
            match self.input().end_of_value(at) {
                // A longer one has phrases of its own, so that its source is noted.
                Ok(end) if end - at <= SHORTEST_SOURCE => {
                    self.book.note(place, &self.bytes[at..end])
                }
                _ => self.book.mark_varied(place),
            }
        }
        !self.book.has_varied(place)
    }

    #[inline(never)]
    fn defer(&mut self, at: usize, end: usize) -> Option<usize> {
        self.deferred.push(self.nodes.len(), &self.bytes[at..end]);
        self.nodes.push(BLANK);
        Some(end)
    }
}
