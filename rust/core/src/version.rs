//! A dbt version, as far as behaviour depends on it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32);

impl Version {
    /// Reads `1.12`, `1.12.6`, `1.5.0rc1`, `2.0.0-beta.2` and the like.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers =
            text.trim_start_matches('v').split(|character: char| !character.is_ascii_digit());
        Some(Self(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    }
}
