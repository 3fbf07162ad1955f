//! Whether two dbt releases merely store one config differently. dbt finds out by parsing the old
//! node's Jinja again; here the rendered value and the text of the `config()` call tell.

use super::fields::{Pair, Side, is_blank};
use crate::value::Value;
use crate::version::Version;

pub fn is_respelled(pair: &Pair<'_>, key: &str, old: Side<'_>, new: Side<'_>) -> bool {
    let (versions, name) = (pair.versions, key.replace('-', "_"));
    if !versions.releases_differ {
        return false;
    }
    let arguments = pair.sides("raw_code").map(|code| config_argument(code.as_str()?, &name));
    let is_same_argument = arguments[0].is_some() && arguments[0] == arguments[1];
    let [old_rendered, new_rendered] = [pair.old, pair.new].map(|record| rendered(record, key));
    let is_source_text = |stored: Side<'_>, rendered: Value<'_>, version: Version| {
        let is_syntax_tree = |text: &str| text.starts_with("Keyword(");
        stored.is_some_and(|stored| {
            stored.as_str().is_some_and(is_syntax_tree)
                || (version >= Version(1, 12) && !stored.equals(rendered))
        })
    };
    // Under its name with a hyphen, a hook is never the call's text.
    if is_same_argument
        && key == name
        && (is_source_text(old, old_rendered, versions.old)
            || is_source_text(new, new_rendered, versions.new))
    {
        return true;
    }
    let is_stored_alike =
        pair.kind.is_parsed_node() && versions.new.max(versions.old) < Version(2, 0);
    let is_set_on_one_side = old.is_some() != new.is_some() && is_stored_alike;
    let may_be_respelled =
        arguments.iter().all(Option::is_some) || (versions.are_mixed && !is_set_on_one_side);
    let texts = old_rendered.as_str().zip(new_rendered.as_str());
    let is_same_severity =
        key == "severity" && texts.is_some_and(|(old, new)| old.eq_ignore_ascii_case(new));
    may_be_respelled && (is_same_severity || pair.is_same(old_rendered, new_rendered))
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
    let ends_a_word =
        |text: &str| text.ends_with(|last: char| last.is_alphanumeric() || last == '_');
    let (at, call) = code.match_indices("config(").find(|(at, _)| !ends_a_word(&code[..*at]))?;
    let value = |argument: &'a str| argument.trim().strip_prefix(name)?.trim().strip_prefix('=');
    arguments(&code[at + call.len()..]).find_map(value).map(str::trim)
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
                (Some(open), _) => quote = Some(open).filter(|_| byte != open),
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
        let code =
            r#"{{ my_config(b=0) }}{{ config(a = ['x,', f(1, b=2)], b='\'),', bc=3) }} c=4)"#;
        let found = ["a", "b", "bc", "c"].map(|name| config_argument(code, name));
        assert_eq!(found, [Some("['x,', f(1, b=2)]"), Some(r"'\'),'"), Some("3"), None]);
    }
}
