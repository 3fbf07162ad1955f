//! The slow path, for text that simd-json has refused.
//!
//! Python reads and writes NaN, Infinity, integers of any size and lone surrogates. Each is
//! overwritten here by a standard token of the same length and noted for the tape. A token that
//! Python would refuse too is reported at its exact byte, which simd-json cannot always give.

use super::{invalid, is_space, word_end};
use crate::format::{MAX_DEPTH, too_deep};
use crate::memory::try_push;
use crate::value::Exotic;
use crate::{Error, Result};

/// What a node of the tape held before the repair.
pub struct Repair {
    pub node: usize,
    pub float: Option<f64>,
    pub exotic: Option<Exotic>,
}

/// Repairs `text`, which starts at byte `origin` of the input.
pub fn repair(text: &mut [u8], origin: usize, max_depth: usize) -> Result<Vec<Repair>> {
    let mut lexer = Lexer { text, origin, repairs: Vec::new(), overwrites: Vec::new(), nodes: 0 };
    lexer.run(max_depth)?;
    let Lexer { repairs, overwrites, .. } = lexer;
    for overwrite in overwrites {
        match overwrite {
            Overwrite::Surrogate(at) => text[at..at + 6].copy_from_slice(br"\ufffd"),
            Overwrite::Number(start, end) => {
                text[start..end].fill(b' ');
                text[start] = b'0';
            }
        }
    }
    Ok(repairs)
}

/// Why the value at `start` has no end: a lost quote, runaway nesting, or a cut-off file.
#[cold]
pub fn why_unfinished(bytes: &[u8], start: usize) -> Error {
    let text = &bytes[start.min(bytes.len())..];
    let mut lexer =
        Lexer { text, origin: start, repairs: Vec::new(), overwrites: Vec::new(), nodes: 0 };
    // Where the file is cut, its last token is likely to be malformed too.
    let last_token = bytes.len().saturating_sub("-Infinity".len());
    match lexer.run(MAX_DEPTH) {
        Err(error) if error.0.offset < Some(last_token) => error,
        _ => Error::truncated(bytes.len()),
    }
}

enum Overwrite {
    Surrogate(usize),
    Number(usize, usize),
}

struct Lexer<'a> {
    text: &'a [u8],
    origin: usize,
    repairs: Vec<Repair>,
    overwrites: Vec<Overwrite>,
    /// The tape has a node for each key, scalar and opening bracket.
    nodes: usize,
}

impl Lexer<'_> {
    fn invalid(&self, problem: &str, at: usize) -> Error {
        invalid(problem, self.origin + at)
    }

    fn run(&mut self, max_depth: usize) -> Result<()> {
        let mut closers = Vec::new();
        let mut at = 0;
        while let Some(&byte) = self.text.get(at) {
            at = match byte {
                b'{' | b'[' if closers.len() == max_depth => {
                    return Err(too_deep(self.origin + at));
                }
                b'{' | b'[' => {
                    closers.push(if byte == b'{' { b'}' } else { b']' });
                    at + 1
                }
                b'}' | b']' if closers.pop() != Some(byte) => {
                    return Err(self.invalid("a closing bracket does not match", at));
                }
                b'"' => self.string(at)?,
                _ if is_space(byte) || b",:]}".contains(&byte) => {
                    at += 1;
                    continue;
                }
                _ => self.word(at)?,
            };
            self.nodes += 1;
        }
        Ok(())
    }

    fn string(&mut self, start: usize) -> Result<usize> {
        let overwrites_before = self.overwrites.len();
        let mut at = start + 1;
        loop {
            at = match self.text.get(at) {
                None => return Err(self.invalid("a string never ends", at)),
                Some(b'"') => break,
                Some(b'\\') => self.escape(at)?,
                Some(..b' ') => return Err(self.invalid("a control character in a string", at)),
                Some(_) => at + 1,
            };
        }
        let literal = std::str::from_utf8(&self.text[start..=at])
            .map_err(|error| self.invalid("the text is not UTF-8", start + error.valid_up_to()))?;
        if self.overwrites.len() > overwrites_before {
            let exotic = Some(Exotic::Surrogates(literal.to_owned()));
            try_push(&mut self.repairs, Repair { node: self.nodes, float: None, exotic })?;
        }
        Ok(at + 1)
    }

    fn escape(&mut self, at: usize) -> Result<usize> {
        if self.text.get(at + 1).is_some_and(|byte| br#""\/bfnrt"#.contains(byte)) {
            return Ok(at + 2);
        }
        match self.code_unit(at) {
            None => return Err(self.invalid("a malformed escape", at)),
            Some(0xd800..0xdc00) if matches!(self.code_unit(at + 6), Some(0xdc00..0xe000)) => {
                return Ok(at + 12);
            }
            Some(0xd800..0xe000) => try_push(&mut self.overwrites, Overwrite::Surrogate(at))?,
            Some(_) => {}
        }
        Ok(at + 6)
    }

    fn code_unit(&self, at: usize) -> Option<u32> {
        let digits = self.text.get(at..at + 6)?.strip_prefix(br"\u")?;
        digits.iter().try_fold(0, |unit, digit| Some(unit * 16 + char::from(*digit).to_digit(16)?))
    }

    fn word(&mut self, start: usize) -> Result<usize> {
        let end = word_end(self.text, start);
        let word = std::str::from_utf8(&self.text[start..end]).unwrap_or_default();
        let fits = || word.parse::<i64>().is_ok() || word.parse::<u64>().is_ok();
        let exotic = match (word, number_kind(word)) {
            ("true" | "false" | "null", _) => return Ok(end),
            (_, Some(Number::Integer)) if fits() => return Ok(end),
            (_, Some(Number::Integer)) => Some(Exotic::BigInt(word.to_owned())),
            ("NaN" | "Infinity" | "-Infinity", _) | (_, Some(Number::Float)) => None,
            ("", _) => return Err(self.invalid("an unexpected character", start)),
            _ => return Err(self.invalid("an unquoted word or a malformed number", start)),
        };
        try_push(&mut self.repairs, Repair { node: self.nodes, float: word.parse().ok(), exotic })?;
        try_push(&mut self.overwrites, Overwrite::Number(start, end))?;
        Ok(end)
    }
}

enum Number {
    Integer,
    Float,
}

fn number_kind(word: &str) -> Option<Number> {
    fn after_digits(text: &str) -> Option<&str> {
        Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest != &text)
    }
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let mut rest = unsigned.strip_prefix('0').or_else(|| after_digits(unsigned))?;
    if rest.is_empty() {
        return Some(Number::Integer);
    }
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = after_digits(fraction)?;
    }
    if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
        rest = after_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
    }
    rest.is_empty().then_some(Number::Float)
}
