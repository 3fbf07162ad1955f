"""One class for each resource type."""

from fastmanifest.resources import parts
from fastmanifest.resources._fields import (
    Field,
    Nested,
    anything,
    mapping,
    mappings,
    optional,
    strings,
    text,
)
from fastmanifest.resources.base import CodeNode, Node, Resource, TableNode
from fastmanifest.resources.config import (
    Config,
    ModelConfig,
    NodeConfig,
    SeedConfig,
    SnapshotConfig,
    TestConfig,
)


class Model(CodeNode):
    config: Nested[ModelConfig] = Nested(ModelConfig)
    access = text("access", "config.access", default="protected")
    version = parts.version()
    latest_version = parts.version()
    deprecation_date = optional(str)
    primary_key = strings()

    @property
    def is_latest_version(self) -> bool:
        return self.version is not None and self.version == self.latest_version

    @property
    def constraints(self) -> list[parts.Constraint]:
        """The model's own constraints. Each column has its own too."""
        return parts.constraints_of(self)

    @property
    def unit_tests(self) -> list[UnitTest]:
        manifest = self._manifest
        children = manifest.child_map.get(self.unique_id, ())
        return [manifest.unit_tests[key] for key in children if key in manifest.unit_tests]


class Seed(CodeNode):
    config: Nested[SeedConfig] = Nested(SeedConfig)


class Snapshot(CodeNode):
    config: Nested[SnapshotConfig] = Nested(SnapshotConfig)


class Analysis(CodeNode):
    config: Nested[NodeConfig] = Nested(NodeConfig)


class Operation(CodeNode):
    """An `on-run-start` or `on-run-end` hook."""

    config: Nested[NodeConfig] = Nested(NodeConfig)
    index = optional(int)


class Function(CodeNode):
    config: Nested[NodeConfig] = Nested(NodeConfig)
    arguments = mappings()
    returns = mapping()


class DataTest(CodeNode):
    """A generic or a singular test."""

    config: Nested[TestConfig] = Nested(TestConfig)
    column_name = optional(str)
    attached_node = optional(str)
    """None for a singular test, for a test on a source, and before dbt 1.5."""

    @property
    def test_metadata(self) -> parts.TestMetadata | None:
        """None for a singular test."""
        metadata = parts.TestMetadata(self._record.child("test_metadata"))
        return metadata if metadata.name else None


class UnitTest(Node):
    model = text()
    version = parts.version()
    given = mappings()
    expect = mapping()
    overrides = mapping()
    checksum = Field(parts.as_checksum)


class Source(TableNode):
    """One table of a source."""

    source_name = text()
    source_description = text()
    source_meta = mapping()
    identifier = text("identifier", "name")
    loader = text()
    loaded_at_field = optional(str)
    freshness = mapping()
    external = mapping()
    quoting = mapping()


class Exposure(Node):
    type = text()
    label = optional(str)
    maturity = optional(str)
    url = optional(str)
    owner = Nested(parts.Owner)


class Metric(Node):
    type = text("type", "calculation_method")
    label = optional(str)
    type_params = mapping()
    filter = anything("filter", "filters")


class SemanticModel(Node):
    model = text()
    label = optional(str)
    node_relation = mapping()
    defaults = mapping()
    primary_entity = optional(str)
    entities = mappings()
    dimensions = mappings()
    measures = mappings()


class SavedQuery(Node):
    label = optional(str)
    query_params = mapping()
    exports = mappings()


class Macro(Resource):
    macro_sql = text("macro_sql", "raw_sql")
    arguments = mappings()
    depends_on = Nested(parts.DependsOn)
    docs = Nested(parts.Docs)
    supported_languages = strings()


class Group(Resource):
    owner = Nested(parts.Owner)
    config = Nested(Config)


class Doc(Resource):
    """A `{% docs %}` block."""

    block_contents = text()


CLASSES: dict[str | None, type[Resource]] = {
    "analysis": Analysis,
    "doc": Doc,
    "exposure": Exposure,
    "function": Function,
    "group": Group,
    "macro": Macro,
    "metric": Metric,
    "model": Model,
    "operation": Operation,
    "saved_query": SavedQuery,
    "seed": Seed,
    "semantic_model": SemanticModel,
    "snapshot": Snapshot,
    "source": Source,
    "test": DataTest,
    "unit_test": UnitTest,
}
