//! A dbt project on disk: finding its files, hashing them, and holding them against an artifact.

pub mod compare;
pub mod discover;
mod readable;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::checksum::{self, FileKind};
use crate::parallel::{self, Threads};
use crate::version::Version;
use crate::{Error, Result, interrupt};

/// Maps `files` in order on all cores, lending each call a buffer to read into.
fn map_files<Item: Sync, Out: Send, Scratch: Default>(
    files: &[Item],
    threads: Threads,
    work: impl Fn(&mut Scratch, &Item) -> Result<Out> + Sync,
) -> Result<Vec<Out>> {
    // A few files may be large ones, so they too are shared between threads.
    const FEWEST_TASKS: usize = 16;
    const MOST_PER_TASK: usize = 64;
    let per_task = (files.len() / FEWEST_TASKS).clamp(1, MOST_PER_TASK);
    parallel::try_map_chunks(threads, files, per_task, |scratch, file| {
        interrupt::checkpoint();
        work(scratch, file)
    })
}

fn in_file(path: &Path) -> impl Fn(Error) -> Error {
    move |error| error.in_file(&path.to_string_lossy())
}

fn read<'a>(path: &Path, buffer: &'a mut Vec<u8>) -> Result<&'a [u8]> {
    buffer.clear();
    // Through `take`, reading skips the two system calls that would ask for the file's size.
    let read = File::open(path).and_then(|file| file.take(u64::MAX).read_to_end(buffer));
    read.map_err(Error::from).map_err(in_file(path))?;
    Ok(buffer)
}

fn read_text<'a>(path: &Path, buffer: &'a mut Vec<u8>) -> Result<&'a str> {
    simdutf8::compat::from_utf8(read(path, buffer)?).map_err(|error| {
        in_file(path)(
            Error::parse("the text is not UTF-8, so dbt cannot read it either")
                .at(error.valid_up_to()),
        )
    })
}

/// dbt's checksum of each file. Without a `kind`, each file's is guessed from its path.
pub fn checksum_files(
    paths: &[PathBuf],
    kind: Option<&str>,
    version: Version,
    threads: Threads,
) -> Result<Vec<String>> {
    map_files(paths, threads, |buffer, path| {
        let name = path.to_string_lossy();
        let kind = kind.map_or_else(|| FileKind::guess(&name), |kind| FileKind::new(kind, &name));
        Ok(checksum::checksum(read_text(path, buffer)?, kind, version))
    })
}

/// A hash of each file that any edit changes, but a checkout with CRLF line endings does not.
pub fn content_hashes(paths: &[PathBuf], threads: Threads) -> Result<Vec<String>> {
    map_files(paths, threads, |buffer, path| {
        let bytes = read(path, buffer)?;
        let mut kept = Vec::with_capacity(bytes.len());
        let mut start = 0;
        for at in memchr::memmem::find_iter(bytes, b"\r\n").chain([bytes.len()]) {
            kept.extend_from_slice(&bytes[start..at]);
            start = at + 1;
        }
        Ok(checksum::sha256(kept))
    })
}
