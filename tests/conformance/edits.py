"""Edits to put to a running dbt. A step is (file, old, new): None as `old` writes the file, and
None as `new` deletes it. A file named `env` sets a variable."""

OPS, SOURCES = "models/marts/ops/_ops.yml", "models/staging/_sources.yml"
STAGING, SEMANTIC = "models/staging/_staging.yml", "models/semantic/_semantic.yml"
FINANCE, SCHEMA = "models/marts/finance/_finance.yml", "models/schema.yml"
ENFORCED = "contract:\n        enforced: true\n      persist_docs"

HARBOR_EDITS = {
    "uncounted": [
        (FINANCE, "month end", "year end"),
        (FINANCE, "The fee.", "The charge."),
        (SOURCES, "      - name: tides", "      - name: swell\n      - name: tides"),
        (STAGING, "tags: [smoke]", "tags: [fire]"),
    ],
    "source_place": [(SOURCES, "schema: Raw Port", "schema: raw_port")],
    "source_details": [
        (SOURCES, "identifier: order", "identifier: orders"),
        (SOURCES, "berth_id > 0", "berth_id > 1"),
    ],
    "source_tags_and_quoting": [
        (SOURCES, "tags: [hourly]", "tags: [daily]"),
        (SOURCES, "identifier: true", "identifier: false"),
    ],
    "contract_off": [(OPS, ENFORCED, ENFORCED.replace("true", "false"))],
    "contract_as_view": [(OPS, ENFORCED, f"materialized: view\n      {ENFORCED}")],
    "versioned_column_removed": [(OPS, "exclude: [flag]", "exclude: [flag, vessel_name]")],
    "versioned_column_added": [(OPS, "exclude: [flag]", "exclude: []")],
    "versioned_as_view": [
        (OPS, "alias: dim_vessels", "alias: dim_vessels\n          materialized: view")
    ],
    "versioned_disabled": [
        (
            OPS,
            "defined_in: dim_vessels_next",
            "defined_in: dim_vessels_next\n        config: {enabled: false}",
        )
    ],
    "access_and_null": [
        (FINANCE, "access: private", "access: protected"),
        (OPS, "        nothing: null\n", ""),
    ],
    "docs_block": [("models/docs.md", "vessel moors", "vessel ties up")],
    "metrics": [(SEMANTIC, "label: Kilotons", "label: Kilotonnes"), (SEMANTIC, "7 days", "8 days")],
    "semantic_layer": [
        (SEMANTIC, "export_as: table", "export_as: view"),
        (
            SEMANTIC,
            "{name: berth_name, type: categorical}",
            "{name: berth_name, type: categorical, label: B}",
        ),
    ],
    "unit_test_and_function": [
        (FINANCE, "fee: 6", "fee: 7"),
        (
            "functions/_functions.yml",
            "returns:\n      data_type: double",
            "returns:\n      data_type: float",
        ),
    ],
    "generic_test_macro": [("tests/generic/at_least.sql", "select", "select /* edited */")],
    "macro_patch_and_package": [
        ("macros/_macros.yml", "The weight column.", "Kilograms."),
        ("installed/tide_kit/models/tide_table.sql", "select", "select /* edited */"),
    ],
    "source_override": [
        ("models/override.yml", None, "sources: [{name: offshore, overrides: tide_kit, schema: z}]")
    ],
    "env": [("env", "HARBOR_GALE_KNOTS", "34")],
    "ignore_rules": [
        ("models/drafts/half_done.sql", None, "select 1"),
        (".dbtignore", "!keep.wip.sql", "!keep.wip.sql\n!half_done.sql\nCamelCase.sql"),
    ],
}

