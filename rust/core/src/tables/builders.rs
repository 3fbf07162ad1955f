//! Column builders that keep their buffers from batch to batch, which Arrow's own cannot.
//!
//! `push` takes a decoded value, and makes the cell null if it has an unexpected type.

use std::hash::BuildHasher;
use std::sync::Arc;

use arrow_array::types::{
    DurationMicrosecondType, Float64Type, Int32Type, Int64Type, TimestampMicrosecondType,
};
use arrow_array::{
    ArrayRef, ArrowPrimitiveType, BooleanArray, ListArray, PrimitiveArray, RecordBatch,
};
use arrow_buffer::{BooleanBuffer, NullBuffer, OffsetBuffer, ToByteSlice};
use arrow_schema::{DataType, Field, Fields, Schema, SchemaRef};
use foldhash::fast::FixedState;

use crate::memory::{Appender, Arena, FIRST_ROWS, Strings, first_offsets};
use crate::parallel::Lazy;
use crate::value::Value;
use crate::{Result, json_text};

pub trait Builder {
    fn rows(&self) -> usize;

    /// Moves the cells into an array.
    fn seal(&mut self, arena: &Arena) -> Result<ArrayRef>;
}

/// `schema` keeps the table's schema from one batch to the next.
pub fn seal_batch(
    columns: &mut [(&str, &mut dyn Builder)],
    schema: &Lazy<SchemaRef>,
    arena: &Arena,
) -> Result<RecordBatch> {
    let arrays = columns.iter_mut().map(|(_, builder)| builder.seal(arena));
    let arrays = arrays.collect::<Result<Vec<_>>>()?;
    let schema = schema.get(|| {
        let named = columns.iter().map(|(name, _)| *name).zip(&arrays);
        let fields = named.map(|(name, array)| Field::new(name, array.data_type().clone(), true));
        Arc::new(Schema::new(fields.collect::<Fields>()))
    });
    Ok(RecordBatch::try_new(schema.clone(), arrays).expect("columns are equally long"))
}

/// Declares a table: a struct with one builder for each column, in order.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident { $first:ident: $first_type:ty, $($column:ident: $builder:ty,)* }) => {
        $(#[$doc])*
        #[derive(Default)]
        pub struct $name {
            pub $first: $first_type,
            $(pub $column: $builder,)*
        }

        impl $crate::tables::Batch for $name {
            fn rows(&self) -> usize {
                $crate::tables::builders::Builder::rows(&self.$first)
            }

            fn seal_batch(
                &mut self,
                arena: &$crate::memory::Arena,
            ) -> $crate::Result<arrow_array::RecordBatch> {
                static SCHEMA: $crate::parallel::Lazy<arrow_schema::SchemaRef> =
                    $crate::parallel::Lazy::new();
                $crate::tables::builders::seal_batch(
                    &mut [
                        (stringify!($first), &mut self.$first),
                        $((stringify!($column), &mut self.$column),)*
                    ],
                    &SCHEMA,
                    arena,
                )
            }
        }
    };
}
pub(crate) use table;

fn seal_bits(bits: &mut Vec<bool>) -> BooleanBuffer {
    let packed = BooleanBuffer::collect_bool(bits.len(), |at| bits[at]);
    bits.clear();
    packed
}

fn seal_nulls(valid: &mut Vec<bool>) -> Option<NullBuffer> {
    if !valid.contains(&false) {
        valid.clear();
        return None;
    }
    Some(NullBuffer::new(seal_bits(valid)))
}

pub struct Text {
    strings: Strings,
    valid: Vec<bool>,
}

impl Default for Text {
    fn default() -> Self {
        Self { strings: Strings::default(), valid: Vec::with_capacity(FIRST_ROWS) }
    }
}

impl Text {
    #[inline(always)]
    pub fn push(&mut self, value: Value<'_>) {
        self.push_str(value.as_str());
    }

    #[inline(always)]
    pub fn push_str(&mut self, text: Option<&str>) {
        self.valid.push(text.is_some());
        self.strings.push(text.unwrap_or_default());
    }

    /// Some releases of dbt 2.0 capitalise a status.
    pub fn push_lowercase(&mut self, value: Value<'_>) {
        self.push_str(value.as_str().map(str::to_lowercase).as_deref());
    }

    /// Adds an object as JSON text.
    #[inline]
    pub fn push_object(&mut self, value: Value<'_>) {
        self.push_json(value.is_object().then_some(value));
    }

    /// Adds an array as JSON text.
    #[inline]
    pub fn push_array(&mut self, value: Value<'_>) {
        self.push_json(value.is_array().then_some(value));
    }

    #[inline(always)]
    fn push_json(&mut self, value: Option<Value<'_>>) {
        self.valid.push(value.is_some());
        self.strings.push_with(
            #[inline(always)]
            |out| {
                if let Some(value) = value {
                    json_text::write::<false>(value, out);
                }
            },
        );
    }
}

impl Builder for Text {
    fn rows(&self) -> usize {
        self.valid.len()
    }

