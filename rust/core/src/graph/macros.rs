//! Who calls which macro, from `depends_on.macros`.

use super::{Direction, Graph, NodeSet};
use crate::Result;
use crate::keys::Keys;
use crate::manifest::Manifest;

/// A graph in which a macro is the parent of its callers. The manifest's nodes keep their
/// numbers, and the macros follow them.
pub struct MacroGraph {
    pub graph: Graph,
    /// The manifest's macros in its order, then those that are called but absent.
    pub ids: Keys,
    pub first_macro: usize,
}

impl MacroGraph {
    pub(crate) fn link(manifest: &Manifest) -> Result<Self> {
        let document = &manifest.document;
        let macros = document.section("macros");
        let callers: Vec<_> = manifest.node_records().chain(macros.entries()).collect();
        let calls = document.map_records(&callers, |decoder, (_, record)| {
            let depends_on = document.decode(decoder, document.field(record, "depends_on")?)?;
            Ok(depends_on.root().get("macros").strings().map(str::to_owned).collect::<Vec<_>>())
        })?;
        let (mut ids, first_macro) = (macros.keys.clone(), manifest.nodes.len());
        let mut edges = Vec::new();
        for (caller, called) in calls.iter().enumerate() {
            edges.extend(
                called.iter().map(|id| ((first_macro + ids.intern(id)) as u32, caller as u32)),
            );
        }
        Ok(Self { graph: Graph::new(first_macro + ids.len(), &edges), ids, first_macro })
    }

    pub fn number(&self, id: &str) -> Option<usize> {
        self.ids.find(id).map(|at| self.first_macro + at)
    }

    /// The nodes and macros that call any of `macros`, directly or not.
    pub fn users(&self, macros: &NodeSet) -> NodeSet {
        self.graph.reach(macros, Direction::Down, None, None)
    }

    /// The manifest's nodes that call any of the macros with these ids, directly or not.
    pub fn calling_nodes<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> NodeSet {
        let macros = self.graph.set_of(ids.into_iter().filter_map(|id| self.number(id)));
        let mut nodes = NodeSet::with_capacity(self.first_macro);
        nodes.extend(self.users(&macros).ones().take_while(|user| *user < self.first_macro));
        nodes
    }

    pub fn id<'a>(&'a self, manifest: &'a Manifest, number: usize) -> &'a str {
        match number.checked_sub(self.first_macro) {
            Some(at) => self.ids.get(at),
            None => manifest.id(number),
        }
    }
}
