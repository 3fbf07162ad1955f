#![no_main]

use fastmanifest_core::format::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fastmanifest_fuzz::check_split(bytes, Format::Msgpack));
