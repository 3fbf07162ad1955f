//! Whether two dbt releases merely store one config differently. dbt finds out by parsing the old
//! node's Jinja again; here the rendered value and the text of the `config()` call tell.

use super::fields::{Pair, Side, is_blank, spacing_note};
use crate::value::Value;
use crate::version::Version;

pub fn is_respelled(pair: &Pair<'_>, key: &str, old: Side<'_>, new: Side<'_>) -> bool {
    let (versions, name) = (pair.versions, key.replace('-', "_"));
    if !versions.releases_differ {
        return false;
    }
    let arguments = pair.sides("raw_code").map(|code| config_argument(code.as_str()?, &name));
    let is_same_argument = arguments[0].is_some() && arguments[0] == arguments[1];
    // Under its name with a hyphen, a hook is never the call's text.
    let unchanged = arguments[1].filter(|_| is_same_argument && key == name);
    if new.zip(unchanged).is_some_and(|(stored, argument)| is_text_of(stored, argument)) {
        return true;
    }

    let became_a_config = key == "access" && versions.new.min(versions.old) < Version(1, 7);
    let is_stored_alike = pair.kind.is_parsed_node()
        && versions.new.max(versions.old) < Version(2, 0)
        && !became_a_config;
    let is_set_on_one_side = old.is_some() != new.is_some() && is_stored_alike;
    let may_be_respelled = match arguments {
        [Some(_), Some(_)] => is_same_argument,
        _ => versions.are_mixed && !is_set_on_one_side,
    };
    // Jinja in a YAML file is stored as it is written, and may render alike on this target alone.
    let jinja = [old, new].map(|stored| stored?.as_str().filter(|text| text.contains("{{")));
    let is_edited_jinja =
        jinja[0].zip(jinja[1]).is_some_and(|(old, new)| spacing_note(old, new).is_none());

    let [old, new] = [pair.old, pair.new].map(|record| rendered(record, key));
    let texts = old.as_str().zip(new.as_str());
    let is_same_severity =
        key == "severity" && texts.is_some_and(|(old, new)| old.eq_ignore_ascii_case(new));
    may_be_respelled && !is_edited_jinja && (is_same_severity || pair.is_same(old, new))
}

/// Whether `stored` is dbt's copy of the argument, as source text or as a syntax tree. It is
/// something else if the call did not run, or if dbt kept the rendered value.
fn is_text_of(stored: Value<'_>, argument: &str) -> bool {
    let text = stored.as_key();
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    ["Const(value=", "ctx='load'"].iter().any(|mark| text.contains(mark))
        || letters(&text) == letters(argument)
}

fn rendered<'a>(record: Value<'a>, key: &str) -> Value<'a> {
    // Older sources have some of their config at the top of the record, as in `source_meta`.
    let spellings =
        [key.to_owned(), key.replace('-', "_"), key.replace('_', "-"), format!("source_{key}")];
    let places = [record.get("config"), record].into_iter();
    let mut values = places.flat_map(|place| spellings.iter().map(move |key| place.get(key)));
    values.find(|value| !is_blank(*value)).unwrap_or(Value::NULL)
}

/// The text after `name=` in the code's first `config(...)` call.
fn config_argument<'a>(code: &'a str, name: &str) -> Option<&'a str> {
    let is_in_word = |last: char| last.is_alphanumeric() || last == '_';
    let after_call = |text: &'a str| {
        let mut words =
            text.match_indices("config").filter(|(at, _)| !text[..*at].ends_with(is_in_word));
        words.find_map(|(at, word)| text[at + word.len()..].trim_start().strip_prefix('('))
    };
    let mut outside_comments = code.split("#}").filter_map(|piece| piece.split("{#").next());
    let value = |argument: &'a str| argument.trim().strip_prefix(name)?.trim().strip_prefix('=');
    arguments(outside_comments.find_map(after_call)?).find_map(value).map(str::trim)
}

/// Splits what follows a call's opening parenthesis at its own commas.
fn arguments(text: &str) -> impl Iterator<Item = &str> {
    let (mut bytes, mut start, mut depth) = (text.bytes().enumerate(), 0, 1);
    std::iter::from_fn(move || {
        let mut quote = None;
        while depth > 0 {
            let (at, byte) = bytes.next()?;
            match (quote, byte) {
                (Some(_), b'\\') => _ = bytes.next(),
                (Some(open), _) => quote = (byte != open).then_some(open),
                (None, b'\'' | b'"') => quote = Some(byte),
                (None, b'(' | b'[' | b'{') => depth += 1,
                (None, b')' | b']' | b'}') => depth -= 1,
                _ => {}
            }
            if depth == 0 || (depth == 1 && quote.is_none() && byte == b',') {
                return Some(&text[std::mem::replace(&mut start, at + 1)..at]);
            }
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use super::config_argument;

    #[test]
    fn an_argument_ends_at_the_calls_own_comma() {
        let code = r#"{# config(b=0) #}{{ my_config(b=0) }}{{ config (a = ['x,', f(1, b=2)], b='\'),', bc=3) }} c=4)"#;
        let found = ["a", "b", "bc", "c"].map(|name| config_argument(code, name));
        assert_eq!(found, [Some("['x,', f(1, b=2)]"), Some(r"'\'),'"), Some("3"), None]);
    }
}
