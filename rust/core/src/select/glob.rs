//! Python's `fnmatch`, which dbt uses for every wildcard. Glob crates differ from it in how they
//! read brackets, backslashes and separators.

enum Atom {
    Literal(String),
    /// One character. `?` is a negated class with no ranges.
    Class {
        negated: bool,
        ranges: Vec<(char, char)>,
    },
}

/// The parts of a pattern between its stars. Matching never backtracks across a star, so its
/// time is at most the pattern's length times the text's.
pub struct Glob(Vec<Vec<Atom>>);

impl Glob {
    pub fn new(pattern: &str) -> Self {
        let (mut parts, mut atoms) = (Vec::new(), Vec::new());
        let last_bracket = pattern.rfind(']').unwrap_or(0);
        let mut rest = pattern;
        while let Some(next) = rest.chars().next() {
            rest = &rest[next.len_utf8()..];
            let may_close = next == '[' && pattern.len() - rest.len() <= last_bracket;
            if next == '*' {
                rest = rest.trim_start_matches('*');
                parts.push(std::mem::take(&mut atoms));
            } else if next == '?' {
                atoms.push(Atom::Class { negated: true, ranges: Vec::new() });
            } else if may_close && let Some((class, after)) = parse_class(rest) {
                atoms.push(class);
                rest = after;
            } else if let Some(Atom::Literal(text)) = atoms.last_mut() {
                text.push(next);
            } else {
                atoms.push(Atom::Literal(next.into()));
            }
        }
        parts.push(atoms);
        Self(parts)
    }

    /// Whether it matches just the text that it was made from.
    pub fn is_literal(&self) -> bool {
        matches!(&self.0[..], [atoms] if matches!(atoms[..], [Atom::Literal(_)]))
    }

    pub fn matches(&self, text: &str) -> bool {
        self.strip_all(text).is_some()
    }

    fn strip_all(&self, text: &str) -> Option<()> {
        let (first, others) = self.0.split_first()?;
        let mut text = strip_prefix(first, text)?;
        let Some((last, middle)) = others.split_last() else {
            return text.is_empty().then_some(());
        };
        text = last.iter().rev().try_fold(text, |text, atom| match atom {
            Atom::Literal(literal) => text.strip_suffix(literal.as_str()),
            class => text.strip_suffix(|character| class.admits(character)),
        })?;
        middle.iter().try_fold(text, |text, part| strip_through(part, text)).map(drop)
    }
}

impl Atom {
    fn admits(&self, character: char) -> bool {
        let Atom::Class { negated, ranges } = self else { return false };
        ranges.iter().any(|(low, high)| (*low..=*high).contains(&character)) != *negated
    }
}

fn strip_prefix<'a>(atoms: &[Atom], text: &'a str) -> Option<&'a str> {
    atoms.iter().try_fold(text, |text, atom| match atom {
        Atom::Literal(literal) => text.strip_prefix(literal.as_str()),
        class => text.strip_prefix(|character| class.admits(character)),
    })
}

/// What follows the first match of `atoms` in `text`.
fn strip_through<'a>(atoms: &[Atom], text: &'a str) -> Option<&'a str> {
    let at = |start: usize| strip_prefix(atoms, &text[start..]);
    match atoms.first() {
        Some(Atom::Literal(literal)) => {
            memchr::memchr_iter(literal.as_bytes()[0], text.as_bytes()).find_map(at)
        }
        _ => text.char_indices().find_map(|(start, _)| at(start)),
    }
}

/// Reads a class from just after its `[`. Without a `]` there is none, and `[` is a literal.
fn parse_class(text: &str) -> Option<(Atom, &str)> {
    let (negated, text) = text.strip_prefix('!').map_or((false, text), |rest| (true, rest));
    let (end, _) = text.char_indices().skip(1).find(|(_, character)| *character == ']')?;
    let members: Vec<char> = text[..end].chars().collect();
    let (mut rest, mut ranges) = (&members[..], Vec::new());
    while let [low, after @ ..] = rest {
        let (high, after) =
            if let ['-', high, after @ ..] = after { (high, after) } else { (low, after) };
        ranges.push((*low, *high));
        rest = after;
    }
    Some((Atom::Class { negated, ranges }, &text[end + 1..]))
}
