//! What a selection asks for, and the command-line syntax for it.

use crate::error::quoted;
use crate::{Error, ErrorKind, Result};

pub const MOST_TERMS: usize = 100_000;
const LONGEST_TERM: usize = 4096;

pub fn invalid(term: &str, problem: impl std::fmt::Display) -> Error {
    let cause = format!("invalid selection {}: {problem}", quoted(term));
    Error::new(ErrorKind::Selection(term.to_owned()), cause)
}

/// Finds `name` among `choices`, or says what the choices are.
pub fn choose<T: Copy>(
    what: &str,
    name: &str,
    choices: &[(&str, T)],
) -> std::result::Result<T, String> {
    choices.iter().find(|(known, _)| *known == name).map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(known, _)| *known).collect();
        format!("unknown {what} {}; expected one of {}", quoted(name), names.join(", "))
    })
}

/// When the tests on a selected node are selected with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Indirect {
    #[default]
    Eager,
    Cautious,
    Buildable,
    Empty,
}

impl Indirect {
    pub fn parse(name: &str) -> Result<Self> {
        use Indirect::*;
        let modes =
            [("eager", Eager), ("cautious", Cautious), ("buildable", Buildable), ("empty", Empty)];
        choose("indirect selection", name, &modes).map_err(|problem| invalid(name, problem))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Access,
    Config,
    Exposure,
    File,
    Fqn,
    Group,
    Metric,
    Package,
    Path,
    ResourceType,
    Result,
    SavedQuery,
    Selector,
    SemanticModel,
    Source,
    SourceStatus,
    State,
    Tag,
    TestName,
    TestType,
    UnitTest,
    Version,
}

const METHODS: &[(&str, Method)] = &[
    ("access", Method::Access),
    ("config", Method::Config),
    ("exposure", Method::Exposure),
    ("file", Method::File),
    ("fqn", Method::Fqn),
    ("group", Method::Group),
    ("metric", Method::Metric),
    ("package", Method::Package),
    ("path", Method::Path),
    ("resource_type", Method::ResourceType),
    ("result", Method::Result),
    ("saved_query", Method::SavedQuery),
    ("selector", Method::Selector),
    ("semantic_model", Method::SemanticModel),
    ("source", Method::Source),
    ("source_status", Method::SourceStatus),
    ("state", Method::State),
    ("tag", Method::Tag),
    ("test_name", Method::TestName),
    ("test_type", Method::TestType),
    ("unit_test", Method::UnitTest),
    ("version", Method::Version),
];

/// A term's value. Only YAML can give anything but text.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Text(String),
    Number(f64),
    Bool(bool),
    Null,
    Collection,
}

/// How far a `+` goes.
pub type Depth = Option<usize>;

#[derive(Clone, Debug)]
pub struct Term {
    pub raw: String,
    pub method: Method,
    /// What follows the method's name, as in `config.meta.owner`.
    pub arguments: Vec<String>,
    pub value: Wanted,
    /// The `@` operator.
    pub childrens_parents: bool,
    pub parents: Option<Depth>,
    pub children: Option<Depth>,
    pub indirect: Indirect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Union,
    Intersection,
    Difference,
}

#[derive(Clone, Debug)]
pub enum Spec {
    Term(Term),
    Group {
        operator: Operator,
        parts: Vec<Spec>,
        /// Under which mode tests that were held back get a second look.
        indirect: Indirect,
        /// The text to report if the group selects nothing.
        reported_as: Option<String>,
    },
}

impl Spec {
    pub fn group(operator: Operator, parts: Vec<Spec>) -> Self {
        Self::Group { operator, parts, indirect: Indirect::Eager, reported_as: None }
    }

    /// Spaces unite and commas intersect.
    pub fn parse(arguments: &[String], indirect: Indirect) -> Result<Self> {
        let words = || arguments.iter().flat_map(|argument| argument.split(' '));
        if words().flat_map(|word| word.split(',')).nth(MOST_TERMS).is_some() {
            return Err(Error::limit(format!("a selection has more than {MOST_TERMS} terms")));
        }
        let intersection = |word: &str| {
            let terms = word.split(',').map(|raw| Term::parse(raw, indirect).map(Spec::Term));
            let parts = terms.collect::<Result<_>>()?;
            let reported_as = (!word.is_empty()).then(|| word.to_owned());
            Ok(Self::Group { operator: Operator::Intersection, parts, indirect, reported_as })
        };
        let parts = words().map(intersection).collect::<Result<_>>()?;
        Ok(Self::Group { operator: Operator::Union, parts, indirect, reported_as: None })
    }
}

/// The depth that `digits` give, if they are all digits. No digits mean no limit.
fn depth(digits: &str) -> Option<Depth> {
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())
}

impl Term {
    /// `[@][[n]+][method[.argument...]:]value[+[n]]`
    pub fn parse(raw: &str, indirect: Indirect) -> Result<Self> {
        if raw.contains('\n') {
            return Err(invalid(raw, "a term cannot hold a line break"));
        }
        let (childrens_parents, rest) =
            raw.strip_prefix('@').map_or((false, raw), |rest| (true, rest));
        let (parents, rest) = match rest.split_once('+') {
            Some((digits, after)) if depth(digits).is_some() => (depth(digits), after),
            _ => (None, rest),
        };
        let in_name = |character: char| character.is_alphanumeric() || "_.".contains(character);
        let (method, rest) = match rest.split_once(':') {
            Some((name, after)) if !name.is_empty() && name.chars().all(in_name) => {
                (Some(name), after)
            }
            _ => (None, rest),
        };
        let (value, children) = match rest.rsplit_once('+') {
            Some((before, digits)) if depth(digits).is_some() => (before, depth(digits)),
            _ => (rest, None),
        };
        let method = method.unwrap_or_else(|| default_method(value));
        let term = Self::new(raw, method, Wanted::Text(value.to_owned()), indirect)?;
        Self { childrens_parents, parents, children, ..term }.checked()
    }

    /// A term without graph operators.
    pub fn new(raw: &str, method: &str, value: Wanted, indirect: Indirect) -> Result<Self> {
        if raw.len() > LONGEST_TERM {
            let cause = format!("the term {} is longer than {LONGEST_TERM} bytes", quoted(raw));
            return Err(Error::limit(cause));
        }
        let mut names = method.split('.');
        let method = choose("method", names.next().unwrap_or_default(), METHODS);
        Ok(Self {
            raw: raw.to_owned(),
            method: method.map_err(|problem| invalid(raw, problem))?,
            arguments: names.map(str::to_owned).collect(),
            value,
            childrens_parents: false,
            parents: None,
            children: None,
            indirect,
        })
    }

    pub fn checked(self) -> Result<Self> {
        if self.childrens_parents && self.children.is_some() {
            return Err(self.invalid("a leading @ and a trailing + cannot be combined"));
        }
        Ok(self)
    }

    pub fn invalid(&self, problem: impl std::fmt::Display) -> Error {
        invalid(&self.raw, problem)
    }

    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Wanted::Text(text) => Ok(text),
            _ => Err(self.invalid("this method needs text; quote the value in selectors.yml")),
        }
    }
}

pub fn default_method(value: &str) -> &'static str {
    let lowered = value.to_lowercase();
    if value.contains(['/', '\\']) {
        "path"
    } else if [".sql", ".py", ".csv"].iter().any(|extension| lowered.ends_with(extension)) {
        "file"
    } else {
        "fqn"
    }
}