ORCHARD_EDITS = {
    "odd_files": [
        ("models/NEW.Sql", None, "select 1"),
        ("models/.skipped.sql", None, "select 1"),
        ("models/#skipped.sql", None, "select 1"),
        ("models/.hidden/lichen.sql", None, ""),
        ("checks/generic/mine.sql", None, "{% test mine(model) %}select 1{% endtest %}"),
        ("checks/fixtures/rows.csv", None, "id\n1"),
        ("checks/notes.md", None, "{% docs notes %}x{% enddocs %}"),
        ("tests/unsearched.sql", None, "select 1"),
    ],
    "body_with_tests": [("models/trees.sql", "select *", "select id")],
    "delete_leaf_and_check": [("analyses/yield.sql", "", None), ("checks/siblings.sql", "", None)],
    "shadow_a_package_model": [("models/wax.sql", None, "{{ config(alias='own_wax') }} select 1")],
    "config_call": [("models/harvest/apples.sql", "['id','day']", "['id']")],
    "singular_severity": [("checks/three_way.sql", "'Warn'", "'error', alias='x'")],
    "yaml_snapshot": [("snapshots/s.yml", "check_cols: all", "check_cols: [id]")],
    "latest_version": [(SCHEMA, "latest_version: 2", "latest_version: 10")],
    "enable": [("models/fallow.sql", "enabled=false", "enabled=true")],
    "new_schema_file": [
        ("seeds/more.yml", None, "seeds: [{name: varieties, config: {delimiter: ';'}}]")
    ],
    "new_exposure": [
        (SCHEMA, "exposures:", "exposures:\n  - {name: van, type: ml, owner: {name: Van}}")
    ],
    "override_macro": [
        (
            "macros/m.sql",
            None,
            "{% macro generate_alias_name(a, n) %}{{ n.fqn | join }}{% endmacro %}",
        )
    ],
    "package_config": [
        ("vendor/hive/dbt_project.yml", "name: hive", "name: hive\nmodels: {+materialized: table}")
    ],
}

METER_EDITS = {
    "inline_metric": [(SCHEMA, "agg: sum", "agg: max")],
    "inline_metric_alone": [("models/sites.yml", "agg: count", "agg: count_distinct")],
    "model_with_a_semantic_model": [("models/readings.sql", "1 as id", "2 as id")],
    "semantic_model_deleted": [("models/sites.yml", "", None)],
    "model_beside_a_semantic_model": [("models/days.sql", "select", "select 1,")],
    "metric_over_an_inline_one": [(SCHEMA, "used * 2", "used * 3")],
}

KNOTS_EDITS = {
    "model_and_entry_deleted": [
        ("models/head.sql", "", None),
        ("models/head.yml", "", None),
        ("models/middle.sql", None, "select 2 as id"),
    ],
    "entry_moved": [
        ("models/head.yml", "", None),
        ("models/moved.yml", None, "models: [{name: head, config: {group: crew}}]"),
    ],
    "macro_entry_moved": [
        ("macros/family.yml", "", None),
        ("macros/moved.yml", None, "macros: [{name: first}]"),
    ],
    "versions_added": [("models/new.yml", None, "models: [{name: middle, versions: [{v: 1}]}]")],
    "group_with_a_semantic_model": [("models/groups.yml", "Deck", "Bridge")],
    "macro_with_siblings": [("macros/family.sql", "3", "4")],
    "macro_of_a_model_and_its_test": [("macros/shared.sql", "1", "2")],
    "function_moved": [("functions/one.sql", "", None), ("functions/in/one.sql", None, "select 1")],
    "yaml_snapshot_described": [("snapshots/log.yml", "Each day", "Every day")],
    # On these three, dbt's partial parser raises and falls back to a full parse.
    "function_and_entry_deleted": [
        ("functions/one.sql", "", None),
        ("functions/one.yml", "", None),
        ("models/calls_one.sql", None, "select 1 as id"),
    ],
    "fixture_of_a_versioned_model": [("tests/fixtures/rows.csv", "1", "2")],
    "target_of_a_yaml_snapshots_test": [("models/keys.sql", "1", "2")],
}
