//! Which node a data test is on. It may depend on others too, as `relationships` does.

use crate::Result;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::Value;

impl Manifest {
    /// The parents that `test`, whose record is given, is declared on. A singular test is on
    /// everything that it reads.
    pub(crate) fn tested_by(&self, test: usize, record: Value<'_>) -> Vec<usize> {
        let parents = || self.graph().parents.of(test);
        if let Some(attached) = record.get("attached_node").as_str() {
            return parents().filter(|parent| self.id(*parent) == attached).collect();
        }
        // Sources, and everything before dbt 1.5, are named only in the test's `model` argument.
        let call =
            record.get("test_metadata").get("kwargs").get("model").as_str().unwrap_or_default();
        let arguments: Vec<_> = call.split(['\'', '"']).skip(1).step_by(2).collect();
        let ending = format!(".{}", arguments.join("."));
        let is_named = |parent: usize| {
            (self.kinds()[parent] == Kind::Source) == call.contains("source(")
                && self.id(parent).ends_with(&ending)
        };
        let any_is_named = parents().any(is_named);
        parents().filter(|parent| !any_is_named || is_named(*parent)).collect()
    }

    /// The data tests on a node, by id.
    pub fn tests_on(&self, node: usize) -> Result<Vec<usize>> {
        let children = self.sort(
            self.graph().children.of(node).filter(|child| self.kinds()[*child] == Kind::Test),
        );
        let found = self.document.map_records(&children, |decoder, test| {
            let tape = self.document.decode(decoder, self.record(*test))?;
            Ok(self.tested_by(*test, tape.root()).contains(&node).then_some(*test))
        })?;
        Ok(found.into_iter().flatten().collect())
    }
}
