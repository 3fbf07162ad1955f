//! dbt's resource types.

macro_rules! kinds {
    ($($kind:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($kind,)*
            /// From a dbt that is newer than this code.
            Unknown,
        }

        impl Kind {
            pub fn from_name(name: &str) -> Self {
                match name {
                    $($name => Self::$kind,)*
                    _ => Self::Unknown,
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                    Self::Unknown => "unknown",
                }
            }
        }
    };
}

kinds! {
    Model = "model",
    Analysis = "analysis",
    Test = "test",
    Snapshot = "snapshot",
    Operation = "operation",
    Seed = "seed",
    Rpc = "rpc",
    SqlOperation = "sql_operation",
    Source = "source",
    Exposure = "exposure",
    Metric = "metric",
    SavedQuery = "saved_query",
    SemanticModel = "semantic_model",
    UnitTest = "unit_test",
    Function = "function",
    Macro = "macro",
    Doc = "doc",
    Group = "group",
    Fixture = "fixture",
}

impl Kind {
    /// Whether dbt keeps this kind in the manifest's `nodes` section.
    pub fn is_parsed_node(self) -> bool {
        use Kind::*;
        matches!(self, Model | Analysis | Test | Snapshot | Operation | Seed | Rpc | SqlOperation)
    }
}
