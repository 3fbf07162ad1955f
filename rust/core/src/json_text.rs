//! Writes values as compact, strict JSON, so that equal values give equal text whatever the
//! format or the spacing of their file.

use crate::memory::Appender;
use crate::value::{Exotic, Node, StaticNode, Value};

pub fn to_string(value: Value<'_>) -> String {
    let mut text = String::new();
    write(value, &mut Appender::new(&mut text));
    text
}

/// NaN and the infinities become null, because Polars and DuckDB would reject the whole cell.
#[inline(always)]
pub(crate) fn write(value: Value<'_>, out: &mut Appender<'_>) {
    match *value.node() {
        Node::String(text) => write_string(text, out),
        Node::Static(StaticNode::Null) => out.push_str("null"),
        Node::Static(StaticNode::Bool(true)) => out.push_str("true"),
        Node::Static(StaticNode::Bool(false)) => out.push_str("false"),
        Node::Object { len: 0, .. } => out.push_str("{}"),
        Node::Array { len: 0, .. } => out.push_str("[]"),
        Node::Object { .. } => write_object(value, out),
        Node::Array { .. } => write_array(value, out),
        Node::Static(number) => write_number(value, number, out),
    }
}

#[inline(never)]
fn write_object(object: Value<'_>, out: &mut Appender<'_>) {
    let mut separator = '{';
    object.for_each_entry(|key, value| {
        out.push(separator);
        separator = ',';
        write_string(key, out);
        out.push(':');
        write(value, out);
    });
    out.push('}');
}

#[inline(never)]
fn write_array(array: Value<'_>, out: &mut Appender<'_>) {
    for (at, item) in array.items().enumerate() {
        out.push(if at == 0 { '[' } else { ',' });
        write(item, out);
    }
    out.push(']');
}

fn write_number(value: Value<'_>, number: StaticNode, out: &mut Appender<'_>) {
    match (number, value.exotic()) {
        (_, Some(Exotic::BigInt(digits))) => out.push_str(digits),
        (StaticNode::I64(integer), _) => out.push_str(itoa::Buffer::new().format(integer)),
        (StaticNode::U64(integer), _) => out.push_str(itoa::Buffer::new().format(integer)),
        (StaticNode::F64(float), _) if float.is_finite() => out.push_str(&python_float(float)),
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

#[cold]
pub(crate) fn scalar_key(key: Value<'_>) -> String {
    match key.as_f64() {
        Some(float) if float.is_nan() => "NaN".into(),
        Some(f64::INFINITY) if key.exotic().is_none() => "Infinity".into(),
        Some(f64::NEG_INFINITY) if key.exotic().is_none() => "-Infinity".into(),
        _ => to_string(key),
    }
}

#[inline(always)]
fn needs_escape(byte: u8) -> bool {
    (byte < b' ') | (byte == b'"') | (byte == b'\\')
}

#[inline(always)]
fn write_string(text: &str, out: &mut Appender<'_>) {
    out.push('"');
    if text.bytes().fold(false, |found, byte| found | needs_escape(byte)) {
        write_escaped(text, out);
    } else {
        out.push_str(text);
    }
    out.push('"');
}

fn write_escaped(mut text: &str, out: &mut Appender<'_>) {
    while let Some(at) = text.bytes().position(needs_escape) {
        out.push_str(&text[..at]);
        match text.as_bytes()[at] {
            b'"' => out.push_str("\\\""),
            b'\\' => out.push_str("\\\\"),
            b'\n' => out.push_str("\\n"),
            b'\r' => out.push_str("\\r"),
            b'\t' => out.push_str("\\t"),
            0x08 => out.push_str("\\b"),
            0x0c => out.push_str("\\f"),
            control => out.push_str(&format!("\\u{control:04x}")),
        }
        text = &text[at + 1..];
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
