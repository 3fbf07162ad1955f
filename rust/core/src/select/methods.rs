//! The methods that need one manifest. Each gives the nodes that a term names, before graph
//! operators and tests are added.

use std::cmp::Ordering;

use super::glob::Glob;
use super::spec::{Method, Term, choose};
use super::{config, fqn, path};
use crate::Result;
use crate::error::quoted;
use crate::format::{Decoder, Format, Input};
use crate::graph::NodeSet;
use crate::index::Dictionary;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::Value;

pub fn search(manifest: &Manifest, term: &Term, is_one_of_many: bool) -> Result<NodeSet> {
    if term.method == Method::Config {
        return config::by_config(manifest, term);
    }
    let value = term.text()?;
    let of_kind = |wanted: Kind| manifest.rows_of_kind(move |kind| kind == wanted);
    let globbed = |dictionary: &Dictionary, pattern: &str| {
        let glob = Glob::new(pattern);
        manifest.set_of(dictionary.rows_where(|text| glob.matches(text)))
    };
    Ok(match term.method {
        Method::Fqn => fqn::search(manifest, value, is_one_of_many),
        Method::Path => path::by_path(manifest, term)?,
        Method::File => path::by_file(manifest, value)?,
        Method::Group => config::by_group(manifest, value)?,
        Method::Tag => globbed(manifest.indexes.tags.try_get(|| tags(manifest))?, value),
        Method::Package => {
            let root = if value == "this" { manifest.root_package()? } else { None };
            globbed(manifest.dictionary("package_name"), root.unwrap_or(value))
        }
        Method::Access => {
            let access = manifest.nodes.text("access");
            let is_match = |row: &usize| access.get(*row).unwrap_or("protected") == value;
            manifest.set_of(of_kind(Kind::Model).filter(is_match))
        }
        Method::ResourceType => match Kind::from_name(value) {
            Kind::Unknown => {
                return Err(term.invalid(format!("unknown resource type {}", quoted(value))));
            }
            kind => manifest.set_of(of_kind(kind)),
        },
        Method::TestName => {
            let mut tests = globbed(manifest.dictionary("test_name"), value);
            tests.union_with(&by_names(manifest, Kind::UnitTest, &[("name", value)]));
            tests
        }
        Method::TestType => by_test_type(manifest, term)?,
        Method::Version => by_version(manifest, term)?,
        Method::Source => {
            let (package, source, table) = match value.split('.').collect::<Vec<_>>()[..] {
                [source] => ("*", source, "*"),
                [source, table] => ("*", source, table),
                [package, source, table] => (package, source, table),
                _ => {
                    return Err(
                        term.invalid("expected source, source.table or package.source.table")
                    );
                }
            };
            by_names(
                manifest,
                Kind::Source,
                &[("package_name", package), ("source_name", source), ("name", table)],
            )
        }
        Method::Exposure => by_name(manifest, Kind::Exposure, term)?,
        Method::Metric => by_name(manifest, Kind::Metric, term)?,
        Method::SavedQuery => by_name(manifest, Kind::SavedQuery, term)?,
        Method::SemanticModel => by_name(manifest, Kind::SemanticModel, term)?,
        Method::UnitTest => by_name(manifest, Kind::UnitTest, term)?,
        _ => unreachable!("the evaluator handles the methods that need more than a manifest"),
    })
}

/// Unit tests, and the nodes of early Fusion releases, have their tags only in their config.
fn tags(manifest: &Manifest) -> Result<Dictionary> {
    let (lists, configs) = (manifest.nodes.text_lists("tags"), manifest.nodes.text("config"));
    let (mut listed, mut configured) = (Vec::new(), Vec::new());
    let mut decoder = Decoder::default();
    for row in manifest.rows_of_kind(|kind| kind != Kind::SemanticModel) {
        if !lists.is_null(row) && manifest.kinds()[row] != Kind::UnitTest {
            listed.extend(lists.get(row).map(|tag| (row, tag)));
        } else if let Some(config) = configs.get(row) {
            let input = Input { format: Format::Json, bytes: config.as_bytes() };
            let tape = decoder.value(input, 0..config.len())?;
            let tags = tape.root().get("tags");
            configured.extend(tags.strings().chain(tags.as_str()).map(|tag| (row, tag.to_owned())));
        }
    }
    let configured = configured.iter().map(|(row, tag)| (*row, tag.as_str()));
    Ok(Dictionary::new(listed.into_iter().chain(configured)))
}

