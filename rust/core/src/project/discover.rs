//! Lists a folder as dbt's `find_matching` does.

use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::Path;

use super::in_file;
use crate::checksum::has_extension;
use crate::{Error, Result};

/// The files under `folder` with one of the extensions, in any case, as sorted relative paths.
///
/// Hidden folders are searched and links to files are followed, but links to folders are not.
pub fn find_files(folder: &Path, extensions: &[String]) -> Result<Vec<String>> {
    let (mut found, mut pending) = (Vec::new(), vec![String::new()]);
    while let Some(inner) = pending.pop() {
        let path = folder.join(&inner);
        let fail = |error| in_file(&path)(Error::from(error));
        let entries = match path.read_dir() {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => continue,
            entries => entries.map_err(fail)?,
        };
        for entry in entries {
            let entry = entry.map_err(fail)?;
            let (name, kind) = (entry.file_name(), entry.file_type().map_err(fail)?);
            let name = name.to_string_lossy();
            let is_wanted = !name.starts_with(['.', '#', '~'])
                && extensions.iter().any(|extension| has_extension(&name, extension));
            if kind.is_dir() {
                pending.push(format!("{inner}{name}/"));
            } else if is_wanted && (kind.is_file() || entry.path().is_file()) {
                found.push(format!("{inner}{name}"));
            }
        }
    }
    found.sort_unstable();
    Ok(found)
}
