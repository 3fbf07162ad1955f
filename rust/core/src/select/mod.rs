//! Node selection, with the answers of `dbt ls` 1.12.

mod config;
mod evaluate;
pub(crate) mod fqn;
mod glob;
pub mod listing;
mod methods;
mod path;
pub(crate) mod spec;
mod state;
mod yaml;

use evaluate::Evaluator;
use spec::{Indirect, Operator, Spec, choose, invalid};
pub use state::State;

use crate::Result;
use crate::format::{Decoder, Format, Input};
use crate::graph::NodeSet;
use crate::kind::Kind::{self, *};
use crate::manifest::Manifest;
use crate::value::Value;

const ALL_KINDS: &[Kind] = &[
    Analysis,
    Exposure,
    Function,
    Metric,
    Model,
    SavedQuery,
    Seed,
    SemanticModel,
    Snapshot,
    Source,
    Test,
    UnitTest,
];
/// All but analyses.
const DEFAULT_KINDS: &[Kind] = ALL_KINDS.split_at(1).1;

/// The flags of `dbt ls`. An empty list is a flag left out.
#[derive(Default)]
pub struct Request {
    pub select: Vec<String>,
    pub exclude: Vec<String>,
    pub selector: Option<String>,
    /// JSON in the shape of the manifest's `selectors`, to use in their place.
    pub selectors: Option<String>,
    pub indirect_selection: String,
    pub resource_types: Vec<String>,
    pub exclude_resource_types: Vec<String>,
    pub state: State,
}

pub struct Selection {
    pub nodes: NodeSet,
    /// The space-separated parts of `select` and `exclude` that dbt would warn about.
    pub unmatched: Vec<String>,
}

pub fn select(manifest: &Manifest, request: &Request) -> Result<Selection> {
    let indirect = Indirect::parse(&request.indirect_selection.to_lowercase())?;
    let wanted = if request.resource_types.is_empty() {
        DEFAULT_KINDS.to_vec()
    } else {
        kinds(&request.resource_types)?
    };
    let unwanted = kinds(&request.exclude_resource_types)?;
    let bits = |kinds: &[Kind]| kinds.iter().fold(0u32, |bits, kind| bits | 1 << *kind as u32);
    let listed_kinds = bits(&wanted) & !bits(&unwanted);
    let listed = manifest.set_of(manifest.rows_of_kind(|kind| listed_kinds & bits(&[kind]) != 0));

    manifest.prepare_graph();
    let (document, mut decoder) = (&manifest.document, Decoder::default());
    let selectors = match request.selectors.as_ref().map(String::as_bytes) {
        Some(bytes) => decoder.value(Input { format: Format::Json, bytes }, 0..bytes.len()),
        None => document.decode(&mut decoder, document.section("selectors").value.clone()),
    }?;
    let mut evaluator =
        Evaluator::new(manifest, &request.state, listed, indirect, selectors.root());
    let is_bare = request.select.is_empty() && request.exclude.is_empty();
    let named = request.selector.clone().filter(|name| !name.is_empty());
    let nodes = match named.or_else(|| is_bare.then(|| default_selector(selectors.root()))?) {
        Some(name) => evaluator.selector(&name)?,
        None => {
            let included = match &request.select[..] {
                [] => everything()?,
                terms => Spec::parse(terms, indirect)?,
            };
            let excluded = Spec::parse(&request.exclude, indirect)?;
            evaluator.selected(&Spec::group(Operator::Difference, vec![included, excluded]))?
        }
    };
    Ok(Selection { nodes, unmatched: evaluator.unmatched })
}

fn everything() -> Result<Spec> {
    spec::Term::parse("package:*", Indirect::Empty).map(Spec::Term)
}

fn kinds(names: &[String]) -> Result<Vec<Kind>> {
    let singles = ALL_KINDS.iter().map(|kind| (kind.name(), std::slice::from_ref(kind)));
    let choices: Vec<_> = singles.chain([("default", DEFAULT_KINDS), ("all", ALL_KINDS)]).collect();
    let mut kinds = Vec::new();
    for name in names.iter().flat_map(|names| names.split(' ')) {
        let chosen = choose("resource type", &name.to_lowercase(), &choices);
        kinds.extend(chosen.map_err(|problem| invalid(name, problem))?);
    }
    Ok(kinds)
}

fn default_selector(selectors: Value<'_>) -> Option<String> {
    let mut entries = selectors.entries().into_iter();
    let default = entries.find(|(_, selector)| selector.get("default").as_bool() == Some(true));
    default.map(|(name, _)| name.into_owned())
}
