use super::Phrases;
use crate::format::{Decoder, Format, Input};

const RECORD: &str = r#"{"name": "a", "at": 1.5, "tags": [], "docs": {"show": true, "color": null}, "sql": "\"x\"\n", "fqn": ["p", "é"], "columns": {"id": {"meta": {}, "n": 0}}, "k\u0065y": false, "group": null}"#;

/// Whether the phrases take the array `text`. If they do, their tape must be simd-json's.
fn is_read<'a>(phrases: &mut Phrases<'a>, text: &'a [u8]) -> bool {
    let input = Input { format: Format::Json, bytes: text };
    let (mut cursor, end) = (input.open(0).unwrap().unwrap(), text.trim_ascii_end().len() - 1);
    let tape = phrases.members(text, b"", &mut cursor, end, &mut drop);
    let Some(tape) = tape.filter(|_| cursor.position == end) else { return false };
    let (mut decoder, shown) = (Decoder::default(), String::from_utf8_lossy(text));
    let whole = decoder.value(input, 0..text.len()).unwrap_or_else(|_| panic!("took {shown}"));
    assert_eq!(tape.nodes, whole.nodes, "{shown}");
    true
}

fn array(records: &[&[u8]], padding: usize) -> Vec<u8> {
    [b"[", &records.join(&b", "[..])[..], b"]", &vec![b' '; padding]].concat()
}

#[test]
fn a_record_with_any_one_byte_changed_is_refused_or_decoded_right() {
    let record = RECORD.as_bytes();
    let mut taken = 0;
    for at in 0..record.len() {
        for new in b"\"\\{}[],: x0\n\xff".chunks(1).chain([&b""[..]]) {
            for kept in [at, at + 1] {
                let edited = [&record[..at], new, &record[kept..]].concat();
                let text = array(&[record, record, &edited, record, &edited], 64);
                taken += usize::from(is_read(&mut Phrases::default(), &text));
            }
        }
    }
    assert!(taken > record.len());
}

#[test]
fn records_are_read_up_to_the_end_of_the_input() {
    for padding in 0..70 {
        assert!(is_read(&mut Phrases::default(), &array(&[RECORD.as_bytes(); 3], padding)));
    }
}

#[test]
fn records_are_read_with_more_keys_and_variants_than_the_book_holds() {
    let record = |n: usize| {
        let (a, b, flags) = (n % 200, n / 200, n % 11);
        let flags = r#""flag": true, "#.repeat(flags);
        format!(r#"{{{flags}"a{a}": {{"b{b}": {{"c": "{n}"}}}}, "meta": {{"m{n}": "x"}}}}"#)
    };
    let batch = |first: usize| {
        let records: Vec<_> = (first..first + 100).map(record).collect();
        array(&records.iter().map(String::as_bytes).collect::<Vec<_>>(), 0)
    };
    let batches: Vec<_> = (0..8000).step_by(100).map(batch).collect();
    let mut phrases = Phrases::default();
    for text in batches.iter().chain(&batches) {
        phrases.setbacks = 0;
        assert!(is_read(&mut phrases, text));
    }
}

#[test]
fn records_that_keep_failing_are_declined_until_others_come() {
    let (odd, usual) = (array(&[br#"{"a": NaN}"#], 64), array(&[RECORD.as_bytes(); 40], 64));
    let mut phrases = Phrases::default();
    assert!((0..20).all(|_| !is_read(&mut phrases, &odd)));
    let taken: Vec<_> = (0..40).map(|_| is_read(&mut phrases, &usual)).collect();
    assert!(!taken[0] && taken[30..] == [true; 10]);
}