    fn seal(&mut self, arena: &Arena) -> Result<ArrayRef> {
        Ok(Arc::new(self.strings.seal(seal_nulls(&mut self.valid), arena)?))
    }
}

/// JSON text for objects that many records have alike, as they have their config. The text of the
/// latest ones is kept by their source, so that it is not written again.
#[derive(Default)]
pub struct RecurringObject {
    cells: Text,
    kept: Vec<(Vec<u8>, String)>,
}

impl RecurringObject {
    #[inline]
    pub fn push(&mut self, value: Value<'_>) {
        const SLOTS: usize = 16;
        const LONGEST_KEPT: usize = 4 << 10;
        let is_kept = |source: &&[u8]| source.len() <= LONGEST_KEPT && value.is_object();
        let Some(source) = value.source().filter(is_kept) else {
            return self.cells.push_object(value);
        };
        self.kept.resize_with(SLOTS, Default::default);
        let (known, text) = &mut self.kept[FixedState::default().hash_one(source) as usize % SLOTS];
        if known != source {
            source.clone_into(known);
            text.clear();
            json_text::write::<false>(value, &mut Appender::new(text));
        }
        self.cells.push_str(Some(text));
    }
}

impl Builder for RecurringObject {
    fn rows(&self) -> usize {
        self.cells.rows()
    }

    fn seal(&mut self, arena: &Arena) -> Result<ArrayRef> {
        self.cells.seal(arena)
    }
}

pub struct TextList {
    items: Strings,
    offsets: Vec<i32>,
    valid: Vec<bool>,
}

impl Default for TextList {
    fn default() -> Self {
        Self { items: Strings::default(), offsets: first_offsets(), valid: Vec::new() }
    }
}

impl TextList {
    #[inline]
    pub fn push(&mut self, value: Value<'_>) {
        let is_list = value.is_array() && value.items().all(|item| item.as_str().is_some());
        self.push_items(is_list.then(|| value.strings()));
    }

    #[inline]
    pub fn push_items<'a>(&mut self, items: Option<impl Iterator<Item = &'a str>>) {
        self.valid.push(items.is_some());
        if let Some(items) = items {
            items.for_each(|item| self.items.push(item));
        }
        self.offsets.push(self.items.len() as i32);
    }
}

impl Builder for TextList {
    fn rows(&self) -> usize {
        self.valid.len()
    }

    fn seal(&mut self, arena: &Arena) -> Result<ArrayRef> {
        let items = Arc::new(self.items.seal(None, arena)?);
        let offsets = OffsetBuffer::new(arena.copy(self.offsets.to_byte_slice())?.into());
        self.offsets.truncate(1);
        let field = Arc::new(Field::new_list_field(DataType::Utf8, true));
        Ok(Arc::new(ListArray::new(field, offsets, items, seal_nulls(&mut self.valid))))
    }
}

#[derive(Default)]
pub struct Flag {
    values: Vec<bool>,
    valid: Vec<bool>,
}

impl Flag {
    pub fn push(&mut self, flag: Option<bool>) {
        self.valid.push(flag.is_some());
        self.values.push(flag.unwrap_or_default());
    }
}

impl Builder for Flag {
    fn rows(&self) -> usize {
        self.valid.len()
    }

    fn seal(&mut self, _: &Arena) -> Result<ArrayRef> {
        Ok(Arc::new(BooleanArray::new(seal_bits(&mut self.values), seal_nulls(&mut self.valid))))
    }
}

pub struct Number<T: ArrowPrimitiveType> {
    values: Vec<T::Native>,
    valid: Vec<bool>,
}

pub type Int = Number<Int32Type>;
pub type Long = Number<Int64Type>;
pub type Duration = Number<DurationMicrosecondType>;
/// In UTC.
pub type Timestamp = Number<TimestampMicrosecondType>;
pub type Float = Number<Float64Type>;

impl<T: ArrowPrimitiveType> Default for Number<T> {
    fn default() -> Self {
        Self { values: Vec::new(), valid: Vec::new() }
    }
}

impl<T: ArrowPrimitiveType> Number<T> {
    #[inline]
    pub fn push(&mut self, number: Option<T::Native>) {
        self.valid.push(number.is_some());
        self.values.push(number.unwrap_or_default());
    }
}

impl Duration {
    pub fn push_seconds(&mut self, seconds: Value<'_>) {
        let finite = seconds.as_f64().filter(|seconds| seconds.is_finite());
        self.push(finite.map(|seconds| (seconds * 1e6).round() as i64));
    }
}

impl<T: ArrowPrimitiveType> Builder for Number<T> {
    fn rows(&self) -> usize {
        self.valid.len()
    }

    fn seal(&mut self, arena: &Arena) -> Result<ArrayRef> {
        let values = arena.copy(self.values.to_byte_slice())?.into();
        self.values.clear();
        let array = PrimitiveArray::<T>::new(values, seal_nulls(&mut self.valid));
        Ok(Arc::new(match T::DATA_TYPE {
            DataType::Timestamp(unit, _) => {
                array.with_data_type(DataType::Timestamp(unit, Some("UTC".into())))
            }
            _ => array,
        }))
    }
}
