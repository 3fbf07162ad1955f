//! The lines that `dbt ls` prints for a node.

use crate::Result;
use crate::format::Decoder;
use crate::json_text;
use crate::kind::Kind;
use crate::manifest::Manifest;

const DEFAULT_KEYS: [&str; 10] = [
    "alias",
    "config",
    "depends_on",
    "name",
    "original_file_path",
    "package_name",
    "resource_type",
    "source_name",
    "tags",
    "unique_id",
];
/// dbt adds this to a model. Within one project it repeats `depends_on.nodes`.
const DIRECT_PARENTS: &str = "direct_parents";

#[derive(Clone, Copy)]
pub enum Output<'a> {
    Selector,
    Name,
    Path,
    /// With the value of `--output-keys`.
    Json(&'a [String]),
}

pub fn lines(manifest: &Manifest, rows: &[usize], output: Output<'_>) -> Result<Vec<String>> {
    let columns = ["package_name", "name", "source_name", "version", "original_file_path"];
    let [packages, names, sources, versions, paths] = columns.map(|name| manifest.nodes.text(name));
    let (fqns, kinds) = (manifest.nodes.text_lists("fqn"), manifest.kinds());
    manifest.document.map_records(rows, |decoder, &row| {
        let [package, name, source] =
            [&packages, &names, &sources].map(|cells| cells.get(row).unwrap_or_default());
        let kind = kinds[row];
        Ok(match (output, kind, versions.get(row)) {
            (Output::Json(keys), ..) => json_line(manifest, decoder, row, keys)?,
            (Output::Path, ..) => paths.get(row).unwrap_or_default().to_owned(),
            (Output::Name, Kind::Source, _) => format!("{source}.{name}"),
            (Output::Name, Kind::Model, Some(version)) => format!("{name}.v{version}"),
            (Output::Name, ..) => name.to_owned(),
            (_, Kind::Source, _) => format!("source:{package}.{source}.{name}"),
            (_, Kind::UnitTest, Some(version)) => format!("unit_test:{package}.{name}_v{version}"),
            (
                _,
                Kind::Exposure
                | Kind::Metric
                | Kind::SavedQuery
                | Kind::SemanticModel
                | Kind::UnitTest,
                _,
            ) => {
                format!("{}:{package}.{name}", kind.name())
            }
            _ => fqns.get(row).collect::<Vec<_>>().join("."),
        })
    })
}

fn json_line(
    manifest: &Manifest,
    decoder: &mut Decoder,
    row: usize,
    keys: &[String],
) -> Result<String> {
    let document = &manifest.document;
    let fields = document.fields(&manifest.record(row))?;
    let is_model = manifest.kinds()[row] == Kind::Model;
    let present = fields.iter().map(|(key, _)| &**key).filter(|key| DEFAULT_KEYS.contains(key));
    let mut wanted: Vec<&str> = keys.iter().map(String::as_str).collect();
    if wanted.is_empty() {
        wanted.extend(present.chain([DIRECT_PARENTS]));
    }

    let mut line = String::from("{");
    for (at, key) in wanted.iter().enumerate() {
        let mut path =
            if *key == DIRECT_PARENTS && is_model { "depends_on.nodes" } else { key }.split('.');
        let top = path.next().and_then(|name| fields.iter().rfind(|(key, _)| key == name));
        let Some((_, span)) = top.filter(|_| !wanted[..at].contains(key)) else { continue };
        let tape = document.decode(decoder, span.clone())?;
        let value = path.fold(tape.root(), |value, key| value.get(key));
        if !(value.is_null() && key.contains('.')) {
            json_text::write_python_entry(key, value, &mut line);
        }
    }
    Ok(line + "}")
}
