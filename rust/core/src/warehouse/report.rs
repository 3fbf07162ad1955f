//! A plan as text and as JSON.

use super::steps::Step;
use super::{Name, NodePlan, Plan, Renderer};
use crate::json_text::python_string;
use crate::{interrupt, terminal};

const INDENT: &str = "           ";

impl Step<'_> {
    pub fn describe(&self, renderer: &mut Renderer) -> String {
        let mut text = self.operation.to_owned();
        if let Some(name) = &self.relation {
            text.extend([
                " ",
                name.kind.as_deref().unwrap_or("table"),
                " ",
                &renderer.render(name),
            ]);
        }
        if let Some(name) = &self.to {
            text.extend([" to ", &renderer.render(name)]);
        }
        text
    }
}

fn text(value: Option<impl AsRef<str>>) -> String {
    value.map_or_else(|| "null".into(), |value| python_string(value.as_ref()))
}

fn list(items: impl Iterator<Item = String>) -> String {
    ["[", &Vec::from_iter(items).join(", "), "]"].concat()
}

fn object<const FIELDS: usize>(fields: [(&str, String); FIELDS]) -> String {
    let mut object = String::with_capacity(fields.iter().map(|(_, json)| json.len() + 32).sum());
    for (key, json) in fields {
        object.extend([if object.is_empty() { "{\"" } else { ", \"" }, key, "\": ", &json]);
    }
    object + "}"
}

impl Plan {
    pub fn summary(&self) -> String {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for action in self.nodes.iter().map(|node| node.action.name()) {
            match counts.iter_mut().find(|(name, _)| *name == action) {
                Some((_, count)) => *count += 1,
                None => counts.push((action, 1)),
            }
        }
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let parts = counts.iter().map(|(action, count)| format!("{} {action}", grouped(*count)));
        if counts.is_empty() { "nothing to build".into() } else { Vec::from_iter(parts).join(", ") }
    }

    pub fn to_text(&self, with_steps: bool) -> String {
        let (mut report, mut renderer) = (String::new(), Renderer::default());
        let mut print = |line: &str| report.extend([&terminal::plain(line), "\n"]);
        for node in &self.nodes {
            interrupt::checkpoint();
            let NodePlan { id, recipe, action, reason, .. } = node;
            print(&format!("{:<8} {id} ({}): {reason}", action.name(), recipe.materialized));
            if with_steps {
                self.print_steps(node, &mut renderer, &mut print);
            }
        }
        if self.nodes.iter().any(|node| !node.hazards.is_empty()) {
            ["", "Hazards"].into_iter().for_each(&mut print);
        }
        for node in &self.nodes {
            node.hazards.iter().for_each(|own| print(&format!("  {}: {}", node.id, own.message)));
        }
        if !self.nodes.is_empty() {
            print("");
        }
        report + &self.summary()
    }

    fn print_steps(&self, node: &NodePlan, renderer: &mut Renderer, print: &mut impl FnMut(&str)) {
        let steps = node.steps(&self.adapter);
        let notes = [
            node.is_atomic(&steps).map(|is| if is { "atomic" } else { "not atomic" }.to_owned()),
            node.grants().map(|fate| format!("grants {fate}")),
            node.schema_change.as_ref().map(ToString::to_string),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten()).join("; ");
        if !notes.is_empty() {
            print(&[INDENT, &notes].concat());
        }
        for (number, step) in (1..).zip(&steps) {
            let mut line = format!("{INDENT}{number}. {}", step.describe(renderer));
            let state = step.target_after_failure;
            let target = (!node.is_whole(state)).then(|| format!("it {}", state.name()));
            let others = step.left_after_failure.iter().map(Name::identifier);
            let remains = Vec::from_iter(target.as_deref().into_iter().chain(others));
            if !remains.is_empty() {
                line.extend(["  (a failure now leaves ", &remains.join(" and "), ")"]);
            }
            print(&line);
        }
    }

    /// An array with an object for each node, as Python would write it.
    pub fn to_json(&self) -> String {
        let mut renderer = Renderer::default();
        list(self.nodes.iter().map(|node| self.node_json(node, &mut renderer)))
    }

    pub fn node_json(&self, node: &NodePlan, renderer: &mut Renderer) -> String {
        let mut render = |name: Option<&Name>| text(name.map(|name| renderer.render(name)));
        interrupt::checkpoint();
        let (steps, relation) = (node.steps(&self.adapter), render(Some(&node.recipe.target)));
        let hazards = node.hazards.iter().map(|own| {
            object([("kind", python_string(own.kind)), ("message", python_string(&own.message))])
        });
        let played = steps.iter().map(|step| {
            let left = list(step.left_after_failure.iter().map(Some).map(&mut render));
            object([
                ("operation", python_string(step.operation)),
                ("relation", render(step.relation.as_ref())),
                ("to", render(step.to.as_ref())),
                ("target_after_failure", python_string(step.target_after_failure.name())),
                ("left_after_failure", left),
            ])
        });
        object([
            ("unique_id", python_string(&node.id)),
            ("materialization", python_string(&node.recipe.materialized)),
            ("relation", relation),
            ("existing_type", text(node.existing.as_ref().and_then(|old| old.kind.as_ref()))),
            ("action", python_string(node.action.name())),
            ("reason", python_string(&node.reason)),
            ("is_atomic", node.is_atomic(&steps).map_or("null".into(), |is| is.to_string())),
            ("grants", text(node.grants())),
            ("schema_change", text(node.schema_change.as_ref().map(ToString::to_string))),
            ("hazards", list(hazards)),
            ("steps", list(played)),
        ])
    }
}

/// With a comma between thousands.
fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
