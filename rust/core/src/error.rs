//! One error type. Its kind decides which Python exception it becomes.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum ErrorKind {
    Parse,
    Limit,
    Io(io::Error),
    /// With the offending term.
    Selection(String),
    /// With the ids on the cycle, each a parent of the next.
    Cycle(Vec<String>),
    /// With the ids of the models.
    Contract(Vec<String>),
}

/// Boxed, so that a `Result` in a hot loop stays two words wide.
#[derive(Debug)]
pub struct Error(pub Box<Details>);

/// Messages quote ids and key names, never values: a snapshot holds secrets.
#[derive(Debug)]
pub struct Details {
    pub kind: ErrorKind,
    pub cause: String,
    pub file: Option<String>,
    pub offset: Option<usize>,
    pub section: Option<String>,
    pub record: Option<String>,
}

impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self(Box::new(Details {
            kind,
            cause,
            file: None,
            offset: None,
            section: None,
            record: None,
        }))
    }

    #[cold]
    pub fn parse(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Parse, cause)
    }

    #[cold]
    pub fn limit(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, cause)
    }

    #[cold]
    pub fn truncated(offset: usize) -> Self {
        Self::parse("the input is truncated (dbt may still be writing it, or may have crashed)")
            .at(offset)
    }

    pub fn at(mut self, offset: usize) -> Self {
        self.0.offset = Some(offset);
        self
    }

    pub fn in_file(mut self, file: &str) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    pub fn in_section(mut self, section: &str) -> Self {
        self.0.section = Some(section.to_owned());
        self
    }

    pub fn in_record(mut self, record: Option<String>) -> Self {
        self.0.record = record;
        self
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let cause = error.to_string();
        Self::new(ErrorKind::Io(error), cause)
    }
}

/// Quotes a user's text for a message: cut short, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 300;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, file, offset, section, record, .. } = &*self.0;
        if let Some(file) = file {
            write!(out, "{file}: ")?;
        }
        out.write_str(cause)?;
        if let Some(offset) = offset {
            write!(out, ", at byte {offset}")?;
        }
        if let Some(record) = record {
            write!(out, ", in record {}", quoted(record))?;
        }
        if let Some(section) = section {
            write!(out, ", in section {}", quoted(section))?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
