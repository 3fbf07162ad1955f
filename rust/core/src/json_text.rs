//! Writes values as JSON, so that equal values give equal text whatever the format or the
//! spacing of their file.
//!
//! Tables get compact, strict JSON. With `PYTHON` set, the text is that of Python's `json.dumps`.

use crate::memory::Appender;
use crate::value::{Exotic, Node, StaticNode, Value};

pub fn to_string(value: Value<'_>) -> String {
    let mut text = String::new();
    write::<false>(value, &mut Appender::new(&mut text));
    text
}

pub fn to_python_string(value: Value<'_>) -> String {
    let mut text = String::new();
    write::<true>(value, &mut Appender::new(&mut text));
    text
}

/// `text` as it appears inside the JSON of a table.
pub fn quote(text: &str) -> String {
    let mut quoted = String::new();
    write_string::<false>(text, &mut Appender::new(&mut quoted));
    quoted
}

/// `text` as Python's `json` writes it.
pub fn python_string(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 8);
    write_string::<true>(text, &mut Appender::new(&mut quoted));
    quoted
}

/// Adds an entry to the text of an object that is still open.
pub fn write_python_entry(key: &str, value: Value<'_>, object: &mut String) {
    let is_first = object.ends_with('{');
    let out = &mut Appender::new(object);
    out.push_str(if is_first { "" } else { ", " });
    write_string::<true>(key, out);
    out.push_str(": ");
    write::<true>(value, out);
}

#[inline(always)]
pub(crate) fn write<const PYTHON: bool>(value: Value<'_>, out: &mut Appender<'_>) {
    match *value.node() {
        Node::String(text) => match PYTHON.then(|| value.exotic()).flatten() {
            Some(Exotic::Surrogates(literal)) => out.push_str(literal),
            _ => write_string::<PYTHON>(text, out),
        },
        Node::Static(StaticNode::Null) => out.push_str("null"),
        Node::Static(StaticNode::Bool(true)) => out.push_str("true"),
        Node::Static(StaticNode::Bool(false)) => out.push_str("false"),
        Node::Object { len: 0, .. } => out.push_str("{}"),
        Node::Array { len: 0, .. } => out.push_str("[]"),
        Node::Object { .. } => write_object::<PYTHON>(value, out),
        Node::Array { .. } => write_array::<PYTHON>(value, out),
        Node::Static(number) => write_number::<PYTHON>(value, number, out),
    }
}

#[inline(never)]
fn write_object<const PYTHON: bool>(object: Value<'_>, out: &mut Appender<'_>) {
    if PYTHON && object.raw_entries().any(|(key, _)| key.surrogates().is_some()) {
        return write_as_stored(object, out);
    }
    let mut is_first = true;
    // Punctuation goes in together with the quotes beside it, since each push waits for the last.
    object.for_each_entry(
        #[inline(always)]
        |key, value| {
            if std::mem::take(&mut is_first) {
                out.push_str("{\"");
            } else {
                out.push_str(if PYTHON { ", \"" } else { ",\"" });
            }
            write_unquoted::<PYTHON>(key, out);
            out.push_str(if PYTHON { "\": " } else { "\":" });
            write::<PYTHON>(value, out);
        },
    );
    out.push('}');
}

/// For keys that differ only in lone surrogates, which their stand-ins would merge.
#[cold]
fn write_as_stored(object: Value<'_>, out: &mut Appender<'_>) {
    for (at, (key, value)) in object.raw_entries().enumerate() {
        out.push_str(if at == 0 { "{" } else { ", " });
        write::<true>(key, out);
        out.push_str(": ");
        write::<true>(value, out);
    }
    out.push('}');
}

#[inline(never)]
fn write_array<const PYTHON: bool>(array: Value<'_>, out: &mut Appender<'_>) {
    for (at, item) in array.items().enumerate() {
        if at == 0 {
            out.push('[');
        } else {
            out.push_str(if PYTHON { ", " } else { "," });
        }
        write::<PYTHON>(item, out);
    }
    out.push(']');
}

