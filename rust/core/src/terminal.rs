//! Keeps a user's text from acting as anything but text where it is shown.

use std::ops::RangeInclusive;

/// Control characters, line separators, and the marks that reorder text.
const ACTIVE: [RangeInclusive<char>; 4] =
    ['\0'..='\x1f', '\x7f'..='\u{9f}', '\u{2028}'..='\u{202e}', '\u{2066}'..='\u{2069}'];

/// Each character that a terminal would act on, and what is shown in its place.
pub fn escapes() -> impl Iterator<Item = (char, String)> {
    ACTIVE.into_iter().flatten().map(|character| (character, escape(character)))
}

/// One line that cannot move a terminal's cursor, colour its output or reorder it.
pub fn plain(text: &str) -> String {
    if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if ACTIVE.iter().any(|range| range.contains(&character)) {
            line += &escape(character);
        } else {
            line.push(character);
        }
    }
    line
}

/// As Python writes it.
fn escape(character: char) -> String {
    match character {
        '\t' | '\n' | '\r' => character.escape_default().to_string(),
        ..='\u{ff}' => format!("\\x{:02x}", u32::from(character)),
        _ => format!("\\u{:04x}", u32::from(character)),
    }
}
