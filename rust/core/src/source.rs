//! Turns a file or a buffer into plain bytes: read, decompressed, and in UTF-8 if it is text.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use bytes::Bytes;
use encoding_rs::{Encoding, UTF_8};

pub use crate::memory::Recycler;
use crate::memory::{HUGE_PAGE, Pager, pieces};
use crate::parallel::{self, Threads};
use crate::{Error, Result, interrupt};

pub const DEFAULT_MAX_BYTES: u64 = 4 << 30;
const READ_PIECE: usize = HUGE_PAGE;
/// Real manifests shrink 10 to 30 times.
const MOST_PLAUSIBLE_RATIO: u64 = 64;
const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];

#[derive(Clone)]
pub struct Options {
    pub threads: Threads,
    /// The most bytes an input may hold, before or after decompression.
    pub max_bytes: u64,
    pub recycler: Recycler,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: Threads::default(),
            max_bytes: DEFAULT_MAX_BYTES,
            recycler: Recycler::default(),
        }
    }
}

impl Options {
    fn check_size(&self, size: u64) -> Result<()> {
        if size <= self.max_bytes {
            return Ok(());
        }
        Err(Error::limit(format!(
            "the input is larger than the limit of {} bytes; raise max_bytes to read it",
            self.max_bytes
        )))
    }

    /// `reader` up to one byte past the limit, which is enough to refuse the input.
    fn limited<R: Read>(&self, reader: R) -> io::Take<Interruptible<R>> {
        Interruptible(reader).take(self.max_bytes.saturating_add(1))
    }
}

struct Interruptible<R>(R);

impl<R: Read> Read for Interruptible<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        interrupt::checkpoint();
        let length = buffer.len().min(READ_PIECE);
        self.0.read(&mut buffer[..length])
    }
}

pub enum Place {
    /// A regular file, not a pipe.
    File(PathBuf),
    Memory(Bytes),
}

/// An input that has not been read yet.
pub struct Location {
    /// What errors call it.
    pub name: String,
    pub place: Place,
    pub options: Options,
}

/// An input's plain bytes.
pub struct Source {
    pub name: String,
    pub bytes: Bytes,
}

impl Location {
    pub(crate) fn read(&self, pager: &Pager) -> Result<Source> {
        let stored = match &self.place {
            Place::File(path) => read_file(path, &self.options, pager),
            Place::Memory(bytes) => Ok(bytes.clone()),
        };
        let bytes = stored.and_then(|bytes| decompress(bytes, &self.options)).and_then(to_utf8);
        Ok(Source {
            name: self.name.clone(),
            bytes: bytes.map_err(|error| error.in_file(&self.name))?,
        })
    }
}

/// Copies the file instead of mapping it, because dbt truncates and rewrites it in place.
fn read_file(path: &Path, options: &Options, pager: &Pager) -> Result<Bytes> {
    let file = File::open(path)?;
    let before = file.metadata()?;
    options.check_size(before.len())?;
    let mut buffer = pager.zeroed(before.len() as usize)?;
    let length = buffer.len();
    let threads = Threads::exactly(options.threads.for_pieces(length / READ_PIECE));
    let reads = parallel::map(threads, pieces(&mut buffer), |(): &mut (), (offset, piece)| {
        pager.populate(piece.as_ptr(), piece.len(), length - offset);
        read_at(&file, piece, offset as u64)
    });
    let version = |metadata: &Metadata| (metadata.len(), metadata.modified().ok());
    if version(&before) != version(&file.metadata()?) {
        return Err(rewritten());
    }
    match reads.into_iter().collect::<io::Result<()>>() {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(rewritten()),
        Err(error) => Err(error.into()),
        Ok(()) => Ok(buffer.freeze()),
    }
}

fn rewritten() -> Error {
    Error::parse("the file changed while it was being read; try again once dbt has finished")
}

#[cfg(unix)]
fn read_at(file: &File, piece: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, piece, offset)
}

#[cfg(windows)]
fn read_at(file: &File, piece: &mut [u8], offset: u64) -> io::Result<()> {
    match std::os::windows::fs::FileExt::seek_read(file, piece, offset)? {
        count if count == piece.len() => Ok(()),
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        count => read_at(file, &mut piece[count..], offset + count as u64),
    }
}

/// The second magic is that of a skippable frame, which `pzstd` puts first.
fn is_zstd(bytes: &[u8]) -> bool {
    matches!(bytes, [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..])
}

fn decompress(bytes: Bytes, options: &Options) -> Result<Bytes> {
    options.check_size(bytes.len() as u64)?;
    let (codec, declared) = if bytes.starts_with(GZIP_MAGIC) {
        ("gzip", bytes.last_chunk().map(|size| u32::from_le_bytes(*size).into()))
    } else if is_zstd(&bytes) {
        let declared = zstd::zstd_safe::get_frame_content_size(&bytes).ok().flatten();
        options.check_size(declared.unwrap_or(0))?;
        ("zstd", declared.filter(|size| *size > 0))
    } else {
        return Ok(bytes);
    };
    // Keeps what fits in `room`, and counts the rest.
    let inflate = |room: u64| {
        let pager = Pager::default();
        let mut plain = pager.zeroed(room as usize)?;
        let mut read = || {
            let mut reader = options.limited::<Box<dyn Read>>(match codec {
                "gzip" => Box::new(flate2::bufread::MultiGzDecoder::new(&bytes[..])),
                _ => Box::new(zstd::Decoder::with_buffer(&bytes[..])?),
            });
            let (mut kept, length) = (0, plain.len());
            while kept < length {
                if kept % READ_PIECE == 0 {
                    let remaining = length - kept;
                    pager.populate(&plain[kept], remaining.min(READ_PIECE), remaining);
                }
                let end = length.min((kept + 1).next_multiple_of(READ_PIECE));
                match reader.read(&mut plain[kept..end])? {
                    0 => break,
                    count => kept += count,
                }
            }
            let mut rest = io::BufReader::with_capacity(READ_PIECE / 8, reader);
            Ok(kept as u64 + io::copy(&mut rest, &mut io::sink())?)
        };
        let size = read().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::UnexpectedEof => {
                Error::parse(format!("the {codec} stream is truncated")).at(bytes.len())
            }
            // The library gives its errors only as text.
            _ if error.to_string().contains("too much memory") => Error::limit(
                "the zstd window is larger than the limit of 128 MiB; decompress the file first",
            ),
            _ => Error::parse(format!("the {codec} stream is corrupt ({error})")),
        })?;
        options.check_size(size)?;
        plain.truncate(size as usize);
        Result::Ok((plain.freeze(), size))
    };
    // A stream that swells more than a manifest can is measured before memory is spent on it.
    let plausible = (bytes.len() as u64 * MOST_PLAUSIBLE_RATIO).min(options.max_bytes);
    match inflate(declared.unwrap_or(plausible / 2).min(plausible))? {
        (plain, size) if plain.len() as u64 == size => Ok(plain),
        (partial, size) => {
            drop(partial);
            Ok(inflate(size)?.0)
        }
    }
}

/// A UTF-8 byte order mark stays in place, so that offsets in errors are the file's own.
fn to_utf8(bytes: Bytes) -> Result<Bytes> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding != UTF_8 => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .map(|text| text.into_owned().into())
            .ok_or_else(|| Error::parse("the UTF-16 text is truncated or corrupt")),
        _ => Ok(bytes),
    }
}
