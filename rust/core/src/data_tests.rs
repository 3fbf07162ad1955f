//! Which node a data test is on. It may depend on others too, as `relationships` does.

use crate::Result;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::Value;

/// A test may spell its column with other quotes or case than the model does.
pub fn bare_column(name: &str) -> String {
    name.trim_matches(['"', '`', '[', ']']).to_lowercase()
}

pub(crate) fn tested_column(test: Value<'_>) -> Option<String> {
    test.get("column_name").as_str().map(bare_column)
}

/// Whether the first `ref` or `source` call in `jinja` is a source's, and how the id that it
/// names ends.
fn first_call(jinja: &str) -> Option<(bool, String)> {
    let start = ["ref(", "source("].into_iter().filter_map(|call| jinja.find(call)).min()?;
    let (mut pieces, mut ending) = (jinja[start..].split(['\'', '"']), String::new());
    while pieces.next().is_some_and(|between| !between.contains(')')) {
        ending.extend([".", pieces.next()?]);
    }
    Some((jinja[start..].starts_with("source("), ending))
}

impl Manifest {
    /// The parents that `test`, whose record is given, is declared on. A singular test is on
    /// everything that it reads.
    pub(crate) fn tested_by(&self, test: usize, record: Value<'_>) -> Vec<usize> {
        let parents = || self.graph().parents.of(test);
        if let Some(attached) = record.get("attached_node").as_str() {
            return parents().filter(|parent| self.id(*parent) == attached).collect();
        }
        // Sources, and everything before dbt 1.5, are named only in the test's `model` argument.
        let argument = record.get("test_metadata").get("kwargs").get("model").as_str();
        let in_oldest_form = || Some(record.get("raw_sql").as_str()?.split_once("(model=")?.1);
        let (is_source, ending) =
            argument.or_else(in_oldest_form).and_then(first_call).unwrap_or_default();
        let is_named = |parent: usize| {
            !ending.is_empty()
                && (self.kinds()[parent] == Kind::Source) == is_source
                && self.id(parent).ends_with(&ending)
        };
        let any_is_named = parents().any(is_named);
        parents().filter(|parent| !any_is_named || is_named(*parent)).collect()
    }

    /// The enabled data tests on a node, by id, each with its bare column if it has one.
    pub fn tests_on(&self, node: usize) -> Result<Vec<(usize, Option<String>)>> {
        let is_test = |child: &usize| self.kinds()[*child] == Kind::Test && self.enabled()[*child];
        let children = self.sort(self.graph().children.of(node).filter(is_test));
        let found = self.document.map_records(&children, |decoder, test| {
            let tape = self.document.decode(decoder, self.record(*test))?;
            let is_on_it = self.tested_by(*test, tape.root()).contains(&node);
            Ok(is_on_it.then(|| (*test, tested_column(tape.root()))))
        })?;
        Ok(found.into_iter().flatten().collect())
    }
}