fn write_number<const PYTHON: bool>(value: Value<'_>, number: StaticNode, out: &mut Appender<'_>) {
    match (number, value.exotic()) {
        (_, Some(Exotic::BigInt(digits))) => out.push_str(digits),
        (StaticNode::I64(integer), _) => out.push_str(itoa::Buffer::new().format(integer)),
        (StaticNode::U64(integer), _) => out.push_str(itoa::Buffer::new().format(integer)),
        (StaticNode::F64(float), _) if float.is_finite() => out.push_str(&python_float(float)),
        (StaticNode::F64(float), _) if PYTHON && float.is_nan() => out.push_str("NaN"),
        (StaticNode::F64(float), _) if PYTHON => {
            out.push_str(if float > 0.0 { "Infinity" } else { "-Infinity" });
        }
        // Polars and DuckDB would reject the whole cell for a NaN.
        _ => out.push_str("null"),
    }
}

/// Python's `repr`. Rust's differs only in its exponents: `1e22` and `1e-5` for `1e+22` and `1e-05`.
fn python_float(float: f64) -> String {
    let text = format!("{float:?}");
    match text.split_once('e') {
        None => text,
        Some((digits, exponent)) => match exponent.strip_prefix('-') {
            Some(magnitude) => format!("{digits}e-{magnitude:0>2}"),
            None => format!("{digits}e+{exponent}"),
        },
    }
}

#[inline(always)]
fn needs_escape<const PYTHON: bool>(byte: u8) -> bool {
    (byte < b' ') | (byte == b'"') | (byte == b'\\') | (PYTHON & (byte > b'~'))
}

/// Tests eight bytes at a time, since most strings here are short keys.
#[inline(always)]
fn has_escapes<const PYTHON: bool>(text: &[u8]) -> bool {
    const EACH: u64 = u64::MAX / 0xff;
    let has_byte_below =
        |word: u64, limit: u64| word.wrapping_sub(EACH * limit) & !word & (EACH * 0x80);
    let test = |word: u64| {
        let has_byte = |byte: u8| has_byte_below(word ^ (EACH * u64::from(byte)), 1);
        has_byte_below(word, 0x20) | has_byte(b'"') | has_byte(b'\\')
    };
    match (text.last_chunk::<8>(), text.first_chunk::<4>().zip(text.last_chunk::<4>())) {
        (Some(last), _) if !PYTHON => {
            let words = text.as_chunks::<8>().0.iter().chain([last]);
            words.fold(0, |found, word| found | test(u64::from_ne_bytes(*word))) != 0
        }
        (None, Some((head, tail))) if !PYTHON => {
            test(u64::from(u32::from_ne_bytes(*head)) << 32 | u64::from(u32::from_ne_bytes(*tail)))
                != 0
        }
        _ => text.iter().any(|byte| needs_escape::<PYTHON>(*byte)),
    }
}

#[inline(always)]
fn write_string<const PYTHON: bool>(text: &str, out: &mut Appender<'_>) {
    out.push('"');
    write_unquoted::<PYTHON>(text, out);
    out.push('"');
}

#[inline(always)]
fn write_unquoted<const PYTHON: bool>(text: &str, out: &mut Appender<'_>) {
    if has_escapes::<PYTHON>(text.as_bytes()) {
        write_escaped::<PYTHON>(text, out);
    } else {
        out.push_str(text);
    }
}

fn write_escaped<const PYTHON: bool>(mut text: &str, out: &mut Appender<'_>) {
    while let Some(at) = text.bytes().position(needs_escape::<PYTHON>) {
        out.push_str(&text[..at]);
        let mut rest = text[at..].chars();
        match rest.next().unwrap_or_default() {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            '\x08' => out.push_str("\\b"),
            '\x0c' => out.push_str("\\f"),
            other => {
                for unit in other.encode_utf16(&mut [0; 2]) {
                    out.push_str(&format!("\\u{unit:04x}"));
                }
            }
        }
        text = rest.as_str();
    }
    out.push_str(text);
}

#[cfg(test)]
mod tests {
    #[test]
    fn floats_print_as_in_python() {
        let cases = [(1.5, "1.5"), (1e22, "1e+22"), (1e-5, "1e-05"), (1e15, "1000000000000000.0")];
        for (float, text) in cases {
            assert_eq!(super::python_float(float), text);
        }
    }
}