fn by_name(manifest: &Manifest, kind: Kind, term: &Term) -> Result<NodeSet> {
    let (package, name) = match term.text()?.split('.').collect::<Vec<_>>()[..] {
        [name] => ("*", name),
        [package, name] => (package, name),
        _ => return Err(term.invalid("expected name or package.name")),
    };
    Ok(by_names(manifest, kind, &[("package_name", package), ("name", name)]))
}

/// The nodes of a kind that match a glob in each of some columns.
fn by_names(manifest: &Manifest, wanted: Kind, patterns: &[(&str, &str)]) -> NodeSet {
    let compile =
        |(column, pattern): &(&str, &str)| (manifest.nodes.text(column), Glob::new(pattern));
    let tests: Vec<_> = patterns.iter().map(compile).collect();
    let is_match = |row: &usize| {
        tests.iter().all(|(cells, glob)| glob.matches(cells.get(*row).unwrap_or_default()))
    };
    // The shortest list of rows that have one of the names spares a look at every node.
    let literal = patterns.iter().zip(&tests).filter(|(_, (_, glob))| glob.is_literal());
    let lists = literal.map(|((column, name), _)| manifest.dictionary(column).rows_of(name));
    match lists.min_by_key(ExactSizeIterator::len) {
        Some(rows) => {
            manifest.set_of(rows.filter(|row| manifest.kinds()[*row] == wanted).filter(is_match))
        }
        None => manifest.set_of(manifest.rows_of_kind(|kind| kind == wanted).filter(is_match)),
    }
}

/// dbt accepts any substring of the last three names, by accident of a missing comma.
fn by_test_type(manifest: &Manifest, term: &Term) -> Result<NodeSet> {
    let (wanted, is_generic) = match term.text()? {
        "generic" | "schema" => (Kind::Test, Some(true)),
        value if "data".contains(value) => (Kind::Test, None),
        value if "singular".contains(value) => (Kind::Test, Some(false)),
        value if "unit".contains(value) => (Kind::UnitTest, None),
        _ => return Err(term.invalid("expected generic, singular, data or unit")),
    };
    let tests = manifest.kinds().iter().zip(manifest.nodes.text("test_name").iter()).enumerate();
    let is_match = |kind: &Kind, name: Option<&str>| {
        *kind == wanted && is_generic.is_none_or(|is| is == name.is_some())
    };
    Ok(manifest.set_of(tests.filter(|(_, (kind, name))| is_match(kind, *name)).map(|(row, _)| row)))
}

/// As numbers if both parse, and otherwise as text: dbt's `UnparsedVersion.__lt__`.
fn compare_versions(version: Value<'_>, latest: Value<'_>) -> Option<Ordering> {
    let (mine, theirs) = (version.as_label()?, latest.as_label()?);
    match (mine.trim().parse::<f64>(), theirs.trim().parse::<f64>()) {
        _ if !version.is_truthy() || !latest.is_truthy() => None,
        (Ok(mine), Ok(theirs)) => mine.partial_cmp(&theirs),
        _ => Some(mine.cmp(&theirs)),
    }
}

fn by_version(manifest: &Manifest, term: &Term) -> Result<NodeSet> {
    type Test = fn(Value<'_>, Value<'_>) -> bool;
    let tests: [(&str, Option<Test>); 4] = [
        ("latest", Some(|version, latest| version.equals(latest))),
        (
            "prerelease",
            Some(|version, latest| compare_versions(version, latest) == Some(Ordering::Greater)),
        ),
        ("old", Some(|version, latest| compare_versions(version, latest) == Some(Ordering::Less))),
        ("none", None),
    ];
    let test = choose("version", term.text()?, &tests).map_err(|problem| term.invalid(problem))?;
    let versions = manifest.nodes.text("version");
    let models = manifest.rows_of_kind(|kind| kind == Kind::Model);
    let (versioned, others): (Vec<_>, Vec<_>) =
        models.partition(|row| versions.get(*row).is_some());
    let Some(test) = test else { return Ok(manifest.set_of(others)) };
    let found = manifest.document.map_records(&versioned, |decoder, row| {
        let tape = manifest.document.decode(decoder, manifest.record(*row))?;
        Ok(test(tape.root().get("version"), tape.root().get("latest_version")).then_some(*row))
    })?;
    Ok(manifest.set_of(found.into_iter().flatten()))
}
