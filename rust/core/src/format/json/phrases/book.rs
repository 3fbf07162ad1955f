//! The phrases that one thread has met, by the key that they follow.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::value::Node;

/// Beyond this many, keys are taken for users' names.
const MOST_KEYS_IN_A_PLACE: usize = if cfg!(fuzzing) { 4 } else { 256 };
const MOST_PLACES: usize = 1 << 12;
const MOST_ALTERNATIVES: usize = 6;
const LONGEST_PHRASE: usize = 2 << 10;
const MOST_NODES: usize = 1 << 15;

/// Where values lie: the keys that lead to them, with one wildcard for items and users' names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(u32);

impl Place {
    pub const ROOT: Self = Self(0);
    /// Stands for every place that the book has no room for.
    const ELSEWHERE: Self = Self(1);

    pub fn opening(self) -> Cue {
        Cue(2 * self.0 as usize)
    }

    pub fn ending(self) -> Cue {
        Cue(2 * self.0 as usize + 1)
    }
}

/// What a phrase follows: the opening of an object, or the end of a value in one. The grammar
/// allows the same after a cue wherever it recurs, so a phrase that was well formed still is.
#[derive(Clone, Copy)]
pub struct Cue(usize);

/// Part of an object: whole members, then a key or the object's end.
pub struct Phrase<'a> {
    /// The first bytes, padded, so that most phrases take one comparison.
    head: [u8; 32],
    head_mask: u32,
    pub keys: u32,
    /// Of the value that follows, unless the object ends.
    pub next: Option<Place>,
    pub bytes: &'a [u8],
    pub nodes: Box<[Node<'a>]>,
}

impl<'a> Phrase<'a> {
    pub fn new(bytes: &'a [u8], nodes: &[Node<'a>], keys: usize, next: Option<Place>) -> Self {
        let (mut head, length) = ([0; 32], bytes.len().min(32));
        head[..length].copy_from_slice(&bytes[..length]);
        let head_mask = u32::MAX >> (32 - length);
        Self { head, head_mask, keys: keys as u32, next, bytes, nodes: nodes.into() }
    }

    #[inline(always)]
    fn starts<S: Simd>(&self, simd: S, text: &[u8]) -> Option<()> {
        let differences = |mine: &[u8; 32], theirs: &[u8; 32]| {
            let [mine, theirs] = [mine, theirs].map(|block| u8x32::load_array_ref(simd, block));
            !(mine.simd_eq(theirs).to_bitmask() as u32)
        };
        let mut found = differences(&self.head, text.first_chunk()?) & self.head_mask;
        if self.bytes.len() > 32 {
            let text = text.get(..self.bytes.len())?;
            found |= differences(self.bytes.last_chunk()?, text.last_chunk()?);
            for (mine, theirs) in self.bytes.as_chunks().0.iter().zip(text.as_chunks().0).skip(1) {
                found |= differences(mine, theirs);
            }
        }
        (found == 0).then_some(())
    }
}

/// What has been met at a place.
#[derive(Default)]
struct Met<'a> {
    keys: usize,
    any: Option<Place>,
    value: Sample<'a>,
}

#[derive(Clone, Copy, Default)]
enum Sample<'a> {
    #[default]
    None,
    Always(&'a [u8]),
    Varies,
}

pub struct Book<'a> {
    met: Vec<Met<'a>>,
    places: foldhash::HashMap<(Place, &'a [u8]), Place>,
    /// By cue, the phrase that followed it last.
    latest: Vec<Option<Phrase<'a>>>,
    /// By cue, the phrases before that, the oldest first.
    earlier: Vec<Vec<Phrase<'a>>>,
    nodes: usize,
}

impl Default for Book<'_> {
    fn default() -> Self {
        let (met, places, latest, earlier) = Default::default();
        let mut book = Self { met, places, latest, earlier, nodes: 0 };
        book.add_place(false);
        book.add_place(true);
        book
    }
}

impl<'a> Book<'a> {
    fn add_place(&mut self, has_names: bool) -> Place {
        if self.met.len() == MOST_PLACES {
            return Place::ELSEWHERE;
        }
        let keys = if has_names { MOST_KEYS_IN_A_PLACE } else { 0 };
        self.met.push(Met { keys, ..Met::default() });
        self.latest.extend([None, None]);
        self.earlier.extend([Vec::new(), Vec::new()]);
        Place(self.met.len() as u32 - 1)
    }

    #[inline(always)]
    fn met(&mut self, place: Place) -> &mut Met<'a> {
        &mut self.met[place.0 as usize]
    }

    /// Whether the objects at `place` are keyed by names, which seldom recur.
    #[inline(always)]
    pub fn has_names(&mut self, place: Place) -> bool {
        self.met(place).keys >= MOST_KEYS_IN_A_PLACE
    }

    /// Of the items of an array at `place`, or the values under names.
    #[inline(always)]
    pub fn any_in(&mut self, place: Place) -> Place {
        self.met(place).any.unwrap_or_else(|| {
            let any = self.add_place(false);
            *self.met(place).any.insert(any)
        })
    }

    /// Of the values under `key` in the objects at `place`.
    pub fn under(&mut self, place: Place, key: &'a [u8]) -> Place {
        if let Some(known) = self.places.get(&(place, key)) {
            return *known;
        }
        if self.has_names(place) || self.met.len() == MOST_PLACES {
            return Place::ELSEWHERE;
        }
        // dbt's one large map would otherwise be found out only after many keys.
        let new = self.add_place(key == br#""columns""#);
        self.met(place).keys += 1;
        self.places.insert((place, key), new);
        new
    }

    pub fn has_varied(&mut self, place: Place) -> bool {
        matches!(self.met(place).value, Sample::Varies)
    }

    pub fn mark_varied(&mut self, place: Place) {
        self.met(place).value = Sample::Varies;
    }

    pub fn note(&mut self, place: Place, value: &'a [u8]) {
        let sample = &mut self.met(place).value;
        *sample = match *sample {
            Sample::None => Sample::Always(value),
            Sample::Always(usual) if usual == value => *sample,
            _ => Sample::Varies,
        };
    }

    /// The phrase that followed `cue` last, if `text` starts with it.
    #[inline(always)]
    pub fn latest(&self, simd: impl Simd, cue: Cue, text: &[u8]) -> Option<&Phrase<'a>> {
        let phrase = self.latest[cue.0].as_ref()?;
        phrase.starts(simd, text).map(|()| phrase)
    }

    /// Makes the latest phrase one that `text` starts with, and says whether there is one.
    #[inline(always)]
    pub fn recall(&mut self, simd: impl Simd, cue: Cue, text: &[u8]) -> bool {
        let (Some(latest), earlier) = (&mut self.latest[cue.0], &mut self.earlier[cue.0]) else {
            return false;
        };
        for phrase in earlier.iter_mut().rev() {
            if phrase.starts(simd, text).is_some() {
                std::mem::swap(latest, phrase);
                return true;
            }
        }
        false
    }

    pub fn learn(&mut self, cue: Cue, phrase: Phrase<'a>) {
        let earlier = &mut self.earlier[cue.0];
        if earlier.len() == MOST_ALTERNATIVES {
            self.nodes -= earlier.remove(0).nodes.len();
        }
        if phrase.bytes.len() <= LONGEST_PHRASE && self.nodes < MOST_NODES {
            self.nodes += phrase.nodes.len();
            earlier.reserve_exact(usize::from(self.latest[cue.0].is_some()));
            earlier.extend(self.latest[cue.0].replace(phrase));
        }
    }
}
