//! Works a [`Spec`] out on sets of nodes, after dbt's `NodeSelector`.

use foldhash::HashMap;

use super::glob::Glob;
use super::spec::{Depth, Indirect, Method, Operator, Spec, Term, invalid};
use super::state::{Cache, State};
use super::{methods, yaml};
use crate::error::quoted;
use crate::graph::{Direction, NodeSet};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::{Entry, Value};
use crate::{Error, Result, interrupt};

/// Counts sets within sets and selectors within selectors. dbt gives up sooner.
const DEEPEST: usize = 200;
const MANY_TERMS: usize = 16;

struct Found {
    direct: NodeSet,
    /// `direct`, and the tests on it that are held back until their other parents are selected.
    possible: NodeSet,
}

pub struct Evaluator<'a> {
    manifest: &'a Manifest,
    state: &'a State,
    state_cache: Cache,
    /// The nodes of the wanted resource types.
    listed: NodeSet,
    indirect: Indirect,
    /// The YAML selectors by name.
    definitions: Vec<Entry<'a>>,
    /// What each YAML selector gave, or `None` while it is being worked out.
    selectors: HashMap<String, Option<NodeSet>>,
    depth: usize,
    terms_seen: usize,
    pub unmatched: Vec<String>,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        manifest: &'a Manifest,
        state: &'a State,
        listed: NodeSet,
        indirect: Indirect,
        definitions: Value<'a>,
    ) -> Self {
        Self {
            manifest,
            state,
            state_cache: Cache::default(),
            listed,
            indirect,
            definitions: definitions.sorted_entries(),
            selectors: HashMap::default(),
            depth: 0,
            terms_seen: 0,
            unmatched: Vec::new(),
        }
    }

    pub fn selected(&mut self, spec: &Spec) -> Result<NodeSet> {
        Ok(&self.evaluate(spec)?.direct & &self.listed)
    }

    pub fn selector(&mut self, name: &str) -> Result<NodeSet> {
        match self.selectors.get(name) {
            Some(Some(known)) => return Ok(known.clone()),
            Some(None) => return Err(invalid(name, "this selector refers to itself")),
            None => self.selectors.insert(name.to_owned(), None),
        };
        let at = self.definitions.binary_search_by_key(&name, |(name, _)| name);
        let (_, selector) = self.definitions[at.map_err(|_| self.no_such_selector(name))?];
        let spec = yaml::parse(selector.get("definition"), self.indirect)?;
        let selected = self.selected(&spec)?;
        self.selectors.insert(name.to_owned(), Some(selected.clone()));
        Ok(selected)
    }

    fn no_such_selector(&self, term: &str) -> Error {
        let names: Vec<_> = self.definitions.iter().map(|(name, _)| quoted(name)).collect();
        invalid(term, format!("no such selector; there are [{}]", names.join(", ")))
    }

    fn evaluate(&mut self, spec: &Spec) -> Result<Found> {
        if self.depth == DEEPEST {
            return Err(Error::limit(format!("selectors are nested deeper than {DEEPEST} levels")));
        }
        interrupt::checkpoint();
        self.depth += 1;
        let found = match spec {
            Spec::Term(term) => self.term(term)?,
            Spec::Group { operator, parts, indirect, reported_as } => {
                let mut found = self.combine(*operator, parts)?;
                self.reconsider_tests(&mut found, *indirect);
                self.unmatched.extend(reported_as.clone().filter(|_| found.direct.is_clear()));
                found
            }
        };
        self.depth -= 1;
        Ok(found)
    }

    fn combine(&mut self, operator: Operator, parts: &[Spec]) -> Result<Found> {
        let apply = match operator {
            Operator::Union => NodeSet::union_with,
            Operator::Intersection => NodeSet::intersect_with,
            Operator::Difference => NodeSet::difference_with,
        };
        let Some((first, others)) = parts.split_first() else {
            return Ok(Found {
                direct: self.manifest.set_of([]),
                possible: self.manifest.set_of([]),
            });
        };
        let mut found = self.evaluate(first)?;
        for part in others {
            let other = self.evaluate(part)?;
            apply(&mut found.direct, &other.direct);
            apply(&mut found.possible, &other.possible);
        }
        found.possible.union_with(&found.direct);
        Ok(found)
    }

    fn term(&mut self, term: &Term) -> Result<Found> {
        self.terms_seen += 1;
        let mut named = match term.method {
            Method::Selector => self.selectors_matching(term)?,
            Method::State => self.state_cache.by_state(self.manifest, self.state, term)?,
            Method::Result => self.state_cache.by_result(self.manifest, self.state, term)?,
            Method::SourceStatus => {
                self.state_cache.by_source_status(self.manifest, self.state, term)?
            }
            _ => methods::search(self.manifest, term, self.terms_seen > MANY_TERMS)?,
        };
        named.intersect_with(self.manifest.enabled());
        let mut direct = named.clone();
        if term.childrens_parents {
            direct = self.with(&self.with(&named, Direction::Down, None), Direction::Up, None);
        }
        for (direction, depth) in [(Direction::Up, term.parents), (Direction::Down, term.children)]
        {
            if let Some(depth) = depth {
                direct.union_with(&self.with(&named, direction, depth));
            }
        }
        if term.indirect == Indirect::Empty || term.method == Method::Selector {
            return Ok(Found { possible: direct.clone(), direct });
        }
        Ok(self.add_tests(direct, term.indirect))
    }

    fn selectors_matching(&mut self, term: &Term) -> Result<NodeSet> {
        let glob = Glob::new(term.text()?);
        let mut united = None;
        let names = self.definitions.iter().map(|(name, _)| name).filter(|name| glob.matches(name));
        for name in names.cloned().collect::<Vec<_>>() {
            let selected = self.selector(&name)?;
            united = Some(united.map_or(selected.clone(), |earlier| &earlier | &selected));
        }
        united.ok_or_else(|| self.no_such_selector(&term.raw))
    }

    /// `nodes`, with their ancestors or descendants.
    fn with(&self, nodes: &NodeSet, direction: Direction, depth: Depth) -> NodeSet {
        let enabled = Some(self.manifest.enabled());
        nodes | &self.manifest.graph().reach(nodes, direction, depth, enabled)
    }

    fn has_all_parents(&self, test: usize, is_present: impl Fn(usize) -> bool) -> bool {
        let graph = self.manifest.graph();
        graph.parents.of(test).all(is_present) && graph.missing_parents(test).next().is_none()
    }

    /// dbt's `expand_selection`.
    fn add_tests(&self, selected: NodeSet, indirect: Indirect) -> Found {
        let (graph, kinds, enabled) =
            (self.manifest.graph(), self.manifest.kinds(), self.manifest.enabled());
        let is_test =
            |node: &usize| matches!(kinds[*node], Kind::Test | Kind::UnitTest) && enabled[*node];
        let mut possible = selected.clone();
        possible.extend(selected.ones().flat_map(|node| graph.children.of(node)).filter(is_test));
        if indirect == Indirect::Eager {
            return Found { direct: possible.clone(), possible };
        }
        let upstream =
            (indirect == Indirect::Buildable).then(|| self.with(&selected, Direction::Up, None));
        let is_present = |parent: usize| match &upstream {
            Some(upstream) => upstream[parent] || kinds[parent] == Kind::Source,
            None => selected[parent],
        };
        let mut direct = selected.clone();
        direct.extend(
            possible.difference(&selected).filter(|test| self.has_all_parents(*test, is_present)),
        );
        Found { direct, possible }
    }

    /// dbt's `incorporate_indirect_nodes`. Unlike the first look, this one passes over unit
    /// tests and makes no exception for sources.
    fn reconsider_tests(&self, found: &mut Found, indirect: Indirect) {
        let present = match indirect {
            _ if found.direct == found.possible => return,
            Indirect::Cautious => found.direct.clone(),
            Indirect::Buildable => self.with(&found.direct, Direction::Up, None),
            Indirect::Eager | Indirect::Empty => return,
        };
        let kinds = self.manifest.kinds();
        let is_ready = |test: &usize| {
            kinds[*test].is_parsed_node() && self.has_all_parents(*test, |parent| present[parent])
        };
        let ready: Vec<_> = found.possible.difference(&found.direct).filter(is_ready).collect();
        found.direct.extend(ready);
    }
}
