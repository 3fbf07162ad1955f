//! The steps that make a value's objects, worked out without Python.

use fastmanifest_core::value::{Exotic, Node, StaticNode, Value};

use super::repeats::{Constant, Recall, Repeats, Short};

/// Steps work on two stacks: one of finished values, and one of dicts that are still open. A
/// `length` is that of the script's next text.
pub enum Step {
    Scalar(StaticNode),
    Text {
        length: usize,
    },
    /// Also keeps the string in a slot, from where `SharedText` takes it.
    NewSharedText {
        length: u8,
        slot: u16,
    },
    SharedText {
        slot: u16,
    },
    /// Replaces the last value, which is its stand-in.
    Exotic(Box<Exotic>),
    /// Of this many last values.
    List(usize),
    EmptyDict,
    OpenDict,
    /// Moves the last key and value into the open dict.
    Insert,
    CloseDict,
    /// Closes the dict, and keeps it as the next pattern.
    KeepPattern,
    ForgetPatterns,
    OpenCopy {
        pattern: u16,
    },
    /// Moves the last value into the open dict, under one of a pattern's keys.
    Replace {
        pattern: u16,
        key: u8,
    },
}

#[derive(Default)]
pub struct Script {
    pub steps: Vec<Step>,
    pub text: String,
}

impl Script {
    pub fn size(&self) -> usize {
        size_of_val(&self.steps[..]) + self.text.len()
    }

    pub fn reserve(&mut self, size: usize) {
        self.steps.reserve(size / size_of::<Step>());
        self.text.reserve(size);
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.text.clear();
    }
}

#[derive(Default)]
pub struct Writer {
    pub script: Script,
    repeats: Repeats,
}

impl Writer {
    /// Only between values, because a dict that is being written needs its pattern.
    pub fn forget_if_full(&mut self) {
        if self.repeats.forget_if_full() {
            self.push(Step::ForgetPatterns);
        }
    }

    #[inline(always)]
    fn push(&mut self, step: Step) {
        self.script.steps.push(step);
    }

    #[inline(always)]
    pub fn value(&mut self, value: Value<'_>) {
        match *value.node() {
            Node::String(text) => self.text(text),
            Node::Static(scalar) => self.push(Step::Scalar(scalar)),
            Node::Array { len: 0, .. } => self.push(Step::List(0)),
            Node::Object { len: 0, .. } => self.push(Step::EmptyDict),
            Node::Array { .. } => self.list(value),
            Node::Object { .. } => self.dict(value),
        }
        if let Some(exotic) = value.exotic() {
            self.push(Step::Exotic(Box::new(exotic.clone())));
        }
    }

    /// The items of an array, or the entries of an object for the open dict.
    pub fn members(&mut self, container: Value<'_>) {
        container.items().for_each(|item| self.value(item));
        for (key, value) in container.raw_entries() {
            self.value(key);
            self.value(value);
            self.push(Step::Insert);
        }
    }

    #[inline(always)]
    fn text(&mut self, text: &str) {
        let step = match Short::new(text).map(|short| self.repeats.string(short)) {
            None => Step::Text { length: text.len() },
            Some((slot, false)) => Step::NewSharedText { length: text.len() as u8, slot },
            Some((slot, true)) => return self.push(Step::SharedText { slot }),
        };
        self.script.text.push_str(text);
        self.push(step);
    }

    fn list(&mut self, array: Value<'_>) {
        self.members(array);
        self.push(Step::List(array.items().len()));
    }

    fn dict(&mut self, object: Value<'_>) {
        match self.repeats.pattern(object) {
            Some(Recall::Known(pattern)) => self.copy(pattern, object),
            Some(Recall::New(pattern)) => {
                self.sample(object);
                self.copy(pattern, object);
            }
            None => {
                self.push(Step::OpenDict);
                self.members(object);
            }
        }
        self.push(Step::CloseDict);
    }

    /// A dict with the constants of `object`, and None for its other values.
    #[cold]
    fn sample(&mut self, object: Value<'_>) {
        self.push(Step::OpenDict);
        for (key, value) in object.raw_entries() {
            self.value(key);
            self.value(if Constant::new(value).is_some() { value } else { Value::NULL });
            self.push(Step::Insert);
        }
        self.push(Step::KeepPattern);
    }

    #[inline(always)]
    fn copy(&mut self, pattern: u16, object: Value<'_>) {
        self.push(Step::OpenCopy { pattern });
        for (key, (_, value)) in (0..).zip(object.raw_entries()) {
            if !self.repeats.holds(pattern, key, value) {
                self.value(value);
                self.push(Step::Replace { pattern, key });
            }
        }
    }
}
