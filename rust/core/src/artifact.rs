//! Tells what an input is, so that the wrong file gets a message that names it.

use crate::document::Document;
use crate::error::quoted;
use crate::format::{Decoder, Format, json, msgpack};
use crate::{Error, Result};

const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// The format of `bytes`, and the offset of their outermost object.
pub fn detect_format(bytes: &[u8]) -> Result<(Format, usize)> {
    let start =
        json::skip_space(bytes, if bytes.starts_with(UTF8_BOM) { UTF8_BOM.len() } else { 0 });
    let what = match &bytes[start..] {
        [] => return Err(Error::parse("the input is empty (dbt may still be writing it)").at(0)),
        [b'{', 0, ..] | [0, b'{', ..] => {
            "UTF-32, or UTF-16 without a byte order mark; save it as UTF-8"
        }
        [b'{', ..] => return Ok((Format::Json, start)),
        [0x80, 2..=5, ..] => "a Python pickle, which dbt wrote before 0.20",
        [marker, ..] if start == 0 && msgpack::starts_a_map(*marker) => {
            return Ok((Format::Msgpack, 0));
        }
        [b'<', ..] => "an HTML or XML page, perhaps the error page of a failed download",
        [b'[', ..] => "a JSON array, where an object was expected",
        [b'P', b'K', 3, 4, ..] => "a zip archive; extract it first",
        rest if rest.starts_with(b"version https://git-lfs") => {
            "a Git LFS pointer; run `git lfs pull` to fetch the file"
        }
        _ if bytes.get(257..262) == Some(b"ustar") => "a tar archive; extract it first",
        _ => "neither a JSON object nor a msgpack map",
    };
    Err(Error::parse(format!("not a dbt artifact: this is {what}")).at(start))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Artifact {
    Manifest,
    RunResults,
    Catalog,
    Freshness,
    SemanticManifest,
}

impl Artifact {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Manifest => "manifest.json",
            Self::RunResults => "run_results.json",
            Self::Catalog => "catalog.json",
            Self::Freshness => "sources.json",
            Self::SemanticManifest => "semantic_manifest.json",
        }
    }

    /// Goes by the schema label, and by the shape for files from before dbt had labels.
    pub fn of(document: &Document) -> Result<Option<Self>> {
        let labelled = document.with_section("metadata", |metadata| {
            match metadata.get("dbt_schema_version").as_str()?.rsplit('/').nth(1)? {
                "manifest" => Some(Self::Manifest),
                "run-results" => Some(Self::RunResults),
                "catalog" => Some(Self::Catalog),
                "sources" => Some(Self::Freshness),
                _ => None,
            }
        })?;
        let has = |name| document.find_section(name).is_some();
        Ok(labelled.or(if has("macros") && has("nodes") {
            Some(Self::Manifest)
        } else if has("results") && has("elapsed_time") {
            Some(Self::RunResults)
        } else if has("project_configuration") {
            Some(Self::SemanticManifest)
        } else if has("nodes") {
            let mut decoder = Decoder::default();
            let first = document.section("nodes").records.first().cloned().unwrap_or_default();
            let has_stats = document.decode(&mut decoder, first)?.root().get("stats").is_object();
            Some(if has("errors") || has_stats { Self::Catalog } else { Self::Manifest })
        } else {
            (has("meta") && has("sources")).then_some(Self::Freshness)
        }))
    }

    pub fn expect(self, document: &Document) -> Result<()> {
        let found = match Self::of(document)? {
            Some(found) if found == self => return Ok(()),
            Some(found) => format!("this is dbt's {}", found.file_name()),
            None => {
                let keys = document.sections.iter().take(8).map(|section| quoted(&section.name));
                format!("its top-level keys are [{}]", keys.collect::<Vec<_>>().join(", "))
            }
        };
        let cause = format!("not a dbt {}: {found}", self.file_name());
        Err(Error::parse(cause).in_file(&document.source.name))
    }
}
