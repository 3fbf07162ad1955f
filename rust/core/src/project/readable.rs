//! Whether dbt can read its own snapshot. It writes any key that YAML allows, such as a number or
//! a date, and reads back only text and bytes.

use crate::Result;
use crate::manifest::Manifest;
use crate::value::{Exotic, Value};

impl Manifest {
    /// The id of the first record that holds another key, or else its section's name.
    pub fn record_that_dbt_cannot_read(&self) -> Result<Option<&str>> {
        let document = &self.document;
        let mut sections: Vec<_> = document.sections.iter().collect();
        // A file's id is the most help to whoever must find the key.
        sections.sort_by_key(|section| section.name != "files");
        let mut records = Vec::new();
        for section in sections {
            if section.keys.is_empty() {
                records.push((&*section.name, section.value.clone()));
            }
            records.extend(section.entries());
        }
        let unreadable = document.map_records(&records, |decoder, (id, span)| {
            let tape = document.decode(decoder, span.clone())?;
            let mut keys = tape.values().flat_map(Value::raw_entries).map(|(key, _)| key);
            Ok((!keys.all(is_text_or_bytes)).then_some(*id))
        })?;
        Ok(unreadable.into_iter().flatten().next())
    }
}

fn is_text_or_bytes(key: Value<'_>) -> bool {
    key.exotic().map_or(key.as_str().is_some(), |exotic| matches!(exotic, Exotic::Bytes(_)))
}
