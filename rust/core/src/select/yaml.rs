//! YAML selectors, as people write them and as a manifest stores them, normalised only in part.

use super::spec::{Depth, Indirect, Operator, Spec, Term, Wanted, default_method, invalid};
use crate::value::{Value, fields};
use crate::{Result, json_text};

pub fn parse(definition: Value<'_>, indirect: Indirect) -> Result<Spec> {
    if let Some(raw) = definition.as_str() {
        return Term::parse(raw, indirect).map(Spec::Term);
    }
    for (key, operator) in [("union", Operator::Union), ("intersection", Operator::Intersection)] {
        if let Some(items) = definition.find(key) {
            // An item with an `exclude` key is an exclusion and nothing else, whatever it holds.
            let (exclusions, included): (Vec<_>, Vec<_>) =
                items.items().partition(|item| item.find("exclude").is_some());
            if exclusions.iter().rev().skip(1).any(|earlier| earlier.get("exclude").is_truthy()) {
                return Err(invalid(key, "a set can have only one exclude"));
            }
            let group = Spec::group(operator, parse_all(included.into_iter(), indirect)?);
            return subtract(group, exclusions.last().copied().unwrap_or(Value::NULL), indirect);
        }
    }
    subtract(Spec::Term(parse_term(definition, indirect)?), definition, indirect)
}

fn parse_all<'a>(items: impl Iterator<Item = Value<'a>>, indirect: Indirect) -> Result<Vec<Spec>> {
    items.map(|item| parse(item, indirect)).collect()
}

fn subtract(included: Spec, holder: Value<'_>, indirect: Indirect) -> Result<Spec> {
    let excluded = parse_all(holder.get("exclude").items(), indirect)?;
    if excluded.is_empty() {
        return Ok(included);
    }
    Ok(Spec::group(Operator::Difference, vec![included, Spec::group(Operator::Union, excluded)]))
}

fn parse_term(definition: Value<'_>, indirect: Indirect) -> Result<Term> {
    fields!(definition =>
        method, childrens_parents, parents, parents_depth, children, children_depth,
        indirect_selection,
    );
    let entries = definition.entries();
    let value = definition.find("value");
    let has_null_method = definition.find("method").is_some_and(Value::is_null);
    let guessed = value.and_then(Value::as_str).filter(|_| has_null_method).map(default_method);
    let (method, value) = match (method.as_str().or(guessed), &entries[..]) {
        (Some(method), _) => (method, value),
        (None, [(method, value)]) => (&**method, Some(*value)),
        _ => {
            return Err(invalid(
                &json_text::to_string(definition),
                "expected a method and a value",
            ));
        }
    };
    let raw = format!("{method}:{}", value.map(Value::as_key).unwrap_or_default());
    // dbt drops an empty value when it stores a term.
    let wanted = value.map_or(Wanted::Text(String::new()), wanted);
    let indirect = indirect_selection.as_str().map_or(Ok(indirect), Indirect::parse)?;
    let operator = |is_on: Value<'_>, limit: Value<'_>| {
        let depth = depth(limit).ok_or_else(|| invalid(&raw, "a depth must be a whole number"))?;
        Result::Ok(is_on.is_truthy().then_some(depth))
    };
    Term {
        childrens_parents: childrens_parents.is_truthy(),
        parents: operator(parents, parents_depth)?,
        children: operator(children, children_depth)?,
        ..Term::new(&raw, method, wanted, indirect)?
    }
    .checked()
}

fn wanted(value: Value<'_>) -> Wanted {
    let scalar = value.as_str().map(|text| Wanted::Text(text.to_owned()));
    let scalar =
        scalar.or(value.as_bool().map(Wanted::Bool)).or(value.as_f64().map(Wanted::Number));
    scalar.unwrap_or(if value.is_null() { Wanted::Null } else { Wanted::Collection })
}

/// dbt tests the depth for truth first, so the number 0 means no limit while "0" means zero.
fn depth(limit: Value<'_>) -> Option<Depth> {
    if !limit.is_truthy() {
        return Some(None);
    }
    let written = limit.as_str().and_then(|text| text.trim().parse::<i64>().ok());
    written
        .map(|number| number as f64)
        .or(limit.as_python_number())
        .map(|steps| Some(steps as usize))
}
