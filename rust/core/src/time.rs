//! The timestamps that dbt writes.

use chrono::{DateTime, NaiveDate, NaiveDateTime};

use crate::value::Value;

/// Microseconds since 1970. dbt's own clock readings are in UTC where they have no offset.
pub fn micros(value: Value<'_>) -> Option<i64> {
    let text = value.as_str()?;
    let zoned = DateTime::parse_from_rfc3339(text).map(|time| time.naive_utc());
    let naive = || text.replacen(' ', "T", 1).parse::<NaiveDateTime>();
    let date = || text.parse::<NaiveDate>().map(NaiveDateTime::from);
    Some(zoned.or_else(|_| naive()).or_else(|_| date()).ok()?.and_utc().timestamp_micros())
}

pub fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_micros() as i64)
}
