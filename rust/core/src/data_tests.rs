//! Which node a data test is on. It may depend on others too, as `relationships` does.

use crate::Result;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::Value;

impl Manifest {
    /// Whether `test`, a child of `node` whose record is given, is declared on that node. A
    /// singular test is on everything that it reads.
    pub(crate) fn is_tested_by(&self, node: usize, test: usize, record: Value<'_>) -> bool {
        if let Some(attached) = record.get("attached_node").as_str() {
            return attached == self.id(node);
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
        is_named(node) || !self.graph().parents.of(test).any(is_named)
    }

    /// The data tests on a node, by id.
    pub fn tests_on(&self, node: usize) -> Result<Vec<usize>> {
        let children = self.sort(
            self.graph().children.of(node).filter(|child| self.kinds()[*child] == Kind::Test),
        );
        let found = self.document.map_records(&children, |decoder, test| {
            let tape = self.document.decode(decoder, self.record(*test))?;
            Ok(self.is_tested_by(node, *test, tape.root()).then_some(*test))
        })?;
        Ok(found.into_iter().flatten().collect())
    }
}
