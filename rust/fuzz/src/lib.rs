//! What the fuzz targets share.

use fastmanifest_core::document::{Document, Layout};
use fastmanifest_core::format::{Decoder, Format, Input};
use fastmanifest_core::manifest::{Build, Manifest};
use fastmanifest_core::parallel::Threads;
use fastmanifest_core::source::{Location, Options, Place};
use fastmanifest_core::tables::nodes::MainRows;
use fastmanifest_core::{Result, artifact, profile};

fn location(bytes: &[u8]) -> Location {
    let options = Options { threads: Threads::exactly(1), ..Options::default() };
    Location { name: "fuzz".into(), place: Place::Memory(bytes.to_vec().into()), options }
}

pub fn load(bytes: &[u8]) -> Result<Manifest> {
    Manifest::load(&location(bytes), Build::Main)
}

/// Splitting a document and decoding its records must agree with decoding it whole.
pub fn check_split(bytes: &[u8], format: Format) {
    let Ok((found, start)) = artifact::detect_format(bytes) else { return };
    if found != format {
        return;
    }
    let (mut decoder, mut other) = (Decoder::default(), Decoder::default());
    let input = Input { format, bytes };
    let whole = decoder.value(input, start..bytes.len());
    // Decoding one msgpack value does not look at what follows it.
    let is_all =
        || format == Format::Json || input.end_of_value(start).is_ok_and(|end| end == bytes.len());
    let whole = whole.ok().filter(|_| is_all());

    let layout = Layout { tabled: &["nodes"], indexed: &["macros"], arrays_have_rows: false };
    let split = Document::read::<MainRows<true>>(&location(bytes), &layout);
    assert_eq!(whole.is_some(), split.is_ok(), "{:?}", split.err());
    let (Some(whole), Ok((document, _))) = (whole, split) else { return };
    for ((key, value), section) in whole.root().entries().into_iter().zip(&document.sections) {
        assert_eq!(key, section.name);
        assert!(document.decode(&mut other, section.value.clone()).unwrap().root().equals(value));
        if ["nodes", "macros"].contains(&&*key) {
            let records = value.entries();
            assert!(section.keys.iter().eq(records.iter().map(|(id, _)| id)));
            for ((_, record), span) in records.iter().zip(&section.records) {
                assert!(document.with_value("", span.clone(), |own| own.equals(*record)).unwrap());
            }
        }
    }

    if let Ok(manifest) = load(bytes) {
        for name in ["nodes", "edges", "columns", "macros", "tests", "disabled", "files"] {
            let table = manifest.table(name).unwrap().unwrap();
            let columns = table.batches.iter().flat_map(|batch| batch.columns());
            columns.for_each(|column| column.to_data().validate_full().unwrap());
        }
        manifest.files().unwrap();
        profile::tables(&manifest).unwrap();
    }
}
